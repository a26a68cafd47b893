//! Games for puzzles on a board whose marks fall, played as two fair players would.

use noughts_rules::{Cell, Game, Position, RuleSet};

use super::after;
use super::forcing::{forcing_moves, quickest_win};
use super::lines::lines_through;
use super::puzzle::Lcg;
use super::tactics::threats;

/// Before the puzzle, neither player allows a win in this many moves.
const SIGHT: u8 = 2;
/// A puzzle with more right answers than this is no puzzle.
const MOST_ANSWERS: usize = 2;
/// How many moves of each turn are tried as the slip.
const LIKELY: usize = 2;
/// On a large board, no more discs than this count as a quarter of it.
const MOST_PER_QUARTER: usize = 12;

/// Plays until the board is a quarter to a half full, and then on until a likely move allows a win in exactly
/// `moves`. A board that is two thirds full is too cluttered.
pub(super) fn from_a_careful_game(rules: RuleSet, moves: u8, rng: &mut Lcg) -> Option<Game> {
    let quarter = (rules.area() / 4).min(MOST_PER_QUARTER);
    let (mut game, earliest) = (Game::new(rules), quarter + rng.below(quarter));
    while 3 * game.moves().len() < 2 * rules.area() {
        let mut cells: Vec<Cell> = game.legal_moves().collect();
        let drawn = std::iter::from_fn(|| draw(&game, &mut cells, rng));
        let tries: Vec<_> = drawn.filter_map(|cell| Some((cell, after(&game, cell)?))).collect();
        let slips = if game.moves().len() < earliest { 0 } else { LIKELY };
        if let Some(&(slip, _)) = tries.iter().take(slips).find(|(_, next)| is_puzzle(next, moves)) {
            return game.play(slip).ok().map(|()| game);
        }
        let (cell, _) = tries.iter().find(|(_, next)| next.turn().is_some() && quickest_win(next, SIGHT).is_none())?;
        game.play(*cell).ok()?;
    }
    None
}

fn is_puzzle(position: &Position, moves: u8) -> bool {
    let most = MOST_ANSWERS.min(position.legal_moves().count() / 2);
    // A first move that has to block needs no thought.
    (moves == 1 || threats(position).next().is_none())
        && quickest_win(position, moves - 1).is_none()
        && (1..=most).contains(&forcing_moves(position, moves).count())
}

/// Takes one of some moves at random, and favours those on many lines that already hold discs.
fn draw(position: &Position, cells: &mut Vec<Cell>, rng: &mut Lcg) -> Option<Cell> {
    let mover = position.turn().filter(|_| !cells.is_empty())?;
    let weight = |&cell: &Cell| {
        let lines = [mover, mover.other()].into_iter().flat_map(|side| lines_through(position, cell, side));
        (1 + lines.map(|line| 1 + line.marks()).sum::<usize>()).pow(2)
    };
    let weights: Vec<usize> = cells.iter().map(weight).collect();
    let mut left = rng.below(weights.iter().sum());
    let place = weights.iter().position(|&weight| left.checked_sub(weight).map(|rest| left = rest).is_none())?;
    Some(cells.remove(place))
}
