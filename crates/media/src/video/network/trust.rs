//! Which servers are believed to be who they say.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, ClientConfig, ClientConnection, DigitallySignedStruct, RootCertStore, StreamOwned};

use crate::{Error, Result};

/// The system's authorities, and the certificates that the user has named.
#[derive(Clone, Debug)]
pub(in crate::video) struct Trust {
    named: Vec<CertificateDer<'static>>,
    /// Made for the first connection that needs it.
    config: Arc<OnceLock<Arc<ClientConfig>>>,
}

impl Trust {
    /// `file` is PEM, or one certificate as DER.
    pub fn new(file: Option<&Path>) -> Result<Self> {
        let mut named = Vec::new();
        if let Some(file) = file {
            let bytes = std::fs::read(file).map_err(Error::io(file))?;
            named.extend(CertificateDer::pem_slice_iter(&bytes).flatten());
            if named.is_empty() {
                named.push(bytes.into());
            }
            if RootCertStore::empty().add_parsable_certificates(named.clone()).0 == 0 {
                return Err(Error::invalid(file, "this holds no certificate"));
            }
        }
        Ok(Self { named, config: Arc::default() })
    }

    /// Starts TLS on `socket`, and returns once the other end has proved to be `host`.
    pub fn secure<S: Read + Write>(&self, host: &str, mut socket: S) -> io::Result<StreamOwned<ClientConnection, S>> {
        let name = ServerName::try_from(host.trim_matches(['[', ']']).to_string()).map_err(io::Error::other)?;
        let mut connection = ClientConnection::new(self.config()?, name).map_err(io::Error::other)?;
        while connection.is_handshaking() {
            connection.complete_io(&mut socket)?;
        }
        Ok(StreamOwned::new(connection, socket))
    }

    fn config(&self) -> io::Result<Arc<ClientConfig>> {
        if let Some(config) = self.config.get() {
            return Ok(config.clone());
        }
        let provider = crate::web::tls_ciphers();
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        roots.add_parsable_certificates(self.named.clone());
        let usual = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone()).build();
        let usual = usual.map_err(|_| io::Error::other("this system trusts no certificates: name one with --trust"))?;
        let config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(io::Error::other)?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier { usual, named: self.named.clone() }))
            .with_no_client_auth();
        Ok(self.config.get_or_init(|| config.into()).clone())
    }
}

/// The usual checks, but that a server's own certificate needs no authority if the user has named it.
#[derive(Debug)]
struct Verifier {
    usual: Arc<WebPkiServerVerifier>,
    named: Vec<CertificateDer<'static>>,
}

type Verdict<T> = std::result::Result<T, rustls::Error>;

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        match self.usual.verify_server_cert(own, chain, name, ocsp, now) {
            // `Other` is the answer to a certificate that calls itself an authority, as most self-signed ones do.
            Err(rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer | CertificateError::Other(_)))
                if self.named.iter().any(|named| named[..] == own[..]) =>
            {
                rustls::client::verify_server_name(&own.try_into()?, name).map(|()| ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        self.usual.verify_tls12_signature(message, certificate, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        self.usual.verify_tls13_signature(message, certificate, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<rustls::SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}
