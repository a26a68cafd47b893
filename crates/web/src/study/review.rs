//! Stepping through a game while the engine judges its moves, one request each.

use noughts_protocol::worker::{Answer, Question, Verdict, Worth};
use noughts_rules::{Game, Level, Seat};

use super::{Card, Replay, verdicts};
use crate::activity::{Context, Input};
use crate::board::{Board, Cast};
use crate::phrase::{Phrase, say};
use crate::profile::stored_game::Opponent;
use crate::profile::table::Table;
use crate::scene::action::{Action, Button, REDO, UNDO};
use crate::scene::{Phase, Scene};

pub const TRY_FROM_HERE: Action = Action("try-from-here");
const STOP: Action = Action("stop");

/// A game longer than this gets a graph.
const SHORT_GAME: usize = 9;

pub struct Review {
    whole: Replay,
    shown: Table,
    verdicts: Vec<Verdict>,
    stopped: bool,
}

impl Review {
    pub fn new(whole: Replay) -> Result<Self, Phrase> {
        if whole.table.game.moves().is_empty() {
            return Err(say::no_moves());
        }
        Ok(Self {
            shown: Table::new(whole.table.game.rules(), whole.table.starter),
            whole,
            verdicts: Vec::new(),
            stopped: false,
        })
    }

    pub fn table(&self) -> &Table {
        &self.shown
    }

    fn length(&self) -> usize {
        self.whole.table.game.moves().len()
    }

    /// Of the move on show, counted from 1.
    fn number(&self) -> usize {
        self.shown.game.moves().len()
    }

    fn is_judging(&self) -> bool {
        !self.stopped && self.verdicts.len() < self.length()
    }

    fn mover(&self, number: usize) -> Seat {
        if number % 2 == 1 { self.shown.starter } else { self.shown.starter.other() }
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.verdicts.get(self.number().checked_sub(1)?)
    }

    /// The first moves of the game, with none to redo.
    fn up_to(&self, number: usize) -> Game {
        let mut start = Game::new(self.shown.game.rules());
        // They were legal the first time.
        let _ = self.whole.table.game.moves().iter().take(number).try_for_each(|&cell| start.play(cell));
        start
    }

    /// The number of the move that decided the game: the costliest slip, and the latest of equals,
    /// by a player who did not go on to win.
    fn turning_point(&self) -> Option<usize> {
        let winner = self.whole.table.result().flatten();
        let slips = (1..).zip(&self.verdicts).filter(|(_, verdict)| verdict.better.is_some() && !self.is_judging());
        let weight = |(number, verdict): &(usize, &Verdict)| {
            let lost = winner.is_some() && verdict.played.percent < 50;
            (Some(self.mover(*number)) != winner, lost, verdict.best.percent - verdict.played.percent)
        };
        slips.max_by_key(weight).map(|(number, _)| number)
    }

    pub fn question(&self) -> Option<(Game, Question)> {
        self.is_judging().then(|| (self.up_to(self.verdicts.len() + 1), Question::Verdict))
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        let number = match input {
            Input::Press(STOP) => return self.stopped = true,
            Input::Press(UNDO) => self.number().saturating_sub(1),
            Input::Press(REDO) => self.number() + 1,
            Input::Answer(Answer::Verdict(verdict)) => {
                self.verdicts.push(verdict);
                if self.is_judging() {
                    return;
                }
                self.turning_point().filter(|_| self.whole.leads).unwrap_or(self.number())
            }
            _ => return,
        };
        (self.shown.game, self.whole.leads) = (self.up_to(number), false);
        self.card().speak(None, cx);
    }

    /// From before the move on show if it was a slip or ended the game, and otherwise from after it.
    pub fn retry(&self) -> (Table, Cast) {
        let rewind = self.verdict().is_some_and(|verdict| verdict.better.is_some()) || self.shown.turn().is_none();
        let table = Table::of(self.up_to(self.number().saturating_sub(rewind.into())), self.shown.starter);
        let cast = Cast { opponent: Opponent::Computer(Level::Best), you: table.turn(), ..self.whole.cast.clone() };
        (table, cast)
    }

    pub fn scene(&self) -> Scene {
        let (mut scene, number, length) =
            (Scene::of(Board::of(&self.shown, &self.whole.cast), None), self.number(), self.length());
        scene.slots.caption = self.whole.result.clone().or(scene.slots.caption.take().filter(|_| scene.is_over()));
        Scene {
            phase: Phase::Closed(say::reviewing()),
            headline: if number == 0 { say::before_moves(length) } else { say::move_of(number, length) },
            hinted: self.verdict().and_then(|verdict| Some(verdict.better.as_ref()?.0)),
            buttons: vec![
                Button::new(UNDO, say::previous()).enabled_if(number > 0),
                Button::new(REDO, say::next()).enabled_if(number < length),
            ],
            ..scene
        }
    }

    pub fn card(&self) -> Card {
        let (board, turning_point) = (Board::of(&self.shown, &self.whole.cast), self.turning_point());
        let judged =
            self.verdict().and_then(|verdict| verdicts::of_move(&board, verdict, turning_point == Some(self.number())));
        let (title, text) = judged.unwrap_or_else(|| match self.number() {
            _ if self.is_judging() => (say::review(), say::judging()),
            0 => (say::review(), verdicts::summary(turning_point, &self.verdicts, self.length())),
            _ => (say::review(), say::unjudged()),
        });
        let for_first_seat = |(number, verdict): (usize, &Verdict)| match self.mover(number) {
            Seat::One => verdict.played,
            Seat::Two => Worth { percent: 100 - verdict.played.percent, ..verdict.played },
        };
        let button = if self.is_judging() {
            Button::new(STOP, say::cancel())
        } else {
            Button::new(TRY_FROM_HERE, say::try_from_here())
        };
        Card {
            button: Some(button),
            progress: self.is_judging().then_some((self.verdicts.len(), self.length())),
            graph: (self.length() > SHORT_GAME)
                .then(|| ((1..).zip(&self.verdicts).map(for_first_seat).collect(), self.length())),
            ..Card::new(title, text)
        }
    }
}
