//! The rules as their description reads: lists, scans of the whole board, and nothing shared with the library.

use std::collections::BTreeSet;

use noughts_rules::{Cell, Ending, Mark, Outcome, RuleSet};

pub struct Naive {
    rules: RuleSet,
    /// The marks on the board, oldest first.
    pub marks: Vec<(Cell, Mark)>,
    earlier: Vec<Vec<(Cell, Mark)>>,
}

/// Every whole run of one mark whose length `counts`.
fn runs(marks: &[(Cell, Mark)], counts: impl Fn(usize) -> bool) -> Vec<(Vec<Cell>, Mark)> {
    let mut found = Vec::new();
    for &(start, mark) in marks {
        for (x, y) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let along = |steps: i32| {
                let (column, row) = (i32::from(start.column()) + x * steps, i32::from(start.row()) + y * steps);
                Cell::new(column.try_into().ok()?, row.try_into().ok()?).filter(|&cell| marks.contains(&(cell, mark)))
            };
            let run: Vec<Cell> = (0..).map_while(along).collect();
            if along(-1).is_none() && counts(run.len()) {
                found.push((run, mark));
            }
        }
    }
    found
}

pub fn board_of(cell: Cell) -> Cell {
    Cell::new(cell.column() / 3, cell.row() / 3).unwrap()
}

impl Naive {
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, marks: Vec::new(), earlier: Vec::new() }
    }

    pub fn is_ultimate(&self) -> bool {
        matches!(self.rules, RuleSet::Ultimate | RuleSet::UltimateMost)
    }

    pub fn mover(&self) -> Mark {
        [Mark::X, Mark::O][self.earlier.len() % 2]
    }

    pub fn play(&mut self, cell: Cell) {
        let mark = self.mover();
        self.earlier.push(self.marks.clone());
        self.marks.push((cell, mark));
        if self.rules == RuleSet::Vanishing && self.marks.len() > 6 {
            self.marks.remove(0);
        }
    }

    pub fn board_outcome(&self, board: Cell) -> Option<Outcome> {
        let inside: Vec<_> = self.marks.iter().copied().filter(|&(cell, _)| board_of(cell) == board).collect();
        let winner = runs(&inside, |length| length == 3).first().map(|&(_, mark)| Outcome::Win(mark));
        winner.or((inside.len() == 9).then_some(Outcome::Draw))
    }

    /// The board that the last move named, if it is open.
    pub fn sent_to(&self) -> Option<Cell> {
        let &(last, _) = self.marks.last()?;
        Cell::new(last.column() % 3, last.row() % 3).filter(|&board| self.board_outcome(board).is_none())
    }

    fn boards_won(&self) -> Vec<(Cell, Mark)> {
        RuleSet::Classic.cells().filter_map(|board| Some((board, self.board_outcome(board)?.winner()?))).collect()
    }

    pub fn lines(&self) -> BTreeSet<Vec<Cell>> {
        let needed = usize::from(self.rules.line_length());
        let found = match self.rules {
            _ if self.is_ultimate() => runs(&self.boards_won(), |length| length == 3),
            RuleSet::GomokuExact => runs(&self.marks, |length| length == 5),
            _ => runs(&self.marks, |length| length >= needed),
        };
        found.into_iter().map(|(run, _)| run).collect()
    }

    /// The moves that there would be if no line or repetition had ended the game.
    pub fn open_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.rules.cells().filter(|&c| self.marks.iter().all(|mark| mark.0 != c)).collect();
        if self.is_ultimate() {
            let open = |&board: &Cell| self.board_outcome(board).is_none();
            let boards = self.sent_to().map_or(RuleSet::Classic.cells().filter(open).collect(), |board| vec![board]);
            cells.retain(|&cell| boards.contains(&board_of(cell)));
        }
        cells
    }

    pub fn end(&self) -> Option<(Outcome, Ending)> {
        if !self.lines().is_empty() {
            return Some(match self.rules {
                RuleSet::Misere => (Outcome::Win(self.mover()), Ending::OwnLine),
                _ => (Outcome::Win(self.mover().other()), Ending::Line),
            });
        }
        if self.earlier.iter().filter(|&marks| *marks == self.marks).count() == 2 {
            return Some((Outcome::Draw, Ending::Repetition));
        }
        self.open_cells().is_empty().then(|| {
            let boards = |side| self.boards_won().iter().filter(|&&(_, mark)| mark == side).count();
            let ahead = |&side: &Mark| self.rules == RuleSet::UltimateMost && boards(side) > boards(side.other());
            let winner = [Mark::X, Mark::O].into_iter().find(ahead);
            winner.map_or((Outcome::Draw, Ending::Full), |side| (Outcome::Win(side), Ending::MostBoards))
        })
    }
}
