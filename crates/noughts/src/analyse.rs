use std::fmt;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use noughts_engine::{Engine, Value};
use noughts_rules::Cell;
use serde::Serialize;

use crate::choose::within;
use crate::records::Records;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: Records,
    /// The longest to think about each record, in milliseconds. It stops sooner once every move is proved
    #[arg(long, value_name = "N", default_value_t = 3000)]
    time_ms: u64,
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
    #[serde(flatten)]
    verdict: Verdict,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Proved {
        result: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        plies: Option<u16>,
    },
    Estimated {
        estimate: f64,
    },
}

impl From<Value> for Verdict {
    fn from(value: Value) -> Self {
        match value {
            Value::Win { plies } => Self::Proved { result: "win", plies },
            Value::Draw => Self::Proved { result: "draw", plies: None },
            Value::Loss { plies } => Self::Proved { result: "loss", plies },
            _ => Self::Estimated { estimate: (f64::from(value.expected_score()) * 100.0).round() / 100.0 },
        }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut engine = Engine::new(0);
    args.records.answer(args.json, |game| {
        let values = within(Duration::from_millis(args.time_ms), |budget| engine.analyse(game, budget));
        Ok(Analysis { moves: values.into_iter().map(|(cell, value)| Move { cell, verdict: value.into() }).collect() })
    })
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves.is_empty() {
            return f.write_str("The game is over");
        }
        let line = |Move { cell, verdict }: &Move| match verdict {
            Verdict::Proved { result, plies: Some(1) } => format!("{cell}  {result} at once"),
            Verdict::Proved { result, plies: Some(plies) } => format!("{cell}  {result} in {plies} plies"),
            Verdict::Proved { result, plies: None } => format!("{cell}  {result}"),
            Verdict::Estimated { estimate } => format!("{cell}  about {estimate:.2}"),
        };
        f.write_str(&self.moves.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
