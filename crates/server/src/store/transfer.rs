//! Copies rooms out of an SQLite file: to a backup, or to PostgreSQL.

use std::path::Path;

use super::database::Location;
use super::postgres::Postgres;
use super::{Database, DatabaseError, sqlite};
use crate::time::Time;

/// Rooms sent to PostgreSQL in one statement.
const BATCH: u32 = 1000;

/// Writes a new file with the database as it is at one instant, even while a server is using it.
/// Returns how many rooms the copy holds.
pub fn back_up(database: &Database, copy: &Path) -> Result<u32, Box<dyn std::error::Error + Send + Sync>> {
    let Location::File(path) = &database.0 else {
        return Err(database.error("only an SQLite file can be backed up this way; use pg_dump").into());
    };
    let source = sqlite::open_to_read(path).map_err(|error| database.error(error))?;
    Ok(sqlite::back_up(&source, copy).map_err(|error| format!("cannot write {}: {error}", copy.display()))?)
}

/// What [`copy_to_postgres`] did with the rooms that have not expired.
#[derive(Clone, Debug, Default)]
pub struct Copied {
    pub rooms: u64,
    /// Those that PostgreSQL already had, as far along or further.
    pub kept: u64,
    /// The codes of those that are not even text, and are left behind.
    pub damaged: Vec<String>,
}

/// Copies the rooms of a file that no server is using. It can be run again, and never takes a game back.
pub async fn copy_to_postgres(from: &Database, to: &Database) -> Result<Copied, DatabaseError> {
    let Location::File(path) = &from.0 else { return Err(from.error("rooms are copied from an SQLite file")) };
    let Location::Postgres(address) = &to.0 else { return Err(to.error("rooms are copied to a postgres:// URL")) };
    let source = sqlite::Locked::open(path).map_err(|error| from.error(error))?;
    let file = sqlite::open_to_read(path).map_err(|error| from.error(error))?;
    let postgres = Postgres::new(address, u32::MAX).map_err(|error| to.error(error))?;
    postgres.prepare().await.map_err(|error| to.error(error))?;

    let (mut copied, mut last, now) = (Copied::default(), None, Time::now());
    loop {
        let rows = source.rooms_after(last, BATCH, now).map_err(|error| from.error(error))?;
        let Some(row) = rows.last() else { return Ok(copied) };
        last = Some(row.code);
        let games = sqlite::past_games_between(&file, rows[0].code..=row.code).map_err(|error| from.error(error))?;
        let (damaged, rows): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.state.is_empty());
        copied.damaged.extend(damaged.iter().map(|row| row.code.to_string()));
        let written = postgres.import(&rows, &games).await.map_err(|error| to.error(error))?;
        copied.rooms += written;
        copied.kept += rows.len() as u64 - written;
    }
}
