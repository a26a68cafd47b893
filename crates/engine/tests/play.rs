//! Levels, budgets and counts in every rule set. Games are seeded and budgets are in nodes, so every run is the same.

use std::cell::Cell as Counter;

use noughts_engine::coach::study;
use noughts_engine::{Budget, Engine, Value, count};
use noughts_rules::{Game, Level, Mark, RuleSet};

fn game(record: &str) -> Game {
    record.parse().unwrap()
}

/// The share of the points that `level` takes from `other`, starting in turn.
fn score(rules: &str, level: Level, other: Level, games: u32, nodes: u64) -> f64 {
    let (mut engine, mut points) = (Engine::new(1), 0.0);
    for side in [Mark::X, Mark::O].into_iter().cycle().take(games as usize) {
        let mut game = game(rules);
        while let Some(turn) = game.position().turn() {
            let level = if turn == side { level } else { other };
            game.play(engine.choose(&game, level, Budget::nodes(nodes)).unwrap()).unwrap();
        }
        points += game.position().outcome().unwrap().winner().map_or(0.5, |winner| f64::from(winner == side));
    }
    println!("{rules}: {level} scores {:.2} against {other}", points / f64::from(games));
    points / f64::from(games)
}

#[test]
fn each_level_scores_seventy_percent_against_the_one_below_in_the_large_games() {
    for rules in ["ultimate", "gomoku", "8x7k4g"] {
        assert!(score(rules, Level::Medium, Level::Easy, 40, 0) >= 0.7);
        assert!(score(rules, Level::Hard, Level::Medium, 30, 0) >= 0.7);
        assert!(score(rules, Level::Best, Level::Hard, 10, 12_000) >= 0.7);
    }
}

#[test]
fn each_level_outscores_the_one_below_in_the_small_games() {
    for rules in ["misere", "vanishing", "4x3k3", "4x4k4", "6x4k4g"] {
        for pair in Level::ALL.windows(2) {
            assert!(score(rules, pair[1], pair[0], 100, 0) > 0.5);
        }
    }
}

#[test]
fn every_level_finishes_games_on_awkward_boards_with_any_budget() {
    for rules in
        ["ultimate-most", "gomoku-exact", "19x19k3", "19x19k19", "3x19k19", "19x3k4", "6x3k3", "8x8k8", "9x7k6"]
            .into_iter()
            .chain(["20x20k5", "20x20k20", "3x20k20"])
            .chain(["20x20k4g", "20x20k20g", "3x20k4g", "20x3k3g", "16x3k4g", "3x20k20g", "8x7k4g", "3x3k3g"])
    {
        score(rules, Level::Easy, Level::Medium, 1, 0);
        score(rules, Level::Best, Level::Easy, 2, 0);
        assert!(score(rules, Level::Best, Level::Easy, 2, 500) >= 0.5);
    }
}

#[test]
fn no_level_above_gentle_misses_a_win_in_one_on_a_large_board() {
    let (mut engine, game) = (Engine::new(1), game("gomoku a1 h8 b1 h9 c1 h10 d1 h11"));
    for &level in Level::ALL[1..].iter().cycle().take(40) {
        assert_eq!(engine.choose(&game, level, Budget::nodes(0)).unwrap().to_string(), "e1");
    }
}

#[test]
fn an_overline_is_a_win_only_where_the_rules_say_so() {
    let value = |rules: &str| {
        let values =
            Engine::new(1).analyse(&game(&format!("{rules} c8 a1 d8 c1 e8 e1 g8 g1 h8 i1")), Budget::nodes(5_000));
        values.into_iter().find(|(cell, _)| cell.to_string() == "f8").unwrap().1
    };
    assert_eq!(value("gomoku"), Value::Win { plies: Some(1) });
    assert!(matches!(value("gomoku-exact"), Value::Loss { .. }), "play goes on, and O has a double threat at d1");
}

#[test]
fn a_lead_on_a_crowded_board_is_not_taken_for_a_win() {
    // At a second a move, this game was drawn.
    let crowded = game(
        "gomoku e13 d10 j12 b10 g11 c9 e11 d8 e7 e10 c10 d9 d11 f11 c8 f9 b9 e12 d7 g9 e9 e6 f10 h9 g10 h7 g8 g6 \
         h10 f12 h12 i13 j9 i10 h6 j10 k12 i12 i11 k11 l12 m12 h13 f7 h5 m10 m11 k13 f5 i5 f14 d12 c12 g13 k7 j7 \
         e14 i7 g7 d14 j8 i9 l9 l10 k10 k8 i8 h4 g3 d5 c4 f3 c6 c5 d4 e4 e5 f6 g2 i4 i3 l6 g4 h2 b5 k6 c7 f4 m6 l4 \
         m8 n7 d13 b11 l5 k4 j4 k5 h8 f8",
    );
    let lead = study(&mut Engine::new(0), &crowded, 1, Budget::nodes(40_000)).moves[0].1.expected_score();
    assert!((0.5..0.8).contains(&lead), "{lead}");
}

#[test]
fn lower_levels_play_alike_whatever_the_budget_and_whatever_was_analysed() {
    for record in ["ultimate e5", "gomoku h8 i9", "8x7k4g d"] {
        let (game, mut fresh, mut used) = (game(record), Engine::new(5), Engine::new(5));
        used.analyse(&game, Budget::nodes(50_000));
        for &level in Level::ALL[..4].iter().cycle().take(30) {
            assert_eq!(
                fresh.choose(&game, level, Budget::until(&|| true)),
                used.choose(&game, level, Budget::nodes(u64::MAX))
            );
        }
    }
}

#[test]
fn thinking_ends_as_soon_as_the_signal_is_given() {
    for record in ["ultimate", "gomoku h8 i9", "7x7k5 d4", "7x6k5g d", "12x12k4g"] {
        for analysing in [false, true] {
            let (mut engine, asked) = (Engine::new(1), Counter::new(0));
            let stop = || asked.replace(asked.get() + 1) >= 50;
            if analysing {
                assert!(
                    engine.analyse(&game(record), Budget::until(&stop)).iter().any(|(_, value)| !value.is_proved())
                );
            } else {
                engine.choose(&game(record), Level::Best, Budget::until(&stop)).unwrap();
            }
            assert!(asked.get() == 51 && engine.nodes() < 10_000, "{record}: {} nodes", engine.nodes());
        }
    }
}

#[test]
fn a_budget_of_nodes_is_used_and_not_exceeded() {
    for record in ["ultimate", "gomoku h8 i9", "7x7k5 d4", "7x6k5g d", "12x12k4g"] {
        let mut engine = Engine::new(1);
        engine.choose(&game(record), Level::Best, Budget::nodes(30_000)).unwrap();
        assert_eq!(engine.nodes(), 30_000, "{record}");
    }
}

#[test]
fn sequences_match_the_published_counts() {
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|depth| count(&game("ultimate"), depth).unwrap());
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
    assert_eq!(count(&game("vanishing"), 9), Ok(1_059_984));
}

#[test]
fn a_count_that_would_take_too_long_is_refused() {
    assert_eq!(count(&game("gomoku"), 100).unwrap_err().greatest, 4);
    assert!(count(&game("ultimate"), 20).is_err() && count(&game("vanishing"), 10_000).is_err());
    assert_eq!(count(&Game::new(RuleSet::Gomoku), u32::MAX), Ok(0));
}

#[test]
fn a_clock_cuts_short_a_level_that_has_a_budget_of_its_own() {
    let (game, skill) = ("gomoku h8 i9 g9".parse().unwrap(), "19".parse().unwrap());
    let (mut hurried, mut calm) = (Engine::new(1), Engine::new(1));
    hurried.choose_within(&game, skill, Budget::until(&|| true)).unwrap();
    let cell = calm.choose_within(&game, skill, Budget::until(&|| false));
    assert_eq!(cell, Engine::new(1).choose_move(&game, skill, Budget::nodes(0)));
    assert!(hurried.nodes() < 1_000 && calm.nodes() > 1_000, "{} and {}", hurried.nodes(), calm.nodes());
}
