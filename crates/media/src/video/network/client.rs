//! HTTP requests, by `ureq` over TLS that follows our [`Trust`].

use std::fmt;
use std::io::{self, Cursor, Read, Write};

use rustls::{ClientConnection, StreamOwned};
use ureq::http::{Request, Response};
use ureq::unversioned::resolver::DefaultResolver;
use ureq::unversioned::transport::{
    Buffers, ConnectProxyConnector, ConnectionDetails, Connector, Either, LazyBuffers, NextTimeout, TcpConnector,
    Transport, TransportAdapter,
};

use super::{PATIENCE, Trust};

/// As much of a body as it takes to tell a playlist.
const HEAD_BYTES: u64 = 32;

/// A response's body, whose first bytes have been read already.
pub(in crate::video) type Body = io::Chain<Cursor<Vec<u8>>, ureq::BodyReader<'static>>;

/// Follows no redirect, and takes no status for an error.
#[derive(Clone, Debug)]
pub(in crate::video) struct WebClient(ureq::Agent);

impl WebClient {
    pub fn new(trust: Trust) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0);
        let config = config.timeout_connect(Some(PATIENCE)).timeout_per_read(Some(PATIENCE)).build();
        let connector = ().chain(ConnectProxyConnector::default()).chain(TcpConnector::default()).chain(trust);
        Self(ureq::Agent::with_parts(config, connector, DefaultResolver::default()))
    }

    pub fn send(&self, request: Request<()>) -> io::Result<Response<Body>> {
        let proxy = crate::web::proxy_for(request.uri())?;
        let request = self.0.configure_request(request).proxy(proxy).build();
        let (parts, body) = self.0.run(request).map_err(ureq::Error::into_io)?.into_parts();
        let (mut head, mut rest) = (Vec::new(), body.into_reader());
        rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        Ok(Response::from_parts(parts, Cursor::new(head).chain(rest)))
    }
}

/// Whether `body` is HLS or DASH, which name the files that hold the video.
pub(in crate::video) fn is_playlist(body: &Body) -> bool {
    let head = body.get_ref().0.get_ref();
    let text = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head).trim_ascii_start();
    [&b"#EXTM3U"[..], b"<?xml", b"<MPD"].iter().any(|start| text.starts_with(start))
}

impl<Plain: Transport> Connector<Plain> for Trust {
    type Out = Either<Plain, Secured>;

    fn connect(&self, details: &ConnectionDetails, plain: Option<Plain>) -> Result<Option<Self::Out>, ureq::Error> {
        let Some(plain) = plain else { return Ok(None) };
        if !details.needs_tls() {
            return Ok(Some(Either::A(plain)));
        }
        let mut socket = TransportAdapter::new(plain.boxed(), details.current_time.clone());
        socket.set_timeout(details.timeout);
        let stream = self.secure(details.uri.host().unwrap_or_default(), socket)?;
        let buffers = LazyBuffers::new(details.config.input_buffer_size(), details.config.output_buffer_size());
        Ok(Some(Either::B(Secured { stream, buffers })))
    }
}

pub(in crate::video) struct Secured {
    stream: StreamOwned<ClientConnection, TransportAdapter>,
    buffers: LazyBuffers,
}

impl Transport for Secured {
    fn buffers(&mut self) -> &mut dyn Buffers {
        &mut self.buffers
    }

    fn transmit_output(&mut self, amount: usize, timeout: NextTimeout) -> Result<(), ureq::Error> {
        self.stream.sock.set_timeout(timeout);
        self.stream.write_all(&self.buffers.output()[..amount])?;
        Ok(self.stream.flush()?)
    }

    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, ureq::Error> {
        self.stream.sock.set_timeout(timeout);
        let amount = match self.stream.read(self.buffers.input_append_buf()) {
            // Many servers hang up without TLS's goodbye. HTTP itself tells whether a body is whole.
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => 0,
            read => read?,
        };
        self.buffers.input_appended(amount);
        Ok(amount > 0)
    }

    fn is_open(&mut self) -> bool {
        self.stream.sock.get_mut().is_open()
    }

    fn is_tls(&self) -> bool {
        true
    }
}

impl fmt::Debug for Secured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Secured").finish_non_exhaustive()
    }
}
