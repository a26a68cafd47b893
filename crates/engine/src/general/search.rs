//! Alpha-beta through the rules themselves. It skips no move, so every win that it finds is the quickest.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use fastrand::Rng;
use noughts_rules::{Cell, Mark, Position};

use super::cell_scores::{CellScores, number};
use crate::bits::scatter;
use crate::budget::Meter;
use crate::marks::after;
use crate::search::{Entry, Score, Search, Table, UNIT, WIN};

/// No estimate is surer than this.
const SUREST: Score = 4 * UNIT;
/// A greedy move is one of so many that look best.
const GREEDY_CHOICES: usize = 3;

pub(super) struct GeneralSearch<'a> {
    root: &'a Position,
    /// The most moves that can follow the root.
    left: i32,
    scores: CellScores,
    table: &'a mut Table,
    meter: &'a Meter<'a>,
}

/// A position in which the game goes on.
struct Node<'a> {
    position: &'a Position,
    mover: Mark,
    ply: i32,
    /// For the mover: the root's average, and the scores of the cells played since.
    estimate: Score,
}

impl<'a> GeneralSearch<'a> {
    pub(super) fn new(root: &'a Position, scores: CellScores, table: &'a mut Table, meter: &'a Meter<'a>) -> Self {
        Self { root, left: root.moves_left() as i32, scores, table, meter }
    }

    fn root_node(&self) -> Node<'a> {
        Node { position: self.root, mover: self.root.turn().unwrap_or(Mark::X), ply: 0, estimate: self.scores.average }
    }

    /// The score of a move for the side that makes it.
    fn after(&mut self, node: &Node<'_>, cell: Cell, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.meter.tick()?;
        let (next, ply) = (after(node.position, cell), node.ply + 1);
        let estimate = node.estimate + self.scores.of(cell, node.mover);
        match next.turn() {
            None => Some(result(&next, node.mover) * (WIN - ply)),
            Some(_) if depth <= 0 => Some(estimate.clamp(-SUREST, SUREST)),
            Some(mover) => {
                let node = Node { position: &next, mover, ply, estimate: -estimate };
                Some(-self.search(&node, depth.min(self.left - ply), -beta, -alpha)?)
            }
        }
    }

    fn search(&mut self, node: &Node<'_>, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        // Nothing is better than to win with the next move.
        let most = WIN - node.ply - 1;
        if alpha >= most {
            return Some(most);
        }
        let key = key_of(node.position);
        let known = self.table.find(key, node.ply);
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        let (mut best, mut best_number) = (-WIN, 0);
        for cell in self.ordered(node, known.map(|entry| entry.best)) {
            let score = self.after(node, cell, depth - 1, alpha.max(best), beta)?;
            if score > best {
                (best, best_number) = (score, number(cell));
            }
            if best >= beta.min(most) {
                break;
            }
        }
        self.table.keep(key, node.ply, Entry::new(best, best_number, depth, alpha, beta), 0);
        Some(best)
    }

    /// The legal moves: the one numbered `first`, and then by their scores for either side.
    fn ordered(&self, node: &Node<'_>, first: Option<usize>) -> Vec<Cell> {
        let to_either = |cell| self.scores.of(cell, Mark::X) + self.scores.of(cell, Mark::O);
        let mut cells: Vec<Cell> = node.position.legal_moves().collect();
        cells.sort_by_key(|&cell| Reverse((Some(number(cell)) == first, to_either(cell))));
        cells
    }
}

/// 1 if a side has won, -1 if it has lost, and otherwise 0.
fn result(position: &Position, side: Mark) -> Score {
    let winner = position.outcome().and_then(|outcome| outcome.winner());
    winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
}

impl Search for GeneralSearch<'_> {
    fn sure_plies(&self) -> u16 {
        u16::MAX
    }

    fn candidates(&self) -> Vec<Cell> {
        let root = self.root_node();
        let mut cells = self.ordered(&root, None);
        cells.sort_by_cached_key(|&cell| Reverse(result(&after(self.root, cell), root.mover)));
        cells
    }

    fn lists_every_defence(&self) -> bool {
        true
    }

    fn score(&mut self, cell: Cell, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.after(&self.root_node(), cell, depth, alpha, beta)
    }

    fn exact_depth(&self) -> Option<i32> {
        Some(self.left - 1)
    }

    fn greedy_move(&self, rng: &mut Rng) -> Cell {
        let cells = self.candidates();
        let wins = result(&after(self.root, cells[0]), self.root_node().mover) > 0;
        cells[if wins { 0 } else { rng.u8(..cells.len().min(GREEDY_CHOICES) as u8).into() }]
    }
}

fn key_of(position: &Position) -> u64 {
    let mut key = Key(0);
    position.hash(&mut key);
    key.finish()
}

/// Unlike the standard hasher, it gives the same key on 32-bit and 64-bit platforms, and so the same search.
struct Key(u64);

impl Hasher for Key {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = scatter(self.0.wrapping_add(1) ^ word);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
