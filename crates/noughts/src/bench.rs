use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use noughts_engine::bench::TASKS;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON for each task
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Timing {
    task: &'static str,
    unit: &'static str,
    count: u64,
    seconds: f64,
    fingerprint: String,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    for task in TASKS {
        let start = Instant::now();
        let tally = task.run();
        let (seconds, fingerprint) = (start.elapsed().as_secs_f64(), format!("{:08x}", tally.fingerprint));
        let (task, unit, count) = (task.name, task.unit, tally.count);
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&Timing { task, unit, count, seconds, fingerprint })?)?;
        } else {
            let rate = count as f64 / seconds;
            writeln!(
                out,
                "{task:<18}{count:>9} {unit} in {seconds:.2} s {rate:>9.0} a second   fingerprint {fingerprint}"
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
