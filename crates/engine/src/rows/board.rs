//! A board that always knows what each empty cell would make for each side.

use noughts_rules::Position;

use super::class::{CLASS_OF, Class, Classes, THREATS, Threat};
use super::embeddings::Embeddings;
use super::places::{PLACES, Places, SIDE, place_of};
use super::shape::Shape;
use crate::bits::{ones, scatter};
use crate::marks::{marks, mover};

/// From one place to the next along a row, a column and the two diagonals.
const STEPS: [usize; 4] = [1, SIDE, SIDE + 1, SIDE - 1];
/// Bits of wall before each line, so that any window can be cut out with one shift.
const MARGIN: usize = SIDE - 1;
/// Part of the key while O is to move.
const TURN: u64 = scatter(u64::MAX);

/// For each direction and line, a mask for each side. Cells off the board are set in both.
type Lines = [[[u64; 2]; 2 * SIDE - 1]; 4];

/// For each direction, the line through a place and the place's bit in it.
#[inline]
fn lines_through(place: usize) -> [(usize, usize); 4] {
    let (column, row) = (place % SIDE, place / SIDE);
    [(row, column), (column, row), (column + SIDE - 1 - row, row), (column + row, row)]
        .map(|(line, at)| (line, at + MARGIN))
}

#[inline(always)]
fn each_neighbour(lines: &Lines, reach: usize, place: usize, mut visit: impl FnMut(usize, usize, [u64; 2])) {
    let whole = (1 << (2 * reach + 1)) - 1;
    for (direction, (line, at)) in lines_through(place).into_iter().enumerate() {
        let [x, o] = lines[direction][line];
        let first = place.wrapping_sub(reach * STEPS[direction]);
        for bit in ones(!(x | o) >> (at - reach) & whole) {
            let window = [x, o].map(|mask| mask >> (at + bit - 2 * reach) & whole);
            visit(first.wrapping_add(bit * STEPS[direction]), direction, window);
        }
    }
}

#[derive(Clone, Copy, Default)]
struct CellState {
    /// A byte for each direction.
    shapes: u32,
    classes: [Class; 2],
}

/// What is cheaper to copy than to undo.
#[derive(Clone, Copy)]
struct Summary {
    /// For each side and threat, the cells that would make it. The set for `Threat::None` is not kept.
    threats: [[Places; THREATS]; 2],
    key: u64,
}

pub(super) struct Board<'a> {
    pub(super) embeddings: &'a mut Embeddings,
    classes: &'static Classes,
    lines: Lines,
    cells: [CellState; PLACES],
    summary: Summary,
    /// The side to move and the empty cells, before any of `moves`.
    first: usize,
    room: usize,
    moves: Vec<usize>,
    /// Before each move: the summary, and the length of `changes`.
    earlier: Vec<(Summary, usize)>,
    changes: Vec<(u32, CellState)>,
    /// A buffer for the places and shapes that one move changes.
    pending: [(u32, u32); 4 * SIDE],
}

impl<'a> Board<'a> {
    pub(super) fn new(position: &Position, embeddings: &'a mut Embeddings) -> Self {
        let (area, first) = (position.rules().area(), mover(position));
        let mut board = Self {
            embeddings,
            classes: &CLASS_OF,
            lines: [[[u64::MAX; 2]; 2 * SIDE - 1]; 4],
            cells: [CellState::default(); PLACES],
            summary: Summary { threats: Default::default(), key: if first == 0 { 1 } else { 1 ^ TURN } },
            first,
            room: position.moves_left(),
            moves: Vec::with_capacity(area),
            earlier: Vec::with_capacity(area),
            changes: Vec::with_capacity(16 * area),
            pending: [(0, 0); 4 * SIDE],
        };
        position.rules().cells().for_each(|cell| (0..2).for_each(|side| board.toggle(place_of(cell), side)));
        marks(position).for_each(|(cell, mark)| board.put(place_of(cell), mark as usize));
        board.changes.clear();
        board
    }

    /// 0 for X and 1 for O.
    #[inline]
    pub(super) fn mover(&self) -> usize {
        (self.first + self.moves.len()) % 2
    }

    /// The moves played on this board since it was made.
    pub(super) fn moves(&self) -> &[usize] {
        &self.moves
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.room - self.moves.len()
    }

    pub(super) fn key(&self) -> u64 {
        self.summary.key
    }

    #[inline]
    pub(super) fn class(&self, side: usize, place: usize) -> Class {
        self.cells[place].classes[side]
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
                if self.cells[place].shapes >> (8 * direction + 4 * other) & 15 >= Shape::Four as u32 {
                    let window = self.window(self.lines[direction][line], at);
                    for bit in self.embeddings.shapes.finishers(window[other], window[other ^ 1]) {
                        spoilers
                            .toggle(place + bit * STEPS[direction] - self.embeddings.shapes.reach() * STEPS[direction]);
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

    #[inline]
    pub(super) fn play(&mut self, place: usize) {
        self.earlier.push((self.summary, self.changes.len()));
        self.summary.key ^= TURN;
        self.put(place, self.mover());
        self.moves.push(place);
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn put(&mut self, place: usize, side: usize) {
        self.summary.key ^= scatter((place * 2 + side + 1) as u64);
        self.toggle(place, side);

        // First the new shapes are listed and then they are applied, both without branches to mispredict.
        let mut count = 1;
        self.pending[0] = (place as u32, 0);
        let (reach, embeddings) = (self.embeddings.shapes.reach(), &mut *self.embeddings);
        each_neighbour(&self.lines, reach, place, |neighbour, direction, window| {
            let old = self.cells[neighbour].shapes;
            let new = old & !(0xff << (8 * direction)) | u32::from(embeddings.shapes.both(window)) << (8 * direction);
            self.pending[count] = (neighbour as u32, new);
            count += usize::from(new != old);
        });

        for &(place, shapes) in &self.pending[..count] {
            let new = CellState { shapes, classes: self.classes.get(shapes) };
            let old = std::mem::replace(&mut self.cells[place as usize], new);
            self.changes.push((place, old));
            for side in 0..2 {
                self.summary.threats[side][old.classes[side].threat()].toggle(place as usize);
                self.summary.threats[side][new.classes[side].threat()].toggle(place as usize);
            }
        }
    }

    pub(super) fn undo(&mut self) {
        let (Some(place), Some((summary, changes))) = (self.moves.pop(), self.earlier.pop()) else { return };
        self.summary = summary;
        self.toggle(place, self.mover());
        self.changes.drain(changes..).for_each(|(place, state)| self.cells[place as usize] = state);
    }

    /// Visits each empty cell within reach of a place, with the direction in which it lies and its window that way.
    #[inline]
    pub(super) fn neighbours(&mut self, place: usize, mut visit: impl FnMut(&mut Embeddings, usize, usize, [u64; 2])) {
        each_neighbour(&self.lines, self.embeddings.shapes.reach(), place, |neighbour, direction, window| {
            visit(self.embeddings, neighbour, direction, window);
        });
    }

    /// An empty cell's window in each direction.
    pub(super) fn windows(&self, place: usize) -> [[u64; 2]; 4] {
        let through = lines_through(place);
        std::array::from_fn(|direction| self.window(self.lines[direction][through[direction].0], through[direction].1))
    }

    #[inline]
    fn toggle(&mut self, place: usize, side: usize) {
        for (lines, (line, at)) in self.lines.iter_mut().zip(lines_through(place)) {
            lines[line][side] ^= 1 << at;
        }
    }

    #[inline]
    fn window(&self, masks: [u64; 2], middle: usize) -> [u64; 2] {
        masks.map(|mask| mask >> (middle - self.embeddings.shapes.reach()) & ((1 << self.embeddings.shapes.span()) - 1))
    }
}
