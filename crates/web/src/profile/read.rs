//! Reads saves and stored games of any version so far.

use serde::Deserialize;
use serde_json::Value;

use super::origin::Origin;
use super::people::Id;
use super::save::{self, Save};
use super::stored_game::StoredGame;
use super::version_1;

/// Why stored text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// A later release wrote it, and none of it can be used.
    Newer,
    /// With what is wrong, in English.
    Damaged(String),
}

impl ReadError {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// If its people have no ids yet, theirs follow from `seed`.
pub fn save(text: &str, seed: Id) -> Result<Save, ReadError> {
    let save = match versioned(text, save::VERSION)? {
        (value, 1) => version_1::save(&value, seed),
        (value, _) => Save::deserialize(&value),
    };
    let save = save.map_err(ReadError::damaged)?;
    if save.is_sound() { Ok(save) } else { Err(ReadError::damaged("an impossible player, game or seat")) }
}

/// `origin` is that of the save that it goes with.
pub fn game(text: &str, origin: Option<&Origin>) -> Result<StoredGame, ReadError> {
    let game = match versioned(text, StoredGame::VERSION)? {
        (value, 1) => version_1::game(value, origin.unwrap_or(&Origin::default())),
        (value, _) => StoredGame::deserialize(&value),
    };
    let game = game.map_err(ReadError::damaged)?;
    if game.is_sound() { Ok(game) } else { Err(ReadError::damaged("an impossible ending, or no id")) }
}

/// Reads a JSON object whose `version` is from 1 to `latest`, and that version.
fn versioned(text: &str, latest: u32) -> Result<(Value, u64), ReadError> {
    let value: Value = serde_json::from_str(text).map_err(ReadError::damaged)?;
    match value["version"].as_u64() {
        None | Some(0) => Err(ReadError::damaged("no version")),
        Some(version) if version > latest.into() => Err(ReadError::Newer),
        Some(version) => Ok((value, version)),
    }
}
