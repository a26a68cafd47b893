//! Keeps the record of outages, which every node adds to and reads.

use std::convert::Infallible;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::time::sleep;

use super::{Failure, Postgres};
use crate::limits::{OUTAGE, ROOM_LIFE, TICK};
use crate::outages::{KnownOutages, Outage, Outages};
use crate::time::Time;

/// Records this node's own outage, from `$1` to `$2`. With none, it records the time since all was last well, if a
/// node has been silent for `$3` seconds or none is taking players. With no rooms, nobody was kept waiting.
const RECORD: &str = "
    WITH health AS (
        UPDATE noughts_health SET revision = revision + 1
        WHERE (SELECT rooms > 0 FROM noughts_service) AND (
            $1::bigint IS NOT NULL
            OR EXISTS (SELECT FROM noughts_nodes WHERE seen < now() - make_interval(secs => $3))
            OR NOT EXISTS (SELECT FROM noughts_nodes WHERE serving))
        RETURNING well, revision
    )
    INSERT INTO noughts_outages
    SELECT coalesce($1, well), greatest($2::bigint, floor(extract(epoch FROM now()) * 1000)), revision FROM health
    ON CONFLICT (began) DO UPDATE SET ended = greatest(noughts_outages.ended, excluded.ended), revision = excluded.revision";

/// All is well up to the renewal of the node that has been silent longest.
const NOTE_HEALTH: &str = "
    UPDATE noughts_health
    SET well = greatest(well, (SELECT floor(extract(epoch FROM min(seen)) * 1000) FROM noughts_nodes))";

/// This node's copy of the record.
#[derive(Default)]
pub(super) struct Record {
    known: KnownOutages,
    /// Up to which it has been read.
    revision: AtomicI64,
    /// A time for which this node failed its players, if the others have yet to be told.
    unreported: Mutex<Option<Outage>>,
}

impl Record {
    /// Something that began at this time has just failed.
    pub fn fail(&self, began: Time) {
        self.note(Outage { began, ended: Time::now() });
    }

    fn tick(&self) {
        self.known.tick(Time::now()).into_iter().for_each(|stall| self.note(stall));
    }

    fn note(&self, outage: Outage) {
        self.known.add([outage]);
        let mut unreported = self.unreported();
        *unreported = Some(outage.spanning(*unreported));
    }

    fn unreported(&self) -> MutexGuard<'_, Option<Outage>> {
        self.unreported.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Postgres {
    pub(in crate::store) fn outages(&self) -> Outages {
        self.record.known.get(Time::now())
    }

    /// Notes each time for which this process was suspended.
    pub async fn watch_for_stalls(&self) -> Infallible {
        loop {
            self.record.tick();
            sleep(TICK).await;
        }
    }

    /// Comes before this node renews its lease, so that whoever sees the renewal can see the outages too.
    pub(super) async fn record_outages(&self) -> Result<(), Failure> {
        let record = async |outage: Option<Outage>| {
            let (began, ended) = outage.map(|outage| (outage.began.millis(), outage.ended.millis())).unzip();
            self.pools.maintenance.execute(RECORD, &[&began, &ended, &OUTAGE.as_secs_f64()]).await.map(drop)
        };
        record(None).await?;
        self.record.tick();
        let Some(own) = self.record.unreported().take() else { return Ok(()) };
        record(Some(own)).await.inspect_err(|_| self.record.note(own))
    }

    pub(super) async fn note_health(&self) -> Result<(), Failure> {
        self.pools.maintenance.execute(NOTE_HEALTH, &[]).await.map(drop)
    }

    /// Reads the outages up to this revision, unless they are known here.
    pub(super) async fn learn_outages(&self, revision: i64) -> Result<(), Failure> {
        let known = self.record.revision.load(Relaxed);
        if revision != known {
            // A database that was restored or has failed over may have gone back.
            let after = if revision > known { known } else { 0 };
            let sql = "SELECT began, ended FROM noughts_outages WHERE revision > $1";
            let rows = self.pools.maintenance.query(sql, &[&after]).await?;
            let read = rows.iter().map(|row| [0, 1].map(|column| Time::from_millis(row.get(column))));
            self.record.known.add(read.map(|[began, ended]| Outage { began, ended }));
            self.record.revision.store(revision, Relaxed);
        }
        Ok(())
    }

    /// No room has lasted since before these.
    pub(super) async fn forget_old_outages(&self, now: Time) -> Result<(), Failure> {
        let before = now.millis() - ROOM_LIFE.as_millis() as i64;
        self.pools.other_writes.execute("DELETE FROM noughts_outages WHERE ended < $1", &[&before]).await.map(drop)
    }
}
