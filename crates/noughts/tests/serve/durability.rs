//! No acknowledged move is lost, whatever happens to the process or the disk.

use std::cell::Cell;

use futures_util::future::join_all;
use noughts_protocol::online::{Command, Room, SeatKey};
use noughts_rules::Seat;
use rusqlite::Connection;

use crate::support::crowd::{assert_follows_script, next_step};
use crate::support::{Pair, Server, eventually, mv};
use crate::upgrades::{FIRST_RELEASE, NEVER_EXPIRE, serve_file};

/// Follows the script until the server goes, counting each acknowledgement.
async fn play_on(pair: &mut Pair, acknowledged: &Cell<u32>) {
    loop {
        let room = latest(pair).clone();
        let (seat, action) = next_step(&room);
        let client = if seat == Seat::Two { &mut pair.guest } else { &mut pair.host };
        let command = Command::Act { version: room.version, action, room: None };
        match client.ask(command).await {
            Ok(_) => acknowledged.set(acknowledged.get() + 1),
            Err(refusal) if refusal == "too_fast" => {}
            Err(refusal) => return assert_eq!(refusal, "closed"),
        }
    }
}

fn latest(pair: &Pair) -> &Room {
    std::cmp::max_by_key(pair.host.room(), pair.guest.room(), |room| room.version)
}

#[tokio::test]
async fn repeated_kills_in_the_middle_of_many_games_lose_no_acknowledged_move() {
    let mut server = Server::start(&[]);
    let mut pairs = join_all((0..20).map(|_| Pair::start(&server))).await;
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..8 {
        let (acknowledged, enough) = (Cell::new(0), random.u32(25..200));
        let kill = async {
            while acknowledged.get() < enough {
                tokio::time::sleep(std::time::Duration::from_millis(1)).await;
            }
            server.kill();
        };
        tokio::join!(join_all(pairs.iter_mut().map(|pair| play_on(pair, &acknowledged))), kill);

        server.restart();
        for pair in &mut pairs {
            let seen = latest(pair).version;
            let room = pair.resume(&server).await;
            // The one request in flight may or may not have been stored.
            assert!([seen, seen + 1].contains(&room.version), "saw version {seen}, but found {room:?}");
            assert_follows_script(&room);
        }
    }
}

#[tokio::test]
async fn expired_rooms_are_explained_and_deleted() {
    let server = serve_file(FIRST_RELEASE, "UPDATE rooms SET expires = 1");
    assert_eq!(server.connect().await.join("XFC3-MMYW").await.unwrap_err(), "unknown_room");
    let database = Connection::open(server.database()).unwrap();
    let count = || database.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0));
    eventually("the rooms are deleted", async || count() == Ok(0)).await;
}

#[tokio::test]
async fn one_damaged_room_does_not_affect_the_others_and_is_logged_once() {
    for damage in ["'b2 b2'", "CAST(x'ff' AS TEXT)", "char(0)"] {
        let mut server =
            serve_file(FIRST_RELEASE, &format!("{NEVER_EXPIRE}, state = replace(state, 'b2 a1', {damage})"));
        let mut client = server.connect().await;
        assert_eq!(client.watch("D96R-JWD2").await.unwrap_err(), "damaged_room");
        client.join("XFC3-MMYW").await.unwrap();
        let seats = vec![SeatKey { code: "D96R-JWD2".to_owned(), ..client.key() }, client.key()];
        assert_eq!(client.ask(Command::List(seats)).await.unwrap().rooms.unwrap().len(), 1);
        server.signal("-TERM");
        assert_eq!(server.finish().1.matches("a stored room is damaged").count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_the_move_stops_the_clock_and_recovers() {
    use noughts_protocol::online::Terms;
    use rlimit::{INFINITY, Resource, prlimit};

    let mut server = Server::start(&[]);
    let limit_files =
        |bytes| prlimit(server.process.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    let mut pair = Pair::start(&server).await;
    pair.play("b2").await;
    let mut hurried = Pair::with(&server, crate::clocks::timed(3)).await;

    limit_files(0);
    assert_eq!(pair.guest.act(mv("a1")).await.unwrap_err(), "storage");
    assert_eq!(server.connect().await.create(Terms::default()).await.unwrap_err(), "storage");
    assert_eq!(pair.resume(&server).await.game.to_string(), "classic b2");
    tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    assert_eq!(hurried.host.act(mv("b2")).await.unwrap_err(), "storage");

    limit_files(INFINITY);
    assert_eq!(hurried.play("b2").await.end, None);
    pair.play("c3").await;
    assert_eq!(server.kill().matches("cannot write to the database").count(), 1);
    server.restart();
    assert_eq!(pair.resume(&server).await.game.to_string(), "classic b2 c3");
}
