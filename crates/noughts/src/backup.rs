//! `noughts backup`: copies the server's SQLite file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use crate::database;

#[derive(clap::Args)]
pub struct Args {
    /// The copy to write, which must not exist yet. To restore it, give it to the server as --db
    #[arg(value_name = "COPY")]
    copy: PathBuf,
    /// The SQLite file to copy; a server may be using it [default: the server's]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
}

pub fn run(Args { copy, db }: Args) -> Result<ExitCode> {
    let source = database::or_default(db.as_deref())?;
    let rooms = noughts_server::back_up(&source, &copy).map_err(|error| anyhow!(error))?;
    writeln!(io::stdout(), "Copied {} from {source} to {}.", database::rooms(rooms.into()), copy.display())?;
    Ok(ExitCode::SUCCESS)
}
