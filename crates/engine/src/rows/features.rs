//! Positions as the network sees them, for learning.

use noughts_rules::{Cell, Position};

use super::Embeddings;
use super::board::Board;
use super::class::Threat;
use super::pattern::pattern;
use super::places::place_of;
use super::policy::Terms;
use super::threats::{Situation, situation};

/// One line through a cell: the mover's patterns and the other side's.
#[derive(Clone, Copy)]
pub(crate) struct LinePatterns {
    pub(crate) plain: [usize; 2],
    pub(crate) detailed: [usize; 2],
}

/// The network's inputs for a position that threats do not decide.
pub(crate) struct Features<L> {
    pub(crate) context: usize,
    /// The lines through each cell that adds to a shape. The cells that a search would list come first.
    pub(crate) cells: Vec<[L; 4]>,
    /// The policy's terms for each of those that it would list, starting with the best if there is one.
    pub(crate) moves: Vec<[u16; 4]>,
}

/// A game of five in a row, replayed.
pub(crate) struct Replay<'a>(Board<'a>);

impl<'a> Replay<'a> {
    pub(crate) fn new(opening: &Position, embeddings: &'a mut Embeddings) -> Self {
        Self(Board::new(opening, embeddings))
    }

    pub(crate) fn play(&mut self, cell: Cell) {
        self.0.play(place_of(cell));
    }

    /// `name` is given a number below 2^18 for each window in the mover's view, and a way to read the line.
    /// Without a `best` move there are no moves to learn.
    pub(crate) fn features<L>(
        &mut self,
        best: Option<Cell>,
        mut name: impl FnMut(usize, &mut dyn FnMut() -> LinePatterns) -> L,
    ) -> Option<Features<L>> {
        let (board, own) = (&self.0, self.0.mover());
        let shaped = board.making_at_least(0, Threat::Minor) | board.making_at_least(1, Threat::Minor);
        let listed = match situation(board) {
            Situation::Quiet => shaped,
            Situation::Threatened(moves) => moves & shaped,
            Situation::Decided { plies: 4, .. } => Default::default(),
            _ => return None,
        };
        let best = best.map(place_of).filter(|&place| listed.contains(place));
        let mut places: Vec<usize> = best.into_iter().chain(listed.filter(|&place| Some(place) != best)).collect();
        let terms = Terms::new(board);
        let moves =
            places.iter().filter(|_| best.is_some()).map(|&place| terms.of(place).map(|term| term as u16)).collect();
        places.extend(shaped.filter(|&place| !listed.contains(place)));

        let mut lines = |place| {
            self.0.windows(place).map(|window| {
                let ([mine, theirs], shapes) = ([window[own], window[own ^ 1]], &mut self.0.embeddings.shapes);
                name((mine << shapes.span() | theirs) as usize, &mut || {
                    let both = usize::from(shapes.both([mine, theirs]));
                    let detailed = [pattern(shapes, mine, theirs), pattern(shapes, theirs, mine)];
                    LinePatterns { plain: [both & 15, both >> 4], detailed }
                })
            })
        };
        let cells = places.into_iter().map(&mut lines).collect();
        Some(Features { context: self.0.context(), cells, moves })
    }
}
