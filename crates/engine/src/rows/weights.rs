//! The network for large boards, and its file.
//!
//! Each empty cell has *units*: the sum of the weights of its eight patterns, four for each side, with
//! what is below zero cut off. The units of all cells, added up, feed three hidden layers in turn, and each adds to
//! the score. The first also gives the *policy weights*, whose product with a cell's units tells how good a move it is.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::Simd;

use super::class::CLASSES;
use super::pattern::PATTERNS;
pub(crate) use super::vector::UNITS;
use super::vector::{Layer, Loaded, Units, dot};
use crate::network::LIMIT;
use crate::search::{Score, UNIT};

pub(crate) const HIDDEN: usize = 32;
/// The hidden layers after the first.
pub(crate) const DEEP: usize = 2;
/// Each [context](super::board::Board::context) has its own biases and weights for the score.
pub(crate) const CONTEXTS: usize = 8;
/// The value 1, in units, the hidden layers and the policy weights.
const ONE: i32 = 64;

/// To the policy, distances between moves from this up are alike.
pub(super) const FAR: usize = 5;
pub(super) const OFFSETS: usize = (FAR + 1) * (FAR + 1);
/// Weights for the mover's class, the opponent's, and the offsets from each of the last two moves.
const POLICY_TERMS: usize = 2 * CLASSES + 2 * OFFSETS;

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
    pub(crate) const DEEP: Self = Self::HIDDEN_BIAS.then(DEEP * HIDDEN * HIDDEN, 128);
    pub(crate) const DEEP_BIAS: Self = Self::DEEP.then(DEEP * CONTEXTS * HIDDEN, 32);
    /// For each hidden layer and context.
    pub(crate) const SCORE: Self = Self::DEEP_BIAS.then((1 + DEEP) * CONTEXTS * HIDDEN, 128);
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

/// What turns the units of all cells into one side's score and policy.
struct Head {
    hidden: Layer<UNITS, HIDDEN>,
    deep: [Layer<HIDDEN, HIDDEN>; DEEP],
    score: Vec<Hidden>,
    policy: Layer<HIDDEN, UNITS>,
    terms: TermWeights,
}

pub(super) struct TermWeights([i16; POLICY_TERMS]);

/// X's and O's.
pub(crate) struct Weights {
    patterns: [Vec<[i16; UNITS]>; 2],
    heads: [Head; 2],
}

impl Head {
    /// A file has the mover's view first, so O's head takes the two views in the other order.
    fn new(file: &[u8], side: usize) -> Self {
        let (hidden, policy) = (Part::HIDDEN.read::<UNITS>(file), Part::POLICY.read::<HIDDEN>(file));
        let deep = Part::DEEP.read::<HIDDEN>(file);
        let biases = |part: Part, layer: usize| {
            let scaled = |row: &Hidden| row.map(|bias| i32::from(bias) * (ONE / part.one));
            part.read(file)[layer * CONTEXTS..][..CONTEXTS].iter().map(scaled).collect()
        };
        let policy_bias =
            |row: [i16; UNITS]| from_fn(|unit| i32::from(row[seen_by(side, unit)]) * (ONE / Part::POLICY_BIAS.one));
        Self {
            hidden: Layer::new(
                |output, input| hidden[output][seen_by(side, input)],
                biases(Part::HIDDEN_BIAS, 0),
                Part::HIDDEN.one.ilog2(),
            ),
            deep: from_fn(|layer| {
                let weight = |output: usize, input: usize| deep[layer * HIDDEN + output][input];
                Layer::new(weight, biases(Part::DEEP_BIAS, layer), Part::DEEP.one.ilog2())
            }),
            score: Part::SCORE.read(file),
            policy: Layer::new(
                |output, input| policy[seen_by(side, output)][input],
                Part::POLICY_BIAS.read(file).into_iter().map(policy_bias).collect(),
                Part::POLICY.one.ilog2(),
            ),
            terms: TermWeights(Part::TERMS.read(file)[0]),
        }
    }
}

impl Weights {
    /// The file has the parts once for both sides, or X's and then O's.
    pub(crate) fn new(file: &[u8]) -> Self {
        let sides = [file, &file[file.len() - Part::TERMS.end..]];
        Self {
            patterns: sides.map(|own| Part::PATTERNS.read(own)),
            heads: [0, 1].map(|side| Head::new(sides[side], side)),
        }
    }

    /// What one line adds to a cell's units, given X's pattern on it and O's.
    pub(super) fn line(&self, [x, o]: [usize; 2]) -> Units {
        Units(from_fn(|unit| self.patterns[0][x][unit] + self.patterns[1][o][seen_by(1, unit)]))
    }

    /// The first hidden layer, from the units of all cells.
    #[inline(always)]
    pub(super) fn hidden<S: Simd>(&self, simd: S, total: &Units, mover: usize, context: usize) -> Hidden {
        self.heads[mover].hidden.apply(simd, &total.0, context, 0)
    }

    /// The score for the side to move.
    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, hidden: &Hidden, mover: usize, context: usize) -> Score {
        let (head, mut hidden) = (&self.heads[mover], *hidden);
        let mut product = dot(simd, &hidden, &head.score[context]);
        for (at, layer) in head.deep.iter().enumerate() {
            hidden = layer.apply(simd, &hidden, context, 0);
            product += dot(simd, &hidden, &head.score[(1 + at) * CONTEXTS + context]);
        }
        (product / (ONE * Part::SCORE.one / UNIT)).clamp(-LIMIT, LIMIT)
    }

    /// The policy weights: what each of a cell's units adds to the log-odds of a move there.
    #[inline(always)]
    pub(super) fn policy_weights<S: Simd>(&self, simd: S, hidden: &Hidden, mover: usize, context: usize) -> Loaded<S> {
        Units(self.heads[mover].policy.apply(simd, hidden, context, i16::MIN)).load(simd)
    }

    #[inline(always)]
    pub(super) fn terms(&self, mover: usize) -> &TermWeights {
        &self.heads[mover].terms
    }
}

impl TermWeights {
    /// A move's log-odds in sixteenths, from the product of its units with the policy weights, and the other terms.
    #[inline(always)]
    pub(super) fn logit(&self, product: i32, [a, b, c, d]: [usize; 4]) -> i32 {
        i32::from(self.0[a] + self.0[b] + self.0[c] + self.0[d]) + (product >> (ONE * ONE / Part::TERMS.one).ilog2())
    }
}

/// Where a unit is in the view of `side`.
fn seen_by(side: usize, unit: usize) -> usize {
    (unit + side * UNITS / 2) % UNITS
}
