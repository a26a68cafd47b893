//! The best few moves of a position, and the play that follows the best.

use noughts_rules::{Cell, Position};

use super::Idea;
use super::advice::clearest;
use crate::search::Wanted;
use crate::{Budget, Engine, Value};

/// The most moves in a line.
const LINE: usize = 7;
/// The nodes for each move of the line after the first. The engine remembers most of what they need.
const LINE_NODES: u64 = 4_000;

/// What the engine makes of a position. Both lists are empty once the game is over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Study {
    /// The best moves, best first. There may be fewer than were asked for, as when a threat must be blocked.
    pub moves: Vec<(Cell, Value)>,
    /// The best move and the likely play after it. If that move is proved, each later one keeps its result.
    pub line: Vec<Cell>,
    /// The point of the best move.
    pub idea: Idea,
}

impl Study {
    /// Whether every listed move is proved, so that a bigger budget would change no result.
    pub fn is_settled(&self) -> bool {
        self.moves.iter().all(|(_, value)| value.is_proved())
    }
}

/// The best `count` moves, or one if that is 0, and the best line, which takes up to 24,000 nodes beyond
/// `budget`. To look deeper, ask the same engine again with a bigger budget.
pub fn study(engine: &mut Engine, position: &Position, count: usize, budget: Budget<'_>) -> Study {
    let mut moves = engine.rank(position, Wanted { best: count.max(1), also: &[] }, budget);
    let (best, idea) = moves.first().map(|&(first, _)| clearest(position, first, &moves, None)).unzip();
    moves.sort_by_key(|&(cell, _)| Some(cell) != best);
    moves.truncate(count.max(1));
    let (mut position, mut line, mut next) = (position.clone(), Vec::new(), moves.first().copied());
    while let Some((cell, value)) = next.filter(|&(cell, _)| position.play(cell).is_ok()) {
        line.push(cell);
        if line.len() == LINE {
            break;
        }
        let replies = engine.rank(&position, Wanted { best: 1, also: &[] }, Budget::nodes(LINE_NODES));
        // Every reply to a proved win loses. Otherwise a reply has to be proved to keep a proved result.
        let keeps = |reply: Value| match value {
            Value::Draw | Value::Loss { .. } => {
                reply.is_proved() && reply.expected_score() + value.expected_score() == 1.0
            }
            _ => true,
        };
        let known = |reply: Value| match value {
            Value::Win { .. } => Value::Loss { plies: None },
            _ => reply,
        };
        next = replies.first().filter(|&&(_, reply)| keeps(reply)).map(|&(cell, reply)| (cell, known(reply)));
    }
    Study { moves, line, idea: idea.unwrap_or(Idea::Choice) }
}
