use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    /// A name ending in .html makes one file that plays with no server. Any other name makes a
    /// folder for a static host. An earlier export is replaced; other files never are
    #[arg(value_name = "FILE.html | FOLDER")]
    path: PathBuf,
}

pub fn run(Args { path }: Args) -> Result<ExitCode> {
    let is_page =
        |extension: &std::ffi::OsStr| extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm");
    let next_step = if path.extension().is_some_and(is_page) {
        noughts_site::export_file(&path)?;
        "Open it in a browser to play."
    } else {
        noughts_site::export_folder(&path)?;
        "Copy it to any static web host."
    };
    writeln!(io::stdout(), "Wrote {}. {next_step}", path.display())?;
    Ok(ExitCode::SUCCESS)
}
