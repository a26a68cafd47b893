use noughts_protocol::worker::{Answer, Question, Reply, Request};
use noughts_rules::Game;

use crate::activity::Effect;

/// Keeps the worker on the one question that is wanted.
#[derive(Default)]
pub struct Asker {
    asked: Option<Request>,
    requests: u32,
    /// Whether the player has been told that this question's worker failed.
    failed: bool,
}

impl Asker {
    pub fn settle(&mut self, wanted: Option<(Game, Question)>) -> Option<Effect> {
        let asked = self.asked.as_ref().map(|asked| (&asked.game, &asked.question));
        if wanted.as_ref().map(|(game, question)| (game, question)) == asked {
            return None;
        }
        (self.requests, self.failed) = (self.requests + 1, false);
        self.asked = wanted.map(|(game, question)| Request { id: self.requests, game, question });
        Some(Effect::Think(self.asked.clone()))
    }

    /// The answer, unless its question has been abandoned.
    pub fn accept(&mut self, Reply { id, answer }: Reply) -> Option<Answer> {
        self.asked.take_if(|asked| asked.id == id).map(|_| answer)
    }

    /// Returns whether that is news. The browser keeps trying by itself.
    pub fn fail(&mut self) -> bool {
        self.asked.is_some() && !std::mem::replace(&mut self.failed, true)
    }
}
