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
        write!(f, "{}\n{}", self.record, Diagram(&self.record.view()))?;
        match (self.turn, self.record.position().outcome().and_then(|outcome| outcome.winner())) {
            (Some(mark), _) => write!(f, "{mark} to move"),
            (None, Some(mark)) => write!(f, "{mark} wins"),
            (None, None) => write!(f, "Draw"),
        }?;
        f.write_str(match self.record.position().ending() {
            Some(Ending::OwnLine) => ": the other side completed a line",
            Some(Ending::MostBoards) => " with more boards",
            Some(Ending::Repetition) => " by repetition",
            Some(Ending::MoveLimit) => " at the limit of moves",
            _ => "",
        })
    }
}
