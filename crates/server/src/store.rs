//! Rooms on disk. A write returns only once it is durable, and is conditional on the version that
//! it replaces, so the store has the last word in any race.

mod open;
#[cfg(test)]
mod tests;
mod writer;

use std::path::Path;

use crate::code::Code;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::time::Time;
pub use open::OpenError;
use writer::{Row, Write, Writer};

pub(crate) struct Store {
    writer: Writer,
}

impl Store {
    /// Opens or creates an SQLite file that will hold at most `max_rooms`.
    pub fn open(path: &Path, max_rooms: u32) -> Result<Self, OpenError> {
        Ok(Self { writer: Writer::start(open::open(path)?, max_rooms)? })
    }

    /// The room, unless there is none or it has expired.
    pub async fn load(&self, code: Code, now: Time) -> Result<Option<Room>, Refusal> {
        let state = self.writer.read(code, now).await?;
        state.map(|state| serde_json::from_str(&state).map_err(unreadable)).transpose()
    }

    /// Adds the first version of a room, or replaces the version before this one.
    pub async fn save(&self, code: Code, room: &Room, now: Time) -> Result<(), Refusal> {
        let state = serde_json::to_string(room).map_err(unreadable)?;
        let row = Row { code, version: room.version(), expires: room.expires(), state };
        self.writer.write(if row.version == 1 { Write::Insert(row, now) } else { Write::Update(row) }).await
    }

    pub async fn remove(&self, code: Code, version: u32) -> Result<(), Refusal> {
        self.writer.write(Write::Remove { code, version }).await
    }

    /// Deletes the rooms that have expired, a slice of the codes at a time so that moves are not held up.
    pub async fn sweep(&self, now: Time) -> Result<(), Refusal> {
        const SLICE: i64 = Code::COUNT / 256;
        for slice in 0..=Code::COUNT / SLICE {
            self.writer.write(Write::Expire { codes: slice * SLICE..(slice + 1) * SLICE, now }).await?;
        }
        Ok(())
    }
}

fn unreadable(error: serde_json::Error) -> Refusal {
    // The error's own text could quote a name.
    tracing::error!("a stored room is damaged at byte {}", error.column());
    Refusal::Storage
}
