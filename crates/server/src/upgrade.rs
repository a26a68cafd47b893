//! Turns an HTTP request into a WebSocket.

use hyper::header::{self, HeaderName};
use hyper::upgrade::Upgraded;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::headers::items;
use crate::limits::MAX_MESSAGE_BYTES;
use crate::response::{self, Response};

pub(crate) type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

/// The response that agrees to a request for a WebSocket, if it is one. Unlike the library's check, this
/// takes a key of any form, as every release has.
pub(crate) fn agreement<B>(request: &Request<B>) -> Option<Response> {
    let has = |name: HeaderName, word: &str| {
        items(request.headers(), name).flat_map(str::split_whitespace).any(|item| item.eq_ignore_ascii_case(word))
    };
    let asks = request.method() == Method::GET
        && has(header::CONNECTION, "upgrade")
        && has(header::UPGRADE, "websocket")
        && has(header::SEC_WEBSOCKET_VERSION, "13");
    let key = derive_accept_key(request.headers().get(header::SEC_WEBSOCKET_KEY).filter(|_| asks)?.as_bytes());
    let headers =
        [(header::CONNECTION, "upgrade"), (header::UPGRADE, "websocket"), (header::SEC_WEBSOCKET_ACCEPT, &key)];
    Some(response::new(StatusCode::SWITCHING_PROTOCOLS, headers, ""))
}

/// The socket, once the agreement has been sent.
pub(crate) fn socket<B>(request: Request<B>) -> impl Future<Output = Option<WebSocket>> {
    let upgraded = hyper::upgrade::on(request);
    // The defaults would cost over 100 KiB a socket.
    let config = WebSocketConfig::default()
        .read_buffer_size(512)
        .write_buffer_size(0)
        // Room for the longest list of the longest games. It also bounds unread answers to pings.
        .max_write_buffer_size(512 * 1024)
        .max_frame_size(Some(MAX_MESSAGE_BYTES))
        .max_message_size(Some(MAX_MESSAGE_BYTES));
    async move { Some(WebSocket::from_raw_socket(TokioIo::new(upgraded.await.ok()?), Role::Server, Some(config)).await) }
}
