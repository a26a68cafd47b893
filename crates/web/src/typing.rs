//! What other keyboards type.

pub use noughts_protocol::typing::plain;

/// The name of a key for shortcuts. With another script's keyboard it goes by the key's place, its `code`.
pub fn key<'a>(key: &'a str, code: &'a str) -> &'a str {
    let place = ["Key", "Digit", "Numpad"].iter().find_map(|prefix| code.strip_prefix(prefix));
    place.filter(|_| !key.is_ascii()).unwrap_or(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_goes_by_its_letter_if_that_is_latin_and_otherwise_by_its_place() {
        let pressed = [("г", "KeyU"), ("٥", "Digit5"), ("é", "Digit2"), ("z", "KeyY"), ("Home", "Numpad7")];
        assert_eq!(pressed.map(|(name, code)| key(name, code)), ["U", "5", "2", "z", "Home"]);
    }
}
