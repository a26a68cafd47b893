use crate::position::Board;
use crate::{Cell, Mark, Outcome};

/// The rows, columns and diagonals. Bit `n` is cell `n` in reading order.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

/// The 3x3 board, as one mask for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Classic {
    masks: [u16; 2],
}

impl Classic {
    fn completed(&self, mark: Mark) -> impl Iterator<Item = u16> {
        let mask = self.masks[mark as usize];
        LINES.into_iter().filter(move |line| line & !mask == 0)
    }
}

impl Board for Classic {
    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.masks[mark as usize] >> cell.index(3) & 1 == 1)
    }

    fn place(&mut self, cell: Cell, mark: Mark) {
        self.masks[mark as usize] |= 1 << cell.index(3);
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = [Mark::X, Mark::O].into_iter().find(|&mark| self.completed(mark).next().is_some());
        winner.map(Outcome::Win).or((self.masks[0] | self.masks[1] == FULL).then_some(Outcome::Draw))
    }

    fn lines(&self) -> Vec<Vec<Cell>> {
        let cells = |line: u16| (0..9).filter(|bit| line >> bit & 1 == 1).map(|bit| Cell::from_index(bit, 3)).collect();
        self.completed(Mark::X).chain(self.completed(Mark::O)).map(cells).collect()
    }
}
