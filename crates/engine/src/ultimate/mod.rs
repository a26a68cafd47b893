//! Ultimate: principal-variation search with a learned evaluation.

mod board;
mod node;
mod search;

use std::sync::LazyLock;

pub(crate) use board::Board;
pub(crate) use node::{HIDDEN, LAYOUT};
pub(crate) use search::UltimateSearch;

use crate::network::Network;

pub(crate) static NETWORK: LazyLock<Network<HIDDEN>> =
    LazyLock::new(|| Network::new(LAYOUT, include_bytes!("../../weights/ultimate.bin")));

/// The position as the network sees it, turned by one of the board's eight symmetries.
#[cfg(feature = "learn")]
pub(crate) fn inputs(board: &Board, symmetry: usize) -> crate::learn::Inputs {
    use node::PER_BOARD;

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
    let target = if board.target() == board::FREE { board::FREE } else { turn(board.target()) };
    let context = node::context(board) - board.target() + target;
    crate::learn::Inputs { context, features: node::all_features(board).map(turn_feature).collect() }
}
