//! The files that "Export" writes and "Import" reads.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::profile::history::History;
use crate::profile::people::Id;
use crate::profile::read::{self, ReadError};
use crate::profile::save::Save;
use crate::profile::seat::{SavedGroup, SavedSeat};
use crate::profile::stored_game::StoredGame;
use crate::profile::tab::Tab;
use crate::profile::{RELEASE, hash, to_json};

/// About 200,000 classic games.
pub const MAX_MEGABYTES: usize = 64;
pub const MAX_BYTES: usize = MAX_MEGABYTES * 1024 * 1024;
/// For each list in a save. The page's own are all shorter, but for a game's undone moves.
pub const MAX_ENTRIES: usize = 1000;
/// More than a browser's storage holds.
pub const MAX_SAVE_MEGABYTES: usize = 8;
const FORMAT: &str = "noughts-export";
const VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub save: Save,
    /// Of the save, however the file is laid out.
    pub digest: String,
    pub history: History,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Empty,
    TooLarge,
    SaveTooLarge,
    /// The browser could not open the file.
    Unreadable,
    NotAnExport,
    /// It is not UTF-8, and has no byte-order mark to say what else.
    Encoding,
    Newer,
    /// At a line and column.
    Syntax(usize, usize),
    CutShort(usize, usize),
    /// With what is wrong, in English.
    Save(String),
    /// The same, after the game's number.
    Game(usize, String),
    /// The people of both devices are more than one can have.
    TooManyPeople,
    /// The browser would not store the games.
    Storage,
}

/// The save as it may leave this device. Its secrets let whoever has them play its online games, and host its groups.
pub fn for_export(save: &Save, with_secrets: bool) -> Save {
    let mut save = save.clone();
    if !with_secrets {
        (save.seats, save.groups, save.tab.room, save.tab.group) = Default::default();
    }
    save.seats.iter_mut().for_each(SavedSeat::forget_unsent);
    save.groups.iter_mut().for_each(SavedGroup::forget_unsent);
    save
}

/// As many files as it takes for none to pass `limit` bytes. Each can be imported alone: the first has the save,
/// and the rest have its people.
pub fn write(save: &Save, games: &[StoredGame], limit: usize) -> Vec<String> {
    const END: &str = "]}\n";
    let begin = |save: &Save| {
        format!(r#"{{"format":"{FORMAT}","version":{VERSION},"release":"{RELEASE}","save":{},"games":["#, save.write())
    };
    let (people, seated) = (save.people.clone(), save.seated);
    let only_people = Save { people, seated, tab: Tab::new(seated), ..Save::new(Id::NOBODY) };
    let (mut files, mut file) = (Vec::new(), begin(save));
    for row in games.iter().map(to_json) {
        if file.len() + row.len() + END.len() >= limit {
            files.push(std::mem::replace(&mut file, begin(&only_people)) + END);
        }
        file += if file.ends_with('[') { "" } else { "," };
        file += &row;
    }
    files.push(file + END);
    files.iter().map(|file| file.replace(char::REPLACEMENT_CHARACTER, "\\ufffd")).collect()
}

impl Backup {
    pub fn read(text: &str) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        #[derive(Deserialize)]
        struct Body<'a> {
            #[serde(borrow)]
            save: &'a RawValue,
            #[serde(borrow)]
            games: Vec<&'a RawValue>,
        }

        let text = checked(text)?;
        // The version comes first, since a later format need not parse as this one.
        match serde_json::from_str(text).map_err(place_of)? {
            Header { format, .. } if format != FORMAT => return Err(ImportError::NotAnExport),
            Header { version, .. } if version > VERSION => return Err(ImportError::Newer),
            Header { .. } => {}
        }
        let Body { save, games } = serde_json::from_str(text).map_err(place_of)?;
        let (save, digest) = read_save(save.get())?;
        let mut history = History::default();
        for (number, game) in (1..).zip(games) {
            history.add(&save, game.get()).map_err(|error| match error {
                ReadError::Newer => ImportError::Newer,
                ReadError::Damaged(cause) => ImportError::Game(number, cause),
            })?;
        }
        history.sort();
        Ok(Self { save, digest, history })
    }
}

fn read_save(text: &str) -> Result<(Save, String), ImportError> {
    if text.len() > MAX_SAVE_MEGABYTES * 1024 * 1024 {
        return Err(ImportError::SaveTooLarge);
    }
    let value: Value = serde_json::from_str(text).map_err(|error| ImportError::Save(error.to_string()))?;
    if has_long_list(&value) {
        return Err(ImportError::SaveTooLarge);
    }
    // The people of a save that has no ids get the same ones each time that it is read.
    let digest = Id::new(hash(&value.to_string()));
    match read::save(text, digest) {
        Ok(save) => Ok((save, digest.into())),
        Err(ReadError::Newer) => Err(ImportError::Newer),
        Err(ReadError::Damaged(cause)) => Err(ImportError::Save(cause)),
    }
}

fn has_long_list(value: &Value) -> bool {
    match value {
        Value::Array(entries) => entries.len() > MAX_ENTRIES || entries.iter().any(has_long_list),
        Value::Object(fields) => fields.iter().any(|(name, value)| name != "undone" && has_long_list(value)),
        _ => false,
    }
}

fn place_of(error: serde_json::Error) -> ImportError {
    let kind = if error.is_eof() { ImportError::CutShort } else { ImportError::Syntax };
    kind(error.line(), error.column())
}

fn checked(text: &str) -> Result<&str, ImportError> {
    // Some editors end a file with Ctrl-Z, and a crash can leave zeros.
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '\u{1a}' | '\0'));
    match text.trim_start() {
        "" => Err(ImportError::Empty),
        // Found by searching, so that a file cut short is called damaged and not foreign.
        start if !start.starts_with('{') || !start.contains(FORMAT) => Err(ImportError::NotAnExport),
        // The browser put this for bytes that it could not decode, and a name would be spoiled.
        _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(ImportError::Encoding),
        _ => Ok(text),
    }
}
