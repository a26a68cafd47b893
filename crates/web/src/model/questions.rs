//! What the worker is asked follows from the state, so an answer that is no longer wanted is never used.

use noughts_protocol::worker::{Answer, Question, Reply, Request};
use noughts_rules::{Game, Level};

use super::visit::Purpose;
use super::{Effect, Model};
use crate::data::stored_game::Opponent;
use crate::words::notices;

impl Model {
    fn wanted_question(&self) -> Option<(Game, Question)> {
        if self.is_online() {
            return None;
        }
        let game = &self.table().game;
        let about_the_board = |question| (game.clone(), question);
        match self.purpose() {
            _ if self.hint_is_wanted() => Some(about_the_board(self.hint_question())),
            Some(Purpose::Review(review)) => review.question(),
            Some(Purpose::Explore(explore)) => explore.question(game).map(about_the_board),
            Some(Purpose::Exercise(exercise)) => exercise.question().map(about_the_board),
            _ => self.computer_to_move().map(Question::Move).map(about_the_board),
        }
    }

    /// The computer's level, if the next move on the table is its to make.
    pub(super) fn computer_to_move(&self) -> Option<Level> {
        let cast = self.cast();
        match (cast.opponent, self.purpose()) {
            (Opponent::Computer(level), None | Some(Purpose::Retry)) if cast.is_computer(self.table().turn()?) => {
                Some(level)
            }
            _ => None,
        }
    }

    pub(super) fn settle_question(&mut self) {
        let wanted = self.wanted_question();
        if wanted.as_ref().map(|(game, question)| (game, question))
            != self.asked.as_ref().map(|asked| (&asked.game, &asked.question))
        {
            self.requests += 1;
            self.asked = wanted.map(|(game, question)| Request { id: self.requests, game, question });
            self.effects.push(Effect::Think(self.asked.clone()));
        }
    }

    pub(super) fn replied(&mut self, Reply { id, answer }: Reply) {
        let Some(Request { game, .. }) = self.asked.take_if(|asked| asked.id == id) else { return };
        match answer {
            Answer::Hint(advice) => self.hinted(advice),
            Answer::Verdict(verdict) => self.judged(verdict),
            Answer::Values(_) | Answer::Branches(_) => self.explored(game, answer),
            Answer::Attempt(attempt) => self.marked(attempt),
            Answer::Puzzle(game) => self.set_exercise(game),
            Answer::Move(cell) => self.play_for_computer(cell),
        }
    }

    /// The browser keeps trying by itself.
    pub(super) fn computer_failed(&mut self) {
        if self.asked.is_some() && self.said.text != notices::COMPUTER_FAILED {
            self.warn(notices::COMPUTER_FAILED);
        }
    }
}
