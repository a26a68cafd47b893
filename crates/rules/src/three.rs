//! Three by three, as a mask for each side: bit `n` is cell `n` in reading order.

use crate::{Cell, Mark};

/// The rows, columns and diagonals.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Three {
    masks: [u16; 2],
}

impl Three {
    pub(crate) fn mark_at(self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.masks[mark as usize] >> cell.index(3) & 1 == 1)
    }

    /// Puts the mark on an empty cell, or takes it off its own.
    pub(crate) fn toggle(&mut self, cell: Cell, mark: Mark) {
        self.masks[mark as usize] ^= 1 << cell.index(3);
    }

    pub(crate) fn count(self, mark: Mark) -> u32 {
        self.masks[mark as usize].count_ones()
    }

    pub(crate) fn is_full(self) -> bool {
        self.masks[0] | self.masks[1] == 0o777
    }

    pub(crate) fn has_line(self, mark: Mark) -> bool {
        self.completed(mark).next().is_some()
    }

    pub(crate) fn lines(self) -> Vec<Vec<Cell>> {
        let cells = |line: u16| (0..9).filter(|bit| line >> bit & 1 == 1).map(|bit| Cell::from_index(bit, 3)).collect();
        self.completed(Mark::X).chain(self.completed(Mark::O)).map(cells).collect()
    }

    fn completed(self, mark: Mark) -> impl Iterator<Item = u16> {
        LINES.into_iter().filter(move |line| line & !self.masks[mark as usize] == 0)
    }
}
