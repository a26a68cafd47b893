//! The built page, as it is handed to the server.

/// Every file of the page, and the policy that it runs under.
#[derive(Clone, Copy)]
pub struct Site {
    pub assets: &'static [Asset],
    pub content_security_policy: &'static str,
    /// The tag of each language. [`INDEX`] is in the first, and each other has the page `index-TAG.html`.
    pub languages: &'static [&'static str],
}

/// One file. All files sit side by side, and refer to each other by bare name.
#[derive(Clone, Copy)]
pub struct Asset {
    pub name: &'static str,
    pub content_type: &'static str,
    /// A digest of `plain`.
    pub hash: &'static str,
    /// Whether the name includes the hash, so that the file never changes.
    pub immutable: bool,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

/// The name of the page itself.
pub const INDEX: &str = "index.html";
