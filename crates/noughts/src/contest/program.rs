//! Another program, spoken to in lines of text.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::family;
use crate::records::Lines;

/// How far past its time a program may go, as when it starts up, before it is taken to have hung.
const PATIENCE: Duration = Duration::from_secs(30);

/// How long a program has to end by itself once its input has.
const FAREWELL: Duration = Duration::from_secs(1);

/// The program, and all that it has started, are ended when this is dropped.
pub struct Program {
    child: Child,
    output: Receiver<String>,
    limit: Duration,
}

impl Program {
    pub fn start(command: &[OsString], time: Duration) -> Result<Self> {
        let (name, arguments) = command.split_first().context("name the opponent's program after --")?;
        let started = family::start(Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut child = started.with_context(|| format!("cannot start {}", name.display()))?;
        let stdout = child.stdout.take().context("cannot reach the opponent")?;
        // A thread reads, because only a channel can be waited on with a time limit.
        let (sender, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut lines = Lines::new(stdout);
            std::iter::from_fn(|| lines.next().ok().flatten())
                .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { child, output, limit: time + PATIENCE })
    }

    pub fn send(&mut self, line: impl Display) -> Result<()> {
        // Not reported as an I/O error, since a broken pipe would pass for a reader that has seen enough.
        let input = self.child.stdin.as_mut();
        input.and_then(|input| input.write_all(format!("{line}\n").as_bytes()).ok()).context("the opponent has quit")
    }

    /// The next line that is wanted and not blank.
    pub fn receive(&mut self, wanted: impl Fn(&str) -> bool) -> Result<String> {
        let start = Instant::now();
        while let Some(left) = self.limit.checked_sub(start.elapsed()) {
            match self.output.recv_timeout(left) {
                Ok(line) if !line.is_empty() && wanted(&line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => bail!("the opponent has quit"),
                _ => {}
            }
        }
        bail!("the opponent has not answered in {} seconds", self.limit.as_secs())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let start = Instant::now();
        while FAREWELL.checked_sub(start.elapsed()).is_some_and(|left| self.output.recv_timeout(left).is_ok()) {}
        family::end(&mut self.child);
    }
}
