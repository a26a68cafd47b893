//! Serves the page, and referees online games.
//!
//! A request passes down these modules: `listen` and `routes` (HTTP), `socket` (one WebSocket),
//! `session` (its commands), `live` (a room in memory), then `room` (the rules of a room) and `store`.

mod assets;
mod code;
mod gate;
mod headers;
mod hub;
mod limits;
mod listen;
mod live;
mod presence;
mod refusal;
mod room;
mod routes;
mod session;
mod socket;
mod store;
mod time;

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::site::Site;
use tokio::net::{TcpListener, TcpSocket};

use crate::gate::Gate;
use crate::hub::Hub;
pub use crate::limits::Limits;
pub use crate::store::OpenError;
use crate::store::Store;
use crate::time::Time;

pub struct Config {
    pub site: Site,
    /// The SQLite file, which is created if need be.
    pub database: PathBuf,
    /// The address that others reach the page at, ending in `/`, if it is known.
    pub base: Option<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    pub limits: Limits,
}

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    // Browsers keep saved games by port, so moving to a free one would seem to lose them.
    #[error("port {0} is in use, perhaps by another noughts; stop that program, or choose a port with --port")]
    PortBusy(u16),
    #[error("cannot listen on {host} port {port}: {source}")]
    Listen { host: String, port: u16, source: io::Error },
    #[error("cannot use the database {}: {source}", path.display())]
    Database { path: PathBuf, source: OpenError },
}

/// Listens on `host` and `port`; port 0 takes any free one.
pub async fn bind(host: &str, port: u16) -> Result<TcpListener, StartError> {
    let listen = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Lets a restarted server have its port back at once. On Windows it would share a busy port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // After a restart, everyone comes back together.
        socket.listen(4096)
    };
    let explain = |source: io::Error| match source.kind() {
        io::ErrorKind::AddrInUse => StartError::PortBusy(port),
        _ => StartError::Listen { host: host.to_owned(), port, source },
    };
    let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in tokio::net::lookup_host((host, port)).await.map_err(explain)? {
        result = result.or_else(|_| listen(address));
    }
    result.map_err(explain)
}

/// A server whose database is open, and which answers once it is [run](Self::run).
pub struct Server {
    site: Site,
    app: Arc<App>,
}

/// What every socket shares.
struct App {
    hub: Arc<Hub>,
    gate: Arc<Gate>,
    base: Option<String>,
    limits: Limits,
}

impl Server {
    pub fn open(config: Config) -> Result<Self, StartError> {
        let Config { site, database: path, base, proxies, mut limits } = config;
        let store = Store::open(&path, limits.rooms).map_err(|source| StartError::Database { path, source })?;
        limits.connections = listen::make_room_for(limits.connections);
        let app = App { hub: Hub::new(store, limits.grace), gate: Gate::new(limits, proxies), base, limits };
        Ok(Self { site, app: Arc::new(app) })
    }

    /// The limits in force, which the system may have made lower than those asked for.
    pub fn limits(&self) -> Limits {
        self.app.limits
    }

    /// Answers requests until `stop` completes. Whatever has been acknowledged is already on disk.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let router = routes::router(self.site, self.app.clone());
        tokio::select! {
            never = listen::accept(listener, router, self.app.limits.connections) => match never {},
            never = keep_house(&self.app) => match never {},
            () = stop => {}
        }
    }
}

async fn keep_house(app: &App) -> Infallible {
    loop {
        // The store has logged any failure, and an expired room is unreachable even while it is on disk.
        let _ = app.hub.store.sweep(Time::now()).await;
        app.gate.tidy();
        tokio::time::sleep(Duration::from_mins(10)).await;
    }
}
