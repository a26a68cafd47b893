//! The transposition table: what earlier searches found, by position.

use super::{DECISIVE, Score};

const AT_LEAST: u64 = 1 << 48;
const AT_MOST: u64 = 1 << 49;

/// Each slot is a key, then 16 bits each of score, move, depth and bounds. Plain integers let the
/// allocator hand over zeroed pages without touching them.
pub(crate) struct Table {
    slots: Vec<[u64; 2]>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) score: Score,
    pub(crate) best: usize,
    pub(crate) depth: i32,
    at_least: bool,
    at_most: bool,
}

impl Entry {
    /// What a search in the window `alpha..beta` found.
    pub(crate) fn new(score: Score, best: usize, depth: i32, alpha: Score, beta: Score) -> Self {
        Self { score, best, depth, at_least: score > alpha, at_most: score < beta }
    }

    /// Whether the score answers a search of this depth and window.
    pub(crate) fn settles(self, depth: i32, alpha: Score, beta: Score) -> bool {
        self.depth >= depth && (self.at_least || self.score <= alpha) && (self.at_most || self.score >= beta)
    }
}

impl Table {
    /// A table of `16 << bits` bytes.
    pub(crate) fn new(bits: u32) -> Self {
        Self { slots: vec![[0; 2]; 1 << bits] }
    }

    #[inline]
    pub(crate) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let [held, data] = self.slots[self.slot(key)];
        (held == key && data != 0).then(|| Entry {
            score: shifted((data as i16).into(), -ply),
            best: usize::from((data >> 16) as u16),
            depth: ((data >> 32) as i16).into(),
            at_least: data & AT_LEAST != 0,
            at_most: data & AT_MOST != 0,
        })
    }

    #[inline]
    pub(crate) fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let field = |number: i32| u64::from(number as u16);
        let bounds = (u64::from(entry.at_least) * AT_LEAST) | (u64::from(entry.at_most) * AT_MOST);
        let data = field(shifted(entry.score, ply)) | (entry.best as u64) << 16 | field(entry.depth) << 32 | bounds;
        let slot = self.slot(key);
        self.slots[slot] = [key, data];
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

/// A search counts a win's distance from its root, and the table from the position itself.
fn shifted(score: Score, plies: i32) -> Score {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}
