//! Prepares SGF for the parser. That takes spaces and stray text for part of a property's name, sets no limits,
//! frees its trees by recursion, and lists every point of a rectangle.

use std::char::REPLACEMENT_CHARACTER;

use super::start;
use crate::{Error, MAX_DEPTH, MAX_RECTANGLES};

/// The games alone, with no spaces between their parts. It breaks off where the text stops being SGF.
pub(super) fn tidy(mut rest: &str) -> Result<String, Error> {
    let (mut tidy, mut branches, mut depth, mut rectangles) = (String::new(), Vec::new(), 0, 0);
    loop {
        rest = if branches.is_empty() { start(rest).map_or("", |at| &rest[at..]) } else { rest.trim_start() };
        if let Some((name, after)) = property(rest) {
            let Some((value, after)) = value(after)? else { break };
            let is_point = |text: &str| text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
            rectangles += usize::from(value.split_once(':').is_some_and(|(from, to)| is_point(from) && is_point(to)));
            tidy.extend([name, "[", &value.replace('\\', r"\\").replace(']', r"\]"), "]"]);
            rest = after;
        } else {
            match rest.bytes().next() {
                Some(b'(') => branches.push(depth),
                Some(b')') => depth = branches.pop().unwrap_or(0),
                Some(b';') => depth += 1,
                _ => break,
            }
            tidy.push_str(&rest[..1]);
            rest = &rest[1..];
        }
        if depth.max(branches.len()) > MAX_DEPTH || rectangles > MAX_RECTANGLES {
            return Err(Error::TooComplex);
        }
    }
    Ok(tidy)
}

/// A property's name, which is empty before its second value, and what follows the opening bracket.
pub(super) fn property(text: &str) -> Option<(&str, &str)> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    Some((&text[..text.len() - after.len()], after.trim_start().strip_prefix('[')?))
}

/// A value without its escapes and the spaces round it, and what follows it; `None` if it never ends.
///
/// In Shift_JIS, Big5 and GBK a character's second byte can be `\` or `]`. So where a value was not decoded,
/// and such a byte would put its end in the wrong place, nothing after it can be trusted.
fn value(text: &str) -> Result<Option<(String, &str)>, Error> {
    let (mut value, mut is_undecoded, mut chars) = (String::new(), false, text.char_indices());
    while let Some((at, c)) = chars.next() {
        let may_be_second_byte = is_undecoded && !value.ends_with(|last: char| last.is_ascii());
        match c {
            ']' if may_be_second_byte && !can_follow_value(&text[at + 1..]) => return Err(Error::Encoding),
            ']' => return Ok(Some((value.trim().to_owned(), &text[at + 1..]))),
            '\\' if may_be_second_byte && text[at + 1..].strip_prefix(']').is_some_and(can_follow_value) => {
                return Err(Error::Encoding);
            }
            '\\' => value.extend(chars.next().map(|(_, escaped)| escaped)),
            _ => value.push(c),
        }
        is_undecoded |= c == REPLACEMENT_CHARACTER;
    }
    Ok(None)
}

fn can_follow_value(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || text.starts_with(['(', ')', ';']) || property(text).is_some()
}
