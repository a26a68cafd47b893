//! The `match` command: our engine against another level or another program.

mod opening;
mod records;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use noughts_engine::Engine;
use noughts_rules::{Game, Level, Mark, RuleSet};

use records::Records;
use report::Report;

use crate::players::{Computer, Patience, Player, ProgramArgs};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  noughts match ultimate --level hard --opponent-level medium
  noughts match ultimate -- noughts move - --time-ms 10
  noughts match ultimate-most --codingame -- python3 my_bot.py
  noughts match gomoku --gomocup -- ./pbrain-other")]
pub struct Args {
    /// The rule set, such as ultimate or gomoku
    rules: RuleSet,
    /// How many games: an even number, since each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// How well our engine plays: easy, medium, hard or best
    #[arg(long, default_value = "best")]
    level: Level,
    /// Our engine's time for each move, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 100)]
    time_ms: u32,
    /// Chooses the openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play against our own engine at this level
    #[arg(long, value_name = "LEVEL", required_unless_present = "program", conflicts_with = "program")]
    opponent_level: Option<Level>,
    /// The time for each move that a level or a Gomocup program is given [default: as --time-ms]
    #[arg(long, value_name = "N")]
    opponent_time_ms: Option<u32>,
    /// Write each game's record to this new file; our engine is X in odd lines
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    program: ProgramArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    ensure!(args.games.is_multiple_of(2), "--games must be even: each opening is played from both sides");
    let mut rng = Rng::with_seed(args.seed);
    let mut computer = |level, time| Computer { engine: Engine::new(rng.u64(..)), level, time };
    let [our_time, their_time] =
        [args.time_ms, args.opponent_time_ms.unwrap_or(args.time_ms)].map(|ms| Duration::from_millis(ms.into()));
    let mut ours = computer(args.level, our_time);
    let mut theirs: Box<dyn Player> = match args.opponent_level {
        Some(level) => Box::new(computer(level, their_time)),
        None => args.program.start(args.rules, their_time, "the opponent")?,
    };
    let mut records = args.records.as_deref().map(Records::create).transpose()?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(args.games.into()).with_style(style).with_message("starting");
    let mut report = Report::default();
    let (mut openings, patience) =
        (opening::openings(args.rules, args.seed), [our_time, their_time].map(Patience::for_thought));
    for _ in 0..args.games / 2 {
        let opening = args.program.takes_openings().then(|| openings.next()).flatten().unwrap_or(Game::new(args.rules));
        for side in [Mark::X, Mark::O] {
            let mut game = opening.clone();
            match play(&mut game, side, [&mut ours, theirs.as_mut()], &patience, &mut report) {
                Err(fault) if args.program.is_contestant() => {
                    bar.suspend(|| crate::complain(&format_args!("the opponent loses this game: {fault:#}")));
                    report.add_game(Some(true));
                    theirs = args.program.start(args.rules, their_time, "the opponent")?;
                }
                played => played?,
            }
            records.iter_mut().try_for_each(|records| records.add(&game))?;
            bar.set_message(format!("score {:.1}%", report.score() * 100.0));
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    writeln!(io::stdout(), "{}", if args.json { report.json().to_string() } else { report.to_string() })?;
    Ok(ExitCode::SUCCESS)
}

/// Finishes a game in which the first of the players is `side`.
fn play(
    game: &mut Game,
    side: Mark,
    mut players: [&mut dyn Player; 2],
    patience: &[Patience; 2],
    report: &mut Report,
) -> Result<()> {
    players.iter_mut().try_for_each(|player| player.new_game())?;
    while let Some(turn) = game.position().turn() {
        let (player, start) = (usize::from(turn != side), Instant::now());
        let cell =
            players[player].choose(game, &patience[player]).with_context(|| format!("no move after “{game}”"))?;
        report.add_move(player, start.elapsed());
        game.play(cell).with_context(|| format!("the opponent played {cell} after “{game}”"))?;
    }
    report.add_game(game.position().outcome().and_then(|outcome| outcome.winner()).map(|winner| winner == side));
    Ok(())
}
