//! An import adds what is new, leaves the player's own choices, and says truly what it did.

use noughts_rules::Level;
use serde_json::{Value, json};

use super::formats::{EXPORT, SAVE};
use super::*;
use crate::archive::backup::{self, Backup, ImportError, MAX_BYTES};
use crate::local::{Event as Local, RESET_SCORE};
use crate::profile::challenge::Challenge::Fixed;
use crate::profile::settings::Theme;
use crate::scene::sheet::Sheet;

impl Driver {
    /// Returns the message.
    pub(super) fn import(&mut self, text: &str) -> String {
        let said = self.send(Event::Open(Sheet::Data)).send(archive::Event::Import(Ok(text.into()))).said();
        self.send(Event::CloseSheet);
        said
    }

    pub(super) fn export(&mut self) -> Vec<String> {
        self.send(Event::Open(Sheet::Data)).send(archive::Event::Export).send(Event::CloseSheet);
        self.last(|effect| if let Effect::Download(files) = effect { Some(files.clone()) } else { None }).unwrap()
    }
}

/// Another device, where Zoë has won a game and begun the next.
fn elsewhere() -> Driver {
    let mut there = Driver { time: 1000, ..Driver::new() };
    there
        .send(Event::Rename(Seat::One, Name::typed("Zoë")))
        .send(Event::ChooseSymbol(Seat::Two, Symbol::typed("star")));
    there.play(X_WINS).press(PLAY_AGAIN).play("c3 a1");
    there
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
fn a_bad_export_is_refused_by_cause_and_place() {
    let refusal = |text: &str| Backup::read(text.as_bytes()).unwrap_err();
    assert_eq!(refusal(" \n"), ImportError::Empty);
    assert_eq!(refusal(SAVE), ImportError::NotAnExport);
    assert_eq!(refusal(&EXPORT.replacen("\"version\": 1", "\"version\": 2", 1)), ImportError::Newer);
    assert!(
        matches!(refusal(&EXPORT.replace("e5 d4", "e5 e5")), ImportError::Game(_, cause) if cause.contains("move 2"))
    );
    assert!(matches!(refusal(&EXPORT.replace("classic a1 a2 b1 b2 c1", "classic a1")), ImportError::Game(1, _)));
    assert_eq!(
        refusal(&format!("\n{}", EXPORT.replacen("\"version\": 1", "\"version\" 1", 1))),
        ImportError::Syntax(4, 13)
    );
    assert!(matches!(refusal(&EXPORT[..40]), ImportError::CutShort(3, _)));
    assert_eq!(Backup::read(&vec![b' '; MAX_BYTES + 1]), Err(ImportError::TooLarge));
    let latin_1: Vec<u8> = EXPORT.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
    assert_eq!(Backup::read(&latin_1), Err(ImportError::Encoding));

    let mut huge: Value = EXPORT.parse().unwrap();
    huge["save"]["progress"]["lessons"] = json!(vec!["a"; backup::MAX_ENTRIES + 1]);
    assert_eq!(refusal(&huge.to_string()), ImportError::SaveTooLarge);
}

#[test]
fn an_import_overwrites_nothing_that_was_chosen_here() {
    let mut driver = Driver::new();
    driver.send(Event::Rename(Seat::One, Name::typed("Sam"))).send(Event::ChooseTheme(Theme::Neon));
    driver.send(Local::Level(Fixed(Level::Easy))).pick(RuleSet::Gomoku).import(EXPORT);
    let Save { settings, tab, .. } = &driver.shell.cx.save;
    assert_eq!([Seat::One, Seat::Two].map(|seat| settings.player(seat).name.as_str()), ["Sam", "مريم"]);
    assert_eq!((settings.theme, tab.level, driver.record().as_str()), (Theme::Neon, Fixed(Level::Easy), "gomoku"));
    assert!(settings.muted && driver.shell.cx.save.seat("K7M2-9QXD").is_some());
    // The unfinished game waits for its own player.
    assert_eq!(driver.pick(RuleSet::Classic).record(), "classic");
    assert_eq!(driver.send(Event::Rename(Seat::One, Name::typed("Zoë"))).record(), "classic b2 a1");
}

#[test]
fn names_and_scores_come_in_beside_a_symbol_and_a_game_of_our_own() {
    let mut here = Driver::new();
    here.send(Event::ChooseSymbol(Seat::One, Symbol::typed("star"))).play(X_WINS).press(PLAY_AGAIN).play("b2");
    assert_eq!(here.import(&elsewhere().export().concat()), "Imported 1 game, with settings, scores.");
    let [one, two] = &here.shell.cx.save.settings.players;
    assert_eq!([one.name.as_str(), one.symbol.as_str(), two.symbol.as_str()], ["Zoë", "star", "nought"]);
    assert_eq!((here.score(), here.record().as_str()), ([2, 0], "classic b2"));
}

#[test]
fn a_second_import_changes_nothing_whatever_has_happened_since() {
    let (mut here, file) = (Driver::new(), elsewhere().export().concat());
    assert_eq!(here.import(&file), "Imported 1 game, with settings, scores, unfinished games.");
    here.play("c2 b1 c1").press(PLAY_AGAIN).press(RESET_SCORE).send(Event::Rename(Seat::One, Name::typed("")));
    let before = (here.shell.cx.save.clone(), here.rows());
    assert!(here.import(&file).starts_with("Nothing new"));
    assert_eq!((here.shell.cx.save.clone(), here.rows()), before);
}

#[test]
fn a_backup_of_our_own_brings_back_no_game_that_has_since_been_scored() {
    let mut here = elsewhere();
    let file = here.export().concat();
    assert!(here.play("c2 b1 c1").press(PLAY_AGAIN).import(&file).starts_with("Nothing new"));
    assert_eq!((here.record().as_str(), here.score()), ("classic", [2, 0]));
}

#[test]
fn devices_that_swap_exports_count_each_game_once() {
    let (mut here, mut there) = (Driver::new(), elsewhere());
    here.play(X_WINS).import(&there.export().concat());
    there.play("c2 b1 c1").import(&here.export().concat());
    here.import(&there.export().concat());
    assert_eq!([here.score(), there.score()], [[3, 0]; 2]);
}

#[test]
fn a_history_too_large_for_one_file_fills_several_that_each_import() {
    let mut there = elsewhere();
    there.press(NEW_GAME);
    (0..20).for_each(|_| _ = there.play(X_WINS).press(PLAY_AGAIN));
    let files = backup::write(&there.shell.cx.save, &there.history.clone().into_iter().collect::<Vec<_>>(), 3000);
    assert!(files.len() > 2 && files.iter().all(|file| file.len() <= 3000));
    let mut here = Driver::new();
    files.iter().for_each(|file| _ = here.import(file));
    assert_eq!((here.rows().len(), here.score()), (21, [21, 0]));
}
