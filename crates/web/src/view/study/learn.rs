//! The way in to lessons, puzzles and study.

use crate::browser::send;
use crate::phrase::{Phrase, say};
use crate::scene::sheet::Sheet;
use crate::shell::Event;
use crate::study::lessons::LESSONS;
use crate::study::{self, PUZZLE_RULES, Replay, Task};
use crate::view::Ui;
use crate::view::controls::{ask, text_field};
use crate::view::dom::{El, button, el};
use crate::view::sheets::Content;

pub fn draw(ui: Ui, sheet: &Sheet) -> Option<Content> {
    (*sheet == Sheet::Learn).then(|| Content { title: say::learn(), back: Some(Sheet::Menu), body: learn(ui) })
}

fn learn(ui: Ui) -> Vec<El> {
    let (progress, now) = ui.shell.with(|shell| (shell.cx.save.progress.clone(), shell.cx.now.time));
    let task = |label: Phrase, task: Task, done: bool| {
        let tick = done.then(|| el("span", "done").attr("role", "img").say_in("aria-label", say::done()).text("✓"));
        button("", label, Event::Study(study::Event::Task(task))).text(" ").children(tick)
    };
    let lessons = LESSONS
        .iter()
        .enumerate()
        .map(|(index, lesson)| task((lesson.title)(), Task::Lesson(index, 0), progress.has_finished(lesson.key)));
    let today = Task::daily(now);
    let daily = task(say::daily_puzzle(), today, progress.daily.map(Task::Daily) == Some(today));
    let puzzles = PUZZLE_RULES
        .map(|rules| Task::Puzzle(rules, progress.next_puzzle(rules)))
        .map(|next| task(next.title(), next, false));
    // The game can move on while the sheet is open.
    let of_the_board = |label, event: fn(Box<Replay>) -> study::Event| {
        el("button", "").say(label).on("click", move |_| send(Event::Study(event(ui.scene.with_untracked(Replay::of)))))
    };
    let studies = [
        of_the_board(say::explore_board(), study::Event::Explore),
        button("", say::game_tree(), Event::Study(study::Event::Tree)),
        of_the_board(say::review_game(), study::Event::Review),
    ];
    vec![
        el("h3", "").say(say::lessons()),
        el("div", "entries").children(lessons),
        el("h3", "").say(say::puzzles()),
        el("div", "entries").child(daily).children(puzzles),
        el("h3", "").say(say::study()),
        el("div", "entries").children(studies),
        ask(say::paste_game(), text_field(), say::review(), |text| Event::Study(study::Event::Paste(text))),
    ]
}
