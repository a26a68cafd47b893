//! Plays each level against the one below, from an empty board: `ladder RULES GAMES SEED [FROM TO]`.

use std::error::Error;
use std::time::{Duration, Instant};

use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Mark, NumberedLevel, RuleSet};

/// Only the top level goes by the clock.
const MOVE_TIME: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut next = || arguments.next().ok_or("usage: ladder RULES GAMES SEED [FROM TO]");
    let (rules, games, seed): (RuleSet, u32, u64) = (next()?.parse()?, next()?.parse()?, next()?.parse()?);
    let (from, to) = (next().map_or(Ok(2), |it| it.parse())?, next().map_or(Ok(20), |it| it.parse())?);
    for level in (from.max(2)..=to).filter_map(NumberedLevel::new) {
        let mut engine = Engine::new(seed);
        let sides = [Mark::X, Mark::O].into_iter().cycle().take(games as usize);
        let points = sides.map(|side| play(&mut engine, rules, side, level)).sum::<Result<f64, _>>()?;
        println!("{rules} {:2}: {:.1}%", level.number(), 100.0 * points / f64::from(games));
    }
    Ok(())
}

/// The points that `level` takes as `side`.
fn play(engine: &mut Engine, rules: RuleSet, side: Mark, level: NumberedLevel) -> Result<f64, Box<dyn Error>> {
    let mut game = Game::new(rules);
    while let Some(turn) = game.position().turn() {
        let (skill, start) = (if turn == side { level } else { level.moved(-1) }, Instant::now());
        game.play(engine.choose_at(&game, skill.into(), Budget::until(&|| start.elapsed() >= MOVE_TIME))?)?;
    }
    let winner = game.position().outcome().and_then(|outcome| outcome.winner());
    Ok(winner.map_or(0.5, |winner| f64::from(winner == side)))
}
