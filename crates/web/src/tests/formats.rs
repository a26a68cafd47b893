//! What earlier releases stored must open whole. The fixtures are never edited; a new format adds its own.

use serde_json::{Value, json};

use super::*;
use crate::archive::backup::{self, Backup};
use crate::archive::statistics::tallies;
use crate::link::{Link, LinkError};
use crate::profile::history::Who;
use crate::profile::stored_game::{Opponent, StoredGame};
use crate::profile::{RELEASE, ReadError, to_json};
use crate::scene::sheet::Sheet;

pub const SAVE: &str = include_str!("../../fixtures/save-1.json");
const GAME: &str = include_str!("../../fixtures/game-1.json");
pub const EXPORT: &str = include_str!("../../fixtures/export-1.json");
/// Taken from a browser after playing in that release.
const RELEASED_SAVE: &str = include_str!("../../fixtures/043b341-save.json");
const RELEASED_EXPORT: &str = include_str!("../../fixtures/043b341-export.json");

/// Whether everything in `old` is still in `new`, which may have more.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

fn rewritten(export: &str) -> String {
    let Backup { save, history, .. } = Backup::read(export.as_bytes()).unwrap();
    backup::write(&save, &history.rows, backup::MAX_BYTES).concat()
}

#[test]
fn every_fixture_opens_and_loses_nothing() {
    // What was understood is written too, since keeping the rest would hide a field that was passed over.
    for fixture in [SAVE, RELEASED_SAVE] {
        let (mut save, mut old) = (Save::read(fixture).unwrap(), fixture.parse::<Value>().unwrap());
        assert!(holds(&save.write().parse().unwrap(), &old));
        old.as_object_mut().unwrap().remove("version");
        assert!(holds(&json!(save), &old), "{}", to_json(&save));
    }
    assert!(holds(&json!(StoredGame::read(GAME).unwrap()), &GAME.parse().unwrap()));
    for fixture in [EXPORT, RELEASED_EXPORT] {
        let old: Value = fixture.parse().unwrap();
        assert!(holds(&rewritten(fixture).parse().unwrap(), &old));
        assert_eq!(
            Backup::read(fixture.as_bytes()).unwrap().history.games.len(),
            old["games"].as_array().unwrap().len()
        );
    }
}

/// The fixture as a later release might have left it.
fn later_save() -> Value {
    let mut save: Value = SAVE.parse().unwrap();
    save["release"] = json!("9.0.0");
    save["matchboxes"] = json!({ "beads": [1.5, -2] });
    save["settings"]["theme"] = json!("sunset");
    save["settings"]["players"][1]["symbol"] = json!("diamond");
    save["settings"]["players"][0]["age"] = json!(5);
    save["scores"][0]["since"] = json!("Tuesday");
    save["scores"].as_array_mut().unwrap().insert(0, json!({ "opponent": { "computer": 7 }, "results": "11" }));
    save["seats"][0]["key"]["group"] = json!(true);
    save["progress"]["puzzles"].as_array_mut().unwrap().push(json!(["hex", 3]));
    save["tab"]["level"] = json!(7);
    save["tab"]["computer"]["game"]["record"] = json!("hex a1 b2");
    save
}

#[test]
fn what_a_later_release_wrote_is_kept_untouched_and_the_rest_is_used() {
    let later = later_save();
    let mut driver = Driver::open(Some(&later.to_string()), "");
    assert_eq!((driver.record().as_str(), driver.said().as_str()), ("classic b2 a1", ""));
    driver
        .send(crate::local::Event::Rename(0, Name::typed("Sam")))
        .play("a2 b1 c2")
        .send(Event::ChooseMode(Mode::Computer));
    let saved: Value = driver.reloaded().play("b2").saved().unwrap().parse().unwrap();

    assert_eq!((&saved["version"], &saved["release"]), (&json!(1), &json!(RELEASE)));
    assert_eq!(saved["settings"]["players"][0], json!({ "name": "Sam", "symbol": "star", "age": 5 }));
    assert!(holds(&saved["scores"][0], &json!({ "results": "1=21=12", "since": "Tuesday" })), "{saved}");
    assert_eq!(saved["scores"][2], later["scores"][0]);
    assert_eq!(saved["tab"]["shelf"], json!([{ "opponent": { "computer": 7 }, "table": later["tab"]["computer"] }]));
    for kept in ["/matchboxes", "/settings/theme", "/settings/players/1", "/seats/0/key", "/progress", "/tab/level"] {
        assert_eq!(saved.pointer(kept), later.pointer(kept), "{kept}");
    }

    let chosen: Value =
        driver.send(Event::ChooseTheme(crate::profile::settings::Theme::Neon)).saved().unwrap().parse().unwrap();
    assert_eq!(chosen["settings"]["theme"], "neon");
}

#[test]
fn what_a_later_release_exported_passes_through_an_import_and_an_export() {
    let mut export: Value = EXPORT.parse().unwrap();
    export["save"] = later_save();
    export["games"][0]["mood"] = json!("happy");
    export["games"][1]["record"] = json!("hex a1");
    export["games"][2]["version"] = json!(2);
    let mut driver = Driver::new();
    driver.send(Event::Open(Sheet::Data)).import(&export.to_string());
    let again: Value = driver.export().concat().parse().unwrap();
    for game in export["games"].as_array().unwrap() {
        assert!(again["games"].as_array().unwrap().contains(game), "{game}");
    }
    for kept in ["/save/matchboxes", "/save/settings/theme", "/save/settings/players/1/symbol", "/save/progress"] {
        assert_eq!(again.pointer(kept), export.pointer(kept), "{kept}");
    }
}

#[test]
fn damage_is_not_taken_for_the_work_of_a_later_release() {
    for (sound, damaged) in [("classic b2 a1", "classic b2 b2"), ("\"counted\"", "\"c0unted\""), ("true", "7")] {
        assert!(matches!(Save::read(&SAVE.replace(sound, damaged)), Err(ReadError::Damaged(_))), "{damaged}");
    }
}

#[test]
fn links_are_read_as_chat_apps_and_people_pass_them_on() {
    let plain = Link::read("#game=misere,b2,a1&first=o");
    for fragment in
        ["#game=mis%C3%A8re%2Cb2%2Ca1&first=O", "#first=o&game=MISERE+b2%20a1.", "#game=misere,b2,a1&first=o?utm=x"]
    {
        assert_eq!(Link::read(fragment), plain, "{fragment}");
    }
    assert!(matches!(plain, Ok(Link::Game(table)) if table.starter == Seat::Two));
    assert_eq!(Link::read("#top"), Ok(Link::None));
    assert!(
        ["#game=", "#game=classic,%ZZ", "#game=classic&first=z", "#seat=ABCD", "#seat=ABCD.short"]
            .iter()
            .all(|bad| Link::read(bad).is_err())
    );
}

#[test]
fn a_private_link_forgives_a_space_after_it_but_no_stray_character_in_its_secret() {
    let read = |end: &str| Link::read(&format!("#seat=K7M2-9QXD.0123456789abcdefAZ-_45{end}"));
    assert!(matches!(read(""), Ok(Link::Seat(_))));
    assert_eq!(read(" "), read(""));
    for end in ["%25", ">", "…", " x"] {
        assert_eq!(read(end), Err(LinkError::Seat), "{end}");
    }
}

#[test]
fn a_history_of_very_many_opponents_is_tallied_newest_first_without_a_hang() {
    let game = StoredGame { opponent: Opponent::Online, ..StoredGame::read(GAME).unwrap() };
    let mut games = vec![game; 50_001];
    for (index, game) in games.iter_mut().enumerate() {
        game.players[1].name = (index % 50_000).to_string().try_into().unwrap();
    }
    let tallies = tallies(&games, &[]);
    let played = |index: usize| tallies[index].record.games();
    assert_eq!((tallies.len(), played(0), played(1)), (50_000, 2, 1));
    assert_eq!(
        [0, 1].map(|index| tallies[index].pair[1].clone()),
        ["0", "1"].map(|name| Who::Other(name.to_owned().try_into().unwrap(), None))
    );
}

#[test]
fn a_save_that_calls_an_unfinished_game_filed_adds_nothing_to_the_history() {
    let save = SAVE.replace(r#""mode": "two_players""#, r#""mode": "computer""#);
    assert_eq!(Driver::open(Some(&save), "").rows().len(), 1);
    assert_eq!(Driver::open(Some(&save.replace("misere a1 a2 b1 b2 c1", "classic a1")), "").rows(), [""; 0]);
}
