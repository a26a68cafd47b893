//! The orders of arrival that a real network makes hard to arrange.

use serde_json::{Value, json};

use super::*;
use crate::data::stored_game::StoredGame;

const CODE: &str = "K7M2-9QXD";

fn room(version: u32, game: &str) -> Value {
    let occupant = |symbol| json!({ "player": { "name": "", "symbol": symbol }, "present": true });
    json!({
        "code": CODE, "version": version, "event": { "kind": "moved", "seat": "one" },
        "terms": { "rules": "classic", "first": "one" }, "host": occupant("cross"), "guest": occupant("nought"),
        "watchers": 0, "number": 1, "starter": "one", "game": game, "taken_back": false, "score": "",
    })
}

impl Driver {
    /// The guest, to move after `classic a1`.
    fn guest() -> Self {
        let mut driver = Self::open(None, &format!("#seat={CODE}.0123456789abcdef012345"));
        driver.greet().answer(json!({ "seat": "two", "room": room(3, "classic a1") }));
        driver
    }

    fn hear(&mut self, message: Value) -> &mut Self {
        self.send(Event::Received(message.to_string()))
    }

    fn greet(&mut self) -> &mut Self {
        self.hear(json!({ "hello": { "heartbeat_ms": 15_000 } }))
    }

    fn sent(&self) -> Vec<Value> {
        self.effects
            .iter()
            .filter_map(|effect| if let Effect::Send(text) = effect { text.parse().ok() } else { None })
            .collect()
    }

    /// Answers the latest request.
    fn answer(&mut self, mut message: Value) -> &mut Self {
        message["re"] = self.sent().last().unwrap()["id"].clone();
        self.hear(message)
    }
}

fn refusal(code: &str) -> Value {
    json!({ "refusal": { "code": code, "text": "No.", "retry": false } })
}

#[test]
fn a_move_shows_at_once_outlasts_other_news_and_is_rolled_back_if_refused() {
    let mut driver = Driver::guest();
    driver.play("b2").hear(json!({ "seat": "two", "room": room(3, "classic a1") }));
    assert_eq!(driver.record(), "classic a1 b2");
    assert_eq!(driver.answer(refusal("storage")).record(), "classic a1");
    assert_eq!((driver.model.said.text.as_str(), driver.model.said.shown), ("No.", true));
}

#[test]
fn a_move_whose_answer_was_lost_is_sent_again_and_its_late_refusal_ignored() {
    let mut driver = Driver::guest();
    driver.play("b2").send(Event::Disconnected).greet();
    let [_, first, resume, again] = &driver.sent()[..] else { panic!("{:?}", driver.sent()) };
    assert_eq!(first["command"], again["command"]);

    driver
        .hear(json!({ "re": resume["id"], "seat": "two", "room": room(5, "classic a1 b2 c3") }))
        .answer(refusal("stale"));
    assert_eq!(driver.model.said.text, "X played bottom right.");
    assert!(driver.model.scene().open);
}

#[test]
fn a_finished_game_is_filed_once_from_our_own_side() {
    let mut ended = room(4, "classic a1");
    ended["end"] = json!({ "how": "resigned", "winner": "two" });
    let mut driver = Driver::guest();
    for _ in 0..2 {
        driver.hear(json!({ "seat": "two", "room": ended }));
    }
    assert_eq!(driver.rows().len(), 1);
    let game = StoredGame::read(&driver.rows()[0]).unwrap();
    assert_eq!((game.winner(), game.starter), (Some(Seat::One), Seat::Two));
}

#[test]
fn what_a_later_server_adds_is_passed_over() {
    let mut later = room(4, "classic a1 b2");
    (later["event"]["kind"], later["weather"]) = (json!("waved"), json!("fine"));
    let mut driver = Driver::guest();
    driver.hear(json!({ "fanfare": 1 })).hear(json!({ "seat": "two", "room": later }));
    assert_eq!(driver.record(), "classic a1 b2");
}

#[test]
fn a_seat_whose_room_has_expired_is_forgotten() {
    let mut driver = Driver::guest();
    driver.send(Event::Enter(String::new())).greet().answer(json!({ "rooms": [] }));
    assert!(driver.model.save.seats.is_empty());
}

#[test]
fn joining_from_a_second_tab_uses_the_seat_that_the_first_took() {
    let mut invite = room(1, "classic");
    invite["guest"] = Value::Null;
    let [mut first, mut second] = [(); 2].map(|()| Driver::open(None, &format!("#join={CODE}")));
    first.greet().answer(json!({ "room": invite })).press(Action::JoinGame);
    second.greet().answer(json!({ "room": invite })).send(Event::SavedElsewhere(first.saved())).press(Action::JoinGame);
    assert_eq!(first.sent().last().unwrap()["command"], second.sent().last().unwrap()["command"]);
}

#[test]
fn a_rematch_takes_the_board_back_from_a_review() {
    let mut ended = room(4, "classic a1");
    ended["end"] = json!({ "how": "resigned", "winner": "two" });
    let mut driver = Driver::guest();
    driver.hear(json!({ "seat": "two", "room": ended })).press(Action::Review);
    assert!(!driver.model.is_online());
    assert!(driver.hear(json!({ "seat": "two", "room": room(6, "classic") })).model.is_online());
}
