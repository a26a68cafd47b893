//! A window's *embedding* is what it adds to the units of the cell in its middle. Each is a row of a table,
//! computed when its window is first met.

use std::collections::BTreeMap;

use noughts_rules::RuleSet;

use super::pattern::{DETAILED_LENGTH, pattern};
use super::shape::Shapes;
use super::weights::{Units, Weights};

/// Kept on a cache line's boundary, since rows are read at random.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) Units);

/// It serves one rule set and one set of weights.
pub(crate) struct Embeddings {
    pub(super) shapes: Shapes,
    /// By window if patterns are detailed, and otherwise by both shapes: one more than the number of the row.
    cache: Vec<u16>,
    detailed: bool,
    numbers: BTreeMap<[usize; 2], u16>,
    rows: Vec<Row>,
}

impl Embeddings {
    pub(crate) fn new(rules: RuleSet) -> Self {
        let (shapes, detailed) = (Shapes::new(rules), usize::from(rules.line_length()) == DETAILED_LENGTH);
        let cache = vec![0; 1 << if detailed { 2 * shapes.span() } else { 8 }];
        Self { shapes, cache, detailed, numbers: BTreeMap::new(), rows: Vec::new() }
    }

    /// The number of a window's row.
    #[inline]
    pub(super) fn number(&mut self, [x, o]: [u64; 2], weights: &Weights) -> u16 {
        let index =
            if self.detailed { (x << self.shapes.span() | o) as usize } else { self.shapes.both([x, o]).into() };
        match self.cache[index] {
            0 => self.compute(x, o, index, weights),
            known => known - 1,
        }
    }

    #[inline]
    pub(super) fn row(&self, number: u16) -> &Units {
        &self.rows[usize::from(number)].0
    }

    #[cold]
    fn compute(&mut self, x: u64, o: u64, index: usize, weights: &Weights) -> u16 {
        let patterns = match self.detailed {
            true => [pattern(&self.shapes, x, o), pattern(&self.shapes, o, x)],
            false => [index & 15, index >> 4],
        };
        let number = *self.numbers.entry(patterns).or_insert_with(|| {
            self.rows.push(Row(weights.line(patterns)));
            (self.rows.len() - 1) as u16
        });
        self.cache[index] = number + 1;
        number
    }
}
