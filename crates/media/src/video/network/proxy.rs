//! An HTTP proxy for ffmpeg. Every `https` address that ffmpeg sees is written as `http`, and turned back here.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::Mutex;

use ureq::http::{Request, Response};

use super::client::{Body, WebClient, is_playlist};
use super::{Failure, Gateway};
use crate::lock;

const LONGEST_REQUEST: u64 = 1 << 16;
const LONGEST_PLAYLIST: u64 = 64 << 20;
/// Headers that are about one connection, and so are not passed on.
const HOP_HEADERS: [&str; 4] = ["connection", "host", "keep-alive", "transfer-encoding"];

struct Proxy {
    client: WebClient,
    /// The servers that have been named with `https`. Nothing goes to them without it.
    secure_servers: Mutex<HashSet<String>>,
}

impl Gateway {
    /// A proxy, and the address that ffmpeg is to ask it for in place of `url`.
    pub(in crate::video) fn for_web(url: &str, client: WebClient) -> io::Result<(Self, String)> {
        let proxy = Proxy { client, secure_servers: Mutex::default() };
        let plain = proxy.without_tls(url);
        Ok((Self::start(move |ffmpeg, failure| proxy.serve(ffmpeg, failure))?, plain))
    }
}

impl Proxy {
    /// Rewrites the addresses that start a line, an attribute or an element. One within a query is part of that query.
    fn without_tls(&self, text: &str) -> String {
        let mut pieces = text.split("https://");
        let mut plain = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let starts_address = plain.chars().next_back().is_none_or(|it| it.is_whitespace() || "\"'>".contains(it));
            if starts_address {
                lock(&self.secure_servers).insert(server_of(piece));
            }
            plain.extend([if starts_address { "http://" } else { "https://" }, piece]);
        }
        plain
    }

    fn serve(&self, mut ffmpeg: TcpStream, failure: &Failure) -> io::Result<()> {
        let request = self.read_request(&ffmpeg)?;
        match self.client.send(request) {
            Ok(response) => self.pass_on(response, &mut ffmpeg, failure),
            Err(cause) => {
                failure.record(&cause);
                ffmpeg.write_all(b"HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n")
            }
        }
    }

    fn read_request(&self, ffmpeg: &TcpStream) -> io::Result<Request<()>> {
        let (mut head, mut reader) = (Vec::new(), BufReader::new(ffmpeg.take(LONGEST_REQUEST)));
        while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut parsed = httparse::Request::new(&mut headers);
        parsed.parse(&head).map_err(io::Error::other)?;
        let address = parsed.path.and_then(|url| url.strip_prefix("http://")).ok_or(io::ErrorKind::InvalidInput)?;
        let scheme = if lock(&self.secure_servers).contains(&server_of(address)) { "https" } else { "http" };
        let passed = parsed.headers.iter().filter(|it| !HOP_HEADERS.contains(&it.name.to_ascii_lowercase().as_str()));
        let request = Request::get(format!("{scheme}://{address}"));
        passed.fold(request, |request, it| request.header(it.name, it.value)).body(()).map_err(io::Error::other)
    }

    fn pass_on(&self, response: Response<Body>, ffmpeg: &mut TcpStream, failure: &Failure) -> io::Result<()> {
        let (parts, mut body) = response.into_parts();
        let is_rewritten = is_playlist(&body);
        let mut head = format!("HTTP/1.1 {}\r\nConnection: close\r\n", parts.status);
        for (name, value) in &parts.headers {
            let (name, value) = (name.as_str(), String::from_utf8_lossy(value.as_bytes()));
            match name {
                "location" => head += &format!("Location: {}\r\n", self.without_tls(&value)),
                "content-length" | "content-range" | "accept-ranges" if is_rewritten => {}
                _ if HOP_HEADERS.contains(&name) => {}
                _ => head += &format!("{name}: {value}\r\n"),
            }
        }
        if is_rewritten {
            let mut playlist = Vec::new();
            body.take(LONGEST_PLAYLIST).read_to_end(&mut playlist).inspect_err(|cause| failure.record(cause))?;
            let playlist = self.without_tls(&String::from_utf8_lossy(&playlist));
            return ffmpeg.write_all(format!("{head}Content-Length: {}\r\n\r\n{playlist}", playlist.len()).as_bytes());
        }
        // ffmpeg takes the end of a body that has neither a length nor chunks for a fault.
        let is_chunked = !parts.headers.contains_key("content-length");
        ffmpeg.write_all(
            format!("{head}{}\r\n", if is_chunked { "Transfer-Encoding: chunked\r\n" } else { "" }).as_bytes(),
        )?;
        // ffmpeg hangs up whenever it seeks, so only the server's faults are failures.
        let mut chunk = vec![0; 1 << 16];
        loop {
            let length = body.read(&mut chunk).inspect_err(|cause| failure.record(cause))?;
            match is_chunked {
                true => {
                    ffmpeg.write_all(&[format!("{length:x}\r\n").as_bytes(), &chunk[..length], b"\r\n"].concat())?
                }
                false => ffmpeg.write_all(&chunk[..length])?,
            }
            if length == 0 {
                return Ok(());
            }
        }
    }
}

/// The host and port at the start of `address`, without any user's name.
fn server_of(address: &str) -> String {
    let authority = address.split(|it: char| it.is_whitespace() || "/?#\"'<".contains(it)).next().unwrap_or_default();
    authority.rsplit('@').next().unwrap_or_default().to_ascii_lowercase()
}
