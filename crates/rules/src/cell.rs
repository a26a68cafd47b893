use std::fmt;
use std::str::FromStr;

/// A place on a board, written as a column letter from the left and a row number. Row 1 is at the top
/// or the bottom, by the rule set's [`RowOrder`](crate::RowOrder).
///
/// Cells sort in *reading order*: by row number, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

/// The text is not a letter followed by a row number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as b2")]
#[non_exhaustive]
pub struct ParseCellError;

/// One column for each letter.
const LIMIT: u8 = 26;

impl Cell {
    /// The cell at a column and row counted from zero, or `None` past `z26`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < LIMIT && row < LIMIT { Some(Self { row, column }) } else { None }
    }

    /// Counted from zero at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Counted from zero for row 1.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// As [`new`](Self::new), for a place known to be on a board.
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The cell so many columns and rows away.
    pub(crate) const fn step(self, (columns, rows): (i8, i8)) -> Option<Self> {
        Self::new(self.column.wrapping_add_signed(columns), self.row.wrapping_add_signed(rows))
    }

    /// The cell with this place in reading order on a board `width` wide.
    pub(crate) const fn from_index(index: usize, width: u8) -> Self {
        Self { row: (index / width as usize) as u8, column: (index % width as usize) as u8 }
    }

    /// This cell's place in reading order on a board `width` wide.
    pub(crate) const fn index(self, width: u8) -> usize {
        self.row as usize * width as usize + self.column as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, number) = match *text.as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
            [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => (letter, (tens - b'0') * 10 + units - b'0'),
            _ => return Err(ParseCellError),
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Self::new(column, number - 1).ok_or(ParseCellError)
    }
}
