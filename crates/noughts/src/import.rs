//! Prints the records of games that other programs wrote.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use encoding_rs::{Encoding, UTF_8};
use noughts_import::{Import, MAX_BYTES, declared_encoding};
use noughts_rules::RuleSet;

use crate::print_stderr;

#[derive(clap::Args)]
pub struct Args {
    /// A Gomocup .psq or SGF file, or one with a move string, link or record on each line; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The rule set to play the moves under, in place of the one that a file names or implies
    #[arg(long, value_name = "RULES")]
    rules: Option<RuleSet>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in &args.files {
        let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        match read(path, args.rules) {
            Ok(import) => print(&name, &import)?,
            Err(error) => {
                print_stderr(&format_args!("{name}: {error}"));
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn read(path: &Path, rules: Option<RuleSet>) -> Result<Import> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // Enough to pass the limit even in UTF-16.
    source.take(3 * MAX_BYTES as u64).read_to_end(&mut bytes)?;
    let encoding = declared_encoding(&bytes).and_then(|label| Encoding::for_label(label.as_bytes()));
    // A byte-order mark comes before the label.
    let (text, ..) = encoding.unwrap_or(UTF_8).decode(&bytes);
    Ok(noughts_import::read(&text, rules)?)
}

fn print(name: &str, Import { games, skipped }: &Import) -> io::Result<()> {
    let place =
        |number| if games.len() + skipped.len() > 1 { format!("{name}, entry {number}") } else { name.to_owned() };
    for found in games {
        writeln!(io::stdout(), "{}", found.game)?;
        found.warnings.iter().for_each(|warning| print_stderr(&format_args!("{}: {warning}", place(found.number))));
    }
    skipped.iter().for_each(|(number, error)| print_stderr(&format_args!("{} is skipped: {error}", place(*number))));
    Ok(())
}
