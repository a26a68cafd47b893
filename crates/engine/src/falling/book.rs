//! The result of every position of Four in a row with up to eight discs.
//!
//! The file holds no positions. It has two bits for each, lowest first, in the order of their keys:
//! 1 if the mover loses, 2 for a draw, 3 for a win, and 0 while the position is not solved yet.

use std::sync::LazyLock;

use super::board::{Board, Key};
use super::geometry::{Four, Geometry, each};
use super::score::Bounds;

pub(crate) static BOOK: LazyLock<Book> = LazyLock::new(|| Book::new(include_bytes!("../../weights/four-book.bin")));

const DISCS: u32 = 8;

pub(crate) struct Book {
    keys: Vec<Key>,
    results: Vec<u8>,
}

impl Book {
    /// Reads a file. Positions past its end are not solved yet.
    pub(crate) fn new(file: &[u8]) -> Self {
        let keys = keys();
        let mut results = file.to_vec();
        results.resize(keys.len().div_ceil(4), 0);
        Self { keys, results }
    }

    #[inline(always)]
    pub(crate) fn covers(board: &Board<Four>) -> bool {
        board.left + DISCS >= Four.width() * Four.height()
    }

    /// Knows nothing of a position in which the mover can win at once, or that taking turns cannot reach.
    pub(crate) fn get(&self, key: Key) -> Bounds {
        match self.keys.binary_search(&key).map(|index| self.results[index / 4] >> (index % 4 * 2) & 3) {
            Ok(1) => Bounds { most: -1, ..Bounds::UNKNOWN },
            Ok(2) => Bounds::exactly(0),
            Ok(3) => Bounds { least: 1, ..Bounds::UNKNOWN },
            _ => Bounds::UNKNOWN,
        }
    }
}

#[cfg(any(test, feature = "learn"))]
impl Book {
    /// Every position, in the order of the file.
    pub(crate) fn boards(&self) -> impl Iterator<Item = Board<Four>> {
        self.keys.iter().map(|&key| board(key))
    }
}

#[cfg(feature = "learn")]
impl Book {
    pub(crate) fn put(&mut self, key: Key, score: super::score::Score) {
        if let Ok(index) = self.keys.binary_search(&key) {
            self.results[index / 4] |= ((score.signum() + 2) as u8) << (index % 4 * 2);
        }
    }

    pub(crate) fn file(&self) -> &[u8] {
        &self.results
    }
}

/// The keys of the positions that games reach, where the mover cannot win at once, in rising order.
fn keys() -> Vec<Key> {
    let mut layer = vec![Board::new(Four, 0, 0).key()];
    let mut keys = layer.clone();
    for _ in 0..DISCS {
        let mut next = Vec::with_capacity(layer.len() * Four.width() as usize);
        for board in layer.into_iter().map(board) {
            next.extend(each(board.playable() & !board.winning_moves()).map(|cell| board.after(cell).key()));
        }
        next.sort_unstable();
        next.dedup();
        keys.extend(next.iter().filter(|&&key| board(key).winning_moves() == 0));
        layer = next;
    }
    keys.sort_unstable();
    keys
}

fn board(key: Key) -> Board<Four> {
    let taken = u64::from_le_bytes(key.to_le_bytes().map(|column| (1 << (column | 1).ilog2()) - 1));
    Board::new(Four, key & taken, !key & taken)
}
