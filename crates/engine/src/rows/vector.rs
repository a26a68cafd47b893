//! The network's arithmetic, on whichever vector instructions the processor has. It is in integers, so all give the same.
//!
//! Everything here is inlined into the function that chose the instructions, and is many times slower if it is not.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};

/// A cell's units: half in X's view and half in O's.
pub(crate) const UNITS: usize = 64;
const LANES: usize = 16;
const VECTORS: usize = UNITS / LANES;

/// Kept on a cache line's boundary, since they are read at random.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Units(pub(super) [i16; UNITS]);

/// Units in registers.
#[derive(Clone, Copy)]
pub(super) struct Loaded<S: Simd>([i16x16<S>; VECTORS]);

impl Units {
    pub(super) const ZERO: Self = Self([0; UNITS]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Loaded<S> {
        Loaded([self.vector(simd, 0), self.vector(simd, 1), self.vector(simd, 2), self.vector(simd, 3)])
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, at: usize) -> i16x16<S> {
        i16x16::load_array_ref(simd, &self.0.as_chunks().0[at])
    }
}

impl<S: Simd> Loaded<S> {
    #[inline(always)]
    pub(super) fn store(self, units: &mut Units) {
        for (vector, part) in self.0.into_iter().zip(units.0.as_chunks_mut().0) {
            vector.store_array(part);
        }
    }

    #[inline(always)]
    pub(super) fn minus(mut self, other: Self) -> Self {
        for at in 0..VECTORS {
            self.0[at] -= other.0[at];
        }
        self
    }

    /// Makes a cell's `new` units from its `old`, and brings this total of all cells up to date.
    /// It goes a vector at a time, or WebAssembly would run out of registers.
    #[inline(always)]
    pub(super) fn update(&mut self, simd: S, old: &Units, [removed, added]: [&Units; 2], new: &mut Units) {
        for (at, (total, new)) in self.0.iter_mut().zip(new.0.as_chunks_mut().0).enumerate() {
            let before = old.vector(simd, at);
            let after = before + added.vector(simd, at) - removed.vector(simd, at);
            after.store_array(new);
            *total += after.max(0) - before.max(0);
        }
    }

    /// With what is below zero cut off.
    #[inline(always)]
    pub(super) fn positive(mut self) -> Self {
        for vector in &mut self.0 {
            *vector = vector.max(0);
        }
        self
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> i32 {
        sum_of_products(self.0, other.0)
    }
}

/// The dot product of two lists, each of two vectors.
#[inline(always)]
pub(super) fn dot<S: Simd>(simd: S, left: &[i16; 2 * LANES], right: &[i16; 2 * LANES]) -> i32 {
    let (left, right, load) = (left.as_chunks().0, right.as_chunks().0, i16x16::load_array_ref);
    sum_of_products([load(simd, &left[0]), load(simd, &left[1])], [load(simd, &right[0]), load(simd, &right[1])])
}

#[inline(always)]
fn sum_of_products<S: Simd, const N: usize>(left: [i16x16<S>; N], right: [i16x16<S>; N]) -> i32 {
    let mut sums = left[0].pairwise_dot_product(right[0]);
    for at in 1..N {
        sums += left[at].pairwise_dot_product(right[at]);
    }
    sums.reduce_sum()
}

/// Weights from `INPUTS` numbers to `OUTPUTS`, and a bias for each context.
pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each `LANES` outputs, and each pair of inputs. A pair has its weights side by side, so that one instruction
    /// multiplies and adds both.
    pairs: Vec<Pairs>,
    biases: Vec<[i32; OUTPUTS]>,
    /// The sums of products are shifted right by this many bits.
    shift: u32,
}

#[repr(align(64))]
struct Pairs([[i16; LANES]; 2]);

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// `weight` is given an output and an input.
    pub(super) fn new(weight: impl Fn(usize, usize) -> i16, biases: Vec<[i32; OUTPUTS]>, shift: u32) -> Self {
        let pairs = |at: usize| {
            let (output, input) = (at / (INPUTS / 2) * LANES, at % (INPUTS / 2) * 2);
            Pairs(from_fn(|half| from_fn(|lane| weight(output + (half * LANES + lane) / 2, input + lane % 2))))
        };
        Self { pairs: (0..OUTPUTS / LANES * INPUTS / 2).map(pairs).collect(), biases, shift }
    }

    /// The outputs, each clamped to the range from `least` up. They are computed a vector at a time, which fits the registers.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &[i16; INPUTS], context: usize, least: i16) -> [i16; OUTPUTS] {
        let (mut outputs, biases) = ([0; OUTPUTS], self.biases[context].as_chunks().0);
        let blocks = outputs.as_chunks_mut::<LANES>().0.iter_mut().zip(self.pairs.chunks_exact(INPUTS / 2));
        for (block, (outputs, pairs)) in blocks.enumerate() {
            let [mut front, mut back] = [i32x8::splat(simd, 0); 2];
            for (Pairs(weights), &pair) in pairs.iter().zip(inputs.as_chunks::<2>().0) {
                let both: i16x16<S> = i32x8::splat(simd, bytemuck::cast(pair)).bitcast();
                front += i16x16::load_array_ref(simd, &weights[0]).pairwise_dot_product(both);
                back += i16x16::load_array_ref(simd, &weights[1]).pairwise_dot_product(both);
            }
            front = (front >> self.shift) + i32x8::load_array_ref(simd, &biases[2 * block]);
            back = (back >> self.shift) + i32x8::load_array_ref(simd, &biases[2 * block + 1]);
            front.saturating_narrow(back).max(least).store_array(outputs);
        }
        outputs
    }
}
