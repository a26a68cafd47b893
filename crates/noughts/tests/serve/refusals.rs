//! Requests that are wrong, late or unreadable change nothing, and are told why.

use noughts_protocol::online::{Action, Command, Message, OfferKind, SeatKey, Terms};
use serde_json::json;

use crate::support::{Client, Pair, Server, WIN, mv, secret};

#[tokio::test]
async fn the_server_referees_every_move() {
    let server = Server::start(&[]);
    let mut alone = server.connect().await;
    alone.create(Terms::default()).await.unwrap();
    assert_eq!(alone.act(mv("b2")).await.unwrap_err(), "not_started");

    let mut pair = Pair::start(&server).await;
    assert_eq!(pair.guest.act(mv("b2")).await.unwrap_err(), "not_your_turn");
    assert_eq!(pair.host.act(mv("d1")).await.unwrap_err(), "illegal_move");
    pair.play("a1").await;
    assert_eq!(pair.guest.act(mv("a1")).await.unwrap_err(), "illegal_move");
    assert_eq!(pair.host.act(mv("a1")).await.unwrap_err(), "not_your_turn");
    pair.play("a2 b1 b2 c1").await;
    for action in [mv("c2"), Action::Resign, Action::Claim, Action::Offer(OfferKind::Draw)] {
        assert_eq!(pair.guest.act(action).await.unwrap_err(), "game_over");
    }
    assert_eq!(pair.resume(&server).await.game.to_string(), format!("classic {WIN}"));
}

#[tokio::test]
async fn the_wrong_secret_gives_no_seat() {
    let server = Server::start(&[]);
    let (pair, other) = (Pair::start(&server).await, Pair::start(&server).await);
    let code = pair.host.key().code;
    let mut client = server.connect().await;
    client.watch(&code).await.unwrap();
    for (secret, refusal) in
        [(secret(), "wrong_secret"), (other.host.key().secret, "wrong_secret"), (String::new(), "bad_secret")]
    {
        assert_eq!(client.resume(SeatKey { code: code.clone(), secret }).await.unwrap_err(), refusal);
        assert_eq!(client.act(mv("b2")).await.unwrap_err(), "not_seated");
    }
    assert_eq!(client.watch(&code).await.unwrap().version, 2);
}

#[tokio::test]
async fn a_repeated_move_is_played_once_and_a_stale_one_never() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    let act = |version, action| Command::Act { version, action, room: None };
    let moved = pair.play("b2").await;
    assert_eq!(pair.host.ask_room(act(2, mv("b2"))).await.unwrap().version, moved.version);

    pair.play("a1").await;
    for (version, cell) in [(2, "b2"), (2, "c3"), (99, "c3")] {
        assert_eq!(pair.host.ask(act(version, mv(cell))).await.unwrap_err(), "stale");
    }
    // The board is empty again, but it is not the board that the first move answered.
    pair.host_does(Action::Offer(OfferKind::Takeback)).await;
    assert_eq!(pair.guest_does(Action::Accept).await.game.moves(), []);
    assert_eq!(pair.host.ask(act(2, mv("b2"))).await.unwrap_err(), "stale");
}

#[tokio::test]
async fn accepting_one_offer_cannot_accept_its_replacement() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    pair.play("b2").await;
    pair.host_does(Action::Offer(OfferKind::Takeback)).await;
    pair.host.act(Action::Withdraw).await.unwrap();
    pair.host.act(Action::Offer(OfferKind::Draw)).await.unwrap();
    assert_eq!(pair.guest.act(Action::Accept).await.unwrap_err(), "stale");
}

#[tokio::test]
async fn a_malformed_request_is_answered_with_its_id_and_the_cause() {
    let server = Server::start(&[]);
    let mut client = server.connect().await;
    let create = |name: &str, rules: &str, best_of: i32, move_seconds: u32| {
        let terms = json!({"rules": rules, "first": "one", "best_of": best_of, "move_seconds": move_seconds});
        json!({"create": {"secret": secret(), "player": {"name": name, "symbol": "x"}, "terms": terms}})
    };
    let cases = [
        (json!("chat"), "malformed", "chat"),
        (json!({"act": {"version": 1, "action": {"move": "22"}}}), "malformed", "such as b2"),
        (create(&"n".repeat(21), "classic", 3, 30), "malformed", "up to 20"),
        (json!({"rename": {"name": "", "symbol": "\u{2062}"}}), "malformed", "one letter"),
        (create("", "chess", 3, 30), "malformed", "rule set"),
        (create("", "classic", -1, 30), "malformed", "-1"),
        (create("", "classic", 100, 30), "bad_terms", "1 to 99"),
        (create("", "classic", 3, 0), "bad_terms", "2 seconds"),
        (json!({"watch": "🙂"}), "unknown_room", "mistyped"),
    ];
    for (id, (command, code, cause)) in (1..).zip(cases) {
        client.send(json!({"id": id, "command": command}).to_string()).await;
        let answer: Message = serde_json::from_str(&client.next_text().await.unwrap()).unwrap();
        let refusal = answer.refusal.unwrap();
        assert_eq!((answer.re, &*refusal.code), (Some(id), code));
        assert!(refusal.text.contains(cause), "{}", refusal.text);
    }
    client.ask(Command::Ping).await.unwrap();
}

#[tokio::test]
async fn an_unreadable_or_oversized_message_closes_the_socket_by_name() {
    let server = Server::start(&[]);
    let ping = |bytes| format!("{:bytes$}", r#"{"id":1,"command":"ping"}"#);
    let mut client = server.connect().await;
    client.send(ping(4096)).await;
    assert_eq!(client.next().await.unwrap().re, Some(1));

    let cases: [(tokio_tungstenite::tungstenite::Message, _); 5] = [
        ("".into(), "malformed"),
        ("[".repeat(4000).into(), "malformed"),
        (vec![0, 1, 2].into(), "malformed"),
        (ping(4097).into(), "too_large"),
        (ping(60_000).into(), "too_large"),
    ];
    for (frame, refusal) in cases {
        let mut client = server.connect().await;
        client.send(frame).await;
        assert_eq!(client.next().await.unwrap_err(), refusal);
        assert_eq!(client.next().await.unwrap_err(), "closed");
    }
}

#[tokio::test]
async fn a_later_version_of_the_protocol_is_refused_by_name() {
    let server = Server::start(&[]);
    let mut client = Client::open(&server.address, "ws?v=2", &[]).await.unwrap();
    assert_eq!(client.next().await.unwrap_err(), "unsupported_version");
}
