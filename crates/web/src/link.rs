//! What can follow the `#` of the page's address.

use noughts_protocol::online::{SeatKey, is_secret};
use noughts_rules::{Game, RecordError, Seat};

use crate::profile::seat::is_well_formed;
use crate::profile::table::Table;

/// The address while the coach has the board. By itself it opens the list of lessons and puzzles.
pub const LEARN: &str = "#learn";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// Nothing that the page knows.
    None,
    Learn,
    Game(Box<Table>),
    /// An invite, by its code.
    Join(String),
    /// A private link to a seat.
    Seat(SeatKey),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Record(RecordError),
    Starter,
    Seat,
}

/// The fragment that opens this game, `#` included.
pub fn to_game(game: &Game, starter: Seat) -> String {
    format!("#game={}{}", game.to_string().replace(' ', ","), if starter == Seat::Two { "&first=o" } else { "" })
}

pub fn to_room(code: &str) -> String {
    format!("#join={code}")
}

pub fn to_seat(key: &SeatKey) -> String {
    format!("#seat={}.{}", key.code, key.secret)
}

/// Whether an address is of no use on any other device.
pub fn is_local(address: &str) -> bool {
    let authority = address.split('/').nth(2).unwrap_or_default();
    let host = authority.split(':').next().unwrap_or_default();
    let numeric = host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    address.starts_with("file:")
        || authority.starts_with("[::1]")
        || host.rsplit('.').next() == Some("localhost")
        || (numeric && (host.starts_with("127.") || host == "0.0.0.0"))
}

impl Link {
    /// Unknown keys are passed over: sites add their own to links that pass through them.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        if fragment == LEARN {
            return Ok(Self::Learn);
        }
        // A full stop or bracket at the end belongs to the sentence that the link was copied from.
        let fragment = percent_decode(fragment.trim_start_matches('#').trim_end_matches(['.', ')', '!']));
        let value = |key: &str| {
            let mut pairs = fragment.split(['&', '?']).filter_map(|pair| pair.split_once('='));
            pairs.find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
        };
        if let Some(code) = value("join") {
            return Ok(Self::Join(code.to_owned()));
        }
        if let Some(key) = value("seat") {
            let (code, secret) = key.split_once('.').ok_or(LinkError::Seat)?;
            let key = SeatKey { code: code.to_owned(), secret: secret.trim_end().to_owned() };
            return if is_secret(&key.secret) && is_well_formed(&key) {
                Ok(Self::Seat(key))
            } else {
                Err(LinkError::Seat)
            };
        }
        let Some(record) = value("game") else { return Ok(Self::None) };
        let starter = match value("first") {
            None | Some("x" | "X") => Seat::One,
            Some("o" | "O") => Seat::Two,
            Some(_) => return Err(LinkError::Starter),
        };
        Ok(Self::Game(Box::new(Table::of(record.parse().map_err(LinkError::Record)?, starter))))
    }
}

/// A `%` that starts no escape is left as it is, for the record's reader to point out.
fn percent_decode(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
