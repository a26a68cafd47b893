use crate::Cell;

/// A turn or reflection of the board that changes nothing about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    width: u8,
    height: u8,
    /// Bit 0 reverses the columns, bit 1 reverses the rows, and bit 2 then swaps the two.
    flips: u8,
}

impl Symmetry {
    /// The first `count` of the identity, the mirror image, the rest of a rectangle's four, and the rest of a square's eight.
    pub(crate) fn first(count: u8, width: u8, height: u8) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(move |flips| Self { width, height, flips })
    }

    /// Where a cell of the board goes.
    pub const fn apply(self, cell: Cell) -> Cell {
        let column = if self.flips & 1 == 0 { cell.column() } else { self.width - 1 - cell.column() };
        let row = if self.flips & 2 == 0 { cell.row() } else { self.height - 1 - cell.row() };
        if self.flips & 4 == 0 { Cell::at(column, row) } else { Cell::at(row, column) }
    }
}
