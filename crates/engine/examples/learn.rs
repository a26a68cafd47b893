//! Learns a network by self-play: `learn ultimate|rows ROUNDS FILE`.

use std::error::Error;

use noughts_engine::learn;

const USAGE: &str = "usage: learn ultimate|rows ROUNDS FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [subject, rounds, file] = arguments.as_slice() else { return Err(USAGE.into()) };
    let learn = match subject.as_str() {
        "ultimate" => learn::ultimate,
        "rows" => learn::rows,
        _ => return Err(USAGE.into()),
    };
    let (mut round, mut written) = (0, Ok(()));
    learn(rounds.parse().map_err(|_| USAGE)?, &mut |weights, error| {
        round += 1;
        written = std::fs::write(file, weights);
        eprintln!("round {round} of {rounds}: mean squared error {error:.5}");
    });
    Ok(written?)
}
