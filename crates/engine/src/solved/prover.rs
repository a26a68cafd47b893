//! Proofs on small boards.
//!
//! The search asks only whether one side, the *attacker*, can force a line within so many of its
//! own moves. Asking that of each side in turn tells wins, draws and losses apart.

use noughts_rules::{Cell, Game, RuleSet};

use super::lines::{Lines, State, Survey};
use crate::Value;
use crate::bits::{ones, scatter};
use crate::budget::Meter;
use crate::search::{Entry, Table};

/// On an unsolved board, the longest win whose exact length is sought, in the winner's moves.
const SHORT_WIN: u32 = 4;

pub(crate) struct Prover {
    rules: RuleSet,
    lines: Box<Lines>,
    table: Table,
}

impl Prover {
    /// `None` if the board is too large.
    pub(crate) fn new(rules: RuleSet) -> Option<Self> {
        let lines = Box::new(Lines::new(rules)?);
        Some(Self { rules, lines, table: Table::new(if rules.is_solved() { 14 } else { 20 }) })
    }

    pub(crate) fn forget(&mut self) {
        self.table.clear();
    }

    /// The value of a legal move, or `None` if the budget ran out. What was proved is not lost.
    pub(crate) fn value(&mut self, game: &Game, cell: Cell, meter: &Meter<'_>) -> Option<Value> {
        // Positions that are images of each other are turned the same way, and so are proved once.
        let symmetries = if self.rules.width() == self.rules.height() { 8 } else { 4 };
        let marks = |symmetry| {
            let moves = game.moves().iter().chain([&cell]).map(|&cell| 1_u64 << self.index(cell, symmetry));
            moves.fold([0, 0], |[last, next], bit| [next | bit, last])
        };
        let [own, other] = (0..symmetries).map(marks).min()?;
        if self.lines.any_within(own) {
            return Some(Value::Win { plies: Some(1) });
        }
        let empty = (self.rules.area() - game.moves().len() - 1) as u32;
        let exact = if self.rules.is_solved() { empty.div_ceil(2) } else { SHORT_WIN };
        for moves in (1..=exact).chain([empty]) {
            let plies = |plies: u32| (moves <= exact).then_some(plies as u16);
            if self.forces(self.lines.state([other, own]), 0, moves.min(empty.div_ceil(2)), meter)? {
                return Some(Value::Loss { plies: plies(2 * moves) });
            }
            if self.forces(self.lines.state([own, other]), 1, moves.min(empty / 2), meter)? {
                return Some(Value::Win { plies: plies(2 * moves + 1) });
            }
        }
        Some(Value::Draw)
    }

    /// A cell's bit after one of the board's symmetries, of which the last four need a square.
    fn index(&self, cell: Cell, symmetry: u8) -> usize {
        let (width, height) = (self.rules.width(), self.rules.height());
        let x = if symmetry & 1 == 0 { cell.column() } else { width - 1 - cell.column() };
        let y = if symmetry & 2 == 0 { cell.row() } else { height - 1 - cell.row() };
        usize::from(if symmetry & 4 == 0 { y * width + x } else { x * width + y })
    }

    /// Whether the attacker, side 0, can force a line within `moves`.
    fn forces(&mut self, state: State, mover: usize, moves: u32, meter: &Meter<'_>) -> Option<bool> {
        meter.tick()?;
        let attacking = mover == 0;
        let Survey { timely, finishers, key } = self.lines.survey(state, moves);
        let blocks = finishers[mover ^ 1];
        if finishers[mover] != 0 || blocks.count_ones() > 1 {
            return Some(attacking == (finishers[mover] != 0));
        }
        if timely[0] == 0 {
            return Some(false);
        }
        let play = |prover: &mut Self, cell| {
            prover.forces(prover.lines.after(state, mover, cell), mover ^ 1, moves - u32::from(attacking), meter)
        };
        if let Some(block) = ones(blocks).next() {
            return play(self, block);
        }
        if self.lines.can_be_stopped(state, timely[0], attacking) {
            return Some(false);
        }
        let key = scatter(key ^ mover as u64);
        match self.table.get(key, 0) {
            Some(known) if known.score == 1 && known.depth <= moves as i32 => return Some(true),
            Some(known) if known.score == 0 && known.depth >= moves as i32 => return Some(false),
            _ => {}
        }

        let (urgency, cells) = self.lines.urgency(state, timely, mover);
        let (mut forced, mut tried) = (!attacking, 0);
        while let Some(cell) = ones(cells & !tried).max_by_key(|&cell| urgency[cell]) {
            if !self.lines.is_outdone(cell, tried, timely[0] | timely[1]) && play(self, cell)? == attacking {
                forced = attacking;
                break;
            }
            tried |= 1 << cell;
        }
        self.table.put(key, 0, Entry::new(forced.into(), 0, moves as i32, -1, 2));
        Some(forced)
    }
}
