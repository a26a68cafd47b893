use fastrand::Rng;
use noughts_rules::{Cell, Game};

use super::Weights;
use super::board::Board;
use super::class::Threat;
use super::places::{PLACES, Places, cell_of, place_of};
use super::policy::Terms;
use super::shape::Shapes;
use super::threats::{Situation, ending_in, situation, urgent, win_by_fours};
use crate::budget::Meter;
use crate::search::{DECISIVE, Entry, LIKELY, PROVED, Score, Search, Table, WIN, reduction, reinforce, select};

/// A position that stands this far above beta for each ply is not searched.
const MARGIN: Score = 65;
/// See [`reduction`].
const CAUTION: i32 = 10;
/// The most fours in a row that a leaf looks through.
const LONGEST_RUN: u32 = 10;
/// A listed move is its priority, above this many bits of place.
const PLACE_BITS: u32 = 9;

pub(crate) struct RowSearch<'a> {
    pub(super) board: Board<'a>,
    game: &'a Game,
    policy: &'a [u8],
    table: &'a mut Table,
    meter: &'a Meter<'a>,
    /// For each side and place, how well it has refuted other moves.
    history: [[i16; PLACES]; 2],
    /// The moves of every node on the present path.
    listed: Vec<i32>,
}

impl<'a> RowSearch<'a> {
    pub(crate) fn new(
        game: &'a Game,
        weights: &'a Weights,
        shapes: &'a mut Shapes,
        table: &'a mut Table,
        meter: &'a Meter<'a>,
    ) -> Self {
        let board = Board::new(game, shapes, &weights.network);
        let listed = Vec::with_capacity(8 * PLACES);
        Self { board, game, policy: &weights.policy, table, meter, history: [[0; PLACES]; 2], listed }
    }

    /// The score of a move that completes no line, for the side that makes it.
    fn after(&mut self, place: usize, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.meter.tick()?;
        self.board.play(place);
        let score = self.search(depth, ply + 1, -beta, -alpha);
        self.board.undo();
        Some(-score?)
    }

    fn search(&mut self, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        let found = if depth > 0 { Some(situation(&self.board)) } else { urgent(&self.board) };
        let (moves, threatened) = match found {
            _ if self.board.empty_cells() == 0 => return Some(0),
            Some(Situation::Decided { plies, .. }) => return Some(ending_in(plies, ply)),
            Some(Situation::Forced(block)) => return self.after(block, depth, ply, alpha, beta),
            Some(Situation::Threatened(moves)) => (moves, true),
            Some(Situation::Quiet) => (self.nearby(), false),
            None => return self.leaf(ply, beta),
        };
        let scout = beta - alpha == 1;
        let known = self.table.get(self.board.key(), ply);
        if let Some(entry) = known.filter(|entry| scout && entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        if scout && beta.abs() < DECISIVE {
            let standing = self.board.evaluate();
            if standing - MARGIN * (1 + depth + 3 * i32::from(threatened)) >= beta {
                return Some((standing + beta) / 2);
            }
        }

        let start = self.listed.len();
        let (terms, first) = (Terms::new(&self.board), known.map(|entry| entry.best));
        let history = &self.history[self.board.mover()];
        moves.for_each(|place| {
            let promise = terms.promise(self.policy, place) + (i32::from(history[place]) >> 4);
            self.listed.push(if first == Some(place) { WIN } else { promise } << PLACE_BITS | place as i32);
        });
        let found = self.try_listed(start, threatened, depth, ply, alpha, beta);
        self.listed.truncate(start);
        let (mut best, place) = found?;
        // In a quiet position some moves are never listed, so losing with all the others proves nothing.
        if !threatened && best < -PROVED {
            best += WIN - LIKELY;
        }
        self.table.put(self.board.key(), ply, Entry::new(best, place, depth, alpha, beta));
        Some(best)
    }

    /// The best score and place among the moves listed from `start`.
    fn try_listed(
        &mut self,
        start: usize,
        threatened: bool,
        depth: i32,
        ply: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<(Score, usize)> {
        let (count, own) = (self.listed.len() - start, self.board.mover());
        let place_in = |listed: i32| (listed & ((1 << PLACE_BITS) - 1)) as usize;
        let (mut best, mut best_place) = (if count == 0 { 0 } else { -WIN }, 0);
        for index in 0..count {
            // Unlikely moves are tried only while all others lose.
            if best > -DECISIVE && index as i32 >= 4 + depth * 3 / 2 {
                break;
            }
            let place = place_in(select(&mut self.listed[start..], index));
            let is_four = self.board.class(own, place).threat() >= Threat::Four as usize;
            // Answering a threat costs no depth, so attacks are followed further. A four only puts it off.
            let full = depth - i32::from(!threatened || is_four);
            let bar = alpha.max(best);
            let mut score = WIN;
            if index > 0 {
                let cut = reduction(depth, index, CAUTION);
                score = self.after(place, full - cut, ply, bar, bar + 1)?;
                if score > bar && cut > 0 && full > 0 {
                    score = self.after(place, full, ply, bar, bar + 1)?;
                }
            }
            if index == 0 || bar < score && score < beta {
                score = self.after(place, full, ply, bar, beta)?;
            }
            if score > best {
                (best, best_place) = (score, place);
            }
            if score >= beta {
                let bonus = 6 * depth * depth;
                reinforce(&mut self.history[own][place], bonus);
                for &tried in &self.listed[start..start + index] {
                    reinforce(&mut self.history[own][place_in(tried)], -bonus);
                }
                break;
            }
        }
        Some((best, best_place))
    }

    fn leaf(&mut self, ply: i32, beta: Score) -> Option<Score> {
        let standing = self.board.evaluate();
        if standing >= beta {
            return Some(standing);
        }
        Some(
            win_by_fours(&mut self.board, self.meter, LONGEST_RUN, None)?
                .map_or(standing, |plies| ending_in(plies, ply)),
        )
    }

    /// The cells that would add to a shape of either side.
    fn nearby(&self) -> Places {
        self.board.making_at_least(0, Threat::Minor) | self.board.making_at_least(1, Threat::Minor)
    }

    /// Some places as cells, likeliest first; failing any, the empty cell nearest the centre.
    fn ranked(&self, places: Places) -> Vec<Cell> {
        let mut cells: Vec<Cell> = places.map(cell_of).collect();
        cells.sort_by_cached_key(|&cell| -Terms::new(&self.board).promise(self.policy, place_of(cell)));
        if cells.is_empty() {
            let rules = self.game.rules();
            let off = |at: u8, side: u8| u32::from((2 * at + 1).abs_diff(side)).pow(2);
            let moves = self.game.position().legal_moves();
            cells.extend(moves.min_by_key(|cell| off(cell.column(), rules.width()) + off(cell.row(), rules.height())));
        }
        cells
    }
}

impl Search for RowSearch<'_> {
    /// The board shows every win in three plies for the side to move, so no move can hide an end within four.
    const SURE_PLIES: u16 = 6;

    fn candidates(&self) -> Vec<Cell> {
        match situation(&self.board) {
            Situation::Decided { moves, .. } | Situation::Threatened(moves) => self.ranked(moves),
            Situation::Forced(block) => vec![cell_of(block)],
            Situation::Quiet => self.ranked(self.nearby()),
        }
    }

    fn lists_every_defence(&self) -> bool {
        matches!(situation(&self.board), Situation::Forced(_) | Situation::Threatened(_))
    }

    fn score(&mut self, cell: Cell, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        match self.board.class(self.board.mover(), place_of(cell)).threat() == Threat::Five as usize {
            true => Some(ending_in(1, 0)),
            false => self.after(place_of(cell), depth, 0, alpha, beta),
        }
    }

    fn exact_depth(&self) -> Option<i32> {
        (self.board.empty_cells() <= 2).then_some(0)
    }

    /// Completes a line, or else adds to a shape of its own without a glance at the opponent's.
    fn impulse(&self, rng: &mut Rng) -> Cell {
        let own = self.board.mover();
        let choices =
            [self.board.making(own, Threat::Five), self.board.making_at_least(own, Threat::Minor), self.nearby()];
        let mut cells = self.ranked(choices.into_iter().find(|places| !places.is_empty()).unwrap_or_default());
        cells.sort_by_key(|&cell| std::cmp::Reverse(self.board.class(own, place_of(cell)).number()));
        cells[rng.u8(..cells.len().min(6) as u8) as usize]
    }
}
