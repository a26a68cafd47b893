//! The encoding that an SGF file names.

/// The label in the first `CA` property of an SGF file, for the caller's decoder.
///
/// A file that can be read this far as ASCII is not in UTF-16, whatever it says, so Unicode's labels give `None`.
pub fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let after_properties = (0..bytes.len()).filter(|&at| matches!(bytes[at], b';' | b']')).map(|at| &bytes[at + 1..]);
    let is_unicode = |label: &str| {
        let starts = |name: &&str| label.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        ["utf", "ucs", "unicode"].iter().any(starts)
    };
    after_properties.filter_map(label).next().filter(|label| !is_unicode(label))
}

fn label(property: &[u8]) -> Option<&str> {
    let value = property.trim_ascii_start().strip_prefix(b"CA")?.trim_ascii_start().strip_prefix(b"[")?;
    let value = value.trim_ascii_start();
    let (label, rest) = value.split_at(value.iter().position(|c| !c.is_ascii_alphanumeric() && !b"-_.:".contains(c))?);
    str::from_utf8(label).ok().filter(|_| rest.trim_ascii_start().starts_with(b"]"))
}
