//! Keeps the record of outages: while no server ran, and while nothing could be written.
//!
//! A server at work touches its lock file every second, which costs no sync, so that the next can tell when it stopped.

use std::time::{Duration, SystemTime};

use rusqlite::params;

use super::open::Database;
use crate::outages::{KnownOutages, Outage};
use crate::time::Time;

pub(super) const PULSE: Duration = Duration::from_secs(1);

pub(super) struct Downtime {
    known: KnownOutages,
    /// The start of an outage that has yet to be written down, and so has yet to end.
    since: Option<Time>,
    last_pulse: Time,
}

impl Downtime {
    /// A database with no record is new, or a backup, or an earlier release's. The lock file says nothing about those.
    pub fn begin(database: &Database, known: &KnownOutages) -> rusqlite::Result<Self> {
        let mut select = database.connection.prepare("SELECT began, ended FROM outages")?;
        let outage = |row: &rusqlite::Row<'_>| {
            Ok(Outage { began: Time::from_millis(row.get(0)?), ended: Time::from_millis(row.get(1)?) })
        };
        let recorded = select.query_map([], outage)?.collect::<Result<Vec<_>, _>>()?;
        let stopped = database.lock_was_touched.filter(|_| !recorded.is_empty()).unwrap_or_default();
        known.add(recorded);
        let mut downtime =
            Self { known: known.clone(), since: Some(stopped.min(Time::now())), last_pulse: Time::default() };
        downtime.pulse(database);
        Ok(downtime)
    }

    pub fn fail(&mut self) {
        let now = Time::now();
        self.known.add([Outage { began: *self.since.get_or_insert(now), ended: now }]);
    }

    /// Does nothing more often than every [`PULSE`].
    pub fn pulse(&mut self, database: &Database) {
        let now = Time::now();
        if self.last_pulse.until(now) < PULSE && self.last_pulse <= now {
            return;
        }
        self.last_pulse = now;
        if let Some(began) = self.since {
            self.fail();
            let sql = "INSERT OR REPLACE INTO outages VALUES (?, ?)";
            self.since.take_if(|_| database.connection.execute(sql, params![began.millis(), now.millis()]).is_ok());
        }
        if self.since.is_none() {
            // If this fails, the next start gives back more time than was lost.
            let _ = database.lock.set_modified(SystemTime::now());
        }
    }
}
