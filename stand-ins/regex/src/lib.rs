//! The splitter has two plain patterns, which `regex-lite` matches alike.

pub use regex_lite::Regex;
