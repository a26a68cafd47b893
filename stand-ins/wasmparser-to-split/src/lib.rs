//! `wasmparser` without its validator, which the splitter does not use.

pub use real::*;
