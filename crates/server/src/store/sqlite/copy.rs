//! Reads a whole database, to copy it.

use std::fs::File;
use std::io;
use std::path::Path;

use rusqlite::{Connection, params};
use tempfile::NamedTempFile;

use super::check::count_rooms;
use super::error::OpenError;
use super::open::{lock, open_to_read};
use crate::code::Code;
use crate::store::Row;
use crate::time::Time;

/// Copies `source` to a file that only its owner can read. That gets its name only once it is whole and on disk.
pub(in crate::store) fn back_up(source: &Connection, copy: &Path) -> Result<u32, OpenError> {
    if copy.symlink_metadata().is_ok() {
        return Err(io::Error::other("it already exists; choose a new name").into());
    }
    let copy = std::path::absolute(copy)?;
    let folder = copy.parent().unwrap_or(&copy);
    if !folder.is_dir() {
        return Err(io::Error::other("its folder does not exist").into());
    }
    let draft = NamedTempFile::with_prefix_in(".noughts-backup-", folder)?;
    source.execute("VACUUM INTO CAST(? AS TEXT)", [draft.path().as_os_str().as_encoded_bytes()])?;
    // Whoever restores it must not lose games on time for all the time since.
    let copied = Connection::open(draft.path())?;
    if copied.table_exists(None, "outages")? {
        copied.execute_batch("DELETE FROM outages")?;
    }
    drop(copied);
    let rooms = count_rooms(&open_to_read(draft.path())?)?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(&copy).map_err(io::Error::from)?;
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(rooms)
}

/// A database that no server can use while this is held.
pub(in crate::store) struct Locked {
    connection: Connection,
    _lock: File,
}

impl Locked {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        Ok(Self { connection: open_to_read(path)?, _lock: lock(path)? })
    }

    /// The next rooms that have not expired, in the order of their codes. A state that is not text is left empty.
    pub fn rooms_after(&self, last: Option<Code>, count: u32, now: Time) -> rusqlite::Result<Vec<Row>> {
        let sql = "SELECT code, version, expires, CAST(state AS BLOB) FROM rooms WHERE code > ? AND expires > ? ORDER BY code LIMIT ?";
        self.connection
            .prepare_cached(sql)?
            .query_map(params![last.map_or(-1, Code::number), now.millis(), count], |row| {
                let (code, version, expires, state) = row.try_into()?;
                let state = String::from_utf8(state).ok().filter(|state| !state.contains('\0')).unwrap_or_default();
                Ok(Row { code: Code::from_number(code), version, expires: Time::from_millis(expires), state })
            })?
            .collect()
    }
}
