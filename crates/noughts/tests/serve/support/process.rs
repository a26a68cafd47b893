//! The real program, with a database in a folder of its own. The load benchmark uses this too.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_noughts");

/// `noughts serve` with a home of `folder`, so that it cannot touch the real data folder.
pub fn command(folder: &Path, flags: &[&str]) -> Command {
    // A write past a limit on file size then fails, as on a full disk, instead of ending the process.
    let mut command = Command::new(if cfg!(unix) { "sh" } else { PROGRAM });
    if cfg!(unix) {
        command.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\"", PROGRAM]);
    }
    command.args(["serve", "--no-open"]).args(flags);
    command.current_dir(folder).env("HOME", folder).env("XDG_DATA_HOME", folder);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Is killed when dropped.
pub struct Server {
    pub address: String,
    /// What it printed on starting.
    pub greeting: String,
    pub process: Child,
    pub folder: TempDir,
    flags: Vec<String>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(folder(), &[&["--db", "games.db"], flags].concat())
    }

    pub fn start_in(folder: TempDir, flags: &[&str]) -> Self {
        let flags: Vec<_> = ["--port", "0"].iter().chain(flags).map(|&flag| flag.to_owned()).collect();
        let (process, address, greeting) = launch(folder.path(), &flags);
        Self { address, greeting, process, folder, flags }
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
        (self.process, self.address, self.greeting) = launch(self.folder.path(), &self.flags);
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

fn launch(folder: &Path, flags: &[String]) -> (Child, String, String) {
    let mut process = command(folder, &[]).args(flags).spawn().unwrap();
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
