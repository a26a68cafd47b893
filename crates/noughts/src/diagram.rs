use std::fmt;

use noughts_rules::{BoardView, Cell};

/// A board drawn in text, with its coordinates. The cells of a completed line are in brackets.
pub struct Diagram<'a>(pub &'a BoardView);

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.0;
        let letters: String = ('a'..).take(board.width.into()).map(|letter| format!("  {letter}")).collect();
        writeln!(f, "  {letters}")?;
        for row in 0..board.height {
            let draw = |cell| match board.mark_at(cell) {
                Some(mark) if board.in_line(cell) => format!("[{mark}]"),
                Some(mark) => format!(" {mark} "),
                None => " . ".to_owned(),
            };
            let cells: String = (0..board.width).filter_map(|column| Cell::new(column, row)).map(draw).collect();
            writeln!(f, "{:>2} {}", row + 1, cells.trim_end())?;
        }
        Ok(())
    }
}
