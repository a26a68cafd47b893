//! Learns a network by self-play. `play` and `fit` are the two halves of a round of `rows`.

use std::error::Error;
use std::io::{self, Write};
use std::{env, fs};

use noughts_engine::learn::{self, Report, Transcript};

const USAGE: &str = "usage: learn ultimate|rows ROUNDS FILE
       learn play FILE GAMES NODES SEED > games
       learn fit PASSES FILE < games";

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ultimate", rounds, file] => from_nothing(learn::ultimate, rounds.parse()?, file),
        ["rows", rounds, file] => from_nothing(learn::rows, rounds.parse()?, file),
        ["play", file, games, nodes, seed] => play(file, games.parse()?, nodes.parse()?, seed.parse()?),
        ["fit", passes, file] => fit(passes.parse()?, file),
        _ => {
            eprintln!("{USAGE}");
            Err("unknown command".into())
        }
    }
}

fn from_nothing(learn: fn(usize, Report<'_>), rounds: usize, file: &str) -> Outcome {
    let (mut round, mut written) = (0, Ok(()));
    learn(rounds, &mut |weights, error| {
        round += 1;
        written = fs::write(file, weights);
        eprintln!("round {round} of {rounds}: mean squared error {error:.5}");
    });
    Ok(written?)
}

fn play(file: &str, count: usize, nodes: u64, seed: u64) -> Outcome {
    let games = learn::games(&fs::read(file)?, nodes, seed).ok_or("the file is not a network for large boards")?;
    Ok(games.take(count).try_for_each(|game| writeln!(io::stdout(), "{game}"))?)
}

fn fit(passes: usize, file: &str) -> Outcome {
    let games: Vec<Transcript> = io::stdin().lines().map(|line| line?.parse()).collect::<Result<_, _>>()?;
    if games.is_empty() {
        return Err("there are no games to learn from".into());
    }
    let (weights, _) = learn::fit(&games, passes, &mut |errors| {
        eprintln!("mean squared error {:.5}, cross-entropy of moves {:.4}", errors.score, errors.policy);
    });
    Ok(fs::write(file, weights)?)
}
