//! Who a bot is to the server. It is kept on disk, so that a restarted bot takes its own place again.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use noughts_protocol::online::ROOM_LIFE_DAYS;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::print_stderr;

/// Its number is the version of the files' format.
const FOLDER: &str = "bots-1";
const LIFE: Duration = Duration::from_hours(24 * ROOM_LIFE_DAYS as u64);

#[derive(Serialize, Deserialize)]
pub struct Identity {
    pub secret: String,
    /// How many games have been printed, or `None` before it has joined.
    printed: Option<u32>,
    /// Locked while the bot runs, so that another started in the same way is somebody else.
    #[serde(skip)]
    file: Option<File>,
}

impl Identity {
    /// `key` tells this bot and its game from others.
    pub fn open(key: &str) -> Result<Self> {
        let folder = dirs::data_local_dir().context("you have no data folder");
        let file = folder.and_then(|folder| Ok(lock_first_free(&folder.join("noughts").join(FOLDER), key)?));
        let file =
            file.map_err(|error| print_stderr(&format_args!("a restart will not be the same bot: {error}"))).ok();
        if let Some(kept) = file.as_ref().and_then(|file| serde_json::from_reader(file).ok()) {
            return Ok(Self { file, ..kept });
        }
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| anyhow!("cannot make a secret: {error}"))?;
        let identity = Self { secret: format!("{:032x}", u128::from_le_bytes(secret)), printed: None, file };
        identity.save();
        Ok(identity)
    }

    pub fn has_joined(&self) -> bool {
        self.printed.is_some()
    }

    pub fn printed(&self) -> u32 {
        self.printed.unwrap_or(0)
    }

    /// Also notes that it has joined.
    pub fn set_printed(&mut self, games: u32) {
        self.printed = Some(games);
        self.save();
    }

    /// The text is padded to one length, so that a single write replaces it. A full disk is no reason to stop playing.
    fn save(&self) {
        let write = |mut file: &File| {
            file.rewind()?;
            file.write_all(format!("{:<80}", serde_json::to_string(self)?).as_bytes())
        };
        if let Some(Err(error)) = self.file.as_ref().map(write) {
            print_stderr(&format_args!("a restart may not be the same bot: {error}"));
        }
    }
}

fn lock_first_free(folder: &Path, key: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)?.flatten() {
        if entry
            .metadata()
            .and_then(|file| file.modified())
            .is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LIFE))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
    let name: String = Sha256::digest(key)[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let mut options = File::options();
    options.read(true).write(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut number = 1;
    loop {
        let file = options.open(folder.join(format!("{name}-{number}.json")))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => number += 1,
            locked => return Ok(locked.map(|()| file)?),
        }
    }
}
