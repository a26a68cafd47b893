//! Rooms in PostgreSQL, which any number of nodes share.

mod address;
mod connections;
mod nodes;
mod notices;
mod schema;
mod tls;

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::{Row, Surroundings, Write};
use crate::code::Code;
use crate::limits::{ROOM_CONNECTIONS, UPKEEP_CONNECTIONS};
use crate::presence::Sockets;
use crate::refusal::Refusal;
use crate::time::Time;
pub(super) use address::Address;
pub(crate) use connections::Failure;
use connections::{Connections, Connector};
pub(crate) use nodes::Lease;
pub(crate) use notices::Listener;
pub(super) use schema::OpenError;

pub(crate) struct Postgres {
    /// This node's name among the others.
    node: AtomicI64,
    max_rooms: u32,
    connector: Connector,
    for_rooms: Connections,
    /// Apart from the others, so that a busy node is not taken for a dead one.
    for_upkeep: Connections,
    /// Whether a room could not be read or written, and the other nodes have yet to be told.
    stumbled: AtomicBool,
    complaints: DefaultDirectRateLimiter,
}

/// A room's version and [`Surroundings`], and its state if `$4`. There is a row for each code in `$1`.
const LOOK: &str = "
    SELECT wanted.code, room.version, CASE WHEN $4 THEN room.state END AS state, one, two, watchers, available_since
    FROM unnest($1::bigint[]) AS wanted (code)
    LEFT JOIN LATERAL (
        SELECT version, state FROM noughts_rooms WHERE code = wanted.code AND expires > $2 LIMIT 1
    ) AS room ON true
    CROSS JOIN LATERAL (
        SELECT coalesce(sum(one), 0)::integer, coalesce(sum(two), 0)::integer, coalesce(sum(watchers), 0)::integer
        FROM noughts_presence WHERE code = wanted.code AND node <> $3
    ) AS sockets (one, two, watchers)
    CROSS JOIN (SELECT available_since FROM noughts_service LIMIT 1) AS service";

const INSERT: &str = "
    WITH space AS (SELECT rooms < $6 AS found FROM noughts_service),
    added AS (
        INSERT INTO noughts_rooms SELECT $1, $2, $3, $4 FROM space WHERE found
        ON CONFLICT (code) DO UPDATE SET version = $2, expires = $3, state = $4 WHERE noughts_rooms.expires <= $5
        RETURNING code
    )
    SELECT found, EXISTS (SELECT FROM added) FROM space";

const IMPORT: &str = "
    INSERT INTO noughts_rooms SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::text[])
    ON CONFLICT (code) DO UPDATE SET version = excluded.version, expires = excluded.expires, state = excluded.state
    WHERE noughts_rooms.version < excluded.version";

/// Enough about a room to tell whether a copy in memory is behind.
pub(crate) struct Summary {
    pub code: Code,
    pub version: Option<u32>,
    pub elsewhere: Sockets,
}

impl Postgres {
    pub(super) async fn open(address: &Address, max_rooms: u32) -> Result<Self, OpenError> {
        let connector = Connector::new(address)?;
        let for_upkeep = Connections::new(&connector, UPKEEP_CONNECTIONS);
        schema::migrate(&mut *for_upkeep.take().await?).await?;
        let for_rooms = Connections::new(&connector, ROOM_CONNECTIONS);
        let (node, complaints) = (fastrand::i64(0..).into(), RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)));
        Ok(Self { node, max_rooms, connector, for_rooms, for_upkeep, stumbled: false.into(), complaints })
    }

    pub(super) async fn read(&self, code: Code, now: Time) -> Result<(Option<String>, Surroundings), Refusal> {
        let rows = self.for_rooms.query(LOOK, &[&[code.number()], &now.millis(), &self.node(), &true]).await;
        let rows = rows.map_err(|failure| self.stumble(&failure))?;
        let row = rows.first().ok_or(Refusal::Unavailable)?;
        let available_since = Time::from_millis(row.get("available_since"));
        Ok((row.get("state"), Surroundings { elsewhere: sockets(row), available_since }))
    }

    pub async fn survey(&self, codes: &[Code], now: Time) -> Result<Vec<Summary>, Failure> {
        let codes: Vec<i64> = codes.iter().map(|code| code.number()).collect();
        let rows = self.for_upkeep.query(LOOK, &[&codes, &now.millis(), &self.node(), &false]).await?;
        let summary = |row: &tokio_postgres::Row| Summary {
            code: Code::from_number(row.get("code")),
            version: row.get::<_, Option<i64>>("version").map(|version| version as u32),
            elsewhere: sockets(row),
        };
        Ok(rows.iter().map(summary).collect())
    }

    pub(super) async fn write(&self, write: Write) -> Result<(), Refusal> {
        self.apply(write).await.unwrap_or_else(|failure| Err(self.stumble(&failure)))
    }

    /// After the outer error, nobody knows whether the write was made.
    async fn apply(&self, write: Write) -> Result<Result<(), Refusal>, Failure> {
        let db = &self.for_rooms;
        let changed = match write {
            Write::Insert(Row { code, version, expires, state }, now) => {
                let (version, max_rooms) = (i64::from(version), i64::from(self.max_rooms));
                let values: connections::Values =
                    &[&code.number(), &version, &expires.millis(), &state, &now.millis(), &max_rooms];
                match db.query(INSERT, values).await?.first().filter(|row| row.get(0)) {
                    Some(row) => row.get(1),
                    None => return Ok(Err(Refusal::TooManyRooms)),
                }
            }
            Write::Update(Row { code, version, expires, state }) => {
                let sql = "UPDATE noughts_rooms SET version = $2, expires = $3, state = $4
                           WHERE code = $1 AND version = $2::bigint - 1";
                db.execute(sql, &[&code.number(), &i64::from(version), &expires.millis(), &state]).await? == 1
            }
            Write::Remove { code, version } => {
                let sql = "DELETE FROM noughts_rooms WHERE code = $1 AND version = $2";
                db.execute(sql, &[&code.number(), &i64::from(version)]).await? == 1
            }
            Write::Expire { codes, now } => {
                // Nodes that sweep together must not wait for each other.
                let sql = "DELETE FROM noughts_rooms WHERE code = ANY (ARRAY(
                               SELECT code FROM noughts_rooms WHERE code >= $1 AND code < $2 AND expires <= $3
                               FOR UPDATE SKIP LOCKED))";
                db.execute(sql, &[&codes.start, &codes.end, &now.millis()]).await?;
                true
            }
        };
        Ok(if changed { Ok(()) } else { Err(Refusal::Stale) })
    }

    /// Writes those rooms that are missing or behind, and returns how many there were.
    pub(super) async fn import(&self, rows: &[Row]) -> Result<u64, Failure> {
        let column = |value: fn(&Row) -> i64| rows.iter().map(value).collect::<Vec<_>>();
        let (codes, versions) = (column(|row| row.code.number()), column(|row| row.version.into()));
        let states: Vec<&str> = rows.iter().map(|row| &*row.state).collect();
        self.for_rooms.execute(IMPORT, &[&codes, &versions, &column(|row| row.expires.millis()), &states]).await
    }

    fn stumble(&self, failure: &Failure) -> Refusal {
        self.stumbled.store(true, Ordering::Relaxed);
        if self.complaints.check().is_ok() {
            tracing::error!(error = %failure, "cannot read or write a room");
        }
        Refusal::Unavailable
    }
}

fn sockets(row: &tokio_postgres::Row) -> Sockets {
    let [one, two, watchers] = ["one", "two", "watchers"].map(|column| row.get::<_, i32>(column) as u32);
    Sockets { seats: [one, two], watchers }
}
