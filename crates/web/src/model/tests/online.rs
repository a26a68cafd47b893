//! The orders of arrival that a real network makes hard to arrange.

use serde_json::{Value, json};

use super::*;
use crate::data::stored_game::StoredGame;
use crate::model::online::Backoff;

const CODE: &str = "K7M2-9QXD";
const RESTARTING: (&str, &str) = ("restarting", "The server is restarting.");
const UNAVAILABLE: (&str, &str) = ("unavailable", "The server cannot reach its games.");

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

    /// The server gives a reason that will pass, and closes the socket.
    fn turn_away(&mut self, (code, text): (&str, &str)) -> &mut Self {
        self.hear(json!({ "refusal": { "code": code, "text": text, "retry": true } })).send(Event::Disconnected)
    }

    /// What can be read under the headline.
    fn shown(&self) -> String {
        if self.model.said.tone == Tone::Spoken { self.model.scene().detail } else { self.model.said.text.clone() }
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
    assert_eq!((driver.model.said.text.as_str(), driver.model.said.tone), ("No.", Tone::Warning));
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
fn a_room_that_makes_no_sense_damages_neither_the_history_nor_the_save() {
    let mut won_and_resigned = room(9, "classic a1 a2 b1 b2 c1");
    won_and_resigned["end"] = json!({ "how": "resigned", "winner": "two" });
    assert_eq!(Driver::guest().hear(json!({ "seat": "two", "room": won_and_resigned })).rows(), [""; 0]);

    let mut misnamed = room(3, "classic a1");
    misnamed["code"] = json!("X".repeat(41));
    let mut driver = Driver::guest();
    driver.send(Event::Disconnected).greet().answer(json!({ "seat": "two", "room": misnamed }));
    assert!(Save::read(&driver.saved().unwrap()).unwrap().seat(CODE).is_some());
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

#[test]
fn the_clock_stays_on_show_while_an_offer_waits_for_an_answer() {
    let mut offered = room(4, "classic a1");
    (offered["offer"], offered["move_ms"]) = (json!({ "kind": "draw", "by": "one" }), json!(30_000));
    let scene = Driver::guest().hear(json!({ "seat": "two", "room": offered })).model.scene();
    assert_eq!([scene.headline, scene.detail], ["Your friend offers a draw", "30 seconds left · Your turn"]);
}

#[test]
fn a_game_of_a_series_that_ends_off_the_board_shows_why() {
    let mut ended = room(4, "classic a1");
    ended["end"] = json!({ "how": "resigned", "winner": "two" });
    ended["series"] = json!({ "length": 3, "first": "one", "score": "2" });
    let scene = Driver::guest().hear(json!({ "seat": "two", "room": ended })).model.scene();
    assert_eq!(scene.detail, "Your friend resigned · You lead 1–0, with 2 games to go");
}

#[test]
fn the_reason_for_being_turned_away_is_said_once_and_shown_until_the_next_hello() {
    let mut driver = Driver::guest();
    let usual = driver.shown();
    for reason in [RESTARTING, UNAVAILABLE] {
        let said = driver.turn_away(reason).model.said.clone();
        assert_eq!((said.text.as_str(), said.tone), (reason.1, Tone::Warning));
        driver.send(Event::Disconnected).send(Event::Tick).turn_away(reason).turn_away(reason);
        assert_eq!(driver.model.said, said);
    }
    assert_eq!(driver.greet().shown(), usual);
    assert_eq!(driver.send(Event::Disconnected).shown(), "Reconnecting…");
    assert_eq!(driver.greet().turn_away(UNAVAILABLE).model.said.text, UNAVAILABLE.1);
}

#[test]
fn a_move_made_while_turned_away_leaves_the_reason_on_show_without_repeating_it() {
    let mut driver = Driver::guest();
    assert_eq!(driver.turn_away(UNAVAILABLE).play("b2").shown(), UNAVAILABLE.1);
    assert_eq!(driver.turn_away(UNAVAILABLE).model.said.text, "O played centre.");
    assert_eq!(driver.greet().sent().last().unwrap()["command"]["act"]["action"]["move"], "b2");
}

#[test]
fn being_turned_away_costs_neither_the_seat_nor_an_unanswered_move() {
    let mut driver = Driver::guest();
    let (save, effects) = (driver.play("b2").model.save.clone(), driver.effects.len());
    driver.turn_away(RESTARTING).turn_away(UNAVAILABLE).turn_away(UNAVAILABLE);
    assert_eq!((driver.record().as_str(), &driver.model.save), ("classic a1 b2", &save));
    // Asking for a fresh socket would start the back-off again.
    assert_eq!(driver.effects[effects..], []);

    // The next server goes too, before it has answered.
    driver.greet().turn_away(RESTARTING).greet();
    let sent = driver.sent();
    let commands: Vec<_> = sent.iter().map(|request| &request["command"]).collect();
    assert_eq!(commands, commands[..2].repeat(3));
    driver
        .hear(json!({ "re": sent[4]["id"], "seat": "two", "room": room(3, "classic a1") }))
        .answer(json!({ "seat": "two", "room": room(4, "classic a1 b2") }));
    assert_eq!(driver.record(), "classic a1 b2");
    assert!(driver.model.scene().allows(Action::Resign));
}

#[test]
fn a_page_that_opens_while_the_server_is_unavailable_keeps_its_seat() {
    let mut driver = Driver::open(Driver::guest().saved().as_deref(), "");
    assert_eq!(driver.turn_away(UNAVAILABLE).shown(), UNAVAILABLE.1);
    assert!(driver.sent().is_empty());
    assert_eq!(driver.greet().sent()[0]["command"]["resume"]["code"], CODE);
}

#[test]
fn games_on_this_device_hear_nothing_of_being_turned_away() {
    for leave in [Event::ChooseMode(Mode::TwoPlayers), Event::Navigate("#game=classic".to_owned())] {
        let mut driver = Driver::guest();
        driver.turn_away(RESTARTING).send(leave).play("c3");
        let before = (driver.model.said.clone(), driver.model.scene());
        assert!(before.0.tone == Tone::Spoken && before.1.detail.contains("in a row"));
        if driver.model.save.tab.mode == Mode::Online {
            driver.turn_away(UNAVAILABLE);
        }
        assert_eq!((driver.model.said.clone(), driver.model.scene()), before);
        assert_eq!(driver.send(Event::ChooseMode(Mode::Online)).model.save.seats.len(), 1);
    }
}

#[test]
fn pauses_grow_to_four_seconds_while_sockets_are_refused_and_shrink_after_one_that_lasts() {
    for (chance, expected) in [(0.0, [125, 250, 500, 1000, 2000]), (1.0, [250, 500, 1000, 2000, 4000])] {
        let mut backoff = Backoff::default();
        assert_eq!(expected.map(|_| backoff.pause_ms(20, chance)), expected);
        assert!((0..1000).all(|_| backoff.pause_ms(20, chance) == expected[4]));
        assert_eq!(backoff.pause_ms(60_000, chance), expected[0]);
    }
}
