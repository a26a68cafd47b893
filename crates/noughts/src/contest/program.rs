//! Another program, spoken to in lines of text.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::records::Lines;

/// How far past its time a program may go, as when it starts up, before it is taken to have hung.
const PATIENCE: Duration = Duration::from_secs(30);

/// The program is ended when this is dropped.
pub struct Program {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    limit: Duration,
}

impl Program {
    pub fn start(command: &[OsString], time: Duration) -> Result<Self> {
        let (name, arguments) = command.split_first().context("name the opponent's program after --")?;
        let started = Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.with_context(|| format!("cannot start {}", name.display()))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("cannot reach the opponent")?;
        // A thread reads, because only a channel can be waited on with a time limit.
        let (sender, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut lines = Lines::new(stdout);
            std::iter::from_fn(|| lines.next().ok().flatten())
                .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { child, input, output, limit: time + PATIENCE })
    }

    pub fn send(&mut self, line: impl Display) -> Result<()> {
        // Not reported as an I/O error, since a broken pipe would pass for a reader that has seen enough.
        self.input.write_all(format!("{line}\n").as_bytes()).ok().context("the opponent has quit")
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
        // It may have ended already, and nothing more can be done if it cannot be ended.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
