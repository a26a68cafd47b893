//! Between the page and the worker, as JSON text. Both ends always come from the same build.

pub use noughts_engine::coach::{Attempt, Branch, Goal, Idea};
use noughts_rules::{Cell, Game, Level};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Echoed in the reply, so that the answer to an abandoned request can be dropped.
    pub id: u32,
    pub game: Game,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Move(Level),
    /// With a number, a move that wins within so many.
    Hint(Option<u8>),
    /// How good the game's last move was.
    Verdict,
    Values,
    Branches,
    /// Whether the game's last move met the goal.
    Attempt(Goal),
    /// A win in so many moves under the game's rules, from this seed.
    Puzzle(u8, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Cell),
    Hint(Advice),
    Verdict(Verdict),
    Values(Vec<(Cell, Worth)>),
    Branches(Vec<Branch>),
    Attempt(Attempt),
    Puzzle(Game),
}

pub type Advice = (Cell, Idea);

/// The engine's verdict, without floats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub played: Worth,
    pub best: Worth,
    pub better: Option<Advice>,
}

/// A move's value to its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth {
    /// The expected score. If proved, it is 0, 50 or 100.
    pub percent: u8,
    pub proved: bool,
    /// The winner's moves to the end, this one included if it is theirs; where that is known.
    pub moves: Option<u16>,
}
