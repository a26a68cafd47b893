use crate::{Score, Seat};

/// A best-of-N match in which the players take turns to start.
///
/// Draws count as games played. The series ends as soon as the leader cannot be caught; if it is
/// level after its last game, deciders may follow until one is won.
///
/// ```
/// use noughts_rules::{Seat, Series, Standing};
///
/// let mut series = Series::new(3, Seat::One)?;
/// series.record(Some(Seat::Two))?;
/// assert_eq!(series.next_starter(), Seat::Two);
/// series.record(Some(Seat::Two))?;
/// assert_eq!(series.standing(), Standing::Won(Seat::Two));
/// # Ok::<(), noughts_rules::SeriesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    length: u8,
    first_starter: Seat,
    score: Score,
}

/// Where a series stands between games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// Games remain, and they can still change the result.
    Open,
    /// Every game is played and the wins are equal. A decider may be recorded.
    Level,
    /// This seat cannot be caught.
    Won(Seat),
}

/// Why a series could not be made or continued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesError {
    /// The length is out of range.
    #[error("a series has from 1 to {} games", Series::MAX_LENGTH)]
    Length,
    /// The series already has a winner.
    #[error("the series is over")]
    Over,
}

impl Series {
    /// The most games that a series can be planned for.
    pub const MAX_LENGTH: u8 = 99;

    /// A best of `length`, whose first game `first_starter` begins.
    pub fn new(length: u8, first_starter: Seat) -> Result<Self, SeriesError> {
        if !(1..=Self::MAX_LENGTH).contains(&length) {
            return Err(SeriesError::Length);
        }
        Ok(Self { length, first_starter, score: Score::default() })
    }

    /// The N of "best of N".
    pub fn length(&self) -> u8 {
        self.length
    }

    /// Who began the first game.
    pub fn first_starter(&self) -> Seat {
        self.first_starter
    }

    /// Who begins the game after those recorded.
    pub fn next_starter(&self) -> Seat {
        if self.score.results().len().is_multiple_of(2) { self.first_starter } else { self.first_starter.other() }
    }

    /// The games recorded so far, deciders included.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// Whether the series goes on, is level, or has a winner.
    pub fn standing(&self) -> Standing {
        let (length, results) = (usize::from(self.length), self.score.results());
        let (planned, deciders) = results.split_at(length.min(results.len()));
        // There can be any number of deciders, but all before the last were drawn.
        let wins = |seat| planned.iter().chain(deciders.last()).filter(|&&winner| winner == Some(seat)).count();
        let left = length - planned.len();
        let clear = |&seat: &Seat| wins(seat) > wins(seat.other()) + left;
        match [Seat::One, Seat::Two].into_iter().find(clear) {
            Some(seat) => Standing::Won(seat),
            None if left == 0 => Standing::Level,
            None => Standing::Open,
        }
    }

    /// Adds the result of a game: the winning seat, or `None` for a draw.
    pub fn record(&mut self, winner: Option<Seat>) -> Result<(), SeriesError> {
        if let Standing::Won(_) = self.standing() {
            return Err(SeriesError::Over);
        }
        self.score.record(winner);
        Ok(())
    }
}
