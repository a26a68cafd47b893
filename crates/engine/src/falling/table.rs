//! Remembers bounds on scores. It never takes one position for another.

use super::board::Key;
use super::score::{Bounds, Score};

/// A key is scrambled one to one. Its top bits choose the bucket and its low 48 are stored, so
/// with this many buckets or more the two cover all of it.
const FEWEST_BUCKETS: usize = 1 << 16;

/// From the top: 48 bits of the key, 4 for the size of the search, and 6 for each bound. Zero knows nothing.
type Entry = u64;

/// The first entry keeps the larger search, and the second the latest of the rest.
type Bucket = [Entry; 2];

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    shift: u32,
}

impl Table {
    /// A table of at most `bytes`, but no less than 1 MiB.
    pub(crate) fn new(bytes: usize) -> Self {
        let bits = (bytes / size_of::<Bucket>()).max(FEWEST_BUCKETS).ilog2();
        Self { buckets: vec![[0; 2]; 1 << bits], shift: Key::BITS - bits }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill([0; 2]);
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: Key) -> Bounds {
        let (index, check) = self.locate(key);
        let [kept, latest] = self.buckets[index].map(|entry| if entry >> 16 == check { entry } else { 0 });
        bounds(kept | latest)
    }

    /// Adds what a search of `nodes` has found.
    #[inline(always)]
    pub(crate) fn put(&mut self, key: Key, found: Bounds, nodes: u64) {
        let Bounds { least, most } = self.get(key).and(found);
        let (index, check) = self.locate(key);
        let size = u64::from((nodes | 1).ilog2() / 2).min(15);
        let packed = (least - Bounds::UNKNOWN.least) << 6 | (Bounds::UNKNOWN.most - most);
        let entry = check << 16 | size << 12 | packed as u64;
        let [kept, latest] = self.buckets[index];
        self.buckets[index] = if kept >> 16 == check {
            [entry, latest]
        } else if size >= kept >> 12 & 15 {
            [entry, kept]
        } else {
            [kept, entry]
        };
    }

    #[inline(always)]
    fn locate(&self, key: Key) -> (usize, u64) {
        let scrambled = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((scrambled >> self.shift) as usize, scrambled << 16 >> 16)
    }
}

#[inline(always)]
fn bounds(entry: Entry) -> Bounds {
    let field = |shift: u32| (entry >> shift & 63) as Score;
    Bounds { least: Bounds::UNKNOWN.least + field(6), most: Bounds::UNKNOWN.most - field(0) }
}
