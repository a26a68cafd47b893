//! Every address that the server answers.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use noughts_protocol::online::VERSION;
use noughts_protocol::site::Site;

use crate::listen::Peer;
use crate::refusal::Refusal;
use crate::{App, assets, headers, metrics, socket};

pub(crate) fn public(site: Site, app: Arc<App>) -> Router {
    let index = async move |uri: Uri, headers: HeaderMap| assets::page(site, parameter(&uri, "lang="), &headers);
    let asset = async move |Path(name): Path<String>, headers: HeaderMap| assets::respond(site, &name, &headers);
    health().route("/", get(index)).route("/ws", get(play)).route("/{*name}", get(asset)).with_state(app)
}

/// For whoever runs the server, on a port of its own.
pub(crate) fn private(app: Arc<App>) -> Router {
    health().route("/metrics", get(measure)).with_state(app)
}

fn health() -> Router<Arc<App>> {
    Router::new().route("/healthz", get(async || verdict(StatusCode::OK, "alive\n"))).route("/readyz", get(ready))
}

async fn ready(State(app): State<Arc<App>>) -> Response {
    match app.hub.status.check() {
        Ok(()) => verdict(StatusCode::OK, "ready\n"),
        Err(Refusal::Restarting) => stopping(),
        Err(_) => verdict(StatusCode::SERVICE_UNAVAILABLE, "the database is away\n"),
    }
}

fn stopping() -> Response {
    verdict(StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
}

fn verdict(status: StatusCode, text: &'static str) -> Response {
    (status, [(header::CACHE_CONTROL, "no-store")], text).into_response()
}

async fn measure(State(app): State<Arc<App>>) -> Response {
    let metrics = &app.hub.metrics;
    metrics.ready.set(app.hub.status.check().is_ok().into());
    metrics.sockets.set(app.gate.sockets().into());
    metrics.rooms.set(app.hub.rooms.codes().len() as i64);
    metrics.groups.set(app.hub.groups.codes().len() as i64);
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], metrics.text()).into_response()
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
    let version = parameter(&uri, "v=");
    // A page cannot read an HTTP error here, so refusals are sent over the socket.
    let pass = match (version, app.hub.status.check()) {
        // Except this one, at which a proxy tries another node.
        (_, Err(Refusal::Restarting)) => return stopping(),
        (Some(version), _) if version.parse() != Ok(VERSION) => Err(Refusal::UnsupportedVersion),
        (_, status) => status.and_then(|()| app.gate.admit(peer.address, &headers)),
    };
    socket::configure(upgrade).on_upgrade(async move |mut socket| {
        socket::serve(&mut socket, app, pass).await;
        drop(peer);
    })
}

fn parameter<'a>(uri: &'a Uri, prefix: &str) -> Option<&'a str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(prefix))
}
