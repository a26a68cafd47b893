//! The splitter of WebAssembly is the only user of `regex`, for two plain patterns. `regex-lite` matches them
//! alike, and compiles in a fraction of the time. If another crate comes to need more, drop this one and its `[patch]`.

pub use regex_lite::Regex;
