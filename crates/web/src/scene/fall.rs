//! A disc on its way down. It is found by comparing two scenes, so no activity has to report it.

use noughts_rules::{Cell, RuleSet};

use super::{Scene, Stage};
use crate::layout::Layout;

/// How long a disc takes to fall past one row. It gathers speed, so four rows take twice that.
const FIRST_ROW_MS: u32 = 135;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub cell: Cell,
    /// In milliseconds since 1970.
    lands: u64,
}

impl Fall {
    /// A disc falls if it is all that `after` adds to the rack, so none does when a whole game is put on show.
    pub fn between(before: &Scene, after: &Scene, now: u64) -> Option<Self> {
        let rules = after.board.rules();
        let shows_rack = |scene: &Scene| scene.stage == Stage::Board && scene.board.rules() == rules;
        if Layout::of(rules) != Layout::Rack || !shows_rack(before) || !shows_rack(after) {
            return None;
        }
        let mut changed = rules.cells().filter(|&cell| before.seat_at(cell) != after.seat_at(cell));
        match (changed.next(), changed.next()) {
            (None, _) => before.fall.filter(|fall| now < fall.lands),
            (Some(cell), None) if before.seat_at(cell).is_none() => {
                Some(Self { cell, lands: now + u64::from(duration_ms(rules, cell)) })
            }
            _ => None,
        }
    }

    pub fn remaining_ms(self, now: u64) -> u32 {
        self.lands.saturating_sub(now) as u32
    }
}

/// How many rows a disc falls from above the rack to this cell.
pub fn rows(rules: RuleSet, cell: Cell) -> u8 {
    rules.height() - cell.row()
}

pub fn duration_ms(rules: RuleSet, cell: Cell) -> u32 {
    (FIRST_ROW_MS.pow(2) * u32::from(rows(rules, cell))).isqrt()
}
