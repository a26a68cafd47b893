//! The file that "Export" writes and "Import" reads.

use serde::{Deserialize, Serialize};

use super::save::Save;
use super::stored_game::StoredGame;
use super::{ReadError, read_versioned, to_json};

/// About 200,000 classic games.
pub const MAX_MEGABYTES: usize = 64;
pub const MAX_BYTES: usize = MAX_MEGABYTES * 1024 * 1024;
const FORMAT: &str = "noughts-export";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    pub save: Save,
    pub games: Vec<StoredGame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Empty,
    TooLarge,
    /// The browser could not open the file.
    Unreadable,
    NotAnExport,
    /// It is an export, saved in an encoding that cannot be told for certain.
    Encoding,
    Read(ReadError),
    /// It parses, but says something impossible.
    Unsound,
    /// The browser would not store the games.
    Storage,
}

impl Backup {
    pub fn new(save: Save, games: Vec<StoredGame>) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, save, games }
    }

    pub fn write(&self) -> String {
        to_json(self) + "\n"
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let decoded = decode(bytes);
        let (Ok(text) | Err(text)) = &decoded;
        // Some editors end a file with Ctrl-Z, and a crash can leave zeros.
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0'));
        if text.is_empty() {
            return Err(ImportError::Empty);
        }
        // Found by searching, so that a file cut short is called damaged and not foreign.
        if !text.starts_with('{') || !text.contains(FORMAT) {
            return Err(ImportError::NotAnExport);
        }
        if decoded.is_err() {
            return Err(ImportError::Encoding);
        }
        let backup: Self = read_versioned(text, VERSION).map_err(ImportError::Read)?;
        if backup.format != FORMAT {
            return Err(ImportError::NotAnExport);
        }
        let sound = backup.save.is_sound() && backup.games.iter().all(StoredGame::is_sound);
        if sound { Ok(backup) } else { Err(ImportError::Unsound) }
    }
}

/// UTF-8 or UTF-16. The error holds as much as could be made out.
fn decode(bytes: &[u8]) -> Result<String, String> {
    // JSON starts with ASCII, so without a byte-order mark a zero byte gives UTF-16 away.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).map_err(|_| String::from_utf8_lossy(bytes).into_owned()),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
}
