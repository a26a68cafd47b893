//! Principal-variation search with a hand-made evaluation, for the lower levels and for what the solver cannot reach.

use std::cmp::Reverse;

use fastrand::Rng;
use noughts_rules::Cell;

use super::line_counts::{LineCounts, SIDE};
use crate::bits::ones;
use crate::budget::Meter;
use crate::search::{DECISIVE, Entry, Score, Search, Table, WIN, reduction, select};

/// See [`reduction`].
const REDUCTION_DIVISOR: i32 = 20;

/// How a search spends its depth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// More on forced moves, and less on unlikely ones.
    Selective,
    /// The same on every move, so that a win found is the quickest.
    Full,
}

pub(super) struct FallingSearch<'a> {
    board: LineCounts,
    breadth: Breadth,
    /// See [`LineCounts::evaluate`].
    parity: u8,
    table: &'a mut Table,
    meter: &'a Meter<'a>,
}

impl<'a> FallingSearch<'a> {
    pub(super) fn new(
        board: LineCounts,
        breadth: Breadth,
        parity: u8,
        table: &'a mut Table,
        meter: &'a Meter<'a>,
    ) -> Self {
        Self { board, breadth, parity, table, meter }
    }

    /// The columns in which the mover wins at once.
    fn wins(&self) -> u32 {
        self.board.threats(self.board.mover(), 0)
    }

    /// The columns after which the opponent cannot win at once.
    fn safe(&self) -> u32 {
        let other = self.board.mover() ^ 1;
        let allowed = match self.board.threats(other, 0) {
            0 => self.board.open(),
            block if block.is_power_of_two() => block,
            _ => 0,
        };
        allowed & !self.board.threats(other, 1)
    }

    /// The score of a move that completes no line, for the side that makes it.
    fn after(&mut self, column: usize, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.meter.tick()?;
        let before = self.board.play(column);
        let score = self.search(depth, ply + 1, -beta, -alpha);
        self.board.undo(column, before);
        Some(-score?)
    }

    fn search(&mut self, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        let (safe, empty) = (self.safe(), self.board.empty_cells());
        let selective = self.breadth == Breadth::Selective && depth < empty;
        match () {
            () if empty == 0 => return Some(0),
            () if self.wins() != 0 => return Some(WIN - ply - 1),
            () if safe == 0 => return Some(ply + 2 - WIN),
            () if alpha >= WIN - ply - 3 => return Some(WIN - ply - 3),
            () if depth <= 0 => return Some(self.board.evaluate(self.parity).clamp(-DECISIVE / 2, DECISIVE / 2)),
            () => {}
        }
        let known = self.table.get(self.board.key(), ply);
        if let Some(entry) = known.filter(|entry| beta - alpha == 1 && entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }

        let mut moves = [0; SIDE];
        for (slot, column) in moves.iter_mut().zip(ones(safe)) {
            let is_first = known.is_some_and(|entry| entry.best == column);
            *slot = if is_first { WIN } else { self.board.gain(column) } << 8 | column as i32;
        }
        let moves = &mut moves[..safe.count_ones() as usize];
        let depth_after = depth - i32::from(moves.len() > 1 || !selective);
        let (mut best, mut best_column) = (-WIN, 0);
        for index in 0..moves.len() {
            let (column, bar) = ((select(moves, index) & 0xff) as usize, alpha.max(best));
            let mut score = WIN;
            if index > 0 {
                let cut = if selective { reduction(depth, index, REDUCTION_DIVISOR) } else { 0 };
                score = self.after(column, depth_after - cut, ply, bar, bar + 1)?;
                if score > bar && cut > 0 {
                    score = self.after(column, depth_after, ply, bar, bar + 1)?;
                }
            }
            if index == 0 || bar < score && score < beta {
                score = self.after(column, depth_after, ply, bar, beta)?;
            }
            if score > best {
                (best, best_column) = (score, column);
            }
            if best >= beta {
                break;
            }
        }
        self.table.put(self.board.key(), ply, Entry::new(best, best_column, depth, alpha, beta));
        Some(best)
    }

    /// The moves in the first of these sets of columns that has any, likeliest first.
    fn first_of(&self, choices: &[u32]) -> Vec<Cell> {
        let chosen = choices.iter().copied().find(|&columns| columns != 0).unwrap_or(self.board.open());
        let mut columns: Vec<usize> = ones(chosen).collect();
        columns.sort_by_key(|&column| Reverse(self.board.gain(column)));
        columns.into_iter().map(|column| self.board.landing(column)).collect()
    }
}

impl Search for FallingSearch<'_> {
    /// Even the shallowest search sees every end within three plies.
    fn sure_plies(&self) -> u16 {
        match self.breadth {
            Breadth::Selective => 5,
            Breadth::Full => u16::MAX,
        }
    }

    fn candidates(&self) -> Vec<Cell> {
        self.first_of(&[self.wins(), self.safe(), self.board.threats(self.board.mover() ^ 1, 0)])
    }

    fn lists_every_defence(&self) -> bool {
        true
    }

    fn score(&mut self, cell: Cell, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        match self.wins() >> cell.column() & 1 == 1 {
            true => Some(WIN - 1),
            false => self.after(cell.column().into(), depth, 0, alpha, beta),
        }
    }

    fn exact_depth(&self) -> Option<i32> {
        Some(self.board.empty_cells() - 1)
    }

    /// Wins or blocks, or else plays anywhere, even under a winning cell.
    fn greedy_move(&self, rng: &mut Rng) -> Cell {
        let cells = self.first_of(&[self.wins(), self.board.threats(self.board.mover() ^ 1, 0)]);
        cells[rng.u8(..cells.len() as u8) as usize]
    }
}
