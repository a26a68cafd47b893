use axum::Router;
use axum::extract::Path;
use axum::http::HeaderMap;
use axum::routing::get;
use noughts_protocol::site::{INDEX, Site};

use crate::assets;

pub(crate) fn router(site: Site) -> Router {
    Router::new().route("/", get(async move |headers: HeaderMap| assets::respond(site, INDEX, &headers))).route(
        "/{*name}",
        get(async move |Path(name): Path<String>, headers: HeaderMap| assets::respond(site, &name, &headers)),
    )
}
