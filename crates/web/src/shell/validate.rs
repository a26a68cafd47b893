//! Checks what the player did against the scene that they were looking at, whichever activity made it.

use noughts_rules::{Cell, MoveError};

use crate::activity::Input;
use crate::describe::faults;
use crate::phrase::{Phrase, say};
use crate::scene::{Aim, Phase, Scene};
use crate::typing::plain;

/// The error is what to tell the player.
pub type Checked = Result<Input, Phrase>;

pub fn play(scene: &Scene, cell: Cell) -> Checked {
    let played = match &scene.phase {
        Phase::Open => scene.board.game.position().clone().play(cell),
        Phase::Closed(reason) => return Err(reason.clone()),
        Phase::Over(_) => Err(MoveError::GameOver),
    };
    played.map(|()| Input::Move(cell)).map_err(faults::refused_move)
}

pub fn type_move(scene: &Scene, text: &str) -> Checked {
    play(scene, plain(text).replace(' ', "").parse().map_err(|_| say::not_a_cell())?)
}

/// Whether a touch on this cell only previews the move.
pub fn previews(scene: &Scene, cell: Cell) -> bool {
    scene.board.is_big() && scene.can_play(cell) && scene.aim != Some(Aim::Previewed(cell))
}
