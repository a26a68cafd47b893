//! The server's log, on standard error.

use clap::ValueEnum;
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::HOSTING;

/// Past this many lines that nobody has read, new ones are dropped, so that a stalled reader never holds up play.
const UNREAD_LINES: usize = 4096;

#[derive(clap::Args)]
#[group(id = "log")]
pub struct Args {
    /// The form of the log, which goes to standard error
    #[arg(long, help_heading = HOSTING, value_name = "FORMAT", default_value = "text", ignore_case = true)]
    log_format: Format,
    /// The least that is logged [default: warn for text, info for json]
    #[arg(long, help_heading = HOSTING, value_name = "LEVEL", ignore_case = true)]
    log_level: Option<Least>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum Least {
    Error,
    Warn,
    Info,
    Debug,
}

impl Args {
    pub fn is_json(&self) -> bool {
        self.log_format == Format::Json
    }

    /// Dropping the guard writes what is left.
    pub fn start(&self) -> WorkerGuard {
        let level = match self.log_level.unwrap_or(if self.is_json() { Least::Info } else { Least::Warn }) {
            Least::Error => Level::ERROR,
            Least::Warn => Level::WARN,
            Least::Info => Level::INFO,
            Least::Debug => Level::DEBUG,
        };
        // Libraries are left out at every level, because they log what passes through them.
        let log = tracing_subscriber::registry().with(Targets::new().with_target("noughts", level));
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(UNREAD_LINES).finish(std::io::stderr());
        let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false).log_internal_errors(false);
        if self.is_json() {
            log.with(lines.json().flatten_event(true)).init()
        } else {
            log.with(lines).init()
        }
        guard
    }
}
