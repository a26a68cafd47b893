//! The search, which asks only whether a score reaches a target.
//!
//! It answers with a *bound*: a lower one that is at least the target, or an upper one that is less.
//! It answers `None` if the meter runs out.

use arrayvec::ArrayVec;

use super::board::{Board, Node};
use super::geometry::{Geometry, MOST_COLUMNS, each};
use super::guide::Guide;
use super::score::{Bounds, Score, win_now};
use super::table::Table;
use super::zugzwang;
use crate::budget::Meter;

pub(crate) struct Search<'a, H> {
    pub(crate) table: Table<'a>,
    pub(crate) guide: H,
    pub(crate) meter: &'a Meter<'a>,
}

impl<H> Search<'_, H> {
    pub(crate) fn bound<G: Geometry>(&mut self, board: &Board<G>, target: Score) -> Option<Score>
    where
        H: Guide<G>,
    {
        if board.winning_moves() != 0 {
            return Some(win_now(board.left));
        }
        let root = Node::new(*board);
        let known = board.bounds().and(self.guide.recall(&root)).and(self.table.get(&root));
        known.settle(target).or_else(|| self.visit(&root, &H::State::default(), target))
    }

    /// Searches a position in which the mover cannot win at once, and remembers the answer.
    fn visit<G: Geometry>(&mut self, node: &Node<G>, state: &H::State, target: Score) -> Option<Score>
    where
        H: Guide<G>,
    {
        let start = self.meter.nodes();
        self.meter.tick()?;
        let bound = self.try_moves(&node.board, state, target)?;
        self.table.put(node, Bounds::found(bound, target), self.meter.nodes() - start);
        Some(bound)
    }

    /// One move that reaches the target is enough, so each is given every cheap test before any is searched.
    #[inline(always)]
    fn try_moves<G: Geometry>(&mut self, board: &Board<G>, state: &H::State, target: Score) -> Option<Score>
    where
        H: Guide<G>,
    {
        // The opponent has to reach this to keep the mover from the target.
        let theirs = 1 - target;
        let mut best = Score::MIN;
        let mut children = ArrayVec::<_, MOST_COLUMNS>::new();
        for cell in each(board.safe_moves()) {
            let child = Node::new(board.after(cell));
            match child.board.bounds().and(self.guide.recall(&child)).settle(theirs) {
                Some(bound) if bound < theirs => return Some(-bound),
                Some(bound) => best = best.max(-bound),
                None if zugzwang::falls_short(&child.board, theirs) => return Some(target),
                None => {
                    self.table.prefetch(&child);
                    children.push(child);
                }
            }
        }

        // Rating the moves fills the wait for their buckets.
        let rated = (children.len() > 1).then(|| self.guide.rate(state, board, target, &mut children));
        if let Some(most) = children.iter().map(|child| self.table.get(child).most).find(|&most| most < theirs) {
            return Some(-most);
        }

        while let Some(index) = (0..children.len()).max_by_key(|&index| children[index].promise) {
            let child = children.swap_remove(index);
            let known = self.table.get(&child).settle(theirs);
            best = best.max(-known.or_else(|| self.visit(&child, rated.as_ref().unwrap_or(state), theirs))?);
            if best >= target {
                break;
            }
        }
        Some(best)
    }
}

/// Closes in on a score from the draw outwards, with `bound` to search for each target.
/// A score beyond `limit` either way is cut off there.
pub(crate) fn narrow(limit: Score, mut bound: impl FnMut(Score) -> Option<Score>) -> Option<Score> {
    let mut known = Bounds { least: -limit, most: limit };
    while known.least < known.most {
        let target = 1.clamp(known.least + 1, known.most);
        known = known.and(Bounds::found(bound(target)?, target));
    }
    Some(known.least.min(limit))
}
