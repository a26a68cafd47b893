//! How deeply each move is searched, and which are not searched at all.

use crate::search::Score;

/// Depths are counted in these parts of a ply.
pub(super) const PLY: i32 = 16;
/// What it costs to answer a double threat, to put it off with a four, and to make a four when there is none.
const ANSWER_COST: i32 = 4;
const DELAY_COST: i32 = 8;
const FOUR_COST: i32 = 10;
/// A double threat is still answered this far beyond the search's depth.
pub(super) const THREAT_EXTENSION: i32 = 8;
/// How much less deeply all but the first answer are searched at first.
const ANSWER_REDUCTION: i32 = 4;

/// How far above beta a position must stand to be left unsearched, and how much further under a threat.
const REVERSE_FUTILITY: Limit = Limit { base: 25, per_ply: 68 };
const REVERSE_FUTILITY_UNDER_THREAT: Score = 170;
/// The most that a search is expected to gain on the estimate.
const FUTILITY: Limit = Limit { base: 140, per_ply: 112 };
/// Both margins also grow by this for each squared ply, or a deep search would trust an estimate that misses an attack.
const MARGIN_PER_SQUARED_PLY: Score = 16;
/// The moves tried, in sixteenths of a move.
const MOVE_COUNT: Limit = Limit { base: 60, per_ply: 27 };
/// The moves tried while all of them lose.
const MOVE_COUNT_WHILE_LOSING: Limit = Limit { base: 12, per_ply: 4 };
const GAP: Limit = Limit { base: 40, per_ply: 13 };

/// A number that grows with the depth.
struct Limit {
    base: i32,
    per_ply: i32,
}

impl Limit {
    fn at(&self, depth: i32) -> i32 {
        self.base + self.per_ply * depth / PLY
    }

    fn margin(&self, depth: i32) -> Score {
        self.at(depth) + MARGIN_PER_SQUARED_PLY * depth * depth / (PLY * PLY)
    }
}

/// A position whose moves are being tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) ply: i32,
    pub(super) alpha: Score,
    pub(super) beta: Score,
    /// Whether the mover faces a double threat.
    pub(super) threatened: bool,
    /// The estimate of the position itself.
    pub(super) static_eval: Score,
}

/// Where a move stands in the order of its node.
#[derive(Clone, Copy)]
pub(super) struct MoveRank {
    /// How many moves were tried before it.
    pub(super) index: i32,
    /// How far its log-odds are below the likeliest move's, in sixteenths.
    pub(super) gap: i32,
}

impl Node {
    /// Whether only a bound is wanted.
    pub(super) fn is_scout(&self) -> bool {
        self.beta - self.alpha == 1
    }

    /// Whether it stands so far above beta that it need not be searched.
    pub(super) fn is_reverse_futile(&self) -> bool {
        self.static_eval
            - REVERSE_FUTILITY.margin(self.depth)
            - REVERSE_FUTILITY_UNDER_THREAT * i32::from(self.threatened)
            >= self.beta
    }

    /// Whether a move comes too late to try, when an earlier one does not lose.
    pub(super) fn prunes_late_move(&self, rank: MoveRank) -> bool {
        16 * rank.index >= MOVE_COUNT.at(self.depth)
    }

    /// The widest [gap](MoveRank::gap) of a move that is tried, when an earlier one does not lose.
    pub(super) fn widest_gap(&self) -> i32 {
        GAP.at(self.depth)
    }

    /// Whether to stop looking for a move that does not lose. Under a threat all are tried, which makes a proof.
    pub(super) fn prunes_while_losing(&self, rank: MoveRank) -> bool {
        !self.threatened && rank.index >= MOVE_COUNT_WHILE_LOSING.at(self.depth)
    }

    /// Whether it stands too far below `bar` for a search of `depth` to make that up.
    pub(super) fn is_futile(&self, bar: Score, depth: i32) -> bool {
        self.static_eval + FUTILITY.margin(depth.max(0)) < bar
    }

    /// The depth left after a move. Forcing play costs little, so attacks are followed further.
    pub(super) fn depth_after(&self, is_four: bool) -> i32 {
        let cost = match (self.threatened, is_four) {
            (true, false) => ANSWER_COST,
            (true, true) => DELAY_COST,
            (false, true) => FOUR_COST,
            (false, false) => PLY,
        };
        self.depth - cost
    }

    /// How much less deeply a move is searched at first. It grows with the index, the gap and the depth.
    pub(super) fn reduction(&self, rank: MoveRank) -> i32 {
        let late = log(self.depth / PLY + 1) * (17 * log(rank.index + 1) + 5 * rank.gap) + 40 * rank.gap;
        (late / 384 + ANSWER_REDUCTION * i32::from(self.threatened) - PLY * i32::from(!self.is_scout())).max(0)
    }
}

/// A logarithm to base two, in eighths.
fn log(number: i32) -> i32 {
    let whole = number.ilog2();
    8 * whole as i32 + (number << 3 >> whole & 7)
}
