//! What the page stores, exports and puts in links. docs/formats.md describes each format.

pub mod backup;
pub mod link;
pub mod progress;
pub mod save;
pub mod settings;
pub mod statistics;
pub mod stored_game;
pub mod table;

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why stored text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// A later release wrote it.
    Newer,
    /// With what is wrong, if more is known than that it is not JSON.
    Damaged(Option<String>),
}

/// Reads a JSON object whose `version` is from 1 to `latest`. The version is checked first, since a
/// later format need not parse as this one.
fn read_versioned<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match from_json::<Header>(text)?.version {
        0 => Err(ReadError::Damaged(None)),
        version if version > latest => Err(ReadError::Newer),
        _ => from_json(text),
    }
}

/// Appends those of `other` that are not the `same` as one already here.
fn add_new<T>(own: &mut Vec<T>, mut other: Vec<T>, same: fn(&T, &T) -> bool) {
    other.retain(|new| !own.iter().any(|held| same(held, new)));
    own.append(&mut other);
}

/// The page has no floats to read or write, and a library without them is much smaller.
pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json_wasm::from_str(text).map_err(|error| match error {
        serde_json_wasm::de::Error::Custom(cause) => ReadError::Damaged(Some(cause)),
        _ => ReadError::Damaged(None),
    })
}

/// Our types have no maps and no fallible fields, so writing them cannot fail.
pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json_wasm::to_string(value).unwrap_or_default()
}
