//! TLS around a protocol that is otherwise ffmpeg's business: RTSP or RTMP.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::{Gateway, PATIENCE, Trust};

/// One thread serves both directions, so it waits for the server only this long at a time.
const TURN: Duration = Duration::from_millis(5);

impl Gateway {
    /// Passes each connection on to `host`.
    pub(in crate::video) fn tunnel(host: String, port: u16, trust: Trust) -> io::Result<Self> {
        Self::start(move |ffmpeg, failure| {
            let secured = connect(&host, port).and_then(|socket| trust.secure(&host, socket));
            let mut server = secured.inspect_err(|cause| failure.record(cause))?;
            server.sock.set_read_timeout(Some(TURN))?;
            let mut chunk = vec![0; 1 << 16];
            loop {
                ffmpeg.set_nonblocking(true)?;
                pass_on(&mut &ffmpeg, &mut server, &mut chunk)?;
                ffmpeg.set_nonblocking(false)?;
                pass_on(&mut server, &mut &ffmpeg, &mut chunk)?;
            }
        })
    }
}

fn connect(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut socket = Err(ErrorKind::NotFound.into());
    for address in (host.trim_matches(['[', ']']), port).to_socket_addrs()? {
        socket = socket.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    socket.and_then(|socket| socket.set_read_timeout(Some(PATIENCE)).map(|()| socket))
}

/// Passes on what has come, if anything. It fails once either end has hung up.
fn pass_on(from: &mut impl Read, to: &mut impl Write, chunk: &mut [u8]) -> io::Result<()> {
    match from.read(chunk) {
        Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(length) => to.write_all(&chunk[..length]).and_then(|()| to.flush()),
        Err(error) if [ErrorKind::WouldBlock, ErrorKind::TimedOut, ErrorKind::Interrupted].contains(&error.kind()) => {
            Ok(())
        }
        Err(error) => Err(error),
    }
}
