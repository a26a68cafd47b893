//! A *place* is a cell's number in reading order on the largest board, whatever the board in use.

use std::ops::{BitAnd, BitOr};

use noughts_rules::{Cell, CustomBoard, Position};

use crate::bits::ones;

pub(super) const SIDE: usize = CustomBoard::MAX_SIDE as usize;
pub(super) const PLACES: usize = SIDE * SIDE;
pub(super) const WORDS: usize = PLACES.div_ceil(64);

pub(super) fn place_of(cell: Cell) -> usize {
    usize::from(cell.row()) * SIDE + usize::from(cell.column())
}

pub(super) fn cell_of(place: usize) -> Cell {
    Cell::new((place % SIDE) as u8, (place / SIDE) as u8).expect("a place is on the board")
}

/// Every place with no mark, forbidden or not.
pub(super) fn empty_places(position: &Position) -> impl Iterator<Item = usize> {
    position.rules().cells().filter(|&cell| position.mark_at(cell).is_none()).map(place_of)
}

/// How many columns and rows lie between two places.
#[inline]
pub(super) fn offset(a: usize, b: usize) -> (usize, usize) {
    ((a % SIDE).abs_diff(b % SIDE), (a / SIDE).abs_diff(b / SIDE))
}

/// A set of places. As an iterator it gives them up in reading order.
#[derive(Clone, Copy, Default)]
pub(super) struct Places(pub(super) [u64; WORDS]);

impl Places {
    #[inline]
    pub(super) fn toggle(&mut self, place: usize) {
        self.0[place / 64] ^= 1 << (place % 64);
    }

    #[inline]
    pub(super) fn contains(&self, place: usize) -> bool {
        self.0.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    /// Each 64 places as a mask, with the first of them.
    #[inline(always)]
    pub(super) fn words(self) -> impl Iterator<Item = (usize, u64)> {
        (0..WORDS).map(move |index| (index * 64, self.0[index]))
    }

    /// Those that pass a test.
    #[inline]
    pub(super) fn those(self, passes: impl Fn(usize) -> bool) -> Self {
        self.fold(self, |mut kept, place| {
            kept.0[place / 64] ^= u64::from(!passes(place)) << (place % 64);
            kept
        })
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.before(WORDS * 64)
    }

    /// How many of them come before a place.
    #[inline(always)]
    pub(super) fn before(&self, place: usize) -> usize {
        let earlier = |(first, word): (usize, u64)| match place.saturating_sub(first) {
            bits @ ..64 => word & ((1 << bits) - 1),
            _ => word,
        };
        self.words().map(|word| earlier(word).count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let place = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(place)
    }

    #[inline]
    fn fold<B, F: FnMut(B, usize) -> B>(self, start: B, mut step: F) -> B {
        (0..WORDS)
            .fold(start, |state, index| ones(self.0[index]).fold(state, |state, bit| step(state, index * 64 + bit)))
    }
}

impl BitOr for Places {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl BitAnd for Places {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}
