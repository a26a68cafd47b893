//! The server's flags.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use noughts_server::Limits;

const LIMITS: &str = "Limits";

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on [default: 127.0.0.1, which only this computer can reach]
    #[arg(long)]
    host: Option<String>,
    /// The port to listen on, or 0 for any free one. Browsers keep saved games by port
    #[arg(long, default_value_t = 3333)]
    pub port: u16,
    /// Let others on this network play, and print the address and a QR code for them
    #[arg(long)]
    pub lan: bool,
    /// The SQLite file for online games [default: noughts/noughts.db in your data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
    /// The address that players use, for invite links behind a proxy
    #[arg(long, value_name = "URL", value_parser = base_url)]
    pub public_url: Option<String>,
    /// Believe X-Forwarded-For from this proxy; repeat for several
    #[arg(long, value_name = "IP")]
    pub trust_proxy: Vec<IpAddr>,
    /// Do not open the browser
    #[arg(long)]
    pub no_open: bool,

    /// How long a player must be away before the opponent can claim the win
    #[arg(long, help_heading = LIMITS, value_name = "SECONDS", default_value_t = 60)]
    #[arg(value_parser = value_parser!(u64).range(..=86_400))]
    grace: u64,
    /// The time between heartbeats; a client that misses one is disconnected
    #[arg(long, help_heading = LIMITS, value_name = "SECONDS", default_value_t = 15)]
    #[arg(value_parser = value_parser!(u64).range(1..=3600))]
    heartbeat: u64,
    /// The most rooms to store
    #[arg(long, help_heading = LIMITS, value_name = "N", default_value_t = 1_000_000)]
    max_rooms: u32,
    /// The most players and watchers connected at once
    #[arg(long, help_heading = LIMITS, value_name = "N", default_value_t = 15_000)]
    #[arg(value_parser = value_parser!(u32).range(..=10_000_000))]
    max_connections: u32,
    /// The most connected from one address, apart from players taking their seats
    #[arg(long, help_heading = LIMITS, value_name = "N", default_value_t = 1000)]
    max_connections_per_address: u32,
    /// How often one address may create, open or join an invite; ten minutes' worth can be used at once
    #[arg(long, help_heading = LIMITS, value_name = "N", default_value = "60")]
    visits_per_minute: NonZeroU32,
}

impl Args {
    pub fn host(&self) -> &str {
        self.host.as_deref().unwrap_or(if self.lan { "0.0.0.0" } else { "127.0.0.1" })
    }

    pub fn database(&self) -> Result<PathBuf> {
        let Some(path) = &self.db else {
            let folder = dirs::data_local_dir().context("you have no data folder; choose a file with --db")?;
            return Ok(folder.join("noughts").join("noughts.db"));
        };
        // A URL could hold a password, so it is not repeated.
        ensure!(!path.to_string_lossy().contains("://"), "--db takes the path of an SQLite file, not a URL");
        Ok(path.clone())
    }

    pub fn limits(&self) -> Limits {
        Limits {
            rooms: self.max_rooms,
            connections: self.max_connections,
            connections_per_address: self.max_connections_per_address,
            visits_per_minute: self.visits_per_minute,
            grace: Duration::from_secs(self.grace),
            heartbeat: Duration::from_secs(self.heartbeat),
        }
    }
}

/// Checks a URL that links will be built on, and ends it with a slash.
fn base_url(text: &str) -> Result<String, &'static str> {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    let plain = |rest: &str| rest.chars().all(|c| c.is_ascii_graphic() && !"?#@".contains(c));
    if rest.is_some_and(|rest| !rest.is_empty() && !rest.starts_with('/') && plain(rest)) {
        Ok(format!("{}/", text.trim_end_matches('/')))
    } else {
        Err("expected an address such as https://example.org/noughts/, in ASCII and without ?, # or @")
    }
}
