use std::fmt;

use noughts_rules::{BoardView, Cell};

/// A board drawn in text, with its coordinates. The cells of a completed line are in brackets and a
/// mark about to vanish is in parentheses. Among sub-boards, only playable cells have a dot.
pub struct Diagram<'a>(pub &'a BoardView);

impl Diagram<'_> {
    fn cell(&self, cell: Cell) -> String {
        let board = self.0;
        match board.mark_at(cell) {
            Some(mark) if board.in_line(cell) => format!("[{mark}]"),
            Some(mark) if board.next_to_vanish == Some(cell) => format!("({mark})"),
            Some(mark) => format!(" {mark} "),
            None if board.sub_board_at(cell).is_some_and(|sub_board| !sub_board.playable) => "   ".to_owned(),
            None => " . ".to_owned(),
        }
    }

    /// One line of text, with `wall` between sub-boards.
    fn row(&self, wall: &str, column: impl Fn(u8) -> String) -> String {
        let starts_board = |at: u8| at > 0 && self.0.sub_boards.iter().any(|board| board.cells[0].column() == at);
        let row: String =
            (0..self.0.width).map(|at| if starts_board(at) { wall } else { "" }.to_owned() + &column(at)).collect();
        row.trim_end().to_owned()
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "   {}", self.row(" ", |column| format!(" {} ", char::from(b'a' + column))))?;
        for row in 0..self.0.height {
            if row > 0 && self.0.sub_boards.iter().any(|board| board.cells[0].row() == row) {
                writeln!(f, "   {}", self.row("+", |_| "---".to_owned()))?;
            }
            let cell = |column| Cell::new(column, row).map(|cell| self.cell(cell)).unwrap_or_default();
            writeln!(f, "{:>2} {}", row + 1, self.row("|", cell))?;
        }
        for (board, outcome) in self.0.sub_boards.iter().filter_map(|board| Some((board.name, board.outcome?))) {
            match outcome.winner() {
                Some(mark) => writeln!(f, "Board {board}: won by {mark}")?,
                None => writeln!(f, "Board {board}: drawn")?,
            }
        }
        Ok(())
    }
}
