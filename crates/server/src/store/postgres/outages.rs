//! Keeps the record of outages. A node of any release marks the end of one in `available_since`.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Failure, Postgres};
use crate::limits::ROOM_LIFE;
use crate::outages::{KnownOutages, Outage, Outages};
use crate::time::Time;

/// Nodes do not record their outages in order, so each reading goes back this far into the last.
const OVERLAP_MS: i64 = 60_000;

/// All is well up to the renewal of the node that has been silent longest.
const RECORD: &str = "
    WITH before AS (SELECT well, noted, available_since FROM noughts_health, noughts_service FOR UPDATE OF noughts_health),
    recorded AS (
        INSERT INTO noughts_outages SELECT well, available_since FROM before WHERE available_since > noted
        ON CONFLICT (began) DO UPDATE SET ended = greatest(noughts_outages.ended, excluded.ended)
    )
    UPDATE noughts_health AS health SET noted = greatest(before.noted, available_since),
        well = greatest(before.well, (SELECT floor(extract(epoch FROM min(seen)) * 1000) FROM noughts_nodes))
    FROM before";

/// Those that ended after `$1`, with any that has yet to be recorded.
const READ: &str = "
    SELECT began, ended FROM noughts_outages WHERE ended > $1
    UNION ALL SELECT least(well, available_since), available_since FROM noughts_health, noughts_service
    WHERE available_since > noted";

/// The other nodes were well, so only this one knows when its own failure began.
const CONFESS: &str = "
    INSERT INTO noughts_outages VALUES ($1, floor(extract(epoch FROM now()) * 1000))
    ON CONFLICT (began) DO UPDATE SET ended = greatest(noughts_outages.ended, excluded.ended)";

/// This node's copy of the record.
#[derive(Default)]
pub(super) struct Record {
    known: KnownOutages,
    /// The `available_since` up to which it has been read.
    read_until: AtomicI64,
    /// Since when this node has been failing its players, if the others have yet to be told.
    untold: Mutex<Option<Time>>,
}

impl Record {
    /// Something that began at this time has just failed.
    pub fn stumble(&self, began: Time) {
        self.known.add([Outage { began, ended: Time::now() }]);
        let mut untold = self.untold();
        *untold = Some(untold.unwrap_or(began).min(began));
    }

    pub fn untold(&self) -> MutexGuard<'_, Option<Time>> {
        self.untold.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Postgres {
    pub(in crate::store) fn outages(&self) -> Outages {
        self.record.known.get()
    }

    pub(super) async fn confess(&self, began: Time) -> Result<(), Failure> {
        self.pools.upkeep.execute(CONFESS, &[&began.millis()]).await.map(drop)
    }

    pub(super) async fn record_outage(&self) -> Result<(), Failure> {
        self.pools.upkeep.execute(RECORD, &[]).await.map(drop)
    }

    /// Reads the outages again if the latest, which ended at this time, is not known here.
    pub(super) async fn learn_outages(&self, available_since: Time) -> Result<(), Failure> {
        let read_until = self.record.read_until.load(Relaxed);
        if available_since.millis() > read_until {
            let rows = self.pools.upkeep.query(READ, &[&(read_until - OVERLAP_MS)]).await?;
            let read = rows.iter().map(|row| [0, 1].map(|column| Time::from_millis(row.get(column))));
            self.record.known.add(read.map(|[began, ended]| Outage { began, ended }));
            self.record.read_until.fetch_max(available_since.millis(), Relaxed);
        }
        Ok(())
    }

    /// No room has lasted since before these.
    pub(super) async fn forget_old_outages(&self, now: Time) -> Result<(), Failure> {
        let before = now.millis() - ROOM_LIFE.as_millis() as i64;
        self.pools.other_writes.execute("DELETE FROM noughts_outages WHERE ended < $1", &[&before]).await.map(drop)
    }
}
