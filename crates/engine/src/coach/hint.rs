//! The move to suggest, and its idea in the light of what the engine has proved.

use noughts_rules::{Cell, Game, Level};

use super::Idea;
use super::explain::{explain, means};
use crate::search::Wanted;
use crate::value::{best_cells, value_of};
use crate::{Budget, Engine, GameOver, Value};

/// Boards of up to this many cells are proved move by move, which leaves little time for choosing among them.
const SMALL_BOARD: usize = 64;
/// The nodes for asking again what was proved while choosing.
const RECALL_NODES: u64 = 20_000;
/// How many equally good moves are tried in looking for one with an idea.
const EQUALS: usize = 9;

/// The best move that the engine finds, and its idea.
pub fn hint(engine: &mut Engine, game: &Game, budget: Budget<'_>) -> Result<(Cell, Idea), GameOver> {
    if game.rules().area() > SMALL_BOARD {
        let values = engine.rank(game, Wanted { best: 1, also: None }, budget);
        return values.first().map(|&(first, _)| clearest(game, first, &values)).ok_or(GameOver);
    }
    let chosen = engine.choose(game, Level::Best, budget)?;
    let mut values = engine.analyse(game, Budget::nodes(RECALL_NODES));
    values.retain(|(_, value)| value.is_proved());
    let is_win = |cell| matches!(value_of(&values, cell), Some(Value::Win { .. }));
    let best = best_cells(&values);
    let surer = best.first().copied().filter(|&cell| is_win(cell) && !best.contains(&chosen));
    Ok(clearest(game, surer.unwrap_or(chosen), &values))
}

/// `first`, unless it has no idea and a move of the same value has. `values` need not hold every move.
pub(super) fn clearest(game: &Game, first: Cell, values: &[(Cell, Value)]) -> (Cell, Idea) {
    let value = value_of(values, first);
    let equals = values.iter().filter(|&&(cell, each)| cell != first && Some(each) == value).map(|&(cell, _)| cell);
    let cells = [first].into_iter().chain(equals).take(EQUALS);
    let won = matches!(value, Some(Value::Win { .. }));
    let mut explained = cells.map(|cell| (cell, if won { means(game, cell) } else { explain(game, cell) }));
    let (cell, idea) = explained.find(|(_, idea)| *idea != Idea::Choice).unwrap_or((first, Idea::Choice));
    let losing: Vec<Cell> =
        values.iter().filter(|(_, value)| matches!(value, Value::Loss { .. })).map(|&(cell, _)| cell).collect();
    let idea = match idea {
        Idea::Win(_) | Idea::OnlyMove | Idea::Fork | Idea::WinNext => idea,
        // A beginner's board needs no more than the block.
        Idea::Block(_) if game.rules().is_solved() => idea,
        _ if won => Idea::ForcedWin(Box::new(idea)),
        Idea::Choice if !losing.is_empty() && !losing.contains(&cell) => Idea::AvoidLoss(losing),
        _ => idea,
    };
    (cell, idea)
}
