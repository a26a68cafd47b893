use std::collections::HashMap;

use fastrand::Rng;
use noughts_rules::{Cell, Mark, Position, RuleSet, Setup};

use super::board::{Board, Node};
use super::book::BOOK;
use super::geometry::{Custom, Four, Geometry, each};
use super::policy::{Accumulator, POLICY};
use super::score::{Bounds, Score, win_now};
use super::{Precision, Solver, zugzwang};
use crate::budget::Meter;
use crate::marks::after;
use crate::{Budget, Value};

/// Odd and even sides, short and long lines, and the widest and tallest boards that fit.
const BOARDS: [&str; 11] =
    ["four", "4x4k3g", "5x4k4g", "5x5k4g", "6x5k3g", "7x4k4g", "8x7k4g", "9x6k5g", "16x3k4g", "3x20k4g", "4x15k6g"];

fn endless() -> Meter<'static> {
    Meter::new(Budget::nodes(u64::MAX))
}

fn solver(rules: RuleSet) -> Solver {
    Solver::new(rules, 1 << 22).unwrap()
}

/// Any marks, and either side to move, with `left` cells empty.
fn set_up(rules: RuleSet, left: usize, rng: &mut Rng) -> Position {
    let mut position = Position::new(rules);
    while position.moves_left() > left {
        let cell = rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
        let mut marks = [Mark::X, Mark::O];
        rng.shuffle(&mut marks);
        let with = |mark| {
            let mut setup: Setup = position.setup();
            setup.marks.push((cell, mark));
            setup.turn = marks[0].other();
            Position::set_up(&setup).ok()
        };
        // Where either mark would make a line, taking a few away leaves another chance.
        position = marks.into_iter().find_map(with).unwrap_or_else(|| {
            let mut setup = position.setup();
            setup.marks.retain(|(other, _)| other.column().abs_diff(cell.column()) > 1 || other.row() + 2 < cell.row());
            Position::set_up(&setup).unwrap()
        });
    }
    position
}

/// The value of a move, by minimax through the rules.
fn plain(position: &Position, cell: Cell, known: &mut HashMap<Position, Value>) -> Value {
    let next = after(position, cell);
    match next.outcome() {
        Some(outcome) if outcome.winner().is_some() => Value::Win { plies: Some(1) },
        Some(_) => Value::Draw,
        None => plain_best(&next, known).before(),
    }
}

fn plain_best(position: &Position, known: &mut HashMap<Position, Value>) -> Value {
    known.get(position).copied().unwrap_or_else(|| {
        let best = position.legal_moves().map(|cell| plain(position, cell, known)).max_by(|a, b| a.compare(*b));
        *known.entry(position.clone()).or_insert(best.unwrap())
    })
}

/// The score by minimax on the bits, which reaches further.
fn plain_score<G: Geometry>(board: &Board<G>, known: &mut HashMap<(u64, u64), Score>) -> Score {
    if board.winning_moves() != 0 {
        return win_now(board.left);
    }
    known.get(&(board.mover, board.opponent)).copied().unwrap_or_else(|| {
        let best = each(board.playable()).map(|cell| -plain_score(&board.after(cell), known)).max();
        *known.entry((board.mover, board.opponent)).or_insert(best.unwrap_or(0))
    })
}

#[test]
fn every_answer_agrees_with_minimax() {
    let (mut rng, meter) = (Rng::with_seed(1), endless());
    for rules in BOARDS.map(|name| name.parse().unwrap()) {
        let mut solver = solver(rules);
        for _ in 0..25 {
            // Most set-ups are won at once, so the game goes on from there by moves that put that off.
            let (mut position, mut known) = (set_up(rules, rng.usize(1..=9), &mut rng), HashMap::new());
            while position.turn().is_some() {
                let value = plain_best(&position, &mut known);
                assert_eq!(solver.value(&position, Precision::Plies, &meter), Some(value), "{}", position.setup());
                for plies in [0, 1, 2, 3, 4, 7, u16::MAX] {
                    let wins = matches!(value, Value::Win { plies: Some(needed) } if needed <= plies);
                    let loses = matches!(value, Value::Loss { plies: Some(needed) } if needed <= plies);
                    assert_eq!(solver.wins_within(&position, plies, &meter), Some(wins));
                    assert_eq!(solver.loses_within(&position, plies, &meter), Some(loses));
                }

                let (best, _) = solver.best_move(&position, Precision::Plies, &meter).unwrap();
                assert_eq!(plain(&position, best, &mut known), value);
                let (keeping, result) = solver.best_move(&position, Precision::Result, &meter).unwrap();
                assert_eq!(result.expected_score(), value.expected_score());
                assert_eq!(plain(&position, keeping, &mut known).expected_score(), value.expected_score());

                let cell = rng.choice(solver.likely_moves(&position)).unwrap();
                let found = solver.move_value(&position, cell, Precision::Plies, &meter);
                assert_eq!(found, Some(plain(&position, cell, &mut known)));
                position = after(&position, cell);
            }
        }
    }
}

#[test]
fn following_claims_nothing_that_minimax_denies() {
    let (mut rng, mut claims) = (Rng::with_seed(2), 0);
    for rules in BOARDS.map(|name| name.parse().unwrap()) {
        let geometry = Custom::new(rules).unwrap();
        for _ in 0..25 {
            let start = Board::of(geometry, &set_up(rules, 13, &mut rng));
            let mut known = HashMap::new();
            // Taking the moves that do not win leads to positions that are still open.
            for cell in each(start.playable() & !start.winning_moves()) {
                plain_score(&start.after(cell), &mut known);
            }
            for (&(mover, opponent), &score) in &known {
                let board = Board::new(geometry, mover, opponent);
                assert!(
                    (-7..=score).all(|target| !zugzwang::falls_short(&board, target)),
                    "{rules} {mover:x} {opponent:x}"
                );
                claims += usize::from(zugzwang::falls_short(&board, score + 1));
            }
        }
    }
    assert!(claims > 10_000, "only {claims} positions were settled");
}

#[test]
fn small_boards_have_their_known_values() {
    let last_cell = |area| Value::Loss { plies: Some(area) };
    let draws = ["4x4k4g", "5x4k4g", "5x5k4g", "7x4k4g"].map(|name| (name, Value::Draw));
    for (name, value) in draws.into_iter().chain([("6x4k4g", last_cell(24)), ("6x6k4g", last_cell(36))]) {
        let position: Position = name.parse().unwrap();
        assert_eq!(solver(position.rules()).value(&position, Precision::Plies, &endless()), Some(value), "{name}");
    }
}

#[test]
fn a_board_that_needs_more_than_64_bits_is_refused() {
    assert!(Solver::new("9x7k4g".parse().unwrap(), 0).is_none());
}

#[test]
fn a_stopped_search_carries_on() {
    let position: Position = "four e b g a f d c e a f b a".parse().unwrap();
    let (mut whole, mut stopped, meter) = (solver(RuleSet::Four), solver(RuleSet::Four), endless());
    let value = whole.value(&position, Precision::Plies, &meter);
    let share = meter.nodes() / 10;
    let answers = (0..13).map(|_| stopped.value(&position, Precision::Plies, &Meter::new(Budget::nodes(share))));
    let answers: Vec<_> = answers.collect();
    assert_eq!((answers[0], answers[12]), (None, value));
}

#[test]
fn the_policy_rates_mirror_images_alike_from_any_accumulator() {
    let (mut rng, mut earlier) = (Rng::with_seed(3), Accumulator::default());
    let rate = |earlier: &Accumulator, board: Board<Four>| {
        let mut children: Vec<_> = each(board.playable()).map(|cell| Node::new(board.after(cell))).collect();
        let accumulator = POLICY.rate(earlier, &board, 1, &mut children);
        (accumulator, children.iter().map(|child| child.promise).collect::<Vec<_>>())
    };
    for _ in 0..100 {
        let board = Board::of(Four, &set_up(RuleSet::Four, rng.usize(10..40), &mut rng));
        let image = Board::new(Four, Four.mirror(board.mover), Four.mirror(board.opponent));
        let (accumulator, mut promises) = rate(&earlier, board);
        promises.reverse();
        assert_eq!(promises, rate(&Accumulator::default(), image).1);
        earlier = accumulator;
    }
}

#[test]
fn the_book_is_complete_and_has_tromps_counts() {
    let mut counts = [0; 3];
    for board in BOOK.boards() {
        let Bounds { least, most } = BOOK.get(board.key());
        assert!(least >= 0 || most <= 0);
        if board.left == 34 && board.playable() & board.opponent_threats == 0 {
            counts[usize::from(least < 1) + usize::from(most < 0)] += 1;
        }
    }
    assert_eq!(counts, [44_473, 6_449, 16_635]);
}

#[test]
fn the_book_knows_the_first_move_for_either_side() {
    let (win, loss) = (Value::Win { plies: None }, Value::Loss { plies: None });
    for position in ["four", "four turn:o"].map(|record| record.parse::<Position>().unwrap()) {
        let (mut solver, meter) = (solver(RuleSet::Four), Meter::new(Budget::nodes(0)));
        let values = position.legal_moves().map(|cell| solver.move_value(&position, cell, Precision::Result, &meter));
        assert!(values.eq([loss, loss, Value::Draw, win, Value::Draw, loss, loss].map(Some)));
    }
}

#[test]
fn the_book_agrees_with_a_search() {
    let (mut rng, mut with, mut without) = (Rng::with_seed(4), solver(RuleSet::Four), solver(RuleSet::Four));
    without.use_book(false);
    for _ in 0..20 {
        let mut position = Position::new(RuleSet::Four);
        for _ in 0..8 {
            let open = position.legal_moves().filter(|&cell| after(&position, cell).turn().is_some());
            position = after(&position, rng.choice(open.collect::<Vec<_>>()).unwrap());
        }
        let recalled = with.value(&position, Precision::Result, &Meter::new(Budget::nodes(0)));
        assert_eq!(recalled, without.value(&position, Precision::Result, &endless()), "{}", position.setup());
    }
}
