//! A group, from the side of its host and of a member.

use noughts_protocol::online::group::{ANIMALS, Entry};
use serde_json::{Value, json};

use super::server::{CODE, refusal, room, with};
use super::*;
use crate::describe::players::nickname;
use crate::group::results::csv;

const GROUP: &str = "W7X2-9QCD";

fn entry(id: u16, name: &str, points: u32) -> Value {
    json!({
        "id": id, "nickname": id, "name": name, "bot": false, "stance": "ready", "playing": false,
        "place": 1, "points": points, "won": points / 2, "drawn": points % 2, "lost": 0,
    })
}

fn group(phase: &str, you: Value) -> Value {
    json!({
        "code": GROUP, "version": 1, "round": 1, "terms": { "rules": "classic", "move_seconds": 30, "seconds": 600 },
        "phase": phase, "locked": false, "names": false, "stalled": false, "added_seconds": 0, "size": 2,
        "host": false, "you": you, "table": [], "boards": [],
    })
}

fn you(playing: bool, games: u32) -> Value {
    json!({ "entry": with(entry(1, "", 2 * games), "playing", playing.into()), "games": games })
}

fn game(version: u32, record: &str) -> Value {
    let mut game = with(
        room(version, record),
        "group",
        json!({ "code": GROUP, "number": 7, "members": [0, 1], "nicknames": [0, 1] }),
    );
    (game["host"]["player"]["name"], game["guest"]["player"]["name"]) = ("🦉".into(), "🐼".into());
    game
}

/// To move, after `classic a1`.
fn member() -> Driver {
    let mut driver = Driver::open(None, &format!("#group={GROUP}"));
    driver.greet().answer(json!({ "group": group("gathering", Value::Null) })).press(Action("join-group"));
    assert_eq!(driver.answer(json!({ "group": group("gathering", you(false, 0)) })).headline(), "You are Bold Panda");
    driver.hear(json!({ "group": group("playing", you(true, 0)), "seat": "two", "room": game(2, "classic a1") }));
    driver
}

fn is_connected(driver: &Driver) -> bool {
    driver.last(|effect| if let Effect::Connect(wanted) = effect { Some(*wanted) } else { None }).unwrap()
}

#[test]
fn the_code_field_takes_a_groups_code() {
    let mut driver = Driver::new();
    driver.send(Event::ChooseMode(Mode::Online)).send(crate::online::Event::Typed("w7x2 9qcd".into())).greet();
    driver.answer(refusal("is_group")).greet();
    assert_eq!((driver.command(), driver.said()), (json!({ "group": { "visit": "w7x2 9qcd" } }), String::new()));
    driver.answer(json!({ "group": group("gathering", Value::Null) }));
    assert!(driver.shell.scene.allows(Action("join-group")) && driver.address() == format!("#group={GROUP}"));
}

#[test]
fn a_member_is_told_of_a_new_opponent_and_not_of_the_table_and_has_no_help() {
    let mut driver = member();
    assert_eq!(driver.said(), "A new game against Wise Owl. You play O.");
    let spoken = driver.shell.status.count;
    driver.hear(json!({ "group": with(group("playing", you(true, 0)), "table", json!([entry(0, "", 4)])) }));
    assert_eq!(driver.shell.status.count, spoken);
    assert!(
        [HINT, UNDO, Action("take-back")].iter().all(|&action| !driver.shell.scene.allows(action))
            && driver.shell.cx.competing
    );
}

#[test]
fn an_unsent_move_outlasts_a_reload() {
    let mut driver = member();
    let mut reloaded = driver.send(Heard::Disconnected).play("b2").reloaded();
    assert_eq!(reloaded.shell.scene.unsent, "b2".parse().ok());
    assert_eq!(
        reloaded.greet().command(),
        json!({ "act": { "version": 2, "action": { "move": "b2" }, "room": CODE } })
    );
}

#[test]
fn a_game_that_ended_out_of_sight_is_filed_once_under_the_opponents_nickname() {
    let mut driver = member().reloaded();
    driver.greet().answer(json!({ "group": group("playing", you(false, 1)) }));
    assert_eq!(driver.command(), json!({ "group": { "games": { "from": 0, "to": 1 } } }));
    driver.answer(
        json!({ "rooms": [with(game(3, "classic a1"), "end", json!({ "how": "resigned", "winner": "two" }))] }),
    );
    let filed = crate::profile::stored_game::StoredGame::read(&driver.history[&format!("{GROUP}-7")]).unwrap();
    assert_eq!((filed.winner(), filed.nickname), (Some(Seat::One), Some(0)));
    let sent = driver.sent().len();
    assert_eq!(driver.hear(json!({ "group": group("playing", you(false, 1)) })).sent().len(), sent);
}

#[test]
fn a_game_whose_row_was_lost_with_the_page_is_filed_again() {
    let won = json!({ "rooms": [with(game(3, "classic a1"), "end", json!({ "how": "resigned", "winner": "two" }))] });
    let mut driver = member();
    driver.hear(json!({ "group": group("playing", you(false, 1)) })).answer(won.clone()).history.clear();
    let mut driver = driver.reloaded();
    assert_eq!(driver.greet().answer(json!({ "group": group("playing", you(false, 1)) })).answer(won).history.len(), 1);
}

#[test]
fn a_member_who_looks_away_keeps_the_socket_only_until_their_game_ends() {
    let mut driver = member();
    assert!(
        is_connected(driver.send(Event::ChooseMode(Mode::Computer))) && driver.shell.scene.slots.reminder.is_some()
    );
    assert!(!is_connected(driver.hear(json!({ "group": group("playing", you(false, 0)) }))));
    assert!(is_connected(driver.send(Event::ChooseMode(Mode::Online))));
    assert!(!is_connected(driver.send(Event::Hidden(true))));
}

#[test]
fn a_mistyped_private_link_does_not_cost_a_place() {
    let mut driver = member();
    let held = driver.shell.cx.save.groups[0].key.secret.clone();
    driver.send(Event::Navigate(format!("#group={GROUP}.{}", "x".repeat(22)))).greet().answer(refusal("wrong_secret"));
    assert_eq!(driver.command()["group"]["resume"]["secret"], held);
}

#[test]
fn every_animal_has_a_name_of_its_own() {
    let names: std::collections::BTreeSet<String> = (0..100).map(|number| english(&nickname(number))).collect();
    assert_eq!(names.len(), 100);
    assert!((0..).zip(ANIMALS).all(|(number, (key, _))| english(&nickname(number)).to_lowercase().ends_with(key)));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["", "Zoë \"Z\", مريم", "=1+1", "@a", "-2", "007", "Jan 5", "TRUE"];
    let table: Vec<Entry> = names.map(|name| serde_json::from_value(entry(0, name, 3)).unwrap()).into();
    let text = csv(&table, english);
    let lines: Vec<&str> = text.split_terminator("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"Name\",\"Place\",\"Points\""));
    assert_eq!(lines[1..3], ["\"Wise Owl\",1,3,2,1,1,0,\"\"", "\"Zoë \"\"Z\"\", مريم\",1,3,2,1,1,0,\"\""]);
    assert!(lines[3..].iter().zip(&names[2..]).all(|(line, name)| line.starts_with(&format!("\"🦉 {name}\","))));
}

#[test]
fn namesakes_are_told_apart_in_a_spreadsheet() {
    let table: Vec<Entry> = [0, 48].map(|id| serde_json::from_value(entry(id, "Sam", 0)).unwrap()).into();
    let text = csv(&table, english);
    assert!(text.contains("\n\"🦉 Sam\",") && text.contains("\n\"🦉 2 Sam\","), "{text}");
}
