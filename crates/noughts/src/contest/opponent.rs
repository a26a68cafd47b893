//! The kinds of player in a match.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use noughts_engine::Engine;
use noughts_rules::{Cell, Game, Level, RuleSet};
use serde::Deserialize;

use super::program::Program;
use crate::choose::within;
use crate::gomocup::Point;

pub trait Opponent {
    fn new_game(&mut self) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Cell>;
}

pub struct Computer {
    pub engine: Engine,
    pub level: Level,
    pub time: Duration,
}

impl Opponent for Computer {
    fn choose(&mut self, game: &Game) -> Result<Cell> {
        Ok(within(self.time, |budget| self.engine.choose(game, self.level, budget))?)
    }
}

/// A program that answers as `noughts move -` does, with or without `--json`.
pub struct Stream(pub Program);

impl Opponent for Stream {
    fn choose(&mut self, game: &Game) -> Result<Cell> {
        #[derive(Deserialize)]
        struct Answer {
            cell: Cell,
        }

        self.0.send(game)?;
        let line = self.0.receive(|_| true)?;
        let cell = line.parse().ok().or_else(|| serde_json::from_str(&line).ok().map(|Answer { cell }| cell));
        cell.with_context(|| format!("the opponent answered {line:.80?}, which is not a cell"))
    }
}

/// A Gomocup "brain".
pub struct Gomocup {
    program: Program,
    rules: RuleSet,
    time: Duration,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    Unstarted,
    /// It has an empty board and must be told the opening.
    Started,
    Playing,
}

impl Gomocup {
    pub fn start(command: &[OsString], rules: RuleSet, time: Duration) -> Result<Self> {
        ensure!(rules.line_length() == 5, "the Gomocup protocol is only for five in a row, such as gomoku or 19x19k5");
        Ok(Self { program: Program::start(command, time)?, rules, time, stage: Stage::Unstarted })
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        self.program.send(command)?;
        let is_chatter =
            |line: &str| ["MESSAGE", "DEBUG"].iter().any(|word| line.to_ascii_uppercase().starts_with(word));
        let answer = self.program.receive(|line| !is_chatter(line))?;
        Ok(answer.to_ascii_uppercase())
    }
}

impl Drop for Gomocup {
    fn drop(&mut self) {
        let _ = self.program.send("END");
    }
}

impl Opponent for Gomocup {
    fn new_game(&mut self) -> Result<()> {
        // RESTART is optional in the protocol.
        if self.stage == Stage::Unstarted || self.ask("RESTART")? != "OK" {
            let (width, height) = (self.rules.width(), self.rules.height());
            let answer = self.ask(&if width == height {
                format!("START {width}")
            } else {
                format!("RECTSTART {width},{height}")
            })?;
            ensure!(answer == "OK", "the opponent will not start: it answered {answer:.80?}");
        }
        self.stage = Stage::Started;
        let (turn, rule) = (self.time.as_millis(), u8::from(self.rules == RuleSet::GomokuExact));
        self.program.send(format_args!("INFO timeout_turn {turn}\nINFO timeout_match 0\nINFO rule {rule}"))
    }

    fn choose(&mut self, game: &Game) -> Result<Cell> {
        self.program.send(format_args!("INFO time_left {}", i32::MAX))?;
        let command = match (std::mem::replace(&mut self.stage, Stage::Playing), game.moves()) {
            (Stage::Playing, &[.., last]) => format!("TURN {}", Point(last)),
            (_, moves) => {
                let line = |(index, &cell)| format!("{},{}\n", Point(cell), 1 + (moves.len() - index) % 2);
                format!("BOARD\n{}DONE", moves.iter().enumerate().map(line).collect::<String>())
            }
        };
        let mut answer = self.ask(&command)?;
        // A move that is only suggested is made once the manager agrees.
        if let Some(point) = answer.strip_prefix("SUGGEST") {
            answer = self.ask(&format!("PLAY {}", point.trim()))?;
        }
        let Point(cell) = answer.parse().with_context(|| format!("the opponent answered {answer:.80?}"))?;
        Ok(cell)
    }
}
