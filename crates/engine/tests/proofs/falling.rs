//! Boards where marks fall.

use std::collections::HashSet;

use super::*;

fn game(record: &str) -> Game {
    record.parse().unwrap()
}

#[test]
fn published_values_are_proved() {
    let solve = |rules| Engine::new(0).solve(&game(rules), Budget::nodes(AMPLE)).unwrap();
    for rules in ["4x4k4g", "5x4k4g", "5x5k4g", "7x4k4g"] {
        assert_eq!(solve(rules), Some(Value::Draw), "{rules}");
    }
    assert_eq!(solve("6x4k4g"), Some(Value::Loss { plies: Some(24) }));
}

#[test]
fn best_keeps_the_result_on_any_budget_and_takes_a_quick_win() {
    let (mut engine, mut judge, mut rng) = (Engine::new(0), Engine::new(0), Rng::with_seed(9));
    for discs in (18..30).cycle().take(60) {
        let game = random_game("four", &mut rng, |game| game.moves().len() == discs);
        let values = judge.analyse(&game, Budget::nodes(u64::MAX));
        let best = values.iter().map(|&(_, value)| value).max_by(|a, b| a.compare(*b)).unwrap();
        for nodes in [0, 100, 100_000] {
            engine.forget();
            let chosen = engine.choose(&game, Level::Best, Budget::nodes(nodes)).unwrap();
            let (_, value) = values.iter().find(|&&(cell, _)| cell == chosen).unwrap();
            assert_eq!(value.expected_score(), best.expected_score(), "{game} {chosen}");
            let is_near = matches!(best, Value::Win { plies: Some(..=9) } | Value::Loss { plies: Some(..=9) });
            assert!(*value == best || !is_near, "{game} {chosen}");
        }
    }
}

#[test]
fn every_result_is_proved_on_any_budget_and_an_unknown_length_is_the_longer() {
    let (mut engine, mut judge, mut rng, mut unknown) = (Engine::new(0), Engine::new(0), Rng::with_seed(10), 0);
    let plies = |value| match value {
        Value::Win { plies } | Value::Loss { plies } => plies,
        _ => Some(0),
    };
    for nodes in [0, 3_000].into_iter().cycle().take(30) {
        let game = random_game("four", &mut rng, |game| game.moves().len() == 18);
        engine.forget();
        let (values, exact) = (engine.analyse(&game, Budget::nodes(nodes)), judge.analyse(&game, Budget::nodes(AMPLE)));
        let longest = values.iter().filter_map(|&(_, value)| plies(value)).fold(10, u16::max);
        for ((_, value), (cell, exact)) in values.into_iter().zip(exact) {
            assert!(value.is_proved() && value.expected_score() == exact.expected_score(), "{game} {cell}");
            assert!(value == exact || plies(value).is_none() && plies(exact) >= Some(longest), "{game} {cell}");
            unknown += usize::from(value != exact);
        }
    }
    assert!(unknown > 0);
}

#[test]
fn best_varies_among_equal_moves() {
    let games: HashSet<_> = (0..6).map(|seed| self_play("5x4k4g", seed).to_string()).collect();
    assert!(games.len() >= 3, "{games:?}");
}

fn self_play(rules: &str, seed: u64) -> Game {
    let (mut engine, mut game) = (Engine::new(seed), game(rules));
    while let Ok(cell) = engine.choose(&game, Level::Best, Budget::nodes(100_000)) {
        game.play(cell).unwrap();
    }
    game
}

#[test]
fn a_set_up_outside_the_book_keeps_to_the_budget() {
    let (mut engine, game) = (Engine::new(0), game("four x:a1 x:g1 turn:o"));
    engine.choose(&game, Level::Best, Budget::nodes(20_000)).unwrap();
    let values = engine.analyse(&game, Budget::nodes(20_000));
    assert!(values.len() == 7 && values.iter().any(|(_, value)| !value.is_proved()));
    assert_eq!(study(&mut Engine::new(0), &game, 1, Budget::nodes(20_000)).moves.len(), 1);
    assert_eq!(engine.nodes(), 40_000);
}

#[test]
fn a_clock_cuts_short_even_a_proof() {
    let (mut engine, game) = (Engine::new(0), game("four a g a g g a g a b"));
    engine.choose_within(&game, Level::Best.into(), Budget::until(&|| true)).unwrap();
    assert!(engine.nodes() < 1_000, "{} nodes", engine.nodes());
}

#[test]
fn only_the_middle_column_wins_whichever_side_starts() {
    for record in ["four", "four turn:o"] {
        let (mut engine, game) = (Engine::new(0), game(record));
        let values = engine.analyse(&game, Budget::nodes(0));
        assert_eq!([1.0, 0.5, 0.0].map(|points| scoring(points, &values)), ["d1", "c1 e1", "a1 b1 f1 g1"]);
        assert_eq!(engine.choose(&game, Level::Best, Budget::nodes(0)).unwrap().to_string(), "d1");
    }
}

#[test]
fn best_never_gives_up_a_result_in_a_whole_game() {
    let (mut engine, mut judge) = (Engine::new(2), Engine::new(0));
    for best_starts in [true, false] {
        let mut game = game("four");
        while let Some(turn) = game.turn() {
            let is_best = (turn == noughts_rules::Mark::X) == best_starts;
            let cell = engine.choose(&game, if is_best { Level::Best } else { Level::Hard }, Budget::nodes(0)).unwrap();
            if is_best {
                let values = judge.analyse(&game, Budget::nodes(0));
                let most = values.iter().map(|(_, value)| value.expected_score()).fold(0.0, f32::max);
                assert!(scoring(most, &values).contains(&cell.to_string()), "{game} {cell}");
            }
            game.play(cell).unwrap();
        }
    }
}
