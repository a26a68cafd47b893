//! Serves the page's files from memory, already compressed.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use noughts_protocol::site::{Asset, Site};

use crate::headers::items;

pub(crate) fn respond(site: Site, name: &str, request: &HeaderMap) -> Response {
    let Some(asset) = site.assets.iter().find(|asset| asset.name == name) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address. The game is at /\n").into_response();
    };
    // Weak, because the three encodings share it.
    let etag = format!("W/\"{}\"", asset.hash);
    let headers = [
        (header::ETAG, etag.as_str()),
        (header::CACHE_CONTROL, if asset.immutable { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_TYPE, asset.content_type),
        (header::CONTENT_SECURITY_POLICY, site.content_security_policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    if items(request, header::IF_NONE_MATCH).any(|tag| tag == etag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let (encoding, body) = smallest_accepted(asset, request);
    (headers, encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]), body).into_response()
}

fn smallest_accepted(asset: &Asset, request: &HeaderMap) -> (Option<&'static str>, &'static [u8]) {
    let accepts = |encoding: &str| {
        items(request, header::ACCEPT_ENCODING).any(|item| {
            let (name, weight) = item.split_once(';').unwrap_or((item, ""));
            let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
            name.trim().eq_ignore_ascii_case(encoding) && !refused
        })
    };
    [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(encoding, body)| accepts(encoding) && body.len() < asset.plain.len())
        .map_or((None, asset.plain), |(encoding, body)| (Some(encoding), body))
}
