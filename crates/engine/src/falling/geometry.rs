//! How a board is laid out in 64 bits, and the lines in a set of cells.
//!
//! Each column takes `stride` bits, lowest row first. At least one of them lies above the top row and is
//! never set, so that no line runs from one column into the next.

use noughts_rules::{Cell, CustomBoard, RuleSet};

/// A set of cells.
pub(crate) type Cells = u64;

/// The widest board that fits has columns of three cells.
pub(crate) const MOST_COLUMNS: usize = 16;

/// The search is compiled once for [`Four`], whose numbers are constants, and once for [`Custom`].
pub(crate) trait Geometry: Copy {
    fn width(self) -> u32;
    fn height(self) -> u32;
    fn line_length(self) -> u32;
    fn stride(self) -> u32;
    /// The bottom row.
    fn bottom(self) -> Cells;
    /// Swaps left and right.
    fn mirror(self, cells: Cells) -> Cells;

    fn bit(self, cell: Cell) -> usize {
        usize::from(cell.column()) * self.stride() as usize + usize::from(cell.row())
    }

    /// The column of the first of `cells`.
    #[inline(always)]
    fn column_of(self, cells: Cells) -> u32 {
        cells.trailing_zeros() / self.stride()
    }

    #[inline(always)]
    fn column(self, column: u32) -> Cells {
        ((1 << self.height()) - 1) << (column * self.stride())
    }

    /// The lowest `count` rows.
    #[inline(always)]
    fn rows(self, count: u32) -> Cells {
        self.bottom() * ((1 << count) - 1)
    }

    #[inline(always)]
    fn all(self) -> Cells {
        self.rows(self.height())
    }

    /// The top row, and every second row below it.
    #[inline(always)]
    fn alternate_rows(self) -> Cells {
        self.bottom() * (0xaaaa_aaaa >> (32 - self.height()))
    }

    /// How many bits apart neighbours are: upwards, across, and on the two diagonals.
    #[inline(always)]
    fn steps(self) -> [u32; 4] {
        [1, self.stride(), self.stride() - 1, self.stride() + 1]
    }

    /// The first cell of each line in one direction that lies wholly in `cells`.
    #[inline(always)]
    fn line_starts(self, cells: Cells, step: u32) -> Cells {
        let pairs = cells & cells >> step;
        match self.line_length() {
            4 => pairs & pairs >> (2 * step),
            length => (2..length).fold(pairs, |starts, _| starts & starts >> step),
        }
    }

    /// The cells of the lines that begin at `starts`.
    #[inline(always)]
    fn lines_from(self, starts: Cells, step: u32) -> Cells {
        let pairs = starts | starts << step;
        match self.line_length() {
            4 => pairs | pairs << (2 * step),
            length => (2..length).fold(pairs, |cells, _| cells | cells << step),
        }
    }

    #[inline(always)]
    fn has_line(self, cells: Cells) -> bool {
        self.steps().into_iter().fold(0, |starts, step| starts | self.line_starts(cells, step)) != 0
    }

    /// The cells that would complete a line of `marks`, mixed with some that are taken or off the board.
    #[inline(always)]
    fn completions(self, marks: Cells) -> Cells {
        let others = self.line_length() as usize - 1;
        // Nothing lies above an empty cell, so an upright line is completed only at its top.
        let mut found = (0..others).fold(Cells::MAX, |run, _| (run & marks) << 1);
        for step in [self.stride(), self.stride() - 1, self.stride() + 1] {
            if others == 3 {
                let (before, after) = (marks << step & marks << (2 * step), marks >> step & marks >> (2 * step));
                found |= before & (marks << step << (2 * step) | marks >> step);
                found |= after & (marks >> step >> (2 * step) | marks << step);
                continue;
            }
            // The cells that have at least so many marks in a row just before them.
            let mut before = [Cells::MAX; CustomBoard::MAX_SIDE as usize];
            for count in 0..others {
                before[count + 1] = (before[count] & marks) << step;
            }
            let mut after = Cells::MAX;
            for before in before[..=others].iter().rev() {
                found |= before & after;
                after = (after & marks) >> step;
            }
        }
        found
    }
}

/// The board of Four in a row, with a byte for each column.
#[derive(Clone, Copy)]
pub(crate) struct Four;

impl Four {
    pub(crate) fn is_board_of(rules: RuleSet) -> bool {
        (rules.width(), rules.height(), rules.line_length()) == (7, 6, 4)
    }
}

impl Geometry for Four {
    fn width(self) -> u32 {
        7
    }

    fn height(self) -> u32 {
        6
    }

    fn line_length(self) -> u32 {
        4
    }

    fn stride(self) -> u32 {
        8
    }

    fn bottom(self) -> Cells {
        0x0001_0101_0101_0101
    }

    fn mirror(self, cells: Cells) -> Cells {
        cells.swap_bytes() >> 8
    }
}

/// Any board that fits.
#[derive(Clone, Copy)]
pub(crate) struct Custom {
    width: u8,
    height: u8,
    line_length: u8,
    bottom: Cells,
}

impl Custom {
    pub(crate) fn new(rules: RuleSet) -> Option<Self> {
        let (width, height, line_length) = (rules.width(), rules.height(), rules.line_length());
        (u32::from(width) * u32::from(height + 1) <= Cells::BITS).then(|| {
            let bottom = (0..width).map(|column| 1 << (column * (height + 1))).sum();
            Self { width, height, line_length, bottom }
        })
    }
}

impl Geometry for Custom {
    fn width(self) -> u32 {
        self.width.into()
    }

    fn height(self) -> u32 {
        self.height.into()
    }

    fn line_length(self) -> u32 {
        self.line_length.into()
    }

    fn stride(self) -> u32 {
        self.height() + 1
    }

    fn bottom(self) -> Cells {
        self.bottom
    }

    fn mirror(self, cells: Cells) -> Cells {
        let (stride, column) = (self.stride(), (1 << self.stride()) - 1);
        (0..self.width()).fold(0, |image, index| image << stride | cells >> (index * stride) & column)
    }
}

/// The first of `cells`, or none.
#[inline(always)]
pub(crate) fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

#[inline(always)]
pub(crate) fn several(cells: Cells) -> bool {
    cells != first(cells)
}

/// Each of `cells` by itself.
#[inline(always)]
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let cell = first(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}
