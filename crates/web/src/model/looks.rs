//! How one player's card, or one cell, of a scene should look.

use noughts_protocol::player::Symbol;
use noughts_protocol::worker::Worth;
use noughts_rules::{Cell, Seat};

use super::Scene;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub kind: CardKind,
    /// As typed; empty for the default.
    pub name: String,
    pub default_name: &'static str,
    pub symbol: Symbol,
    pub score: usize,
    pub lit: bool,
    pub away: bool,
}

impl Card {
    pub fn shown_name(&self) -> String {
        if self.name.is_empty() { self.default_name } else { &self.name }.to_owned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    Editable,
    /// The computer's, which chooses its level.
    Level,
    Locked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellLook {
    pub label: String,
    pub seat: Option<Seat>,
    /// The mark, or the ghost of a previewed one.
    pub symbol: Option<(Seat, Symbol)>,
    /// What playing it is worth, in words, and the style for them.
    pub worth: Option<(String, &'static str)>,
    pub playable: bool,
    pub in_line: bool,
    /// Style classes for the rest of its state.
    pub class: String,
}

impl Scene {
    pub fn card(&self, seat: Seat) -> Card {
        let player = &self.cast.players[seat as usize];
        let computer = self.cast.is_computer(seat);
        Card {
            kind: match (self.locked[seat as usize], computer) {
                (true, _) => CardKind::Locked,
                (false, true) => CardKind::Level,
                (false, false) => CardKind::Editable,
            },
            name: if computer { "" } else { player.name.as_str() }.to_owned(),
            default_name: words::players::default_name(&self.cast, seat, self.rules()),
            symbol: player.symbol.clone(),
            score: self.shown_score().map_or(0, |score| score.wins(seat)),
            lit: self.lit == Some(seat),
            away: self.away[seat as usize],
        }
    }

    pub fn cell(&self, cell: Cell) -> CellLook {
        let seat = self.seat_at(cell);
        let previewed = self.previewed && self.aimed == Some(cell);
        let classes = [
            ("last ", self.board.last_move == Some(cell)),
            ("leaving ", self.board.next_to_vanish == Some(cell)),
            ("closed ", self.board.sub_board_at(cell).is_some_and(|board| board.outcome.is_some())),
            ("hinted ", self.hinted == Some(cell)),
            ("previewed", previewed),
        ];
        CellLook {
            label: words::board::cell_label(self, cell),
            seat,
            symbol: seat.or(self.mover().filter(|_| previewed)).map(|seat| (seat, self.cast.symbol(seat).clone())),
            worth: self.worth(cell).filter(|_| !previewed).map(|worth| self.worth_look(worth)),
            playable: self.can_play(cell),
            in_line: self.board.in_line(cell),
            class: classes.iter().filter(|(_, on)| *on).map(|(class, _)| *class).collect(),
        }
    }

    fn worth_look(&self, worth: Worth) -> (String, &'static str) {
        let class = match worth.percent {
            _ if worth.proved => ["worth loses", "worth", "worth wins"][usize::from(worth.percent / 50)],
            percent if self.values.iter().all(|(_, other)| other.percent <= percent) => "worth estimate best",
            _ => "worth estimate",
        };
        (if self.is_big() { words::coach::brief_worth(worth) } else { words::coach::worth(worth) }, class)
    }
}
