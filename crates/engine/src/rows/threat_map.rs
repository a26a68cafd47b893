//! What each cell would threaten. Every move changes several cells and few positions need a list of them, so it keeps
//! only a byte for each cell and some counts, and makes a list by scanning the bytes.

use std::mem::replace;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::class::Threat;
use super::places::{Places, WORDS};

/// The bits of each count.
const COUNT_BITS: usize = 10;
/// One cell with each threat, as counts. It has an entry for all that three bits can hold.
const ONE: [u64; 8] = [0, 1, 1 << COUNT_BITS, 1 << (2 * COUNT_BITS), 1 << (3 * COUNT_BITS), 0, 0, 0];

/// For each side, how many cells would make each threat. The count for [`Threat::None`] is not kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts([u64; 2]);

/// For each side, the threat of each place.
#[repr(align(64))]
pub(super) struct ThreatMap([[u8; 64 * WORDS]; 2]);

impl Counts {
    #[inline(always)]
    pub(super) fn change(&mut self, old: [u8; 2], new: [u8; 2]) {
        for side in 0..2 {
            self.0[side] = self.0[side] + ONE[usize::from(new[side] & 7)] - ONE[usize::from(old[side] & 7)];
        }
    }

    /// Whether any cell would make a threat from `least` to `most`.
    #[inline(always)]
    pub(super) fn any(self, side: usize, least: Threat, most: Threat) -> bool {
        (self.0[side] & ((1 << (COUNT_BITS * most as usize)) - 1)) >> (COUNT_BITS * (least as usize - 1)) != 0
    }
}

impl ThreatMap {
    pub(super) const EMPTY: Self = Self([[0; 64 * WORDS]; 2]);

    #[inline(always)]
    pub(super) fn replace(&mut self, place: usize, [of_x, of_o]: [u8; 2]) -> [u8; 2] {
        [replace(&mut self.0[0][place], of_x), replace(&mut self.0[1][place], of_o)]
    }

    /// The cells where a side would make a threat from `least` to `most`.
    pub(super) fn scan(&self, level: Level, side: usize, least: Threat, most: Threat) -> Places {
        let mut words = [0; WORDS];
        dispatch!(level, simd => {
            for (word, threats) in words.iter_mut().zip(self.0[side].as_chunks().0) {
                let above_least = u8x64::load_array_ref(simd, threats) - least as u8;
                *word = above_least.simd_le(most as u8 - least as u8).to_bitmask();
            }
        });
        Places(words)
    }
}
