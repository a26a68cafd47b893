//! The marks of a board as bits, once for each direction, so that a cell's window is cut out with one shift.

use noughts_rules::RuleSet;

use super::places::{SIDE, place_of};
use crate::bits::ones;

/// From one place to the next along a row, a column and the two diagonals.
pub(super) const STEPS: [usize; 4] = [1, SIDE, SIDE + 1, SIDE - 1];
/// Bits of wall before each line.
const MARGIN: usize = SIDE;

#[derive(Clone)]
pub(super) struct Lines {
    /// For each direction and line, a mask for each side. Cells off the board are set in both.
    masks: [[[u64; 2]; 2 * SIDE - 1]; 4],
    /// How many cells a window has to each side of its middle.
    reach: usize,
}

/// For each direction, the line through a place and the place's bit in it.
#[inline(always)]
fn through(place: usize) -> [(usize, usize); 4] {
    let (column, row) = (place % SIDE, place / SIDE);
    let at = row + MARGIN;
    [(row, column + MARGIN), (column, at), (column + SIDE - 1 - row, at), (column + row, at)]
}

impl Lines {
    /// An empty board.
    pub(super) fn new(rules: RuleSet, reach: usize) -> Self {
        let mut lines = Self { masks: [[[u64::MAX; 2]; 2 * SIDE - 1]; 4], reach };
        rules.cells().for_each(|cell| (0..2).for_each(|side| lines.toggle(place_of(cell), side)));
        lines
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, place: usize, side: usize) {
        for (masks, (line, at)) in self.masks.iter_mut().zip(through(place)) {
            masks[line][side] ^= 1 << at;
        }
    }

    #[inline]
    pub(super) fn window(&self, place: usize, direction: usize) -> [u64; 2] {
        let (line, at) = through(place)[direction];
        self.masks[direction][line].map(|mask| mask >> (at - self.reach) & self.whole())
    }

    /// The place of one bit of a window.
    #[inline(always)]
    pub(super) fn place_at(&self, middle: usize, step: usize, bit: usize) -> usize {
        middle + bit * step - self.reach * step
    }

    /// The bits of a window's empty cells.
    #[inline(always)]
    pub(super) fn empty_in(&self, [x, o]: [u64; 2]) -> impl Iterator<Item = usize> + use<> {
        ones(!(x | o) & self.whole())
    }

    /// A number that tells a place, a direction and all the marks on that line from any others.
    #[inline(always)]
    pub(super) fn key(&self, place: usize, direction: usize) -> u64 {
        let [x, o] = self.masks[direction][through(place)[direction].0].map(|mask| mask >> MARGIN & ((1 << SIDE) - 1));
        x | o << SIDE | ((4 * place + direction) as u64) << (2 * SIDE)
    }

    /// Each empty cell within reach of a mark in one direction, with its window that way without the mark and with it.
    #[inline(always)]
    pub(super) fn neighbours(&self, place: usize, direction: usize) -> impl Iterator<Item = (usize, [[u64; 2]; 2])> {
        let (line, at) = through(place)[direction];
        let with = self.masks[direction][line];
        let without = with.map(|mask| mask & !(1 << at));
        self.empty_in(with.map(|mask| mask >> (at - self.reach))).map(move |bit| {
            let window = |line: [u64; 2]| line.map(|mask| mask >> (at + bit - 2 * self.reach) & self.whole());
            (self.place_at(place, STEPS[direction], bit), [window(without), window(with)])
        })
    }

    #[inline(always)]
    fn whole(&self) -> u64 {
        (1 << (2 * self.reach + 1)) - 1
    }
}
