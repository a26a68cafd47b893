//! The worker's own answers, on a clock that ticks each time that it is read.

#[path = "../../../worker/src/coaching.rs"]
mod coaching;

use std::cell::{Cell, RefCell};

use noughts_engine::{Budget, Engine};
use noughts_protocol::worker::{Answer, Question, Reply, Request};

use super::Driver;
use crate::shell::Event;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(0));
}

impl Driver {
    /// Answers each question, short of the deeper looks at a position.
    pub(super) fn think(&mut self) -> &mut Self {
        let mut answered = None;
        while let Some(Request { id, game, question }) = self.asked().filter(|asked| Some(asked.id) != answered) {
            if matches!(question, Question::Study(_)) && !question.is_brief() {
                break;
            }
            let time = Cell::new(0.0);
            let answer = ENGINE.with_borrow_mut(|engine| match question {
                Question::Move(skill, shunned) => {
                    Answer::Move(engine.choose_afresh(&game, skill, shunned, Budget::nodes(5_000)).unwrap())
                }
                _ => coaching::answer(engine, &game, question, &|| time.replace(time.get() + 2.0)).unwrap(),
            });
            answered = Some(id);
            self.send(Event::Replied(Reply { id, answer }));
        }
        self
    }
}
