//! Learns the files in `weights/` by self-play, from random weights and a fixed seed.
//!
//! Each round plays games with the network so far, then fits a network to what the searches
//! found in recent games. The `learn` example runs it.

pub mod four;
mod rows;
mod ultimate;

pub use rows::{Descent, Recipe, Round, Span, Transcript, compare, fit, games, untrained};
pub use ultimate::ultimate;

/// Hears the file of weights and its mean squared error after each round.
pub type Report<'a> = &'a mut dyn FnMut(&[u8], f32);
