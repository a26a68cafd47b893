//! The network for large boards, and its file.
//!
//! Each empty cell has *units*: the sum of the weights of its eight patterns, four for each side, with
//! what is below zero cut off. The units of all cells, added up, feed a hidden layer. That gives the
//! score, and also the *policy weights*, whose product with a cell's units tells how good a move it is.
//! The arithmetic is in integers, so every platform computes the same.

use std::array::from_fn;
use std::ops::Range;

use super::class::CLASSES;
use super::pattern::PATTERNS;
use crate::network::LIMIT;
use crate::search::{Score, UNIT};

/// A cell's units: half in X's view and half in O's, or in the mover's and the other's.
pub(crate) const UNITS: usize = 64;
pub(crate) const HIDDEN: usize = 32;
/// Whether the mover faces a double threat.
const CONTEXTS: usize = 2;
/// The value 1, in units, the hidden layer and the policy weights.
const ONE: i32 = 64;

/// To the policy, distances between moves from this up are alike.
pub(super) const FAR: usize = 5;
pub(super) const OFFSETS: usize = (FAR + 1) * (FAR + 1);
/// Weights for the mover's class, the opponent's, and the offsets from each of the last two moves.
const POLICY_TERMS: usize = 2 * CLASSES + 2 * OFFSETS;

pub(super) type Units = [i16; UNITS];
pub(super) type Hidden = [i16; HIDDEN];

/// A run of signed bytes in the file.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    start: usize,
    pub(crate) end: usize,
    /// The byte that stands for a weight of 1.
    pub(crate) one: i32,
}

impl Part {
    /// For each pattern, the units in its owner's view and the opponent's.
    pub(crate) const PATTERNS: Self = Self { start: 0, end: PATTERNS * UNITS, one: ONE };
    pub(crate) const HIDDEN: Self = Self::PATTERNS.then(HIDDEN * UNITS, 256);
    pub(crate) const HIDDEN_BIAS: Self = Self::HIDDEN.then(CONTEXTS * HIDDEN, 32);
    pub(crate) const SCORE: Self = Self::HIDDEN_BIAS.then(CONTEXTS * HIDDEN, 128);
    pub(crate) const POLICY: Self = Self::SCORE.then(UNITS * HIDDEN, 128);
    pub(crate) const POLICY_BIAS: Self = Self::POLICY.then(CONTEXTS * UNITS, 32);
    pub(crate) const TERMS: Self = Self::POLICY_BIAS.then(POLICY_TERMS, 16);

    const fn then(self, length: usize, one: i32) -> Self {
        Self { start: self.end, end: self.end + length, one }
    }

    pub(crate) const fn range(self) -> Range<usize> {
        self.start..self.end
    }

    fn read<const N: usize>(self, file: &[u8]) -> Vec<[i16; N]> {
        file[self.range()].chunks_exact(N).map(|row| from_fn(|at| row[at].cast_signed().into())).collect()
    }
}

pub(crate) struct Weights {
    patterns: Vec<Units>,
    hidden: Vec<Units>,
    hidden_bias: Vec<Hidden>,
    score: Vec<Hidden>,
    policy: Vec<Hidden>,
    policy_bias: Vec<Units>,
    terms: Vec<[i16; 1]>,
}

impl Weights {
    pub(crate) fn new(file: &[u8]) -> Self {
        Self {
            patterns: Part::PATTERNS.read(file),
            hidden: Part::HIDDEN.read(file),
            hidden_bias: Part::HIDDEN_BIAS.read(file),
            score: Part::SCORE.read(file),
            policy: Part::POLICY.read(file),
            policy_bias: Part::POLICY_BIAS.read(file),
            terms: Part::TERMS.read(file),
        }
    }

    /// What one line adds to a cell's units, given X's pattern on it and O's.
    pub(super) fn line(&self, [x, o]: [usize; 2]) -> Units {
        let of_o = seen_by(1, &self.patterns[o]);
        from_fn(|unit| self.patterns[x][unit] + of_o[unit])
    }

    /// The hidden layer, from the units of all cells.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn hidden(&self, total: &Units, mover: usize, context: usize) -> Hidden {
        let sums: [i32; HIDDEN] = products(&self.hidden, &seen_by(mover, total));
        let bias = &self.hidden_bias[context];
        let level =
            |sum: i32, bias: i16| (sum >> Part::HIDDEN.one.ilog2()) + i32::from(bias) * (ONE / Part::HIDDEN_BIAS.one);
        from_fn(|unit| level(sums[unit], bias[unit]).clamp(0, i16::MAX.into()) as i16)
    }

    /// The score for the side to move.
    pub(super) fn score(&self, hidden: &Hidden, context: usize) -> Score {
        (dot(hidden, &self.score[context]) / (ONE * Part::SCORE.one / UNIT)).clamp(-LIMIT, LIMIT)
    }

    /// The policy weights: what each of a cell's units adds to the log-odds of a move there.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn policy_weights(&self, hidden: &Hidden, mover: usize, context: usize) -> Units {
        let (sums, bias): ([i32; UNITS], _) = (products(&self.policy, hidden), &self.policy_bias[context]);
        let weight =
            |sum: i32, bias: i16| (sum >> Part::POLICY.one.ilog2()) + i32::from(bias) * (ONE / Part::POLICY_BIAS.one);
        seen_by(mover, &from_fn(|unit| weight(sums[unit], bias[unit]) as i16))
    }

    /// A move's log-odds in sixteenths, from its cell's units before they are cut off and the policy's other terms.
    #[inline]
    pub(super) fn logit(&self, policy_weights: &Units, units: &Units, terms: [usize; 4]) -> i32 {
        let plain: i32 = terms.into_iter().map(|term| i32::from(self.terms[term][0])).sum();
        plain + (positive_dot(units, policy_weights) >> (ONE * ONE / Part::TERMS.one).ilog2())
    }
}

/// Swaps the two views if `side` is 1.
#[inline]
fn seen_by(side: usize, units: &Units) -> Units {
    let (mut seen, (front, back)) = ([0; UNITS], units.split_at(side % 2 * UNITS / 2));
    seen[..back.len()].copy_from_slice(back);
    seen[back.len()..].copy_from_slice(front);
    seen
}

#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn products<const N: usize, const M: usize>(rows: &[[i16; N]], input: &[i16; N]) -> [i32; M] {
    let mut sums = [0; M];
    for (sum, row) in sums.iter_mut().zip(rows) {
        *sum = dot(row, input);
    }
    sums
}

#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn positive_dot(units: &Units, policy_weights: &Units) -> i32 {
    let mut positive = *units;
    positive.iter_mut().for_each(|unit| *unit = (*unit).max(0));
    dot(&positive, policy_weights)
}

/// Taken sixteen at a time, which compilers turn into multiply-and-add vector instructions of full width.
/// Inlined into a loop it is four times as slow.
#[cfg(not(target_arch = "wasm32"))]
#[inline(never)]
fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    let mut total = 0_i32;
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        total =
            total.wrapping_add((0..16).fold(0, |sum, at| sum.wrapping_add(i32::from(left[at]) * i32::from(right[at]))));
    }
    total
}

/// WebAssembly has such an instruction too, but the compiler does not find it unasked.
#[cfg(target_arch = "wasm32")]
#[inline]
#[target_feature(enable = "simd128")]
fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    use std::arch::wasm32::{i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane as lane, i32x4_splat};

    let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut sums = i32x4_splat(0);
    for (left, right) in left.as_chunks().0.iter().zip(right.as_chunks().0) {
        sums = i32x4_add(sums, i32x4_dot_i16x8(vector(left), vector(right)));
    }
    lane::<0>(sums).wrapping_add(lane::<1>(sums)).wrapping_add(lane::<2>(sums)).wrapping_add(lane::<3>(sums))
}
