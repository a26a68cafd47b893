//! The network's units for every empty cell, kept up to date along the path of a search.
//!
//! Most positions need only their score, so a move is first *previewed*, which gives the new total and changes no cell.

use fearless_simd::{Simd, dispatch};

use super::board::Board;
use super::places::PLACES;
use super::vector::Units;
use super::weights::{Hidden, Weights};
use crate::search::Score;

pub(super) struct Accumulator<'a> {
    pub(super) weights: &'a Weights,
    /// The slot of each empty cell.
    cells: [u16; PLACES],
    /// Units before they are cut off at zero. A change takes a new slot, so taking it back copies none.
    /// After those in use come the last preview's.
    slots: Vec<Units>,
    /// For each slot in use, its place and the slot that it replaced.
    replaced: Vec<(u16, u16)>,
    /// At the start and after each update: the units of all cells, and the slots in use.
    totals: Vec<(Units, usize)>,
    /// The total after the last preview.
    total: Units,
}

/// The units of each empty cell.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    cells: &'a [u16; PLACES],
    slots: &'a [Units],
}

impl<'a> Cells<'a> {
    #[inline(always)]
    pub(super) fn units(self, place: usize) -> &'a Units {
        &self.slots[usize::from(self.cells[place])]
    }
}

impl<'a> Accumulator<'a> {
    pub(super) fn new(board: &mut Board<'_>, empty: impl Iterator<Item = usize>, weights: &'a Weights) -> Self {
        let (mut cells, mut slots, mut total) = ([0; PLACES], Vec::with_capacity(2 * PLACES), Units::ZERO);
        for place in empty {
            let kinds = board.kinds(place);
            board.embeddings.catch_up(weights);
            let [a, b, c, d] = kinds.map(|kind| &board.embeddings.rows()[usize::from(kind)].0);
            let units = Units(std::array::from_fn(|unit| a[unit] + b[unit] + c[unit] + d[unit]));
            total.0.iter_mut().zip(units.0).for_each(|(total, unit)| *total = total.wrapping_add(unit.max(0)));
            cells[place] = slots.len() as u16;
            slots.push(units);
        }
        let (replaced, totals) = (vec![(0, 0); slots.len()], vec![(total, slots.len())]);
        Self { weights, cells, slots, replaced, totals, total }
    }

    /// How many moves it has been updated with.
    #[inline]
    pub(super) fn plies(&self) -> usize {
        self.totals.len() - 1
    }

    #[inline]
    pub(super) fn total(&self) -> &Units {
        &self.totals[self.plies()].0
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> Cells<'_> {
        Cells { cells: &self.cells, slots: &self.slots }
    }

    /// The first hidden layer and the score after the move at `place`. That must be the board's last, and its only one since
    /// the last update.
    pub(super) fn evaluate(&mut self, board: &mut Board<'_>, place: usize) -> (Hidden, Score) {
        let (mover, context) = (board.mover(), board.context());
        dispatch!(board.level, simd => {
            self.preview(simd, board, place);
            let hidden = self.weights.hidden(simd, &self.total, mover, context);
            (hidden, self.weights.score(simd, &hidden, mover, context))
        })
    }

    /// Applies the move at `place` without evaluating it, on the same conditions.
    pub(super) fn update(&mut self, board: &mut Board<'_>, place: usize) {
        dispatch!(board.level, simd => self.preview(simd, board, place));
        self.commit(board);
    }

    #[inline(always)]
    fn preview<S: Simd>(&mut self, simd: S, board: &mut Board<'_>, place: usize) {
        board.embeddings.catch_up(self.weights);
        let (changes, rows, used) = (board.changes(), board.embeddings.rows(), self.replaced.len());
        if self.slots.len() < used + changes.len() {
            self.slots.resize(used + changes.len(), Units::ZERO);
        }
        let mut total = self.total().load(simd).minus(self.cells().units(place).load(simd).positive());
        let (older, newer) = self.slots.split_at_mut(used);
        for (change, new) in changes.iter().zip(newer) {
            let old = &older[usize::from(self.cells[usize::from(change.place)])];
            total.update(simd, old, [&rows[usize::from(change.old_kind)], &rows[usize::from(change.new_kind)]], new);
        }
        total.store(&mut self.total);
    }

    /// Applies the move that was last evaluated, which must still be the board's last.
    pub(super) fn commit(&mut self, board: &Board<'_>) {
        let changes = board.changes().iter().zip(self.replaced.len()..);
        self.replaced.extend(changes.map(|(change, slot)| {
            (change.place, std::mem::replace(&mut self.cells[usize::from(change.place)], slot as u16))
        }));
        self.totals.push((self.total, self.replaced.len()));
    }

    /// Takes back the last update.
    pub(super) fn undo(&mut self) {
        self.totals.pop();
        let used = self.totals[self.plies()].1;
        self.replaced[used..].iter().for_each(|&(place, was)| self.cells[usize::from(place)] = was);
        self.replaced.truncate(used);
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use noughts_rules::Game;

    use super::super::places::{empty_places, place_of};
    use super::super::{Embeddings, ROWS};
    use super::*;

    /// The total, then each empty cell's units.
    fn all_units(accumulator: &Accumulator<'_>, game: &Game) -> Vec<Units> {
        [*accumulator.total()]
            .into_iter()
            .chain(empty_places(game).map(|place| *accumulator.cells().units(place)))
            .collect()
    }

    #[test]
    fn updating_and_undoing_give_the_same_as_computing_afresh() {
        for rules in ["gomoku", "gomoku-exact", "renju", "20x20k5", "7x6k4", "20x20k20"] {
            let (mut game, mut rng) = (rules.parse::<Game>().unwrap(), Rng::with_seed(1));
            let [mut embeddings, mut other_embeddings] = [(); 2].map(|()| Embeddings::new(game.rules()));
            let mut board = Board::new(&game, &mut embeddings);
            let (mut accumulator, mut earlier) = (Accumulator::new(&mut board, empty_places(&game), &ROWS), Vec::new());
            while game.legal_moves().next().is_some() {
                let fresh = Accumulator::new(&mut Board::new(&game, &mut other_embeddings), empty_places(&game), &ROWS);
                assert!(all_units(&accumulator, &game) == all_units(&fresh, &game), "{game}");
                earlier.push((game.clone(), all_units(&fresh, &game)));
                let cell = rng.choice(game.position().legal_moves().collect::<Vec<_>>()).unwrap();
                game.play(cell).unwrap();
                board.play(place_of(cell));
                accumulator.update(&mut board, place_of(cell));
            }
            for (game, units) in earlier.into_iter().rev() {
                accumulator.undo();
                assert!(all_units(&accumulator, &game) == units, "{game}");
            }
        }
    }
}
