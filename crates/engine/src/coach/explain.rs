//! Finding a move's idea: the most pressing one that is true.

use noughts_rules::{Cell, Ending, Game, Mark, Position, RuleSet};

use super::boards::{avoid_board, board_won_by, send_to};
use super::lines::{free_lines, fullest, is_divided, lines_through};
use super::tactics::{
    fork, fork_allowed, is_unstoppable, line_after, open_threes, threat_lines, threats, three_blocked,
};
use super::{Idea, after, extended, is_own_defeat, successors, winning_moves, wins};

/// Whether dangers that a move avoids count among its ideas. They do not when it is known to win.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Wary,
    Winning,
}

/// The simplest true thing to say for a move. It does not judge whether the move is the best.
pub fn explain(game: &Game, cell: Cell) -> Idea {
    idea(game, cell, Mood::Wary).unwrap_or(Idea::Choice)
}

/// What a move that forces a win does towards it.
pub(super) fn means(game: &Game, cell: Cell) -> Idea {
    idea(game, cell, Mood::Winning).unwrap_or(Idea::Choice)
}

fn idea(game: &Game, cell: Cell, mood: Mood) -> Option<Idea> {
    let (position, rules) = (game.position(), game.rules());
    let (mover, next) = (position.turn()?, after(position, cell)?);
    let others = || successors(position).filter(|&(other, _)| other != cell);
    if wins(position, cell) {
        return Some(Idea::Win(line_after(game, &[cell])));
    }
    if others().next().is_none() {
        return Some(Idea::OnlyMove);
    }
    let divided = is_divided(rules);
    // Among sub-boards the opponent goes where they are sent, so no cell is simply threatened.
    if let Some((other, _)) = others().find(|(_, left_open)| !divided && wins(left_open, cell)) {
        return Some(Idea::Block(line_after(game, &[other, cell])));
    }
    if is_own_defeat(position, &next) || winning_moves(&next).next().is_some() {
        return None;
    }
    if is_unstoppable(&next) {
        return Some(if !divided && threats(&next).nth(1).is_some() { Idea::Fork } else { Idea::WinNext });
    }
    match others().find(|(_, next)| is_own_defeat(position, next)) {
        Some((other, end)) if end.ending() == Some(Ending::MostBoards) => {
            Some(Idea::AvoidCount(game.view().sub_board_at(other)?.name))
        }
        Some(_) => Some(Idea::AvoidLine),
        None if divided => among_boards(game, cell, mover, mood),
        None if rules == RuleSet::Misere => no_lines(game).or_else(|| keep_apart(game, cell, mover)),
        None => tactic(game, cell, &next, mood).or_else(|| no_lines(game)).or_else(|| quiet(game, cell, mover)),
    }
}

fn tactic(game: &Game, cell: Cell, next: &Position, mood: Mood) -> Option<Idea> {
    let (position, wary) = (game.position(), mood == Mood::Wary);
    let threat =
        extended(game, &[cell]).and_then(|game| threat_lines(&game).into_iter().find(|line| line.contains(&cell)));
    let stops_fork =
        || (wary && fork_allowed(position, cell).is_some() && fork(next).is_none()).then_some(Idea::StopFork);
    if game.rules().line_length() == 3 {
        let doomed = || doomed_pair(game).filter(|_| wary || threat.is_none()).map(Idea::Vanishing);
        return stops_fork().or_else(doomed).or(threat.clone().map(Idea::Threat));
    }
    let mut threes = open_threes(next, cell);
    let blocks = || three_blocked(game, cell).map(Idea::BlockThree);
    match (threat, threes.len()) {
        (Some(four), 0) => blocks().filter(|_| wary).or(Some(Idea::Threat(four))),
        (Some(four), _) => Some(Idea::FourThree([four, threes.swap_remove(0)])),
        (None, 0) => blocks().or_else(stops_fork),
        (None, _) => wary.then(blocks).flatten().or(Some(Idea::OpenThrees(threes))),
    }
}

fn among_boards(game: &Game, cell: Cell, mover: Mark, mood: Mood) -> Option<Idea> {
    let warning = || {
        let fatal = successors(game.position()).filter(|(_, next)| winning_moves(next).next().is_some());
        let fatal: Vec<Cell> = fatal.map(|(other, _)| other).collect();
        avoid_board(game, cell).or((!fatal.is_empty()).then_some(Idea::AvoidLoss(fatal)))
    };
    board_won_by(game, cell)
        .map(Idea::WinBoard)
        .or_else(|| (mood == Mood::Wary).then(warning)?)
        .or_else(|| quiet(game, cell, mover))
        .or_else(|| send_to(game, cell))
}

/// Builds or spoils, whichever touches the fuller lines; failing both, takes the most room.
fn quiet(game: &Game, cell: Cell, mover: Mark) -> Option<Idea> {
    let room = free_lines(game, cell, mover);
    let (own, built) = fullest(&room, cell);
    let (theirs, spoiled) = fullest(&free_lines(game, cell, mover.other()), cell);
    if own > 0 && (own, built.len()) >= (theirs, spoiled.len()) {
        return Some(Idea::Build(built));
    }
    if theirs > 0 {
        return Some(Idea::Spoil(spoiled));
    }
    let roomiest = game.position().legal_moves().all(|other| free_lines(game, other, mover).len() <= room.len());
    (roomiest && !room.is_empty()).then(|| Idea::MostLines(room.into_iter().map(|line| line.cells).collect()))
}

fn no_lines(game: &Game) -> Option<Idea> {
    let dead = |cell| [Mark::X, Mark::O].into_iter().all(|side| free_lines(game, cell, side).is_empty());
    (game.rules() != RuleSet::Vanishing && game.position().legal_moves().all(dead)).then_some(Idea::NoLines)
}

fn keep_apart(game: &Game, cell: Cell, mover: Mark) -> Option<Idea> {
    let pairs = |cell| free_lines(game, cell, mover).iter().filter(|line| line.marks() > 0).count();
    let (legal, own) = (|| game.position().legal_moves(), pairs(cell));
    let worse: Vec<Cell> = legal().filter(|&other| pairs(other) > own).collect();
    (!worse.is_empty() && legal().all(|other| pairs(other) >= own)).then_some(Idea::KeepApart(worse))
}

/// The oldest mark of either side, if it seems to be one move from a line.
fn doomed_pair(game: &Game) -> Option<Cell> {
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
