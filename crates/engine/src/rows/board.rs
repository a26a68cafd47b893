//! A board that always knows what each empty cell would make for each side.

use noughts_rules::Game;

use super::class::{CLASS_OF, CLASSES, Class, Classes, THREATS, Threat};
use super::places::{PLACES, Places, SIDE, key_number, place_of};
use super::shape::{Shape, Shapes};
use crate::bits::{ones, scatter};
use crate::network::{Layout, Network, Sums};
use crate::search::Score;

pub(crate) const HIDDEN: usize = 16;

/// Each empty cell adds its class as a feature; class 0 has no weight. The context is whether the
/// mover faces a double threat.
pub(crate) const LAYOUT: Layout = Layout { features: CLASSES, contexts: 2, extra_bits: 2 };

/// From one place to the next along a row, a column and the two diagonals.
const STEPS: [usize; 4] = [1, SIDE, SIDE + 1, SIDE - 1];
/// Bits of wall before each line, so that any stretch can be cut out with one shift.
const MARGIN: usize = SIDE - 1;

/// For each direction, the line through a place and the place's bit in it.
#[inline]
fn lines_through(place: usize) -> [(usize, usize); 4] {
    let (column, row) = (place % SIDE, place / SIDE);
    [(row, column), (column, row), (column + SIDE - 1 - row, row), (column + row, row)]
        .map(|(line, at)| (line, at + MARGIN))
}

#[derive(Clone, Copy, Default)]
struct Spot {
    /// A byte for each direction.
    shapes: u32,
    classes: [Class; 2],
}

/// What is cheaper to copy than to undo.
#[derive(Clone, Copy)]
struct Summary {
    sums: Sums<HIDDEN>,
    /// For each side and threat, the cells that would make it. The set for `Threat::None` is not kept.
    threats: [[Places; THREATS]; 2],
    key: u64,
}

pub(super) struct Board<'a> {
    shapes: &'a mut Shapes,
    network: &'a Network<HIDDEN>,
    classes: &'static Classes,
    /// For each direction and line, a mask for each side. Cells off the board are set in both.
    lines: [[[u64; 2]; 2 * SIDE - 1]; 4],
    spots: [Spot; PLACES],
    summary: Summary,
    area: usize,
    moves: Vec<usize>,
    /// Before each move: the summary, and the length of `changes`.
    earlier: Vec<(Summary, usize)>,
    changes: Vec<(u32, Spot)>,
    /// Room for the places and shapes that one move changes.
    pending: [(u32, u32); 4 * SIDE],
}

impl<'a> Board<'a> {
    pub(super) fn new(game: &Game, shapes: &'a mut Shapes, network: &'a Network<HIDDEN>) -> Self {
        let area = game.rules().area();
        let mut board = Self {
            shapes,
            network,
            classes: &CLASS_OF,
            lines: [[[u64::MAX; 2]; 2 * SIDE - 1]; 4],
            spots: [Spot::default(); PLACES],
            summary: Summary { sums: Sums::EMPTY, threats: Default::default(), key: 1 },
            area,
            moves: Vec::with_capacity(area),
            earlier: Vec::with_capacity(area),
            changes: Vec::with_capacity(16 * area),
            pending: [(0, 0); 4 * SIDE],
        };
        game.rules().cells().for_each(|cell| (0..2).for_each(|side| board.toggle(place_of(cell), side)));
        game.moves().iter().for_each(|&cell| board.play(place_of(cell)));
        board
    }

    /// 0 for X and 1 for O.
    #[inline]
    pub(super) fn mover(&self) -> usize {
        self.moves.len() % 2
    }

    pub(super) fn moves(&self) -> &[usize] {
        &self.moves
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.area - self.moves.len()
    }

    pub(super) fn key(&self) -> u64 {
        self.summary.key
    }

    #[inline]
    pub(super) fn class(&self, side: usize, place: usize) -> Class {
        self.spots[place].classes[side]
    }

    /// The cells where a side would make exactly this threat.
    #[inline]
    pub(super) fn making(&self, side: usize, threat: Threat) -> Places {
        self.summary.threats[side][threat as usize]
    }

    /// The cells where a side would make this threat or a greater one.
    #[inline]
    pub(super) fn making_at_least(&self, side: usize, threat: Threat) -> Places {
        self.summary.threats[side][threat as usize..].iter().fold(Places::default(), |all, &some| all | some)
    }

    /// The cells that leave the opponent no double threat, or `None` if there is none to stop.
    pub(super) fn defences(&self) -> Option<Places> {
        let other = self.mover() ^ 1;
        let spoilers = |place: usize| {
            let mut spoilers = Places::default();
            spoilers.toggle(place);
            for (direction, (line, at)) in lines_through(place).into_iter().enumerate() {
                if self.spots[place].shapes >> (8 * direction + 4 * other) & 15 >= Shape::Four as u32 {
                    let stretch = self.stretch(self.lines[direction][line], at);
                    for bit in self.shapes.finishers(stretch[other], stretch[other ^ 1]) {
                        spoilers.toggle(place + bit * STEPS[direction] - self.shapes.reach() * STEPS[direction]);
                    }
                }
            }
            spoilers
        };
        self.making(other, Threat::Double).map(spoilers).reduce(|all, some| all & some)
    }

    pub(super) fn context(&self) -> usize {
        usize::from(!self.making(self.mover() ^ 1, Threat::Double).is_empty())
    }

    pub(super) fn evaluate(&self) -> Score {
        self.network.evaluate(&self.summary.sums, self.mover(), self.context())
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn play(&mut self, place: usize) {
        self.earlier.push((self.summary, self.changes.len()));
        self.summary.key ^= scatter((key_number(place) * 2 + self.mover() + 1) as u64);
        self.toggle(place, self.mover());
        self.moves.push(place);

        // First the new shapes are listed and then they are applied, both without branches to mispredict.
        let (reach, span) = (self.shapes.reach(), self.shapes.span());
        let mut count = 1;
        self.pending[0] = (place as u32, 0);
        for (direction, (line, at)) in lines_through(place).into_iter().enumerate() {
            let [x, o] = self.lines[direction][line];
            let first = place.wrapping_sub(reach * STEPS[direction]);
            for bit in ones(!(x | o) >> (at - reach) & ((1 << span) - 1)) {
                let neighbour = first.wrapping_add(bit * STEPS[direction]);
                let shape = self.shapes.both([x, o].map(|mask| mask >> (at + bit - 2 * reach) & ((1 << span) - 1)));
                let old = self.spots[neighbour].shapes;
                let new = old & !(0xff << (8 * direction)) | u32::from(shape) << (8 * direction);
                self.pending[count] = (neighbour as u32, new);
                count += usize::from(new != old);
            }
        }

        let mut sums = self.summary.sums;
        for &(place, shapes) in &self.pending[..count] {
            let new = Spot { shapes, classes: self.classes.get(shapes) };
            let old = std::mem::replace(&mut self.spots[place as usize], new);
            self.changes.push((place, old));
            for side in 0..2 {
                self.network.remove(&mut sums, side, old.classes[side].number());
                self.network.add(&mut sums, side, new.classes[side].number());
                self.summary.threats[side][old.classes[side].threat()].toggle(place as usize);
                self.summary.threats[side][new.classes[side].threat()].toggle(place as usize);
            }
        }
        self.summary.sums = sums;
    }

    pub(super) fn undo(&mut self) {
        let (Some(place), Some((summary, changes))) = (self.moves.pop(), self.earlier.pop()) else { return };
        self.summary = summary;
        self.toggle(place, self.mover());
        self.changes.drain(changes..).for_each(|(place, spot)| self.spots[place as usize] = spot);
    }

    #[inline]
    fn toggle(&mut self, place: usize, side: usize) {
        for (lines, (line, at)) in self.lines.iter_mut().zip(lines_through(place)) {
            lines[line][side] ^= 1 << at;
        }
    }

    #[inline]
    fn stretch(&self, masks: [u64; 2], middle: usize) -> [u64; 2] {
        masks.map(|mask| mask >> (middle - self.shapes.reach()) & ((1 << self.shapes.span()) - 1))
    }
}
