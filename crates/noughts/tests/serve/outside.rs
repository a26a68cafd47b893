//! What the holder of a key can do without entering its room: deliver a request, and fetch the games that they missed.

use noughts_protocol::online::{Action, Command, Ending, SeatKey, Terms, group};
use noughts_rules::Seat;
use noughts_testbed::{Postgres, run};

use crate::support::client::Answer;
use crate::support::process::program;
use crate::support::{Client, DRAW, Pair, Server, WIN, mv, secret};

async fn deliver(client: &mut Client, key: &SeatKey, command: Command) -> Answer<()> {
    client.ask(Command::Deliver { key: key.clone(), command: Box::new(command) }).await.map(drop)
}

#[tokio::test]
async fn a_request_is_delivered_from_another_room_and_only_with_the_right_key() {
    let server = Server::start(&[]);
    let (Pair { host, mut guest }, mut elsewhere) = (Pair::start(&server).await, Pair::start(&server).await);
    let (key, seen) = (host.key(), host.room().clone());
    drop(host);
    guest.until(|room| !room.host.present).await;

    let wrong = SeatKey { secret: secret(), ..key.clone() };
    assert_eq!(deliver(&mut elsewhere.host, &wrong, seen.act(mv("b2"))).await.unwrap_err(), "wrong_secret");
    assert_eq!(deliver(&mut elsewhere.host, &key, Command::Ping).await.unwrap_err(), "malformed");
    assert_eq!(deliver(&mut elsewhere.host, &key, Command::Cancel).await.unwrap_err(), "already_started");
    deliver(&mut elsewhere.host, &key, seen.act(mv("b2"))).await.unwrap();
    assert!(!guest.until(|room| room.is_begun()).await.host.present);
    assert_eq!(elsewhere.play("a1").await.game.to_string(), "classic a1");

    guest.act(mv("c3")).await.unwrap();
    deliver(&mut elsewhere.host, &key, seen.act(Action::Resign)).await.unwrap();
    assert_eq!(guest.until(|room| room.end.is_some()).await.end.unwrap().how, Ending::Resigned);

    let mut inviter = server.connect().await;
    let code = inviter.create(Terms::default()).await.unwrap().code;
    deliver(&mut elsewhere.host, &inviter.key(), Command::Cancel).await.unwrap();
    assert_eq!(server.connect().await.join(&code).await.unwrap_err(), "unknown_room");
}

#[tokio::test]
async fn a_paused_game_takes_no_move_and_a_groups_requests_are_delivered() {
    let server = Server::start(&[]);
    let (mut host, mut outside) = (server.connect().await, server.connect().await);
    let code = host.host(group::Terms::default()).await;
    let mut members = [server.connect().await, server.connect().await];
    for member in &mut members {
        member.join_group(&code).await.unwrap();
    }
    host.order(group::Order::Start).await.unwrap();
    for member in &mut members {
        member.until_group(|group| group.you.as_ref().unwrap().entry.playing).await;
    }
    let mover = members.iter_mut().find(|member| member.seat == Some(Seat::One)).unwrap();
    let [own, hosts] =
        [&mover.secret, &host.secret].map(|secret| SeatKey { code: code.clone(), secret: secret.clone() });
    let (made, pause) = (mover.room().act(mv("b2")), Command::Group(group::Command::Order(group::Order::Pause(true))));

    assert_eq!(deliver(&mut outside, &own, pause.clone()).await.unwrap_err(), "not_host");
    deliver(&mut outside, &hosts, pause).await.unwrap();
    mover.until(|room| room.paused).await;
    assert_eq!(mover.ask(made.clone()).await.unwrap_err(), "paused");
    host.order(group::Order::Pause(false)).await.unwrap();
    mover.until(|room| !room.paused).await;
    deliver(&mut outside, &own, made).await.unwrap();
    assert_eq!(mover.until(|room| room.is_begun()).await.game.to_string(), "classic b2");
}

#[tokio::test]
async fn the_games_before_a_rematch_can_be_fetched_and_move_to_postgres() {
    let games_from = async |client: &mut Client, from| {
        let rooms = client.ask(Command::Games { key: client.key(), from, to: 99 }).await.unwrap().rooms.unwrap();
        rooms.iter().map(|room| (room.number, room.end.unwrap().winner)).collect::<Vec<_>>()
    };
    let (mut server, postgres) = (Server::start(&[]), Postgres::shared());
    let mut pair = Pair::start(&server).await;
    pair.play(WIN).await;
    assert_eq!(games_from(&mut pair.host, 1).await, []);
    pair.rematch().await;
    assert_eq!(games_from(&mut pair.host, 1).await, [(1, Some(Seat::One))]);
    let wrong = SeatKey { secret: secret(), ..pair.host.key() };
    assert_eq!(pair.host.ask(Command::Games { key: wrong, from: 1, to: 99 }).await.unwrap_err(), "wrong_secret");

    server.kill();
    run(program(server.folder.path()).args(["migrate", "--from", "games.db", "--to", &postgres.url()]));
    let node = Server::on(&postgres.url(), &[]);
    pair.resume(&node).await;
    pair.play(DRAW).await;
    pair.rematch().await;
    assert_eq!(games_from(&mut pair.guest, 1).await, [(1, Some(Seat::One)), (2, None)]);
    assert_eq!(games_from(&mut pair.guest, 2).await, [(2, None)]);
}
