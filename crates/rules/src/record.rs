//! The text form of a game: its rule set, then its moves.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Game, MoveError, ParseCellError, ParseRuleSetError};

/// The longest record that is read, in bytes of UTF-8.
pub const MAX_RECORD_BYTES: usize = 65_536;

/// Why a record was refused. Moves are numbered from 1, counting both sides.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// There is no text.
    #[error("the record is empty; it should be a rule set and its moves, such as “classic b2 a1”")]
    Empty,
    /// The text is longer than [`MAX_RECORD_BYTES`].
    #[error("the record is longer than the limit of {MAX_RECORD_BYTES} bytes")]
    TooLong,
    /// The text starts with a move.
    #[error("the record starts with a move; put the rule set first, as in “classic {0}”")]
    NoRuleSet(Cell),
    /// The first word is not a rule set.
    #[error("“{word}” is not a rule set: {reason}")]
    #[non_exhaustive]
    RuleSet {
        /// The start of the word.
        word: String,
        /// What is wrong with it.
        reason: ParseRuleSetError,
    },
    /// A move is not written as a cell.
    #[error("move {number} (“{word}”) cannot be read: {}", ParseCellError)]
    #[non_exhaustive]
    NotACell {
        /// Which move.
        number: usize,
        /// The start of the word.
        word: String,
    },
    /// A move breaks the rules.
    #[error("move {number} ({cell}) is refused: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// Which move.
        number: usize,
        /// The cell that it names.
        cell: Cell,
        /// The rule that it breaks.
        reason: MoveError,
    },
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules())?;
        self.moves().iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// Forgives case, commas, semicolons, quotes, extra space, move numbers and a byte-order mark.
impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLong);
        }
        let mut words = record_words(text);
        let first = words.next().ok_or(RecordError::Empty)?;
        let mut game = Self::new(first.parse().map_err(|reason| match first.parse() {
            Ok(cell) => RecordError::NoRuleSet(cell),
            Err(_) => RecordError::RuleSet { word: excerpt(first), reason },
        })?);
        for (number, word) in (1..).zip(words) {
            let cell = word.parse().map_err(|_| RecordError::NotACell { number, word: excerpt(word) })?;
            game.play(cell).map_err(|reason| RecordError::Illegal { number, cell, reason })?;
        }
        Ok(game)
    }
}

/// The words of a record, with all that reading forgives taken out. None is checked.
pub fn record_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(without_move_number).filter(|word| !word.is_empty())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '“' | '”' | '\u{200b}' | '\u{feff}')
}

/// Strips the `1.` of `1.b2`, and all of a lone `1.` or `1...`.
fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < word.len() && rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}

/// The word, made short and safe to print on a terminal.
fn excerpt(word: &str) -> String {
    let mut chars = word.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    let mut start: String = chars.by_ref().take(24).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
