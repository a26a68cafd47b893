//! Why a good move is good.

use noughts_rules::{Cell, Destination, Game, Level, Position, RuleSet};

use super::{after, successors, winning_moves, wins};
use crate::value::best_cells;
use crate::{Budget, Engine, GameOver};

/// The point of a move. Lines are as in [`BoardView::lines`](noughts_rules::BoardView::lines).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Idea {
    /// It wins at once, by this line; or by none, if the line is empty.
    Win(Vec<Cell>),
    /// It is the only legal move.
    OnlyMove,
    /// It takes the cell with which the opponent would have completed this line.
    Block(Vec<Cell>),
    /// It makes two threats, and wins next turn whatever the reply.
    Fork,
    /// It wins next turn whatever the reply, though not by a fork.
    WinNext,
    /// Another move would let the opponent fork, and this one does not.
    StopFork,
    /// The mark here is in a line of two, but will vanish before that line can be completed.
    Vanishing(Cell),
    /// Another move would lose at once by completing the mover's own line.
    AvoidLine,
    /// It wins this sub-board.
    WinBoard(Cell),
    /// Another move would send the opponent to this sub-board, which they could win at once. After
    /// this move they can win none.
    AvoidBoard(Cell),
    /// No simple idea applies.
    Choice,
}

/// How many other moves are tried in looking for the danger that a move avoids. It covers a 3x3
/// board; on a larger one, a danger that is already on the board shows after almost any move.
const ALTERNATIVES: usize = 8;

/// The best move that the engine finds, and its idea.
pub fn hint(engine: &mut Engine, game: &Game, budget: Budget<'_>) -> Result<(Cell, Idea), GameOver> {
    let chosen = engine.choose(game, Level::Best, budget)?;
    let equals = if game.rules().is_solved() { best_cells(&engine.analyse(game, budget)) } else { Vec::new() };
    Ok(clearest(game, chosen, equals))
}

/// `first`, unless it has no idea and one of its `equals` has.
pub(super) fn clearest(game: &Game, first: Cell, equals: Vec<Cell>) -> (Cell, Idea) {
    let mut explained = [first].into_iter().chain(equals).map(|cell| (cell, explain(game, cell)));
    explained.find(|(_, idea)| *idea != Idea::Choice).unwrap_or((first, Idea::Choice))
}

/// The simplest true thing to say for a move. It does not judge whether the move is the best.
pub fn explain(game: &Game, cell: Cell) -> Idea {
    let position = game.position();
    let Some(next) = after(position, cell) else { return Idea::Choice };
    let others = || successors(position).filter(|&(other, _)| other != cell);
    if wins(position, cell) {
        return Idea::Win(line_after(game, &[cell]));
    }
    if others().next().is_none() {
        return Idea::OnlyMove;
    }
    let divided = game.view().lines_name_boards();
    // Among sub-boards the opponent goes where they are sent, so no cell is simply threatened.
    if let Some((other, _)) = others().find(|(_, left_open)| !divided && wins(left_open, cell)) {
        return Idea::Block(line_after(game, &[other, cell]));
    }
    if next.outcome().is_some_and(|outcome| outcome.winner().is_some()) || winning_moves(&next).next().is_some() {
        return Idea::Choice;
    }
    if is_unstoppable(&next) {
        return if !divided && threats(&next) > 1 { Idea::Fork } else { Idea::WinNext };
    }
    if others().any(|(_, next)| {
        next.outcome().is_some_and(|outcome| outcome.winner().is_some() && outcome.winner() != position.turn())
    }) {
        return Idea::AvoidLine;
    }
    if divided {
        return sub_board_idea(game, cell).unwrap_or(Idea::Choice);
    }
    let quiet = |(_, other): &(Cell, Position)| winning_moves(other).next().is_none();
    if others().filter(quiet).take(ALTERNATIVES).any(|(_, other)| can_fork(&other)) && !can_fork(&next) {
        return Idea::StopFork;
    }
    doomed_pair(game).map_or(Idea::Choice, Idea::Vanishing)
}

fn extended(game: &Game, moves: &[Cell]) -> Option<Game> {
    let mut game = game.clone();
    moves.iter().try_for_each(|&cell| game.play(cell)).ok().map(|()| game)
}

fn line_after(game: &Game, moves: &[Cell]) -> Vec<Cell> {
    extended(game, moves).and_then(|game| game.view().lines.into_iter().next()).unwrap_or_default()
}

/// Whether the side that has just moved wins next turn after every reply.
fn is_unstoppable(position: &Position) -> bool {
    position.turn().is_some() && successors(position).all(|(_, next)| winning_moves(&next).next().is_some())
}

/// The empty cells, counted up to two, with which the side that has just moved could win next turn.
fn threats(position: &Position) -> usize {
    let open =
        |cell| successors(position).filter(|&(reply, _)| reply != cell).take(2).any(|(_, next)| wins(&next, cell));
    position.legal_moves().filter(|&cell| open(cell)).take(2).count()
}

fn can_fork(position: &Position) -> bool {
    successors(position).any(|(_, next)| is_unstoppable(&next) && threats(&next) > 1)
}

/// The sub-board that the side to move would win by playing `cell`.
fn board_won_by(game: &Game, cell: Cell) -> Option<Cell> {
    let view = extended(game, &[cell])?.view();
    view.sub_board_at(cell)
        .filter(|board| board.outcome.is_some_and(|outcome| outcome.winner().is_some()))
        .map(|board| board.name)
}

/// A move with which the side to move wins a sub-board.
pub(super) fn board_winner(game: &Game) -> Option<Cell> {
    game.position().legal_moves().find(|&cell| board_won_by(game, cell).is_some())
}

fn sub_board_idea(game: &Game, cell: Cell) -> Option<Idea> {
    if let Some(board) = board_won_by(game, cell) {
        return Some(Idea::WinBoard(board));
    }
    let view = game.view();
    let gives_a_board = |cell| extended(game, &[cell]).is_some_and(|game| board_winner(&game).is_some());
    let bad_board = |&other: &Cell| match view.destination(other) {
        Some(Destination::Board(board))
            if gives_a_board(other) && view.destination(other) != view.destination(cell) =>
        {
            Some(Idea::AvoidBoard(board))
        }
        _ => None,
    };
    view.playable.iter().find_map(bad_board).filter(|_| !gives_a_board(cell))
}

/// The oldest mark of either side, if it seems to be one move from a line.
fn doomed_pair(game: &Game) -> Option<Cell> {
    let position = game.position();
    let reply = position.legal_moves().find_map(|cell| extended(game, &[cell])?.view().next_to_vanish);
    [reply, game.view().next_to_vanish].into_iter().flatten().find(|&oldest| {
        let mut partners = RuleSet::Classic
            .cells()
            .filter(|&cell| cell != oldest && position.mark_at(cell) == position.mark_at(oldest));
        partners.any(|partner| position.legal_moves().any(|empty| in_line([oldest, partner, empty])))
    })
}

/// Whether three different cells of a 3x3 board are a line.
fn in_line(mut cells: [Cell; 3]) -> bool {
    cells.sort();
    let [first, middle, last] = cells;
    first.column() + last.column() == 2 * middle.column() && first.row() + last.row() == 2 * middle.row()
}
