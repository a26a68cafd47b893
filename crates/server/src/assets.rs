//! Serves the page's files from memory, already compressed.

use std::iter::successors;

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use noughts_protocol::site::{Asset, INDEX, Site};
use unic_langid::LanguageIdentifier;
use unic_langid::subtags::Script;

use crate::headers::{items, preferences};

/// The page, in the language that the address names or else the browser prefers. `static/early.js` makes
/// the same choice, and also knows the one that the player has saved.
pub(crate) fn page(site: Site, named: Option<&str>, request: &HeaderMap) -> Option<Response> {
    let preferred = preferences(request, header::ACCEPT_LANGUAGE);
    let name = match best_language(site, named.as_slice()).or_else(|| best_language(site, &preferred)) {
        None | Some(0) => INDEX.to_owned(),
        Some(place) => format!("index-{}.html", site.languages[place]),
    };
    let mut response = file(site, &name, request)?;
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding, accept-language"));
    Some(response)
}

/// The place of the first language that a tag finds, shortened a part at a time but never into another script.
/// Browsers follow `zh-TW` with `zh` by themselves, so a bare language has the script of the first tag that it begins.
fn best_language(site: Site, tags: &[&str]) -> Option<usize> {
    tags.iter().find_map(|&tag| {
        let script = script_of(tags.iter().find(|other| other.split('-').next() == Some(tag)).unwrap_or(&tag));
        successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0)).find_map(|short| {
            site.languages.iter().position(|known| known.eq_ignore_ascii_case(short) && script_of(known) == script)
        })
    })
}

fn script_of(tag: &str) -> Option<Script> {
    // The parser takes no extensions, and they say nothing of the script.
    let mut language: LanguageIdentifier =
        tag.split('-').take_while(|part| part.len() > 1).collect::<Vec<_>>().join("-").parse().ok()?;
    language.maximize();
    language.script
}

pub(crate) fn file(site: Site, name: &str, request: &HeaderMap) -> Option<Response> {
    let asset = site.assets.iter().find(|asset| asset.name == name)?;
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
        return Some((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let (encoding, body) = smallest_accepted(asset, request);
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    Some((headers, encoding, body).into_response())
}

fn smallest_accepted(asset: &Asset, request: &HeaderMap) -> (Option<&'static str>, &'static [u8]) {
    let accepted = preferences(request, header::ACCEPT_ENCODING);
    let accepts = |encoding: &str| accepted.iter().any(|name| name.eq_ignore_ascii_case(encoding));
    [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(encoding, body)| accepts(encoding) && body.len() < asset.plain.len())
        .map_or((None, asset.plain), |(encoding, body)| (Some(encoding), body))
}
