//! The one funnel for moves and buttons, whichever game is on the board.

use noughts_rules::{Cell, MoveError};

use super::{Action, Aim, Model, Sheet};
use crate::words;

impl Model {
    pub(super) fn play(&mut self, cell: Cell) {
        let scene = self.scene();
        let mut game = scene.game.clone();
        match game.play(cell) {
            Err(error @ MoveError::GameOver) => self.refuse(words::status::refusal(error)),
            _ if !scene.open => self.refuse(scene.closed.unwrap_or_else(|| words::status::cannot_move(&scene))),
            Err(error) => self.refuse(words::status::refusal(error)),
            Ok(()) if self.is_online() => self.play_online(game),
            Ok(()) => self.play_here(game),
        }
    }

    pub(super) fn tap(&mut self, cell: Cell) {
        let scene = self.scene();
        if scene.is_big() && scene.can_play(cell) && self.aim != Some(Aim::Previewed(cell)) {
            self.say(words::board::preview(&scene, cell));
            self.aim = Some(Aim::Previewed(cell));
        } else {
            self.play(cell);
        }
    }

    pub(super) fn type_move(&mut self, text: &str) {
        match text.replace(' ', "").parse() {
            Ok(cell) => self.play(cell),
            Err(_) => self.refuse(words::status::NOT_A_CELL),
        }
    }

    pub(super) fn point(&mut self, cell: Option<Cell>) {
        // A touch also moves the focus, which must not cancel the preview that it is about to confirm.
        if !matches!(self.aim, Some(Aim::Previewed(_))) {
            self.aim = cell.map(Aim::Pointed);
        }
    }

    /// Keys and swipes come here too, so an action that is not on offer does nothing.
    pub(super) fn press(&mut self, action: Action) {
        let scene = self.scene();
        let action = match action {
            Action::Undo if scene.actions.contains(&Action::Previous) => Action::Previous,
            Action::Redo if scene.actions.contains(&Action::Next) => Action::Next,
            action => action,
        };
        // An offer can take the place of the button while the question is still open.
        let confirmed = action == Action::Resign && self.sheet == Some(Sheet::ConfirmResign);
        if !(confirmed || scene.allows(action)) || self.press_for_coach(action) {
            return;
        }
        match action {
            _ if self.is_online() => self.press_online(action),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::EndSeries => self.end_series(),
            Action::MyGame | Action::Leave => self.end_visit(),
            _ if self.visit.is_some() => self.new_game_from_visit(),
            _ => self.next_game(action),
        }
    }
}
