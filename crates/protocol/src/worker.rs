//! Between the page and the worker, as JSON text. Both ends always come from the same build.

use noughts_rules::{Cell, Game, Level};
use serde::{Deserialize, Serialize};

/// Asks for the computer's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Echoed in the reply, so that the answer to an abandoned request can be dropped.
    pub id: u32,
    pub game: Game,
    pub level: Level,
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub cell: Cell,
}
