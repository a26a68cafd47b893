//! What a mark changes along one line. A search puts the same marks on the same lines again and again, so the answers are
//! cached.

use crate::bits::scatter;

/// A line with more changes than this is not cached.
const MOST: usize = 8;
const SLOTS: usize = 1 << 11;

/// An empty cell whose window in one direction is now of another kind.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub(super) place: u16,
    pub(super) old_kind: u16,
    pub(super) new_kind: u16,
    /// The bits that it flips in the cell's shapes for X and for O.
    pub(super) flips: [u16; 2],
}

impl Change {
    /// From the old and new kinds, and both shapes of each.
    pub(super) fn new(place: usize, direction: usize, [old_kind, new_kind]: [u16; 2], [old, new]: [u8; 2]) -> Self {
        let both = u16::from(old ^ new);
        Self {
            place: place as u16,
            old_kind,
            new_kind,
            flips: [both & 15, both >> 4].map(|own| own << (4 * direction)),
        }
    }
}

/// The changes of one line, and the places of those that are *sharp*: that can change what a cell threatens.
/// It fills two of the processor's cache lines. The key comes first, so that a miss reads only one.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Line {
    key: u64,
    changed: u8,
    sharp: u8,
    sharp_places: [u16; MOST],
    changes: [Change; MOST],
}

pub(super) struct ChangeCache(Box<[Line; SLOTS]>);

impl ChangeCache {
    pub(super) fn new() -> Self {
        Self(vec![Line::default(); SLOTS].try_into().ok().expect("it has that length"))
    }

    /// If it has the line, adds its changes to `changes`, and the places of the sharp ones to `sharp`.
    #[inline(always)]
    pub(super) fn append(&self, key: u64, changes: &mut Vec<Change>, sharp: &mut Vec<u16>) -> bool {
        let line = &self.0[slot(key)];
        if line.key == key {
            append_first(changes, &line.changes, line.changed);
            append_first(sharp, &line.sharp_places, line.sharp);
        }
        line.key == key
    }

    pub(super) fn keep(&mut self, key: u64, changes: &[Change], sharp: &[u16]) {
        let line = &mut self.0[slot(key)];
        if changes.len() <= MOST {
            (line.key, line.changed, line.sharp) = (key, changes.len() as u8, sharp.len() as u8);
            line.changes[..changes.len()].copy_from_slice(changes);
            line.sharp_places[..sharp.len()].copy_from_slice(sharp);
        }
    }
}

/// Copying all and dropping the rest has no branch to mispredict.
#[inline(always)]
fn append_first<T: Copy>(list: &mut Vec<T>, items: &[T; MOST], count: u8) {
    let length = list.len() + usize::from(count);
    list.extend_from_slice(items);
    list.truncate(length);
}

#[inline(always)]
fn slot(key: u64) -> usize {
    (key.wrapping_mul(scatter(1) | 1) >> (u64::BITS - SLOTS.ilog2())) as usize
}
