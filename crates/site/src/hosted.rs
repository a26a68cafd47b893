//! The site as one server serves it.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use noughts_protocol::site::{Asset, Site};

use crate::SITE;
use crate::markers::{NO_FRAMING, PICTURE};

/// `base` is the site's public address, and `framers` the origins that may show it in a frame. It lasts as
/// long as the program.
pub fn hosted(base: Option<&str>, framers: &[String]) -> Site {
    let mut site = SITE;
    if !framers.is_empty() {
        let allowed = format!("frame-ancestors {}", framers.join(" "));
        site.content_security_policy = site.content_security_policy.replace(NO_FRAMING, &allowed).leak();
    }
    if let Some(base) = base {
        let assets =
            site.assets.iter().map(|asset| if asset.name.ends_with(".html") { based(asset, base) } else { *asset });
        site.assets = assets.collect::<Vec<_>>().leak();
    }
    site
}

/// Most chat apps fetch a preview's picture only from a whole address. The page then goes without brotli,
/// which would cost more at each start than its two kilobytes are worth.
fn based(page: &Asset, base: &str) -> Asset {
    let base = base.replace('&', "&amp;").replace('"', "&quot;");
    let plain = String::from_utf8_lossy(page.plain).replace(PICTURE, &format!("{PICTURE}{base}")).leak().as_bytes();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    let gzip = gzip.write_all(plain).and_then(|()| gzip.finish()).expect("memory takes any bytes").leak();
    // An encoding that is no smaller is never sent.
    Asset { plain, gzip, brotli: plain, ..*page }
}
