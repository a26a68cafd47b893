//! The matchboxes of the present game, and a graph of the machine's losses.

use noughts_rules::{RuleSet, Seat};

use crate::describe::moves::ninth;
use crate::phrase::say;
use crate::shell::Part;
use crate::study::Study;
use crate::study::matchbox::machine::BLOCK;
use crate::study::matchbox::{self, Opened, summary};
use crate::view::dom::{El, el};
use crate::view::{Ui, art};

/// More blocks of games than this share bars.
const BARS: usize = 24;

pub fn panel(ui: Ui) -> El {
    let opened = ui.watch_part(Part::Study, |study: &Study, _| Some(study.matchbox()?.opened.clone()));
    let learned = ui.watch_part(Part::Study, |study: &Study, cx| {
        let machine = study.matchbox().map(|_| matchbox::machine(cx))?;
        Some((
            machine.losses.iter().copied().take((machine.games / BLOCK) as usize).collect::<Vec<_>>(),
            summary(&machine),
        ))
    });
    let graph = move || {
        let Some((losses, words)) = learned.get_clone().filter(|(losses, _)| !losses.is_empty()) else {
            return Vec::new();
        };
        let share = |blocks: &[u32]| {
            blocks.iter().map(|&lost| lost.min(BLOCK) as usize).sum::<usize>() * 100 / (blocks.len() * BLOCK as usize)
        };
        let shares: Vec<usize> = losses.chunks(losses.len().div_ceil(BARS)).map(share).collect();
        let most = shares.iter().copied().max().unwrap_or(0).max(1);
        let bars = shares.into_iter().map(|share| el("i", "").var("--height", 100 * share / most));
        vec![
            el("div", "losses")
                .attr("role", "img")
                .say_in("aria-label", words)
                .child(el("small", "").say(say::matchbox_graph()))
                .children(bars),
        ]
    };
    el("section", "matchboxes")
        .say_in("aria-label", say::matchbox_boxes())
        .flag("hidden", move || opened.with(Option::is_none))
        .child(
            el("div", "boxes")
                .attr("dir", "ltr")
                .rebuilt(move || opened.get_clone().iter().flatten().map(matchbox).collect()),
        )
        .rebuilt(graph)
}

fn matchbox(Opened { before, beads, drawn, change }: &Opened) -> El {
    let now = |cell, count: u16| count.saturating_add_signed(change.filter(|_| cell == *drawn).unwrap_or(0));
    let cells = || RuleSet::Classic.cells().zip(*beads).map(|(cell, count)| (cell, usize::from(now(cell, count))));
    let (participants, most) = (matchbox::participants(), cells().map(|(_, count)| count).max().unwrap_or(0).max(1));
    let place =
        |(cell, count): (_, usize)| match before.position().mark_at(cell).map(|mark| Seat::playing(mark, Seat::Two)) {
            Some(seat) => el("span", "").child(art::mark(participants.symbol(seat), seat)),
            None => el("span", "beads")
                .attr_if(cell == *drawn, "data-drawn", "")
                .var("--share", 100 * count / most)
                .text(count.to_string()),
        };
    let free = cells().filter(|&(cell, _)| before.position().mark_at(cell).is_none());
    let words = say::matchbox_box(free.map(|(cell, count)| say::matchbox_beads(count, ninth(cell))).collect());
    let change = change.map(|change| {
        el("b", if change < 0 { "taken" } else { "added" }).text(format!("{change:+}").replace('-', "−"))
    });
    el("div", "box").attr("role", "img").say_in("aria-label", words).children(cells().map(place)).children(change)
}
