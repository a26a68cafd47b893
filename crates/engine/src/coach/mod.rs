//! Reasons for moves, as data that a program can put into words.
//!
//! Ideas and puzzles are worked out by playing moves through the rules, never from an evaluation,
//! so what they claim is true in every rule set.
//!
//! ```
//! use noughts_engine::coach::{Idea, hint};
//! use noughts_engine::{Budget, Engine};
//!
//! let game = "classic a1 b2 b1".parse()?;
//! let (cell, idea) = hint(&mut Engine::new(0), &game, Budget::nodes(1_000))?;
//! assert_eq!(cell.to_string(), "c1");
//! assert!(matches!(idea, Idea::Block(line) if line.len() == 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exercise;
mod forcing;
mod idea;
mod puzzle;
mod review;
mod tree;

pub use exercise::{Attempt, Goal, attempt, solution};
pub use idea::{Idea, explain, hint};
use noughts_rules::{Cell, Position};
pub use puzzle::{NoPuzzle, puzzle};
pub use review::{Verdict, judge};
pub use tree::{Branch, branches};

/// The position after a move, if it is legal.
fn after(position: &Position, cell: Cell) -> Option<Position> {
    let mut next = position.clone();
    next.play(cell).ok().map(|()| next)
}

/// Each legal move, with the position that it leads to.
fn successors(position: &Position) -> impl Iterator<Item = (Cell, Position)> {
    position.rules().cells().filter_map(|cell| Some((cell, after(position, cell)?)))
}

/// Whether the side to move wins at once by playing `cell`.
fn wins(position: &Position, cell: Cell) -> bool {
    let winner = after(position, cell).and_then(|next| next.outcome()?.winner());
    winner.is_some() && winner == position.turn()
}

/// The moves that win at once.
fn winning_moves(position: &Position) -> impl Iterator<Item = Cell> {
    position.rules().cells().filter(|&cell| wins(position, cell))
}
