//! Three marks each: a fourth removes the oldest.

use crate::board::{Board, End};
use crate::three::Three;
use crate::{Cell, Ending, Mark, Outcome};

/// A game is drawn on this move, so that its record can always be read back. Only vanishing can
/// last so long.
pub const MAX_MOVES: usize = 10_000;

/// The marks on the board when both sides have all of theirs.
const KEPT: u32 = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Vanishing {
    marks: Three,
    /// The last six moves, four bits each with the newest lowest: a cell's index plus one, or zero.
    recent: u32,
    /// The position after every move, as `recent` and the mover. Sorted, to find repeats quickly.
    seen: Vec<u32>,
}

impl Vanishing {
    /// The mark that the next move removes.
    pub(crate) fn oldest(&self) -> Option<Cell> {
        let index = (self.recent >> (4 * (KEPT - 1))).checked_sub(1)?;
        Some(Cell::from_index(index as usize, 3))
    }

    /// How many more moves of its own side it takes to remove the mark on a cell.
    pub(crate) fn life(&self, cell: Cell) -> Option<u8> {
        let age = (0..KEPT).find(|age| self.recent >> (4 * age) & 15 == cell.index(3) as u32 + 1)?;
        Some((KEPT / 2 - age / 2) as u8)
    }

    /// Reverses `mark`'s move at `last`, which followed the `earlier` ones.
    pub(crate) fn take_back(&mut self, last: Cell, mark: Mark, earlier: &[Cell]) {
        self.seen.remove(self.find(mark).1);
        self.marks.toggle(last, mark);
        self.recent = earlier[earlier.len().saturating_sub(KEPT as usize)..].iter().copied().fold(0, followed_by);
        if let Some(oldest) = self.oldest() {
            self.marks.toggle(oldest, mark);
        }
    }

    /// The present position, which `mover` made, and the first place for it in `seen`.
    fn find(&self, mover: Mark) -> (u32, usize) {
        let position = self.recent << 1 | mover as u32;
        (position, self.seen.partition_point(|&seen| seen < position))
    }
}

fn followed_by(recent: u32, cell: Cell) -> u32 {
    (recent << 4 | (cell.index(3) as u32 + 1)) % (1 << (4 * KEPT))
}

impl Board for Vanishing {
    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.marks.mark_at(cell)
    }

    fn place(&mut self, cell: Cell, mark: Mark) -> Option<End> {
        if let Some(oldest) = self.oldest() {
            self.marks.toggle(oldest, mark);
        }
        self.marks.toggle(cell, mark);
        self.recent = followed_by(self.recent, cell);

        let (position, first) = self.find(mark);
        self.seen.insert(first, position);
        if self.marks.has_line(mark) {
            Some((Outcome::Win(mark), Ending::Line))
        } else if self.seen.get(first + 2) == Some(&position) {
            Some((Outcome::Draw, Ending::Repetition))
        } else {
            (self.seen.len() == MAX_MOVES).then_some((Outcome::Draw, Ending::MoveLimit))
        }
    }

    fn lines(&self) -> Vec<Vec<Cell>> {
        self.marks.lines()
    }
}
