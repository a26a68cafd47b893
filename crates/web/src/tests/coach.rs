//! What the page claims about games, checked against the engine.

use noughts_engine::coach::{Goal, attempt, puzzle};
use noughts_engine::{Budget, Engine, Value};
use noughts_protocol::worker::Question;
use noughts_rules::Game;

use super::*;
use crate::describe::games::starter_can_force_a_win;
use crate::study::lessons::LESSONS;
use crate::study::{Event as Study, PUZZLE_RULES, Replay, Task};

#[test]
fn every_lesson_step_accepts_the_moves_that_its_words_call_right() {
    let expected: [&[&str]; 7] = [
        &["c1", "c3"],
        &["c1", "a2"],
        &["a3", "a2 a3"],
        &["b1 a2 c2 b3", "c1 a3"],
        &["a1 c1 a3 c3", "b2", "a1 c1 b2 b3"],
        &["b2"],
        &["f4", "a6", "g7 h7 i7 g8 i8 g9 h9 i9"],
    ];
    let mut engine = Engine::new(0);
    for (lesson, expected) in LESSONS.iter().zip(expected) {
        let accepted = lesson.steps.iter().map(|step| {
            let start: Game = step.record.parse().unwrap();
            let values = engine.analyse(&start, Budget::nodes(1));
            let sound = values.into_iter().filter(|&(cell, value)| {
                let mut game = start.clone();
                game.play(cell).unwrap();
                let sound = attempt(&mut engine, &game, step.goal, Budget::nodes(1)).sound;
                // A move that is called wrong must not go on to win when it is played out.
                assert!(sound || !matches!((step.goal, value), (Goal::WinIn(_), Value::Win { .. })), "{game}");
                sound
            });
            sound.map(|(cell, _)| cell.to_string()).collect::<Vec<_>>().join(" ")
        });
        assert_eq!(accepted.collect::<Vec<_>>(), expected, "{}", lesson.key);
    }
}

#[test]
fn puzzles_rise_in_length_and_every_one_on_offer_can_be_made() {
    let lengths = [1, 2, 3, 6, 7, 11, 99].map(|number| Task::Puzzle(RuleSet::Vanishing, number).puzzle().unwrap().1);
    assert_eq!(lengths, [1, 1, 2, 2, 3, 4, 5]);
    let numbered = PUZZLE_RULES.into_iter().flat_map(|rules| (1..=16).map(move |number| Task::Puzzle(rules, number)));
    for task in numbered.chain((20_800..20_814).map(Task::Daily)) {
        let (rules, moves, seed) = task.puzzle().unwrap();
        assert!(puzzle(rules, moves, seed.into()).is_ok(), "{task:?}");
    }
}

#[test]
fn the_page_knows_which_solved_games_the_starter_wins() {
    let sizes = [(3, 3), (4, 3), (3, 4), (5, 3), (3, 5), (4, 4)];
    let boards = sizes
        .into_iter()
        .flat_map(|(width, height)| (3..=5).filter_map(move |k| RuleSet::custom(width, height, k).ok()));
    for rules in boards.chain(RuleSet::NAMED.iter().copied().filter(|rules| rules.is_solved())) {
        let values = Engine::new(0).analyse(&Game::new(rules), Budget::nodes(1));
        assert_eq!(
            starter_can_force_a_win(rules),
            values.iter().any(|(_, value)| matches!(value, Value::Win { .. })),
            "{rules}"
        );
    }
}

#[test]
fn a_hint_lapses_with_the_next_move_and_marks_the_game() {
    let mut driver = Driver::new();
    driver.play("a1 a2").press(HINT);
    assert_eq!(driver.asked().map(|request| request.question), Some(Question::Hint(None)));
    assert_eq!(driver.play("b1").asked(), None);
    assert!(driver.play("b2 c1").rows()[0].contains("\"hint\":true"));
}

#[test]
fn studying_leaves_the_game_in_progress_alone() {
    let mut driver = Driver::new();
    let board = Replay::of(&driver.play("b2").shell.scene);
    driver.send(Study::Explore(board)).play("a1 c3").press(NEW_GAME).press(LEAVE);
    assert_eq!(driver.record(), "classic b2");
}
