//! The page as it is exported: without online play, and carrying its own security policy.

use base64::prelude::*;
use noughts_protocol::site::{Asset, INDEX};

use crate::SITE;
use crate::markers::{EDITION, HOSTED_ONLY, NO_FRAMING, TITLE};

/// A page, for a folder on a static host.
pub(crate) fn folder_page(index: &Asset) -> String {
    page(index.plain, "folder", SITE.content_security_policy)
}

/// The page with every file that it needs inside it, as `data:` addresses.
pub(crate) fn file_page() -> String {
    let index = SITE.assets.iter().find(|asset| asset.name == INDEX).map_or(&[][..], |asset| asset.plain);
    let page = page(index, "file", &SITE.content_security_policy.replace("'self'", "data: blob:"));
    let (head, rest) = page.split_once(HOSTED_ONLY[0]).unwrap_or((&page, ""));
    let (_, tail) = rest.split_once(HOSTED_ONLY[1]).unwrap_or_default();
    inline(format!("{head}{tail}"))
}

fn page(index: &[u8], edition: &str, policy: &str) -> String {
    // A policy in the page cannot forbid framing, and browsers complain if it tries.
    let policy = policy.replace(&format!("; {NO_FRAMING}"), "");
    String::from_utf8_lossy(index)
        .replacen(EDITION, &format!("data-edition=\"{edition}\""), 1)
        .replace(TITLE, &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n{TITLE}"))
}

/// Replaces the name of each hashed file with its content.
fn inline(mut text: String) -> String {
    for asset in SITE.assets.iter().filter(|asset| asset.immutable) {
        if text.contains(asset.name) {
            text = text.replace(asset.name, &data_address(asset));
        }
    }
    text
}

fn data_address(asset: &Asset) -> String {
    let content = match str::from_utf8(asset.plain) {
        Ok(text) => BASE64_STANDARD.encode(inline(text.to_owned())),
        Err(_) => BASE64_STANDARD.encode(asset.plain),
    };
    format!("data:{};base64,{content}", asset.content_type)
}
