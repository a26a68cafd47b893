use noughts_protocol::player::{Name, Player, Symbol};
use noughts_rules::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// By seat. The computer uses the second player's symbol.
    pub players: [Player; 2],
    pub start: Start,
    /// `static/early.js` reads this too, before the page is drawn.
    pub theme: Theme,
    pub muted: bool,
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
        Self { players, start: Start::default(), theme: Theme::default(), muted: false }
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

    /// Takes from `other` whatever has not been chosen here.
    pub fn fill_from(&mut self, other: Self) {
        fn fill<T: PartialEq>(own: &mut T, default: T, other: T) {
            if *own == default {
                *own = other;
            }
        }
        let default = Self::default();
        fill(&mut self.players, default.players, other.players);
        fill(&mut self.start, default.start, other.start);
        fill(&mut self.theme, default.theme, other.theme);
        fill(&mut self.muted, default.muted, other.muted);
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
