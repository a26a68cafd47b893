//! Whole games and series, and the offers within them.

use noughts_protocol::online::{Action, Command, End, Ending, Event, EventKind, OfferKind, Terms};
use noughts_rules::{Seat, Standing};
use serde_json::{Value, json};

use crate::support::{DRAW, Pair, Server, WIN, mv, player};

/// Written out by hand, as a page from the first release sends and expects it.
#[tokio::test]
async fn version_one_of_the_protocol_is_spoken() {
    let server = Server::start(&[]);
    let mut client = server.connect().await;
    let mut say = async |command: Value| {
        client.send(json!({"id": 7, "command": command, "later": true}).to_string()).await;
        serde_json::from_str::<Value>(&client.next_text().await.unwrap()).unwrap()
    };
    let (secret, zoe) = ("mJ3vYx0q8Zr1TbN5cKw7Ue", json!({"name": "<b>Zoë</b> 👨‍👩‍👧", "symbol": "cross"}));
    let terms = json!({"rules": "classic", "first": "two", "best_of": 3, "move_seconds": null});
    let created = say(json!({"create": {"secret": secret, "player": zoe, "terms": terms}})).await;
    let code = &created["room"]["code"];
    let room = json!({
        "code": code, "version": 1, "event": {"kind": "created", "seat": "one", "offer": null}, "terms": terms,
        "host": {"player": zoe, "present": true, "claim_ms": null}, "guest": null, "watchers": 0,
        "number": 1, "starter": "two", "game": "classic", "taken_back": false, "end": null, "score": "",
        "series": {"length": 3, "first": "two", "score": ""}, "offer": null, "move_ms": null,
    });
    assert_eq!(created, json!({"re": 7, "seat": "one", "room": room}));
    assert_eq!(say(json!({"list": [{"code": code, "secret": secret}]})).await, json!({"re": 7, "rooms": [room]}));
    assert_eq!(say(json!("ping")).await, json!({"re": 7}));
    assert_eq!(say(json!({"watch": code})).await["room"]["watchers"], 1);
    let refusal = json!({"code": "not_seated", "text": "Only the players can do that.", "retry": false});
    assert_eq!(say(json!("cancel")).await, json!({"re": 7, "refusal": refusal}));

    assert_eq!(say(json!({"join": {"code": code, "secret": "x".repeat(22), "player": zoe}})).await["seat"], "two");
    assert_eq!(say(json!({"act": {"version": 2, "action": {"move": "b2"}}})).await["room"]["game"], "classic b2");
    let offered = say(json!({"act": {"version": 3, "action": {"offer": "draw"}}})).await;
    assert_eq!(offered["room"]["offer"], json!({"kind": "draw", "by": "two"}));
    assert_eq!(say(json!({"resume": {"code": code, "secret": secret}})).await["seat"], "one");
    let agreed = say(json!({"act": {"version": 4, "action": "accept"}})).await;
    assert_eq!(agreed["room"]["end"], json!({"how": "agreed", "winner": null}));
    assert_eq!(say(json!({"rename": {"name": "", "symbol": "star"}})).await["room"]["event"]["kind"], "renamed");
}

#[tokio::test]
async fn a_level_series_gets_a_decider_and_a_won_one_starts_again() {
    let server = Server::start(&[]);
    let mut pair = Pair::with(&server, Terms { best_of: Some(2), ..Terms::default() }).await;
    assert_eq!(pair.play(WIN).await.end, Some(End { how: Ending::Board, winner: Some(Seat::One) }));
    assert_eq!(pair.rematch().await.starter, Seat::Two);
    assert_eq!(pair.play(WIN).await.series.unwrap().standing(), Standing::Level);
    pair.rematch().await;
    assert_eq!(pair.play(DRAW).await.series.unwrap().standing(), Standing::Level);
    pair.rematch().await;
    let room = pair.host_does(Action::Resign).await;
    assert_eq!(room.end, Some(End { how: Ending::Resigned, winner: Some(Seat::Two) }));
    assert_eq!(room.series.unwrap().standing(), Standing::Won(Seat::Two));

    let room = pair.rematch().await;
    assert_eq!((room.number, room.starter, room.end), (5, Seat::One, None));
    assert_eq!(room.series.unwrap().score().results(), []);
    assert_eq!(room.score.results(), [Some(Seat::One), Some(Seat::Two), None, Some(Seat::Two)]);
}

#[tokio::test]
async fn a_takeback_returns_to_before_the_askers_last_move() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    let takeback = Action::Offer(OfferKind::Takeback);
    pair.play("b2").await;
    assert_eq!(pair.guest.act(takeback).await.unwrap_err(), "nothing_to_take_back");

    pair.play("a1 c3 c1").await;
    pair.host_does(takeback).await;
    let room = pair.guest_does(Action::Accept).await;
    assert_eq!((room.game.to_string(), room.taken_back), ("classic b2 a1".to_owned(), true));
    assert_eq!(room.event, Event { kind: EventKind::Accepted, seat: Seat::Two, offer: Some(OfferKind::Takeback) });

    pair.guest_does(takeback).await;
    assert_eq!(pair.host_does(Action::Accept).await.game.to_string(), "classic b2");
}

#[tokio::test]
async fn an_offer_is_answered_only_by_the_opponent() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    let draw = Action::Offer(OfferKind::Draw);
    assert_eq!(pair.host.act(Action::Offer(OfferKind::Rematch)).await.unwrap_err(), "game_in_play");
    pair.host_does(draw).await;
    assert_eq!(pair.host.act(Action::Accept).await.unwrap_err(), "no_offer");
    assert_eq!(pair.guest.act(Action::Withdraw).await.unwrap_err(), "no_offer");
    assert_eq!(pair.guest_does(Action::Decline).await.event.kind, EventKind::Declined);
    pair.host_does(draw).await;
    assert_eq!(pair.host_does(Action::Withdraw).await.offer, None);

    pair.host_does(draw).await;
    assert!(pair.play("b2").await.offer.is_some(), "the offerer's own move keeps the offer");
    assert_eq!(pair.host.act(Action::Offer(OfferKind::Takeback)).await.unwrap_err(), "offer_pending");
    assert_eq!(pair.play("a1").await.offer, None);
}

#[tokio::test]
async fn rematch_offers_that_cross_start_the_game() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    pair.play(WIN).await;
    let rematch = Action::Offer(OfferKind::Rematch);
    let (host, guest) = tokio::join!(pair.host.act(rematch), pair.guest.act(rematch));
    assert_eq!(host.unwrap().number.max(guest.unwrap().number), 2);
}

#[tokio::test]
async fn offers_names_and_visitors_do_not_make_a_move_stale() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    pair.guest.act(Action::Offer(OfferKind::Draw)).await.unwrap();
    pair.guest.ask(Command::Rename(player("مريم", "🐱"))).await.unwrap();
    let mut watcher = server.connect().await;
    watcher.watch(&pair.host.key().code).await.unwrap();

    let room = pair.host.act(mv("b2")).await.unwrap();
    assert_eq!(room.guest.unwrap().player, player("مريم", "🐱"));
    watcher.until(|room| room.game.moves().len() == 1).await;
}
