//! What the page has undertaken to send is sent, whichever screen is open.

use super::*;
use crate::remote::presses::RESIGN;

const YOUR_GAMES: Action = Action("your-games");

fn delivered(driver: &Driver) -> Vec<Value> {
    let commands = driver.sent().into_iter().map(|request| request["command"]["deliver"].clone());
    commands.filter(|delivery| delivery["key"]["code"] == CODE).map(|delivery| delivery["command"].clone()).collect()
}

fn is_empty(driver: &Driver) -> bool {
    crate::remote::outbox::is_empty(&read_save(&driver.saved().unwrap()).unwrap())
}

fn put_off(code: &str) -> Value {
    json!({ "refusal": { "code": code, "text": "Not now.", "retry": true } })
}

#[test]
fn an_unsent_move_is_delivered_from_every_other_screen_and_after_a_reload_there() {
    let screens = [
        vec![Event::Press(YOUR_GAMES)],
        vec![Event::ChooseMode(Mode::Computer)],
        vec![Event::Press(YOUR_GAMES), Event::ChooseMode(Mode::TwoPlayers)],
        vec![Event::Navigate("#join=W7X2-9QCD".to_owned())],
    ];
    for (steps, reloads) in screens.iter().flat_map(|steps| [(steps, false), (steps, true)]) {
        let mut driver = Driver::guest();
        steps.iter().fold(driver.send(Heard::Disconnected).play("b2"), |driver, step| driver.send(step.clone()));
        let mut driver = if reloads { driver.reloaded() } else { driver };
        assert_eq!(delivered(driver.greet()), [json!({ "act": { "version": 3, "action": { "move": "b2" } } })]);
        assert!(is_empty(driver.answer(json!({}))), "{steps:?}");
    }
}

#[test]
fn a_move_that_came_too_late_for_another_screen_is_explained_on_coming_back() {
    let mut driver = Driver::guest();
    driver.send(Heard::Disconnected).play("b2").press(YOUR_GAMES).greet().answer(refusal("stale"));
    driver.send(Online::Enter(CODE.into())).greet().see(resigned(4, "classic a1"));
    assert_eq!(driver.said(), "Your move was not played, because the game had already ended.");
    assert!(is_empty(&driver));
}

#[test]
fn a_resignation_outlasts_a_reload_and_says_that_it_is_unsent() {
    let mut driver = Driver::guest();
    let mut driver = driver.send(Heard::Disconnected).press(RESIGN).send(Event::Confirm).reloaded();
    assert_eq!(driver.send(Heard::Disconnected).headline(), "Your resignation is not sent yet");
    assert_eq!(marks(driver.play("b2")), "a1");
    assert_eq!(driver.greet().command()["act"]["action"], "resign");
    assert!(is_empty(driver.answer(json!({ "seat": "two", "room": resigned(4, "classic a1") }))));
}

#[test]
fn a_move_that_crosses_a_pause_waits_and_is_sent_when_play_goes_on() {
    let mut driver = Driver::guest();
    driver.play("b2").see(with(room(4, "classic a1"), "paused", json!(true))).answer(put_off("paused"));
    assert_eq!([marks(&driver), driver.headline()], ["a1 b2?", "The game is paused"]);
    assert!(driver.shell.scene.allows(RESIGN) && driver.shell.status.tone == Tone::Spoken);
    let sent = driver.sent().len();
    assert_eq!(driver.see(room(5, "classic a1")).sent()[sent]["command"]["act"]["action"]["move"], "b2");
    assert_eq!(marks(driver.answer(json!({ "seat": "two", "room": room(6, "classic a1 b2") }))), "a1 b2");

    let mut driver = Driver::guest();
    assert_eq!(driver.see(with(room(4, "classic a1"), "paused", json!(true))).play("b2").said(), "The game is paused.");
}

#[test]
fn a_move_that_the_server_could_not_save_is_sent_again() {
    let mut driver = Driver::guest();
    let sent = driver.play("b2").answer(put_off("storage")).sent().len();
    assert!(driver.said().contains("cannot save games") && marks(&driver) == "a1 b2?");
    assert_eq!([driver.wait(1000).sent().len(), driver.wait(1000).sent().len()], [sent, sent + 1]);
}

#[test]
fn an_unsent_offer_of_another_game_is_not_made_for_a_player_who_has_left() {
    let mut driver = Driver::guest();
    driver.see(resigned(4, "classic a1")).send(Heard::Disconnected).press(PLAY_AGAIN).press(LEAVE).greet();
    assert!(delivered(&driver).is_empty() && is_empty(&driver));
}

#[test]
fn removing_an_unanswered_invite_cancels_it_unless_somebody_has_just_joined() {
    let invite = with(room(1, "classic"), "guest", Value::Null);
    for (answer, seats) in [(json!({}), 0), (refusal("already_started"), 1)] {
        let mut driver = Driver::new();
        driver.send(Event::ChooseMode(Mode::Online)).greet().press(crate::online::CREATE_INVITE);
        driver
            .answer(json!({ "seat": "one", "room": invite }))
            .press(LEAVE)
            .greet()
            .answer(json!({ "rooms": [invite] }));
        assert_eq!(delivered(driver.send(Online::Remove(CODE.into())).send(Event::Confirm)), ["cancel"]);
        assert!(driver.listings().is_empty());
        assert_eq!([driver.answer(answer).shell.cx.save.seats.len(), driver.listings().len()], [seats; 2]);
    }
}

#[test]
fn an_invite_that_was_asked_for_in_a_cut_is_made_during_another_game() {
    let mut driver = Driver::new();
    driver.send(Event::ChooseMode(Mode::Online)).send(Heard::Disconnected).press(crate::online::CREATE_INVITE);
    assert!(driver.send(Event::ChooseMode(Mode::Computer)).greet().command()["create"].is_object());
    driver.answer(json!({ "seat": "one", "room": with(room(1, "classic"), "guest", Value::Null) }));
    assert!(driver.shell.is_local() && driver.shell.cx.save.seat(CODE).is_some());
}
