//! Codes, cells and numbers as other keyboards type them.

/// Where each run of ten digits begins: Arabic, Persian and Devanagari.
const ZEROS: [u32; 3] = [0x660, 0x6f0, 0x966];
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
/// Cyrillic letters that look like Latin ones, and what a Japanese input method makes of a single key.
const STAND_INS: [(&str, &str); 2] =
    [("АВЕКМНОРСТУХавекмнорстух", "ABEKMHOPCTYXabekmhopctyx"), ("あいうえおんー、・　", "aiueon-,/ ")];

/// The same text in ASCII, as far as it has a twin there.
pub fn plain(text: &str) -> String {
    text.chars().map(|typed| twin(typed).unwrap_or(typed)).collect()
}

fn twin(typed: char) -> Option<char> {
    if ('！'..='～').contains(&typed) {
        return char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET);
    }
    let digit = ZEROS.iter().find_map(|zero| char::from_digit(u32::from(typed).wrapping_sub(*zero), 10));
    let mut pairs = STAND_INS.iter().flat_map(|(from, to)| from.chars().zip(to.chars()));
    digit.or_else(|| pairs.find(|(from, _)| *from == typed).map(|(_, to)| to))
}

/// The name of a key for shortcuts. With another script's keyboard it goes by the key's place, its `code`.
pub fn key<'a>(key: &'a str, code: &'a str) -> &'a str {
    let place = ["Key", "Digit", "Numpad"].iter().find_map(|prefix| code.strip_prefix(prefix));
    place.filter(|_| !key.is_ascii()).unwrap_or(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_keyboards_type_the_same_cells_codes_and_numbers() {
        let typed = ["ｈ８", "h٨", "h۸", "h१०", "с4", "あ１", "Ｋ７Ｍ２ー９ＱＸＤ", "К7М2　9", "Zoë 井"];
        assert_eq!(typed.map(plain), ["h8", "h8", "h8", "h10", "c4", "a1", "K7M2-9QXD", "K7M2 9", "Zoë 井"]);
    }

    #[test]
    fn a_shortcut_goes_by_its_letter_if_that_is_latin_and_otherwise_by_its_place() {
        let pressed = [("г", "KeyU"), ("٥", "Digit5"), ("é", "Digit2"), ("z", "KeyY"), ("Home", "Numpad7")];
        assert_eq!(pressed.map(|(name, code)| key(name, code)), ["U", "5", "2", "z", "Home"]);
    }
}
