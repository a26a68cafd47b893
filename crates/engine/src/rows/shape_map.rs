//! The shapes that each empty cell would make.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};

use super::change::Change;
use super::places::{Places, WORDS};

/// For each place, X's shapes and O's, with four bits for each direction.
#[repr(align(64))]
pub(super) struct ShapeMap([[u16; 2]; 64 * WORDS]);

impl ShapeMap {
    pub(super) const EMPTY: Self = Self([[0; 2]; 64 * WORDS]);

    #[inline(always)]
    pub(super) fn of(&self, place: usize) -> &[u16; 2] {
        &self.0[place]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, place: usize, shapes: [u16; 2]) {
        self.0[place] = shapes;
    }

    /// Makes some changes, or takes them back.
    #[inline(always)]
    pub(super) fn toggle(&mut self, changes: &[Change]) {
        let both: &mut [u32] = bytemuck::cast_slice_mut(&mut self.0);
        changes.iter().for_each(|change| both[usize::from(change.place)] ^= bytemuck::cast::<_, u32>(change.flips));
    }

    /// The cells where any of some sides has a shape.
    pub(super) fn scan(&self, level: Level, sides: [bool; 2]) -> Places {
        let (mut places, both) = (Places::default(), bytemuck::cast_slice::<_, u32>(&self.0));
        let halves: u32 = bytemuck::cast(sides.map(|is_wanted| u16::MAX * u16::from(is_wanted)));
        dispatch!(level, simd => {
            for (word, cells) in places.0.iter_mut().zip(both.as_chunks::<64>().0) {
                let mut mask = 0;
                for (at, shapes) in cells.as_chunks().0.iter().enumerate() {
                    mask |= (u32x16::load_array_ref(simd, shapes) & halves).simd_eq(0).to_bitmask() << (16 * at);
                }
                *word = !mask;
            }
        });
        places
    }
}
