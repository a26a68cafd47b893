use crate::{BoardView, Cell, MoveError, Position, RuleSet};

/// A position together with the moves that led to it, and those undone since.
///
/// `Display` writes the game's record and `FromStr` reads one; undone moves are not part of it.
/// Two games are equal only if their undone moves are too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The moves played, then the moves that can be redone.
    line: Vec<Cell>,
    played: usize,
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: RuleSet) -> Self {
        Self { line: Vec::new(), played: 0, position: Position::new(rules) }
    }

    /// The rule set in force.
    pub fn rules(&self) -> RuleSet {
        self.position.rules()
    }

    /// The position after the moves played.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves played, first to last.
    pub fn moves(&self) -> &[Cell] {
        &self.line[..self.played]
    }

    /// The moves that [`redo`](Self::redo) would play, in order.
    pub fn undone(&self) -> &[Cell] {
        &self.line[self.played..]
    }

    /// Plays a move and forgets the undone ones. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position.play(cell)?;
        self.line.truncate(self.played);
        self.line.push(cell);
        self.played += 1;
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start of the game.
    pub fn undo(&mut self) -> Option<Cell> {
        let (&last, earlier) = self.line[..self.played].split_last()?;
        self.position.take_back(last, earlier);
        self.played -= 1;
        Some(last)
    }

    /// Plays the last undone move again and returns it, or `None` if there is none.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.undone().first()?;
        self.position.place(cell);
        self.played += 1;
        Some(cell)
    }

    /// Everything needed to draw or describe the board.
    pub fn view(&self) -> BoardView {
        BoardView::new(&self.position, self.moves().last().copied())
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(RuleSet::default())
    }
}
