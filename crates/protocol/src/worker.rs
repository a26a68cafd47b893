//! Between the page and the worker, as JSON text. Both ends always come from the same build.

pub use noughts_engine::coach::{Attempt, Branch, Fault, Figure, Goal, Grade, Idea, Worth, grades};
use noughts_rules::{Cell, Game, Mark, Skill};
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
    /// With a cell, a move that has lost from here before.
    Move(Skill, Option<Cell>),
    /// With a goal that counts moves, a move that meets it.
    Hint(Option<Goal>),
    /// How good the moves after so many were: one of them, and as many more as a moment allows.
    Verdicts(usize),
    /// The best moves, after thinking for so many milliseconds.
    Study(u16),
    Branches,
    /// Whether the game's last move met the goal.
    Attempt(Goal),
    /// A position with this goal under the game's rules, from this seed.
    Puzzle(Goal, u32),
    /// Where this side went wrong, if it plainly did.
    Mistake(Mark),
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
    Verdicts(Vec<Verdict>),
    Study(Study),
    Branches(Vec<Branch>),
    Attempt(Attempt),
    Puzzle(Game),
    Mistake(Option<(Game, Goal)>),
}

/// A move, its point, and what to draw for that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub cell: Cell,
    pub idea: Idea,
    pub figures: Vec<Figure>,
}

/// The engine's verdict, without floats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub played: Worth,
    pub best: Worth,
    pub better: Option<Advice>,
}

/// The engine's study, without floats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// Best first: every move of a small board, and a few of a big one.
    pub moves: Vec<(Cell, Worth)>,
    pub line: Vec<Cell>,
    pub idea: Idea,
}

impl Question {
    /// Whether waiting for its answer takes less time than starting a new worker would waste.
    pub fn is_brief(self) -> bool {
        matches!(self, Self::Verdicts(_) | Self::Study(..=300))
    }
}
