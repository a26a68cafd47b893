//! Who used undo or hints in a game.

use noughts_rules::Seat;
use serde::{Deserialize, Serialize};

use super::opponent::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Whether anybody did.
    pub undo: bool,
    pub hint: bool,
    /// By seat. An earlier release did not say, and a server does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<[Aids; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub undo: bool,
    pub hint: bool,
}

impl Aids {
    pub const NONE: Self = Self { undo: false, hint: false };
    pub const UNDO: Self = Self { undo: true, hint: false };
    pub const HINT: Self = Self { undo: false, hint: true };
}

impl Help {
    /// By one player or the other.
    pub fn unattributed(Aids { undo, hint }: Aids) -> Self {
        Self { undo, hint, by: None }
    }

    pub fn record(&mut self, seat: Seat, aids: Aids) {
        if self.all() == Aids::NONE {
            self.by = Some(Default::default());
        }
        (self.undo, self.hint) = (self.undo || aids.undo, self.hint || aids.hint);
        if let Some(own) = self.by.as_mut().map(|by| &mut by[seat as usize]) {
            *own = Aids { undo: own.undo || aids.undo, hint: own.hint || aids.hint };
        }
    }

    pub fn all(self) -> Aids {
        Aids { undo: self.undo, hint: self.hint }
    }

    /// What each seat used, if that is known. The computer never uses any.
    pub fn by_seat(self, opponent: Opponent) -> Option<[Aids; 2]> {
        self.by.or(matches!(opponent, Opponent::Computer(_)).then_some([self.all(), Aids::NONE]))
    }

    pub fn turn_round(&mut self) {
        self.by.iter_mut().for_each(|by| by.swap(0, 1));
    }
}
