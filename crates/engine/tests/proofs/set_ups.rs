//! Starts that no game need reach: either side to move, and any numbers of marks.

use noughts_engine::{count, strategy};
use noughts_rules::{Mark, Placement, Setup};

use super::*;

/// Marks put down at random, more often one side's, while the game would go on and until `enough`.
pub fn random_start(rules: &str, rng: &mut Rng, enough: impl Fn(&Game) -> bool) -> Game {
    let rules: RuleSet = rules.parse().unwrap();
    loop {
        let (mut setup, mut cells, share) = (Setup::new(rules), rules.cells().collect::<Vec<_>>(), rng.u8(3..8));
        setup.turn = if rng.bool() { Mark::X } else { Mark::O };
        rng.shuffle(&mut cells);
        let mut game = Game::set_up(&setup).unwrap();
        for cell in cells {
            if enough(&game) {
                setup.board = Cell::new(rng.u8(..4), rng.u8(..3));
                return Game::set_up(&setup).unwrap_or(game);
            }
            let first = if rng.u8(..10) < share { Mark::X } else { Mark::O };
            for mark in [first, first.other()] {
                setup.marks.push((game.target(cell), mark));
                if let Ok(fuller) = Game::set_up(&setup) {
                    game = fuller;
                    break;
                }
                setup.marks.pop();
            }
        }
    }
}

/// The tuned engine, and the general search in its place.
fn engines() -> [Engine; 2] {
    [Engine::new(0), Engine::with_strategy(0, strategy::general)]
}

#[test]
fn endings_on_rectangles_agree_with_plain_search() {
    let (mut engines, mut rng) = (engines(), Rng::with_seed(4));
    for rules in ["classic", "misere", "4x3k3", "4x4k4", "5x5k4", "4x4k3g", "5x4k4g", "four", "3x9k4g", "9x8k6g"] {
        for empty in (1..=8).cycle().take(16) {
            let game = random_start(rules, &mut rng, |game| game.moves_left() <= empty);
            engines.iter_mut().for_each(|engine| assert_solved(engine, &game, 9));
        }
    }
}

#[test]
fn ultimate_endings_agree_with_plain_search() {
    let (mut engines, mut rng, mut sent) = (engines(), Rng::with_seed(5), 0);
    for rules in ["ultimate", "ultimate-most"] {
        for _ in 0..15 {
            let game = random_start(rules, &mut rng, |game| game.legal_moves().count() <= 7);
            sent += usize::from(game.required_board().is_some());
            engines.iter_mut().for_each(|engine| assert_solved(engine, &game, 7));
        }
    }
    assert!(sent >= 3, "only {sent} starts named a board");
}

#[test]
fn vanishing_agrees_with_plain_search() {
    let (mut engine, mut rng) = (Engine::new(0), Rng::with_seed(6));
    for marks in (0..=6).cycle().take(35) {
        let game = random_start("vanishing", &mut rng, |game| game.setup().marks.len() == marks);
        assert_same_within(&engine.analyse(&game, Budget::nodes(0)), &game, 6);
    }
}

#[test]
fn a_set_up_of_vanishing_counts_as_an_occurrence() {
    let (mut engine, cycle) = (Engine::new(0), "b1 c1 a3 b3 c2 c3 a1 b2 ".repeat(2));
    let mut game: Game = "vanishing o:a3 o:c2 o:a1 x:b3 x:c3 x:b2 turn:o".parse().unwrap();
    for cell in cycle.split_whitespace() {
        assert_same_within(&engine.analyse(&game, Budget::nodes(0)), &game, 6);
        game.play(cell.parse().unwrap()).unwrap();
    }
    assert_eq!(game.ending(), Some(noughts_rules::Ending::Repetition));
}

#[test]
fn fours_on_both_sides_favour_the_side_to_move() {
    let marks = "x:a1 x:b1 x:c1 x:d1 x:o15 x:m15 o:h8 o:h9 o:h10 o:h11";
    for (rules, turn) in [("gomoku", "x"), ("gomoku", "o"), ("gomoku-exact", "x"), ("gomoku-exact", "o")] {
        let game: Game = format!("{rules} {marks} turn:{turn}").parse().unwrap();
        let values = Engine::new(0).analyse(&game, Budget::nodes(20_000));
        for &(cell, value) in &values {
            let (expected, context) = (plain(&game, cell, 2, &mut HashMap::new()), format!("{game} {cell}"));
            if expected != 0 {
                assert_same(value, expected, &context);
            }
        }
        let cell = Engine::new(0).choose(&game, Level::Best, Budget::nodes(0)).unwrap();
        assert_eq!(plain(&game, cell, 1, &mut HashMap::new()), 99, "{game}");
    }
}

#[test]
fn one_engine_tells_apart_the_same_marks_with_either_side_to_move() {
    let (mut engine, mut rng, mut proofs) = (Engine::new(0), Rng::with_seed(7), 0);
    for rules in ["9x8k4", "10x7k5"] {
        for _ in 0..10 {
            let mut setup = random_start(rules, &mut rng, |game| game.moves_left() <= 8).setup();
            for turn in [Mark::X, Mark::O] {
                setup.turn = turn;
                let (game, mut known) = (Game::set_up(&setup).unwrap(), HashMap::new());
                let values = engine.analyse(&game, Budget::nodes(3_000));
                for (cell, value) in values.into_iter().filter(|(_, value)| value.is_proved()) {
                    assert_same(value, plain(&game, cell, 8, &mut known), &format!("{game} {cell}"));
                    proofs += 1;
                }
            }
        }
    }
    assert!(proofs >= 150, "only {proofs} proofs");
}

#[test]
fn counts_agree_with_the_rules() {
    fn sequences(position: &Position, depth: u32) -> u64 {
        let after = |cell| {
            let mut next = position.clone();
            next.play(cell).unwrap();
            sequences(&next, depth - 1)
        };
        if depth == 0 { 1 } else { position.legal_moves().map(after).sum() }
    }
    let mut rng = Rng::with_seed(8);
    for rules in RuleSet::NAMED {
        let marks = if rules.placement() == Placement::Vanishing { 4 } else { (rules.area() * 2 / 3).min(50) };
        for _ in 0..4 {
            let game = random_start(&rules.to_string(), &mut rng, |game| game.setup().marks.len() == marks);
            let depth = if rules.area() > 81 { 2 } else { 4 };
            assert_eq!(count(&game, depth), Ok(sequences(&game, depth)), "{game}");
        }
    }
}
