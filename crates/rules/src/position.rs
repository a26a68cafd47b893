use crate::board::{Board, End, MoveError};
use crate::grid::Grid;
use crate::ultimate::Ultimate;
use crate::vanishing::Vanishing;
use crate::{Cell, Ending, Mark, Outcome, RuleSet};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AnyBoard {
    Grid(Grid),
    Vanishing(Vanishing),
    Ultimate(Ultimate),
}

/// The state of play under some rule set. Only legal moves can change it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: RuleSet,
    board: AnyBoard,
    next: Mark,
    end: Option<End>,
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: RuleSet) -> Self {
        let board = match rules {
            RuleSet::Vanishing => AnyBoard::Vanishing(Vanishing::default()),
            RuleSet::Ultimate | RuleSet::UltimateMost => {
                AnyBoard::Ultimate(Ultimate::new(rules == RuleSet::UltimateMost))
            }
            RuleSet::Classic | RuleSet::Misere | RuleSet::Gomoku | RuleSet::GomokuExact | RuleSet::Custom(_) => {
                AnyBoard::Grid(Grid::new(rules))
            }
        };
        Self { rules, board, next: Mark::X, end: None }
    }

    /// The rule set in force.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Mark> {
        self.outcome().is_none().then_some(self.next)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(outcome, _)| outcome)
    }

    /// Why the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.end.map(|(_, ending)| ending)
    }

    /// The mark on a cell; `None` if it is empty or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.rules.contains(cell).then(|| self.board().mark_at(cell)).flatten()
    }

    /// The cells that may be played, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.rules.cells().filter(|&cell| self.check(cell).is_ok())
    }

    /// Plays a move for the side to move. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell)?;
        self.place(cell);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn place(&mut self, cell: Cell) {
        self.end = match &mut self.board {
            AnyBoard::Grid(board) => board.place(cell, self.next),
            AnyBoard::Vanishing(board) => board.place(cell, self.next),
            AnyBoard::Ultimate(board) => board.place(cell, self.next),
        };
        self.next = self.next.other();
    }

    /// Returns to before `last`, the move that followed the `earlier` ones.
    pub(crate) fn take_back(&mut self, last: Cell, earlier: &[Cell]) {
        if let AnyBoard::Vanishing(board) = &mut self.board {
            (self.next, self.end) = (self.next.other(), None);
            board.take_back(last, self.next, earlier);
        } else {
            // The other games are short enough to replay.
            *self = Self::new(self.rules);
            earlier.iter().for_each(|&cell| self.place(cell));
        }
    }

    pub(crate) fn kind(&self) -> &AnyBoard {
        &self.board
    }

    pub(crate) fn board(&self) -> &dyn Board {
        match &self.board {
            AnyBoard::Grid(board) => board,
            AnyBoard::Vanishing(board) => board,
            AnyBoard::Ultimate(board) => board,
        }
    }

    fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if !self.rules.contains(cell) {
            Err(MoveError::OffBoard)
        } else if self.board().mark_at(cell).is_some() {
            Err(MoveError::Taken)
        } else {
            self.board().allows(cell)
        }
    }
}
