//! The order in which moves are tried: by the policy, and by how well they have done in this search.
//!
//! A node lists some seventy moves and tries two or three, so the list is never sorted. Each pick scans it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x8};

use super::places::{PLACES, Places};
use super::policy::Policy;
use super::pruning::{MoveRank, Node, PLY};
use crate::bits::ones;
use crate::search::update_history;

/// A listed move is its priority, above this many bits of place.
const PLACE_BITS: u32 = 9;
/// What a killer adds to a priority, which is log-odds in sixteenths.
const KILLER: i32 = 3;
const LANES: usize = 8;
/// It is below every move, and fills each list up to whole vectors.
const NO_MOVE: i32 = i32::MIN;

pub(super) struct Order {
    /// For each side, when free and when threatened, how well each place has refuted other moves.
    history: [[i16; PLACES]; 4],
    /// For each ply, the last move to refute another.
    killers: [u16; PLACES],
    /// The moves of every node on the present path, and the places that each has tried.
    listed: Vec<i32>,
    tried: Vec<u16>,
}

/// One node's part of the lists.
pub(super) struct Queue {
    listed_from: usize,
    tried_from: usize,
    /// The best move of an earlier search. It often settles the matter before any other is listed.
    first: Option<usize>,
    /// The highest priority of any move.
    top: i32,
    /// The least listed move that is within the [widest gap](Node::widest_gap), and the last to be taken.
    least: i32,
    last: i32,
}

impl Order {
    pub(super) fn new() -> Self {
        Self { history: [[0; PLACES]; 4], killers: [u16::MAX; PLACES], listed: Vec::new(), tried: Vec::new() }
    }

    pub(super) fn open(&mut self, first: Option<usize>) -> Queue {
        let (listed_from, tried_from) = (self.listed.len(), self.tried.len());
        Queue { listed_from, tried_from, first, top: 0, least: 0, last: i32::MAX }
    }

    pub(super) fn close(&mut self, queue: Queue) {
        self.listed.truncate(queue.listed_from);
        self.tried.truncate(queue.tried_from);
    }

    /// Whether the other moves have to be listed before the next is taken.
    pub(super) fn needs_list(&self, queue: &Queue) -> bool {
        self.tried.len() - queue.tried_from == usize::from(queue.first.is_some())
    }

    #[inline(always)]
    pub(super) fn list<S: Simd>(&mut self, queue: &mut Queue, node: &Node, moves: Places, policy: Policy<'_, S>) {
        let (history, killer) = (&self.history[kind(node)], usize::from(self.killers[node.ply as usize]));
        self.listed.resize(queue.listed_from + moves.len().next_multiple_of(LANES), NO_MOVE);
        let (listed, mut count) = (&mut self.listed[queue.listed_from..], 0);
        for (word, places) in moves.words() {
            for place in ones(places) {
                let place = word + place;
                listed[count] = (policy.logit(place) + (i32::from(history[place]) >> 5)) << PLACE_BITS | place as i32;
                count += 1;
            }
        }
        if moves.contains(killer) {
            listed[moves.before(killer)] += KILLER << PLACE_BITS;
        }
        queue.top = highest_below(policy.simd, listed, i32::MAX) >> PLACE_BITS;
        queue.least = (queue.top - node.widest_gap()) << PLACE_BITS;
        if let Some(first) = queue.first {
            listed[moves.before(first)] = NO_MOVE;
        }
    }

    /// While every move loses, the unlikely ones are given too.
    #[inline]
    pub(super) fn next(&mut self, level: Level, queue: &mut Queue, losing: bool) -> Option<(usize, MoveRank)> {
        let index = (self.tried.len() - queue.tried_from) as i32;
        let (place, gap) = match queue.first {
            Some(first) if index == 0 => (first, 0),
            _ => {
                let (listed, last) = (&self.listed[queue.listed_from..], queue.last);
                queue.last = dispatch!(level, simd => highest_below(simd, listed, last));
                (queue.last != NO_MOVE && (losing || queue.last >= queue.least)).then_some(())?;
                ((queue.last & ((1 << PLACE_BITS) - 1)) as usize, queue.top - (queue.last >> PLACE_BITS))
            }
        };
        self.tried.push(place as u16);
        Some((place, MoveRank { index, gap }))
    }

    /// Notes that the move last taken was a refutation, and that those before it were not.
    pub(super) fn reward(&mut self, queue: &Queue, node: &Node) {
        let Some((&last, failed)) = self.tried[queue.tried_from..].split_last() else { return };
        let (history, bonus) = (&mut self.history[kind(node)], 9 * (node.depth + PLY).pow(2) / (PLY * PLY));
        update_history(&mut history[usize::from(last)], bonus);
        failed.iter().for_each(|&place| update_history(&mut history[usize::from(place)], -bonus));
        self.killers[node.ply as usize] = last;
    }
}

fn kind(node: &Node) -> usize {
    (node.ply & 1) as usize * 2 + usize::from(node.threatened)
}

/// [`NO_MOVE`] if none is.
#[inline(always)]
fn highest_below<S: Simd>(simd: S, listed: &[i32], bound: i32) -> i32 {
    let none = i32x8::splat(simd, NO_MOVE);
    let mut highest = none;
    for moves in listed.as_chunks::<LANES>().0 {
        let moves = i32x8::load_array_ref(simd, moves);
        highest = highest.max(moves.simd_lt(bound).select(moves, none));
    }
    highest.reduce_max()
}
