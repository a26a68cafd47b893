use noughts_protocol::player::{Player, Symbol};
use noughts_rules::{Seat, Series, Standing};

use super::Cue;
use crate::data::settings::Settings;
use crate::data::stored_game::Opponent;

/// Who is playing, as seen from this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    pub players: [Player; 2],
    pub opponent: Opponent,
    /// The one seat that this device plays; `None` when it plays both, or watches.
    pub you: Option<Seat>,
}

impl Cast {
    /// A game in which the player at this device has the first seat.
    pub fn against(opponent: Opponent, players: [Player; 2]) -> Self {
        Self { players, opponent, you: (opponent != Opponent::Person).then_some(Seat::One) }
    }

    /// A plain X and O, for a game that is not between this device's own players.
    pub fn strangers(opponent: Opponent) -> Self {
        Self::against(opponent, Settings::default().players)
    }

    pub fn symbol(&self, seat: Seat) -> &Symbol {
        &self.players[seat as usize].symbol
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.you == Some(seat.other()) && matches!(self.opponent, Opponent::Computer(_))
    }

    /// The cue for the end of a game. `series` counts that game.
    pub fn ending_cue(&self, winner: Option<Seat>, series: Option<&Series>) -> Cue {
        let champion = match series.map(Series::standing) {
            Some(Standing::Won(seat)) => Some(seat),
            _ => None,
        };
        match champion.or(winner) {
            None => Cue::Draw,
            Some(seat) if self.you == Some(seat.other()) => Cue::Loss,
            Some(_) if champion.is_some() => Cue::SeriesWin,
            Some(_) => Cue::Win,
        }
    }
}
