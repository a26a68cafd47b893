//! The limit on a move, absence, and the heartbeat.

use std::time::{Duration, Instant};

use noughts_protocol::online::{Action, Command, End, Ending, EventKind, Message, Room, Terms, group};
use noughts_rules::Seat;
use noughts_testbed::Postgres;
use tokio::time::sleep;

use crate::support::{Pair, Server, eventually, mv};

pub fn timed(seconds: u32) -> Terms {
    Terms { move_seconds: Some(seconds), ..Terms::default() }
}

/// The time that has been counted against the move.
pub fn used(room: &Room) -> Duration {
    Duration::from_millis((room.terms.move_seconds.unwrap() * 1000 - room.move_ms.unwrap()).into())
}

/// Checks that a move which began after `start` has been charged nothing for an outage that lasted at least `outage`.
pub fn assert_given_back(room: &Room, start: Instant, outage: Duration) {
    assert!(used(room) + outage <= start.elapsed() + Duration::from_millis(1), "{:?} is gone", used(room));
}

#[tokio::test]
async fn the_server_ends_a_game_whose_move_is_not_made_in_time() {
    let server = Server::start(&[]);
    let (mut watched, left) = (Pair::with(&server, timed(2)).await, Pair::with(&server, timed(2)).await);
    let (key, left_ms) = (left.host.key(), left.host.room().move_ms.unwrap());
    drop(left);
    sleep(Duration::from_millis(u64::from(left_ms) + 1)).await;

    let end = Some(End { how: Ending::TimedOut, winner: Some(Seat::Two) });
    assert_eq!(watched.guest.until(|room| room.end.is_some()).await.end, end);
    assert_eq!(watched.host.act(mv("b2")).await.unwrap_err(), "stale");
    assert_eq!(watched.host.ask(Command::List(vec![key])).await.unwrap().rooms.unwrap()[0].end, end);
}

#[tokio::test]
async fn the_clock_waits_for_a_host_who_is_away_sending_the_link() {
    let server = Server::start(&[]);
    let (mut host, mut guest) = (server.connect().await, server.connect().await);
    let code = host.create(timed(600)).await.unwrap().code;
    guest.watch(&code).await.unwrap();
    host.socket.close(None).await.unwrap();
    guest.until(|room| !room.host.present).await;
    assert_eq!(guest.join(&code).await.unwrap().move_ms, None);

    let host = server.resume(&host).await;
    assert_eq!(host.room().event.kind, EventKind::ClockStarted);
    guest.until(|room| room.move_ms.is_some()).await;
}

#[tokio::test]
async fn after_a_restart_the_clock_is_held_until_the_player_is_back() {
    let mut server = Server::start(&[]);
    let pair = Pair::with(&server, timed(2)).await;
    server.restart();
    let mut guest = server.resume(&pair.guest).await;
    assert!(guest.room().held_ms.is_some());
    sleep(Duration::from_millis(2500)).await;

    let mut host = server.resume(&pair.host).await;
    assert!(host.room().end.is_none() && host.room().move_ms.is_some(), "{:?}", host.room());
    guest.until(|room| room.held_ms.is_none()).await;
    assert_eq!(host.until(|room| room.end.is_some()).await.end.unwrap().how, Ending::TimedOut);
}

#[tokio::test]
async fn a_server_that_was_suspended_gives_the_time_back_and_plays_a_move_made_meanwhile() {
    let postgres = Postgres::shared();
    let check = async |database: &str| {
        let server = Server::on(database, &[]);
        let [mut teacher, mut first, mut second] =
            [server.connect().await, server.connect().await, server.connect().await];
        let code = teacher.host(group::Terms { move_seconds: Some(3), ..Default::default() }).await;
        first.join_group(&code).await.unwrap();
        second.join_group(&code).await.unwrap();
        teacher.order(group::Order::Start).await.unwrap();
        first.until_group(|group| group.you.as_ref().unwrap().entry.playing).await;
        let (mut moving, mut thinking) = (Pair::with(&server, timed(3)).await, Pair::with(&server, timed(3)).await);

        server.signal("-STOP");
        let wake = async {
            sleep(Duration::from_millis(3500)).await;
            server.signal("-CONT");
        };
        let (moved, ()) = tokio::join!(moving.host.act(mv("b2")), wake);
        assert_eq!(moved.unwrap().game.to_string(), "classic b2", "{database}");
        for waiting in [&mut thinking.host, &mut first] {
            let room = waiting.until(|room| room.held_ms.is_some() || room.end.is_some()).await;
            assert_eq!((room.end, room.move_ms), (None, Some(3000)), "{database}");
        }
    };
    // One after the other, since starting a server holds up the test's thread.
    check("games.db").await;
    check(&postgres.url()).await;
}

/// A client answers pings only while it reads, so to the server these are beyond a dead network.
#[tokio::test]
async fn a_server_that_hears_neither_player_holds_the_clock_and_one_that_hears_either_does_not() {
    let server = Server::start(&[]);
    let (mut cut_off, mut slow) = (Pair::with(&server, timed(4)).await, Pair::with(&server, timed(4)).await);
    assert_eq!(slow.guest.until(|room| room.end.is_some()).await.end.unwrap().how, Ending::TimedOut);
    assert_eq!(cut_off.host.act(mv("b2")).await.unwrap().game.to_string(), "classic b2");
}

#[tokio::test]
async fn the_clock_is_still_held_once_the_silent_sockets_have_been_dropped() {
    let server = Server::start(&["--heartbeat", "2", "--metrics", "0"]);
    let mut pair = Pair::with(&server, timed(5)).await;
    sleep(Duration::from_millis(5500)).await;
    eventually("both are dropped", async || server.metric("noughts_sockets").await == 0.0).await;
    pair.resume(&server).await;
    assert_eq!(pair.play("b2").await.game.to_string(), "classic b2");
}

#[tokio::test]
async fn a_restart_gives_back_the_time_that_was_lost_and_no_more() {
    let postgres = Postgres::shared();
    let check = async |database: &str| {
        let (mut server, start) = (Server::on(database, &["--drain", "0"]), Instant::now());
        let pair = Pair::with(&server, timed(86_400)).await;
        let (thought, outage) = (Duration::from_secs(6), Duration::from_secs(2));
        sleep(thought).await;
        for _ in 0..2 {
            server.signal("-TERM");
            server.finish();
            sleep(outage).await;
            server.restart();
        }
        let room = server.resume(&pair.host).await.room().clone();
        assert_given_back(&room, start, 2 * outage);
        assert!(used(&room) > thought / 3, "{database}: only {:?} is gone", used(&room));
    };
    let url = postgres.url();
    tokio::join!(check("games.db"), check(&url));
}

#[tokio::test]
async fn the_win_can_be_claimed_only_after_the_grace_period() {
    let patient = Server::start(&[]);
    let Pair { mut host, mut guest } = Pair::with(&patient, timed(600)).await;
    host.act(mv("b2")).await.unwrap();
    assert_eq!(host.act(Action::Claim).await.unwrap_err(), "cannot_claim");
    guest.socket.close(None).await.unwrap();
    host.until(|room| room.guest.as_ref().unwrap().claim_ms.is_some()).await;
    assert_eq!(host.act(Action::Claim).await.unwrap_err(), "cannot_claim");
    let _back = patient.resume(&guest).await;
    host.until(|room| room.guest.as_ref().unwrap().claim_ms.is_none()).await;

    let hasty = Server::start(&["--grace", "1"]);
    let Pair { host, mut guest } = Pair::with(&hasty, timed(600)).await;
    let Pair { host: untimed_host, guest: mut untimed_guest } = Pair::start(&hasty).await;
    drop((host, untimed_host));
    let wait = untimed_guest.until(|room| !room.host.present).await.host.claim_ms.unwrap();
    assert_eq!(wait.div_ceil(3_600_000), 72, "a game with no clock waits three days");
    let wait = guest.until(|room| !room.host.present).await.host.claim_ms.unwrap();
    sleep(Duration::from_millis(u64::from(wait) + 1)).await;
    assert_eq!(
        guest.act(Action::Claim).await.unwrap().end,
        Some(End { how: Ending::Abandoned, winner: Some(Seat::Two) })
    );
    assert_eq!(untimed_guest.act(Action::Claim).await.unwrap_err(), "cannot_claim");
}

#[tokio::test]
async fn a_silent_socket_is_dropped_while_an_answering_one_hears_heartbeats() {
    let server = Server::start(&["--heartbeat", "2"]);
    // A client answers pings only while it reads, and the host reads nothing.
    let Pair { host: _silent, mut guest } = Pair::start(&server).await;
    while guest.next().await.unwrap() != Message::default() {}
    guest.until(|room| !room.host.present).await;
    guest.ask(Command::Ping).await.unwrap();
}
