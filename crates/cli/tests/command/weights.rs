//! Getting the network's weights, with a server on loopback in the Hub's place.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};

use crate::support::{Outcome, Sandbox, astronaut, is_available};

const FILE: &str = "face_detection_yunet_2023mar.onnx";

fn weights() -> Option<Vec<u8>> {
    std::fs::read(PathBuf::from(std::env::var_os("KESTREL_MODELS")?).join(FILE)).ok()
}

pub fn has_weights() -> bool {
    is_available("YuNet weights in KESTREL_MODELS", weights().is_some())
}

/// Serves `content` behind a redirect, as the Hub does. Returns its address, and the paths that it is asked for.
fn serve(content: Vec<u8>) -> (String, Receiver<String>) {
    let (listener, (log, asked)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let lines = BufReader::new(&client).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
            let path = Vec::from_iter(lines)[0].split(' ').nth(1).unwrap().to_string();
            let (status, body) =
                if path == "/blob" { ("200 OK", &content[..]) } else { ("302 Found\r\nLocation: /blob", &[][..]) };
            log.send(path).ok();
            let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
            client.write_all(&[head.as_bytes(), body].concat()).ok();
        }
    });
    (address, asked)
}

fn with_hub(sandbox: &Sandbox, line: &str, hub: &str) -> Command {
    sandbox.save("a.png", &astronaut());
    let mut command = sandbox.command(line.split(' '));
    command.env("HF_ENDPOINT", hub).env("KESTREL_CACHE_DIR", sandbox.path("cache")).env("NO_PROXY", "127.0.0.1");
    command.env_remove("KESTREL_MODELS").env_remove("HF_HUB_OFFLINE");
    command
}

#[test]
fn racing_processes_fetch_the_pinned_file_and_later_ones_use_the_cache() {
    let Some(weights) = has_weights().then(weights).flatten() else { return };
    let (sandbox, (hub, asked)) = (Sandbox::new(), serve(weights.clone()));
    let detect = || with_hub(&sandbox, "detect a.png --detector yunet --json", &hub);
    for child in [(); 3].map(|()| detect().spawn().unwrap()) {
        let records = Outcome::from(child.wait_with_output().unwrap()).expect(0, "").records();
        assert_eq!(records[0]["detections"].as_array().unwrap().len(), 1);
    }
    let pinned = format!("/opencv/face_detection_yunet/resolve/3cc26e7f1014a5ee5d74a42acee58bafc9d0a310/{FILE}");
    assert_eq!(Vec::from_iter(asked.try_iter())[0], pinned);
    Outcome::from(detect().env("HF_HUB_OFFLINE", "1").output().unwrap()).expect(0, "");
    assert_eq!(asked.try_iter().count(), 0);

    let cached = sandbox.path(format!("cache/models/{FILE}"));
    std::fs::write(&cached, &weights[..999]).unwrap();
    Outcome::from(detect().output().unwrap()).expect(0, "");
    assert!(std::fs::read(cached).unwrap() == weights);
}

#[test]
fn without_the_true_weights_nothing_is_written_and_plain_detection_still_works() {
    let (sandbox, (hub, asked)) = (Sandbox::new(), serve(b"<html>Sign in to the network</html>".into()));
    for line in [
        "redact a.png -o out/b.png",
        "detect a.png --redact blur -o out/b.png",
        "track a.png --box face --redact blur -o out/",
    ] {
        let offline = with_hub(&sandbox, line, &hub).env("HF_HUB_OFFLINE", "True").output().unwrap();
        Outcome::from(offline).expect(1, "HF_HUB_OFFLINE is set").expect(1, "set KESTREL_MODELS");
    }
    Outcome::from(with_hub(&sandbox, "detect a.png", &hub).output().unwrap()).expect(0, "");
    assert_eq!(asked.try_iter().count(), 0);
    Outcome::from(with_hub(&sandbox, "redact a.png -o out/b.png", &hub).output().unwrap()).expect(1, "another SHA-256");
    assert!(!sandbox.path("out").exists() && !sandbox.path("cache").exists());
}

#[test]
fn a_proxy_is_chosen_by_scheme_and_never_passed_by() {
    let (sandbox, (hub, asked), (proxy, relayed)) = (Sandbox::new(), serve(Vec::new()), serve(Vec::new()));
    let run = |variables: &[(&str, &str)]| {
        let mut command = with_hub(&sandbox, "detect a.png --detector yunet", &hub);
        for name in ["no_proxy", "all_proxy", "http_proxy", "https_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        Outcome::from(command.envs(variables.iter().copied()).output().unwrap())
    };
    let socks = proxy.replace("http", "socks5");
    run(&[("ALL_PROXY", &socks)]).expect(1, "ALL_PROXY is not an HTTP proxy");
    run(&[("ALL_PROXY", &socks), ("http_proxy", &proxy)]).expect(1, "from HF_ENDPOINT");
    assert!(asked.try_iter().count() == 0 && relayed.try_iter().count() > 0);
    run(&[("https_proxy", &proxy)]).expect(1, "another SHA-256");
    assert!(asked.try_iter().count() > 0 && relayed.try_iter().count() == 0);
}
