use noughts_protocol::player::{Name, Player, Symbol};
use noughts_rules::Seat;
use serde::{Deserialize, Deserializer, Serialize};

use super::tab::Mode;
use super::unknown::or_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// By seat. The computer uses the second player's symbol.
    #[serde(deserialize_with = "players")]
    pub players: [Player; 2],
    #[serde(deserialize_with = "or_default")]
    start: Start,
    /// Until either is chosen, it is the same as `start`.
    #[serde(default, deserialize_with = "or_default")]
    computer_start: Option<Start>,
    /// `static/early.js` reads these two as well, before the page is drawn.
    #[serde(deserialize_with = "or_default")]
    pub theme: Theme,
    /// `None` follows the browser.
    pub language: Option<String>,
    pub muted: bool,
}

#[derive(Deserialize)]
struct Stored {
    name: Name,
    #[serde(deserialize_with = "or_default")]
    symbol: Option<Symbol>,
}

/// A player whose symbol this release cannot draw is shown with a plain one.
pub(super) fn player<'de, D: Deserializer<'de>>(from: D) -> Result<Player, D::Error> {
    let Stored { name, symbol } = Stored::deserialize(from)?;
    Ok(Player { name, symbol: symbol.filter(Symbol::is_visible).unwrap_or_else(Symbol::cross) })
}

/// The same for two, whose symbols must differ.
pub(super) fn players<'de, D: Deserializer<'de>>(from: D) -> Result<[Player; 2], D::Error> {
    let [one, two] = <[Stored; 2]>::deserialize(from)?;
    let [first, second] = [one.symbol, two.symbol].map(|symbol| symbol.filter(Symbol::is_visible));
    let first = first.unwrap_or_else(|| second.as_ref().unwrap_or(&Symbol::nought()).plain_opposite());
    let second = second.unwrap_or_else(|| first.plain_opposite());
    Ok([Player { name: one.name, symbol: first }, Player { name: two.name, symbol: second }])
}

/// Who starts each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    #[default]
    One,
    Two,
    Alternate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Paper,
    Night,
    Chalkboard,
    Neon,
    Contrast,
}

impl Default for Settings {
    fn default() -> Self {
        let players = [Symbol::cross(), Symbol::nought()].map(|symbol| Player { name: Name::default(), symbol });
        Self { players, start: Start::One, computer_start: None, theme: Theme::System, language: None, muted: false }
    }
}

impl Settings {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    /// Taking a symbol like the other player's hands them yours, so that the two always differ.
    /// Returns whether that happened.
    pub fn give_symbol(&mut self, seat: Seat, symbol: Symbol) -> bool {
        let swap = symbol.resembles(&self.player(seat.other()).symbol);
        let old = std::mem::replace(&mut self.players[seat as usize].symbol, symbol);
        if swap {
            self.players[seat.other() as usize].symbol = old;
        }
        swap
    }

    pub fn start(&self, mode: Mode) -> Start {
        self.computer_start.filter(|_| mode == Mode::Computer).unwrap_or(self.start)
    }

    pub fn choose_start(&mut self, mode: Mode, start: Start) {
        let against_computer = self.computer_start.get_or_insert(self.start);
        *(if mode == Mode::Computer { against_computer } else { &mut self.start }) = start;
    }
}

impl Start {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Alternate];

    /// The seat that always starts, if there is one.
    pub fn fixed(self) -> Option<Seat> {
        match self {
            Self::One => Some(Seat::One),
            Self::Two => Some(Seat::Two),
            Self::Alternate => None,
        }
    }
}

impl Theme {
    pub const ALL: [Self; 6] = [Self::System, Self::Paper, Self::Night, Self::Chalkboard, Self::Neon, Self::Contrast];

    /// The value of `data-theme`, which is also the saved form.
    pub fn key(self) -> &'static str {
        ["system", "paper", "night", "chalkboard", "neon", "contrast"][self as usize]
    }
}
