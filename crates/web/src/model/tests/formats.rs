//! What earlier releases stored must open whole. The fixtures are never edited; a new format adds its own.

use serde_json::Value;

use super::*;
use crate::data::backup::{Backup, ImportError, MAX_BYTES};
use crate::data::link::{Link, LinkError};
use crate::data::statistics::tallies;
use crate::data::stored_game::{Opponent, StoredGame};
use crate::data::{ReadError, to_json};

const SAVE: &str = include_str!("../../../fixtures/save-1.json");
const GAME: &str = include_str!("../../../fixtures/game-1.json");
const EXPORT: &str = include_str!("../../../fixtures/export-1.json");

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

#[test]
fn every_fixture_opens_and_loses_nothing() {
    for (fixture, rewritten) in [
        (SAVE, to_json(&Save::read(SAVE).unwrap())),
        (GAME, to_json(&StoredGame::read(GAME).unwrap())),
        (EXPORT, Backup::read(EXPORT.as_bytes()).unwrap().write()),
    ] {
        assert!(holds(&rewritten.parse().unwrap(), &fixture.parse().unwrap()), "{rewritten}");
    }
}

#[test]
fn an_export_resaved_by_an_editor_reads_the_same() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", EXPORT.replace('\n', "\r\n").replace("  ", "\t"));
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EXPORT, u16::to_le_bytes),
        utf16(EXPORT, u16::to_be_bytes),
    ] {
        assert_eq!(Backup::read(&bytes), Backup::read(EXPORT.as_bytes()));
    }
}

#[test]
fn a_bad_export_is_refused_by_cause() {
    let refusal = |text: &str| Backup::read(text.as_bytes()).unwrap_err();
    assert_eq!(refusal(" \n"), ImportError::Empty);
    assert_eq!(refusal(SAVE), ImportError::NotAnExport);
    assert_eq!(refusal(&EXPORT.replacen("\"version\": 1", "\"version\": 2", 1)), ImportError::Read(ReadError::Newer));
    assert!(matches!(refusal(&EXPORT.replace("e5 d4", "e5 e5")), ImportError::Read(ReadError::Damaged(_))));
    assert_eq!(refusal(&EXPORT.replace("classic a1 a2 b1 b2 c1", "classic a1")), ImportError::Unsound);
    assert_eq!(Backup::read(&vec![b' '; MAX_BYTES + 1]), Err(ImportError::TooLarge));
    let latin_1: Vec<u8> = EXPORT.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
    assert_eq!(Backup::read(&latin_1), Err(ImportError::Encoding));
}

#[test]
fn an_import_overwrites_nothing_that_was_chosen_here() {
    let mut driver = Driver::new();
    driver.send(Event::Rename(Seat::One, "Sam".into())).play("a1 a2 b1 b2 c1").press(Action::PlayAgain).play("c3");
    driver.send(Event::Imported(Ok(3), Box::new(Save::read(SAVE).unwrap())));
    assert_eq!((driver.record().as_str(), driver.score()), ("classic c3", [1, 0]));
    assert_eq!(driver.model.scene().card(Seat::One).name, "Sam");
    assert!(driver.model.save.settings.muted && driver.model.save.seat("K7M2-9QXD").is_some());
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
fn importing_a_save_again_changes_nothing() {
    let mut exported = Driver::new();
    exported.play("a1 a2 b1 b2 c1").press(Action::PlayAgain);
    let mut save = exported.model.save.clone();
    save.fill_from(exported.model.save.clone());
    assert_eq!(save, exported.model.save);
}

#[test]
fn undoing_an_imported_game_takes_its_point_only_from_a_score_that_came_with_it() {
    let mut here = Driver::new();
    here.play("a1 a2 b1 b2 c1").press(Action::PlayAgain);
    let mut there = Driver::new();
    there.send(Event::ToggleSound).play("a1 a2 b1 b2 c1");
    for (mut driver, score) in [(here, [1, 0]), (Driver::new(), [0, 0])] {
        driver.send(Event::Imported(Ok(1), Box::new(there.model.save.clone()))).press(Action::Undo);
        assert_eq!((driver.record().as_str(), driver.score()), ("classic a1 a2 b1 b2", score));
    }
}

#[test]
fn a_history_of_very_many_opponents_is_tallied_newest_first_without_a_hang() {
    let game = StoredGame { opponent: Opponent::Online, ..StoredGame::read(GAME).unwrap() };
    let mut games = vec![game; 50_001];
    for (index, game) in games.iter_mut().enumerate() {
        game.players[1].name = (index % 50_000).to_string().try_into().unwrap();
    }
    let tallies = tallies(&games);
    let played = |index: usize| tallies[index].wins + tallies[index].draws + tallies[index].losses;
    assert_eq!((tallies.len(), played(0), played(1)), (50_000, 2, 1));
    assert_eq!([0, 1].map(|index| tallies[index].names[1].as_str()), ["0", "1"]);
}

#[test]
fn a_save_that_calls_an_unfinished_game_filed_adds_nothing_to_the_history() {
    let save = SAVE.replace(r#""mode": "two_players""#, r#""mode": "computer""#);
    assert_eq!(Driver::open(Some(&save), "").rows().len(), 1);
    assert_eq!(Driver::open(Some(&save.replace("misere a1 a2 b1 b2 c1", "classic a1")), "").rows(), [""; 0]);
}
