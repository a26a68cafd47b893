use std::fmt;
use std::str::FromStr;

use crate::{Cell, CustomBoard, CustomBoardError};

/// Which game is being played. Its text form is the first word of a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// 3x3; three in a row wins and a full board is a draw.
    #[default]
    Classic,
    /// As classic, but completing your own line loses.
    Misere,
    /// As classic, but your fourth mark removes your oldest. The third occurrence of a position is a draw.
    Vanishing,
    /// Nine boards; the cell played names the opponent's board, and three boards in line win.
    Ultimate,
    /// As Ultimate, but with no line the side with more boards wins.
    UltimateMost,
    /// 15x15; five or more in a row win.
    Gomoku,
    /// 15x15; exactly five in a row win, and a longer run does nothing.
    GomokuExact,
    /// Any rectangle and length of line, written as in `7x4k4`.
    Custom(CustomBoard),
}

/// The text does not name a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRuleSetError {
    /// No rule set has this name.
    #[error(
        "the rule sets are classic, misere, vanishing, ultimate, ultimate-most, gomoku, gomoku-exact \
         and boards such as 7x4k4"
    )]
    Unknown,
    /// The text has the form of a custom board, but a number is out of range.
    #[error(transparent)]
    Custom(#[from] CustomBoardError),
}

/// The most cells that a custom board can have and still be played perfectly.
const SOLVED_CELLS: usize = 16;

impl RuleSet {
    /// Every rule set but the custom boards.
    pub const NAMED: &[Self] = &[
        Self::Classic,
        Self::Misere,
        Self::Vanishing,
        Self::Ultimate,
        Self::UltimateMost,
        Self::Gomoku,
        Self::GomokuExact,
    ];

    /// A board `width` by `height` on which `line_length` or more in a row win.
    pub fn custom(width: u8, height: u8, line_length: u8) -> Result<Self, CustomBoardError> {
        CustomBoard::new(width, height, line_length).map(Self::Custom)
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.dimensions().0
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.dimensions().1
    }

    /// How many in a row make a line: marks, or in Ultimate both marks and boards.
    pub const fn line_length(self) -> u8 {
        self.dimensions().2
    }

    /// Whether [`Level::Best`](crate::Level::Best) plays perfectly, however little time it has.
    pub const fn is_solved(self) -> bool {
        match self {
            Self::Classic | Self::Misere | Self::Vanishing => true,
            Self::Ultimate | Self::UltimateMost | Self::Gomoku | Self::GomokuExact => false,
            Self::Custom(_) => self.area() <= SOLVED_CELLS,
        }
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| Cell::at(column, row)))
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    const fn dimensions(self) -> (u8, u8, u8) {
        match self {
            Self::Classic | Self::Misere | Self::Vanishing => (3, 3, 3),
            Self::Ultimate | Self::UltimateMost => (9, 9, 3),
            Self::Gomoku | Self::GomokuExact => (15, 15, 5),
            Self::Custom(board) => (board.width, board.height, board.line_length),
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Misere => "misere",
            Self::Vanishing => "vanishing",
            Self::Ultimate => "ultimate",
            Self::UltimateMost => "ultimate-most",
            Self::Gomoku => "gomoku",
            Self::GomokuExact => "gomoku-exact",
            Self::Custom(board) => return write!(f, "{}x{}k{}", board.width, board.height, board.line_length),
        })
    }
}

impl FromStr for RuleSet {
    type Err = ParseRuleSetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        if matches!(text.as_str(), "misère" | "misÈre" | "mise\u{300}re") {
            return Ok(Self::Misere);
        }
        if let Some(&rules) = Self::NAMED.iter().find(|rules| rules.to_string() == text) {
            return Ok(rules);
        }
        let (width, height, line_length) = custom_numbers(&text).ok_or(ParseRuleSetError::Unknown)?;
        Ok(Self::custom(width, height, line_length)?)
    }
}

/// The three numbers of `7x4k4`. A huge one becomes 255, so that it is refused as out of range.
fn custom_numbers(text: &str) -> Option<(u8, u8, u8)> {
    let number = |digits: &str| {
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| digits.parse().unwrap_or(u8::MAX))
    };
    let (width, rest) = text.split_once(['x', '×'])?;
    let (height, line_length) = rest.split_once('k')?;
    Some((number(width)?, number(height)?, number(line_length)?))
}
