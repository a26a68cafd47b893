//! What each earlier release stored is migrated and played on, in SQLite and in PostgreSQL. Newer data is left alone.

use noughts_protocol::online::{Action, Command, OfferKind, SeatKey};
use noughts_rules::Seat;
use noughts_testbed::Postgres;
use rusqlite::Connection;

use crate::support::process::folder;
use crate::support::{Pair, Server};

pub const FIRST_RELEASE: &str = include_str!("fixtures/043b341.sql");
const SECOND_RELEASE: &str = include_str!("fixtures/f67a5cb.sql");
pub const NEVER_EXPIRE: &str = "UPDATE rooms SET expires = 1 << 62";

/// Serves an SQLite file that these statements make.
pub fn serve_file(fixture: &str, then: &str) -> Server {
    let folder = folder();
    Connection::open(folder.path().join("games.db")).unwrap().execute_batch(&format!("{fixture}{then}")).unwrap();
    Server::start_in(folder, &["--db", "games.db"])
}

/// Serves the same rooms from PostgreSQL's first schema, with a release's `additions` to it.
fn serve_postgres(postgres: &Postgres, fixture: &str, additions: &str) -> Server {
    let schema = include_str!("../../../server/src/store/postgres/schema-1.sql");
    let rows = fixture.lines().filter_map(|line| line.strip_prefix("INSERT INTO \"rooms\""));
    let rows: String = rows.map(|row| format!("INSERT INTO noughts_rooms {row}")).collect();
    let then = "UPDATE noughts_service SET schema = 1; UPDATE noughts_rooms SET expires = 1::bigint << 62";
    postgres.query(&format!("{schema}{additions}{rows}{then}"));
    Server::on(&postgres.url(), &[])
}

fn key(code: &str, secret: &str) -> SeatKey {
    SeatKey { code: code.to_owned(), secret: secret.to_owned() }
}

async fn resume(server: &Server, code: &str, secrets: [&str; 2]) -> Pair {
    let mut pair = Pair { host: server.connect().await, guest: server.connect().await };
    pair.host.resume(key(code, secrets[0])).await.unwrap();
    pair.guest.resume(key(code, secrets[1])).await.unwrap();
    pair
}

#[tokio::test]
async fn games_of_the_first_release_are_played_on() {
    let postgres = Postgres::shared();
    for server in [serve_file(FIRST_RELEASE, NEVER_EXPIRE), serve_postgres(&postgres, FIRST_RELEASE, "")] {
        let mut pair = resume(&server, "D96R-JWD2", ["host-secret-of-a-game-0", "guest-secret-of-a-game-0"]).await;
        let room = pair.guest.room();
        assert_eq!((room.host.player.name.as_str(), room.offer.unwrap().by), ("Zoë", Seat::Two));
        let room = pair.play("c1 a3 b1").await;
        assert_eq!(room.game.to_string(), "classic b2 a1 c3 c1 a3 b1");
        assert_eq!(room.series.unwrap().score().wins(Seat::One), 2);
        assert_eq!(pair.rematch().await.number, 3);

        assert_eq!(pair.guest.watch("7NQ1-D2H7").await.unwrap().end.unwrap().winner, Some(Seat::One));
        assert_eq!(pair.guest.join("XFC3-MMYW").await.unwrap().turn(), Some(Seat::Two));
    }
}

#[tokio::test]
async fn games_and_groups_of_the_second_release_are_played_on_and_get_their_time_back() {
    let (postgres, additions) = (Postgres::shared(), include_str!("fixtures/f67a5cb-postgres.sql"));
    for server in [serve_file(SECOND_RELEASE, NEVER_EXPIRE), serve_postgres(&postgres, SECOND_RELEASE, additions)] {
        let mut pair = resume(&server, "FR7X-KX3T", ["host-secret-of-a-game-1", "guest-secret-of-a-game-1"]).await;
        let room = pair.play("c3").await;
        assert_eq!(room.game.to_string(), "classic b2 a1 c3");
        assert!(room.guest.unwrap().bot && room.clocks_ms.unwrap()[0] > 170_000);
        pair.guest_does(Action::Resign).await;
        assert_eq!(pair.host_does(Action::Offer(OfferKind::Rematch)).await.score.wins(Seat::One), 1);

        let mut pair = Pair {
            host: server.resume_group("T7R3-2QPV", "secret-of-the-member-Ben").await,
            guest: server.resume_group("T7R3-2QPV", "secret-of-the-member-Ann").await,
        };
        assert_eq!(pair.play("a1 b1 a2 b3").await.end.unwrap().winner, Some(Seat::One));
        let mut host = server.resume_group("T7R3-2QPV", "host-secret-of-a-group-1").await;
        let table = host.until_group(|group| group.table.iter().all(|entry| entry.won == 1)).await.table;
        assert!(["Ann", "Ben"].iter().all(|name| table.iter().any(|entry| entry.name.as_str() == *name)));
    }
}

#[tokio::test]
async fn a_room_of_a_later_format_is_refused_and_left_alone() {
    let later = r#"{"format":99,"room":{"rules":"hex"}}"#;
    let server = serve_file(FIRST_RELEASE, &format!("{NEVER_EXPIRE}, state = '{later}'"));
    let (mut client, key) = (server.connect().await, key("D96R-JWD2", "host-secret-of-a-game-0"));
    assert_eq!(client.resume(key.clone()).await.unwrap_err(), "newer_room");
    assert_eq!(client.join("XFC3-MMYW").await.unwrap_err(), "newer_room");
    assert_eq!(client.ask(Command::List(vec![key])).await.unwrap().rooms.unwrap(), []);
    let database = Connection::open(server.database()).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM rooms WHERE state = ?", [later], |row| row.get(0)), Ok(3));
}

#[tokio::test]
async fn a_node_stops_playing_when_a_later_release_migrates_its_database() {
    let postgres = Postgres::shared();
    let mut node = Server::on(&postgres.url(), &[]);
    let mut pair = Pair::start(&node).await;
    postgres.query("UPDATE noughts_service SET schema = 99");
    assert_eq!(pair.host.refusal().await, "unavailable");
    node.signal("-INT");
    assert!(node.finish().1.contains("schema 99, from a newer release"));
}

#[cfg(unix)]
#[tokio::test]
async fn the_database_and_the_files_beside_it_are_their_owners_alone_whoever_made_them() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let mut server = Server::start(&[]);
    let files = ["", "-wal", "-shm", "-lock"].map(|ending| server.folder.path().join(format!("games.db{ending}")));
    let modes = || files.each_ref().map(|file| fs::metadata(file).unwrap().permissions().mode() & 0o777);
    Pair::start(&server).await;
    assert_eq!(modes(), [0o600; 4]);

    server.kill();
    files.iter().for_each(|file| fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap());
    server.restart();
    assert_eq!(modes(), [0o600; 4]);
}
