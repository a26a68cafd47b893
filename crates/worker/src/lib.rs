//! The engine as its own WebAssembly, so that thinking never holds up the page.

use noughts_engine::{Budget, Engine};
use noughts_protocol::worker::{Reply, Request};
use wasm_bindgen::prelude::*;

/// How long the best level thinks, in milliseconds. To stop it sooner, end the worker.
const THINKING_TIME: f64 = 1000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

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
        let deadline = now() + THINKING_TIME;
        let cell = self.engine.choose(&game, level, Budget::until(&|| now() >= deadline))?;
        Ok(serde_json::to_string(&Reply { id, cell })?)
    }
}

/// Does one task of `noughts bench` and returns its fingerprint, or 0 if there is no such task.
#[wasm_bindgen]
pub fn bench(task: usize) -> u32 {
    noughts_engine::bench::TASKS.get(task).map_or(0, |task| task.run().fingerprint)
}
