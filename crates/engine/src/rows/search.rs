use std::cmp::Reverse;

use fastrand::Rng;
use fearless_simd::dispatch;
use noughts_rules::{Cell, Position};

use super::accumulator::Accumulator;
use super::board::Board;
use super::class::Threat;
use super::correction::Correction;
use super::embeddings::Embeddings;
use super::order::{Order, Queue};
use super::places::{Places, cell_of, empty_places, place_of};
use super::policy::Policy;
use super::pruning::{Node, PLY, THREAT_EXTENSION};
use super::renju;
use super::threats::{Situation, ending_in, situation, urgent, win_by_fours};
use super::weights::{Hidden, Weights};
use crate::budget::Meter;
use crate::search::{DECISIVE, Entry, LIKELY, PROVED, Score, Search, Table, WIN};

/// The most fours in a row that a leaf looks through.
const LONGEST_RUN: u32 = 10;

pub(crate) struct RowSearch<'a> {
    board: Board<'a>,
    accumulator: Accumulator<'a>,
    position: &'a Position,
    table: &'a mut Table,
    meter: &'a Meter<'a>,
    order: Order,
    correction: Correction,
}

impl<'a> RowSearch<'a> {
    pub(crate) fn new(
        position: &'a Position,
        weights: &'a Weights,
        embeddings: &'a mut Embeddings,
        table: &'a mut Table,
        meter: &'a Meter<'a>,
    ) -> Self {
        let mut board = Board::new(position, embeddings);
        let accumulator = Accumulator::new(&mut board, empty_places(position), weights);
        Self { board, accumulator, position, table, meter, order: Order::new(), correction: Correction::new() }
    }

    /// The score of a move that completes no line, for the side that makes it.
    fn after(&mut self, place: usize, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.meter.tick()?;
        self.table.prefetch(self.board.key_after(place));
        self.board.play(place);
        let score = self.search(place, depth, ply + 1, -beta, -alpha);
        self.board.undo();
        if self.accumulator.plies() > ply as usize {
            self.accumulator.undo();
        }
        Some(-score?)
    }

    /// The score for the mover, after the opponent's move at `last`.
    fn search(&mut self, last: usize, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        let goes_on = depth > 0 || depth > -THREAT_EXTENSION && self.board.is_threatened();
        let found = if goes_on { Some(situation(&self.board)) } else { urgent(&self.board) };
        let answers = match found {
            _ if self.board.empty_cells() == 0 => return Some(0),
            Some(Situation::Decided { plies, .. }) => return Some(ending_in(plies, ply)),
            Some(Situation::Forced(block)) => {
                self.accumulator.update(&mut self.board, last);
                return self.after(block, depth, ply, alpha, beta);
            }
            Some(Situation::Threatened(moves)) => Some(moves),
            Some(Situation::Quiet) => None,
            None => return self.leaf(last, ply, beta),
        };
        // The board would have shown any quicker win.
        if alpha >= ending_in(5, ply) {
            return Some(ending_in(5, ply));
        }
        let (depth, threatened) = (depth.max(1), answers.is_some());
        let mut node = Node { depth, ply, alpha, beta, threatened, static_eval: 0 };
        let known = self.table.find(self.board.key(), ply);
        // A proof holds at any depth, but does not show that there is no quicker one.
        let proves = |entry: &Entry| {
            entry.score > PROVED && entry.score >= beta || entry.score < -PROVED && entry.score <= alpha
        };
        let settles = |entry: &Entry| entry.settles(if proves(entry) { 0 } else { depth }, alpha, beta);
        if let Some(entry) = known.filter(|entry| node.is_scout() && settles(entry)) {
            return Some(entry.score);
        }

        let (hidden, estimate) = self.accumulator.evaluate(&mut self.board, last);
        let expected = self.correction.of(estimate, ply, last);
        node.static_eval = known.map_or(expected, |entry| entry.correct(expected));
        if node.is_scout() && beta.abs() < DECISIVE && node.is_reverse_futile() {
            return Some((node.static_eval + beta) / 2);
        }
        if node.is_scout()
            && known.is_none()
            && let Some(win) = self.win_by_fours(ply)?.filter(|&win| win >= beta)
        {
            return Some(win);
        }
        self.accumulator.commit(&self.board);
        let moves = answers.unwrap_or_else(|| renju::unsuspected(&self.board, self.board.nearby()));
        let first = known.map(|entry| entry.best).filter(|&place| moves.contains(place));
        // A position that no shallower search has met is unlikely to matter.
        if first.is_none() && depth > 4 * PLY {
            node.depth -= PLY / 2;
        }

        let mut queue = self.order.open(first);
        let found = self.try_moves(&node, moves, &hidden, &mut queue);
        self.order.close(queue);
        let (mut best, place) = found?;
        self.correction.learn(&node, last, estimate, best);
        // In a quiet position some moves are never tried, so losing with all the others proves nothing.
        if !threatened && best < -PROVED {
            best += WIN - LIKELY;
        }
        let age = (self.board.empty_cells() + self.board.moves().len()) as u8;
        self.table.keep(self.board.key(), ply, Entry::new(best, place, node.depth, alpha, beta), age);
        Some(best)
    }

    /// The best score and place among a node's moves.
    fn try_moves(&mut self, node: &Node, moves: Places, hidden: &Hidden, queue: &mut Queue) -> Option<(Score, usize)> {
        let &Node { ply, alpha, beta, .. } = node;
        let (mut best, mut best_place) = (if moves.is_empty() { 0 } else { -WIN }, 0);
        while best < beta {
            if self.order.needs_list(queue) {
                dispatch!(self.board.level, simd => {
                    self.order.list(queue, node, moves, Policy::new(simd, &self.board, &self.accumulator, hidden));
                });
            }
            let (losing, bar) = (best <= -DECISIVE, alpha.max(best));
            let Some((place, rank)) = self.order.next(self.board.level, queue, losing) else { break };
            if if losing { node.prunes_while_losing(rank) } else { node.prunes_late_move(rank) } {
                break;
            }
            let full = node.depth_after(self.board.class(self.board.mover(), place).threat() >= Threat::Four as usize);
            let mut score = WIN;
            if rank.index > 0 {
                let reduced = full - node.reduction(rank);
                if !losing && bar < DECISIVE && node.is_futile(bar, reduced) {
                    return Some((best.max(node.static_eval), best_place));
                }
                score = self.after(place, reduced, ply, bar, bar + 1)?;
                if bar < score && score < DECISIVE && full > reduced.max(0) {
                    score = self.after(place, full, ply, bar, bar + 1)?;
                }
            }
            if rank.index == 0 || bar < score && score < beta {
                score = self.after(place, full, ply, bar, beta)?;
            }
            // Bounds from above say little about which move is best.
            if score > bar || losing && score > best {
                best_place = place;
            }
            best = best.max(score);
            if best >= beta {
                self.order.reward(queue, node);
            }
        }
        Some((best, best_place))
    }

    fn leaf(&mut self, last: usize, ply: i32, beta: Score) -> Option<Score> {
        let (_, estimate) = self.accumulator.evaluate(&mut self.board, last);
        let static_eval = self.correction.of(estimate, ply, last);
        Some(if static_eval >= beta { static_eval } else { self.win_by_fours(ply)?.unwrap_or(static_eval) })
    }

    /// The score of such a win, if it finds one. The outer `None` is for a spent budget.
    fn win_by_fours(&mut self, ply: i32) -> Option<Option<Score>> {
        Some(win_by_fours(&mut self.board, self.meter, LONGEST_RUN, None)?.map(|plies| ending_in(plies, ply)))
    }

    /// The allowed ones of some places as cells, likeliest first; failing any, the legal cell nearest the centre.
    fn ranked(&self, places: Places) -> Vec<Cell> {
        let (board, accumulator, mut rated) = (&self.board, &self.accumulator, Vec::new());
        dispatch!(board.level, simd => {
            let hidden = accumulator.weights.hidden(simd, accumulator.total(), board.mover(), board.context());
            let policy = Policy::new(simd, board, accumulator, &hidden);
            for place in renju::allowed(board, places) {
                rated.push((Reverse(policy.logit(place)), place));
            }
        });
        rated.sort_unstable();
        let mut cells: Vec<Cell> = rated.into_iter().map(|(_, place)| cell_of(place)).collect();
        if cells.is_empty() {
            let rules = self.position.rules();
            let off = |at: u8, side: u8| u32::from((2 * at + 1).abs_diff(side)).pow(2);
            let moves = self.position.legal_moves();
            cells.extend(moves.min_by_key(|cell| off(cell.column(), rules.width()) + off(cell.row(), rules.height())));
        }
        cells
    }
}

impl Search for RowSearch<'_> {
    /// An attack often starts with an unlikely move.
    const REDUCTION_DIVISOR: i32 = 24;

    /// The board shows every win in three plies for the side to move, so no move can hide an end within four.
    fn sure_plies(&self) -> u16 {
        6
    }

    fn candidates(&self) -> Vec<Cell> {
        match situation(&self.board) {
            Situation::Decided { moves, .. } | Situation::Threatened(moves) => self.ranked(moves),
            Situation::Forced(block) => vec![cell_of(block)],
            Situation::Quiet => self.ranked(self.board.nearby()),
        }
    }

    fn lists_every_defence(&self) -> bool {
        matches!(situation(&self.board), Situation::Forced(_) | Situation::Threatened(_))
    }

    fn score(&mut self, cell: Cell, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        match self.board.class(self.board.mover(), place_of(cell)).threat() == Threat::Five as usize {
            true => Some(ending_in(1, 0)),
            false => self.after(place_of(cell), depth * PLY, 0, alpha, beta),
        }
    }

    fn exact_depth(&self) -> Option<i32> {
        (self.board.empty_cells() <= 2).then_some(0)
    }

    /// Completes a line, or else adds to a shape of its own and ignores the opponent's.
    fn greedy_move(&self, rng: &mut Rng) -> Cell {
        let own = self.board.mover();
        let choices = [self.board.making(own, Threat::Five), self.board.adding(own), self.board.nearby()];
        let mut cells = self.ranked(choices.into_iter().find(|places| !places.is_empty()).unwrap_or_default());
        cells.sort_by_key(|&cell| Reverse(self.board.class(own, place_of(cell)).number()));
        cells[rng.u8(..cells.len().min(6) as u8) as usize]
    }
}
