//! A family on one device.

use super::formats::SAVE;
use super::local::series;
use super::server::resigned;
use super::*;
use crate::archive::{phrases, statistics};
use crate::local::Event as Local;
use crate::profile::challenge::Challenge;
use crate::profile::history::History;
use crate::profile::people::{MAX_PEOPLE, Person, everyone};

impl Driver {
    fn name(&mut self, seat: Seat, name: &str) -> &mut Self {
        self.send(Event::Rename(seat, Name::typed(name)))
    }

    fn people(&self) -> Vec<Person> {
        everyone(&self.shell.cx.save)
    }

    fn sit(&mut self, seat: Seat, name: &str) -> &mut Self {
        let id = self.people().iter().find(|person| person.player.name.as_str() == name).unwrap().id;
        self.send(Local::Sit(seat, Some(id)))
    }

    /// Each person's name, wins, losses and series won.
    fn totals(&self) -> Vec<String> {
        let people = self.people();
        let totals = statistics::totals(&History::read(Some(self.rows())).games, &people);
        let line = |(person, total): (&Person, statistics::Record)| {
            format!("{} {} {} {}", person.player.name.as_str(), total.wins, total.losses, total.series_won)
        };
        people.iter().zip(totals).map(line).collect()
    }

    fn latest_result(&self) -> String {
        english(&phrases::result(&History::read(Some(self.rows())).games[0], &self.people()))
    }
}

/// Ann has beaten Bob once.
fn family() -> Driver {
    let mut driver = Driver::new();
    driver.name(Seat::One, "Ann").name(Seat::Two, "Bob").play(X_WINS).press(PLAY_AGAIN);
    driver
}

#[test]
fn a_newcomer_inherits_nothing_and_the_old_score_waits() {
    let mut driver = family();
    assert_eq!(driver.name(Seat::One, "Cy").score(), [0, 0]);
    assert_eq!(driver.play(O_WINS).press(PLAY_AGAIN).reloaded().name(Seat::One, "ann").score(), [1, 0]);
    assert_eq!(driver.totals(), ["Ann 1 0 0", "Bob 1 1 0", "Cy 0 1 0"]);
}

#[test]
fn naming_an_unnamed_player_or_correcting_a_name_keeps_everything() {
    let mut driver = Driver::new();
    assert_eq!(driver.play(X_WINS).name(Seat::One, "Anne").score(), [1, 0]);
    assert_eq!(driver.press(PLAY_AGAIN).play(X_WINS).send(Local::Rename(0, Name::typed("Ann"))).score(), [2, 0]);
    assert_eq!(driver.totals(), ["Ann 2 0 0", " 0 2 0"]);
}

#[test]
fn a_pair_has_one_score_whichever_side_they_sit_on() {
    let mut driver = family();
    assert_eq!(driver.sit(Seat::One, "Bob").score(), [0, 1]);
    assert_eq!(driver.press(NEW_GAME).play(X_WINS).score(), [1, 1]);
    let tallies = statistics::tallies(&History::read(Some(driver.rows())).games, &driver.people());
    assert_eq!(tallies.iter().map(|tally| tally.record.games()).collect::<Vec<_>>(), [2]);
    assert_eq!(driver.press(UNDO).sit(Seat::Two, "Bob").score(), [1, 0]);
}

#[test]
fn symbol_level_lessons_and_games_go_with_their_owner() {
    let mut driver = family();
    driver.send(Event::ChooseSymbol(Seat::One, Symbol::typed("star"))).send(Event::Navigate("#lesson=win".into()));
    driver.play("c1").think().press(LEAVE).send(Event::ChooseMode(Mode::Computer));
    driver.send(Local::Level(Challenge::Matched)).play_computer("b2 a1");
    let own = |driver: &Driver| {
        let save = &driver.shell.cx.save;
        (
            save.settings.players[0].symbol.as_str().to_owned(),
            save.tab.level,
            save.progress.has_solved("win", 0),
            driver.record(),
        )
    };
    assert_eq!(own(driver.name(Seat::One, "Cy")), ("cross".into(), Challenge::default(), false, "classic".into()));
    assert_eq!(
        own(driver.reloaded().sit(Seat::One, "Ann")),
        ("star".into(), Challenge::Matched, true, "classic b2 a1".into())
    );
}

#[test]
fn a_series_waits_for_its_own_players_and_counts_for_its_winner() {
    let mut driver = family();
    driver.send(series(3)).play(X_WINS).press(PLAY_AGAIN);
    assert_eq!(driver.name(Seat::Two, "Cy").shell.scene.series, None);
    driver.sit(Seat::Two, "Bob").play(O_WINS);
    assert_eq!(driver.totals(), ["Ann 3 0 1", "Bob 0 3 0", "Cy 0 0 0"]);
}

#[test]
fn help_is_recorded_against_whoever_used_it() {
    let mut driver = Driver::new();
    driver.send(Event::ChooseMode(Mode::Computer)).play_computer("b2 a1").press(UNDO).play_computer(O_WINS);
    assert_eq!(driver.latest_result(), "The computer won · You used undo");
    let mut driver = family();
    driver.play("a1").press(HINT).play("a2 b1 b2 c1");
    assert_eq!(driver.latest_result(), "Ann won · Bob used hints");
}

#[test]
fn somebody_who_is_removed_leaves_their_games_and_takes_their_scores() {
    let mut driver = family();
    driver.name(Seat::One, "Cy").send(Local::Remove(0));
    assert_eq!(driver.totals(), ["Bob 0 1 0", "Cy 0 0 0"]);
    assert_eq!((driver.latest_result().as_str(), driver.name(Seat::One, "Ann").score()), ("Ann won", [0, 0]));
}

#[test]
fn past_the_limit_a_new_player_is_refused() {
    let mut driver = family();
    for number in 2..=MAX_PEOPLE {
        driver.send(Local::Sit(Seat::One, None));
        driver.send(Local::Rename(driver.shell.cx.save.seated.0[0], Name::typed(&number.to_string())));
    }
    assert_eq!(driver.people().len(), MAX_PEOPLE);
    assert!(driver.send(Local::Sit(Seat::One, None)).said().contains("limit of 40 players"));
}

#[test]
fn the_players_of_a_released_save_become_its_first_two_people() {
    let mut driver = Driver::open(Some(SAVE), "");
    let (before, score) = (driver.shell.cx.save.clone(), driver.score());
    assert_eq!(driver.name(Seat::One, "Cy").score(), [0, 0]);
    let mut driver = driver.reloaded();
    assert_eq!(driver.send(Local::Sit(Seat::One, Some(0))).score(), score);
    let after = &driver.shell.cx.save;
    assert_eq!(
        (&after.settings, &after.progress, after.tab.level),
        (&before.settings, &before.progress, before.tab.level)
    );
}

#[test]
fn an_import_finds_people_by_name_whatever_their_seats_were() {
    let (mut here, mut there) = (family(), Driver { time: 1000, ..Driver::new() });
    there
        .name(Seat::One, "Bob")
        .name(Seat::Two, "Ann")
        .play(X_WINS)
        .press(PLAY_AGAIN)
        .name(Seat::Two, "Di")
        .play(O_WINS);
    here.import(&there.export().concat());
    assert_eq!(
        (here.score(), here.totals()),
        ([1, 1], ["Ann 1 1 0", "Bob 1 2 0", "Di 1 0 0"].map(String::from).into())
    );
    assert_eq!(here.sit(Seat::One, "Di").score(), [1, 0]);
}

#[test]
fn typing_each_others_names_changes_sides() {
    let mut driver = family();
    assert_eq!(driver.name(Seat::One, "Bob").name(Seat::Two, "Ann").score(), [0, 1]);
    assert_eq!(
        driver.name(Seat::One, "Маша").play(O_WINS).name(Seat::One, "Bob").name(Seat::One, "маша").score(),
        [1, 0]
    );
    assert_eq!(driver.people().len(), 3);
}

#[test]
fn symbols_that_were_swapped_stay_with_their_new_owners() {
    let mut driver = family();
    driver.send(Event::ChooseSymbol(Seat::One, Symbol::typed("nought"))).sit(Seat::One, "Bob");
    assert_eq!(
        driver.shell.cx.save.settings.players.each_ref().map(|player| player.symbol.as_str()),
        ["cross", "nought"]
    );
}

#[test]
fn an_id_is_never_given_twice() {
    let mut driver = family();
    driver.name(Seat::One, "Cy").play(X_WINS).sit(Seat::One, "Ann").send(Local::Remove(2));
    assert_eq!(driver.reloaded().name(Seat::One, "Di").shell.cx.save.seated.0[0], 3);
}

#[test]
fn a_game_in_another_tab_waits_for_its_own_player() {
    let (mut first, level) = (family(), |driver: &Driver| driver.shell.cx.save.tab.level);
    first.send(Event::ChooseMode(Mode::Computer)).send(Local::Level(Challenge::Matched));
    let mut second = first.reloaded();
    second.send(saved_elsewhere(first.play_computer("b2 a1").saved()));
    first.send(saved_elsewhere(second.name(Seat::One, "Cy").saved()));
    assert_eq!((first.record().as_str(), level(&first)), ("classic", Challenge::default()));
    first.sit(Seat::One, "Ann");
    assert_eq!((first.record().as_str(), level(&first)), ("classic b2 a1", Challenge::Matched));
}

#[test]
fn an_online_game_is_its_own_players_whoever_is_seated_when_it_ends() {
    let mut driver = Driver::guest();
    driver.send(Local::Rename(0, Name::typed("Ann"))).send(Event::ChooseMode(Mode::TwoPlayers)).name(Seat::One, "Cy");
    driver.send(Heard::Disconnected).greet().answer(serde_json::json!({ "rooms": [resigned(4, "classic a1")] }));
    assert_eq!(driver.totals(), ["Ann 1 0 0", " 0 0 0", "Cy 0 0 0"]);
}

#[test]
fn a_strangers_unnamed_players_are_not_taken_for_ours() {
    let (mut here, mut there) = (family(), Driver { time: 1000, ..Driver::new() });
    here.import(&there.play(O_WINS).name(Seat::One, "Cy").export().concat());
    assert_eq!(here.totals(), ["Ann 1 0 0", "Bob 0 1 0", "Cy 0 1 0", " 1 0 0"]);
}

#[test]
fn an_export_restores_those_who_were_not_seated_and_doubles_nothing() {
    let (mut old, mut new) = (family(), Driver::new());
    old.send(Event::ChooseSymbol(Seat::One, Symbol::typed("star"))).send(Local::Level(Challenge::Matched));
    let file = old.send(series(3)).play(X_WINS).name(Seat::One, "Cy").export().concat();
    new.import(&file);
    assert_eq!((new.people(), new.totals()), (old.people(), old.totals()));
    assert!(old.import(&file).starts_with("Nothing new"));
}

#[test]
fn a_name_that_was_typed_over_and_then_corrected_makes_no_twin() {
    let mut driver = family();
    assert_eq!(driver.name(Seat::One, "Anne").send(Local::Rename(0, Name::typed("Anne"))).score(), [1, 0]);
    assert_eq!(driver.totals(), ["Anne 1 0 0", "Bob 0 1 0"]);
}
