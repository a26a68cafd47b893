//! The coach's card, the graph of a review, and the game tree.

use noughts_protocol::worker::{Branch, Worth};
use noughts_rules::Game;

use super::dom::{El, button, el, select, svg};
use super::{Ui, art};
use crate::browser::send;
use crate::model::{Action, Event, Scene};
use crate::words::{coach, labels};

pub fn card(ui: Ui) -> El {
    let card = ui.pick(|scene| scene.coaching.clone().unwrap_or_default());
    let (action, progress) =
        (select(move || card.with(|card| card.button)), select(move || card.with(|card| card.progress)));
    let number = move |pick: fn((usize, usize)) -> usize| {
        move || progress.get().map(|progress| pick(progress).to_string().into())
    };
    let bar = el("progress", "")
        .attr("aria-label", labels::REVIEW_PROGRESS)
        .flag("hidden", move || progress.get().is_none())
        .live("max", number(|(_, total)| total))
        .live("value", number(|(done, _)| done));
    // One button whose label changes, so that it keeps the focus.
    let control = el("button", "")
        .flag("hidden", move || action.get().is_none())
        .live_text(move || action.get().map(labels::action).unwrap_or_default().to_owned())
        .on("click", move |_| _ = action.get_untracked().map(|action: Action| send(Event::Press(action))));
    let plot = el("div", "plot").rebuilt(move || {
        ui.scene.with(|scene| {
            scene
                .coaching
                .iter()
                .flat_map(|card| &card.graph)
                .map(|(points, length)| graph(scene, points, *length))
                .collect()
        })
    });
    el("section", "coach")
        .flag("hidden", move || ui.scene.with(|scene| scene.coaching.is_none()))
        .child(el("h2", "").live_text(move || card.with(|card| card.title.clone())))
        .child(el("p", "").live_text(move || card.with(|card| card.text.clone())))
        .child(el("div", "coach-foot").child(plot.child(bar)).child(control))
}

/// A move is ten units wide, and the first seat's certain win is at the top.
fn graph(scene: &Scene, points: &[Worth], length: usize) -> El {
    let mut paths = [String::new(), String::new()];
    let mut height = 50;
    for (index, point) in points.iter().enumerate() {
        let from = std::mem::replace(&mut height, 100 - point.percent);
        paths[usize::from(point.proved)] += &format!("M{} {from}L{} {height}", index * 10, index * 10 + 10);
    }
    let [estimated, proved] = paths;
    let guides = format!("M0 50H{}M{} -4V104", length * 10, scene.game.moves().len() * 10);
    let lines = [("guides", guides), ("estimated", estimated), ("proved", proved)];
    svg("svg", "graph")
        .attr("viewBox", format!("0 -6 {} 112", length * 10))
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .attr("aria-label", coach::graph(scene))
        .children(lines.map(|(class, data)| svg("path", class).attr("d", data)))
}

/// The position, and hanging from it a button for each move.
pub fn tree(scene: &Scene, game: &Game, branches: &[Branch]) -> El {
    let node = |holder: El, game: &Game, title: String, games: [u32; 3]| {
        let seats = [Some(scene.starter), None, Some(scene.starter.other())];
        let words = el("span", "")
            .child(el("b", "").text(title))
            .text(" ")
            .child(art::chart(games.map(|count| count as usize), seats, false))
            .child(el("small", "").text(coach::results(scene, games)));
        holder.child(art::picture_of(game, scene.starter, &scene.cast)).child(words)
    };
    let total = |result: usize| branches.iter().map(|branch| branch.games[result] * branch.cells.len() as u32).sum();
    let totals = [0, 1, 2].map(total);
    let root = match branches {
        [] => el("div", "node").child(art::picture_of(game, scene.starter, &scene.cast)),
        _ => node(el("div", "node"), game, coach::game_count(totals), totals),
    };
    let limb = |branch: &Branch| {
        let (mut next, cell) = (game.clone(), *branch.cells.first()?);
        next.play(cell).ok()?;
        Some(el("li", "").child(node(
            button("node", "", Event::Play(cell)),
            &next,
            coach::branch(branch),
            branch.games,
        )))
    };
    el("div", "tree").child(root).child(el("ul", "").children(branches.iter().filter_map(limb)))
}
