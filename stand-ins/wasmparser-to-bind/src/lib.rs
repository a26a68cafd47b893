//! `wasmparser` without components, which wasm-bindgen and walrus do not use.

pub use real::*;
