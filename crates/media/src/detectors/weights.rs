//! Getting YuNet's weights: from the user's folder, from the cache, or from the Hugging Face Hub.

use std::path::PathBuf;
use std::time::Duration;

use kestrel_cv::network::Network;
use sha2::{Digest, Sha256};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::{Error, Result};

const HUB: &str = "https://huggingface.co";
const REPOSITORY: &str = "opencv/face_detection_yunet";
const REVISION: &str = "3cc26e7f1014a5ee5d74a42acee58bafc9d0a310";
const FILE: &str = "face_detection_yunet_2023mar.onnx";
const SHA_256: &str = "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4";
/// The file has 0.2 MB.
const MAX_BYTES: u64 = 4 << 20;
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) fn yunet() -> Result<Network> {
    if let Some(own) =
        variable("KESTREL_MODELS").map(|folder| PathBuf::from(folder).join(FILE)).filter(|it| it.exists())
    {
        return Ok(Network::load(own)?);
    }
    let cached = kestrel_cv::gpu::cache_folder().map(|folder| folder.join("models").join(FILE));
    if let Some(bytes) = cached.as_ref().and_then(|path| std::fs::read(path).ok()).filter(|bytes| is_genuine(bytes)) {
        return Ok(Network::from_bytes(&bytes)?);
    }
    let address = |hub: &str| format!("{}/{REPOSITORY}/resolve/{REVISION}/{FILE}", hub.trim_end_matches('/'));
    let hub = variable("HF_ENDPOINT").map_or(HUB.into(), |hub| hub.to_string_lossy().into_owned());
    let mirror = if hub == HUB { "" } else { " from HF_ENDPOINT" };
    let bytes = download(&address(&hub)).map_err(|cause| {
        Error::Weights(format!(
            "YuNet's weights are not on this machine, and could not be downloaded{mirror}: {cause}.\n\
             Fetch {}\nand set KESTREL_MODELS to the folder that holds it, or name the file as the detector.",
            address(HUB)
        ))
    })?;
    if let Some(path) = cached {
        // The file appears whole, so processes may race. A cache that cannot be written only costs the next download.
        crate::job::make_parent(&path).and_then(|()| Ok(kestrel_cv::write_atomically(path, &bytes)?)).ok();
    }
    Ok(Network::from_bytes(&bytes)?)
}

fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn is_genuine(bytes: &[u8]) -> bool {
    hex::encode(Sha256::digest(bytes)) == SHA_256
}

fn download(address: &str) -> std::result::Result<Vec<u8>, Box<dyn std::error::Error>> {
    // These are the words that the Hub's own client takes for yes.
    let is_yes =
        |value: std::ffi::OsString| ["1", "on", "yes", "true"].iter().any(|yes| value.eq_ignore_ascii_case(yes));
    if variable("HF_HUB_OFFLINE").is_some_and(is_yes) {
        return Err("HF_HUB_OFFLINE is set".into());
    }
    let trusted = rustls_native_certs::load_native_certs().certs;
    let trusted: Vec<_> = trusted.iter().map(|certificate| Certificate::from_der(certificate).to_owned()).collect();
    // A bare container has no certificates of its own.
    let roots = if trusted.is_empty() { RootCerts::WebPki } else { RootCerts::new_with_certs(&trusted) };
    let tls =
        TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(crate::web::tls_ciphers()).build();
    let config = ureq::Agent::config_builder().tls_config(tls).proxy(crate::web::proxy_for(&address.parse()?)?);
    let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
    let bytes = agent.get(address).call()?.body_mut().with_config().limit(MAX_BYTES).read_to_vec()?;
    if is_genuine(&bytes) { Ok(bytes) } else { Err("the server sent a file with another SHA-256".into()) }
}
