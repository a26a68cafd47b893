use std::cmp::Reverse;

use fastrand::Rng;
use noughts_rules::{Cell, Position};

use super::board::{Board, cell_of, move_of};
use super::node::{HIDDEN, Node};
use crate::bits::ones;
use crate::budget::Meter;
use crate::network::Network;
use crate::search::{Entry, PROVED, Score, Search, Table, WIN, reduction, select, update_history};

/// Up to this depth, a position that stands a margin per ply above beta is not searched.
const SHALLOW: i32 = 7;
const MARGIN: Score = 42;
/// See [`reduction`].
const REDUCTION_DIVISOR: i32 = 8;
/// Below this depth, a search is quicker than a look in the table.
const TABLE_DEPTH: i32 = 2;
/// Random games that are played out for each move, to make a greedy one.
const GREEDY_PLAYOUTS: usize = 2;

pub(crate) struct UltimateSearch<'a> {
    root: Node,
    network: &'a Network<HIDDEN>,
    table: &'a mut Table,
    meter: &'a Meter<'a>,
    /// For each side and move, how well it has refuted others.
    history: [[i16; 81]; 2],
}

impl<'a> UltimateSearch<'a> {
    pub(crate) fn new(
        position: &Position,
        network: &'a Network<HIDDEN>,
        table: &'a mut Table,
        meter: &'a Meter<'a>,
    ) -> Self {
        Self { root: Node::new(Board::of(position), network), network, table, meter, history: [[0; 81]; 2] }
    }

    /// The score of a move for the side that makes it.
    #[inline]
    fn after(&mut self, node: &Node, play: usize, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.meter.tick()?;
        let mut next = *node;
        next.play(play, self.network);
        Some(-match decided(&next.board, ply + 1) {
            Some(score) => score,
            None if depth <= 0 => next.evaluate(self.network),
            None => self.search(&next, depth, ply + 1, -beta, -alpha)?,
        })
    }

    fn search(&mut self, node: &Node, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        // A search that reaches every end of the game takes no short cuts, so it proves draws too.
        let selective = depth < i32::from(node.board.left);
        let scout = beta - alpha == 1;
        let known = if depth >= TABLE_DEPTH { self.table.get(node.key(), ply) } else { None };
        if let Some(entry) = known.filter(|entry| scout && entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        if selective && scout && depth <= SHALLOW && beta.abs() < PROVED {
            let static_eval = node.evaluate(self.network);
            if static_eval - MARGIN * (depth + 1) >= beta {
                return Some((static_eval + beta) / 2);
            }
        }

        let mut moves = [0; 81];
        let moves = self.list(&node.board, known.map(|entry| entry.best), &mut moves);
        // A move with no alternative costs no depth.
        let depth_after = depth - i32::from(moves.len() > 1 || !selective);
        let (mut best, mut best_play) = (-WIN, 0);
        for index in 0..moves.len() {
            let play = (select(moves, index) & 0xff) as usize;
            let bar = alpha.max(best);
            let mut score = WIN;
            if index > 0 {
                let cut = if selective { reduction(depth, index, REDUCTION_DIVISOR) } else { 0 };
                score = self.after(node, play, depth_after - cut, ply, bar, bar + 1)?;
                if score > bar && cut > 0 {
                    score = self.after(node, play, depth_after, ply, bar, bar + 1)?;
                }
            }
            if index == 0 || bar < score && score < beta {
                score = self.after(node, play, depth_after, ply, bar, beta)?;
            }
            if score > best {
                (best, best_play) = (score, play);
            }
            if score >= beta {
                let (history, bonus) = (&mut self.history[node.board.mover()], 4 * depth * depth);
                update_history(&mut history[play], bonus);
                moves[..index].iter().for_each(|tried| update_history(&mut history[(tried & 0xff) as usize], -bonus));
                break;
            }
        }
        if depth >= TABLE_DEPTH {
            self.table.put(node.key(), ply, Entry::new(best, best_play, depth, alpha, beta));
        }
        Some(best)
    }

    /// The legal moves, each in the low byte of its priority.
    fn list<'m>(&self, board: &Board, first: Option<usize>, moves: &'m mut [i32; 81]) -> &'m mut [i32] {
        let mut count = 0;
        for small in ones(board.boards()) {
            for cell in ones(board.open[small]) {
                let play = small * 9 + cell;
                let priority = priority(board, small, cell) + i32::from(self.history[board.mover()][play]);
                moves[count] = if first == Some(play) { WIN } else { priority } << 8 | play as i32;
                count += 1;
            }
        }
        &mut moves[..count]
    }
}

/// The score of a game that is over, or that the mover ends with a line.
#[inline]
fn decided(board: &Board, ply: i32) -> Option<Score> {
    board.result().map(|result| result * (WIN - ply)).or_else(|| board.wins_at_once().then_some(WIN - ply - 1))
}

/// A quick guess at how good a move is: take boards, block, and give the opponent neither a board nor a free move.
#[inline]
fn priority(board: &Board, small: usize, cell: usize) -> i32 {
    let (own, other) = (board.mover(), board.mover() ^ 1);
    700 * i32::from(board.threats(own, small) >> cell & 1) + 100 * i32::from(board.threats(other, small) >> cell & 1)
        - 700 * i32::from(board.open[cell] == 0)
        - 150 * i32::from(board.threats(other, cell) != 0)
}

impl Search for UltimateSearch<'_> {
    fn sure_plies(&self) -> u16 {
        2
    }

    fn candidates(&self) -> Vec<Cell> {
        let board = &self.root.board;
        let mut moves: Vec<usize> = board.moves().collect();
        moves.sort_by_key(|play| Reverse(priority(board, play / 9, play % 9)));
        moves.into_iter().map(cell_of).collect()
    }

    fn lists_every_defence(&self) -> bool {
        true
    }

    fn score(&mut self, cell: Cell, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        let root = self.root;
        self.after(&root, move_of(cell), depth, 0, alpha, beta)
    }

    fn exact_depth(&self) -> Option<i32> {
        Some(i32::from(self.root.board.left) - 1)
    }

    fn greedy_move(&self, rng: &mut Rng) -> Cell {
        let merit = |&play: &usize| {
            let mut next = self.root.board;
            next.play(play);
            let results: i32 = (0..GREEDY_PLAYOUTS).map(|_| -next.playout(rng)).sum();
            (next.result() == Some(-1), results, rng.u16(..))
        };
        let moves = self.root.board.moves();
        cell_of(moves.max_by_key(merit).expect("the game is not over"))
    }
}
