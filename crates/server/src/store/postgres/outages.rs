//! Keeps the record of outages. A node of any release marks the end of one in `available_since`.

use super::{Failure, Postgres};
use crate::limits::ROOM_LIFE;
use crate::outages::Outage;
use crate::time::Time;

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

impl Postgres {
    pub(super) async fn record_outage(&self) -> Result<(), Failure> {
        self.pools.upkeep.execute(RECORD, &[]).await.map(drop)
    }

    /// Reads the outages again if the latest, which ended at this time, is not known here.
    pub(super) async fn learn_outages(&self, available_since: Time) -> Result<(), Failure> {
        let known = self.outages.get().last_ended();
        if available_since > known {
            let rows = self.pools.upkeep.query(READ, &[&known.millis()]).await?;
            let read = rows.iter().map(|row| [0, 1].map(|column| Time::from_millis(row.get(column))));
            // If the record has been lost, at least its end is known.
            self.outages.add(read.chain([[available_since; 2]]).map(|[began, ended]| Outage { began, ended }));
        }
        Ok(())
    }

    /// No room has lasted since before these.
    pub(super) async fn forget_old_outages(&self, now: Time) -> Result<(), Failure> {
        let before = now.millis() - ROOM_LIFE.as_millis() as i64;
        self.pools.other_writes.execute("DELETE FROM noughts_outages WHERE ended < $1", &[&before]).await.map(drop)
    }
}
