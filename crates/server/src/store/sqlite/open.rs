//! Locks, checks and migrates the database. A file that is refused has not been written to.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::error::OpenError;
use super::{check, permissions};
use crate::store::NewerSchema;
use crate::time::Time;

/// "OXO!", in the file's header.
const APPLICATION_ID: i32 = 0x4f58_4f21;

/// Entry N takes schema N to schema N + 1. Released entries never change.
const MIGRATIONS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];

pub(super) struct Database {
    pub connection: Connection,
    /// When the last server was at work, if it has left its lock file.
    pub lock_was_touched: Option<Time>,
    /// Dropped after the connection.
    pub lock: File,
}

pub(super) fn open(path: &Path) -> Result<Database, OpenError> {
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        fs::create_dir_all(folder)?;
    }
    check_log(path)?;
    if !path.exists() {
        permissions::open(path)?;
    } else if !path.is_file() {
        return Err(OpenError::NotAFile);
    }
    let touched = fs::metadata(beside(&path.canonicalize()?, "-lock")).and_then(|lock| lock.modified());
    let (lock, lock_was_touched) = (lock(path)?, touched.ok().map(Time::from));

    let mut connection = Connection::open(path.canonicalize()?)?;
    // Closing would otherwise fold the log into a file that has just been refused.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let schema = identify(&connection)?;
    if schema > 0 {
        check::sampled(&connection)?;
    }
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    // Those that SQLite has yet to make will take the database's permissions.
    for ending in ["", "-wal", "-shm", "-lock"] {
        permissions::restrict(&beside(&path.canonicalize()?, ending));
    }

    // A commit writes whole pages, and this is about the size of a room. It applies only to a new file.
    connection.pragma_update(None, "page_size", 1024)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    // In KiB. Rooms in play are in memory anyway, and the system has its own cache of the file.
    connection.pragma_update(None, "cache_size", -128)?;
    migrate(&mut connection, schema)?;
    Ok(Database { connection, lock_was_touched, lock })
}

/// SQLite would take an empty file for a new database, and overwrite the log.
fn check_log(path: &Path) -> Result<(), OpenError> {
    let has_content = |path: &Path| fs::metadata(path).is_ok_and(|file| file.len() > 0);
    let log = beside(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), "-wal");
    if has_content(&log) && !has_content(path) { Err(OpenError::OnlyTheLog) } else { Ok(()) }
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Opens a database that already exists, whether or not a server is using it.
pub(in crate::store) fn open_to_read(path: &Path) -> Result<Connection, OpenError> {
    check_log(path)?;
    if !path.is_file() {
        return Err(if path.try_exists()? { OpenError::NotAFile } else { OpenError::Missing });
    }
    let connection = Connection::open_with_flags(path.canonicalize()?, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if identify(&connection)? == 0 {
        return Err(OpenError::Foreign);
    }
    check::full(&connection).map(|()| connection)
}

/// A file of its own, because SQLite's locks must stay free for tools that read the database.
pub(super) fn lock(database: &Path) -> Result<File, OpenError> {
    // Every name for the file must lead to one lock.
    let file = permissions::open(&beside(&database.canonicalize()?, "-lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Returns the schema's version, which is 0 for a new file.
fn identify(connection: &Connection) -> Result<u32, OpenError> {
    let (id, schema, tables): (i32, u32, u32) = connection.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if id != APPLICATION_ID && (id, schema, tables) != (0, 0, 0) {
        return Err(OpenError::Foreign);
    }
    if schema as usize > MIGRATIONS.len() {
        return Err(OpenError::Newer(NewerSchema { found: schema, known: MIGRATIONS.len() }));
    }
    Ok(schema)
}

fn migrate(connection: &mut Connection, from: u32) -> rusqlite::Result<()> {
    for (schema, migration) in (1..).zip(MIGRATIONS).skip(from as usize) {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", schema)?;
        transaction.commit()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    /// Killing the process cannot show this: only a power cut loses what was written but not synced.
    #[test]
    fn every_commit_is_synced() {
        const FULL: u8 = 2;
        let folder = tempfile::tempdir().unwrap();
        let database = super::open(&folder.path().join("games.db")).unwrap();
        assert_eq!(database.connection.pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(FULL));
    }
}
