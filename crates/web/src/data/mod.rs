//! What the page stores, exports and puts in links. docs/formats.md describes each format.

pub mod backup;
pub mod link;
pub mod save;
pub mod settings;
pub mod statistics;
pub mod stored_game;
pub mod table;

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why stored text could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// A later release wrote it.
    Newer,
    Damaged {
        line: usize,
    },
}

/// Reads a JSON object whose `version` is from 1 to `latest`. The version is checked first, since a
/// later format need not parse as this one.
fn read_versioned<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |error: serde_json::Error| ReadError::Damaged { line: error.line() };
    match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
        0 => Err(ReadError::Damaged { line: 1 }),
        version if version > latest => Err(ReadError::Newer),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

/// Our types have no maps and no fallible fields, so writing them cannot fail.
pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
