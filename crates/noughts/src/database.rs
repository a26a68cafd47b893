//! What the commands that use the server's database share.

use std::path::Path;

use anyhow::{Context, Result};
use noughts_server::Database;

/// The database that was chosen, or else the one in the user's data folder.
pub fn or_default(chosen: Option<&Path>) -> Result<Database> {
    let usual = || dirs::data_local_dir().map(|folder| folder.join("noughts").join("noughts.db"));
    let place = chosen.map(Path::to_owned).or_else(usual).context("you have no data folder; choose a database file")?;
    Ok(Database::at(&place)?)
}

pub fn rooms(count: u64) -> String {
    format!("{count} room{}", if count == 1 { "" } else { "s" })
}
