//! A score for each cell and side, judged by the random games in which that side played it.

use fastrand::Rng;
use noughts_rules::{Cell, Mark, Position};

use crate::budget::Meter;
use crate::search::{Score, UNIT};

/// Each counts as one node.
const GAMES: usize = 256;
/// So many games with the average result are added to each cell's, so that a few lucky ones count for little.
const PRIOR: Score = 8;
/// The score of a win, on the straight line that fits log-odds near a draw.
const WON: Score = 2 * UNIT;

/// Room for every cell that has a name.
const NUMBERS: usize = 32 * 32;

pub(super) fn number(cell: Cell) -> usize {
    usize::from(cell.row()) * 32 + usize::from(cell.column())
}

/// By default, every score is zero.
#[derive(Default)]
pub(super) struct CellScores {
    /// The average score for the side to move.
    pub(super) average: Score,
    /// By a cell's number and a side, what playing it adds to that side's score.
    cells: Vec<[Score; 2]>,
}

impl CellScores {
    pub(super) fn learn(position: &Position, meter: &Meter<'_>) -> Self {
        let (mut rng, mut tallies) = (Rng::with_seed(0), vec![[(0, 0); 2]; NUMBERS]);
        let (mut total, mut games) = (0, 0);
        for _ in (0..GAMES).map_while(|_| meter.tick()) {
            let (moves, result) = random_game(position, &mut rng);
            (total, games) = (total + result, games + 1);
            for (cell, side) in moves {
                let (sum, count) = &mut tallies[number(cell)][side as usize];
                (*sum, *count) = (*sum + result, *count + 1);
            }
        }
        let average = total / (games + PRIOR);
        let gain = |(sum, count): (Score, Score)| (sum - count * average) / (count + PRIOR);
        let cells = tallies.into_iter().map(|[x, o]| [gain(x), -gain(o)]).collect();
        Self { average: if position.turn() == Some(Mark::X) { average } else { -average }, cells }
    }

    pub(super) fn of(&self, cell: Cell, side: Mark) -> Score {
        self.cells.get(number(cell)).map_or(0, |sides| sides[side as usize])
    }
}

/// Its moves, and X's score. One that outlasts the board twice over is called a draw.
fn random_game(start: &Position, rng: &mut Rng) -> (Vec<(Cell, Mark)>, Score) {
    let (mut position, mut played, mut legal) = (start.clone(), Vec::new(), Vec::new());
    while let Some(side) = position.turn().filter(|_| played.len() < 2 * start.rules().area()) {
        legal.clear();
        legal.extend(position.legal_moves());
        let cell = legal[rng.u32(..legal.len() as u32) as usize];
        position.play(cell).expect("the move is legal");
        played.push((cell, side));
    }
    let winner = position.outcome().and_then(|outcome| outcome.winner());
    (played, winner.map_or(0, |winner| if winner == Mark::X { WON } else { -WON }))
}
