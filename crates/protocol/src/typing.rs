//! Codes, cells and numbers as other keyboards type them.

/// How many letters and digits a room's code has.
pub const CODE_LENGTH: usize = 8;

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

/// The code that a link's field starts with, in ASCII, and the secret after it if the link is a private one.
/// Any words that were pasted with the link are left out.
pub fn code_and_secret(field: &str) -> (String, Option<&str>) {
    let last = field.char_indices().filter(|&(_, c)| twin(c).unwrap_or(c).is_ascii_alphanumeric()).nth(CODE_LENGTH - 1);
    let end = last.map_or(field.len(), |(at, c)| at + c.len_utf8());
    let (code, rest) = field.split_at(field[..end].find('.').unwrap_or(end));
    let secret = rest.strip_prefix('.').and_then(|rest| rest.split(char::is_whitespace).next());
    let secret = secret.map(|secret| secret.trim_end_matches(['.', ',', ')', '!', '?', '。']));
    (plain(code.trim()), secret.filter(|secret| !secret.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_keyboards_type_the_same_cells_codes_and_numbers() {
        let typed = ["ｈ８", "h٨", "h۸", "h१०", "с4", "あ１", "Ｋ７Ｍ２－９ＱＸＤ", "К7М2　9", "Zoë 井"];
        assert_eq!(typed.map(plain), ["h8", "h8", "h8", "h10", "c4", "a1", "K7M2-9QXD", "K7M2 9", "Zoë 井"]);
    }

    #[test]
    fn a_code_and_a_secret_end_where_the_words_after_a_link_begin() {
        for words in ["", " come and play", ". See you!", "\nhttps://example.org/", "。", "), or"] {
            for code in ["CWM1-2G5K", "CWM١-٢G٥K", "ＣＷＭ１ー２Ｇ５Ｋ"] {
                assert_eq!(code_and_secret(&format!("{code}{words}")), ("CWM1-2G5K".into(), None));
                assert_eq!(code_and_secret(&format!("{code}.a-Z_9{words}")), ("CWM1-2G5K".into(), Some("a-Z_9")));
            }
        }
        assert_eq!(code_and_secret("CWM1-2G5Kで待ってる"), ("CWM1-2G5K".into(), None));
        assert_eq!(code_and_secret("CWM1"), ("CWM1".into(), None));
    }
}
