//! The `noughts` command.

mod analyse;
mod bench;
mod choose;
mod contest;
mod count;
mod diagram;
mod export;
mod gomocup;
mod play;
mod records;
mod serve;
mod show;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Noughts and crosses. With no command, opens the game in your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  noughts                              play in the browser
  noughts show classic b2 a1           draw a game
  noughts move classic b2 --level easy ask the computer for a move
  noughts analyse classic a1 b2 c3     see what each move leads to")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and open it in the browser
    Serve(serve::Args),
    /// Play in the terminal, against the computer or a person
    Play(play::Args),
    /// Draw a game and say whose turn it is
    Show(show::Args),
    /// Print the computer's move
    Move(choose::Args),
    /// Print what each legal move leads to
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Print the number of move sequences of an exact length
    Count(count::Args),
    /// Write the game as one HTML file, or as a static site
    Export(export::Args),
    /// Play the computer against another level or program, and print the score
    Match(contest::Args),
    /// Play gomoku for a tournament manager, by the Gomocup protocol
    Gomocup(gomocup::Args),
    /// Measure the computer's speed
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Play(args) => play::run(args),
        Command::Show(args) => show::run(args),
        Command::Move(args) => choose::run(args),
        Command::Analyse(args) => analyse::run(args),
        Command::Count(args) => count::run(args),
        Command::Export(args) => export::run(args),
        Command::Match(args) => contest::run(args),
        Command::Gomocup(args) => gomocup::run(args),
        Command::Bench(args) => bench::run(args),
    };
    result.unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough is not a fault.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        complain(&format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
fn complain(problem: &dyn std::fmt::Display) {
    let _ = writeln!(io::stderr(), "noughts: {problem}");
}
