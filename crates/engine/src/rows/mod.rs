//! Gomoku and every other board too large to solve outright: principal-variation search with threat
//! search at the leaves, a learned evaluation and a learned order of moves.

mod board;
mod class;
mod correction;
pub(crate) mod effort;
mod lens;
#[cfg(feature = "learn")]
pub(crate) mod lesson;
mod order;
pub(crate) mod pattern;
mod places;
mod policy;
mod search;
mod shape;
mod sight;
mod threats;
pub(crate) mod weights;

use std::sync::LazyLock;

pub(crate) use lens::Lens;
pub(crate) use search::RowSearch;
use weights::Weights;

pub(crate) static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::new(include_bytes!("../../weights/rows.bin")));
