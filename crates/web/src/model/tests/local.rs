use noughts_protocol::worker::{Answer, Reply};
use noughts_rules::{Game, Level};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::data::settings::Start;
use crate::data::stored_game::{Opponent, StoredGame};
use crate::words::games::FAMILIES;

const X_WINS: &str = "a1 a2 b1 b2 c1";

#[test]
fn a_first_visit_writes_nothing() {
    assert_eq!(Driver::new().effects, []);
}

#[test]
fn the_reply_to_an_abandoned_question_is_dropped_even_for_the_same_position() {
    let mut driver = Driver::new();
    driver.send(Event::ChooseMode(Mode::Computer)).play("a1");
    let old = driver.asked().unwrap();
    driver.press(Action::Undo);
    assert_eq!(driver.asked(), None);
    driver.play("a1").send(Event::Replied(Reply { id: old.id, answer: Answer::Move("b2".parse().unwrap()) }));
    assert_eq!(driver.record(), "classic a1");
}

#[test]
fn each_level_has_its_own_score_and_a_fresh_game() {
    let mut driver = Driver::new();
    driver.send(Event::ChooseMode(Mode::Computer));
    for (own, reply) in [("a1", "a2"), ("b1", "b2")] {
        let id = driver.play(own).asked().unwrap().id;
        driver.send(Event::Replied(Reply { id, answer: Answer::Move(reply.parse().unwrap()) }));
    }
    assert_eq!(driver.play("c1").score(), [1, 0]);
    assert_eq!(driver.send(Event::ChooseLevel(Level::Hard)).score(), [0, 0]);
    assert_eq!(driver.record(), "classic");
    assert_eq!(driver.send(Event::ChooseLevel(Level::Medium)).score(), [1, 0]);
}

#[test]
fn a_finished_series_is_followed_by_one_that_the_other_player_starts() {
    let mut driver = Driver::new();
    driver.send(Event::StartSeries(1)).play(X_WINS).press(Action::PlayAgain);
    assert_eq!((driver.score(), driver.model.scene().mover()), ([0, 0], Some(Seat::Two)));
}

#[test]
fn a_new_game_after_a_link_counts_unless_it_would_replace_one_in_progress() {
    let mut driver = Driver::open(None, "#game=classic,b2");
    assert_eq!(driver.press(Action::NewGame).play(X_WINS).score(), [1, 0]);

    driver.press(Action::PlayAgain).play("c3").send(Event::Navigate("#game=classic,b2".into()));
    driver.press(Action::NewGame).play(X_WINS).press(Action::MyGame);
    assert_eq!((driver.record().as_str(), driver.score()), ("classic c3", [1, 0]));
}

#[test]
fn choosing_a_game_spares_one_in_progress_in_the_other_mode() {
    let mut driver = Driver::new();
    driver.play("b2").send(Event::ChooseMode(Mode::Computer)).send(Event::ChooseRules(RuleSet::Gomoku));
    assert_eq!(driver.record(), "gomoku");
    assert_eq!(driver.send(Event::ChooseMode(Mode::TwoPlayers)).record(), "classic b2");
}

#[test]
fn choosing_a_game_during_a_visit_spares_the_one_out_of_sight() {
    let mut driver = Driver::new();
    driver.play("b2").send(Event::Navigate("#game=gomoku".into())).send(Event::ChooseRules(RuleSet::Misere));
    assert_eq!(driver.record(), "misere");
    assert_eq!(driver.send(Event::ChooseRules(RuleSet::Classic)).record(), "classic b2");
}

#[test]
fn changing_the_level_of_a_game_under_way_asks_first() {
    let mut driver = Driver::new();
    driver.send(Event::ChooseMode(Mode::Computer)).play("b2");
    assert_eq!(driver.send(Event::ChooseLevel(Level::Easy)).record(), "classic b2");
    assert_eq!(driver.send(Event::ChooseLevel(Level::Easy)).record(), "classic");
}

#[test]
fn an_idle_tab_does_not_save_its_board_over_another_tabs_game() {
    let (mut busy, mut idle) = (Driver::new(), Driver::new());
    idle.send(Event::SavedElsewhere(busy.play("b2 a1").saved())).send(Event::ToggleSound);
    assert_eq!(Driver::open(idle.saved().as_deref(), "").record(), "classic b2 a1");
}

#[test]
fn a_win_shown_in_two_tabs_is_taken_off_once() {
    let mut first = Driver::new();
    first.play(X_WINS).press(Action::PlayAgain).play(X_WINS);
    let mut second = Driver::open(first.saved().as_deref(), "");
    second.send(Event::SavedElsewhere(first.press(Action::Undo).saved()));
    assert_eq!(second.press(Action::Undo).score(), [1, 0]);
}

#[test]
fn every_picture_is_a_legal_game() {
    for family in &FAMILIES {
        for record in family.rules.iter().map(|(_, record)| record).chain([&family.picture]) {
            assert!(record.parse::<Game>().is_ok(), "{record}");
        }
    }
}

fn any_event() -> impl Strategy<Value = Event> {
    use prop::sample::select;
    let actions = [Action::Undo, Action::Redo, Action::PlayAgain, Action::NewGame, Action::Decider, Action::EndSeries];
    prop_oneof![
        24 => (0..3u8, 0..3u8).prop_map(|(column, row)| Event::Play(Cell::new(column, row).unwrap())),
        6 => select(actions.to_vec()).prop_map(Event::Press),
        1 => select(vec![
            Event::ChooseMode(Mode::Computer),
            Event::ChooseMode(Mode::TwoPlayers),
            Event::ChooseRules(RuleSet::Vanishing),
            Event::ChooseRules(RuleSet::Misere),
            Event::ChooseStart(Start::Two),
            Event::ChooseStart(Start::Alternate),
            Event::StartSeries(2),
            Event::Navigate("#game=classic,a1,a2,b1,b2".into()),
            Event::Navigate(String::new()),
        ]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_score_the_history_and_the_save_always_agree(events in prop::collection::vec(any_event(), 0..250)) {
        let mut driver = Driver::new();
        for event in events {
            if let Some(Request { id, game, .. }) = driver.model.asked.clone() {
                driver.send(Event::Replied(Reply { id, answer: Answer::Move(game.position().legal_moves().next().unwrap()) }));
            }
            driver.send(event);
        }
        let games: Vec<_> = driver.rows().iter().map(|row| StoredGame::read(row).unwrap()).collect();
        for opponent in [Opponent::Person, Opponent::Computer(Level::Medium)] {
            let filed: Vec<_> = games.iter().filter(|game| game.opponent == opponent).map(StoredGame::winner).collect();
            let score = driver.model.save.score(opponent);
            prop_assert_eq!(score.results(), filed);
        }
        prop_assert_eq!(Driver::open(driver.saved().as_deref(), "").model.save, driver.model.save);
    }
}
