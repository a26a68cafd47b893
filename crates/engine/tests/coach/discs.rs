//! The coach on boards whose marks fall. What it says is read again here, with nothing shared.

use std::collections::BTreeSet;

use fastrand::Rng;
use noughts_engine::coach::{Goal, attempt, obeying, puzzle, solution_to};

use super::*;

fn wins_at_once(game: &Game) -> bool {
    children(game).any(|next| winner(&next).is_some())
}

/// Seeded games in which nobody needlessly allows a win at once, from `from` discs on.
fn careful_games(rules: &str, games: usize, from: usize, rng: &mut Rng) -> Vec<Game> {
    let mut found = Vec::new();
    for _ in 0..games {
        let mut game = game(rules);
        while game.turn().is_some() {
            found.extend((game.moves().len() >= from).then(|| game.clone()));
            let mut next: Vec<Game> = children(&game).collect();
            rng.shuffle(&mut next);
            game = next.into_iter().min_by_key(|next| (winner(next).is_none(), wins_at_once(next))).unwrap();
        }
    }
    found
}

/// Open positions of four in a row that are quick to solve, and of small solved boards. Some have the wrong side to move.
pub fn sample(games: usize) -> Vec<Game> {
    let rng = &mut Rng::with_seed(7);
    let boards = [("four", 18), ("4x4k4g", 0), ("5x3k3g", 0), ("3x5k3g", 0)];
    let mut found: Vec<Game> =
        boards.iter().flat_map(|&(rules, from)| careful_games(rules, games, from, rng)).collect();
    found.extend(found.iter().step_by(4).map(set_ups::out_of_turn).collect::<Vec<_>>());
    found
}

fn is_winning_cell(game: &Game, cell: Cell, side: Mark) -> bool {
    let completes = |line: &Vec<Cell>| {
        line.contains(&cell) && line.iter().all(|&each| each == cell || game.mark_at(each) == Some(side))
    };
    game.mark_at(cell).is_none() && claims::all_lines(game).iter().any(completes)
}

fn is_under(game: &Game, cell: Cell, side: Mark) -> bool {
    is_winning_cell(game, Cell::new(cell.column(), cell.row() + 1).unwrap(), side)
}

fn threats(game: &Game, side: Mark) -> Vec<Cell> {
    game.legal_moves().filter(|&cell| is_winning_cell(game, cell, side)).collect()
}

fn is_double_threat(game: &Game, side: Mark) -> bool {
    let own = threats(game, side);
    !wins_at_once(game) && (own.len() > 1 || own.iter().any(|&cell| is_under(game, cell, side)))
}

/// Whether the side that has just moved has won, or wins within so many moves by threats alone.
fn runs_on(game: &Game, side: Mark, moves: u8) -> bool {
    let goes_on = |&block: &Cell| children(&after(game, block)).any(|next| runs_on(&next, side, moves - 1));
    winner(game) == Some(side) || moves > 0 && !wins_at_once(game) && threats(game, side).first().is_some_and(goes_on)
}

/// Who gets a cell if every cell of the other columns, and every one under it, is filled first.
fn owner(game: &Game, target: Cell) -> Mark {
    let comes_first = |cell: &Cell| cell.column() != target.column() || cell.row() < target.row();
    let earlier = game.rules().cells().filter(comes_first).filter(|&cell| game.mark_at(cell).is_none());
    earlier.fold(game.turn().unwrap(), |side, _| side.other())
}

fn is_true(idea: &Idea, game: &Game, cell: Cell) -> bool {
    let (me, next) = (game.turn().unwrap(), after(game, cell));
    let under = |side| game.legal_moves().filter(|&other| is_under(game, other, side)).collect::<Vec<_>>();
    let allows_double = |next: &Game| children(next).any(|reply| is_double_threat(&reply, me.other()));
    let waits_for = |target| is_winning_cell(&next, target, me) && owner(game, target) == me;
    match idea {
        Idea::ForcedWin(means) | Idea::Lost(means) | Idea::Except(means, _) => is_true(means, game, cell),
        Idea::Block(line) => line.contains(&cell) && is_winning_cell(game, cell, me.other()),
        Idea::Fork => !wins_at_once(&next) && threats(&next, me).len() > 1,
        Idea::Stacked(_) => is_double_threat(&next, me) && threats(&next, me).len() == 1,
        Idea::StopFork => children(game).any(|other| allows_double(&other)) && !allows_double(&next),
        &Idea::Run(moves, _) => runs_on(&next, me, moves - 1) && !runs_on(&next, me, moves - 2),
        Idea::AvoidUnder(cells) => *cells == under(me.other()) && !cells.contains(&cell),
        Idea::AvoidWaste(cells) => *cells == under(me) && !cells.contains(&cell),
        &Idea::OwnRow(target, _) => waits_for(target) && !is_winning_cell(game, target, me),
        &Idea::Wait(target, _) => waits_for(target) && is_winning_cell(game, target, me) && !under(me).contains(&cell),
        Idea::Centre => cell.column().abs_diff(game.rules().width() - 1 - cell.column()) <= 1,
        Idea::Threat(line) => line.contains(&cell) && threats(&next, me).len() == 1,
        Idea::NoLines => children(game).all(|next| !can_be_won(&next)),
        Idea::OnlyWay => true,
        other => claims::holds(other, game, cell),
    }
}

fn can_be_won(game: &Game) -> bool {
    let is_open =
        |line: &Vec<Cell>| [Mark::X, Mark::O].map(|side| line.iter().any(|&cell| game.mark_at(cell) == Some(side)));
    claims::all_lines(game).iter().any(|line| is_open(line) != [true; 2])
        && (winner(game).is_some() || children(game).any(|next| can_be_won(&next)))
}

fn name(idea: &Idea) -> String {
    match idea {
        Idea::ForcedWin(means) | Idea::Lost(means) | Idea::Except(means, _) => name(means),
        _ => format!("{idea:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
    }
}

#[test]
fn every_hint_is_true_under_gravity_and_every_kind_is_given() {
    let (mut engine, mut seen) = (Engine::new(1), BTreeSet::new());
    // Waiting is usually the better advice, so a warning against wasting a winning cell is rare.
    for game in sample(30).into_iter().chain([game("four d a a d e g g d d c c g a e d f g g g d a a a e e c c")]) {
        let (cell, idea) = hint(&mut engine, &game, budget()).unwrap();
        let values = engine.analyse(&game, budget());
        assert!(values.iter().all(|(_, value)| value.is_proved()), "{game}");
        assert!(is_true(&idea, &game, cell), "{game}: {cell} {idea:?}");
        hints::assert_proved_and_drawn(&game, cell, &idea, &values);
        agreement::assert_agrees(&game, cell, &idea, values.clone());
        if name(&idea) == "OnlyWay" {
            assert_eq!(agreement::keeping_among(values), [cell], "{game}");
        }
        seen.insert(name(&idea));
    }
    let kinds = "Win Block Fork Stacked WinNext StopFork Run AvoidUnder AvoidWaste OwnRow Wait Centre OnlyWay NoLines";
    assert!(kinds.split(' ').all(|kind| seen.contains(kind)), "{seen:?}");
}

#[test]
fn hints_are_true_on_falling_boards_that_are_not_solved() {
    let (mut engine, rng) = (Engine::new(1), &mut Rng::with_seed(3));
    for game in ["6x5k4g", "9x7k5g", "12x3k3g"].into_iter().flat_map(|rules| careful_games(rules, 1, 0, rng)) {
        let (cell, idea) = hint(&mut engine, &game, budget()).unwrap();
        assert!(is_true(&idea, &game, cell) && obeying(&game, cell, &idea).contains(&cell), "{game}: {cell} {idea:?}");
    }
}

#[test]
fn a_hint_and_a_verdict_depend_neither_on_the_clock_nor_on_earlier_questions() {
    let mut used = Engine::new(2);
    for game in careful_games("four", 2, 15, &mut Rng::with_seed(1)) {
        let hurried = hint(&mut used, &game, Budget::until(&|| true));
        assert_eq!(hurried, hint(&mut Engine::new(1), &game, Budget::until(&|| false)), "{game}");
        let verdict = judge(&mut used, &game, budget()).unwrap();
        assert!(verdict.played.is_proved() && verdict.best.is_proved(), "{game}");
        assert_eq!(Some(verdict), judge(&mut Engine::new(1), &game, budget()), "{game}");
    }
}

#[test]
fn a_puzzle_is_won_in_its_moves_by_the_solver_and_by_following_the_hints() {
    let mut engine = Engine::new(1);
    for (moves, seed) in (1..=5).flat_map(|moves| (1..=3).map(move |seed| (moves, seed))) {
        let mut game = puzzle(RuleSet::Four, moves, seed).unwrap();
        let (solver, win) = (game.turn(), Value::Win { plies: Some(2 * u16::from(moves) - 1) });
        let values = engine.analyse(&game, Budget::nodes(100_000));
        assert!(values.iter().all(|(_, value)| value.compare(win).is_le()), "{game}");
        assert!((1..=2).contains(&values.iter().filter(|(_, value)| *value == win).count()), "{game}");
        for left in (1..=moves).rev() {
            game.play(solution_to(&mut engine, &game, Goal::WinIn(left)).unwrap().0).unwrap();
            let marked = attempt(&mut engine, &game, Goal::WinIn(left), budget());
            assert!(marked.sound && marked.reply.is_some() == (left > 1), "{game}");
            marked.reply.into_iter().for_each(|reply| game.play(reply).unwrap());
        }
        assert_eq!(winner(&game), solver);
    }
}

#[test]
fn a_side_that_can_win_is_still_warned_of_a_double_threat() {
    let (_, idea) = hint(&mut Engine::new(1), &"four d d e".parse().unwrap(), budget()).unwrap();
    assert!(format!("{idea:?}").contains("StopFork"), "{idea:?}");
}
