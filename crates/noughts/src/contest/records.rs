use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use noughts_rules::Game;

/// The file of a match's games. One that never gets a game is removed, and an empty one blocks no later match.
pub struct Records {
    path: PathBuf,
    file: File,
}

impl Records {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.with_context(|| format!("cannot create {}", path.display()))?;
        ensure!(file.metadata()?.len() == 0, "{} already holds something; choose a new file", path.display());
        Ok(Self { path: path.to_owned(), file })
    }

    pub fn add(&mut self, game: &Game) -> Result<()> {
        writeln!(self.file, "{game}").context("cannot write the records")
    }
}

impl Drop for Records {
    fn drop(&mut self) {
        if fs::symlink_metadata(&self.path).is_ok_and(|file| file.is_file() && file.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}
