//! The engine as its own WebAssembly, so that thinking never holds up the page.

use noughts_engine::{Budget, Engine, Value, coach};
use noughts_protocol::worker::{Answer, Question, Reply, Request, Verdict, Worth};
use noughts_rules::Game;
use wasm_bindgen::prelude::*;

/// How long the best level thinks, in milliseconds. To stop it sooner, end the worker.
const THINKING_TIME: f64 = 1000.0;
/// For each move of a review, which may have a hundred.
const GLANCING_TIME: f64 = 250.0;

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
        let Request { id, game, question } = serde_json::from_str(request)?;
        let answer = self.think(&game, question).ok_or_else(|| JsError::new("that question has no answer"))?;
        Ok(serde_json::to_string(&Reply { id, answer })?)
    }
}

impl Computer {
    fn think(&mut self, game: &Game, question: Question) -> Option<Answer> {
        let quick = matches!(question, Question::Verdict | Question::Attempt(_));
        let deadline = now() + if quick { GLANCING_TIME } else { THINKING_TIME };
        let stop = || now() >= deadline;
        let (engine, budget) = (&mut self.engine, Budget::until(&stop));
        Some(match question {
            Question::Move(level) => Answer::Move(engine.choose(game, level, budget).ok()?),
            Question::Hint(None) => Answer::Hint(coach::hint(engine, game, budget).ok()?),
            Question::Hint(Some(moves)) => Answer::Hint(coach::solution(game, moves)?),
            Question::Verdict => {
                let verdict = coach::judge(engine, game, budget)?;
                Answer::Verdict(Verdict {
                    played: worth(verdict.played),
                    best: worth(verdict.best),
                    better: verdict.better,
                })
            }
            Question::Values => Answer::Values(
                engine.analyse(game, budget).into_iter().map(|(cell, value)| (cell, worth(value))).collect(),
            ),
            Question::Branches => Answer::Branches(coach::branches(game.position())),
            Question::Attempt(goal) => Answer::Attempt(coach::attempt(engine, game, goal, budget)),
            Question::Puzzle(moves, seed) => Answer::Puzzle(coach::puzzle(game.rules(), moves, seed.into()).ok()?),
        })
    }
}

fn worth(value: Value) -> Worth {
    let plies = match value {
        Value::Win { plies } | Value::Loss { plies } => plies,
        _ => None,
    };
    let percent = (value.expected_score() * 100.0).round() as u8;
    // The mover makes the odd plies, and the opponent the even ones.
    let moves = plies.map(|plies| if percent > 50 { plies.div_ceil(2) } else { plies / 2 });
    Worth { percent, proved: value.is_proved(), moves }
}

/// Does one task of `noughts bench` and returns its fingerprint, or 0 if there is no such task.
#[wasm_bindgen]
pub fn bench(task: usize) -> u32 {
    noughts_engine::bench::TASKS.get(task).map_or(0, |task| task.run().fingerprint)
}
