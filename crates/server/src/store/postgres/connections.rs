//! Pools of connections, on which nothing waits for long.

use std::sync::Arc;

use deadpool::Runtime;
use deadpool::managed::{Manager, Metrics, Object, Pool, PoolError, RecycleError, RecycleResult};
use deadpool_postgres::ClientWrapper;
use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Row, Statement};

use super::{Connector, Failure};
use crate::limits::{DATABASE_QUEUE_TIMEOUT, DATABASE_TIMEOUT};

pub(super) type Values<'a> = &'a [&'a (dyn ToSql + Sync)];

/// The library's own manager cannot report a failure that is not the driver's, such as a host that hangs.
struct Source(Arc<Connector>);

impl Manager for Source {
    type Type = ClientWrapper;
    type Error = Failure;

    async fn create(&self) -> Result<ClientWrapper, Failure> {
        // On the heap, since it is large and rare, and every read and write would carry room for it.
        let (client, connection) = Box::pin(self.0.connect()).await?;
        // A connection that fails says so through its client.
        let traffic = tokio::spawn(async { drop(connection.await) });
        let connection = ClientWrapper::new(client, traffic);
        set_up(&connection).await.map(|()| connection)
    }

    async fn recycle(&self, connection: &mut ClientWrapper, _: &Metrics) -> RecycleResult<Failure> {
        if connection.is_closed() { Err(RecycleError::message("closed")) } else { Ok(()) }
    }
}

impl From<PoolError<Failure>> for Failure {
    fn from(error: PoolError<Self>) -> Self {
        match error {
            PoolError::Backend(failure) => failure,
            _ => Self::new("too many statements are waiting for a connection"),
        }
    }
}

/// Each kind of work has its own, so that none holds up another, and a busy node is not taken for a dead one.
/// With the listener's, that makes the six connections that `docs/hosting.md` gives.
pub(super) struct Pools {
    pub reads: Connections,
    pub updates: Connections,
    /// These change the count of rooms, so they would take turns anyway.
    pub other_writes: Connections,
    pub maintenance: Connections,
}

impl Pools {
    pub fn new(connector: &Arc<Connector>) -> Self {
        let [reads, updates, other_writes, maintenance] = [1, 1, 1, 2].map(|size| Connections::new(connector, size));
        Self { reads, updates, other_writes, maintenance }
    }

    /// Closes those not in use, which may be dead or lead to a server that has been replaced.
    pub fn close_idle(&self) {
        for Connections(pool) in [&self.reads, &self.updates, &self.other_writes, &self.maintenance] {
            pool.retain(|_, _| false);
        }
    }
}

#[derive(Clone)]
pub(super) struct Connections(Pool<Source>);

impl Connections {
    fn new(connector: &Arc<Connector>, size: usize) -> Self {
        let pool = Pool::builder(Source(connector.clone()))
            .max_size(size)
            .runtime(Runtime::Tokio1)
            .wait_timeout(Some(DATABASE_QUEUE_TIMEOUT));
        Self(pool.build().expect("a runtime is given"))
    }

    pub async fn query(&self, sql: &str, values: Values<'_>) -> Result<Vec<Row>, Failure> {
        self.run(sql, async |client, statement| client.query(&statement, values).await).await
    }

    /// Returns how many rows were changed.
    pub async fn execute(&self, sql: &str, values: Values<'_>) -> Result<u64, Failure> {
        self.run(sql, async |client, statement| client.execute(&statement, values).await).await
    }

    /// A connection on which a statement fails is not used again.
    async fn run<T>(
        &self,
        sql: &str,
        send: impl AsyncFnOnce(&Client, Statement) -> Result<T, tokio_postgres::Error>,
    ) -> Result<T, Failure> {
        let connection = self.0.get().await?;
        let work = async {
            let statement = connection.prepare_cached(sql).await?;
            send(&connection, statement).await
        };
        within_time(work).await.inspect_err(|_| drop(Object::take(connection)))
    }

    /// A connection that will not go back to the pool.
    pub async fn take(&self) -> Result<ClientWrapper, Failure> {
        Ok(Object::take(self.0.get().await?))
    }
}

pub(super) async fn within_time<T>(work: impl Future<Output = Result<T, tokio_postgres::Error>>) -> Result<T, Failure> {
    Ok(timeout(DATABASE_TIMEOUT, work).await.map_err(|_| Failure::timeout(DATABASE_TIMEOUT))??)
}

/// Overrides any defaults under which an acknowledged move could be lost, or a race would be an error.
/// Each statement is planned once, to find each row by its key even if the table is empty at the time.
async fn set_up(client: &Client) -> Result<(), Failure> {
    let settings = format!(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
         SET default_transaction_isolation = 'read committed';
         SET plan_cache_mode = force_generic_plan;
         SET enable_seqscan = off;
         SET enable_hashjoin = off;
         SET enable_mergejoin = off;
         SET jit = off;
         SET statement_timeout = {0};
         SET idle_in_transaction_session_timeout = {0}",
        DATABASE_TIMEOUT.as_millis()
    );
    within_time(client.batch_execute(&settings)).await
}
