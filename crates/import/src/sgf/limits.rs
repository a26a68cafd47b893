use crate::{Error, MAX_DEPTH, MAX_RECTANGLES};

/// The text up to the end of its last game. The parser sets no limits, frees its trees by recursion,
/// and lists every point of a rectangle.
pub(super) fn within_limits(text: &str) -> Result<&str, Error> {
    let (mut branches, mut depth, mut rectangles, mut end) = (Vec::new(), 0, 0, text.len());
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'(' => {
                branches.push(depth);
                end = text.len();
            }
            b')' => {
                depth = branches.pop().unwrap_or(0);
                end = if branches.is_empty() { at + 1 } else { end };
            }
            b';' => depth += 1,
            b'[' => {
                let (mut value, mut escaped) = (Vec::new(), false);
                while let Some((_, byte)) = bytes.next().filter(|&(_, byte)| escaped || byte != b']') {
                    escaped = !escaped && byte == b'\\';
                    value.extend((!escaped).then_some(byte));
                }
                rectangles += usize::from(
                    matches!(value[..], [a, b, b':', c, d] if [a, b, c, d].iter().all(u8::is_ascii_alphabetic)),
                );
            }
            _ => {}
        }
        if depth.max(branches.len()) > MAX_DEPTH || rectangles > MAX_RECTANGLES {
            return Err(Error::TooComplex);
        }
    }
    Ok(&text[..end])
}
