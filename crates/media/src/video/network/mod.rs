//! The connections that are ours and not ffmpeg's: HTTP, and whatever goes through TLS.
//!
//! Depending on its version and its build, ffmpeg checks no certificate, or not its name, or only that of a playlist
//! and not those of its segments. So it never speaks TLS here. It is given a plain address on this machine, and a
//! [`Gateway`] passes that on through a verified connection.

mod client;
mod proxy;
mod trust;
mod tunnel;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub(super) use client::{WebClient, is_playlist};
pub(super) use trust::Trust;

use crate::lock;

/// A stream that is silent for this long is lost.
pub(super) const PATIENCE: Duration = Duration::from_secs(15);

/// Serves ffmpeg on the loopback interface, until it is dropped.
#[derive(Debug)]
pub(super) struct Gateway {
    pub address: SocketAddr,
    is_closed: Arc<AtomicBool>,
    failure: Failure,
}

/// Why the first connection that failed did so. ffmpeg only learns that it did.
#[derive(Clone, Debug, Default)]
struct Failure(Arc<Mutex<Option<String>>>);

impl Failure {
    fn record(&self, cause: &io::Error) {
        lock(&self.0).get_or_insert_with(|| explain(cause));
    }
}

impl Gateway {
    fn start(serve: impl Fn(TcpStream, &Failure) -> io::Result<()> + Send + Sync + 'static) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let gateway = Self { address: listener.local_addr()?, is_closed: Arc::default(), failure: Failure::default() };
        let (is_closed, shared) = (gateway.is_closed.clone(), Arc::new((serve, gateway.failure.clone())));
        std::thread::spawn(move || {
            for caller in listener.incoming().take_while(|_| !is_closed.load(Relaxed)).flatten() {
                let shared = shared.clone();
                std::thread::spawn(move || shared.0(caller, &shared.1));
            }
        });
        Ok(gateway)
    }

    pub fn failure(&self) -> Option<String> {
        lock(&self.failure.0).clone()
    }
}

impl Drop for Gateway {
    fn drop(&mut self) {
        self.is_closed.store(true, Relaxed);
        // A call wakes the listener, which then sees that it is closed.
        TcpStream::connect(self.address).ok();
    }
}

/// Why a connection failed, and what to do about a certificate.
pub(super) fn explain(cause: &io::Error) -> String {
    match cause.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(why)) => {
            let why = match why {
                rustls::CertificateError::UnknownIssuer | rustls::CertificateError::Other(_) => {
                    "no trusted authority vouches for it. If you do, name it or its authority's with --trust".into()
                }
                _ => why.to_string(),
            };
            format!("the server's certificate is refused: {why}")
        }
        _ => cause.to_string(),
    }
}
