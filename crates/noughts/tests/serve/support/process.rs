//! The real program, with a database in a folder of its own.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use noughts_testbed::{Postgres, send_signal};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_noughts");

/// The program with a home of `folder` and none of the user's settings, so that it cannot touch real games.
pub fn program(folder: &Path) -> Command {
    limited(folder, "")
}

/// The same, after a shell command such as `ulimit -f 1;`.
pub fn limited(folder: &Path, first: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &format!("{first} exec \"$0\" \"$@\""), PROGRAM]);
    command.current_dir(folder).env_clear().env("HOME", folder).env("XDG_DATA_HOME", folder);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn command(folder: &Path, flags: &[&str]) -> Command {
    let mut command = program(folder);
    command.args(["serve", "--no-open"]).args(flags);
    command
}

/// Runs a server that should not start, and returns its error.
pub fn failure(folder: &Path, flags: &[&str]) -> String {
    failure_of(&mut command(folder, flags))
}

pub fn failure_of(command: &mut Command) -> String {
    let mut process = command.spawn().unwrap();
    if process.stdout.as_mut().unwrap().read(&mut [0]).unwrap() > 0 {
        process.kill().unwrap();
    }
    let output = process.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{command:?} gave {output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// Is killed when dropped.
pub struct Server {
    pub address: String,
    /// What it printed on starting.
    pub greeting: String,
    pub process: Child,
    pub folder: TempDir,
    command: Command,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::on("games.db", flags)
    }

    pub fn on(database: &str, flags: &[&str]) -> Self {
        Self::start_in(folder(), &[&["--db", database], flags].concat())
    }

    pub fn nodes(postgres: &Postgres, flags: &[&str]) -> [Self; 2] {
        [(); 2].map(|()| Self::on(&postgres.url(), flags))
    }

    pub fn start_in(folder: TempDir, flags: &[&str]) -> Self {
        Self::run(folder, |folder| command(folder, &[&["--port", "0"], flags].concat()))
    }

    pub fn run(folder: TempDir, command: impl FnOnce(&Path) -> Command) -> Self {
        let mut command = command(folder.path());
        let (process, address, greeting) = launch(&mut command);
        Self { address, greeting, process, folder, command }
    }

    pub fn signal(&self, signal: &str) {
        send_signal(&self.process, signal);
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }

    /// `kill -9`. Returns what it logged.
    pub fn kill(&mut self) -> String {
        self.process.kill().unwrap();
        self.finish().1
    }

    /// Waits for it to end, and returns how it did and what it logged.
    pub fn finish(&mut self) -> (ExitStatus, String) {
        let mut log = String::new();
        self.process.stderr.as_mut().unwrap().read_to_string(&mut log).unwrap();
        (self.process.wait().unwrap(), log)
    }

    /// Kills it if it is running, and starts it again on the same database and a new port.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.address, self.greeting) = launch(&mut self.command);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Under `target`, because the system's temporary folder may be in memory, where a sync costs nothing.
pub fn folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn launch(command: &mut Command) -> (Child, String, String) {
    let mut process = command.spawn().unwrap();
    let mut output = BufReader::new(process.stdout.take().unwrap());
    let mut greeting = String::new();
    while !greeting.ends_with("Press Ctrl-C to stop.\n") {
        if output.read_line(&mut greeting).unwrap() == 0 {
            panic!("the server did not start: {:?}", process.wait_with_output());
        }
    }
    let address = greeting.strip_prefix("Noughts is ready at http://").and_then(|rest| rest.split_once("/\n"));
    (process, address.unwrap().0.to_owned(), greeting)
}
