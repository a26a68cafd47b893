use crate::{Cell, Game, Mark};

/// A board as it should be shown, so that a display need not know the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardView {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The cells that may be played, in reading order.
    pub playable: Vec<Cell>,
    /// The cell played last.
    pub last_move: Option<Cell>,
    /// Every completed line, each in reading order.
    pub lines: Vec<Vec<Cell>>,
    marks: Vec<Option<Mark>>,
}

impl BoardView {
    pub(crate) fn of(game: &Game) -> Self {
        let (rules, position) = (game.rules(), game.position());
        Self {
            width: rules.width(),
            height: rules.height(),
            playable: position.legal_moves().collect(),
            last_move: game.moves().last().copied(),
            lines: position.board().lines(),
            marks: rules.cells().map(|cell| position.mark_at(cell)).collect(),
        }
    }

    /// The mark on a cell; `None` if it is empty or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let on_board = cell.column() < self.width && cell.row() < self.height;
        on_board.then(|| self.marks[cell.index(self.width)]).flatten()
    }

    /// Whether the cell is part of a completed line.
    pub fn in_line(&self, cell: Cell) -> bool {
        self.lines.iter().any(|line| line.contains(&cell))
    }
}
