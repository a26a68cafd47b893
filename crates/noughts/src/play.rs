//! A game in the terminal, a line at a time.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use noughts_engine::Engine;
use noughts_engine::coach;
use noughts_rules::{Cell, Game, Mark, RuleSet, Skill};

use crate::advice::wording;
use crate::choose::within;
use crate::diagram::Diagram;
use crate::records::Lines;
use crate::show::state;

const HELP: &str = "Type a cell such as b2 (column, then row), or: undo, redo, hint, new, help, quit.";
const THINKING_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// A rule set, and any moves to start from, such as `ultimate` or `classic b2`
    #[arg(default_value = "classic", value_name = "RECORD")]
    words: Vec<String>,
    /// The side that the computer plays; X moves first
    #[arg(long, value_enum, ignore_case = true, default_value_t = Side::O)]
    computer: Side,
    /// How well the computer plays: easy, medium, hard, best, or 1 to 20
    #[arg(long, default_value = "medium")]
    level: Skill,
    /// Makes the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    X,
    O,
    /// Two people play
    None,
}

struct Session {
    game: Game,
    computer: Option<Mark>,
    level: Skill,
    engine: Engine,
    /// The cell that a second "hint" reveals.
    hinted: Option<Cell>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut session = Session {
        game: args.words.join(" ").parse()?,
        computer: match args.computer {
            Side::X => Some(Mark::X),
            Side::O => Some(Mark::O),
            Side::None => None,
        },
        level: args.level,
        engine: Engine::new(args.seed.unwrap_or_else(|| fastrand::u64(..))),
        hinted: None,
    };
    let (mut lines, mut out) = (Lines::new(io::stdin()), io::stdout());
    writeln!(out, "{}\n{}", session.help(), session.advance()?)?;
    loop {
        write!(out, "> ")?;
        out.flush()?;
        let Some(line) = lines.next()? else { break };
        match String::from_utf8_lossy(&line).replace([' ', '\t', '\u{feff}'], "").to_ascii_lowercase().as_str() {
            "" => {}
            "quit" | "q" | "exit" => break,
            word => writeln!(out, "{}", session.obey(word)?)?,
        }
    }
    writeln!(out, "\n{}", session.game)?;
    Ok(ExitCode::SUCCESS)
}

impl Session {
    /// Returns what to print.
    fn obey(&mut self, word: &str) -> Result<String> {
        let refusal = match word {
            "help" | "?" => return Ok(self.help()),
            "hint" | "h" => return Ok(self.hint()),
            "undo" | "u" => (!self.undo()).then(|| "There is nothing to undo.".to_owned()),
            "redo" | "r" => (!self.redo()).then(|| "There is nothing to redo.".to_owned()),
            "new" | "n" => {
                self.game = Game::new(self.game.rules());
                None
            }
            _ => match word.parse() {
                Ok(cell) => self.game.play(cell).err().map(|reason| format!("You cannot play {cell}: {reason}.")),
                Err(_) => Some(format!("That is not a move or a command. {HELP}")),
            },
        };
        refusal.map_or_else(|| self.advance(), Ok)
    }

    fn help(&self) -> String {
        let rule = match self.game.rules() {
            RuleSet::Misere => "Whoever makes three in a row loses.".to_owned(),
            RuleSet::Vanishing => {
                "Three in a row win. You keep three marks; the one in parentheses leaves as you move.".to_owned()
            }
            RuleSet::Ultimate | RuleSet::UltimateMost => {
                "Three boards in a row win. The boards are named a1 to c3, and your cell's place in its board picks \
                 your opponent's. Play where there are dots."
                    .to_owned()
            }
            RuleSet::GomokuExact => "Exactly five in a row win.".to_owned(),
            rules @ (RuleSet::Classic | RuleSet::Gomoku | RuleSet::Custom(_)) => {
                format!("{} in a row win.", rules.line_length())
            }
            rules => unreachable!("the rule of {rules} has not been put into words"),
        };
        format!("{rule}\n{HELP}")
    }

    fn computer_to_move(&self) -> bool {
        self.computer.is_some() && self.computer == self.game.position().turn()
    }

    /// Goes back to a person's turn, if there is one to go back to.
    fn undo(&mut self) -> bool {
        let before = self.game.clone();
        while self.game.undo().is_some() {
            if !self.computer_to_move() {
                return true;
            }
        }
        self.game = before;
        false
    }

    fn redo(&mut self) -> bool {
        let redone = self.game.redo().is_some();
        if self.computer_to_move() {
            self.game.redo();
        }
        redone
    }

    /// Lets the computer move if it is to, and draws the board.
    fn advance(&mut self) -> Result<String> {
        self.hinted = None;
        let mut news = String::new();
        if self.computer_to_move() {
            let cell = within(THINKING_TIME, |budget| self.engine.choose_at(&self.game, self.level, budget))?;
            self.game.play(cell)?;
            news = format!("The computer played {cell}. ");
        }
        // This honours NO_COLOR, and leaves colour out of a pipe.
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let board = Diagram { board: &self.game.view(), notes: &[], coloured }.to_string();
        let next = if self.game.position().turn().is_none() { " Type new, undo or quit." } else { "" };
        Ok(format!("\n{board}{news}{}.{next}", state(&self.game)))
    }

    fn hint(&mut self) -> String {
        if let Some(cell) = self.hinted {
            return format!("Play {cell}.");
        }
        let Ok((cell, idea)) = within(THINKING_TIME, |budget| coach::hint(&mut self.engine, &self.game, budget)) else {
            return "The game is over.".to_owned();
        };
        self.hinted = Some(cell);
        format!("{}. Type hint again for the cell.", wording(&idea))
    }
}
