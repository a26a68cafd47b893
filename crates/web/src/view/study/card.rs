//! The coach's card, and the graph of a review.

use noughts_protocol::worker::Worth;
use noughts_rules::Seat;

use crate::board::Board;
use crate::browser::send;
use crate::browser::words::text;
use crate::describe::players::mark;
use crate::phrase::{Phrase, say};
use crate::shell::{Event, Part};
use crate::study::{self, Card, Study};
use crate::view::Ui;
use crate::view::dom::{El, el, select, svg};

pub fn card(ui: Ui) -> El {
    let card = ui.watch_part(Part::Study, |study: &Study, _| study.card());
    let words = move |pick: fn(&Card) -> Option<&Phrase>| {
        move || card.with(|card| card.iter().filter_map(pick).map(text).collect())
    };
    let progress = select(move || card.with(|card| card.as_ref()?.progress));
    let number = move |pick: fn((usize, usize)) -> usize| {
        move || progress.get().map(|progress| pick(progress).to_string().into())
    };
    let bar = el("progress", "")
        .say_in("aria-label", say::review_progress())
        .flag("hidden", move || progress.get().is_none())
        .live("max", number(|(_, total)| total))
        .live("value", number(|(done, _)| done));
    // One button whose label changes, so that it keeps the focus.
    let action = select(move || card.with(|card| Some(card.as_ref()?.button.as_ref()?.action)));
    let control = el("button", "")
        .flag("hidden", move || action.get().is_none())
        .live_text(words(|card| Some(&card.button.as_ref()?.label)))
        .on("click", move |_| _ = action.get_untracked().map(|action| send(Event::Study(study::Event::Press(action)))));
    let plot = el("div", "plot").rebuilt(move || {
        let draw =
            |(points, length): (Vec<Worth>, usize)| graph(&ui.scene.with(|scene| scene.board.clone()), &points, length);
        card.get_clone().and_then(|card| card.graph).map(draw).into_iter().collect()
    });
    el("section", "coach")
        .flag("hidden", move || card.with(Option::is_none))
        .child(el("h2", "").live_text(words(|card| Some(&card.title))))
        .child(el("p", "").live_text(words(|card| Some(&card.text))))
        .child(el("div", "coach-foot").child(plot.child(bar)).child(control))
}

/// A move is ten units wide, and the first seat's certain win is at the top.
fn graph(board: &Board, points: &[Worth], length: usize) -> El {
    let mut paths = [String::new(), String::new()];
    let mut height = 50;
    for (index, point) in points.iter().enumerate() {
        let from = std::mem::replace(&mut height, 100 - point.percent);
        paths[usize::from(point.proved)] += &format!("M{} {from}L{} {height}", index * 10, index * 10 + 10);
    }
    let [estimated, proved] = paths;
    let guides = format!("M0 50H{}M{} -4V104", length * 10, board.game.moves().len() * 10);
    let lines = [("guides", guides), ("estimated", estimated), ("proved", proved)];
    svg("svg", "graph")
        .attr("viewBox", format!("0 -6 {} 112", length * 10))
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .say_in("aria-label", say::review_graph(mark(&board.cast, Seat::One)))
        .children(lines.map(|(class, data)| svg("path", class).attr("d", data)))
}
