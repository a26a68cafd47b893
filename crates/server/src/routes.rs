//! Every address that the server answers.

use std::sync::Arc;

use hyper::body::Incoming;
use hyper::{Method, StatusCode, Version, header};
use noughts_protocol::online::VERSION;
use noughts_protocol::site::Site;
use percent_encoding::percent_decode_str;

use crate::listen::Peer;
use crate::refusal::Refusal;
use crate::response::{self, Response, text};
use crate::{App, assets, headers, metrics, socket, upgrade};

type Request = hyper::Request<Incoming>;

#[derive(Clone, Copy)]
pub(crate) enum Routes {
    Public(Site),
    /// For whoever runs the server, on a port of its own.
    Private,
}

impl Routes {
    pub fn answer(self, request: Request, app: &Arc<App>, peer: &Arc<Peer>) -> Response {
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return response::new(StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET,HEAD")], "");
        }
        // A proxy may or may not strip the path of the public address.
        let folder = app.base.as_deref().and_then(|base| base.splitn(4, '/').nth(3)).unwrap_or_default();
        let path = request.uri().path();
        let path = path.strip_prefix('/').unwrap_or(path);
        let page = |site| assets::page(site, parameter(&request, "lang="), request.headers());
        match (self, path.strip_prefix(folder).unwrap_or(path)) {
            (_, "healthz") => text(StatusCode::OK, "alive\n"),
            (_, "readyz") => ready(app),
            (Self::Public(site), "") => page(site),
            (Self::Public(_), "ws") => play(request, app.clone(), peer.clone()),
            (Self::Public(site), name) if folder.strip_suffix('/') == Some(name) => page(site),
            (Self::Public(site), name) => {
                assets::respond(site, &percent_decode_str(name).decode_utf8_lossy(), request.headers())
            }
            (Self::Private, "metrics") => measure(app),
            (Self::Private, _) => text(StatusCode::NOT_FOUND, "This port has /metrics, /healthz and /readyz\n"),
        }
    }
}

fn ready(app: &App) -> Response {
    match app.hub.status.check() {
        Ok(()) => text(StatusCode::OK, "ready\n"),
        Err(Refusal::Restarting) => stopping(),
        Err(_) => text(StatusCode::SERVICE_UNAVAILABLE, "the database is away\n"),
    }
}

fn stopping() -> Response {
    text(StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
}

fn measure(app: &App) -> Response {
    let metrics = &app.hub.metrics;
    metrics.ready.set(app.hub.status.check().is_ok().into());
    metrics.sockets.set(app.gate.sockets().into());
    metrics.rooms.set(app.hub.rooms.codes().len() as i64);
    metrics.groups.set(app.hub.groups.codes().len() as i64);
    response::new(StatusCode::OK, [(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], metrics.text())
}

fn play(request: Request, app: Arc<App>, peer: Arc<Peer>) -> Response {
    let Some(agreement) = upgrade::agreement(&request) else {
        return text(StatusCode::BAD_REQUEST, "This address takes only a request for a WebSocket, version 13.\n");
    };
    if request.version() != Version::HTTP_11 {
        return text(
            StatusCode::UPGRADE_REQUIRED,
            "A WebSocket needs HTTP/1.1. In nginx, set proxy_http_version 1.1.\n",
        );
    }
    if !headers::is_own_origin(request.headers(), app.base.as_deref()) {
        let reason = "This page's origin is not the server's. Behind a proxy, start the server with --public-url.\n";
        return text(StatusCode::FORBIDDEN, reason);
    }
    // A page cannot read an HTTP error here, so refusals are sent over the socket.
    let pass = match (parameter(&request, "v="), app.hub.status.check()) {
        // Except this one, at which a proxy tries another node.
        (_, Err(Refusal::Restarting)) => return stopping(),
        (Some(version), _) if version.parse() != Ok(VERSION) => Err(Refusal::UnsupportedVersion),
        (_, status) => status.and_then(|()| app.gate.admit(peer.address, request.headers())),
    };
    let socket = upgrade::socket(request);
    tokio::spawn(async move {
        let Some(mut socket) = socket.await else { return };
        socket::serve(&mut socket, app, pass).await;
        drop(peer);
    });
    agreement
}

fn parameter<'a>(request: &'a Request, prefix: &str) -> Option<&'a str> {
    request.uri().query()?.split('&').find_map(|pair| pair.strip_prefix(prefix))
}
