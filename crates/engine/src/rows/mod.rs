//! Gomoku and every other board too large to solve outright: principal-variation search with threat
//! search at the leaves, a learned evaluation and a learned order of moves.

mod accumulator;
mod board;
mod change;
mod change_log;
mod class;
mod correction;
mod embeddings;
#[cfg(feature = "learn")]
pub(crate) mod features;
mod lines;
mod order;
pub(crate) mod pattern;
mod places;
mod policy;
pub(crate) mod pruning;
mod renju;
mod search;
mod shape;
mod shape_map;
pub(crate) mod short_wins;
mod threat_map;
mod threats;
mod vector;
pub(crate) mod weights;

use std::sync::LazyLock;

pub(crate) use embeddings::Embeddings;
pub(crate) use search::RowSearch;
use weights::Weights;

pub(crate) static ROWS: LazyLock<Weights> = LazyLock::new(|| Weights::new(include_bytes!("../../weights/rows.bin")));
pub(crate) static RENJU: LazyLock<Weights> = LazyLock::new(|| Weights::new(include_bytes!("../../weights/renju.bin")));
