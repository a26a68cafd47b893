//! Answers for the coach.

use noughts_engine::{Budget, Engine, Value, coach};
use noughts_protocol::worker::{Answer, Question, Verdict, Worth};
use noughts_rules::Game;

pub fn answer(engine: &mut Engine, game: &Game, question: Question, budget: Budget<'_>) -> Option<Answer> {
    Some(match question {
        Question::Move(_) => return None,
        Question::Hint(None) => Answer::Hint(coach::hint(engine, game, budget).ok()?),
        Question::Hint(Some(moves)) => Answer::Hint(coach::solution(game, moves)?),
        Question::Verdict => {
            let verdict = coach::judge(engine, game, budget)?;
            Answer::Verdict(Verdict {
                played: worth(verdict.played),
                best: worth(verdict.best),
                better: verdict.better,
            })
        }
        Question::Values => {
            Answer::Values(engine.analyse(game, budget).into_iter().map(|(cell, value)| (cell, worth(value))).collect())
        }
        Question::Branches => Answer::Branches(coach::branches(game.position())),
        Question::Attempt(goal) => Answer::Attempt(coach::attempt(engine, game, goal, budget)),
        Question::Puzzle(moves, seed) => Answer::Puzzle(coach::puzzle(game.rules(), moves, seed.into()).ok()?),
    })
}

fn worth(value: Value) -> Worth {
    let plies = match value {
        Value::Win { plies } | Value::Loss { plies } => plies,
        _ => None,
    };
    let percent = (value.expected_score() * 100.0).round() as u8;
    // The mover makes the odd plies, and the opponent the even ones.
    let moves = plies.map(|plies| if percent > 50 { plies.div_ceil(2) } else { plies / 2 });
    Worth { percent, proved: value.is_proved(), moves }
}
