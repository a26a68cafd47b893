//! Serves the page's files from memory, already compressed.

use hyper::header::{self, HeaderValue};
use hyper::{HeaderMap, StatusCode};
use noughts_protocol::site::{Asset, INDEX, Site};

use crate::headers::{items, preferences};
use crate::response::{self, Response};

/// The page, in the language that the address names or else the browser prefers. `static/early.js` makes
/// the same choice, and also knows the one that the player has saved.
pub(crate) fn page(site: Site, named: Option<&str>, request: &HeaderMap) -> Response {
    let find = |tag: &str| site.languages.iter().position(|known| known.eq_ignore_ascii_case(tag));
    let mut wanted = named.into_iter().chain(preferences(request, header::ACCEPT_LANGUAGE));
    let name = match wanted.find_map(|tag| find(tag).or_else(|| find(tag.split('-').next()?))) {
        None | Some(0) => INDEX.to_owned(),
        Some(place) => format!("index-{}.html", site.languages[place]),
    };
    let mut response = respond(site, &name, request);
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding, accept-language"));
    response
}

pub(crate) fn respond(site: Site, name: &str, request: &HeaderMap) -> Response {
    let Some(asset) = site.assets.iter().find(|asset| asset.name == name) else {
        return response::text(StatusCode::NOT_FOUND, "There is nothing at this address. The game is at /\n");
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
    if items(request, header::IF_NONE_MATCH).any(|tag| ["*", &etag, &etag["W/".len()..]].contains(&tag)) {
        return response::new(StatusCode::NOT_MODIFIED, headers, "");
    }
    let (encoding, body) = smallest_accepted(asset, request);
    let encoding = encoding.map(|encoding| (header::CONTENT_ENCODING, encoding));
    response::new(StatusCode::OK, headers.into_iter().chain(encoding), body)
}

fn smallest_accepted(asset: &Asset, request: &HeaderMap) -> (Option<&'static str>, &'static [u8]) {
    let accepted = preferences(request, header::ACCEPT_ENCODING);
    let accepts = |encoding: &str| accepted.iter().any(|name| name.eq_ignore_ascii_case(encoding));
    [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(encoding, body)| accepts(encoding) && body.len() < asset.plain.len())
        .map_or((None, asset.plain), |(encoding, body)| (Some(encoding), body))
}
