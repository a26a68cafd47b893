//! Strength in classic. Every game is seeded, so the rates are the same on every run.

use std::collections::HashSet;

use fastrand::Rng;
use noughts_engine::{Budget, Engine, Value, count};
use noughts_rules::{Cell, Game, Level, Mark, Outcome, Position, RuleSet};

const GAMES: usize = 4000;

fn choose(engine: &mut Engine, game: &Game, level: Level) -> Cell {
    engine.choose(game, level, Budget::nodes(0)).unwrap()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

fn would_complete(position: &Position, cell: Cell, mark: Mark) -> bool {
    let owns = |index: usize| {
        RuleSet::Classic.cells().nth(index).is_some_and(|c| c == cell || position.mark_at(c) == Some(mark))
    };
    let lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    lines.iter().any(|line| line.iter().all(|&index| owns(index)))
}

fn random(position: &Position, rng: &mut Rng) -> Cell {
    rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap()
}

/// Wins if it can, blocks if it must, and otherwise plays at random.
fn casual(position: &Position, rng: &mut Rng) -> Cell {
    let me = position.turn().unwrap();
    let completing = |mark| position.legal_moves().find(|&cell| would_complete(position, cell, mark));
    completing(me).or_else(|| completing(me.other())).unwrap_or_else(|| random(position, rng))
}

/// The shares of games that the engine wins and loses, taking each of `sides` in turn.
fn rates(level: Level, sides: &[Mark], opponent: fn(&Position, &mut Rng) -> Cell) -> (f64, f64) {
    let (mut engine, mut rng) = (Engine::new(1), Rng::with_seed(2));
    let (mut won, mut lost) = (0.0, 0.0);
    for &side in sides.iter().cycle().take(GAMES) {
        let mut game = Game::default();
        while let Some(turn) = game.position().turn() {
            let cell =
                if turn == side { choose(&mut engine, &game, level) } else { opponent(game.position(), &mut rng) };
            game.play(cell).unwrap();
        }
        won += f64::from(game.position().outcome() == Some(Outcome::Win(side)));
        lost += f64::from(game.position().outcome() == Some(Outcome::Win(side.other())));
    }
    let rates = (won / GAMES as f64, lost / GAMES as f64);
    println!("{level} as {sides:?}: wins {:.1}%, loses {:.1}%", rates.0 * 100.0, rates.1 * 100.0);
    rates
}

/// Every position in which a move can be made.
fn open_positions() -> Vec<Game> {
    let (mut seen, mut games, mut next) = (HashSet::new(), vec![Game::default()], 0);
    while let Some(game) = games.get(next).cloned() {
        let children = game.position().legal_moves().map(|cell| after(&game, cell));
        games.extend(
            children.filter(|child| child.position().turn().is_some() && seen.insert(child.position().clone())),
        );
        next += 1;
    }
    games
}

/// Plain minimax with no memory: positive if the mover wins, and larger the sooner.
fn plain_score(position: &Position, cell: Cell) -> i32 {
    let mut next = position.clone();
    next.play(cell).unwrap();
    match next.legal_moves().map(|reply| plain_score(&next, reply)).max() {
        Some(best_reply) => -(best_reply - best_reply.signum()),
        None if next.outcome() == Some(Outcome::Draw) => 0,
        None => 99,
    }
}

#[test]
fn each_level_loses_its_share_to_a_casual_player() {
    for (level, share) in
        [(Level::Easy, 0.5..=1.0), (Level::Medium, 0.15..=0.35), (Level::Hard, 0.02..=0.1), (Level::Best, 0.0..=0.0)]
    {
        let (_, lost) = rates(level, &[Mark::X, Mark::O], casual);
        assert!(share.contains(&lost), "{level} lost {lost}");
    }
}

#[test]
fn best_sets_traps_for_random_play() {
    assert!(rates(Level::Best, &[Mark::X], random).0 >= 0.98);
    assert!(rates(Level::Best, &[Mark::O], random).0 >= 0.88);
}

/// Covers every line of play from both sides: a player that keeps the value of every position
/// cannot lose from the drawn opening one.
#[test]
fn best_plays_a_quickest_win_or_a_safe_move_in_every_position() {
    let mut engine = Engine::new(3);
    for game in open_positions() {
        let scores: Vec<_> =
            game.position().legal_moves().map(|cell| (cell, plain_score(game.position(), cell))).collect();
        let best = scores.iter().map(|&(_, score)| score).max().unwrap();
        for _ in 0..40 {
            assert!(scores.contains(&(choose(&mut engine, &game, Level::Best), best)), "{game}");
        }
        let as_score = |(cell, value)| match value {
            Value::Win { plies } => (cell, 100 - i32::from(plies.unwrap())),
            Value::Loss { plies } => (cell, i32::from(plies.unwrap()) - 100),
            _ => (cell, 0),
        };
        let analysed: Vec<_> = engine.analyse(&game, Budget::nodes(0)).into_iter().map(as_score).collect();
        assert_eq!(analysed, scores, "{game}");
    }
}

#[test]
fn from_medium_up_a_win_in_one_is_never_missed() {
    let mut engine = Engine::new(4);
    for game in open_positions() {
        let wins = |cell| would_complete(game.position(), cell, game.position().turn().unwrap());
        if game.position().legal_moves().any(wins) {
            for &level in [Level::Medium, Level::Hard, Level::Best].iter().cycle().take(30) {
                assert!(wins(choose(&mut engine, &game, level)), "{level} in {game}");
            }
        }
    }
}

#[test]
fn every_level_varies_its_opening_and_repeats_it_for_a_seed() {
    for &level in Level::ALL {
        let openings =
            || (0..20).map(|seed| choose(&mut Engine::new(seed), &Game::default(), level)).collect::<Vec<_>>();
        assert!(openings().iter().collect::<HashSet<_>>().len() >= 4);
        assert_eq!(openings(), openings());
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let game = "classic a1 a2 b1 b2 c1".parse().unwrap();
    assert!(Engine::new(0).choose(&game, Level::Easy, Budget::nodes(0)).is_err());
}

#[test]
fn sequences_are_counted_to_an_exact_depth() {
    let counts = [0, 1, 6, 9, 10].map(|depth| count(&Game::default(), depth).unwrap());
    assert_eq!(counts, [1, 9, 54_720, 127_872, 0]);
}
