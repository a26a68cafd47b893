//! Learns the files in `weights/` by self-play, from random weights and a fixed seed.
//!
//! Each round plays games with the network so far, then fits the network to what the searches
//! found in recent games. The `learn` example runs it.

mod fit;
mod rows;
mod ultimate;

use std::collections::VecDeque;

use fastrand::Rng;
use noughts_rules::{Cell, Game};

use crate::Budget;
use crate::budget::Meter;
use crate::network::Layout;
use crate::search::{DECISIVE, Score, Table, expectation};
use fit::Learner;
pub use rows::{Transcript, fit, games, rows};

/// New examples in each round.
const ROUND: usize = 10_000;
/// Steps of the optimiser in each round.
const STEPS: usize = 400;
/// Examples in each step of the optimiser.
const BATCH: usize = 500;
/// How much of a position's target comes from later in its game, not from its own search.
const HINDSIGHT: f32 = 0.6;
/// Moves after which a game has little more to teach.
const LONGEST_GAME: usize = 120;
/// The largest bias on a move, which keeps games varied.
const VARIETY: Score = 24;

/// What a network is told about a position.
pub(crate) struct Inputs {
    pub(crate) context: usize,
    /// Each feature present, after its side: 0 for the mover.
    pub(crate) features: Vec<(usize, usize)>,
}

/// A move, its score, and the position before it if that is worth learning from.
struct Turn<E> {
    cell: Cell,
    score: Score,
    example: Option<E>,
}

/// A family of games that one network plays.
trait Subject<const H: usize> {
    const LAYOUT: Layout;
    type Example;

    fn new() -> Self;
    /// Plays with this network from now on, and returns the whole file of weights.
    fn adopt(&mut self, network: Vec<u8>) -> Vec<u8>;
    fn opening(rng: &mut Rng) -> Game;
    /// `progress` runs from 0 to 1 over the rounds.
    fn think(&mut self, game: &Game, table: &mut Table, progress: f32, rng: &mut Rng) -> Turn<Self::Example>;
    fn inputs(example: &Self::Example, rng: &mut Rng) -> Inputs;
}

/// Hears the file of weights and its mean squared error after each round.
pub type Report<'a> = &'a mut dyn FnMut(&[u8], f32);

/// Learns `ultimate.bin`.
pub fn ultimate(rounds: usize, report: Report<'_>) {
    learn::<_, ultimate::Ultimate>(rounds, report);
}

/// The budget of a move. Later games deserve more thought.
fn meter(progress: f32) -> Meter<'static> {
    Meter::new(Budget::nodes((400.0 * (1.0 + 3.0 * progress)) as u64))
}

fn learn<const H: usize, S: Subject<H>>(rounds: usize, report: Report<'_>) {
    let (mut subject, mut rng, mut examples) = (S::new(), Rng::with_seed(1), VecDeque::new());
    let mut learner = Learner::<H>::new(S::LAYOUT, &mut rng);
    subject.adopt(learner.bytes());
    for round in 0..rounds {
        let (progress, wanted) = (round as f32 / rounds as f32, examples.len() + ROUND);
        while examples.len() < wanted {
            examples.extend(self_play(&mut subject, progress, &mut rng));
        }
        // Early games were played badly, so only the later half is kept.
        examples.drain(..examples.len().saturating_sub(ROUND * (round / 2 + 1)));

        let mut error = 0.0;
        for _ in 0..STEPS {
            for _ in 0..BATCH {
                let (example, target) = &examples[rng.u32(..examples.len() as u32) as usize];
                error += learner.study(&S::inputs(example, &mut rng), *target);
            }
            learner.step(0.02 + 0.5 * (1.0 - progress).powi(2));
        }
        report(&subject.adopt(learner.bytes()), error / (STEPS * BATCH) as f32);
    }
}

/// Plays until the result is known, and returns positions with the share of a point that each should get.
fn self_play<const H: usize, S: Subject<H>>(subject: &mut S, progress: f32, rng: &mut Rng) -> Vec<(S::Example, f32)> {
    let (mut game, mut table, mut turns) = (S::opening(rng), Table::new(12), Vec::new());
    let mut decided = 0;
    while game.position().turn().is_some() && decided < 4 && turns.len() < LONGEST_GAME {
        let Turn { cell, score, example } = subject.think(&game, &mut table, progress, rng);
        decided += usize::from(score.abs() > DECISIVE);
        turns.push((example, expectation(score)));
        game.play(cell).expect("a search plays legal moves");
    }
    for later in (1..turns.len()).rev() {
        turns[later - 1].1 += HINDSIGHT * (1.0 - turns[later].1 - turns[later - 1].1);
    }
    turns.into_iter().filter_map(|(example, target)| Some((example?, target))).collect()
}
