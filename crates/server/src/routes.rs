use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use noughts_protocol::online::VERSION;
use noughts_protocol::site::{INDEX, Site};

use crate::listen::Peer;
use crate::refusal::Refusal;
use crate::{App, assets, headers, socket};

pub(crate) fn router(site: Site, app: Arc<App>) -> Router {
    let index = async move |headers: HeaderMap| assets::respond(site, INDEX, &headers);
    let asset = async move |Path(name): Path<String>, headers: HeaderMap| assets::respond(site, &name, &headers);
    Router::new().route("/", get(index)).route("/ws", get(play)).route("/{*name}", get(asset)).with_state(app)
}

async fn play(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !headers::is_own_origin(&headers, app.base.as_deref()) {
        let reason = "This page's origin is not the server's. Behind a proxy, start the server with --public-url.\n";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let version = uri.query().unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("v="));
    // A page cannot read an HTTP error here, so these refusals are sent over the socket.
    let pass = match version {
        Some(version) if version.parse() != Ok(VERSION) => Err(Refusal::UnsupportedVersion),
        _ => app.gate.admit(peer.address, &headers),
    };
    socket::configure(upgrade).on_upgrade(async move |socket| {
        socket::serve(socket, app, pass).await;
        drop(peer);
    })
}
