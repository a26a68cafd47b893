//! The network's units for every empty cell, kept up to date along the path of a search.
//!
//! It is updated only when asked, since many positions are settled without it.

use super::board::Board;
use super::embeddings::Row;
use super::places::{PLACES, SIDE};
use super::weights::{UNITS, Units, Weights};

/// One state of one cell.
#[derive(Clone, Copy, Default)]
struct Version {
    /// Its embedding's row for each direction.
    rows: [u16; 4],
    /// Where its units are.
    slot: u32,
}

pub(super) struct Accumulator<'a> {
    weights: &'a Weights,
    cells: [Version; PLACES],
    /// Units before they are cut off at zero. A change takes a new slot, so taking it back copies none.
    slots: Vec<Row>,
    /// For each slot in use, its place and the version that it replaced.
    replaced: Vec<(u32, Version)>,
    /// At the start and after each update: the units of all cells, and the slots in use.
    totals: Vec<(Units, usize)>,
    /// A buffer for the places, directions and rows that one move changes.
    pending: [(u32, u16, u16); 4 * SIDE],
}

impl<'a> Accumulator<'a> {
    pub(super) fn new(board: &mut Board<'_>, empty: impl Iterator<Item = usize>, weights: &'a Weights) -> Self {
        let (mut cells, mut slots, mut total) = ([Version::default(); PLACES], Vec::new(), [0_i16; UNITS]);
        for place in empty {
            let rows = board.windows(place).map(|window| board.embeddings.number(window, weights));
            let units: Units =
                std::array::from_fn(|unit| rows.iter().map(|&row| board.embeddings.row(row)[unit]).sum());
            total.iter_mut().zip(units).for_each(|(total, unit)| *total = total.wrapping_add(unit.max(0)));
            cells[place] = Version { rows, slot: slots.len() as u32 };
            slots.push(Row(units));
        }
        let (replaced, totals) = (vec![Default::default(); slots.len()], vec![(total, slots.len())]);
        Self { weights, cells, slots, replaced, totals, pending: [(0, 0, 0); 4 * SIDE] }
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

    #[inline]
    pub(super) fn units(&self, place: usize) -> &Units {
        &self.slots[self.cells[place].slot as usize].0
    }

    /// Applies the move at `place`, which must be the board's last and the only one not yet applied.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn update(&mut self, board: &mut Board<'_>, place: usize) {
        let mut count = 0;
        board.neighbours(place, |embeddings, neighbour, direction, window| {
            let row = embeddings.number(window, self.weights);
            self.pending[count] = (neighbour as u32, direction as u16, row);
            count += usize::from(row != self.cells[neighbour].rows[direction]);
        });

        let (mut total, used) = self.totals[self.plies()];
        if self.slots.len() < used + count {
            self.slots.resize(used + count, Row([0; UNITS]));
        }
        total.iter_mut().zip(self.units(place)).for_each(|(total, unit)| *total = total.wrapping_sub(*unit.max(&0)));
        let (older, newer) = self.slots.split_at_mut(used);
        for (&(place, direction, row), Row(new)) in self.pending[..count].iter().zip(newer) {
            let cell = &mut self.cells[place as usize];
            let was = *cell;
            (cell.rows[usize::from(direction & 3)], cell.slot) = (row, self.replaced.len() as u32);
            self.replaced.push((place, was));
            let (removed, added) =
                (board.embeddings.row(was.rows[usize::from(direction & 3)]), board.embeddings.row(row));
            replace_row(&mut total, new, &older[was.slot as usize].0, removed, added);
        }
        self.totals.push((total, used + count));
    }

    /// Takes back the last update.
    pub(super) fn undo(&mut self) {
        self.totals.pop();
        let used = self.totals[self.plies()].1;
        self.replaced.drain(used..).for_each(|(place, was)| self.cells[place as usize] = was);
    }
}

/// Changes one of a cell's four rows.
#[inline]
fn replace_row(total: &mut Units, new: &mut Units, old: &Units, removed: &Units, added: &Units) {
    for unit in 0..UNITS {
        new[unit] = old[unit].wrapping_sub(removed[unit]).wrapping_add(added[unit]);
        total[unit] = total[unit].wrapping_sub(old[unit].max(0)).wrapping_add(new[unit].max(0));
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use noughts_rules::Game;

    use super::super::places::place_of;
    use super::super::{Embeddings, WEIGHTS};
    use super::*;

    fn empty(game: &Game) -> impl Iterator<Item = usize> {
        game.position().legal_moves().map(place_of)
    }

    /// The total, then each empty cell's units.
    fn all_units(accumulator: &Accumulator<'_>, game: &Game) -> Vec<Units> {
        [*accumulator.total()].into_iter().chain(empty(game).map(|place| *accumulator.units(place))).collect()
    }

    #[test]
    fn updating_and_undoing_give_the_same_as_computing_afresh() {
        for rules in ["gomoku", "gomoku-exact", "20x20k5", "7x6k4", "20x20k20"] {
            let (mut game, mut rng) = (rules.parse::<Game>().unwrap(), Rng::with_seed(1));
            let [mut embeddings, mut other_embeddings] = [(); 2].map(|()| Embeddings::new(game.rules()));
            let mut board = Board::new(&game, &mut embeddings);
            let (mut accumulator, mut earlier) = (Accumulator::new(&mut board, empty(&game), &WEIGHTS), Vec::new());
            while game.position().turn().is_some() {
                let fresh = Accumulator::new(&mut Board::new(&game, &mut other_embeddings), empty(&game), &WEIGHTS);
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
