use std::fmt;
use std::process::ExitCode;

use anyhow::Result;
use noughts_engine::{Engine, Value};
use noughts_rules::Cell;
use serde::Serialize;

use crate::choose::Time;
use crate::records::Records;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: Records,
    #[command(flatten)]
    time: Time,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Analysis {
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    cell: Cell,
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<u16>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut engine = Engine::new(0);
    args.records.answer(args.json, |game| {
        let describe = |(cell, value)| match value {
            Value::Win { plies } => Move { cell, result: "win", plies: Some(plies) },
            Value::Loss { plies } => Move { cell, result: "loss", plies: Some(plies) },
            _ => Move { cell, result: "draw", plies: None },
        };
        Ok(Analysis {
            moves: args.time.spend(|budget| engine.analyse(game, budget)).into_iter().map(describe).collect(),
        })
    })
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves.is_empty() {
            return f.write_str("The game is over");
        }
        let line = |Move { cell, result, plies }: &Move| match plies {
            Some(1) => format!("{cell}  {result} at once"),
            Some(plies) => format!("{cell}  {result} in {plies} plies"),
            None => format!("{cell}  {result}"),
        };
        f.write_str(&self.moves.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
