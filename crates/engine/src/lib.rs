//! The computer player. It does no I/O and starts no threads: the caller gives the seed, the
//! budget and the signal to stop.
//!
//! ```
//! use noughts_engine::{Budget, Engine};
//! use noughts_rules::Level;
//!
//! let game = "classic a1 a2 b1 b2".parse()?;
//! let cell = Engine::new(7).choose(&game, Level::Best, Budget::unlimited())?;
//! assert_eq!(cell.to_string(), "c1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod budget;
mod count;
mod engine;
mod sight;
mod solver;
mod value;

pub use budget::Budget;
pub use count::count;
pub use engine::{Engine, GameOver};
pub use value::Value;
