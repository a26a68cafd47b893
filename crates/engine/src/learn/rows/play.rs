//! Self-play.

use fastrand::Rng;
use noughts_rules::{Cell, Game, RuleSet};

use super::transcript::{Transcript, Turn};
use crate::Budget;
use crate::budget::Meter;
use crate::rows::weights::{Part, Weights};
use crate::rows::{Embeddings, RowSearch};
use crate::search::{Candidate, DECISIVE, PROVED, Score, Search, Table, best};

/// An opening that is further from even has little to teach.
const LOPSIDED: Score = 330;
const EVEN: Score = LOPSIDED / 2;
/// One move in so many is picked at random from the likeliest few, since a search meets many poor moves.
const EXPLORE_ONE_IN: u8 = 12;
const EXPLORE_AMONG: usize = 8;
/// The other moves of the root would take much of a small budget.
const CANDIDATES: usize = 20;
/// The most moves of an [early](Span::Early) game, after its opening.
const LONGEST_GAME: usize = 80;
/// A game ends once so many searches have seen its end.
const DECISIVE_SCORES: usize = 4;
/// Of [whole](Span::Whole) games, one in so many begins afresh. The others branch at one of the last few even positions.
const AFRESH_ONE_IN: u8 = 8;
const BRANCH_AMONG: usize = 6;

/// The part of the game that self-play covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// Each game begins with a few marks, has some random moves, and is cut short if it is long.
    Early,
    /// Most games branch off the one before, where that was last even, and each is played on until it is won or
    /// the board is nearly full. Quick searches seldom reach a crowded board in one game, as long ones do.
    Whole,
}

/// The file is not of a network's size.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the file is not a network for large boards")]
pub struct NotWeights;

/// A network, and how long it thinks.
struct Player {
    weights: Weights,
    embeddings: Embeddings,
    nodes: u64,
}

impl Player {
    fn new(rules: RuleSet, file: &[u8], nodes: u64) -> Result<Self, NotWeights> {
        let is_whole = [1, 2].map(|sides| sides * Part::TERMS.end).contains(&file.len());
        let weights = is_whole.then(|| Weights::new(file)).ok_or(NotWeights)?;
        Ok(Self { weights, embeddings: Embeddings::new(rules), nodes })
    }

    /// Its move and score, and one of the likeliest few moves at random.
    fn think(&mut self, game: &Game, table: &mut Table, rng: &mut Rng) -> (Cell, Score, Cell) {
        let meter = Meter::new(Budget::nodes(self.nodes));
        let mut search = RowSearch::new(game, &self.weights, &mut self.embeddings, table, &meter);
        let mut cells = search.candidates();
        cells.truncate(CANDIDATES);
        let exploratory = cells[rng.u32(..cells.len().min(EXPLORE_AMONG) as u32) as usize];
        let (best, score) = best(&mut search, Candidate::all(cells, 2, rng), i32::MAX);
        (best, score, exploratory)
    }
}

/// Endless games of gomoku or Renju by a file of weights, at so many nodes a move.
pub fn games(
    rules: RuleSet,
    file: &[u8],
    nodes: u64,
    span: Span,
    seed: u64,
) -> Result<impl Iterator<Item = Transcript> + use<>, NotWeights> {
    let (mut player, mut rng) = (Player::new(rules, file, nodes)?, Rng::with_seed(seed));
    let mut branches = Vec::new();
    let next = move || {
        let opening = branches.pop().unwrap_or_else(|| opening(rules, &mut rng));
        let (transcript, found) = play(&mut player, opening, span, &mut rng)?;
        branches.clear();
        if span == Span::Whole && rng.u8(..AFRESH_ONE_IN) > 0 {
            branches.extend(found.into_iter().rev().take(BRANCH_AMONG));
            rng.shuffle(&mut branches);
        }
        Some(transcript)
    };
    Ok(std::iter::repeat_with(next).flatten())
}

/// The first file's share of the points against the second, over so many even openings, each played from both sides.
pub fn compare(rules: RuleSet, files: [&[u8]; 2], openings: usize, nodes: u64, seed: u64) -> Result<f32, NotWeights> {
    let (mut players, mut rng) =
        ([Player::new(rules, files[0], nodes)?, Player::new(rules, files[1], nodes)?], Rng::with_seed(seed));
    let (mut played, mut points) = (0, 0.0);
    while played < openings {
        let start = opening(rules, &mut rng);
        if players.iter_mut().all(|player| player.think(&start, &mut Table::new(14), &mut rng).1.abs() < EVEN) {
            points += [0, 1].map(|first| contest(&mut players, start.clone(), first, &mut rng)).iter().sum::<f32>();
            played += 1;
        }
    }
    Ok(points / (2 * openings) as f32)
}

/// The points of player 0 in a game that `first` begins. One that goes on too long is a draw.
fn contest(players: &mut [Player; 2], mut game: Game, first: usize, rng: &mut Rng) -> f32 {
    let mut tables = [(); 2].map(|()| Table::new(16));
    for mover in (first..2 * LONGEST_GAME).map(|ply| ply % 2) {
        let (cell, score, _) = players[mover].think(&game, &mut tables[mover], rng);
        if score > PROVED {
            return f32::from(mover == 0);
        }
        game.play(cell).expect("a search plays legal moves");
    }
    0.5
}

/// A few marks close together, anywhere: near an edge the game is more even.
fn opening(rules: RuleSet, rng: &mut Rng) -> Game {
    let is_large = rules == RuleSet::Gomoku && rng.u8(..6) == 0;
    let rules = if is_large { RuleSet::custom(20, 20, 5).expect("the size is in range") } else { rules };
    let (mut game, spread, marks) = (Game::new(rules), rng.u8(4..11), rng.u8(2..9));
    let [left, top] = [(); 2].map(|()| rng.u8(..=rules.width() - spread));
    while game.moves().len() < marks.into() {
        // A cell that is taken or forbidden is passed over.
        Cell::new(left + rng.u8(..spread), top + rng.u8(..spread)).map(|cell| game.play(cell));
    }
    game
}

/// A game, and the even positions that it came to, each after a move that it did not play there. It is `None` if the
/// opening is lopsided.
fn play(player: &mut Player, opening: Game, span: Span, rng: &mut Rng) -> Option<(Transcript, Vec<Game>)> {
    let longest = match span {
        Span::Early => LONGEST_GAME,
        // On a fuller board the search sees a draw for itself.
        Span::Whole => opening.rules().cells().count() * 4 / 5 - opening.moves().len(),
    };
    let (mut game, mut table, mut decisive) = (opening.clone(), Table::new(14), 0);
    let (mut turns, mut branches) = (Vec::new(), Vec::new());
    while game.position().turn().is_some() && decisive < DECISIVE_SCORES && turns.len() < longest {
        let (best, score, exploratory) = player.think(&game, &mut table, rng);
        if turns.is_empty() && score.abs() > LOPSIDED {
            return None;
        }
        if score.abs() < EVEN && exploratory != best {
            let mut branch = game.clone();
            branch.play(exploratory).expect("a search plays legal moves");
            branches.push(branch);
        }
        decisive += usize::from(score.abs() > DECISIVE);
        let explores = span == Span::Early && decisive == 0 && rng.u8(..EXPLORE_ONE_IN) == 0;
        let played = if explores { exploratory } else { best };
        turns.push(Turn { played, best, score });
        game.play(played).expect("a search plays legal moves");
    }
    // The branches of a drawn game would only be drawn again.
    Some((Transcript { opening, turns }, if decisive > 0 { branches } else { Vec::new() }))
}
