//! Measures the coach: how often a hint has no idea, and how long a review takes.
//!
//! `cargo run --release -p noughts-engine --example coach -- SEED`

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use fastrand::Rng;
use noughts_engine::coach::{Idea, Review, drawing, hint};
use noughts_engine::{Budget, Engine};
use noughts_rules::{Cell, Game, Level, RuleSet};

const BOARDS: [&str; 5] = ["4x4k3", "4x4k4", "7x6k4", "9x9k5", "20x20k5"];
/// For each rule set, games are played until there have been this many hints.
const HINTS: usize = 1_000;
const HINT_NODES: u64 = 20_000;
const MOVE_TIME: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).ok_or("give a seed")?.parse()?;
    let boards = BOARDS.iter().map(|name| name.parse()).collect::<Result<Vec<RuleSet>, _>>()?;
    for &rules in RuleSet::NAMED.iter().chain(&boards) {
        count_ideas(rules, seed)?;
    }
    let mut engine = Engine::new(seed);
    let mut games = std::iter::repeat_with(|| play(&mut engine, RuleSet::Gomoku, [Level::Hard; 2]));
    let mut long = games.find(|game| game.moves().len() >= 60).ok_or("no long game")?;
    while long.moves().len() > 60 {
        long.undo();
    }
    time_review(&long);
    for length in [1_000, 9_999] {
        time_review(&wander(length, seed));
    }
    Ok(())
}

fn play(engine: &mut Engine, rules: RuleSet, levels: [Level; 2]) -> Game {
    let mut game = Game::new(rules);
    while let Ok(cell) = engine.choose(&game, levels[game.moves().len() % 2], Budget::nodes(HINT_NODES)) {
        game.play(cell).expect("the engine plays legal moves");
    }
    game
}

/// Asks for a hint before each of the first 80 moves of games between every pair of levels.
fn count_ideas(rules: RuleSet, seed: u64) -> Result<(), Box<dyn std::error::Error>> {
    let (mut players, mut coach, mut rng) = (Engine::new(seed), Engine::new(seed), Rng::with_seed(seed));
    let (mut kinds, mut hints) = (BTreeMap::<String, usize>::new(), 0);
    while hints < HINTS {
        let whole = play(&mut players, rules, [0; 2].map(|_| Level::ALL[rng.usize(..Level::ALL.len())]));
        let mut game = Game::new(rules);
        for &played in whole.moves().iter().take(80) {
            let (_, idea) = hint(&mut coach, &game, Budget::nodes(HINT_NODES))?;
            let name = match &idea {
                Idea::ForcedWin(means) if **means == Idea::Choice => "ForcedWin without means".to_owned(),
                _ => format!("{idea:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
            };
            *kinds.entry(name).or_default() += 1;
            hints += 1;
            game.play(played)?;
        }
    }
    let without = kinds.get("Choice").copied().unwrap_or(0);
    println!("{rules}: {:.1}% of {hints} hints have no idea {kinds:?}", 100.0 * without as f64 / hints as f64);
    Ok(())
}

/// A game of vanishing whose random moves never end it.
fn wander(length: usize, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(RuleSet::Vanishing), Rng::with_seed(seed));
    while game.moves().len() < length {
        let cells: Vec<Cell> = game.position().legal_moves().collect();
        game.play(cells[rng.usize(..cells.len())]).expect("the move is legal");
        if game.position().turn().is_none() {
            (0..rng.usize(1..4)).for_each(|_| _ = game.undo());
        }
    }
    game
}

fn time_review(game: &Game) {
    let (mut engine, mut review, start) = (Engine::new(0), Review::new(game, 0), Instant::now());
    let (mut slowest, mut slips, mut before) = (Duration::ZERO, 0, Game::new(game.rules()));
    for &cell in game.moves() {
        let begun = Instant::now();
        let verdict = review.judge_next(&mut engine, Budget::until(&|| begun.elapsed() >= MOVE_TIME));
        if let Some((better, idea)) = verdict.and_then(|verdict| verdict.better) {
            std::hint::black_box(drawing(&before, better, &idea));
            slips += 1;
        }
        slowest = slowest.max(begun.elapsed());
        before.play(cell).expect("the move was legal before");
    }
    let (rules, moves) = (game.rules(), game.moves().len());
    println!(
        "{rules}, {moves} moves with {slips} slips: reviewed in {:.2?}, slowest move {slowest:.0?}",
        start.elapsed()
    );
}
