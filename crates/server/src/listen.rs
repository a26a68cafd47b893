//! Accepts connections, and bounds how many there are and how long a slow one lasts.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use crate::limits::{HEADER_TIMEOUT, HTTP_LIFE, MAX_HEADER_BYTES, SPARE_CONNECTIONS};

/// Files that the process needs besides its connections.
const OTHER_FILES: u32 = 32;

/// The other end of a connection, which is counted for as long as this is held.
pub(crate) struct Peer {
    pub address: IpAddr,
    _place: OwnedSemaphorePermit,
}

/// Raises the process's limit on open files, and returns how many of `wanted` WebSockets fit in it.
pub(crate) fn make_room_for(wanted: u32) -> u32 {
    let needed = wanted.saturating_add(spare(wanted) + OTHER_FILES);
    match rlimit::increase_nofile_limit(needed.into()).map(u32::try_from) {
        Ok(Ok(files)) if files < needed => {
            let connections = files.saturating_sub(OTHER_FILES);
            connections - spare(connections / 2)
        }
        _ => wanted,
    }
}

fn spare(websockets: u32) -> u32 {
    websockets.clamp(OTHER_FILES, SPARE_CONNECTIONS)
}

pub(crate) async fn accept(listener: TcpListener, router: Router, websockets: u32) -> Infallible {
    let places = Arc::new(Semaphore::new(websockets.saturating_add(spare(websockets)) as usize));
    loop {
        match listener.accept().await {
            Ok((stream, address)) => match places.clone().try_acquire_owned() {
                Ok(place) => {
                    let peer = Arc::new(Peer { address: address.ip(), _place: place });
                    tokio::spawn(serve(stream, peer, router.clone()));
                }
                Err(_) => turn_away(stream),
            },
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                // The usual cause is a lack of files or memory, which trying again at once will not cure.
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

fn turn_away(stream: TcpStream) {
    use std::io::Write;
    let response = "HTTP/1.1 503 Service Unavailable\r\ncontent-length: 49\r\nconnection: close\r\n\r\n\
                    The server has reached its limit of connections.\n";
    let _ = stream.into_std().and_then(|mut stream| stream.write_all(response.as_bytes()));
}

async fn serve(stream: TcpStream, peer: Arc<Peer>, router: Router) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    if timeout(HTTP_LIFE, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(HTTP_LIFE, connection).await;
    }
}
