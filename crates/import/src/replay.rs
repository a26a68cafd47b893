//! What every reader ends with: choosing the rules, and playing the moves through them.

use noughts_rules::{Cell, CustomBoardError, Game, MoveError, RuleSet, Seat};

use crate::{BadMove, Error, Imported, Reason, Warning};

/// A move as it is written, and the cell that it means.
pub(crate) type Move<'a> = (&'a str, Result<Cell, Reason>);

/// The most characters of a bad move that are quoted.
const QUOTED: usize = 24;

/// Plays moves up to the first bad one.
pub(crate) fn replay<'a>(
    rules: RuleSet,
    moves: impl Iterator<Item = Move<'a>>,
    mut warnings: Vec<Warning>,
) -> Result<Imported, Error> {
    let mut game = Game::new(rules);
    for (number, (written, cell)) in (1..).zip(moves) {
        let played = cell.and_then(|cell| {
            game.play(cell).map_err(|error| {
                if error == MoveError::OffBoard { Reason::OffBoard } else { Reason::Refused(cell, error) }
            })
        });
        let Err(reason) = played else { continue };
        let written = written.chars().filter(|c| !c.is_control()).take(QUOTED).collect();
        let bad = BadMove { number, written, reason };
        if number == 1 {
            return Err(Error::FirstMove(bad));
        }
        warnings.push(Warning::BadMove(bad));
        break;
    }
    Ok(Imported { number: 1, game, starter: Seat::One, warnings })
}

/// The cell at a column and row counted from zero at the top left.
pub(crate) fn cell_at(column: i64, row: i64) -> Result<Cell, Reason> {
    let (column, row) = (u8::try_from(column).ok(), u8::try_from(row).ok());
    column.zip(row).and_then(|(column, row)| Cell::new(column, row)).ok_or(Reason::OffBoard)
}

/// The rules for five in a row on a board of a written size, in a league or under a rule of this
/// name or number, with any notes on them. Rules that are `given` come before all that.
pub(crate) fn five_in_a_row(
    given: Option<RuleSet>,
    (width, height): (&str, &str),
    name: &str,
) -> Result<(RuleSet, Vec<Warning>), Error> {
    let name = name.trim().to_ascii_lowercase();
    // Gomocup numbers its rules by a bit for each.
    let is = |rule: &str, bit: u32| name.parse().map_or(name.starts_with(rule), |bits: u32| bits & bit != 0);
    let notes = [is("renju", 4).then_some(Warning::Renju), is("caro", 8).then_some(Warning::Caro)];
    let mut warnings: Vec<_> = notes.into_iter().flatten().collect();
    if let Some(rules) = given {
        return Ok((rules, warnings));
    }
    let side = |text: &str| text.trim().parse().map_err(|_| Error::Board(CustomBoardError::Side));
    let rules = match (side(width)?, side(height)?, is("standard", 1)) {
        (15, 15, true) => RuleSet::GomokuExact,
        (15, 15, false) => RuleSet::Gomoku,
        (width, height, exact) => {
            warnings.extend(exact.then_some(Warning::NotExact));
            RuleSet::custom(width, height, 5).map_err(Error::Board)?
        }
    };
    Ok((rules, warnings))
}
