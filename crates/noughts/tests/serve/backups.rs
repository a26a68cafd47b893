//! Backups, and the move to PostgreSQL, each proved by playing on from the copy.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use noughts_protocol::online::Terms;
use noughts_testbed::{Postgres, run};
use rusqlite::Connection;

use crate::support::crowd::{Crowd, assert_follows_script};
use crate::support::process::{folder, program};
use crate::support::{Client, Pair, Server};

fn error(folder: &Path, words: &[&str]) -> String {
    let output = program(folder).args(words).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{words:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_taken_during_play_holds_every_move_made_before_it() {
    let servers = [Server::start(&[])];
    let mut crowd = Crowd::gather(&servers, 20).await;
    let mut pair = Pair::start(&servers[0]).await;
    pair.play("b2 a1").await;
    fs::set_permissions(servers[0].database(), PermissionsExt::from_mode(0o644)).unwrap();
    let (elsewhere, before) = (folder(), crowd.versions());
    let said = run(program(elsewhere.path()).args(["backup", "Zoë's copy.db", "--db"]).arg(servers[0].database()));
    assert!(said.starts_with("Copied 21 rooms from "), "{said}");
    assert_eq!(fs::read_dir(&elsewhere).unwrap().count(), 1, "the copy is one file");
    assert_eq!(fs::metadata(elsewhere.path().join("Zoë's copy.db")).unwrap().permissions().mode() & 0o777, 0o600);
    pair.play("c3").await;
    crowd.plays_on().await;
    assert_eq!(crowd.endings(), [""; 0]);

    let restored = Server::start_in(elsewhere, &["--db", "Zoë's copy.db"]);
    for (code, version) in before {
        let room = restored.connect().await.watch(&code).await.unwrap();
        assert!(room.version >= version);
        assert_follows_script(&room);
    }
    pair.resume(&restored).await;
    assert_eq!(pair.play("c1").await.game.to_string(), "classic b2 a1 c1");
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_is_explained_and_harms_nothing() {
    let server = Server::start(&[]);
    let home = server.folder.path();
    fs::write(home.join("notes.txt"), "Eggs, flour and milk\n".repeat(50)).unwrap();
    let files = || fs::read_dir(home).unwrap().count();
    let before = files();
    for (copy, database, expected) in [
        ("notes.txt", "games.db", "notes.txt: it already exists"),
        ("games.db", "games.db", "already exists"),
        ("nowhere/copy.db", "games.db", "its folder does not exist"),
        ("copy.db", "missing.db", "missing.db: there is no such file"),
        ("copy.db", "notes.txt", "damaged"),
        ("copy.db", "postgres://127.0.0.1:1/games", "use pg_dump"),
    ] {
        let error = error(home, &["backup", copy, "--db", database]);
        assert!(error.contains(expected), "{error}");
    }
    assert_eq!(files(), before);
    assert!(fs::read_to_string(home.join("notes.txt")).unwrap().starts_with("Eggs"));
    Pair::start(&server).await.play("b2").await;
}

#[tokio::test]
async fn rooms_move_to_postgres_and_come_back_from_its_dump() {
    let (mut server, postgres) = (Server::start(&[]), Postgres::shared());
    let mut pair = Pair::start(&server).await;
    pair.play("b2 a1").await;
    let invite = server.connect().await.create(Terms::default()).await.unwrap().code;
    let (home, url) = (server.folder.path().to_owned(), postgres.url());
    let migrate = ["migrate", "--from", "games.db", "--to", &url];
    assert!(error(&home, &migrate).contains("another noughts is using it"));
    server.kill();
    // More than one batch, of which one room has expired.
    let more = "WITH RECURSIVE n (code) AS (VALUES (0) UNION SELECT code + 1 FROM n WHERE code < 2500)
                INSERT INTO rooms SELECT code, 1, iif(code = 7, 1, 1 << 62), (SELECT state FROM rooms WHERE version = 1) FROM n";
    Connection::open(server.database()).unwrap().execute_batch(more).unwrap();
    assert!(run(program(&home).args(migrate)).starts_with("Copied 2502 rooms from games.db to postgres://127.0.0.1:"));

    let [a, b] = Server::nodes(&postgres, &[]);
    (pair.host, pair.guest) = (a.resume(&pair.host).await, b.resume(&pair.guest).await);
    pair.play("c3").await;
    assert!(run(program(&home).args(migrate)).ends_with("It already had 2502 rooms."));

    let dump = home.join("games.dump");
    run(postgres.tool("pg_dump").args(["--format", "custom", "--dbname", &url, "--file"]).arg(&dump));
    postgres.query("CREATE DATABASE restored");
    let url = postgres.url_of("restored");
    run(postgres.tool("pg_restore").args(["--dbname", &url]).arg(&dump));
    let restored = Server::on(&url, &["--max-rooms", "2503"]);
    pair.resume(&restored).await;
    assert_eq!(pair.play("c1").await.game.to_string(), "classic b2 a1 c3 c1");
    restored.connect().await.join(&invite).await.unwrap();
    let create = async || Client::connect(&restored.address).await.create(Terms::default()).await.err();
    assert_eq!([create().await, create().await], [None, Some("too_many_rooms".to_owned())], "the count is right");
}

#[tokio::test]
async fn a_room_that_is_not_text_is_named_and_the_rest_move() {
    let (mut server, postgres) = (Server::start(&[]), Postgres::shared());
    Pair::start(&server).await;
    server.kill();
    let damaged = "INSERT INTO rooms VALUES (1, 1, 1 << 62, CAST(x'ff' AS TEXT)), (2, 1, 1 << 62, 'a' || char(0))";
    Connection::open(server.database()).unwrap().execute_batch(damaged).unwrap();
    let output = program(server.folder.path())
        .args(["migrate", "--from", "games.db", "--to", &postgres.url()])
        .output()
        .unwrap();
    let [said, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(said.starts_with("Copied 1 room") && error.contains("0000-0001") && error.contains("0000-0002"), "{error}");
}
