//! Rooms and groups at rest, in SQLite or PostgreSQL. A write returns only once it is durable, and is conditional
//! on the version that it replaces, so the store has the last word in any race.

mod database;
mod format;
pub(crate) mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;
mod transfer;

use std::ops::Range;
use std::sync::LazyLock;

use crate::code::Code;
use crate::log_throttle::LogThrottle;
use crate::outages::Outages;
use crate::presence::Elsewhere;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::time::Time;
use database::Location;
pub use database::{Database, DatabaseError};
pub(crate) use format::Document;
use postgres::Postgres;
use sqlite::Sqlite;
pub use transfer::{Copied, back_up, copy_to_postgres};

pub(crate) enum Store {
    Sqlite(Sqlite),
    Postgres(Box<Postgres>),
}

/// A schema that this release does not know.
#[derive(Debug, thiserror::Error)]
#[error("it has schema {found}, from a newer release, and this one knows only {known}; upgrade noughts")]
struct NewerSchema {
    found: u32,
    known: usize,
}

/// A room as it is stored, if there is one, and its sockets on other nodes.
type Read = (Option<Vec<u8>>, Elsewhere);

struct Row {
    code: Code,
    version: u32,
    expires: Time,
    state: String,
}

/// A room as it was when one of its games had ended.
struct PastGame {
    code: Code,
    number: u32,
    state: String,
}

/// How much of the limit on rooms can be filled. Groups' games leave the last tenth, so that invites can always be made.
#[derive(Clone, Copy)]
enum Share {
    All,
    Most,
}

impl Share {
    fn of(self, max_rooms: u32) -> u32 {
        match self {
            Self::All => max_rooms,
            Self::Most => max_rooms - max_rooms / 10,
        }
    }
}

enum Write {
    /// May replace a room that has expired by this time.
    Insert(Row, Time, Share),
    /// With a number, the version that it replaces is kept as the past game of that number.
    Update(Row, Option<u32>),
    Remove {
        code: Code,
        version: u32,
    },
    Expire {
        codes: Range<i64>,
        now: Time,
    },
    ExpireOutages(Time),
}

impl Store {
    /// Opens a database that will hold at most `max_rooms`. PostgreSQL may be away for now, so it
    /// has yet to be prepared.
    pub fn open(database: &Database, max_rooms: u32) -> Result<Self, DatabaseError> {
        match &database.0 {
            Location::File(path) => {
                Sqlite::open(path, max_rooms).map(Self::Sqlite).map_err(|error| database.error(error))
            }
            Location::Postgres(address) => {
                Ok(Self::Postgres(Box::new(Postgres::new(address, max_rooms).map_err(|error| database.error(error))?)))
            }
        }
    }

    pub fn is_shared(&self) -> bool {
        self.shared().is_some()
    }

    /// The database, if other nodes may be writing to it too.
    pub fn shared(&self) -> Option<&Postgres> {
        match self {
            Self::Sqlite(_) => None,
            Self::Postgres(postgres) => Some(postgres),
        }
    }

    pub fn outages(&self) -> Outages {
        match self {
            Self::Sqlite(sqlite) => sqlite.outages.get(Time::now()),
            Self::Postgres(postgres) => postgres.outages(),
        }
    }

    /// What has this code, unless there is none or it has expired, and its sockets on other nodes.
    pub async fn load<T: Document>(&self, code: Code, now: Time) -> Result<(Option<T>, Elsewhere), Refusal> {
        // PostgreSQL's futures are on the heap, or work on SQLite would carry room for them.
        let (state, elsewhere) = match self {
            Self::Sqlite(sqlite) => sqlite.read(code, now).await?,
            Self::Postgres(postgres) => Box::pin(postgres.read(code, now)).await?,
        };
        Ok((state.map(|state| T::read(&state)).transpose().inspect_err(report)?, elsewhere))
    }

    /// The first few of a room's past games that have these numbers. One that is damaged is left out.
    pub async fn past_games(&self, code: Code, numbers: Range<u32>) -> Result<Vec<Room>, Refusal> {
        let states = match self {
            Self::Sqlite(sqlite) => sqlite.past_games(code, numbers).await?,
            Self::Postgres(postgres) => Box::pin(postgres.past_games(code, numbers)).await?,
        };
        Ok(states.iter().filter_map(|state| Room::read(state).inspect_err(report).ok()).collect())
    }

    /// Adds the first version, or replaces the version before this one.
    pub async fn save(&self, code: Code, document: &impl Document, now: Time) -> Result<(), Refusal> {
        let row = Row { code, version: document.version(), expires: document.expires(), state: document.write() };
        let share = if document.is_automatic() { Share::Most } else { Share::All };
        match row.version {
            1 => self.write(Write::Insert(row, now, share)).await,
            _ => self.write(Write::Update(row, document.replaced_game())).await,
        }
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
        self.write(Write::ExpireOutages(now)).await
    }

    async fn write(&self, write: Write) -> Result<(), Refusal> {
        match self {
            Self::Sqlite(sqlite) => sqlite.write(write).await,
            Self::Postgres(postgres) => Box::pin(postgres.write(write)).await,
        }
    }
}

fn unless_stale(was_written: bool) -> Result<(), Refusal> {
    if was_written { Ok(()) } else { Err(Refusal::Stale) }
}

fn report(unread: &Refusal) {
    static THROTTLES: LazyLock<[LogThrottle; 2]> = LazyLock::new(Default::default);
    match unread {
        Refusal::NewerRoom if THROTTLES[0].allows() => tracing::warn!("a stored room is from a later release"),
        Refusal::DamagedRoom if THROTTLES[1].allows() => tracing::error!("a stored room is damaged"),
        _ => {}
    }
}
