//! What can be wrong with a text, as data. `Display` is the command line's English.

use noughts_rules::{Cell, CustomBoardError, MoveError, RecordError};

use crate::{MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_RECTANGLES};

/// Why a text, or a part of one, gave no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// There is nothing but space.
    #[error("there is nothing to read")]
    Empty,
    /// The text is longer than [`MAX_BYTES`].
    #[error("it is larger than the limit of {MAX_BYTES} bytes")]
    TooLarge,
    /// There are more than [`MAX_GAMES`].
    #[error("it holds more than the limit of {MAX_GAMES} games")]
    TooManyGames,
    /// SGF goes beyond [`MAX_DEPTH`] or [`MAX_RECTANGLES`].
    #[error("the SGF is more than {MAX_DEPTH} nodes or branches deep, or has more than {MAX_RECTANGLES} rectangles")]
    TooComplex,
    /// It is none of the kinds that are read.
    #[error("it is not a game: expected a .psq or SGF file, a move string, a record, or a link to a game")]
    NotAGame,
    /// SGF breaks off before its first move.
    #[error("the SGF is damaged before its first move")]
    Damaged,
    /// SGF was not decoded as it was written, and that hides where one of its values ends.
    #[error("the SGF is not in UTF-8, and its CA property does not name its encoding; save it as UTF-8")]
    Encoding,
    /// SGF has the properties of a game of Go.
    #[error("the SGF is of a game of Go, not five in a row")]
    Go,
    /// SGF's `GM` names some other game.
    #[error("the SGF is of a game other than five in a row")]
    OtherGame,
    /// The board's size cannot be read, or is out of range.
    #[error("the board cannot be used: {0}")]
    Board(CustomBoardError),
    /// Separate cells come with no rule set, and none was given. Their rows could count from either edge.
    #[error("the moves have no rule set; put one first, as in “gomoku h8 i7”, if their rows count from the top")]
    NoRuleSet,
    /// There are only digits, and no rule set was given.
    #[error("it has only digits; if they are the columns of four in a row, give the rule set as four")]
    Columns,
    /// A record's set-up is refused.
    #[error(transparent)]
    Start(RecordError),
    /// A link to uttt.ai holds a position.
    #[error("it holds a position, but no order of moves that leads there")]
    PositionOnly,
    /// Not even the first move can be played.
    #[error(transparent)]
    FirstMove(BadMove),
}

/// How a game differs from what the text holds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// The game stops before this move.
    #[error("{0}; the moves before it are kept")]
    BadMove(BadMove),
    /// It was played as renju.
    #[error("this is a game of renju, opened as gomoku: no move is forbidden")]
    Renju,
    /// It was played as caro.
    #[error("this is a game of caro, opened as gomoku: a five that is blocked at both ends wins")]
    Caro,
    /// It was played for exactly five, on a board other than 15x15.
    #[error("exactly five is played only on 15x15, so here five or more win")]
    NotExact,
    /// It starts from so many marks that were set up, which are played in turn in reading order.
    #[error("the first {0} marks were set up, so their order is made up")]
    SetUp(usize),
    /// SGF breaks off in or after this game.
    #[error("the SGF is damaged or cut short; the moves before that are kept")]
    Damaged,
}

/// A move that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} (“{written}”) {reason}")]
pub struct BadMove {
    /// Which move, from 1 and counting both sides.
    pub number: usize,
    /// The start of the move as the text has it, with no control characters.
    pub written: String,
    /// What is wrong with it.
    pub reason: Reason,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    /// It is not written as a move.
    #[error("cannot be read")]
    Unreadable,
    /// It lies outside the board.
    #[error("is off the board")]
    OffBoard,
    /// It is this cell, which the rules refuse.
    #[error("is refused at {0}: {1}")]
    Refused(Cell, MoveError),
    /// It is a pass, a second move by one side, or a change to the board that is not a move.
    #[error("is not a mark played in turn")]
    OutOfTurn,
    /// It makes a line that wins here, and did not under the file's own rule.
    #[error("would win here, but does not under the game's own rule")]
    NotAWin,
}
