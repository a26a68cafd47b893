//! What a host relies on: health, metrics, the log, the drain and the environment.

use noughts_protocol::online::{Command, PATH};
use noughts_testbed::{PASSWORD, Postgres, quiet_port, run};
use serde_json::Value;
use tokio_tungstenite::tungstenite::Error;

use crate::support::process::{folder, program};
use crate::support::{Client, Pair, Server, WIN, eventually, mv, player};

#[tokio::test]
async fn metrics_count_what_happens_and_are_not_on_the_public_port() {
    let server = Server::start(&["--metrics", "0"]);
    assert!(server.greeting.contains("Metrics are at http://127.0.0.1:"));
    assert_eq!(server.http("GET /metrics", "").await.status, 404);
    assert!(!Server::start(&[]).greeting.contains("Metrics"));

    let mut pair = Pair::start(&server).await;
    assert_eq!(pair.guest.act(mv("b2")).await.unwrap_err(), "not_your_turn");
    pair.play(WIN).await;
    for (name, value) in [
        ("noughts_ready", 1),
        ("noughts_sockets", 2),
        ("noughts_open_rooms", 1),
        ("noughts_invites_taken_total", 1),
        ("noughts_moves_total", 5),
        ("noughts_write_seconds_count", 7),
        ("noughts_refusals_total{code=\"not_your_turn\"}", 1),
        ("noughts_refusals_total{code=\"storage\"}", 0),
    ] {
        assert_eq!(server.metric(name).await, f64::from(value), "{name}");
    }
    drop(pair);
    eventually("the room is let go", async || server.metric("noughts_open_rooms").await == 0.0).await;
}

#[tokio::test]
async fn a_drain_fails_readiness_and_sends_players_away_while_the_page_is_still_served() {
    let mut server = Server::start(&["--drain", "3600"]);
    assert_eq!(server.http("GET /readyz", "").await.status, 200);
    server.signal("-TERM");
    eventually("it is not ready", async || server.http("GET /readyz", "").await.status == 503).await;
    for path in ["GET /", "GET /healthz"] {
        assert_eq!(server.http(path, "").await.status, 200);
    }
    let refused = Client::open(&server.address, PATH, &[]).await.err();
    assert!(matches!(refused, Some(Error::Http(response)) if response.status() == 503));

    server.signal("-TERM");
    assert_eq!(server.finish().0.code(), Some(1), "a second signal does not wait");
}

#[tokio::test]
async fn the_log_is_json_with_no_password_secret_code_name_or_players_address() {
    let mut postgres = Postgres::start();
    let flags = ["--log-format", "json", "--log-level", "debug", "--drain", "0", "--trust-proxy", "127.0.0.0/8"];
    let mut server = Server::on(&postgres.url(), &flags);
    let mut pair = Pair::start(&server).await;
    let mut far = Client::open(&server.address, PATH, &[("x-forwarded-for", "203.0.113.9")]).await.unwrap();
    far.send(r#"{"id":1,"command":"Wilhelmina"}"#).await;
    assert_eq!(far.refusal().await, "malformed");
    pair.host.ask(Command::Rename(player("Wilhelmina", "star"))).await.unwrap();
    // PostgreSQL's own account of this failure quotes the whole row.
    postgres.query("ALTER TABLE noughts_rooms ADD CHECK (version < 4)");
    assert_eq!(pair.host.act(mv("b2")).await.unwrap_err(), "unavailable");
    postgres.stop();
    assert_eq!(pair.guest.refusal().await, "unavailable");
    server.signal("-TERM");

    let log = server.finish().1;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for message in ["started", "refused", "cannot read or write a room", "draining", "stopped"] {
        let is_it =
            |line: &Value| line["message"] == message && line["timestamp"].is_string() && line["level"].is_string();
        assert!(lines.iter().any(is_it), "{message}: {log}");
    }
    for private in [PASSWORD, &pair.host.secret, &pair.guest.secret, &pair.host.key().code, "Wilhelmina", "203.0.113"] {
        assert!(!log.contains(private), "{private}: {log}");
    }
}

#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_no_game() {
    let server = Server::start(&["--log-level", "debug", "--log-format", "json"]);
    // Each refusal is a line, and these are more than a pipe and the log's own queue can hold.
    for _ in 0..70 {
        let mut client = server.connect().await;
        for _ in 0..90 {
            assert_eq!(client.ask(Command::Cancel).await.unwrap_err(), "not_seated");
        }
    }
    assert!(Pair::start(&server).await.play(WIN).await.end.is_some());
}

#[test]
fn every_flag_has_a_variable_that_the_manual_lists_and_the_help_does_not_reveal() {
    let help = run(program(folder().path()).args(["serve", "-h"]).env("NOUGHTS_DB", "hunter2").env("COLUMNS", "400"));
    let help = help.replace("\n          ", " ");
    let flags: Vec<_> = help.lines().filter_map(|line| line.trim().strip_prefix("--")).collect();
    assert!(flags.len() > 15 && !help.contains("hunter2"), "{help}");
    for line in flags {
        let flag = line.split(' ').next().unwrap();
        assert!(line.contains(&format!("NOUGHTS_{}]", flag.to_uppercase().replace('-', "_"))), "{line}");
        assert!(include_str!("../../../../docs/hosting.md").contains(&format!("--{flag}")), "--{flag}");
    }
}

#[tokio::test]
async fn variables_configure_the_server_and_flags_override_them() {
    let port = quiet_port().to_string();
    let variables = [
        ("NOUGHTS_PORT", &*port),
        ("NOUGHTS_DB", "games.db"),
        ("NOUGHTS_NO_OPEN", "1"),
        ("NOUGHTS_LAN", "no"),
        ("NOUGHTS_METRICS", ""),
        ("NOUGHTS_TRUST_PROXY", "10.0.0.0/8, ::1"),
        ("NOUGHTS_HEARTBEAT", "7"),
    ];
    for (words, heartbeat_ms) in [(&[][..], 7000), (&["serve", "--heartbeat", "9"], 9000)] {
        let server = Server::run(folder(), |folder| {
            let mut command = program(folder);
            command.args(words).envs(variables);
            command
        });
        assert!(server.address.ends_with(&port) && server.database().is_file());
        assert_eq!(server.connect().await.hello.unwrap().heartbeat_ms, heartbeat_ms);
    }
}

#[test]
fn a_bad_variable_is_named_and_stops_only_the_server() {
    let with_bad_port = |words: &[&str]| program(folder().path()).args(words).env("NOUGHTS_PORT", "many").output();
    let refused = with_bad_port(&["serve"]).unwrap();
    assert!(String::from_utf8(refused.stderr).unwrap().contains("invalid value 'many' for 'NOUGHTS_PORT'"));
    assert!(with_bad_port(&["show", "classic"]).unwrap().status.success());
}

#[test]
fn completions_and_manual_pages_cover_the_commands_and_their_flags() {
    let home = folder();
    for shell in ["bash", "zsh", "fish"] {
        let script = run(program(home.path()).args(["completions", shell]));
        assert!(script.contains("backup") && script.contains("trust-proxy"), "{shell}");
    }
    run(program(home.path()).args(["man", "man1"]));
    let page = |name| std::fs::read_to_string(home.path().join("man1").join(name)).unwrap();
    assert!(page("noughts.1").contains("noughts\\-backup(1)") && page("noughts-serve.1").contains("NOUGHTS_DB"));
}
