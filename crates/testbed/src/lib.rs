//! A real PostgreSQL for tests, on loopback, run by `scripts/postgres`. Where there is none to run, the test fails:
//! nothing is skipped.

use std::fs::{self, File};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};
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

/// One test's database.
pub struct Postgres {
    pub port: u16,
    pub database: String,
    server: Arc<Server>,
}

impl Postgres {
    /// A new database, in a server that runs for as long as any test in this process is using it.
    pub fn shared() -> Self {
        static SHARED: Mutex<Weak<Server>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let server = shared.upgrade().unwrap_or_else(|| Server::start(temporary_folder()));
        *shared = Arc::downgrade(&server);
        drop(shared);

        let (postgres, database) = (Self::on(server), format!("test_{}", fastrand::u64(..)));
        postgres.query(&format!("CREATE DATABASE {database}"));
        Self { database, ..postgres }
    }

    /// In a server of its own, which can be stopped, reconfigured or measured.
    pub fn start() -> Self {
        Self::on(Server::start(temporary_folder()))
    }

    /// The same, with TLS. The certificate and its key are in PEM.
    pub fn start_with_tls(certificate: &str, key: &str) -> Self {
        let folder = temporary_folder();
        write_certificate(folder.path(), certificate, key);
        Self::on(Server::start(folder))
    }

    fn on(server: Arc<Server>) -> Self {
        Self { port: server.port, database: "postgres".to_owned(), server }
    }

    pub fn url(&self) -> String {
        self.url_at(self.port)
    }

    /// The URL of another database in the same server.
    pub fn url_of(&self, database: &str) -> String {
        url(self.port, database)
    }

    /// The URL by way of something that relays `port` here.
    pub fn url_at(&self, port: u16) -> String {
        url(port, &self.database)
    }

    pub fn process_id(&self) -> u32 {
        self.server.process.id()
    }

    /// Runs `sql`, and returns its rows as text.
    pub fn query(&self, sql: &str) -> String {
        run(self.tool("psql").args(["--no-psqlrc", "--tuples-only", "--no-align", "--command", sql, &self.url()]))
    }

    /// One of PostgreSQL's own programs.
    pub fn tool(&self, name: &str) -> Command {
        static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| run(Command::new(SCRIPT).arg("--find")).into());
        Command::new(FOLDER.join(name))
    }

    /// Ends every session and shuts down in good order.
    pub fn stop(&mut self) {
        self.own_server().signal("-INT");
    }

    /// Ends at once, so that the next start must recover from the log.
    pub fn crash(&mut self) {
        self.own_server().signal("-QUIT");
    }

    pub fn start_again(&mut self) {
        let server = self.own_server();
        server.process = launch(server.folder.path(), server.port);
    }

    pub fn restart_with_tls(&mut self, certificate: &str, key: &str) {
        self.stop();
        write_certificate(self.server.folder.path(), certificate, key);
        self.start_again();
    }

    fn own_server(&mut self) -> &mut Server {
        Arc::get_mut(&mut self.server).expect("the shared server cannot be stopped")
    }
}

/// Is stopped and erased when dropped.
struct Server {
    port: u16,
    process: Child,
    folder: TempDir,
}

impl Server {
    fn start(folder: TempDir) -> Arc<Self> {
        let port = quiet_port();
        Arc::new(Self { port, process: launch(folder.path(), port), folder })
    }

    fn signal(&mut self, signal: &str) {
        if matches!(self.process.try_wait(), Ok(None)) {
            send_signal(&self.process, signal);
            let _ = self.process.wait();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.signal("-QUIT");
    }
}

fn url(port: u16, database: &str) -> String {
    format!("postgres://noughts:{PASSWORD}@127.0.0.1:{port}/{database}")
}

fn temporary_folder() -> TempDir {
    TempDir::new().expect("a temporary folder")
}

fn write_certificate(folder: &Path, certificate: &str, key: &str) {
    for (name, text) in [("server.crt", certificate), ("server.key", key)] {
        fs::write(folder.join(name), text).expect("the folder can be written to");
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
