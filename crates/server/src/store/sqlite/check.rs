//! Looks for damage, and counts the rooms. Either takes a reading of the whole file, which must not hold up a start.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use rusqlite::{Connection, ErrorCode, InterruptHandle, OpenFlags, OptionalExtension};

use super::error::OpenError;
use crate::code::Code;

/// A database of up to this many bytes is read whole in a few hundredths of a second.
const SMALL: i64 = 4 << 20;
/// How many rooms of a bigger one are looked at, spread over the codes.
const SAMPLES: i64 = 64;

/// Reads a small database whole, and enough of a big one to notice if much of it has gone.
pub(super) fn sampled(connection: &Connection) -> Result<(), OpenError> {
    if is_small(connection)? {
        return full(connection);
    }
    let mut sample = connection.prepare("SELECT length(state) FROM rooms WHERE code >= ? LIMIT 1")?;
    for place in 0..SAMPLES {
        sample.query_row([Code::COUNT / SAMPLES * place], |_| Ok(())).optional()?;
    }
    Ok(())
}

pub(super) fn full(connection: &Connection) -> Result<(), OpenError> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(OpenError::Damaged(verdict.lines().last().unwrap_or_default().to_owned()))
    }
}

pub(super) fn count_rooms(connection: &Connection) -> rusqlite::Result<u32> {
    connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))
}

fn is_small(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row(
        "SELECT page_count * page_size <= ? FROM pragma_page_count, pragma_page_size",
        [SMALL],
        |row| row.get(0),
    )
}

/// How many rooms there were at the start. A big database is counted, and then checked, in the background.
pub(super) struct RoomCount {
    count: Receiver<u32>,
    reader: Option<(InterruptHandle, JoinHandle<()>)>,
}

impl RoomCount {
    /// Nothing may have been written through `connection` that the count should leave out.
    pub fn start(connection: &Connection, path: &Path) -> Result<Self, OpenError> {
        let (report, count) = mpsc::channel();
        if is_small(connection)? {
            let _ = report.send(count_rooms(connection)?);
            return Ok(Self { count, reader: None });
        }
        let reader = Connection::open_with_flags(path.canonicalize()?, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // The first read fixes what the rest will see.
        reader.execute_batch("BEGIN")?;
        is_small(&reader)?;
        let stop = reader.get_interrupt_handle();
        let read = move || {
            let counted = count_rooms(&reader).map(|rooms| _ = report.send(rooms));
            match counted.map_err(OpenError::from).and_then(|()| full(&reader)) {
                Ok(()) => tracing::info!("the whole database has been checked"),
                Err(OpenError::Sqlite(error)) if error.sqlite_error_code() == Some(ErrorCode::OperationInterrupted) => {
                }
                Err(error) => tracing::error!(%error, "the database has failed its check, so some games may not open"),
            }
        };
        Ok(Self { count, reader: Some((stop, thread::Builder::new().name("check".to_owned()).spawn(read)?)) })
    }

    /// Gives the count once, when it is known.
    pub fn result(&self) -> Option<u32> {
        self.count.try_recv().ok()
    }
}

impl Drop for RoomCount {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.reader.take() {
            // An interruption between two statements is lost, so it is repeated.
            while !thread.is_finished() {
                stop.interrupt();
                thread::sleep(std::time::Duration::from_millis(5));
            }
        }
    }
}
