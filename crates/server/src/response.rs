//! An HTTP response whose body is already in memory.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderName};

pub(crate) type Response = hyper::Response<Full<Bytes>>;

pub(crate) fn new<'a>(
    status: StatusCode,
    headers: impl IntoIterator<Item = (HeaderName, &'a str)>,
    body: impl Into<Bytes>,
) -> Response {
    let start = hyper::Response::builder().status(status);
    let head = headers.into_iter().fold(start, |head, (name, value)| head.header(name, value));
    head.body(Full::new(body.into())).expect("no header holds a control character")
}

/// A line that says how things stand at the moment.
pub(crate) fn text(status: StatusCode, line: &'static str) -> Response {
    new(status, [(header::CONTENT_TYPE, "text/plain; charset=utf-8"), (header::CACHE_CONTROL, "no-store")], line)
}
