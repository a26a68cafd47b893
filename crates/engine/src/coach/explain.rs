//! The ideas that are true of a move.

use noughts_rules::{Cell, Ending, Game, Mark, Position, RuleSet};

use super::boards::{avoid_board, board_won_by, send_to};
use super::lines::{free_lines, fullest, is_divided, lines_through};
use super::tactics::{
    fork, fork_allowed, is_unstoppable, line_after, open_threes, threat_lines, threats, three_blocked,
};
use super::{Idea, after, extended, is_own_defeat, successors, winning_moves, wins};

/// What a move is played for. Dangers that it avoids count among its ideas, unless it is known to win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Hold,
    Win,
}

/// The simplest true thing to say for a move. It does not judge whether the move is the best.
pub fn explain(game: &Game, cell: Cell) -> Idea {
    ideas(game, cell, Aim::Hold).into_iter().next().unwrap_or(Idea::Choice)
}

/// What is true of a move, the most pressing first.
pub(super) fn ideas(game: &Game, cell: Cell, aim: Aim) -> Vec<Idea> {
    let (position, rules) = (game.position(), game.rules());
    let (Some(mover), Some(next)) = (position.turn(), after(position, cell)) else { return Vec::new() };
    let others = || successors(position).filter(|&(other, _)| other != cell);
    if wins(position, cell) {
        return vec![Idea::Win(line_after(game, &[cell]))];
    }
    if others().next().is_none() {
        return vec![Idea::OnlyMove];
    }
    let divided = is_divided(rules);
    // Among sub-boards the opponent goes where they are sent, so no cell is simply threatened.
    if let Some((other, _)) = others().find(|(_, left_open)| !divided && wins(left_open, cell)) {
        return vec![Idea::Block(line_after(game, &[other, cell]))];
    }
    if is_own_defeat(position, &next) || winning_moves(&next).next().is_some() {
        return Vec::new();
    }
    if is_unstoppable(&next) {
        return vec![if !divided && threats(&next).nth(1).is_some() { Idea::Fork } else { Idea::WinNext }];
    }
    match others().find(|(_, next)| is_own_defeat(position, next)) {
        Some((other, end)) if end.ending() == Some(Ending::MostBoards) => {
            Vec::from_iter(game.view().sub_board_at(other).map(|board| Idea::AvoidCount(board.name)))
        }
        Some(_) => vec![Idea::AvoidLine],
        None if divided => among_boards(game, cell, mover, aim),
        None if rules == RuleSet::Misere => {
            no_lines(game).into_iter().chain(keep_apart(game, cell, mover).filter(|_| aim == Aim::Hold)).collect()
        }
        None => {
            tactics(game, cell, &next, aim).into_iter().chain(no_lines(game)).chain(quiet(game, cell, mover)).collect()
        }
    }
}

fn tactics(game: &Game, cell: Cell, next: &Position, aim: Aim) -> Vec<Idea> {
    let (position, holding) = (game.position(), aim == Aim::Hold);
    let threat =
        extended(game, &[cell]).and_then(|game| threat_lines(&game).into_iter().find(|line| line.contains(&cell)));
    let stops_fork =
        || (holding && fork_allowed(position, cell).is_some() && fork(next).is_none()).then_some(Idea::StopFork);
    if game.rules().line_length() == 3 {
        let vanishing = vanishing_pair(game).filter(|_| holding || threat.is_none()).map(Idea::Vanishing);
        return [stops_fork(), vanishing, threat.map(Idea::Threat)].into_iter().flatten().collect();
    }
    let mut threes = open_threes(next, cell);
    let blocks = || three_blocked(game, cell).map(Idea::BlockThree);
    Vec::from_iter(match (threat, threes.len()) {
        (Some(four), 0) => blocks().filter(|_| holding).or(Some(Idea::Threat(four))),
        (Some(four), _) => Some(Idea::FourThree([four, threes.swap_remove(0)])),
        (None, 0) => blocks().or_else(stops_fork),
        (None, _) => holding.then(blocks).flatten().or(Some(Idea::OpenThrees(threes))),
    })
}

fn among_boards(game: &Game, cell: Cell, mover: Mark, aim: Aim) -> Vec<Idea> {
    let mut ideas = Vec::from_iter(board_won_by(game, cell).map(Idea::WinBoard));
    if aim == Aim::Hold {
        let fatal = successors(game.position()).filter(|(_, next)| winning_moves(next).next().is_some());
        let fatal: Vec<Cell> = fatal.map(|(other, _)| other).collect();
        ideas.extend(avoid_board(game, cell));
        ideas.extend((!fatal.is_empty()).then_some(Idea::AvoidLoss(fatal)));
    }
    ideas.into_iter().chain(quiet(game, cell, mover)).chain(send_to(game, cell)).collect()
}

/// Builds and spoils, with whichever touches the fuller lines first; then takes the most room.
fn quiet(game: &Game, cell: Cell, mover: Mark) -> Vec<Idea> {
    let room = free_lines(game, cell, mover);
    let (own, built) = fullest(&room, cell);
    let (theirs, spoiled) = fullest(&free_lines(game, cell, mover.other()), cell);
    let spoils_first = (own, built.len()) < (theirs, spoiled.len());
    let mut ideas = vec![(own > 0).then_some(Idea::Build(built)), (theirs > 0).then_some(Idea::Spoil(spoiled))];
    ideas.rotate_left(spoils_first.into());
    let roomiest = game.position().legal_moves().all(|other| free_lines(game, other, mover).len() <= room.len());
    ideas.push(
        (roomiest && !room.is_empty()).then(|| Idea::MostLines(room.into_iter().map(|line| line.cells).collect())),
    );
    ideas.into_iter().flatten().collect()
}

fn no_lines(game: &Game) -> Option<Idea> {
    let dead = |cell| [Mark::X, Mark::O].into_iter().all(|side| free_lines(game, cell, side).is_empty());
    (game.rules() != RuleSet::Vanishing && game.position().legal_moves().all(dead)).then_some(Idea::NoLines)
}

fn keep_apart(game: &Game, cell: Cell, mover: Mark) -> Option<Idea> {
    let (position, empty) = (game.position(), Position::new(game.rules()));
    // A line that the opponent has spoiled counts too, because the words do not except it.
    let is_in_line = |&other: &Cell| {
        lines_through(&empty, other, mover)
            .flat_map(|line| line.cells)
            .any(|each| position.mark_at(each) == Some(mover))
    };
    let in_line: Vec<Cell> = position.legal_moves().filter(is_in_line).collect();
    (!in_line.is_empty() && !in_line.contains(&cell)).then_some(Idea::KeepApart(in_line))
}

/// The oldest mark of either side, if it seems to be one move from a line.
fn vanishing_pair(game: &Game) -> Option<Cell> {
    let position = game.position();
    let reply = position
        .legal_moves()
        .filter(|_| game.rules() == RuleSet::Vanishing)
        .find_map(|cell| extended(game, &[cell])?.view().next_to_vanish);
    [reply, game.view().next_to_vanish].into_iter().flatten().find(|&oldest| {
        position
            .mark_at(oldest)
            .is_some_and(|owner| lines_through(position, oldest, owner).any(|line| line.gaps.len() == 1))
    })
}
