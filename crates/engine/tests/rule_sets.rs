//! `RuleSet` can grow, so the compiler cannot check a match on it here. Each such match ends in a
//! panic that names the missing decision, and these tests reach every one.

use noughts_engine::bench::TASKS;
use noughts_engine::coach::puzzle;
use noughts_engine::method::Method;
use noughts_engine::{Budget, Engine, count};
use noughts_rules::{Game, Level, RuleSet};

#[test]
fn every_named_rule_set_can_be_played_counted_and_asked_for_a_puzzle() {
    for &rules in RuleSet::NAMED {
        let game = Game::new(rules);
        assert_eq!(Method::of(rules) == Method::Solver, rules.is_solved(), "{rules}");
        let cell = Engine::new(0).choose(&game, Level::Easy, Budget::nodes(1)).unwrap();
        assert!(game.clone().play(cell).is_ok(), "{rules}");
        assert_eq!(count(&game, 1), Ok(game.position().legal_moves().count() as u64), "{rules}");
        assert!(puzzle(rules, 0, 0).is_err(), "{rules}");
    }
}

/// A change that is meant to alter play changes these, and says so in its commit.
#[test]
fn the_fingerprints_of_the_bench_are_pinned() {
    let found: Vec<_> = TASKS.iter().map(|task| format!("{} {:08x}", task.name, task.run().fingerprint)).collect();
    assert_eq!(
        found,
        ["ultimate playouts 61d572dc", "ultimate search ad5e85ac", "gomoku search 4c882aff", "5x5k4 proof 3c9fffe4",]
    );
}
