//! What a mark on an empty cell would make along one line, for any length of line.

use noughts_rules::{Mark, Objective, RuleSet};

use crate::bits::ones;

/// Named as in gomoku, but counted back from a whole line: a `Four` lacks one mark, a `Three` two
/// and a `Two` more. An open shape can be completed in two ways, and a wide one in more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Nothing,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

/// The most cells to each side for which shapes are remembered.
const CACHED_REACH: usize = 5;

/// Reads shapes from a *window*: the cells within reach of an empty one, as a mask for each side.
/// Cells off the board are set in both masks.
pub(super) struct Shapes {
    length: usize,
    exact: bool,
    reach: usize,
    /// Filled as windows are met, with one more than the value of [`Self::both`].
    cache: Vec<u8>,
}

impl Shapes {
    pub(super) fn new(rules: RuleSet) -> Self {
        let (length, exact) = (usize::from(rules.line_length()), rules.objective(Mark::X) == Objective::ExactLine);
        let reach = length - 1 + usize::from(exact);
        let cache = if reach <= CACHED_REACH { vec![0; 1 << (2 * (2 * reach + 1))] } else { Vec::new() };
        Self { length, exact, reach, cache }
    }

    /// How far along a line one mark can matter to another.
    #[inline]
    pub(super) fn reach(&self) -> usize {
        self.reach
    }

    /// The number of cells in a window.
    #[inline]
    pub(super) fn span(&self) -> usize {
        2 * self.reach() + 1
    }

    /// X's shape in the low four bits and O's in the high four.
    #[inline]
    pub(super) fn both(&mut self, [x, o]: [u64; 2]) -> u8 {
        let index = (x << self.span() | o) as usize;
        match self.cache.get(index) {
            Some(&known) if known != 0 => known - 1,
            _ => self.compute(x, o, index),
        }
    }

    #[cold]
    fn compute(&mut self, x: u64, o: u64, index: usize) -> u8 {
        let both = self.shape(x, o) as u8 | (self.shape(o, x) as u8) << 4;
        if let Some(slot) = self.cache.get_mut(index) {
            *slot = both + 1;
        }
        both
    }

    /// The cells of a window that would complete a line after a mark in its middle.
    pub(super) fn finishers(&self, own: u64, other: u64) -> impl Iterator<Item = usize> + use<> {
        ones(self.gaps(own, other).filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap))
    }

    /// The cells of a window that lie on some line which still fits through its middle.
    pub(super) fn room(&self, own: u64, other: u64) -> u64 {
        self.placements(own, other).fold(0, |all, line| all | line)
    }

    /// For each place where a line through the middle still fits, the other cells that it lacks.
    fn gaps(&self, own: u64, other: u64) -> impl Iterator<Item = u64> + Clone {
        self.placements(own, other).map(move |line| line & !(own | 1 << self.reach()))
    }

    fn placements(&self, own: u64, other: u64) -> impl Iterator<Item = u64> + Clone {
        let own = own & !other;
        let placements = (0..self.length).map(|back| ((1_u64 << self.length) - 1) << (self.reach() - back));
        let overruns = move |line: u64| self.exact && (line << 1 | line >> 1) & !line & own != 0;
        placements.filter(move |&line| line & other == 0 && !overruns(line))
    }

    fn shape(&self, own: u64, other: u64) -> Shape {
        let gaps = self.gaps(own, other);
        // A lone mark makes no shape, so that empty regions cost and count for nothing.
        let Some(lacking) = gaps.clone().map(u64::count_ones).min().filter(|&n| n + 1 < self.length as u32) else {
            return Shape::Nothing;
        };
        let nearest = gaps.filter(|gap| gap.count_ones() == lacking);
        let ways = nearest.clone().zip(nearest.skip(1)).filter(|(a, b)| (a | b).count_ones() == lacking + 1).count();
        match (lacking, ways) {
            (0, _) => Shape::Five,
            (1, 0) => Shape::Four,
            (1, _) => Shape::OpenFour,
            (2, 0) => Shape::Three,
            (2, 1) => Shape::OpenThree,
            (2, _) => Shape::WideThree,
            (_, 0) => Shape::Two,
            (_, 1) => Shape::OpenTwo,
            _ => Shape::WideTwo,
        }
    }
}
