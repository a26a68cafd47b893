use crate::Mark;

/// One of two players, who keeps the seat from game to game whichever of them starts.
///
/// There are always exactly two, so this enum will not grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Seat {
    /// Player 1, the human against the computer, or the online host.
    #[default]
    One,
    /// Their opponent.
    Two,
}

impl Seat {
    /// The opposing seat.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The seat that plays `mark` in a game that `starter` began.
    pub const fn playing(mark: Mark, starter: Self) -> Self {
        match mark {
            Mark::X => starter,
            Mark::O => starter.other(),
        }
    }
}

/// The results of finished games, oldest first: the winning seat, or `None` for a draw.
///
/// With the `serde` feature it is a string with one character a game: `1`, `2`, or `=` for a draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    results: Vec<Option<Seat>>,
}

impl Score {
    /// Every result, oldest first.
    pub fn results(&self) -> &[Option<Seat>] {
        &self.results
    }

    /// The games that this seat has won.
    pub fn wins(&self, seat: Seat) -> usize {
        self.count(Some(seat))
    }

    /// The games that nobody won.
    pub fn draws(&self) -> usize {
        self.count(None)
    }

    /// Adds the result of a game.
    pub fn record(&mut self, winner: Option<Seat>) {
        self.results.push(winner);
    }

    /// Removes the latest result of this kind, if there is one, as when a last move is undone.
    pub fn retract(&mut self, winner: Option<Seat>) {
        if let Some(latest) = self.results.iter().rposition(|&result| result == winner) {
            self.results.remove(latest);
        }
    }

    fn count(&self, winner: Option<Seat>) -> usize {
        self.results.iter().filter(|&&result| result == winner).count()
    }
}

impl FromIterator<Option<Seat>> for Score {
    fn from_iter<I: IntoIterator<Item = Option<Seat>>>(results: I) -> Self {
        Self { results: results.into_iter().collect() }
    }
}
