//! Windows that have the same shapes and patterns are of one *kind*. A kind's *embedding* is what it adds to the
//! units of the cell in its middle. Both are worked out when a window is first met.

use std::collections::BTreeMap;

use noughts_rules::RuleSet;

use super::change::ChangeCache;
use super::pattern::{DETAILED_LENGTH, pattern};
use super::shape::Shapes;
use super::vector::Units;
use super::weights::Weights;

/// The most cells to each side for which windows are remembered.
const CACHED_REACH: usize = 5;

/// It serves one rule set and one set of weights.
pub(crate) struct Embeddings {
    pub(super) shapes: Shapes,
    /// It is kept here since it names kinds.
    pub(super) changes: ChangeCache,
    /// For each window, one more than its kind.
    cache: Vec<u16>,
    kinds: BTreeMap<(u8, [usize; 2]), u16>,
    /// For each kind, [both shapes](Shapes::both), both patterns, and as far as it has been needed, the embedding.
    both_shapes: Vec<u8>,
    patterns: Vec<[usize; 2]>,
    rows: Vec<Units>,
}

impl Embeddings {
    pub(crate) fn new(rules: RuleSet) -> Self {
        let shapes = Shapes::new(rules);
        let cache = if shapes.reach() <= CACHED_REACH { vec![0; 1 << (2 * shapes.span())] } else { Vec::new() };
        Self {
            shapes,
            changes: ChangeCache::new(),
            cache,
            kinds: BTreeMap::new(),
            both_shapes: Vec::new(),
            patterns: Vec::new(),
            rows: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn kind(&mut self, window: [u64; 2]) -> u16 {
        self.cached(window).unwrap_or_else(|| self.classify(window))
    }

    #[inline(always)]
    pub(super) fn shapes_of(&self, kind: u16) -> u8 {
        self.both_shapes[usize::from(kind)]
    }

    /// Both shapes of a window that need not be worth remembering.
    pub(super) fn shapes_in(&self, window: [u64; 2]) -> u8 {
        self.cached(window).map_or_else(|| self.shapes.both(window), |kind| self.shapes_of(kind))
    }

    #[cfg(feature = "learn")]
    pub(super) fn patterns_of(&self, kind: u16) -> [[usize; 2]; 2] {
        let both = usize::from(self.shapes_of(kind));
        // A foul is of no use, like a line with no shape.
        [[(both & 15) % super::pattern::PLAIN_PATTERNS, both >> 4], self.patterns[usize::from(kind)]]
    }

    /// Works out the embeddings of any kinds that are new.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, weights: &Weights) {
        if self.rows.len() < self.patterns.len() {
            self.embed(weights);
        }
    }

    /// The embedding of every kind, as of the last [`catch_up`](Self::catch_up).
    #[inline(always)]
    pub(super) fn rows(&self) -> &[Units] {
        &self.rows
    }

    #[cold]
    fn embed(&mut self, weights: &Weights) {
        self.rows.extend(self.patterns[self.rows.len()..].iter().map(|&patterns| weights.line(patterns)));
    }

    #[inline(always)]
    fn index(&self, [x, o]: [u64; 2]) -> usize {
        (x << self.shapes.span() | o) as usize
    }

    #[inline(always)]
    fn cached(&self, window: [u64; 2]) -> Option<u16> {
        self.cache.get(self.index(window))?.checked_sub(1)
    }

    #[cold]
    fn classify(&mut self, window: [u64; 2]) -> u16 {
        let (both, index) = (self.shapes.both(window), self.index(window));
        let patterns = match self.shapes.length() {
            DETAILED_LENGTH => [0, 1].map(|side| pattern(&self.shapes, side, window)),
            _ => [both & 15, both >> 4].map(usize::from),
        };
        let kind = *self.kinds.entry((both, patterns)).or_insert_with(|| {
            self.both_shapes.push(both);
            self.patterns.push(patterns);
            (self.patterns.len() - 1) as u16
        });
        if let Some(slot) = self.cache.get_mut(index) {
            *slot = kind + 1;
        }
        kind
    }
}
