//! Which nodes are alive, and who is connected to each. Leases and outages go by the database's clock.

use std::sync::atomic::Ordering;

use super::{Failure, Postgres, schema};
use crate::code::Code;
use crate::limits::LEASE;
use crate::presence::Sockets;
use crate::time::Time;

const DROP_DEAD_NODES: &str = "
    DELETE FROM noughts_nodes WHERE id = ANY (ARRAY(
        SELECT id FROM noughts_nodes WHERE seen < now() - make_interval(secs => $1) FOR UPDATE SKIP LOCKED))";

const LIST_NODES: &str = "
    SELECT ARRAY(SELECT id FROM noughts_nodes ORDER BY id), revision,
        (extract(epoch FROM clock_timestamp()) * 1000)::bigint
    FROM noughts_health";

/// Locks the node's row first, as `DROP_DEAD_NODES` does. Without that row, it does nothing.
const SET_PRESENCE: &str = "
    WITH counts AS (
        SELECT * FROM unnest($2::bigint[], $3::integer[], $4::integer[], $5::integer[]) AS _ (code, one, two, watchers)
        WHERE EXISTS (SELECT FROM noughts_nodes WHERE id = $1 FOR KEY SHARE)
    ), emptied AS (
        DELETE FROM noughts_presence
        WHERE node = $1 AND code = ANY (ARRAY(SELECT code FROM counts WHERE one + two + watchers = 0))
    )
    INSERT INTO noughts_presence SELECT code, $1, one, two, watchers FROM counts WHERE one + two + watchers > 0
    ON CONFLICT (code, node) DO UPDATE SET one = excluded.one, two = excluded.two, watchers = excluded.watchers";

/// What a node learns as it renews its lease.
#[derive(Default)]
pub(crate) struct Lease {
    /// Whether the node had none, so that the database knows nothing of its sockets.
    pub is_new: bool,
    pub nodes: Vec<i64>,
    pub database_time: Time,
}

impl Postgres {
    pub(super) fn node(&self) -> i64 {
        self.node.load(Ordering::Relaxed)
    }

    /// `serving` is whether this node takes new players.
    pub async fn renew_lease(&self, serving: bool) -> Result<Lease, Failure> {
        let began = Time::now();
        self.renew(serving).await.inspect_err(|_| {
            self.record.fail(began);
            self.pools.close_idle();
        })
    }

    /// Each statement commits by itself, so that nodes which do this together cannot deadlock.
    async fn renew(&self, serving: bool) -> Result<Lease, Failure> {
        let (db, node) = (&self.pools.maintenance, self.node());
        let service = db.query("SELECT schema FROM noughts_service", &[]).await?;
        service.iter().try_for_each(|row| schema::check(row.get(0)))?;
        self.record_outages().await?;
        let sql = "UPDATE noughts_nodes SET seen = now(), serving = $2 WHERE id = $1";
        let is_new = db.execute(sql, &[&node, &serving]).await? == 0;
        if is_new {
            db.execute("INSERT INTO noughts_nodes VALUES ($1, now(), $2)", &[&node, &serving]).await?;
        }
        db.execute(DROP_DEAD_NODES, &[&LEASE.as_secs_f64()]).await?;
        self.note_health().await?;
        let row = db.query(LIST_NODES, &[]).await?.pop().ok_or_else(|| Failure::new("noughts_health is empty"))?;
        self.learn_outages(row.get(1)).await?;
        Ok(Lease { is_new, nodes: row.get(0), database_time: Time::from_millis(row.get(2)) })
    }

    /// Gives up the lease, and with it this node's part in every room's presence.
    pub async fn leave(&self) -> Result<(), Failure> {
        self.pools.maintenance.execute("DELETE FROM noughts_nodes WHERE id = $1", &[&self.node()]).await.map(drop)
    }

    /// Records this node's sockets in each of these rooms.
    pub async fn set_presence(&self, rooms: &[(Code, Sockets)]) -> Result<(), Failure> {
        let codes: Vec<i64> = rooms.iter().map(|(code, _)| code.number()).collect();
        let column = |count: fn(&Sockets) -> u32| rooms.iter().map(|(_, it)| count(it) as i32).collect::<Vec<_>>();
        let (one, two, watchers) = (column(|it| it.seats[0]), column(|it| it.seats[1]), column(|it| it.watchers));
        let written =
            self.pools.maintenance.execute(SET_PRESENCE, &[&self.node(), &codes, &one, &two, &watchers]).await;
        // The statement may yet arrive, after later ones. Under a name that is left to lapse, it does no harm.
        written.map(drop).inspect_err(|_| self.node.store(fastrand::i64(0..), Ordering::Relaxed))
    }
}
