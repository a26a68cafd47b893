//! Boards where marks fall, solved exactly.

mod board;
mod score;
mod search;
mod shape;
mod solver;
mod table;
mod zugzwang;

pub(crate) use solver::{Precision, Solver};
