//! Choosing, among the ideas that are true of the best moves, one that agrees with what is known of the others.

use noughts_rules::{Cell, Game};

use super::drawing::crossed_out;
use super::evaluation::gives_up;
use super::explain::{Aim, ideas};
use super::{Idea, obeying};
use crate::Value;
use crate::value::value_of;

/// How many equally good moves are tried in looking for one with an idea.
const EQUALS: usize = 9;
/// More crosses than this hide the board. No solved game can need more.
pub(super) const MOST_CROSSES: usize = 15;

/// An idea to play by, for one of some equally good `cells` of this `value`. Whatever obeys it is as good,
/// and whatever it crosses out is not. `worse` picks out the moves that are not as good from those that it is given.
pub(super) fn advice(
    game: &Game,
    cells: &[Cell],
    value: Option<Value>,
    mut worse: impl FnMut(&[Cell]) -> Vec<Cell>,
) -> Option<(Cell, Idea)> {
    candidates(game, cells, value).find_map(|(cell, idea)| {
        if is_decisive(&idea) {
            return Some((cell, idea));
        }
        let (mut exceptions, crossed) = (obeying(game, cell, &idea), crossed_out(game, cell, &idea));
        if !exceptions.contains(&cell) {
            return None;
        }
        let worse = worse(&[&exceptions[..], &crossed].concat());
        exceptions.retain(|other| worse.contains(other));
        if worse.contains(&cell) || !crossed.iter().all(|other| worse.contains(other)) {
            return None;
        }
        // A solved game always has an exact thing to say, and `AvoidLoss` calls every cross a proved loss.
        let is_exact = game.rules().is_solved() || matches!(idea, Idea::AvoidLoss(_));
        match exceptions.len() {
            0 => Some((cell, idea)),
            1..=MOST_CROSSES if !is_exact => Some((cell, Idea::Except(Box::new(idea), exceptions))),
            _ => None,
        }
    })
}

/// An idea that describes a move which is named beside it: `first`, unless that has none and a move of the
/// same value has. It crosses out only what `values` shows to be worse, and they need not hold every move.
pub(super) fn clearest(game: &Game, first: Cell, values: &[(Cell, Value)]) -> (Cell, Idea) {
    let value = value_of(values, first);
    let is_worse =
        |other| value_of(values, other).zip(value).is_some_and(|(other, best)| gives_up(other.into(), best.into()));
    candidates(game, &equals(first, values), value)
        .find(|(cell, idea)| crossed_out(game, *cell, idea).into_iter().all(is_worse))
        .unwrap_or_else(|| (first, with_result(game, Idea::Choice, value)))
}

/// A move, and then the others of the same value.
pub(super) fn equals(first: Cell, values: &[(Cell, Value)]) -> Vec<Cell> {
    let value = value_of(values, first);
    let others = values.iter().filter(|&&(cell, each)| cell != first && Some(each) == value);
    [first].into_iter().chain(others.map(|&(cell, _)| cell)).collect()
}

fn candidates(game: &Game, cells: &[Cell], value: Option<Value>) -> impl Iterator<Item = (Cell, Idea)> {
    let aim = if matches!(value, Some(Value::Win { .. })) { Aim::Win } else { Aim::Hold };
    let of = move |&cell| ideas(game, cell, aim).into_iter().map(move |idea| (cell, with_result(game, idea, value)));
    cells.iter().take(EQUALS).flat_map(of)
}

/// An idea in the light of its move's value.
pub(super) fn with_result(game: &Game, idea: Idea, value: Option<Value>) -> Idea {
    match (&idea, value) {
        _ if is_decisive(&idea) => idea,
        // A beginner's board needs no more than the block.
        (Idea::Block(_), _) if game.rules().is_solved() => idea,
        (_, Some(Value::Win { .. })) => Idea::ForcedWin(Box::new(idea)),
        (Idea::AvoidLine | Idea::AvoidCount(_) | Idea::Choice, Some(Value::Loss { .. })) => Idea::Lost(Box::new(idea)),
        _ => idea,
    }
}

/// Whether the rules alone show that no move is better than one which obeys it.
fn is_decisive(idea: &Idea) -> bool {
    matches!(idea, Idea::Win(_) | Idea::OnlyMove | Idea::Fork | Idea::WinNext)
}
