//! What the page keeps about its players, and how it is stored. docs/formats.md describes each format.

pub mod challenge;
pub mod help;
pub mod history;
pub mod people;
pub mod progress;
pub mod save;
pub mod score;
pub mod seat;
pub mod settings;
pub mod stored_game;
pub mod tab;
pub mod table;
mod unknown;

use serde_json::Value;

/// Stamped on saves and exports, for whoever has to look into one.
pub const RELEASE: &str = env!("CARGO_PKG_VERSION");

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

/// Reads a JSON object whose `version` is from 1 to `latest`.
fn read_versioned(text: &str, latest: u64) -> Result<Value, ReadError> {
    let value: Value = serde_json::from_str(text).map_err(ReadError::damaged)?;
    match value["version"].as_u64() {
        None | Some(0) => Err(ReadError::damaged("no version")),
        Some(version) if version > latest => Err(ReadError::Newer),
        Some(_) => Ok(value),
    }
}

/// Our types have no fallible fields, so writing them cannot fail.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Tells texts apart. It is stored, so it never changes.
pub fn digest(text: &str) -> String {
    let fnv = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{fnv:016x}")
}
