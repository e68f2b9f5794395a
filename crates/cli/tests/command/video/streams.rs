//! Video from a web server on this machine, with and without TLS.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use super::sound::{assert_in_step, make_clap};
use super::{SKIP, make_clip, with_ffmpeg};
use crate::support::{Outcome, Sandbox, is_available};

/// Serves the sandbox's files over HTTPS, with a self-signed certificate `NAME.pem` for `subject`.
struct SecureServer {
    process: Child,
    url: String,
}

impl SecureServer {
    fn start(sandbox: &Sandbox, name: &str, subject: &str) -> Self {
        let openssl = |line: String| {
            let mut command = Command::new("openssl");
            command.args(line.split(' ')).current_dir(sandbox.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
            command.spawn().unwrap()
        };
        let key = format!("-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout {name}.key");
        let mut making =
            openssl(format!("req -x509 {key} -out {name}.pem -subj /CN={name} -addext subjectAltName={subject}"));
        assert!(making.wait().unwrap().success());
        let mut process = openssl(format!("s_server -WWW -accept 127.0.0.1:0 -key {name}.key -cert {name}.pem"));
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let url = lines.find_map(|line| Some(format!("https://{}", line.strip_prefix("ACCEPT ")?))).unwrap();
        Self { process, url }
    }
}

impl Drop for SecureServer {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

#[test]
fn certificates_are_verified_for_a_playlist_s_segments_too() {
    let has_openssl = || is_available("openssl", Command::new("openssl").arg("version").output().is_ok());
    let Some(sandbox) = with_ffmpeg().filter(|_| has_openssl()) else { return };
    make_clip(&sandbox, "a.ts");
    let good = SecureServer::start(&sandbox, "good", "IP:127.0.0.1");
    let misnamed = SecureServer::start(&sandbox, "misnamed", "DNS:camera.example");
    super::join(&sandbox, &["good.pem", "misnamed.pem"], "both.pem");
    for (name, server) in [("good", &good), ("misnamed", &misnamed)] {
        let playlist = format!("#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n{}/a.ts\n#EXT-X-ENDLIST\n", server.url);
        fs::write(sandbox.path(format!("{name}.m3u8")), playlist).unwrap();
    }
    let run = |url: String, flags: &str| sandbox.run(&format!("detect {url} {SKIP} --json {flags}"));
    run(format!("{}/a.ts", good.url), "").expect(1, "name it or its authority's with --trust");
    run(good.url.replace("https", "rtsps") + "/camera", "").expect(1, "certificate is refused");
    run(good.url.replace("https", "rtmps") + "/live/camera", "").expect(1, "certificate is refused");
    run(format!("{}/a.ts", misnamed.url), "--trust both.pem").expect(1, "not valid for name");
    run(format!("{}/misnamed.m3u8", good.url), "--trust both.pem").expect(1, "not valid for name");
    assert_eq!(run(format!("{}/good.m3u8", good.url), "--trust good.pem").expect(0, "").records().len(), 50);
}

#[test]
fn a_server_that_answers_once_is_enough() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clap(&sandbox, 1, "in.ts");
    let bytes = fs::read(sandbox.path("in.ts")).unwrap();
    for (missing, status) in [(0, 0), (188, 1)] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let line = format!("detect http://{}/in.ts {SKIP} --json -o out.mp4", listener.local_addr().unwrap());
        let run = sandbox.command(line.split(' ')).spawn().unwrap();
        let mut socket = listener.accept().unwrap().0;
        drop(listener);
        BufReader::new(&socket).lines().find(|line| line.as_ref().unwrap().is_empty());
        write!(socket, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", bytes.len() + missing).unwrap();
        socket.write_all(&bytes).unwrap();
        drop(socket);
        assert_eq!(Outcome::from(run.wait_with_output().unwrap()).expect(status, "").records().len(), 50);
        assert_in_step(&sandbox, "out.mp4");
    }
}
