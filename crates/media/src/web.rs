//! What all of our HTTP clients share.

use std::io;
use std::sync::Arc;

use ureq::http::Uri;
use ureq::{Proxy, ProxyProtocol};

#[allow(deprecated, reason = "the provider that rustls prefers is a large C library, and slow to build")]
pub(crate) fn tls_ciphers() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The proxy that the environment names for `address`.
///
/// `ureq` itself takes one proxy for all schemes, and connects without any if that one is SOCKS.
pub(crate) fn proxy_for(address: &Uri) -> io::Result<Option<Proxy>> {
    let is_exempt = Proxy::try_from_env().is_some_and(|proxy| proxy.is_no_proxy(address));
    let own = format!("{}_proxy", address.scheme_str().unwrap_or("http"));
    let names = [own.clone(), own.to_uppercase(), "all_proxy".into(), "ALL_PROXY".into()];
    let mut values = names.iter().filter_map(|name| Some((name, std::env::var(name).ok()?)));
    let Some((name, value)) = values.find(|(_, value)| !value.is_empty() && !is_exempt) else { return Ok(None) };
    let proxy =
        Proxy::new(&value).ok().filter(|it| matches!(it.protocol(), ProxyProtocol::Http | ProxyProtocol::Https));
    let refusal =
        || io::Error::other(format!("{name} is not an HTTP proxy: name one in {own}, or the host in no_proxy"));
    proxy.map(Some).ok_or_else(refusal)
}
