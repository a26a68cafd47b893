//! The `move` command.

use std::fmt;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Cell, Level};
use serde::Serialize;

use crate::records::Records;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: Records,
    /// How well to play: easy, medium, hard or best
    #[arg(long, default_value = "best")]
    level: Level,
    /// Makes the choices repeatable; one seed runs through a whole stream [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    time: Time,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Time {
    /// The longest to think about each record, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u64,
}

impl Time {
    /// Starts the clock and runs `think` against it.
    pub fn spend<T>(&self, think: impl FnOnce(Budget<'_>) -> T) -> T {
        let start = Instant::now();
        think(Budget::until(&|| start.elapsed() >= Duration::from_millis(self.time_ms)))
    }
}

#[derive(Serialize)]
struct Choice {
    cell: Cell,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut engine = Engine::new(args.seed.unwrap_or_else(|| fastrand::u64(..)));
    args.records.answer(args.json, |game| {
        Ok(Choice { cell: args.time.spend(|budget| engine.choose(game, args.level, budget))? })
    })
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell.fmt(f)
    }
}
