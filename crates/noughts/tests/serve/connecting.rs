//! Reaching PostgreSQL: TLS, and the reasons for which a node will not start.

use std::fs;
use std::path::Path;

use noughts_testbed::{PASSWORD, Postgres, quiet_port};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};

use crate::support::process::{command, failure, failure_of, folder};
use crate::support::{Pair, Server};

fn complaint(url: &str) -> String {
    let complaint = failure(folder().path(), &["--port", "0", "--db", url]);
    assert!(!complaint.contains(PASSWORD), "{complaint}");
    complaint
}

#[test]
fn a_database_that_cannot_be_used_is_explained_without_its_password() {
    let postgres = Postgres::start();
    postgres.query("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    drop(Server::on(&postgres.url(), &[]));
    postgres.query("UPDATE noughts_service SET schema = 99");
    let url = postgres.url();
    for (url, expected) in [
        (postgres.url_at(quiet_port()), "Connection refused"),
        (url.replace(PASSWORD, &PASSWORD.repeat(2)), "password authentication failed"),
        (postgres.url_of("missing"), "\"missing\" does not exist"),
        (postgres.url_of("latin"), "its encoding is LATIN1"),
        (format!("{url}?sslmode=require"), "does not support TLS"),
        (format!("{url}?sslrootcert=none.pem"), "cannot read sslrootcert none.pem"),
        (url, "schema 99, from a newer release"),
    ] {
        let complaint = complaint(&url);
        assert!(complaint.contains("postgres://127.0.0.1:") && complaint.contains(expected), "{complaint}");
    }
}

#[test]
fn the_password_and_the_need_for_tls_can_come_from_the_variables_that_psql_reads() {
    let (postgres, home) = (Postgres::start(), folder());
    let url = postgres.url().replace(&format!(":{PASSWORD}"), "");
    let node = |folder: &Path| {
        let mut command = command(folder, &["--port", "0", "--db", &url]);
        command.env("PGPASSWORD", PASSWORD);
        command
    };
    assert!(Server::run(folder(), node).greeting.contains("ready"));
    assert!(failure_of(node(home.path()).env("PGSSLMODE", "require")).contains("does not support TLS"));
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::new([name.to_owned()]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

fn with_tls(certificate: &str, key: &KeyPair) -> Postgres {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("server.crt"), certificate).unwrap();
    fs::write(data.path().join("server.key"), key.serialize_pem()).unwrap();
    Postgres::start_in(data)
}

#[tokio::test]
async fn tls_is_used_and_the_certificate_is_checked_as_sslmode_asks() {
    let (ours, stranger, key) = (authority("ours"), authority("stranger"), KeyPair::generate().unwrap());
    let mut params = CertificateParams::new(["localhost".to_owned()]).unwrap();
    params.distinguished_name.push(rcgen::DnType::CommonName, "localhost");
    let postgres = with_tls(&params.signed_by(&key, &ours).unwrap().pem(), &key);
    let roots = folder();
    fs::write(roots.path().join("our root.pem"), format!("\u{feff}{}", ours.pem().replace('\n', "\r\n"))).unwrap();
    fs::write(roots.path().join("stranger.pem"), stranger.pem()).unwrap();
    let url = |host, options: &str| {
        let options = options.replace("ROOTS", roots.path().to_str().unwrap());
        format!("{}?{options}", postgres.url().replace("127.0.0.1", host))
    };

    for (index, (host, options, is_encrypted)) in [
        ("127.0.0.1", "sslmode=disable", "f"),
        ("127.0.0.1", "", "t"),
        ("127.0.0.1", "sslmode=require&channel_binding=require", "t"),
        ("127.0.0.1", "sslmode=verify-ca&sslrootcert=ROOTS/our%20root.pem", "t"),
        ("localhost", "sslmode=verify-full&sslrootcert=ROOTS/our%20root.pem", "t"),
    ]
    .into_iter()
    .enumerate()
    {
        let node = Server::on(&url(host, &format!("{options}&application_name=node{index}")), &[]);
        Pair::start(&node).await.play("b2").await;
        let sql = format!(
            "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'node{index}'"
        );
        assert_eq!(postgres.query(&sql), is_encrypted, "{options}");
    }
    for (host, options, expected) in [
        ("127.0.0.1", "sslmode=verify-full&sslrootcert=ROOTS/our%20root.pem", "not valid for name"),
        ("localhost", "sslmode=verify-full&sslrootcert=ROOTS/stranger.pem", "invalid peer certificate"),
        ("localhost", "sslmode=require&sslrootcert=ROOTS/stranger.pem", "invalid peer certificate"),
        ("localhost", "sslmode=verify-full", "invalid peer certificate"),
    ] {
        let complaint = complaint(&url(host, options));
        assert!(complaint.contains(expected), "{options}: {complaint}");
    }
}

#[test]
fn a_self_signed_certificate_can_be_its_own_root() {
    let (own, roots) = (authority("127.0.0.1"), folder());
    let (postgres, root) = (with_tls(&own.pem(), own.key()), roots.path().join("root.pem"));
    fs::write(&root, own.pem()).unwrap();
    let url = format!("{}?sslmode=verify-full&sslrootcert={}", postgres.url(), root.display());
    assert!(Server::on(&url, &[]).greeting.contains("ready"));
}
