//! Lessons and puzzles: a position, a goal, and the engine to mark each move.

use noughts_protocol::worker::{Attempt, Goal, Question};
use noughts_rules::{Game, Level, Seat};

use super::{Coaching, Task};
use crate::data::stored_game::Opponent;
use crate::data::table::Table;
use crate::model::visit::Purpose;
use crate::model::{Action, Cast, Cue, Model, Scene, Sheet};
use crate::words;
use crate::words::lessons::LESSONS;

pub(in crate::model) struct Exercise {
    task: Task,
    start: Game,
    /// What the next move has to do.
    goal: Goal,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Generating,
    Trying,
    Marking,
    /// The engine is playing both sides, to show what a wrong move leads to.
    PlayingOut,
    Solved,
    Failed,
}

impl Exercise {
    pub fn moves_left(&self) -> Option<u8> {
        if let Goal::WinIn(moves) = self.goal { Some(moves) } else { None }
    }

    pub fn question(&self) -> Option<Question> {
        match self.stage {
            Stage::Generating => self.task.puzzle().map(|(_, moves, seed)| Question::Puzzle(moves, seed)),
            Stage::Marking => Some(Question::Attempt(self.goal)),
            Stage::PlayingOut => Some(Question::Move(Level::Best)),
            _ => None,
        }
    }

    /// A move has been made on the board, by anyone.
    pub fn moved(&mut self, over: bool) {
        match self.stage {
            Stage::Trying => self.stage = Stage::Marking,
            Stage::PlayingOut if over => self.stage = Stage::Failed,
            _ => {}
        }
    }

    pub fn dress(&self, scene: &mut Scene) {
        let (headline, reason) =
            (scene.headline.clone(), if self.stage == Stage::Solved { words::coach::DONE } else { words::coach::WAIT });
        scene.close(if self.stage == Stage::Failed { words::coach::PRESS_TRY_AGAIN } else { reason });
        let mut text = words::coach::brief(self.task, self.moves_left());
        match self.stage {
            Stage::Generating => scene.headline = words::coach::GENERATING.to_owned(),
            Stage::Trying => {
                scene.open = true;
                // The engine's best move is no help with a lesson about where to send.
                scene.actions.extend(matches!(self.goal, Goal::WinIn(_) | Goal::Hold).then_some(Action::Hint));
                scene.actions.extend(self.task.next().map(|_| Action::Skip));
            }
            Stage::Marking => scene.headline = if scene.over { headline } else { words::coach::MARKING.to_owned() },
            Stage::PlayingOut => scene.headline = words::coach::PLAYING_OUT.to_owned(),
            Stage::Solved => {
                (scene.headline, text) = words::coach::solved(self.task);
                scene.lead_with(Action::Continue);
            }
            Stage::Failed => {
                (scene.headline, text) = words::coach::failed(self.task);
                scene.lead_with(Action::TryAgain);
            }
        }
        scene.coaching = Some(Coaching { title: words::coach::task_title(self.task), text, ..Coaching::default() });
    }
}

impl Model {
    pub(super) fn begin_task(&mut self, task: Task) {
        let start = Game::new(task.puzzle().map(|(rules, ..)| rules).unwrap_or_default());
        let exercise = Exercise { task, start: start.clone(), goal: task.goal(), stage: Stage::Generating };
        self.begin_visit(
            Table::of(start, Seat::One),
            Some(Cast::strangers(Opponent::Computer(Level::Best))),
            Purpose::Exercise(exercise),
        );
        match task.step().and_then(|step| step.record.parse().ok()) {
            Some(game) => self.set_exercise(game),
            None => self.say(""),
        }
    }

    fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match self.purpose_mut() {
            Some(Purpose::Exercise(exercise)) => Some(exercise),
            _ => None,
        }
    }

    /// The learner always has the first seat, and so the crosses, whoever started.
    pub(in crate::model) fn set_exercise(&mut self, start: Game) {
        let Some(exercise) = self.exercise_mut() else { return };
        (exercise.start, exercise.goal, exercise.stage) = (start.clone(), exercise.task.goal(), Stage::Trying);
        let starter = if start.moves().len().is_multiple_of(2) { Seat::One } else { Seat::Two };
        *self.table_mut() = Table::of(start, starter);
        self.say_coaching("");
    }

    pub(super) fn restart_exercise(&mut self) {
        if let Some(start) = self.exercise_mut().map(|exercise| exercise.start.clone()) {
            self.set_exercise(start);
        }
    }

    pub(super) fn next_task(&mut self) {
        match self.exercise_mut().and_then(|exercise| exercise.task.next()) {
            Some(task) => self.begin_task(task),
            None => {
                self.end_visit();
                self.show(Some(Sheet::Learn));
            }
        }
    }

    pub(in crate::model) fn exercise_moved(&mut self) {
        let over = self.table().turn().is_none();
        let Some(exercise) = self.exercise_mut() else { return };
        exercise.moved(over);
        if exercise.stage == Stage::Failed {
            self.say_coaching(&self.said.text.clone());
        }
    }

    pub(in crate::model) fn marked(&mut self, Attempt { sound, reply, .. }: Attempt) {
        let Some(&mut Exercise { task, goal, .. }) = self.exercise_mut() else { return };
        let goes_on = matches!(goal, Goal::WinIn(_)) || task.step().is_some_and(|step| step.to_the_end);
        let reply = reply.filter(|_| goes_on || !sound);
        if let Some(cell) = reply {
            self.play_for_computer(cell);
        }
        let (over, event) = (self.table().turn().is_none(), reply.map(|_| self.said.text.clone()).unwrap_or_default());
        let plays_out = task.step().is_some() && self.table().game.rules().is_solved();
        let Some(exercise) = self.exercise_mut() else { return };
        exercise.stage = match (sound, over) {
            (true, false) if goes_on => Stage::Trying,
            (true, _) => Stage::Solved,
            (false, false) if plays_out => Stage::PlayingOut,
            (false, _) => Stage::Failed,
        };
        match (exercise.stage, goal) {
            (Stage::Trying, Goal::WinIn(moves)) => exercise.goal = Goal::WinIn(moves - 1),
            (Stage::Solved, _) => {
                self.record_solved(task);
                self.say_coaching(&event);
                if !over {
                    self.cue(Cue::Win);
                }
            }
            (Stage::Failed, _) => self.say_coaching(&event),
            _ => {}
        }
    }

    fn record_solved(&mut self, task: Task) {
        let progress = &mut self.save.progress;
        match task {
            Task::Lesson(lesson, step) if step + 1 == LESSONS[lesson].steps.len() => {
                progress.finish(LESSONS[lesson].key)
            }
            Task::Lesson(..) => {}
            Task::Puzzle(rules, number) => progress.solve(rules, number),
            Task::Daily(day) => progress.daily = progress.daily.max(Some(day)),
        }
    }
}
