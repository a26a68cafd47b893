//! The two things that lead to a room: its public code, and a seat's secret.

use std::fmt::{self, Write};
use std::str::FromStr;

use noughts_protocol::online::is_secret;
use noughts_protocol::typing::{CODE_LENGTH, plain};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;

/// No two look alike, and without vowels they spell nothing.
const ALPHABET: &[u8] = b"0123456789CDFGHJKMNPQRTVWXY";
const BASE: i64 = ALPHABET.len() as i64;
const LENGTH: u32 = CODE_LENGTH as u32;

/// A room's name: eight characters of [`ALPHABET`], held as the number that they spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code(i64);

impl Code {
    /// How many codes there are.
    pub const COUNT: i64 = BASE.pow(LENGTH);

    /// Undoes [`number`](Self::number).
    pub fn from_number(number: i64) -> Self {
        Self(number.rem_euclid(Self::COUNT))
    }

    pub fn number(self) -> i64 {
        self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in (0..LENGTH).rev() {
            f.write_char(char::from(ALPHABET[(self.0 / BASE.pow(place) % BASE) as usize]))?;
            if place == LENGTH / 2 {
                f.write_char('-')?;
            }
        }
        Ok(())
    }
}

/// Forgives case, spaces, punctuation, look-alikes and other keyboards.
impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = plain(text);
        let typed = || text.chars().filter(|c| c.is_alphanumeric());
        let number = || typed().try_fold(0, |number, c| Some(number * BASE + digit(c)?));
        (typed().count() == LENGTH as usize).then(number).flatten().map(Self).ok_or(Refusal::UnknownRoom)
    }
}

fn digit(typed: char) -> Option<i64> {
    let meant = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'Z' => '2',
        'S' => '5',
        'B' => '8',
        'U' => 'V',
        other => other,
    };
    ALPHABET.iter().position(|&c| char::from(c) == meant).map(|digit| digit as i64)
}

/// The SHA-256 of a seat's secret, in hex. Secrets are random and long, so they need no salt or
/// slow hash, and the time that a comparison takes gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Key(String);

impl Key {
    pub fn of(secret: &str) -> Result<Self, Refusal> {
        if !is_secret(secret) {
            return Err(Refusal::BadSecret);
        }
        Ok(Self(Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect()))
    }

    /// The code of the room that this key creates, so that a resent request finds the same room.
    pub fn code(&self) -> Code {
        derive_code(&self.0)
    }

    /// The code of a game of the group that this key created, so that making the game twice is harmless.
    pub fn game_code(&self, number: u32) -> Code {
        derive_code(&format!("{} {number}", self.0))
    }
}

fn derive_code(text: &str) -> Code {
    Code(Sha256::digest(text).iter().fold(0, |number, &byte| (number * 256 + i64::from(byte)) % Code::COUNT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["0125-8V1X", "oIzs buLx", " 0125\u{2013}8v1x. ", "٠١٢٥-٨V١X", "０１２５ー８Ｖ１Ｘ", "०125 8V1Х"]
        {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "0125-8V1X");
        }
        for typed in ["", "0125-8V1", "0125-8V1XX", "0125-8V1A", "0125-8V1é", &"Y".repeat(99)] {
            assert_eq!(typed.parse::<Code>(), Err(Refusal::UnknownRoom));
        }
    }

    #[test]
    fn a_secret_must_be_long_and_fit_in_a_link() {
        assert!(Key::of(&"a".repeat(22)).is_ok() && Key::of(&"-_".repeat(32)).is_ok());
        for secret in ["a".repeat(21), "a".repeat(65), "a.".repeat(12)] {
            assert_eq!(Key::of(&secret), Err(Refusal::BadSecret));
        }
    }
}
