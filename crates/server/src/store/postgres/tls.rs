//! Decides whether to believe PostgreSQL's certificate.

use std::path::Path;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature_with_raw_key};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::Certificate;
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;

use super::Failure;

/// What `sslmode` asks of the certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Check {
    Nothing,
    Issuer,
    IssuerAndName,
}

pub(super) fn connector(check: Check, roots: Option<&Path>) -> Result<MakeRustlsConnect, Failure> {
    let trusted = match roots {
        _ if check == Check::Nothing => Vec::new(),
        Some(file) => read(file)
            .map_err(|cause| Failure::permanent(format_args!("cannot read sslrootcert {}: {cause}", file.display())))?,
        None => rustls_native_certs::load_native_certs().certs,
    };
    let mut issuers = RootCertStore::empty();
    issuers.add_parsable_certificates(trusted.iter().cloned());

    #[allow(deprecated, reason = "the alternative adds post-quantum keys, and a large C library to every build")]
    let provider = ring::default_provider();
    let verifier = Verifier { check, trusted, issuers, algorithms: provider.signature_verification_algorithms };
    let mut config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok(MakeRustlsConnect::new(config))
}

fn read(file: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    let bytes = std::fs::read(file).map_err(|error| error.to_string())?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let certificates = CertificateDer::pem_slice_iter(text).collect::<Result<Vec<_>, _>>();
    certificates.ok().filter(|found| !found.is_empty()).ok_or_else(|| "expected certificates in PEM".to_owned())
}

fn decode(certificate: &CertificateDer<'_>) -> Result<Certificate, Error> {
    Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding.into())
}

/// What it takes to follow a chain, or to read alternative names.
fn parse<'a>(certificate: &'a CertificateDer<'a>) -> Result<ParsedCertificate<'a>, Error> {
    ParsedCertificate::try_from(certificate).map_err(|_| {
        Error::General("the server's certificate must be X.509 version 3, unless it is itself in sslrootcert".into())
    })
}

fn check_dates(certificate: &Certificate, now: UnixTime) -> Result<(), CertificateError> {
    let validity = certificate.tbs_certificate.validity;
    match now.as_secs() {
        now if now < validity.not_before.to_unix_duration().as_secs() => Err(CertificateError::NotValidYet),
        now if now > validity.not_after.to_unix_duration().as_secs() => Err(CertificateError::Expired),
        _ => Ok(()),
    }
}

/// As for psql, the common name counts only where there is no alternative name of the host's kind.
fn has_common_name(certificate: &Certificate, host: &ServerName<'_>) -> bool {
    let (certificate, is_address) = (&certificate.tbs_certificate, matches!(host, ServerName::IpAddress(_)));
    let is_of_its_kind = |name: &GeneralName| match name {
        GeneralName::IpAddress(_) => is_address,
        name => matches!(name, GeneralName::DnsName(_)) && !is_address,
    };
    let has_no_other = certificate
        .get::<SubjectAltName>()
        .is_ok_and(|names| !names.iter().flat_map(|(_, names)| &names.0).any(is_of_its_kind));
    let host = host.to_str();
    let wildcard = host.split_once('.').filter(|_| !is_address).map(|(_, domain)| format!("*.{domain}"));
    let common = certificate.subject.0.iter().flat_map(|part| part.0.iter()).find(|name| name.oid == COMMON_NAME);
    let is_common =
        |name: &str| common.is_some_and(|common| common.value.value().eq_ignore_ascii_case(name.as_bytes()));
    has_no_other && (is_common(&host) || wildcard.is_some_and(|wildcard| is_common(&wildcard)))
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    trusted: Vec<CertificateDer<'static>>,
    issuers: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.check {
            Check::Nothing => {}
            // A self-signed certificate is named as its own root, and has no chain to follow.
            _ if self.trusted.contains(certificate) => check_dates(&decode(certificate)?, now)?,
            _ => verify_server_cert_signed_by_trust_anchor(
                &parse(certificate)?,
                &self.issuers,
                chain,
                now,
                self.algorithms.all,
            )?,
        }
        if self.check == Check::IssuerAndName && !has_common_name(&decode(certificate)?, name) {
            verify_server_name(&parse(certificate)?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        // By the bare key, so that a certificate of version 1 will do where no chain is followed.
        let key = decode(certificate)?.tbs_certificate.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?;
        verify_tls13_signature_with_raw_key(message, &key.into(), signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
