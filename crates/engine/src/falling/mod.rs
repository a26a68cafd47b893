//! Boards where marks fall, solved exactly.

mod board;
mod player;
mod score;
mod search;
mod shape;
mod solver;
mod table;
mod zugzwang;

pub(crate) use player::Player;
pub(crate) use solver::{Precision, Solver};
