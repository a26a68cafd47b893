//! The network's inputs for a position, for training.

use super::board::{Board, FREE};
use super::node::{self, PER_BOARD};

/// What the network is told about a position.
pub(crate) struct Inputs {
    pub(crate) context: usize,
    /// Each feature present, after its side: 0 for the mover.
    pub(crate) features: Vec<(usize, usize)>,
}

/// The position as the network sees it, turned by one of the board's eight symmetries.
pub(crate) fn inputs(board: &Board, symmetry: usize) -> Inputs {
    let turn = |place: usize| {
        let flip = |bit: usize, along: usize| if symmetry & bit == 0 { along } else { 2 - along };
        let (column, row) = (flip(1, place % 3), flip(2, place / 3));
        if symmetry & 4 == 0 { row * 3 + column } else { column * 3 + row }
    };
    let turn_feature = |(side, feature): (usize, usize)| {
        let bit = feature % PER_BOARD;
        let bit = if bit < 18 { bit / 9 * 9 + turn(bit % 9) } else { bit };
        (side ^ board.mover(), turn(feature / PER_BOARD) * PER_BOARD + bit)
    };
    let target = if board.target() == FREE { FREE } else { turn(board.target()) };
    let context = node::context(board) - board.target() + target;
    Inputs { context, features: node::all_features(board).map(turn_feature).collect() }
}
