//! How likely a move is to be the best: the network's opinion of its cell, and four more learned weights.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::Simd;

use super::accumulator::{Accumulator, Cells};
use super::board::Board;
use super::class::{CLASSES, Classes};
use super::places::{PLACES, SIDE, offset};
use super::shape_map::ShapeMap;
use super::vector::Loaded;
use super::weights::{FAR, Hidden, OFFSETS, TermWeights};

/// The rows of a grid that reaches from any row of the board to any other.
const ROWS: usize = 2 * SIDE - 1;

/// For each column, the kind of offset of every place on the tall grid from that column of its middle row. Reflections are
/// of one kind.
static KINDS: LazyLock<Vec<[u8; ROWS * SIDE]>> = LazyLock::new(|| {
    let kind =
        |(columns, rows): (usize, usize)| (columns.max(rows).min(FAR) * (FAR + 1) + columns.min(rows).min(FAR)) as u8;
    (0..SIDE).map(|column| from_fn(|place| kind(offset(place, PLACES - SIDE + column)))).collect()
});

/// Stands in for a move that came before the root, which a position does not tell.
static ALL_FAR: [u8; PLACES] = [OFFSETS as u8 - 1; PLACES];

/// Gives each move of one position its log-odds, in sixteenths.
pub(super) struct Policy<'a, S: Simd> {
    pub(super) simd: S,
    cells: Cells<'a>,
    term_weights: &'a TermWeights,
    policy_weights: Loaded<S>,
    terms: Terms<'a>,
}

impl<'a, S: Simd> Policy<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, board: &'a Board<'a>, accumulator: &'a Accumulator<'a>, hidden: &Hidden) -> Self {
        let weights = accumulator.weights;
        let policy_weights = weights.policy_weights(simd, hidden, board.mover(), board.context());
        Self {
            simd,
            cells: accumulator.cells(),
            term_weights: weights.terms(board.mover()),
            policy_weights,
            terms: Terms::new(board),
        }
    }

    #[inline(always)]
    pub(super) fn logit(&self, place: usize) -> i32 {
        let product = self.cells.units(place).load(self.simd).positive().dot(self.policy_weights);
        self.term_weights.logit(product, self.terms.of(place))
    }
}

/// Tells which weights apply to each move of one position.
pub(super) struct Terms<'a> {
    shapes: &'a ShapeMap,
    mover: usize,
    /// The mover's, and the opponent's.
    classes: [Classes; 2],
    /// [`KINDS`], shifted to be centred on each of the last two moves.
    kinds: [&'static [u8; PLACES]; 2],
}

impl<'a> Terms<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board<'a>) -> Self {
        let around = |&place: &usize| KINDS[place % SIDE][(SIDE - 1 - place / SIDE) * SIDE..].first_chunk();
        Self {
            shapes: &board.shapes,
            mover: board.mover(),
            classes: [board.classes[board.mover()], board.classes[board.mover() ^ 1]],
            kinds: [0, 1].map(|back| board.moves().iter().nth_back(back).and_then(around).unwrap_or(&ALL_FAR)),
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, place: usize) -> [usize; 4] {
        let class = |side: usize| self.classes[side].get(self.shapes.of(place)[(self.mover ^ side) & 1]).number();
        let [last, before] = self.kinds.map(|kinds| usize::from(kinds[place]));
        [class(0), CLASSES + class(1), 2 * CLASSES + last, 2 * CLASSES + OFFSETS + before]
    }
}
