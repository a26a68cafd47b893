//! Lessons and puzzles: a position, a goal, and the engine to mark each move.

use noughts_protocol::worker::{Answer, Attempt, Fault, Goal, Question};
use noughts_rules::{Game, Level, Mark, Seat};

use super::lessons::LONGEST_PLAY_OUT;
use super::{Card, Task};
use crate::activity::{Context, Cue, Input};
use crate::board::{Board, Participants};
use crate::layout::Layout;
use crate::phrase::{Phrase, say};
use crate::play::{self, Hint, News};
use crate::profile::challenge::Challenge;
use crate::profile::opponent::Opponent;
use crate::profile::table::Table;
use crate::scene::action::{Action, Button, HINT};
use crate::scene::{Phase, Scene};

pub const GO_ON: Action = Action("go-on");
pub const SKIP: Action = Action("skip");
const TRY_AGAIN: Action = Action("try-again");

pub struct Exercise {
    task: Task,
    start: Game,
    table: Table,
    /// What the next move has to do.
    goal: Goal,
    stage: Stage,
    /// Whether a try at it has ended.
    was_tried: bool,
    /// The player's date, by which a daily puzzle is today's or an old one.
    pub today: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Generating,
    Trying,
    Marking,
    /// The engine is playing both sides, to show what a wrong move leads to.
    PlayingOut(Attempt),
    Solved,
    Failed(Attempt),
}

fn participants() -> Participants {
    Participants::strangers(Opponent::Computer(Challenge::Fixed(Level::Best)))
}

impl Exercise {
    pub fn new(task: Task, today: u32) -> Self {
        let empty = Game::new(task.puzzle().map(|(rules, ..)| rules).unwrap_or_default());
        match task.step().and_then(|step| step.record.parse().ok()) {
            Some(start) => Self::from(task, start, today),
            None => Self { stage: Stage::Generating, ..Self::from(task, empty, today) },
        }
    }

    /// The learner always has the first seat, and so the crosses, whoever started.
    pub fn from(task: Task, start: Game, today: u32) -> Self {
        let starter = if start.turn() == Some(Mark::X) { Seat::One } else { Seat::Two };
        Self {
            task,
            table: Table::of(start.clone(), starter),
            start,
            goal: task.goal(),
            stage: Stage::Trying,
            was_tried: false,
            today,
        }
    }

    pub fn task(&self) -> Task {
        self.task
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    fn moves_left(&self) -> Option<u8> {
        if let Goal::WinIn(moves) | Goal::Fours(moves) = self.goal { Some(moves) } else { None }
    }

    pub fn question(&self, hint: &Hint) -> Option<(Game, Question)> {
        let question = match self.stage {
            Stage::Generating => self.task.puzzle().map(|(.., seed)| Question::Puzzle(self.goal, seed)),
            Stage::Trying => hint.question(Some(self.goal).filter(|&goal| goal != Goal::Hold)),
            Stage::Marking => Some(Question::Attempt(self.goal)),
            Stage::PlayingOut(_) => Some(Question::Move(Level::Best.into(), None)),
            Stage::Solved | Stage::Failed(_) => None,
        };
        Some((self.table.game.clone(), question?))
    }

    pub fn input(&mut self, input: Input, hint: &mut Hint, cx: &mut Context) {
        let before = self.stage;
        let mut news = match input {
            Input::Press(TRY_AGAIN) => return self.set(self.start.clone(), cx),
            Input::Answer(Answer::Puzzle(start)) => return self.set(start, cx),
            Input::Answer(Answer::Attempt(attempt)) => self.mark(attempt),
            Input::Move(cell) => {
                self.stage = Stage::Marking;
                play::play(&mut self.table, &participants(), cell)
            }
            input => play::input(&mut self.table, &participants(), hint, input),
        };
        if let (Stage::PlayingOut(attempt), None) = (self.stage, self.table.turn()) {
            self.stage = Stage::Failed(attempt);
        }
        if self.stage != before && matches!(self.stage, Stage::Solved | Stage::Failed(_)) {
            self.card().speak(news.said.take(), cx);
            self.end_try(cx);
        }
        if self.stage != before && self.stage == Stage::Solved {
            self.task.record(cx.save.progress_mut(), cx.now.day());
            news.cue = self.table.turn().map(|_| Cue::Win).or(news.cue);
        }
        news.announce(cx);
    }

    /// When it is solved, failed or skipped.
    pub fn end_try(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.was_tried, true) {
            self.task.weigh(self.stage == Stage::Solved && !self.table.help.hint, cx.save.progress_mut());
        }
    }

    fn set(&mut self, start: Game, cx: &mut Context) {
        *self = Self { was_tried: self.was_tried, ..Self::from(self.task, start, self.today) };
        self.card().speak(None, cx);
    }

    fn mark(&mut self, attempt @ Attempt { sound, reply, missed_win, .. }: Attempt) -> News {
        let goes_on = self.moves_left().is_some() || self.task.step().is_some_and(|step| step.to_the_end);
        let reply = reply.filter(|_| goes_on || !sound);
        let news = reply.map(|cell| play::play(&mut self.table, &participants(), cell)).unwrap_or_default();
        let plays_out =
            self.task.step().is_some() && self.table.game.moves_left() <= LONGEST_PLAY_OUT && missed_win.is_none();
        self.stage = match (sound, self.table.turn()) {
            (true, Some(_)) if goes_on => Stage::Trying,
            (true, _) => Stage::Solved,
            (false, Some(_)) if plays_out => Stage::PlayingOut(attempt),
            (false, _) => Stage::Failed(attempt),
        };
        if let (Stage::Trying, Goal::WinIn(moves) | Goal::Fours(moves)) = (self.stage, &mut self.goal) {
            *moves -= 1;
        }
        news
    }

    pub fn scene(&self, hint: &Hint) -> Scene {
        let mut scene = Scene::of(Board::of(&self.table, &participants()), None);
        // The lessons on discs speak of rows by their numbers.
        let names_rows = self.task.step().is_some() && scene.board.layout() == Layout::Rack;
        scene.names_cells = names_rows;
        let (headline, reason, button) = match self.stage {
            Stage::Trying => {
                // The engine's best move is no help with a lesson about where to send.
                let hint_button =
                    (!matches!(self.goal, Goal::SendTo(_) | Goal::KeepBoards)).then(|| Button::new(HINT, say::hint()));
                let skip = (!matches!(self.task, Task::Daily { .. })).then(|| Button::new(SKIP, say::skip()));
                scene.buttons = hint_button.into_iter().chain(skip).collect();
                hint.dress(&mut scene);
                scene.names_cells |= names_rows;
                return scene;
            }
            Stage::Generating => (say::generating(), say::wait_a_moment(), None),
            Stage::Marking if scene.is_over() => return scene,
            Stage::Marking => (say::marking(), say::wait_a_moment(), None),
            Stage::PlayingOut(_) => (say::playing_out(), say::wait_a_moment(), None),
            Stage::Solved => (say::well_done(), say::press_continue(), Some(Button::primary(GO_ON, say::go_on()))),
            Stage::Failed(_) => {
                (say::not_quite(), say::press_try_again(), Some(Button::primary(TRY_AGAIN, say::try_again())))
            }
        };
        Scene { headline, phase: Phase::Closed(reason), buttons: button.into_iter().collect(), ..scene }
    }

    pub fn card(&self) -> Card {
        let text = match (self.stage, self.task.step()) {
            (Stage::Solved, Some(step)) => (step.right)(),
            (Stage::Solved, None) if matches!(self.task, Task::Mistake(..)) => say::mistake_mended(),
            (Stage::Solved, None) => say::puzzle_solved(),
            (Stage::Failed(attempt), _) => self.failure(attempt),
            (_, Some(step)) => (step.ask)(),
            (_, None) => match self.goal {
                Goal::Stop(_) => say::puzzle_brief_stop(),
                Goal::Hold => say::puzzle_brief_hold(),
                Goal::KeepWin => say::puzzle_brief_keep_win(),
                Goal::Fours(moves) => say::puzzle_brief_fours(moves.into()),
                _ => say::puzzle_brief(self.moves_left().unwrap_or(0).into()),
            },
        };
        Card::new(self.task.title(self.today), text)
    }

    /// A step's own words are about its first move. Any other failure is told as the engine found it.
    fn failure(&self, attempt: Attempt) -> Phrase {
        let (is_first, left) = (self.goal == self.task.goal(), self.moves_left().unwrap_or(0).into());
        match (self.task.step(), attempt.fault) {
            (Some(step), _) if is_first => (step.wrong)(),
            _ if attempt.missed_win.is_some() && !is_first => say::failed_to_finish(),
            _ if attempt.missed_win.is_some() => say::failed_to_see_win(),
            _ if matches!(self.goal, Goal::Fours(_)) => say::failed_fours(left),
            (_, Some(Fault::Slower)) => say::failed_slower(left),
            (_, Some(Fault::Draws)) => say::failed_draws(),
            (_, Some(Fault::Loses)) => say::failed_loses(),
            (_, Some(Fault::GivesUpWin)) => say::failed_gives_up_win(),
            _ => say::failed_in_time(left),
        }
    }
}
