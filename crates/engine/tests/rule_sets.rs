//! Every rule set has a method, and the general search can stand in for any of them.

use fastrand::Rng;
use noughts_engine::bench::TASKS;
use noughts_engine::method::Method;
use noughts_engine::{Budget, Engine, strategy};
use noughts_rules::{Game, Level, Mark, RuleSet, Skill};

fn general() -> Engine {
    Engine::with_strategy(0, strategy::general)
}

/// The share of the points that the general search takes from random play, starting in turn.
fn against_random(rules: RuleSet, skill: Skill, games: u32) -> f64 {
    let (mut engine, mut rng, mut points) = (general(), Rng::with_seed(1), 0.0);
    for side in [Mark::X, Mark::O].into_iter().cycle().take(games as usize) {
        let mut game = Game::new(rules);
        while let Some(turn) = game.turn() {
            let cell = match turn == side {
                true => engine.choose_at(&game, skill, Budget::nodes(3_000)).unwrap(),
                false => rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap(),
            };
            game.play(cell).unwrap();
        }
        points += game.outcome().unwrap().winner().map_or(0.5, |winner| f64::from(winner == side));
    }
    points / f64::from(games)
}

#[test]
fn every_named_rule_set_has_a_tuned_method() {
    assert!(RuleSet::NAMED.iter().all(|&rules| Method::of(rules) != Method::General));
}

#[test]
fn the_general_search_has_a_move_and_values_in_every_rule_set_on_any_budget() {
    for &rules in RuleSet::NAMED {
        let (mut engine, game) = (general(), Game::new(rules));
        for skill in ["1", "easy", "best"].map(|skill| skill.parse().unwrap()) {
            let chosen = engine.choose_within(&game, skill, Budget::nodes(20)).unwrap();
            assert!(game.clone().make(chosen).is_ok(), "{rules}");
        }
        assert!(
            engine.analyse(&game, Budget::nodes(0)).iter().map(|&(cell, _)| cell).eq(game.legal_moves()),
            "{rules}"
        );
    }
}

#[test]
fn the_general_search_finishes_a_game_at_every_level() {
    for rules in ["misere", "6x3k3"].map(|rules| rules.parse().unwrap()) {
        for skill in (1..=20).map(|number| number.to_string()).chain(Level::ALL.iter().map(Level::to_string)) {
            against_random(rules, skill.parse().unwrap(), 1);
        }
    }
}

#[test]
fn the_general_search_beats_random_play_and_more_often_at_its_best_level_than_its_first() {
    for rules in ["four", "vanishing", "6x6k4"].map(|rules| rules.parse().unwrap()) {
        let [first, best] = ["1", "best"].map(|skill| against_random(rules, skill.parse().unwrap(), 10));
        assert!(first + 0.2 < best && best >= 0.9, "{rules}: {first} and {best}");
    }
}

#[test]
fn the_general_search_solves_a_small_board_on_any_budget() {
    for rules in ["classic", "misere", "4x3k3", "4x3k3g"] {
        let game: Game = rules.parse().unwrap();
        assert_eq!(
            general().analyse(&game, Budget::nodes(0)),
            Engine::new(0).analyse(&game, Budget::nodes(0)),
            "{rules}"
        );
    }
}

/// A change that is meant to alter play changes these, and says so in its commit.
#[test]
fn the_fingerprints_of_the_bench_are_pinned() {
    let found: Vec<_> = TASKS.iter().map(|task| format!("{} {:08x}", task.name, task.run().fingerprint)).collect();
    assert_eq!(
        found,
        [
            "ultimate playouts 61d572dc",
            "ultimate search ad5e85ac",
            "gomoku search 79f8bbb6",
            "5x5k4 proof 3c9fffe4",
            "four solver 7effdf13"
        ]
    );
}
