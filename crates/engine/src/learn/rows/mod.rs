//! Learns `rows.bin` from games of five in a row, and `renju.bin` from that. Other boards use the first, as shapes mean
//! the same on all.

mod dataset;
mod fit;
mod model;
mod play;
mod train;
mod transcript;

pub use fit::{Descent, fit, untrained};
pub use play::{Span, compare, games};
pub use train::{Recipe, Round};
pub use transcript::Transcript;
