//! Finds out what each move costs to prove, in positions like those that searches meet.
//!
//! It starts from a random position and target, and walks down the proof: through the cheapest move where one
//! reaches the target, and where none does, through a few of the moves, the costly ones most often.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::Budget;
use crate::budget::Meter;
use crate::falling::board::{Board, Node};
use crate::falling::geometry::{Four, Geometry, each};
use crate::falling::guide::Guide;
use crate::falling::score::Score;
use crate::falling::search::Search;
use crate::falling::table::Table;
use crate::falling::zugzwang;

const DISCS: std::ops::RangeInclusive<u32> = 6..=26;
/// A walk ends at a move that takes more nodes than this.
const MOST_NODES: u32 = 20_000;
/// A move that takes this many times the nodes of another's proof is given up.
const PATIENCE: u32 = 3;
/// About so many moves are followed where none reaches the target.
const BRANCHING: f32 = 2.0;
/// Of positions whose proofs take fewer nodes than this, only a share is kept.
const SMALL: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub(super) nodes: u32,
    pub(super) reaches: bool,
}

/// A position in which some move reaches the target.
pub(super) struct Sample {
    pub(super) board: Board<Four>,
    pub(super) target: Score,
    /// By column, for each move that a search has to put in order.
    pub(super) trials: [Option<Trial>; 7],
    pub(super) cheapest: u32,
}

pub(super) fn collect(guide: impl Guide<Four>, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let mut walker = Walker { guide, rng, words: vec![0; MOST_NODES as usize], nodes: 0, samples: Vec::new() };
    while walker.nodes < nodes {
        if let Some((board, target)) = walker.start() {
            walker.walk(&board, target);
        }
    }
    walker.samples
}

struct Walker<'a, H> {
    guide: H,
    rng: &'a mut Rng,
    words: Vec<u64>,
    nodes: u64,
    samples: Vec<Sample>,
}

impl<H: Guide<Four>> Walker<'_, H> {
    /// A position from a game of more or less careless moves. Half of the targets ask only who wins.
    fn start(&mut self) -> Option<(Board<Four>, Score)> {
        let (mut board, care) = (Board::new(Four, 0, 0), 0.7 * self.rng.f32());
        for _ in 0..self.rng.u32(DISCS) {
            let target = self.rng.i32(0..=1);
            let children = self.ordered(&board, target);
            board = if self.rng.f32() < care { children.first()?.board } else { self.rng.choice(children)?.board };
        }
        let mut win = 1;
        while self.rng.f32() < 0.55 {
            win += 1;
        }
        let target = if self.rng.bool() { win } else { 1 - win };
        board.bounds().settle(target).is_none().then_some((board, target))
    }

    fn ordered(&self, board: &Board<Four>, target: Score) -> Vec<Node<Four>> {
        let mut children: Vec<_> = each(board.safe_moves()).map(|cell| Node::new(board.after(cell))).collect();
        self.guide.rate(&H::State::default(), board, target, &mut children);
        children.sort_by_key(|child| Reverse(child.promise));
        children
    }

    fn walk(&mut self, board: &Board<Four>, target: Score) {
        let theirs = 1 - target;
        let mut boards: Vec<_> = self.ordered(board, target).into_iter().map(|child| child.board).collect();
        boards.retain(|child| child.bounds().least < theirs);
        if boards.iter().any(|child| child.bounds().most < theirs || zugzwang::falls_short(child, theirs)) {
            return;
        }

        let column = |child: &Board<Four>| Four.column_of(child.opponent ^ board.mover) as usize;
        let (mut trials, mut best) = ([None; 7], None);
        for child in &boards {
            let trial =
                self.trial(child, theirs, best.map_or(MOST_NODES, |(nodes, _)| MOST_NODES.min(PATIENCE * nodes + 4)));
            trials[column(child)] = Some(trial);
            if trial.reaches && best.is_none_or(|(nodes, _)| trial.nodes < nodes) {
                best = Some((trial.nodes, child));
            } else if best.is_none() && trial.nodes > MOST_NODES {
                return;
            }
        }

        if let Some((cheapest, child)) = best {
            if boards.len() > 1 && self.rng.u32(..SMALL) < cheapest {
                self.samples.push(Sample { board: *board, target, trials, cheapest });
            }
            return self.walk(child, theirs);
        }
        let nodes = |child| trials[column(child)].map_or(0.0, |trial| trial.nodes as f32);
        let total: f32 = boards.iter().map(nodes).sum();
        for child in &boards {
            if self.rng.f32() * total < BRANCHING * nodes(child) {
                self.walk(child, theirs);
            }
        }
    }

    /// Searches a child with an empty table. That is kept small, so that emptying it costs less than the search.
    fn trial(&mut self, child: &Board<Four>, theirs: Score, most: u32) -> Trial {
        let words = &mut self.words[..1 << (most.ilog2().min(child.left / 2 + 1)).max(5)];
        words.fill(0);
        let meter = Meter::new(Budget::nodes(most.into()));
        let bound = Search { table: Table::new(words), guide: self.guide, meter: &meter }.bound(child, theirs);
        self.nodes += meter.nodes();
        Trial { nodes: meter.nodes() as u32 + 1, reaches: bound.is_some_and(|bound| bound < theirs) }
    }
}
