//! Gomoku and every other board too large to solve outright: principal-variation search with threat
//! search at the leaves, a learned evaluation and a learned order of moves.

mod board;
mod class;
mod places;
mod policy;
mod search;
mod shape;
mod threats;

use std::sync::LazyLock;

pub(crate) use board::{HIDDEN, LAYOUT};
pub(crate) use policy::POLICY_WEIGHTS;
pub(crate) use search::RowSearch;
pub(crate) use shape::Shapes;

use crate::network::Network;

pub(crate) static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::new(include_bytes!("../../weights/rows.bin")));

pub(crate) struct Weights {
    network: Network<HIDDEN>,
    policy: Vec<u8>,
}

impl Weights {
    /// Reads the network's weights, then the policy's.
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let (network, policy) = bytes.split_at(bytes.len() - POLICY_WEIGHTS);
        Self { network: Network::new(LAYOUT, network), policy: policy.to_vec() }
    }
}

#[cfg(feature = "learn")]
impl RowSearch<'_> {
    /// The position as the network sees it, unless threats speak for it.
    pub(crate) fn inputs(&self) -> Option<crate::learn::Inputs> {
        let board = &self.board;
        let of = |side: usize| {
            let cells = board.making_at_least(side, class::Threat::Minor);
            cells.map(move |place| (side ^ board.mover(), board.class(side, place).number()))
        };
        let features = of(0).chain(of(1)).collect();
        threats::urgent(board).is_none().then(|| crate::learn::Inputs { context: board.context(), features })
    }

    /// The policy's weights that apply to a move.
    pub(crate) fn policy_terms(&self, cell: noughts_rules::Cell) -> [usize; 4] {
        policy::Terms::new(&self.board).of(places::place_of(cell))
    }
}
