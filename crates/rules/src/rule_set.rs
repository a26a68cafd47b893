use std::fmt;
use std::str::FromStr;

use crate::Cell;

/// Which game is being played. Its text form is the first word of a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// 3x3; three in a row wins and a full board is a draw.
    #[default]
    Classic,
}

/// The text does not name a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRuleSetError {
    /// No rule set has this name.
    #[error("the only rule set is classic")]
    Unknown,
}

impl RuleSet {
    /// The number of columns.
    pub const fn width(self) -> u8 {
        match self {
            Self::Classic => 3,
        }
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        match self {
            Self::Classic => 3,
        }
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let width = self.width();
        (0..usize::from(width) * usize::from(self.height())).map(move |index| Cell::from_index(index, width))
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic => f.write_str("classic"),
        }
    }
}

impl FromStr for RuleSet {
    type Err = ParseRuleSetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "classic" => Ok(Self::Classic),
            _ => Err(ParseRuleSetError::Unknown),
        }
    }
}
