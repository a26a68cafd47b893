//! An import adds what is new, leaves the player's own choices, and says truly what it did.

use noughts_rules::Level;
use serde_json::{Value, json};

use super::formats::{EXPORT, SAVE};
use super::local::series;
use super::people::family;
use super::*;
use crate::archive::backup::{self, Backup, ImportError};
use crate::local::{Event as Local, RESET_SCORE};
use crate::profile::challenge::Challenge::{Fixed, Matched};
use crate::profile::people::MAX_PEOPLE;
use crate::profile::settings::Theme;
use crate::scene::sheet::Sheet;

impl Driver {
    /// Returns the message. There must be no question.
    pub(super) fn import(&mut self, text: &str) -> String {
        let said = self.open_file(text).said();
        assert_eq!(self.question(), None);
        self.send(Event::CloseSheet);
        said
    }

    /// Returns the names that were asked about.
    pub(super) fn import_answering(&mut self, text: &str, is_same: bool) -> Vec<String> {
        let mut asked = Vec::new();
        self.open_file(text);
        while let Some(question) = self.question() {
            asked.push(question.theirs.player.name.as_str().to_owned());
            self.send(archive::Event::Answer(question.link(), is_same));
        }
        self.send(Event::CloseSheet);
        asked
    }

    fn open_file(&mut self, text: &str) -> &mut Self {
        self.send(Event::Open(Sheet::Data)).send(archive::Event::Import(Ok(text.into())))
    }

    fn question(&self) -> Option<archive::identity::Question> {
        self.shell.activities.state(Part::Archive)?.downcast_ref::<archive::Archive>()?.question().cloned()
    }

    pub(super) fn export(&mut self) -> Vec<String> {
        self.export_with(false)
    }

    pub(super) fn export_with(&mut self, with_secrets: bool) -> Vec<String> {
        self.send(Event::Open(Sheet::Data)).send(archive::Event::Export { with_secrets }).send(Event::CloseSheet);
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
    assert_eq!(Backup::read(&EXPORT.replace('\n', "\r\n").replace("  ", "\t")), Backup::read(EXPORT));
}

#[test]
fn a_name_that_holds_the_replacement_character_is_not_taken_for_a_wrong_encoding() {
    let mut here = Driver::new();
    here.import(&Driver::new().name(Seat::One, "Zo\u{fffd}").export().concat());
    assert_eq!(here.totals()[1], "Zo\u{fffd} 0 0 0");
}

#[test]
fn a_bad_export_is_refused_by_cause_and_place() {
    let refusal = |text: &str| Backup::read(text).unwrap_err();
    assert_eq!(refusal(" \n"), ImportError::Empty);
    assert_eq!(refusal(SAVE), ImportError::NotAnExport);
    assert_eq!(refusal(&EXPORT.replacen("\"version\": 1", "\"version\": 3", 1)), ImportError::Newer);
    assert!(
        matches!(refusal(&EXPORT.replace("e5 d4", "e5 e5")), ImportError::Game(_, cause) if cause.contains("move 2"))
    );
    assert!(matches!(refusal(&EXPORT.replace("classic a1 a2 b1 b2 c1", "classic a1")), ImportError::Game(1, _)));
    assert_eq!(
        refusal(&format!("\n{}", EXPORT.replacen("\"version\": 1", "\"version\" 1", 1))),
        ImportError::Syntax(4, 13)
    );
    assert!(matches!(refusal(&EXPORT[..40]), ImportError::CutShort(3, _)));
    assert_eq!(refusal(&EXPORT.replace('ë', "\u{fffd}")), ImportError::Encoding);

    let mut huge: Value = EXPORT.parse().unwrap();
    huge["save"]["progress"]["lessons"] = json!(vec!["a"; backup::MAX_ENTRIES + 1]);
    assert_eq!(refusal(&huge.to_string()), ImportError::SaveTooLarge);
}

#[test]
fn an_import_overwrites_nothing_that_was_chosen_here() {
    let mut driver = Driver::new();
    driver.send(Event::Rename(Seat::One, Name::typed("Sam"))).send(Event::ChooseTheme(Theme::Neon));
    driver.send(Local::Level(Fixed(Level::Easy))).pick(RuleSet::Gomoku).import(EXPORT);
    let settings = &driver.shell.cx.save.settings;
    assert_eq!(
        driver.shell.scene.board.participants.players.clone().map(|player| player.name.as_str().to_owned()),
        ["Sam", "مريم"]
    );
    assert_eq!((settings.theme, driver.level(), driver.record().as_str()), (Theme::Neon, Fixed(Level::Easy), "gomoku"));
    assert!(settings.muted && driver.shell.cx.save.seat("K7M2-9QXD").is_some());
    // The unfinished game waits for its own player.
    assert_eq!(driver.pick(RuleSet::Classic).record(), "classic");
    assert_eq!(driver.send(Event::Rename(Seat::One, Name::typed("Zoë"))).record(), "classic b2 a1");
}

#[test]
fn names_and_scores_come_in_beside_a_symbol_and_a_game_of_our_own() {
    let mut here = Driver::new();
    here.send(Event::ChooseSymbol(Seat::One, Symbol::typed("star"))).play(X_WINS).press(PLAY_AGAIN).play("b2");
    assert_eq!(here.import_answering(&elsewhere().export().concat(), true), [""]);
    assert_eq!(
        (here.symbols(), here.totals()),
        (["star", "nought"], [" 1 0 0", " 0 2 0", "Zoë 1 0 0"].map(String::from).into())
    );
    assert_eq!((here.score(), here.record().as_str()), ([1, 0], "classic b2"));
    assert_eq!((here.sit(Seat::One, "Zoë").score(), here.record().as_str()), ([1, 0], "classic c3 a1"));
}

#[test]
fn a_second_import_changes_nothing_whatever_has_happened_since() {
    let (mut here, file) = (Driver::new(), elsewhere().export().concat());
    assert_eq!(here.import(&file), "Imported 1 game, with players, scores, unfinished games.");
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
    here.name(Seat::One, "Zoë").play(X_WINS).import_answering(&there.export().concat(), true);
    there.play("c2 b1 c1").import(&here.export().concat());
    here.import(&there.export().concat());
    assert_eq!([here.score(), there.score()], [[3, 0]; 2]);
}

#[test]
fn a_history_too_large_for_one_file_fills_several_that_each_import() {
    let mut there = elsewhere();
    there.press(NEW_GAME);
    (0..20).for_each(|_| _ = there.play(X_WINS).press(PLAY_AGAIN));
    let files = backup::write(&there.shell.cx.save, &there.finished().games, 4000);
    assert!(files.len() > 2 && files.iter().all(|file| file.len() <= 4000));
    let mut here = Driver::new();
    files.iter().for_each(|file| _ = here.import(file));
    assert_eq!((here.rows().len(), here.score()), (21, [21, 0]));
}

/// Another device, where a Bob has beaten an Ann, and lost to Di.
fn cousins() -> Driver {
    let mut there = Driver { time: 1000, ..Driver::new() };
    there.name(Seat::One, "Bob").name(Seat::Two, "Ann").play(X_WINS).name(Seat::Two, "Di").play(O_WINS);
    there
}

#[test]
fn people_who_share_only_a_name_are_asked_about_once_on_either_device() {
    for (is_same, score, totals) in [
        (true, [1, 1], vec!["Ann 1 1 0", "Bob 1 3 0", "Di 2 0 0"]),
        (false, [1, 0], vec!["Ann 1 0 0", "Bob 0 1 0", "Bob 1 2 0", "Ann 0 1 0", "Di 2 0 0"]),
    ] {
        let (mut here, mut there) = (family(), cousins());
        assert_eq!(here.import_answering(&there.export().concat(), is_same), ["Bob", "Ann"]);
        here.import(&there.press(PLAY_AGAIN).play(O_WINS).export().concat());
        assert_eq!((here.score(), here.totals()), (score, totals.iter().map(|&line| line.to_owned()).collect()));
        there.import(&here.export().concat());
        assert_eq!(there.people().len(), totals.len());
    }
}

#[test]
fn an_import_that_is_left_at_a_question_changes_nothing() {
    let mut here = family();
    let before = (here.shell.cx.save.clone(), here.rows());
    let first = here.open_file(&cousins().export().concat()).question().unwrap().link();
    // The second press of a double tap is no answer to the next question.
    here.send(archive::Event::Answer(first, true)).send(archive::Event::Answer(first, true));
    assert_eq!(here.send(Event::Dismiss).said(), "The import was stopped. Nothing was changed.");
    assert_eq!((here.shell.cx.save.clone(), here.rows()), before);
}

#[test]
fn a_person_is_known_by_their_id_whatever_they_are_called() {
    let (mut here, mut there) = (family(), Driver { time: 1000, ..Driver::new() });
    there.import(&here.export().concat());
    here.import(&there.rename("Ann", "Bob").rename("Bob", "Annie").play(X_WINS).export().concat());
    assert_eq!(here.totals(), ["Ann 2 0 0", "Bob 0 2 0"]);
}

#[test]
fn a_strangers_unnamed_players_are_not_taken_for_ours() {
    let (mut here, mut there) = (family(), Driver { time: 1000, ..Driver::new() });
    here.import(&there.play(O_WINS).name(Seat::One, "Cy").export().concat());
    assert_eq!(here.totals(), ["Ann 1 0 0", "Bob 0 1 0", "Cy 0 1 0", " 1 0 0"]);
}

#[test]
fn whoever_was_typed_over_a_name_arrives_as_another_person_with_their_own_level_and_symbol() {
    let (mut here, mut there) = (family(), Driver { time: 1000, ..Driver::new() });
    there.name(Seat::One, "Ann").name(Seat::Two, "Bob").name(Seat::One, "Cy").symbol(Seat::One, "🐶");
    there.send(Event::ChooseMode(Mode::Computer)).send(Local::Level(Matched)).play_computer(X_WINS);
    here.symbol(Seat::Two, "🐶").import_answering(&there.export().concat(), true);
    assert_eq!((here.symbols(), here.level()), (["cross", "🐶"], Default::default()));
    assert_eq!(here.totals(), ["Ann 1 0 0", "Bob 0 1 0", "Cy 1 0 0"]);
    assert!(here.sit(Seat::One, "Cy").send(Event::ChooseMode(Mode::Computer)).details().contains("level 9 of 20"));
}

#[test]
fn the_level_with_more_games_behind_it_is_kept() {
    let [mut lost, mut won] = [(); 2].map(|()| family());
    for (driver, games) in [(&mut won, &[X_WINS, X_WINS][..]), (&mut lost, &[O_WINS])] {
        driver.send(Event::ChooseMode(Mode::Computer)).send(Local::Level(Matched));
        games.iter().for_each(|moves| _ = driver.play_computer(moves).press(PLAY_AGAIN));
    }
    let files = [lost.export().concat(), won.export().concat()];
    for (driver, file) in [won, lost].iter_mut().zip(files) {
        driver.import_answering(&file, true);
        assert!(driver.details().contains("level 13 of 20"), "{}", driver.details());
    }
}

#[test]
fn a_series_that_is_imported_half_played_and_then_finished_counts_once() {
    let steps: [fn(&mut Driver) -> &mut Driver; 4] = [
        |it| it.send(series(3)).play(X_WINS),
        |it| it.press(PLAY_AGAIN),
        |it| it.play("a1 a2"),
        |it| it.play("b1 b2 c3 c2"),
    ];
    for (exported_after, plays_again) in (1..4).flat_map(|count| [(count, false), (count, true)]) {
        let (mut here, mut there) = (Driver::new(), family());
        here.import(&steps[..exported_after].iter().fold(&mut there, |it, step| step(it)).export().concat());
        steps[exported_after..].iter().fold(&mut there, |it, step| step(it));
        if plays_again {
            there.press(crate::local::END_SERIES);
        }
        here.import(&there.export().concat());
        assert_eq!((here.record(), &here.shell.scene.series), (there.record(), &there.shell.scene.series));
        assert_eq!((here.score(), here.totals()), (there.score(), there.totals()));
    }
}

#[test]
fn two_games_that_were_each_played_as_the_next_of_one_series_both_count() {
    let (mut here, mut there) = (family(), Driver { time: 1000, ..Driver::new() });
    there.import(&here.send(series(3)).play(X_WINS).press(PLAY_AGAIN).export().concat());
    here.play(O_WINS).import(&there.play(X_WINS).export().concat());
    assert_eq!(here.totals(), ["Ann 3 1 1", "Bob 1 3 0"]);
}

#[test]
fn an_export_restores_those_who_were_not_seated_and_doubles_nothing() {
    let (mut old, mut new) = (family(), Driver::new());
    old.symbol(Seat::One, "star").send(Local::Level(Matched));
    let file = old.send(series(3)).play(X_WINS).name(Seat::One, "Cy").export().concat();
    new.import(&file);
    let people = |driver: &Driver| {
        driver.people().into_iter().map(|it| (it.id, it.number, it.player, it.level)).collect::<Vec<_>>()
    };
    assert_eq!(
        (people(&new), new.totals(), new.shell.cx.save.seated),
        (people(&old), old.totals(), old.shell.cx.save.seated)
    );
    assert!(old.import(&file).starts_with("Nothing new"));
}

#[test]
fn analyses_come_in_beside_our_own() {
    let [mut here, mut there] = [(); 2].map(|()| Driver::new());
    let analysis = |game: &str, link: &str| (game.to_owned(), link.to_owned());
    here.shell.cx.save.analyses = vec![analysis("both", "ours")];
    there.shell.cx.save.analyses = vec![analysis("new", "theirs"), analysis("both", "theirs")];
    here.import(&there.export().concat());
    assert_eq!(here.shell.cx.save.analyses, [analysis("both", "ours"), analysis("new", "theirs")]);
}

#[test]
fn both_sides_of_an_online_game_are_kept() {
    let mut export: Value = EXPORT.parse().unwrap();
    export["games"] = json!([export["games"][2]]);
    let mut here = Driver::new();
    here.import(&export.to_string());
    let turned = export
        .to_string()
        .replace("Zoë", "Kim")
        .replace("مريم", "Lee")
        .replace(r#""starter":"two""#, r#""starter":"one""#);
    here.import(&turned.replace(r#""resigned":"two""#, r#""resigned":"one""#));
    assert_eq!(here.totals(), ["Zoë 1 0 0", "مريم 0 0 0", "Kim 0 1 0", "Lee 0 0 0"]);
    let mut copy = Driver::new();
    copy.import(&here.export().concat());
    assert_eq!(copy.totals(), here.totals());
}

#[test]
fn secrets_are_exported_only_by_choice() {
    let mut driver = Driver::open(Some(SAVE), "");
    let key = driver.shell.cx.save.seats[0].key.clone();
    driver.shell.cx.save.add_group(crate::profile::seat::SavedGroup::new(key.clone(), driver.id("Zoë")));
    assert_eq!([false, true].map(|chosen| driver.export_with(chosen).concat().matches(&key.secret).count()), [0, 2]);
}

#[test]
fn a_file_with_more_people_than_fit_is_refused_whole() {
    let (mut here, mut there) = (family(), Driver::new());
    (0..MAX_PEOPLE - 1).for_each(|number| _ = there.name(Seat::One, &number.to_string()));
    assert!(here.import(&there.play(X_WINS).export().concat()).contains("limit of 40 players"));
    assert_eq!((here.people().len(), here.rows().len()), (2, 1));
}
