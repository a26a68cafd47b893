//! The whole recipe. Each step writes one file, whose bytes follow from the seed and the files
//! before it, so a run can be stopped, carried on, and shared among any number of threads.

use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, thread};

use noughts_rules::RuleSet;

use super::model::Errors;
use super::{Descent, Span, Transcript, fit, games, untrained};
use crate::bits::scatter;

/// How a network is trained.
#[derive(Clone, Copy, Debug)]
pub struct Recipe<'a> {
    /// A network for gomoku that is to learn Renju, or `None` to learn gomoku from random weights.
    pub parent: Option<&'a [u8]>,
    /// The games in one file.
    pub batch: usize,
    /// Any further rounds are as the last.
    pub rounds: &'a [Round],
    /// The rate of each [`Descent`].
    pub rate: f32,
    /// For the first weights, the games and each descent.
    pub seed: u64,
}

/// Some games by the network so far, and then a fit.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub batches: usize,
    /// For each move.
    pub nodes: u64,
    pub span: Span,
    /// The fit takes the games of so many rounds, this one among them.
    pub window: usize,
    /// As in [`Descent`].
    pub passes: usize,
    /// As in [`Descent`].
    pub lambda: f32,
}

const EARLY: Round = Round { batches: 2, nodes: 100, span: Span::Early, window: 3, passes: 3, lambda: 0.85 };
/// A lead can take fifty moves to fade to a draw, so these targets look further ahead.
const WHOLE: Round = Round { batches: 20, nodes: 5_000, span: Span::Whole, window: 2, passes: 3, lambda: 0.95 };

/// A network learns most from many quick games. Later rounds think longer, since what it learns from those alone
/// misleads a deep search. The last ones teach it crowded boards, where a lead often comes to nothing. The final fit
/// takes early games too, for their random moves: without those it has a lower error, but plays worse.
const FROM_NOTHING: &[Round] = &[
    EARLY,
    EARLY,
    Round { batches: 3, nodes: 150, ..EARLY },
    Round { batches: 4, nodes: 150, ..EARLY },
    Round { batches: 6, nodes: 200, ..EARLY },
    Round { batches: 8, nodes: 250, ..EARLY },
    Round { batches: 12, nodes: 300, ..EARLY },
    Round { batches: 16, nodes: 300, ..EARLY },
    Round { batches: 20, nodes: 400, ..EARLY },
    Round { batches: 20, nodes: 600, ..EARLY },
    Round { batches: 16, nodes: 1_000, ..EARLY },
    Round { batches: 20, nodes: 2_000, ..EARLY },
    Round { batches: 24, nodes: 2_500, ..EARLY },
    Round { batches: 24, nodes: 3_000, passes: 9, ..EARLY },
    WHOLE,
    WHOLE,
    Round { window: 6, passes: 6, lambda: EARLY.lambda, ..WHOLE },
];

const RENJU: &[Round] = &[Round { nodes: 2_000, ..EARLY }, Round { batches: 6, nodes: 3_000, ..EARLY }];

impl<'a> Recipe<'a> {
    pub const ROWS: Self = Self { parent: None, batch: 1_000, rounds: FROM_NOTHING, rate: 0.3, seed: 1 };

    pub fn renju(parent: &'a [u8]) -> Self {
        Self { parent: Some(parent), rounds: RENJU, rate: 0.15, ..Self::ROWS }
    }

    /// Each round plays games with the network so far, and trains it further on the latest games.
    /// That is `rows-ROUND.bin` in the folder, counted from 1. `report` hears of each that is made.
    pub fn train(self, folder: &Path, rounds: usize, report: &mut dyn FnMut(usize, Errors)) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut weights = self.parent.map_or_else(|| untrained(self.seed), <[u8]>::to_vec);
        for round in 1..=rounds {
            let file = folder.join(format!("rows-{round}.bin"));
            if !file.exists() {
                self.play(folder, round, &weights)?;
                let (Round { window, passes, lambda, .. }, mut recent) = (self.round(round), Vec::new());
                for (name, _) in (round.saturating_sub(window) + 1..=round).flat_map(|round| self.batches(round)) {
                    recent.extend(read(&folder.join(name))?);
                }
                let descent = Descent { passes, lambda, rate: self.rate, seed: self.seed };
                let (fitted, errors) = fit(self.rules(), &weights, &recent, descent);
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
        let (taken, Round { nodes, span, .. }) = (AtomicUsize::new(0), self.round(round));
        let work = || {
            while let Some((name, number)) = missing.get(taken.fetch_add(1, Ordering::Relaxed)) {
                let seed = scatter(self.seed) ^ number;
                let played = games(self.rules(), weights, nodes, span, seed).map_err(io::Error::other)?;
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

    fn round(self, round: usize) -> Round {
        self.rounds[round.min(self.rounds.len()) - 1]
    }

    /// The file of each batch of a round, and a number that no other batch has.
    fn batches(self, round: usize) -> impl Iterator<Item = (String, u64)> {
        (1..=self.round(round).batches)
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
