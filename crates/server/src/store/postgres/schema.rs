//! Creates and migrates the tables. Their names start with `noughts_`, so the database can hold others.

use std::path::PathBuf;

use tokio_postgres::Client;

use super::Failure;
use crate::store::database::Newer;

/// "OXO!". Whoever holds this advisory lock may migrate.
const LOCK: i64 = 0x4f58_4f21;

/// Entry N takes schema N to schema N + 1. Released entries never change, and nodes of the release
/// before must be able to play on through a new one.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];

#[derive(Debug, thiserror::Error)]
pub(in crate::store) enum OpenError {
    #[error("cannot read sslrootcert {}: {}", .0.display(), .1)]
    Roots(PathBuf, String),
    #[error("its encoding is {0}, which cannot hold every name; create one with ENCODING 'UTF8'")]
    Encoding(String),
    #[error(transparent)]
    Newer(#[from] Newer),
    #[error(transparent)]
    Failed(#[from] Failure),
}

impl From<tokio_postgres::Error> for OpenError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Failed(error.into())
    }
}

pub(super) async fn migrate(client: &mut Client) -> Result<(), OpenError> {
    let encoding: String = client.query_one("SHOW server_encoding", &[]).await?.get(0);
    // The second stores any bytes as they come.
    if !["UTF8", "SQL_ASCII"].contains(&&*encoding) {
        return Err(OpenError::Encoding(encoding));
    }

    let transaction = client.transaction().await?;
    transaction
        .batch_execute(&format!("SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock({LOCK})"))
        .await?;
    let sql = "SELECT FROM pg_class WHERE relname = 'noughts_service' AND pg_table_is_visible(oid)";
    let found: i32 = match transaction.query_opt(sql, &[]).await? {
        Some(_) => transaction.query_one("SELECT schema FROM noughts_service", &[]).await?.try_get(0)?,
        None => 0,
    };
    if found as usize > MIGRATIONS.len() {
        return Err(Newer { found: found as u32, known: MIGRATIONS.len() }.into());
    }
    for (schema, migration) in (1i32..).zip(MIGRATIONS).skip(found as usize) {
        transaction.batch_execute(migration).await?;
        transaction.execute("UPDATE noughts_service SET schema = $1", &[&schema]).await?;
        tracing::info!(schema, "migrating the database");
    }
    Ok(transaction.commit().await?)
}
