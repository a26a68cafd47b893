//! The page and the worker, built by this crate's build script and embedded in the program.

mod edition;
mod export;

use noughts_protocol::site::{Asset, Site};

pub use export::{ExportError, export_file, export_folder};

/// The site as the server serves it.
pub static SITE: Site = include!(concat!(env!("OUT_DIR"), "/site.rs"));
