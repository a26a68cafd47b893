//! Tells the other nodes which rooms to read again. A notification is only a hint: it can be lost, and
//! carries nothing but the sender's number and the rooms' numbers, with spaces between.

use std::future::poll_fn;

use tokio::time::timeout;
use tokio_postgres::{AsyncMessage, Client};

use super::connections::within_time;
use super::connector::Connection;
use super::{Failure, Postgres};
use crate::code::Code;
use crate::limits::DATABASE_TIMEOUT;

const CHANNEL: &str = "noughts_1";
/// PostgreSQL allows a notification 8,000 bytes, and a room takes up to 13.
const ROOMS_PER_NOTIFICATION: usize = 500;

pub(crate) struct Listener<'a> {
    database: &'a Postgres,
    connection: Connection,
    /// The connection ends when this is dropped.
    _client: Client,
}

impl Postgres {
    /// Sent after the changes have committed, because commits that notify take turns at one lock.
    /// With no rooms, it shows listeners that they can still hear.
    pub async fn notify(&self, rooms: &[Code]) -> Result<(), Failure> {
        let notification = |rooms: &[Code]| {
            rooms.iter().fold(self.node().to_string(), |text, room| text + " " + &room.number().to_string())
        };
        let mut notifications: Vec<String> = rooms.chunks(ROOMS_PER_NOTIFICATION).map(notification).collect();
        notifications.extend(rooms.is_empty().then(|| notification(&[])));
        let sql = "SELECT pg_notify($1, notification) FROM unnest($2::text[]) AS notification";
        self.pools.maintenance.execute(sql, &[&CHANNEL, &notifications]).await.map(drop)
    }

    pub async fn listen(&self) -> Result<Listener<'_>, Failure> {
        let (client, mut connection) = self.connector.connect().await?;
        // A notification that is dropped here came before the caller's first look at its rooms.
        let sql = format!("LISTEN {CHANNEL}");
        tokio::select! {
            listening = within_time(client.batch_execute(&sql)) => listening?,
            ended = &mut connection => return Err(ended.map_or_else(Failure::from, |()| closed())),
        }
        Ok(Listener { database: self, connection, _client: client })
    }
}

impl Listener<'_> {
    /// The rooms in the next notification, or none if it is this node's own. Every node sends one at least
    /// once a second, so silence means that the connection is dead.
    pub async fn next(&mut self) -> Result<Vec<Code>, Failure> {
        loop {
            let message = timeout(DATABASE_TIMEOUT, poll_fn(|context| self.connection.poll_message(context))).await;
            if let AsyncMessage::Notification(notification) =
                message.map_err(|_| Failure::timeout(DATABASE_TIMEOUT))?.ok_or_else(closed)??
            {
                let mut numbers = notification.payload().split(' ').filter_map(|word| word.parse().ok());
                if numbers.next() == Some(self.database.node()) {
                    return Ok(Vec::new());
                }
                return Ok(numbers.map(Code::from_number).collect());
            }
        }
    }
}

fn closed() -> Failure {
    Failure::new("the connection closed")
}
