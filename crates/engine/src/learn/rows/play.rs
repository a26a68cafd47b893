//! Self-play.

use fastrand::Rng;
use noughts_rules::{Cell, Game, RuleSet};

use super::transcript::{Transcript, Turn};
use crate::Budget;
use crate::budget::Meter;
use crate::rows::weights::{Part, Weights};
use crate::rows::{Embeddings, RowSearch};
use crate::search::{Candidate, DECISIVE, Score, Search, Table, best};

/// An opening that is further from even has little to teach.
const LOPSIDED: Score = 330;
/// One move in so many is picked at random from the likeliest few, since a search meets many poor moves.
const EXPLORE_ONE_IN: u8 = 12;
const EXPLORE_AMONG: usize = 8;
/// The other moves of the root would take much of a small budget.
const CANDIDATES: usize = 20;
const LONGEST_GAME: usize = 80;
/// A game ends once so many searches have seen its end.
const DECISIVE_SCORES: usize = 4;

/// Endless games by a file of weights at so many nodes a move, or `None` if the file is not of the right size.
pub fn games(file: &[u8], nodes: u64, seed: u64) -> Option<impl Iterator<Item = Transcript> + use<>> {
    let weights = (file.len() == Part::TERMS.end).then(|| Weights::new(file))?;
    let (mut embeddings, mut rng) = (Embeddings::new(RuleSet::Gomoku), Rng::with_seed(seed));
    Some(std::iter::repeat_with(move || play(&weights, &mut embeddings, nodes, &mut rng)).flatten())
}

/// A few marks close together, anywhere: near an edge the game is more even.
fn opening(rng: &mut Rng) -> Game {
    let rules =
        if rng.u8(..6) == 0 { RuleSet::custom(20, 20, 5).expect("the size is in range") } else { RuleSet::Gomoku };
    let (mut game, spread, marks) = (Game::new(rules), rng.u8(4..11), rng.u8(2..9));
    let [left, top] = [(); 2].map(|()| rng.u8(..=rules.width() - spread));
    while game.moves().len() < marks.into() {
        let cell = Cell::new(left + rng.u8(..spread), top + rng.u8(..spread));
        if let Some(cell) = cell.filter(|&cell| game.position().mark_at(cell).is_none()) {
            game.play(cell).expect("the cell is empty");
        }
    }
    game
}

fn play(weights: &Weights, embeddings: &mut Embeddings, nodes: u64, rng: &mut Rng) -> Option<Transcript> {
    let opening = opening(rng);
    let (mut game, mut table, mut turns, mut decisive) = (opening.clone(), Table::new(14), Vec::new(), 0);
    while game.position().turn().is_some() && decisive < DECISIVE_SCORES && turns.len() < LONGEST_GAME {
        let meter = Meter::new(Budget::nodes(nodes));
        let mut search = RowSearch::new(&game, weights, embeddings, &mut table, &meter);
        let mut cells = search.candidates();
        cells.truncate(CANDIDATES);
        let exploratory = cells[rng.usize(..cells.len().min(EXPLORE_AMONG))];
        let (best, score) = best(&mut search, Candidate::all(cells, 2, rng), i32::MAX);
        if turns.is_empty() && score.abs() > LOPSIDED {
            return None;
        }
        decisive += usize::from(score.abs() > DECISIVE);
        let played = if decisive == 0 && rng.u8(..EXPLORE_ONE_IN) == 0 { exploratory } else { best };
        turns.push(Turn { played, best, score });
        game.play(played).expect("a search plays legal moves");
    }
    Some(Transcript { opening, turns })
}
