//! Rooms at rest, in SQLite or PostgreSQL. A write returns only once it is durable, and is conditional
//! on the version that it replaces, so the store has the last word in any race.

mod database;
pub(crate) mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;
mod transfer;

use std::num::NonZeroU32;
use std::ops::Range;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use crate::code::Code;
use crate::presence::Sockets;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::time::Time;
use database::Location;
pub use database::{Database, DatabaseError};
use postgres::Postgres;
use sqlite::Sqlite;
pub use transfer::{Copied, back_up, copy_to_postgres};

pub(crate) enum Store {
    Sqlite(Sqlite),
    Postgres(Box<Postgres>),
}

/// What the store knows that bears on a room, besides the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Surroundings {
    /// The room's sockets on other nodes.
    pub elsewhere: Sockets,
    /// Since when moves could be stored without a break.
    pub available_since: Time,
}

struct Row {
    code: Code,
    version: u32,
    expires: Time,
    state: String,
}

enum Write {
    /// May replace a room that has expired by this time.
    Insert(Row, Time),
    Update(Row),
    Remove {
        code: Code,
        version: u32,
    },
    Expire {
        codes: Range<i64>,
        now: Time,
    },
}

impl Store {
    /// Opens a database that will hold at most `max_rooms`, creating or migrating its tables.
    pub async fn open(database: &Database, max_rooms: u32) -> Result<Self, DatabaseError> {
        match &database.0 {
            Location::File(path) => {
                Sqlite::open(path, max_rooms).map(Self::Sqlite).map_err(|error| database.blame(error))
            }
            Location::Postgres(address) => match Postgres::open(address, max_rooms).await {
                Ok(postgres) => Ok(Self::Postgres(Box::new(postgres))),
                Err(error) => Err(database.blame(error)),
            },
        }
    }

    /// The database, if other nodes may be writing to it too.
    pub fn shared(&self) -> Option<&Postgres> {
        match self {
            Self::Sqlite(_) => None,
            Self::Postgres(postgres) => Some(postgres),
        }
    }

    /// The room, unless there is none or it has expired.
    pub async fn load(&self, code: Code, now: Time) -> Result<(Option<Room>, Surroundings), Refusal> {
        let (state, surroundings) = match self {
            Self::Sqlite(sqlite) => sqlite.read(code, now).await?,
            Self::Postgres(postgres) => postgres.read(code, now).await?,
        };
        Ok((state.map(|state| serde_json::from_str(&state).map_err(unreadable)).transpose()?, surroundings))
    }

    /// Adds the first version of a room, or replaces the version before this one.
    pub async fn save(&self, code: Code, room: &Room, now: Time) -> Result<(), Refusal> {
        let state = serde_json::to_string(room).map_err(unreadable)?;
        let row = Row { code, version: room.version(), expires: room.expires(), state };
        self.write(if row.version == 1 { Write::Insert(row, now) } else { Write::Update(row) }).await
    }

    pub async fn remove(&self, code: Code, version: u32) -> Result<(), Refusal> {
        self.write(Write::Remove { code, version }).await
    }

    /// Deletes the rooms that have expired, a slice of the codes at a time so that moves are not held up.
    pub async fn sweep(&self, now: Time) -> Result<(), Refusal> {
        const SLICE: i64 = Code::COUNT / 256;
        for slice in 0..=Code::COUNT / SLICE {
            self.write(Write::Expire { codes: slice * SLICE..(slice + 1) * SLICE, now }).await?;
        }
        Ok(())
    }

    async fn write(&self, write: Write) -> Result<(), Refusal> {
        match self {
            Self::Sqlite(sqlite) => sqlite.write(write).await,
            Self::Postgres(postgres) => postgres.write(write).await,
        }
    }
}

fn unless_stale(was_written: bool) -> Result<(), Refusal> {
    if was_written { Ok(()) } else { Err(Refusal::Stale) }
}

/// Keeps a lasting failure to one line of the log a minute.
fn complaints() -> DefaultDirectRateLimiter {
    RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN))
}

fn unreadable(error: serde_json::Error) -> Refusal {
    // The error's own text could quote a name.
    tracing::error!(byte = error.column(), "a stored room is damaged");
    Refusal::DamagedRoom
}
