//! The way in to lessons, puzzles and study.

use crate::data::progress::Progress;
use crate::model::Event;
use crate::model::coach::{PUZZLE_RULES, Study, Task};
use crate::view::controls::{ask, text_field};
use crate::view::dom::{El, button, el};
use crate::words::lessons::LESSONS;
use crate::words::{coach, labels};

pub fn learn(progress: &Progress) -> Vec<El> {
    let task = |label: String, task: Task, done: bool| {
        let tick = done.then(|| el("span", "done").attr("role", "img").attr("aria-label", labels::DONE).text("✓"));
        button("", label + " ", Event::Study(Study::Task(task))).children(tick)
    };
    let lessons = LESSONS.iter().enumerate().map(|(index, lesson)| {
        task(lesson.title.to_owned(), Task::Lesson(index, 0), progress.has_finished(lesson.key))
    });
    let today = Task::daily(js_sys::Date::now() as u64);
    let daily = task(labels::DAILY.to_owned(), today, progress.daily.map(Task::Daily) == Some(today));
    let puzzles = PUZZLE_RULES
        .map(|rules| Task::Puzzle(rules, progress.next_puzzle(rules)))
        .map(|next| task(coach::task_title(next), next, false));
    let studies =
        [(labels::EXPLORE, Study::Explore), (labels::TREE, Study::Tree), (labels::REVIEW_GAME, Study::Review)];
    vec![
        el("h3", "").text(labels::LESSONS),
        el("div", "entries").children(lessons),
        el("h3", "").text(labels::PUZZLES),
        el("div", "entries").child(daily).children(puzzles),
        el("h3", "").text(labels::STUDY),
        el("div", "entries").children(studies.map(|(label, study)| button("", label, Event::Study(study)))),
        ask(labels::PASTE, text_field(), labels::REVIEW, |text| Event::Study(Study::ReviewText(text))),
    ]
}
