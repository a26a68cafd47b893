//! Creates and migrates the tables. Their names start with `noughts_`, so the database can hold others.

use tokio_postgres::Client;

use super::Failure;
use crate::store::NewerSchema;

/// "OXO!". Whoever holds this advisory lock may migrate.
const LOCK: i64 = 0x4f58_4f21;

/// Entry N takes schema N to schema N + 1. Released entries never change.
const MIGRATIONS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];

/// Fails if a later release has migrated the database.
pub(super) fn check(found: i32) -> Result<(), Failure> {
    if found as usize > MIGRATIONS.len() {
        return Err(Failure::permanent(NewerSchema { found: found as u32, known: MIGRATIONS.len() }));
    }
    Ok(())
}

pub(super) async fn migrate(client: &mut Client) -> Result<(), Failure> {
    let encoding: String = client.query_one("SHOW server_encoding", &[]).await?.get(0);
    // The second stores any bytes as they come.
    if !["UTF8", "SQL_ASCII"].contains(&&*encoding) {
        let cure = "create one with ENCODING 'UTF8'";
        return Err(Failure::permanent(format_args!(
            "its encoding is {encoding}, which cannot hold every name; {cure}"
        )));
    }

    let transaction = client.transaction().await?;
    transaction
        .batch_execute(&format!("SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock({LOCK})"))
        .await?;
    let find_table = "SELECT FROM pg_class WHERE relname = 'noughts_service' AND pg_table_is_visible(oid)";
    let found: i32 = match transaction.query_opt(find_table, &[]).await? {
        Some(_) => transaction.query_one("SELECT schema FROM noughts_service", &[]).await?.try_get(0)?,
        None => 0,
    };
    check(found)?;
    if (found as usize) < MIGRATIONS.len() {
        tracing::info!(from = found, to = MIGRATIONS.len(), "migrating the database");
    }
    for (schema, migration) in (1i32..).zip(MIGRATIONS).skip(found as usize) {
        transaction.batch_execute(migration).await?;
        transaction.execute("UPDATE noughts_service SET schema = $1", &[&schema]).await?;
    }
    Ok(transaction.commit().await?)
}
