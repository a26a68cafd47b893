use std::fmt;
use std::process::ExitCode;

use anyhow::Result;
use noughts_rules::{Cell, Ending, Game, Mark};
use serde::Serialize;

use crate::diagram::Diagram;
use crate::records::Records;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: Records,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Shown {
    record: Game,
    turn: Option<Mark>,
    result: Option<&'static str>,
    legal: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    args.records.answer(args.json, |game| {
        let view = game.view();
        let result = game.position().outcome().map(|outcome| match outcome.winner() {
            Some(Mark::X) => "x",
            Some(Mark::O) => "o",
            None => "draw",
        });
        Ok(Shown {
            record: game.clone(),
            turn: game.position().turn(),
            result,
            legal: view.playable,
            lines: view.lines,
        })
    })
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}{}", self.record, Diagram::plain(&self.record.view()), state(&self.record))
    }
}

/// Whose turn it is, or how the game ended.
pub fn state(game: &Game) -> String {
    let position = game.position();
    let reason = match position.ending() {
        Some(Ending::OwnLine) => ": the other side completed a line",
        Some(Ending::MostBoards) => " with more boards",
        Some(Ending::Repetition) => " by repetition",
        Some(Ending::MoveLimit) => " at the limit of moves",
        _ => "",
    };
    match (position.turn(), position.outcome().and_then(|outcome| outcome.winner())) {
        (Some(mark), _) => format!("{mark} to move"),
        (None, Some(mark)) => format!("{mark} wins{reason}"),
        (None, None) => format!("Draw{reason}"),
    }
}
