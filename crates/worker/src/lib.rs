//! The engine as its own WebAssembly, so that thinking never holds up the page.

use noughts_engine::{Budget, Engine};
use noughts_protocol::worker::{Reply, Request};
use wasm_bindgen::prelude::*;

/// Answers the page's requests.
#[wasm_bindgen]
pub struct Computer {
    engine: Engine,
}

#[wasm_bindgen]
impl Computer {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self { engine: Engine::new(seed.into()) }
    }

    /// Turns the JSON of a `Request` into that of its `Reply`.
    pub fn answer(&mut self, request: &str) -> Result<String, JsError> {
        let Request { id, game, level } = serde_json::from_str(request)?;
        let cell = self.engine.choose(&game, level, Budget::unlimited())?;
        Ok(serde_json::to_string(&Reply { id, cell })?)
    }
}
