//! Rooms in an SQLite file. One thread talks to it, and writes that arrive together share a commit.

mod copy;
mod open;

use std::iter;
use std::ops::Range;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

use super::{Row, Surroundings, Write, complaints, unless_stale};
use crate::code::Code;
use crate::refusal::Refusal;
use crate::time::Time;
pub(super) use copy::{Frozen, back_up};
pub(super) use open::open_to_read;
use open::{Database, OpenError};

/// Bounds the time that one commit takes.
const MAX_BATCH: usize = 512;

type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

enum Job {
    Read(Code, Time, Reply<(Option<String>, Surroundings)>),
    Write(Write, Reply<()>),
}

pub(crate) struct Sqlite {
    /// Each socket waits for one job at a time, which bounds this queue.
    jobs: Sender<Job>,
    /// Dropped after `jobs`, whose closing ends the thread.
    _thread: JoinOnDrop,
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

impl Sqlite {
    pub(super) fn open(path: &Path, max_rooms: u32) -> Result<Self, OpenError> {
        let database = open::open(path)?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned()).spawn(move || run(database, max_rooms, &queue))?;
        Ok(Self { jobs, _thread: JoinOnDrop(Some(thread)) })
    }

    pub(super) async fn read(&self, code: Code, now: Time) -> Result<(Option<String>, Surroundings), Refusal> {
        self.ask(|reply| Job::Read(code, now, reply)).await
    }

    pub(super) async fn write(&self, write: Write) -> Result<(), Refusal> {
        self.ask(|reply| Job::Write(write, reply)).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| Refusal::Storage)?;
        answer.await.unwrap_or(Err(Refusal::Storage))
    }
}

fn run(mut database: Database, max_rooms: u32, queue: &Receiver<Job>) {
    let complaints = complaints();
    let mut surroundings = Surroundings { available_since: Time::now(), ..Surroundings::default() };
    while let Ok(first) = queue.recv() {
        let mut batch = Vec::new();
        for job in iter::once(first).chain(queue.try_iter()).take(MAX_BATCH) {
            match job {
                Job::Read(code, now, reply) => {
                    let state = read(&database.connection, code, now)
                        .inspect_err(|_| surroundings.available_since = Time::now());
                    drop(reply.send(state.map(|state| (state, surroundings))));
                }
                Job::Write(write, reply) => batch.push((write, reply)),
            }
        }
        if batch.is_empty() {
            continue;
        }
        match commit(&mut database, max_rooms, batch.iter().map(|(write, _)| write)) {
            Ok(results) => {
                iter::zip(batch, results).for_each(|((_, reply), result)| drop(reply.send(result)));
            }
            // Dropping the batch refuses all of it.
            Err(error) => {
                surroundings.available_since = Time::now();
                if complaints.check().is_ok() {
                    tracing::error!(%error, "cannot write to the database, so moves are refused for now");
                }
            }
        }
    }
}

fn read(connection: &Connection, code: Code, now: Time) -> Result<Option<String>, Refusal> {
    connection
        .prepare_cached("SELECT state FROM rooms WHERE code = ? AND expires > ?")
        .and_then(|mut select| select.query_row([code.number(), now.millis()], |row| row.get(0)).optional())
        .map_err(|error| {
            tracing::error!(%error, "cannot read the database");
            Refusal::Storage
        })
}

fn commit<'a>(
    database: &mut Database,
    max_rooms: u32,
    writes: impl Iterator<Item = &'a Write>,
) -> rusqlite::Result<Vec<Result<(), Refusal>>> {
    let (db, mut rooms) = (&database.connection, database.rooms);
    // Unlike rusqlite's own transactions, these statements are not parsed afresh for each commit.
    let execute = |sql| db.prepare_cached(sql)?.execute([]);
    let results = execute("BEGIN IMMEDIATE")
        .and_then(|_| writes.map(|write| apply(db, write, &mut rooms, max_rooms)).collect())
        .and_then(|results| execute("COMMIT").and(Ok(results)))
        // This fails harmlessly if SQLite has rolled back by itself.
        .inspect_err(|_| drop(execute("ROLLBACK")))?;
    database.rooms = rooms;
    Ok(results)
}

/// The outer error fails the whole batch, and the inner one only this write.
fn apply(db: &Connection, write: &Write, rooms: &mut u32, max_rooms: u32) -> rusqlite::Result<Result<(), Refusal>> {
    let execute =
        |sql, values: &[&dyn rusqlite::ToSql]| db.prepare_cached(sql)?.execute(values).map(|rows| rows as u32);
    let put = |sql, row: &Row| execute(sql, params![row.code.number(), row.version, row.expires.millis(), row.state]);
    let expire = |codes: &Range<i64>, now: &Time| {
        execute(
            "DELETE FROM rooms WHERE code >= ? AND code < ? AND expires <= ?",
            params![codes.start, codes.end, now.millis()],
        )
    };
    let changed = match write {
        Write::Insert(..) if *rooms >= max_rooms => return Ok(Err(Refusal::TooManyRooms)),
        Write::Insert(row, now) => {
            *rooms = rooms.saturating_sub(expire(&(row.code.number()..row.code.number() + 1), now)?);
            let added = put("INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", row)?;
            *rooms += added;
            added
        }
        Write::Update(row) => {
            put("UPDATE rooms SET version = ?2, expires = ?3, state = ?4 WHERE code = ?1 AND version = ?2 - 1", row)?
        }
        Write::Remove { code, version } => {
            let removed = execute("DELETE FROM rooms WHERE code = ? AND version = ?", params![code.number(), version])?;
            *rooms = rooms.saturating_sub(removed);
            removed
        }
        Write::Expire { codes, now } => {
            *rooms = rooms.saturating_sub(expire(codes, now)?);
            return Ok(Ok(()));
        }
    };
    Ok(unless_stale(changed == 1))
}
