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
pub mod symbols;
pub mod tab;
pub mod table;
pub mod version_1;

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

/// Reads a JSON object whose `version` is from 1 to `latest`, and that version.
fn read_versioned(text: &str, latest: u32) -> Result<(Value, u64), ReadError> {
    let value: Value = serde_json::from_str(text).map_err(ReadError::damaged)?;
    match value["version"].as_u64() {
        None | Some(0) => Err(ReadError::damaged("no version")),
        Some(version) if version > latest.into() => Err(ReadError::Newer),
        Some(version) => Ok((value, version)),
    }
}

/// Our types have no fallible fields, so writing them cannot fail.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// FNV-1a. What it gives is stored, so it never changes.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
