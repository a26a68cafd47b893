//! Makes the policy and the opening book of Four in a row, and measures its solver.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use std::{env, fs};

use noughts_engine::Value;
use noughts_engine::learn::four::{self, Bench};
use noughts_rules::{Game, RuleSet};

const USAGE: &str = "usage: four policy FILE
       four book FILE TABLE_MIB      carries on from what FILE already holds
       four bench TABLE_MIB < set    each line is columns from 1, a space, and a score as Pascal Pons counts it";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let bytes = |mebibytes: &str| -> Outcome<usize> {
        Ok(mebibytes.parse::<usize>()?.checked_mul(1 << 20).ok_or("the table is too large")?)
    };
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["policy", file] => policy(file),
        ["book", file, table] => book(file, bytes(table)?),
        ["bench", table] => bench(bytes(table)?),
        _ => {
            eprintln!("{USAGE}");
            Err("unknown command".into())
        }
    }
}

fn policy(file: &str) -> Outcome {
    let mut written = Ok(());
    four::policy(&mut |weights, regret| {
        written = fs::write(file, weights);
        eprintln!("mean regret {regret:.4}");
    });
    Ok(written?)
}

fn book(file: &str, table_bytes: usize) -> Outcome {
    let so_far = match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read?,
    };
    // Renaming leaves a whole file, whenever the command is stopped.
    let draft = format!("{file}.new");
    Ok(four::book(&so_far, table_bytes, |book, remaining| {
        eprintln!("{remaining} positions remain");
        fs::write(&draft, book).and_then(|()| fs::rename(&draft, file))
    })?)
}

/// Empties the table before each position, and times only the solving.
fn bench(table_bytes: usize) -> Outcome {
    let mut solver = Bench::new(RuleSet::Four, table_bytes).ok_or("the board is too large")?;
    let (mut count, mut wrong, mut nodes, mut time) = (0, 0, 0, Duration::ZERO);
    for line in io::stdin().lines() {
        let line = line?;
        let (game, score) = read(&line).map_err(|error| format!("{line}: {error}"))?;
        solver.forget();
        let start = Instant::now();
        let (value, searched) = solver.solve(&game);
        (count, nodes, time) = (count + 1, nodes + searched, time + start.elapsed());
        if value.and_then(|value| score_of(value, &game)) != Some(score) {
            wrong += 1;
            eprintln!("{line}: found {value:?}");
        }
    }
    println!("{count} positions, {wrong} wrong, {nodes} nodes, {:.3} s", time.as_secs_f64());
    if wrong == 0 { Ok(()) } else { Err("some scores differ".into()) }
}

fn read(line: &str) -> Outcome<(Game, i32)> {
    let (digits, score) = line.split_once(' ').ok_or("there is no score")?;
    let mut record = String::from("four");
    for digit in digits.chars() {
        let (_, column) = ('1'..='7').zip('a'..).find(|&(known, _)| known == digit).ok_or("columns run from 1 to 7")?;
        record.extend([' ', column]);
    }
    let game: Game = record.parse()?;
    game.turn().ok_or("the game is over")?;
    Ok((game, score.trim().parse()?))
}

/// Zero for a draw, or else 22 less the discs that the winner plays, negated for a loss.
fn score_of(value: Value, game: &Game) -> Option<i32> {
    let score = |plies: u16| 22 - (game.moves().len() as i32 + i32::from(plies) + 1) / 2;
    match value {
        Value::Win { plies } => plies.map(score),
        Value::Draw => Some(0),
        Value::Loss { plies } => plies.map(|plies| -score(plies)),
        _ => None,
    }
}
