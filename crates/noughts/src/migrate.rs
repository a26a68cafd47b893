//! `noughts migrate`: takes the rooms of an SQLite file to PostgreSQL.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use noughts_server::{Copied, Database};

use crate::database;

#[derive(clap::Args)]
pub struct Args {
    /// The SQLite file, which is left as it is. Stop its server first
    #[arg(long, value_name = "FILE")]
    from: PathBuf,
    /// The postgres:// URL. A room that is already there is replaced only by a later version
    #[arg(long, value_name = "URL")]
    to: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { from, to }: Args) -> Result<ExitCode> {
    let (from, to) = (Database::at(&from)?, Database::at(&to)?);
    let Copied { rooms, kept, damaged } = noughts_server::copy_to_postgres(&from, &to).await?;
    damaged.iter().for_each(|code| crate::print_stderr(&format_args!("room {code} is damaged, and is left behind")));
    let kept = if kept > 0 { format!(" It already had {}.", database::rooms(kept)) } else { String::new() };
    writeln!(io::stdout(), "Copied {} from {from} to {to}.{kept}", database::rooms(rooms))?;
    Ok(ExitCode::SUCCESS)
}
