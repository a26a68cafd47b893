//! Pools of connections, on which nothing waits for long.

use std::error::Error;

use deadpool_postgres::{ClientWrapper, Hook, HookError, Manager, Object, Pool, PoolError, Runtime, TimeoutType};
use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Config, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{Address, OpenError, tls};
use crate::limits::{DATABASE_QUEUE_TIMEOUT, DATABASE_TIMEOUT};

pub(super) type Values<'a> = &'a [&'a (dyn ToSql + Sync)];

/// Why a statement was not run, or may not have been. It never quotes a row, so it can be logged.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Failure(String);

impl Failure {
    pub(super) fn new(cause: &str) -> Self {
        Self(cause.to_owned())
    }

    pub(super) fn silence() -> Self {
        Self(format!("no answer within {} seconds", DATABASE_TIMEOUT.as_secs()))
    }
}

impl From<tokio_postgres::Error> for Failure {
    fn from(error: tokio_postgres::Error) -> Self {
        Self(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => refusal.message().to_owned(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        })
    }
}

impl From<PoolError> for Failure {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Backend(error) => error.into(),
            PoolError::Timeout(TimeoutType::Wait) => Self::new("too many statements are waiting for a connection"),
            PoolError::Timeout(_) => Self::silence(),
            error => Self(error.to_string()),
        }
    }
}

/// All that it takes to connect.
pub(super) struct Connector {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Connector {
    pub fn new(address: &Address) -> Result<Self, OpenError> {
        Ok(Self { config: address.config.clone(), tls: tls::connector(address.check, address.roots.as_deref())? })
    }
}

/// Each kind of work has its own, so that none holds up another, and a busy node is not taken for a dead one.
/// With the listener's, that makes the six connections that `docs/hosting.md` gives.
pub(super) struct Pools {
    pub reads: Connections,
    pub updates: Connections,
    /// These change the count of rooms, so they would take turns anyway.
    pub other_writes: Connections,
    pub upkeep: Connections,
}

impl Pools {
    pub fn new(connector: &Connector) -> Self {
        let [reads, updates, other_writes, upkeep] = [1, 1, 1, 2].map(|size| Connections::new(connector, size));
        Self { reads, updates, other_writes, upkeep }
    }

    /// Closes those not in use, which may be dead or lead to a server that has been replaced.
    pub fn close_idle(&self) {
        for Connections(pool) in [&self.reads, &self.updates, &self.other_writes, &self.upkeep] {
            pool.retain(|_, _| false);
        }
    }
}

#[derive(Clone)]
pub(super) struct Connections(Pool);

impl Connections {
    fn new(connector: &Connector, size: usize) -> Self {
        let pool = Pool::builder(Manager::new(connector.config.clone(), connector.tls.clone()))
            .max_size(size)
            .runtime(Runtime::Tokio1)
            .create_timeout(Some(DATABASE_TIMEOUT))
            .wait_timeout(Some(DATABASE_QUEUE_TIMEOUT))
            .post_create(Hook::async_fn(|client, _| Box::pin(set_up(client))));
        Self(pool.build().expect("a runtime is given"))
    }

    pub async fn query(&self, sql: &str, values: Values<'_>) -> Result<Vec<Row>, Failure> {
        let client = self.0.get().await?;
        let answer = within_time(async { client.query(&client.prepare_cached(sql).await?, values).await }).await;
        answer.inspect_err(|_| drop(Object::take(client)))
    }

    /// Returns how many rows were changed.
    pub async fn execute(&self, sql: &str, values: Values<'_>) -> Result<u64, Failure> {
        let client = self.0.get().await?;
        let answer = within_time(async { client.execute(&client.prepare_cached(sql).await?, values).await }).await;
        answer.inspect_err(|_| drop(Object::take(client)))
    }

    /// A connection that will not go back to the pool.
    pub async fn take(&self) -> Result<ClientWrapper, Failure> {
        Ok(Object::take(self.0.get().await?))
    }
}

pub(super) async fn within_time<T>(work: impl Future<Output = Result<T, tokio_postgres::Error>>) -> Result<T, Failure> {
    Ok(timeout(DATABASE_TIMEOUT, work).await.map_err(|_| Failure::silence())??)
}

/// Overrides any defaults under which an acknowledged move could be lost, or a race would be an error.
/// Each statement is planned once, to find each row by its key even if the table is empty at the time.
async fn set_up(client: &ClientWrapper) -> Result<(), HookError> {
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
    within_time(client.batch_execute(&settings)).await.map_err(|failure| HookError::message(failure.0))
}
