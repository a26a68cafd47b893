//! The ways in to study that both the menu and the list of lessons have.

use super::controls::pictured;
use super::dom::{El, el};
use super::{Ui, art};
use crate::browser::send;
use crate::describe::games;
use crate::phrase::{Phrase, say};
use crate::profile::progress::Progress;
use crate::shell::Event;
use crate::study::lessons::LESSONS;
use crate::study::{self, Replay, Task};

/// A lesson is pictured by its position, and a puzzle by its game.
fn picture(task: Task) -> El {
    let game = games::picture(task.puzzle().map(|(rules, ..)| rules).unwrap_or_default());
    task.step().map_or_else(|| art::picture(game), |step| art::picture(&step.picture()))
}

pub fn task(label: Phrase, task: Task) -> El {
    pictured(picture(task), label, Event::Study(study::Event::Task(task)))
}

/// Follows a button's label: a tick, how much is done, or nothing before a start is made.
pub fn with_progress(button: El, done: usize, total: usize) -> El {
    let sign = match done {
        0 => return button,
        _ if done == total => el("b", "done").attr("role", "img").say_in("aria-label", say::done()).text("✓"),
        _ => el("small", "").say(say::part_done(done, total)),
    };
    button.text(" ").child(sign)
}

pub fn daily(progress: &Progress, today: u32) -> El {
    let button = pictured(picture(Task::daily(today)), say::daily_puzzle(), Event::Study(study::Event::Daily));
    with_progress(button, (progress.daily == Some(today)).into(), 1)
}

pub fn finished_lessons(progress: &Progress) -> usize {
    LESSONS.iter().filter(|lesson| progress.has_finished(lesson.key)).count()
}

/// Leads to the first lesson that is not finished.
pub fn next_lesson(progress: &Progress) -> El {
    let next = LESSONS.iter().position(|lesson| !progress.has_finished(lesson.key)).unwrap_or(0);
    let count = el("small", "").say(say::part_done(finished_lessons(progress), LESSONS.len()));
    task(say::lessons(), Task::resume(next, progress)).text(" ").child(count)
}

/// The game can move on while the sheet is open.
pub fn analyse(ui: Ui) -> El {
    let analyse = move |_| send(Event::Study(study::Event::Analyse(ui.scene.with_untracked(Replay::of))));
    el("button", "").say(say::analyse_game()).on("click", analyse)
}
