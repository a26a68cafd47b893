//! The first press gives the idea, and the second shows the cell.

use noughts_protocol::worker::{Advice, Question};
use noughts_rules::Game;

use crate::model::visit::Purpose;
use crate::model::{Model, Scene};
use crate::words;

pub(in crate::model) struct Hint {
    /// It lapses once the board shows any other.
    game: Game,
    advice: Option<Advice>,
    revealed: bool,
}

impl Hint {
    pub fn dress(&self, scene: &mut Scene) {
        if let Some(advice) = &self.advice {
            scene.detail = words::coach::hint(scene, advice, self.revealed);
            scene.hinted = self.revealed.then_some(advice.0);
        } else {
            words::coach::THINKING.clone_into(&mut scene.detail);
        }
    }
}

impl Model {
    pub(super) fn press_hint(&mut self) {
        self.table_mut().help.hint = true;
        match &mut self.hint {
            Some(hint) => hint.revealed = true,
            None => self.hint = Some(Hint { game: self.table().game.clone(), advice: None, revealed: false }),
        }
        self.say_hint();
    }

    pub(in crate::model) fn hinted(&mut self, advice: Advice) {
        if let Some(hint) = &mut self.hint {
            hint.advice = Some(advice);
        }
        self.say_hint();
    }

    fn say_hint(&mut self) {
        self.aim = None;
        self.say(self.scene().detail + ".");
    }

    pub(in crate::model) fn settle_hint(&mut self) {
        if self.hint.as_ref().is_some_and(|hint| self.is_online() || hint.game != self.table().game) {
            self.hint = None;
        }
    }

    pub(in crate::model) fn hint_is_wanted(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.advice.is_none())
    }

    pub(in crate::model) fn hint_question(&self) -> Question {
        Question::Hint(if let Some(Purpose::Exercise(exercise)) = self.purpose() {
            exercise.moves_left()
        } else {
            None
        })
    }
}
