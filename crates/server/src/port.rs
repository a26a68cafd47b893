//! Takes a port to listen on.

use std::io;
use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpSocket};

#[derive(Debug, thiserror::Error)]
pub enum BindError {
    #[error("port {0} is in use, perhaps by another noughts")]
    Busy(u16),
    #[error("cannot listen on {host} port {port}: {cause}")]
    Other { host: String, port: u16, cause: io::Error },
}

/// Listens on `host` and `port`; port 0 takes any free one.
pub async fn bind(host: &str, port: u16) -> Result<TcpListener, BindError> {
    let listen = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Lets a restarted server have its port back at once. On Windows it would share a busy port.
        socket.set_reuseaddr(cfg!(unix))?;
        // Connections inherit this, which bounds what the system holds for a client that does not read.
        socket.set_send_buffer_size(128 * 1024)?;
        socket.bind(address)?;
        // After a restart, everyone comes back together.
        socket.listen(4096)
    };
    let explain = |cause: io::Error| match cause.kind() {
        io::ErrorKind::AddrInUse => BindError::Busy(port),
        _ => BindError::Other { host: host.to_owned(), port, cause },
    };
    let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in tokio::net::lookup_host((host, port)).await.map_err(explain)? {
        result = result.or_else(|_| listen(address));
    }
    result.map_err(explain)
}
