//! Reads request headers.

use axum::http::HeaderMap;
use axum::http::header::{self, AsHeaderName};

/// The items of a comma-separated header.
pub(crate) fn items(headers: &HeaderMap, name: impl AsHeaderName) -> impl Iterator<Item = &str> {
    headers
        .get_all(name)
        .into_iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(|value| value.split(','))
        .map(str::trim)
}

/// The items of a header such as `Accept-Language`, most wanted first, less those that it refuses.
pub(crate) fn preferences<'a>(headers: &'a HeaderMap, name: impl AsHeaderName) -> Vec<&'a str> {
    let weigh = |item: &'a str| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        (name.trim(), weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok()).unwrap_or(1.0))
    };
    let mut weighed: Vec<(&str, f32)> = items(headers, name).map(weigh).filter(|&(_, weight)| weight > 0.0).collect();
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    weighed.into_iter().map(|(name, _)| name).collect()
}

/// Whether the request comes from our own page, or from a client that is not a browser.
pub(crate) fn is_own_origin(headers: &HeaderMap, base: Option<&str>) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().ok().and_then(authority);
    let mut own = items(headers, header::HOST).chain(base.and_then(authority));
    origin.is_some_and(|origin| own.any(|own| own.eq_ignore_ascii_case(origin)))
}

/// The host and port of a URL.
fn authority(url: &str) -> Option<&str> {
    url.split_once("://")?.1.split('/').next()
}
