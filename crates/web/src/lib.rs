//! The page.
//!
//! [`model`] turns events into a new state and a list of effects. It is plain Rust and is tested
//! natively, as are [`data`] (what is stored) and [`words`] (what is said). `browser` carries out
//! the effects and `view` draws the state; those two exist only in WebAssembly.

pub mod data;
pub mod model;
pub mod words;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod view;

/// Takes over the first HTML. `worker` is the address of the computer's script.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(worker: String) {
    browser::start(worker, view::mount);
}
