//! The limit on a move, absence, and the heartbeat.

use std::time::{Duration, Instant};

use noughts_protocol::online::{Action, Command, End, Ending, EventKind, Message, Room, Terms};
use noughts_rules::Seat;
use tokio::time::sleep;

use crate::support::{Pair, Server, mv};

pub fn timed(seconds: u32) -> Terms {
    Terms { move_seconds: Some(seconds), ..Terms::default() }
}

/// Checks that no time before `since` has been counted against the move.
pub fn assert_clock_restarted(room: &Room, since: Instant) {
    let used = room.terms.move_seconds.unwrap() * 1000 - room.move_ms.unwrap();
    assert!(u128::from(used) <= since.elapsed().as_millis() + 1, "{used} ms are gone after {:?}", since.elapsed());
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
async fn after_a_restart_the_move_has_its_time_again() {
    let mut server = Server::start(&[]);
    let pair = Pair::with(&server, timed(3)).await;
    server.kill();
    sleep(Duration::from_secs(3)).await;
    server.restart();
    let host = server.resume(&pair.host).await;
    assert!(host.room().end.is_none() && host.room().move_ms.is_some(), "{:?}", host.room());
}

#[tokio::test]
async fn the_win_can_be_claimed_only_after_the_grace_period() {
    let patient = Server::start(&[]);
    let Pair { mut host, mut guest } = Pair::start(&patient).await;
    host.act(mv("b2")).await.unwrap();
    assert_eq!(host.act(Action::Claim).await.unwrap_err(), "cannot_claim");
    guest.socket.close(None).await.unwrap();
    host.until(|room| room.guest.as_ref().unwrap().claim_ms.is_some()).await;
    assert_eq!(host.act(Action::Claim).await.unwrap_err(), "cannot_claim");
    let _back = patient.resume(&guest).await;
    host.until(|room| room.guest.as_ref().unwrap().claim_ms.is_none()).await;

    let hasty = Server::start(&["--grace", "1"]);
    let Pair { host, mut guest } = Pair::start(&hasty).await;
    drop(host);
    let wait = guest.until(|room| !room.host.present).await.host.claim_ms.unwrap();
    sleep(Duration::from_millis(u64::from(wait) + 1)).await;
    assert_eq!(
        guest.act(Action::Claim).await.unwrap().end,
        Some(End { how: Ending::Abandoned, winner: Some(Seat::Two) })
    );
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
