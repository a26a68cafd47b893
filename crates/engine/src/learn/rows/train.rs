//! The whole recipe. Each step writes one file, whose bytes follow from the seed and the files
//! before it, so a run can be stopped, carried on, and shared among any number of threads.

use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, thread};

use noughts_rules::RuleSet;

use super::model::Errors;
use super::{Descent, Transcript, fit, games, untrained};
use crate::bits::scatter;

/// How a network is trained.
#[derive(Clone, Copy, Debug)]
pub struct Recipe<'a> {
    /// A network for gomoku that is to learn Renju, or `None` to learn gomoku from random weights.
    pub parent: Option<&'a [u8]>,
    /// The games in one file.
    pub batch: usize,
    /// The batches and the nodes a move of each round. Any further rounds are as the last.
    pub rounds: &'a [(usize, u64)],
    /// Its seed is also that of the games and the first weights.
    pub descent: Descent,
    /// The last round, whose network is the one that is kept, takes so many times as many passes.
    pub polish: usize,
}

/// A network learns most from many quick games. The last rounds think longer, since what it learns from those alone
/// misleads a deep search.
#[rustfmt::skip]
const FROM_NOTHING: &[(usize, u64)] = &[
    (2, 100), (2, 100), (3, 150), (4, 150), (6, 200), (8, 250), (12, 300), (16, 300),
    (20, 400), (20, 600), (16, 1_000), (20, 2_000), (24, 2_500), (24, 3_000),
];
/// A fit takes the games of so many rounds.
const WINDOW: usize = 3;

impl<'a> Recipe<'a> {
    pub const ROWS: Self = Self {
        parent: None,
        batch: 1_000,
        rounds: FROM_NOTHING,
        polish: 3,
        descent: Descent { passes: 3, rate: 0.3, seed: 1 },
    };

    pub fn renju(parent: &'a [u8]) -> Self {
        let descent = Descent { rate: 0.15, ..Self::ROWS.descent };
        Self { parent: Some(parent), rounds: &[(2, 2_000), (6, 3_000)], polish: 1, descent, ..Self::ROWS }
    }

    /// Each round plays games with the network so far, and trains it further on the latest games.
    /// That is `rows-ROUND.bin` in the folder, counted from 1. `report` hears of each that is made.
    pub fn train(self, folder: &Path, rounds: usize, report: &mut dyn FnMut(usize, Errors)) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut weights = self.parent.map_or_else(|| untrained(self.descent.seed), <[u8]>::to_vec);
        for round in 1..=rounds {
            let file = folder.join(format!("rows-{round}.bin"));
            if !file.exists() {
                self.play(folder, round, &weights)?;
                let mut recent = Vec::new();
                for (name, _) in (round.saturating_sub(WINDOW) + 1..=round).flat_map(|round| self.batches(round)) {
                    recent.extend(read(&folder.join(name))?);
                }
                let passes = self.descent.passes * if round < self.rounds.len() { 1 } else { self.polish };
                let (fitted, errors) = fit(self.rules(), &weights, &recent, Descent { passes, ..self.descent });
                write_whole(&file, &fitted)?;
                report(round, errors);
            }
            weights = fs::read(file)?;
        }
        Ok(())
    }

    /// Plays the batches of a round that are missing.
    fn play(self, folder: &Path, round: usize, weights: &[u8]) -> io::Result<()> {
        let missing: Vec<_> = self.batches(round).filter(|(name, _)| !folder.join(name).exists()).collect();
        let (taken, nodes) = (AtomicUsize::new(0), self.round(round).1);
        let work = || {
            while let Some((name, number)) = missing.get(taken.fetch_add(1, Ordering::Relaxed)) {
                let seed = scatter(self.descent.seed) ^ number;
                let played = games(self.rules(), weights, nodes, seed).map_err(io::Error::other)?;
                let text: String = played.take(self.batch).map(|game| format!("{game}\n")).collect();
                write_whole(&folder.join(name), text.as_bytes())?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("self-play does not panic"))
        })
    }

    fn rules(self) -> RuleSet {
        if self.parent.is_some() { RuleSet::Renju } else { RuleSet::Gomoku }
    }

    fn round(self, round: usize) -> (usize, u64) {
        self.rounds[round.min(self.rounds.len()) - 1]
    }

    /// The file of each batch of a round, and a number that no other batch has.
    fn batches(self, round: usize) -> impl Iterator<Item = (String, u64)> {
        (1..=self.round(round).0)
            .map(move |batch| (format!("games-{round}-{batch}.txt"), (round as u64) << 32 | batch as u64))
    }
}

fn read(file: &Path) -> io::Result<Vec<Transcript>> {
    let damaged =
        |cause| io::Error::other(format!("{} is damaged ({cause}); delete it to play it again", file.display()));
    fs::read_to_string(file)?.lines().map(|line| line.parse().map_err(damaged)).collect()
}

/// A run that is stopped leaves no half of a file.
fn write_whole(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = file.with_extension("part");
    fs::write(&unfinished, bytes)?;
    fs::rename(unfinished, file)
}
