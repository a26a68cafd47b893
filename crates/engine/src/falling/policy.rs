//! A small network that guesses which move of Four in a row has the cheapest proof. It only orders moves, so
//! it cannot make an answer wrong.
//!
//! The hidden layer is the sum of the rows for a position's [features](super::features), with negative units
//! set to zero. A move's promise is the product of that with the sum of the rows for the move. Half of the
//! units see the board in a mirror, and share the others' weights. All arithmetic is in integers.

use std::array::from_fn;
use std::ops::{Add, Sub};
use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use super::board::{Board, Node};
use super::features::{self, Moves, Planes, ROWS};
use super::geometry::Four;
use super::score::Score;

pub(crate) static POLICY: LazyLock<Policy> =
    LazyLock::new(|| Policy::new(include_bytes!("../../weights/four-policy.bin")));

/// The signed bytes in each row of the file.
pub(crate) const HALF: usize = 16;
const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Units([i16x8; 2 * HALF / LANES]);

pub(crate) struct Policy {
    rows: Vec<Units>,
}

/// The sum of the rows for some marks and threats, kept so that a later position need only add what changed.
#[derive(Default)]
pub(crate) struct Accumulator {
    planes: Planes,
    sums: Units,
}

impl Policy {
    pub(crate) fn new(file: &[u8; ROWS * HALF]) -> Self {
        let weight = |row: usize, unit: usize| {
            let row = if unit < HALF { row } else { features::mirror(row) };
            file[row * HALF + unit % HALF].cast_signed().into()
        };
        let units =
            |row| Units(from_fn(|vector| i16x8::from_array(from_fn(|lane| weight(row, vector * LANES + lane)))));
        Self { rows: (0..ROWS).map(units).collect() }
    }

    /// Sets the promise of each child. `earlier` may be the accumulator of any position.
    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(crate) fn rate(
        &self,
        earlier: &Accumulator,
        board: &Board<Four>,
        target: Score,
        children: &mut [Node<Four>],
    ) -> Accumulator {
        let (planes, mut sums) = (features::planes(board), earlier.sums);
        for (plane, (now, before)) in planes.into_iter().zip(earlier.planes).enumerate() {
            for row in features::of_plane(plane, now & !before) {
                sums.combine(&self.rows[row], i16x8::add);
            }
            for row in features::of_plane(plane, before & !now) {
                sums.combine(&self.rows[row], i16x8::sub);
            }
        }

        let mut hidden = sums;
        let [first, second] = features::of_target(board, target);
        hidden.combine(&self.rows[first], i16x8::add);
        hidden.combine(&self.rows[second], |sum, weight| (sum + weight).max(i16x8::ZERO));

        let moves = Moves::new(board);
        for child in children {
            let mut weights = Units::default();
            moves.for_each_row(
                &child.board,
                #[inline(always)]
                |row| weights.combine(&self.rows[row], i16x8::add),
            );
            child.promise = hidden.dot(&weights);
        }
        Accumulator { planes, sums }
    }
}

impl Units {
    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(i16x8, i16x8) -> i16x8) {
        for (unit, &other) in self.0.iter_mut().zip(&other.0) {
            *unit = operation(*unit, other);
        }
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> i32 {
        self.0.iter().zip(&other.0).fold(i32x4::ZERO, |total, (a, &b)| total + a.dot(b)).reduce_add()
    }
}
