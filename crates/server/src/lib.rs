//! The HTTP server.

mod assets;
mod routes;

use std::io;
use std::net::SocketAddr;

use noughts_protocol::site::Site;
use tokio::net::TcpListener;

/// A server that is listening, and answers once it is [run](Self::run).
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    site: Site,
}

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    // Browsers keep saved games by port, so moving to a free one would seem to lose them.
    #[error("port {0} is in use, perhaps by another noughts; stop that program, or choose a port with --port")]
    PortBusy(u16),
    #[error("cannot listen on {host} port {port}: {source}")]
    Listen { host: String, port: u16, source: io::Error },
}

impl Server {
    /// Listens on `host` and `port`; port 0 takes any free one.
    pub async fn bind(host: &str, port: u16, site: Site) -> Result<Self, StartError> {
        let explain = |source: io::Error| match source.kind() {
            io::ErrorKind::AddrInUse => StartError::PortBusy(port),
            _ => StartError::Listen { host: host.to_owned(), port, source },
        };
        let listener = TcpListener::bind((host, port)).await.map_err(explain)?;
        let address = listener.local_addr().map_err(explain)?;
        Ok(Self { listener, address, site })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers requests until `stop` completes.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        tokio::select! {
            result = axum::serve(self.listener, routes::router(self.site)).into_future() => result,
            () = stop => Ok(()),
        }
    }
}
