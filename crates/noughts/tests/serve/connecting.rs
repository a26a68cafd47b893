//! Reaching PostgreSQL: TLS, and the reasons for which a node will not start.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use noughts_protocol::online::PATH;
use noughts_testbed::{PASSWORD, Postgres};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};

use crate::support::process::{command, failure, failure_of, folder};
use crate::support::{Client, Pair, Server};

fn error(url: &str) -> String {
    let error = failure(folder().path(), &["--port", "0", "--db", url]);
    assert!(!error.contains(PASSWORD), "{error}");
    error
}

#[test]
fn a_database_that_cannot_be_used_is_explained_without_its_password() {
    let postgres = Postgres::shared();
    postgres.query("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    drop(Server::on(&postgres.url(), &[]));
    postgres.query("UPDATE noughts_service SET schema = 99");
    let url = postgres.url();
    for (url, expected) in [
        (url.replace(PASSWORD, &PASSWORD.repeat(2)), "password authentication failed"),
        (postgres.url_of("missing"), "\"missing\" does not exist"),
        (postgres.url_of("latin"), "its encoding is LATIN1"),
        (format!("{url}?sslmode=require"), "does not support TLS"),
        (format!("{url}?sslrootcert=none.pem"), "cannot read sslrootcert none.pem"),
        (url, "schema 99, from a newer release"),
    ] {
        let error = error(&url);
        assert!(error.contains("postgres://127.0.0.1:") && error.contains(expected), "{error}");
    }
}

#[test]
fn the_whole_address_and_the_need_for_tls_can_come_from_the_variables_that_psql_reads() {
    let (postgres, home) = (Postgres::shared(), folder());
    let node = |folder: &Path| {
        let mut command = command(folder, &["--port", "0", "--db", "postgres://?client_encoding=UTF8"]);
        command
            .env("PGHOST", "127.0.0.1")
            .env("PGPORT", postgres.port.to_string())
            .env("PGDATABASE", &postgres.database);
        command.env("PGUSER", "noughts").env("PGPASSWORD", PASSWORD);
        command
    };
    drop(Server::run(folder(), node));
    assert_eq!(postgres.query("SELECT count(*) FROM noughts_service"), "1");
    assert!(failure_of(node(home.path()).env("PGSSLMODE", "require")).contains("does not support TLS"));
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::new([name.to_owned()]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

fn with_tls(certificate: &str, key: &KeyPair) -> Postgres {
    Postgres::start_with_tls(certificate, &key.serialize_pem())
}

#[tokio::test]
async fn tls_is_used_and_the_certificate_is_checked_as_sslmode_asks() {
    let (ours, stranger, key) = (authority("ours"), authority("stranger"), KeyPair::generate().unwrap());
    let mut params = CertificateParams::new(["localhost".to_owned()]).unwrap();
    params.distinguished_name.push(rcgen::DnType::CommonName, "localhost");
    let mut postgres = with_tls(&params.signed_by(&key, &ours).unwrap().pem(), &key);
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
        let error = error(&url(host, options));
        assert!(error.contains(expected), "{options}: {error}");
    }

    let home = folder();
    let usual = home.path().join(".postgresql/root.crt");
    fs::create_dir(usual.parent().unwrap()).unwrap();
    fs::write(&usual, stranger.pem()).unwrap();
    assert!(failure(home.path(), &["--port", "0", "--db", &postgres.url()]).contains(".postgresql/root.crt"));
    fs::write(&usual, ours.pem()).unwrap();
    Server::start_in(home, &["--db", &url("localhost", "sslmode=verify-ca")]).until_ready().await;

    postgres.query("ALTER SYSTEM SET ssl_ecdh_curve = 'secp521r1'");
    postgres.stop();
    postgres.start_again();
    assert!(error(&postgres.url()).contains("P-521 is not supported"));
}

#[test]
fn a_self_signed_certificate_can_be_its_own_root() {
    let (own, roots) = (authority("127.0.0.1"), folder());
    let (postgres, root) = (with_tls(&own.pem(), own.key()), roots.path().join("root.pem"));
    fs::write(&root, own.pem()).unwrap();
    let url = format!("{}?sslmode=verify-full&sslrootcert={}", postgres.url(), root.display());
    assert!(Server::on(&url, &[]).greeting.contains("ready"));
}

#[tokio::test]
async fn a_node_waits_for_a_database_that_is_away_and_gives_up_on_a_wrong_password() {
    let mut postgres = Postgres::start();
    postgres.stop();
    let (mut node, mut mistaken) =
        (Server::on(&postgres.url(), &[]), Server::on(&postgres.url().replace(PASSWORD, "no"), &[]));
    for (path, status) in [("GET /", 200), ("GET /healthz", 200), ("GET /readyz", 503)] {
        assert_eq!(node.http(path, "").await.status, status, "{path}");
    }
    assert_eq!(Client::open(&node.address, PATH, &[]).await.unwrap().refusal().await, "unavailable");

    postgres.start_again();
    node.until_ready().await;
    Pair::start(&node).await.play("b2").await;
    assert!(node.kill().contains("Connection refused"));
    let (status, log) = mistaken.finish();
    assert!(!status.success() && log.contains("password authentication failed"), "{log}");
}

async fn assert_ready_at_once(url: &str) {
    assert_eq!(Server::on(url, &[]).http("GET /readyz", "").await.status, 200, "{url}");
}

#[tokio::test]
async fn a_host_that_hangs_is_passed_over_and_psqls_options_are_understood() {
    let (postgres, silent) = (Postgres::shared(), TcpListener::bind("127.0.0.1:0").unwrap());
    assert_ready_at_once(&postgres.url().replace('@', &format!("@{},", silent.local_addr().unwrap()))).await;
    assert_ready_at_once(&format!("{}?port={}&target_session_attrs=primary", postgres.url_at(1), postgres.port)).await;
}

#[tokio::test]
async fn tls_is_dropped_where_it_is_only_preferred_and_the_server_forbids_it_or_the_socket_is_local() {
    let (own, sockets) = (authority("127.0.0.1"), tempfile::tempdir().unwrap());
    let mut postgres = with_tls(&own.pem(), own.key());
    fs::set_permissions(&sockets, std::os::unix::fs::PermissionsExt::from_mode(0o777)).unwrap();
    fs::write(postgres.query("SHOW hba_file"), "local all all trust\nhostnossl all all 127.0.0.1/32 trust\n").unwrap();
    postgres.query(&format!("ALTER SYSTEM SET unix_socket_directories = '{}'", sockets.path().display()));
    postgres.stop();
    postgres.start_again();
    let mut plain = Server::on(&postgres.url(), &[]);
    assert_eq!(plain.http("GET /readyz", "").await.status, 200);
    plain.signal("-INT");
    assert!(plain.finish().1.contains("in plain text"));
    assert_ready_at_once(&format!("{}?host={}&sslmode=require", postgres.url(), sockets.path().display())).await;
    assert!(error(&format!("{}?sslmode=require", postgres.url())).contains("pg_hba.conf"));
}

#[tokio::test]
async fn a_pinned_certificate_must_be_in_date_and_can_have_only_a_common_name() {
    let mut postgres = Postgres::start();
    for (last_year, name, expected) in
        [(4000, "localhost", None), (4000, "other", Some("not valid for")), (2001, "localhost", Some("Expired"))]
    {
        let (mut params, key, roots) = (CertificateParams::default(), KeyPair::generate().unwrap(), folder());
        params.distinguished_name.push(rcgen::DnType::CommonName, name);
        params.not_after = rcgen::date_time_ymd(last_year, 1, 1);
        let (pem, root) = (params.self_signed(&key).unwrap().pem(), roots.path().join("root.pem"));
        fs::write(&root, &pem).unwrap();
        postgres.restart_with_tls(&pem, &key.serialize_pem());
        let url = format!(
            "{}?sslmode=verify-full&sslrootcert={}",
            postgres.url().replace("127.0.0.1", "localhost"),
            root.display()
        );
        match expected {
            Some(expected) => assert!(error(&url).contains(expected), "{}", error(&url)),
            None => assert_ready_at_once(&url).await,
        }
    }
}
