//! Ideas about Ultimate's sub-boards.

use noughts_rules::{Cell, Destination, Position};

use super::{Idea, after};

/// The sub-board that the side to move would win by playing `cell`.
pub(super) fn board_won_by(position: &Position, cell: Cell) -> Option<Cell> {
    let view = after(position, cell)?.view();
    view.sub_board_at(cell)
        .filter(|board| board.outcome.is_some_and(|outcome| outcome.winner().is_some()))
        .map(|board| board.name)
}

/// A move with which the side to move wins a sub-board.
pub(super) fn board_winner(position: &Position) -> Option<Cell> {
    position.legal_moves().find(|&cell| board_won_by(position, cell).is_some())
}

pub(super) fn avoid_board(position: &Position, cell: Cell) -> Option<Idea> {
    let view = position.view();
    let gives_a_board = |cell| after(position, cell).is_some_and(|next| board_winner(&next).is_some());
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

pub(super) fn send_to(position: &Position, cell: Cell) -> Option<Idea> {
    let (view, opponent) = (position.view(), position.turn()?.other());
    let Destination::Board(name) = view.destination(cell)? else { return None };
    let board = view.sub_boards.iter().find(|board| board.name == name)?;
    board.cells.iter().all(|&cell| view.mark_at(cell) != Some(opponent)).then_some(Idea::SendTo(name))
}
