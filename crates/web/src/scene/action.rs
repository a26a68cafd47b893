//! Buttons. An activity names its own actions; these are the ones that several have, or that the shell acts on.

use crate::phrase::Phrase;

/// What a button does. The name is also its element's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub &'static str);

/// Keys and swipes press these two as well, so whatever steps back and forward uses them.
pub const UNDO: Action = Action("undo");
pub const REDO: Action = Action("redo");
pub const HINT: Action = Action("hint");
pub const NEW_GAME: Action = Action("new-game");
pub const PLAY_AGAIN: Action = Action("play-again");
pub const REVIEW: Action = Action("review");
pub const LEAVE: Action = Action("leave");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub action: Action,
    pub label: Phrase,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The one that the player most likely wants.
    Primary,
    Enabled,
    Disabled,
}

impl Button {
    pub fn new(action: Action, label: Phrase) -> Self {
        Self { action, label, state: State::Enabled }
    }

    pub fn primary(action: Action, label: Phrase) -> Self {
        Self { action, label, state: State::Primary }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { state: if enabled { self.state } else { State::Disabled }, ..self }
    }
}
