//! A real PostgreSQL of a test's own, on loopback, run by `scripts/postgres`. Where there is none to
//! run, the test fails: nothing is skipped.

use std::fs::{self, File};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres");
/// As in the script.
pub const PASSWORD: &str = "throwaway";

/// A port that is free, and lies below those that the system hands out, so that it stays free while
/// its server restarts.
pub fn quiet_port() -> u16 {
    let is_free = |&port: &u16| TcpListener::bind(("127.0.0.1", port)).is_ok();
    std::iter::repeat_with(|| fastrand::u16(10_000..32_000)).find(is_free).expect("the search has no end")
}

/// Is stopped and erased when dropped.
pub struct Postgres {
    pub port: u16,
    process: Child,
    folder: TempDir,
}

impl Postgres {
    pub fn start() -> Self {
        Self::start_in(TempDir::new().expect("a temporary folder"))
    }

    /// If `folder` holds `server.crt` and `server.key`, it offers TLS with them.
    pub fn start_in(folder: TempDir) -> Self {
        let port = quiet_port();
        Self { port, process: launch(folder.path(), port), folder }
    }

    pub fn url(&self) -> String {
        self.url_at(self.port)
    }

    /// The URL of another database in it.
    pub fn url_of(&self, database: &str) -> String {
        format!("postgres://noughts:{PASSWORD}@127.0.0.1:{}/{database}", self.port)
    }

    /// The URL by way of something that relays `port` here.
    pub fn url_at(&self, port: u16) -> String {
        format!("postgres://noughts:{PASSWORD}@127.0.0.1:{port}/postgres")
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    /// Runs `sql`, and returns its rows as text.
    pub fn query(&self, sql: &str) -> String {
        run(self.tool("psql").args(["--no-psqlrc", "--tuples-only", "--no-align", "--command", sql, &self.url()]))
    }

    /// One of PostgreSQL's own programs.
    pub fn tool(&self, name: &str) -> Command {
        Command::new(PathBuf::from(run(Command::new(SCRIPT).arg("--find"))).join(name))
    }

    /// Ends every session and shuts down in good order.
    pub fn stop(&mut self) {
        self.signal("-INT");
    }

    /// Ends at once, so that the next start must recover from the log.
    pub fn crash(&mut self) {
        self.signal("-QUIT");
    }

    pub fn start_again(&mut self) {
        self.process = launch(self.folder.path(), self.port);
    }

    fn signal(&mut self, signal: &str) {
        if matches!(self.process.try_wait(), Ok(None)) {
            send_signal(&self.process, signal);
            let _ = self.process.wait();
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}

/// `signal` is as `kill` takes it, such as `-TERM`.
pub fn send_signal(process: &Child, signal: &str) {
    run(Command::new("sh").args(["-c", &format!("kill {signal} {}", process.id())]));
}

/// Runs a program that must succeed, and returns what it printed.
pub fn run(command: &mut Command) -> String {
    let output = command.output().expect("the program starts");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn launch(folder: &Path, port: u16) -> Child {
    let log = folder.join("log");
    let file = File::create(&log).expect("a log file");
    let mut process = Command::new(SCRIPT).arg(folder).arg(port.to_string()).stderr(file).spawn().expect("a shell");
    let deadline = Instant::now() + Duration::from_mins(1);
    loop {
        let said = fs::read_to_string(&log).unwrap_or_default();
        if said.contains("ready to accept connections") {
            return process;
        }
        if Instant::now() > deadline || !matches!(process.try_wait(), Ok(None)) {
            let _ = (process.kill(), process.wait());
            panic!("PostgreSQL did not start: {said}");
        }
        sleep(Duration::from_millis(20));
    }
}
