//! `noughts completions` and `noughts man`, both made from the same source as `--help`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell to write for
    shell: Shell,
}

#[derive(clap::Args)]
pub struct ManArgs {
    /// Where to write noughts.1 and a page for each command, such as ~/.local/share/man/man1
    folder: PathBuf,
}

pub fn completions(CompletionsArgs { shell }: CompletionsArgs, mut command: clap::Command) -> Result<ExitCode> {
    // Written to memory first, because the library panics at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "noughts", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

pub fn man(ManArgs { folder }: ManArgs, command: clap::Command) -> Result<ExitCode> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(command, &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    writeln!(io::stdout(), "Wrote the manual pages to {}.", folder.display())?;
    Ok(ExitCode::SUCCESS)
}
