//! Nodes on one PostgreSQL behave as one server.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use noughts_protocol::online::{Action, Command, End, Ending, EventKind, Terms};
use noughts_rules::Seat;
use noughts_testbed::Postgres;
use tokio::time::sleep;

use crate::clocks::{assert_given_back, timed};
use crate::support::relay::{Loses, Relay};
use crate::support::{Pair, Server, WIN, eventually, mv};

#[tokio::test]
async fn players_on_different_nodes_share_a_room_and_its_presence() {
    let postgres = Postgres::shared();
    let [a, b] = Server::nodes(&postgres, &["--grace", "0"]);
    let mut pair = Pair::across(&a, &b, timed(600)).await;
    pair.host.until(|room| room.move_ms.is_some()).await;
    assert_eq!(pair.play(WIN).await.end.unwrap().winner, Some(Seat::One));
    pair.rematch().await;

    let mut watcher = b.connect().await;
    watcher.watch(&pair.host.key().code).await.unwrap();
    pair.host.until(|room| room.watchers == 1).await;
    assert_eq!(pair.host.act(Action::Claim).await.unwrap_err(), "cannot_claim");
    pair.guest.socket.close(None).await.unwrap();
    pair.host.until(|room| !room.guest.as_ref().unwrap().present).await;
    pair.host.act(Action::Claim).await.unwrap();
    assert_eq!(watcher.until(|room| room.end.is_some()).await.score.wins(Seat::One), 2);

    let mut host = a.connect().await;
    watcher.watch(&host.create(Terms::default()).await.unwrap().code).await.unwrap();
    host.ask(Command::Cancel).await.unwrap();
    assert_eq!(watcher.refusal().await, "cancelled");
}

#[tokio::test]
async fn races_between_nodes_have_one_winner_and_limits_are_shared() {
    let postgres = Postgres::shared();
    let [a, b] = Server::nodes(&postgres, &["--max-rooms", "10"]);
    for _ in 0..10 {
        let mut host = a.connect().await;
        let code = host.create(Terms::default()).await.unwrap().code;
        let mut guests = join_all([&a, &b, &a, &b].map(Server::connect)).await;
        let answers = join_all(guests.iter_mut().map(|guest| guest.join(&code))).await;
        assert_eq!(answers.into_iter().filter_map(Result::err).collect::<Vec<_>>(), ["seat_taken"; 3]);

        let mut phone = b.resume(&host).await;
        host.until(|room| room.guest.is_some()).await;
        let (first, second) = tokio::join!(phone.act(mv("a1")), host.act(mv("b2")));
        assert_eq!(first.err().xor(second.err()).unwrap(), "stale");
        let played = host.until(|room| room.version == 3).await.game;
        assert_eq!(phone.until(|room| room.version == 3).await.game, played);
    }
    assert_eq!(b.connect().await.create(Terms::default()).await.unwrap_err(), "too_many_rooms");
}

#[tokio::test]
async fn every_node_keeps_the_same_clock() {
    let postgres = Postgres::shared();
    let [a, b] = Server::nodes(&postgres, &[]);
    let (mut hurried, unhurried) = (Pair::across(&a, &b, timed(2)).await, Pair::across(&a, &b, timed(600)).await);
    let end = Some(End { how: Ending::TimedOut, winner: Some(Seat::Two) });
    for player in [&mut hurried.host, &mut hurried.guest] {
        let room = player.until(|room| room.end.is_some()).await;
        assert_eq!((room.end, room.event.kind, room.score.wins(Seat::Two)), (end, EventKind::TimedOut, 1));
    }

    let before = a.resume(&unhurried.host).await.room().move_ms.unwrap();
    let late = Server::on(&postgres.url(), &[]);
    assert!(late.resume(&unhurried.host).await.room().move_ms.unwrap() < before, "a new node gives no more time");
}

#[tokio::test]
async fn time_in_which_no_node_ran_is_given_back() {
    let postgres = Postgres::shared();
    let ([mut a, mut b], start) = (Server::nodes(&postgres, &[]), Instant::now());
    let mut pair = Pair::across(&a, &b, timed(600)).await;
    pair.host.until(|room| room.move_ms.is_some()).await;
    let _ = (a.kill(), b.kill());
    let outage = Duration::from_millis(3200);
    sleep(outage).await;
    a.restart();
    assert_given_back(a.resume(&pair.host).await.room(), start, outage);
}

#[tokio::test]
async fn a_node_that_has_missed_news_never_judges_by_its_old_copy() {
    let postgres = Postgres::shared();
    let relay = Relay::to(&postgres);
    let (deaf, other) = (Server::on(&relay.url, &["--grace", "0"]), Server::on(&postgres.url(), &[]));
    let mut pair = Pair::across(&other, &deaf, timed(600)).await;
    pair.host.until(|room| room.move_ms.is_some()).await;
    pair.host.socket.close(None).await.unwrap();
    pair.guest.until(|room| room.host.claim_ms == Some(0)).await;

    relay.loses(Loses::Notifications);
    pair.host = other.resume(&pair.host).await;
    eventually("the host is recorded", async || postgres.query("SELECT sum(one) FROM noughts_presence") == "1").await;
    assert_eq!(pair.guest.act(Action::Claim).await.unwrap_err(), "cannot_claim");

    let version = pair.host.act(mv("b2")).await.unwrap().version;
    let reply = pair.guest.ask_room(Command::Act { version, action: mv("a1"), room: None }).await;
    assert_eq!(reply.unwrap().game.to_string(), "classic b2 a1");

    pair.host.until(|room| room.version > version).await;
    pair.host.act(mv("c3")).await.unwrap();
    assert_eq!(deaf.resume(&pair.host).await.room().game.to_string(), "classic b2 a1 c3");
}

#[tokio::test]
async fn nodes_that_start_together_migrate_once() {
    let postgres = Postgres::shared();
    // A slow migration, so that the others are sure to arrive in the middle of it.
    postgres.query(
        "CREATE FUNCTION dawdle() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.1); END';
         CREATE EVENT TRIGGER dawdle ON ddl_command_end EXECUTE FUNCTION dawdle()",
    );
    let url = postgres.url();
    let mut nodes = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| Server::on(&url, &["--log-level", "info"]))).map(|node| node.join().unwrap())
    });
    assert_eq!(Pair::across(&nodes[0], &nodes[3], Terms::default()).await.play("b2").await.version, 3);
    assert_eq!(nodes.iter_mut().filter_map(|node| node.kill().find("migrating")).count(), 1);
}
