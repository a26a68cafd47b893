//! The end of a round: its podium and table, and for the host the other rounds and the download.

use js_sys::{Array, Uint8Array};
use noughts_protocol::online::group::{Entry, Results};
use sycamore::prelude::*;
use web_sys::{Blob, BlobPropertyBag};

use super::Told;
use super::table::{emoji, name, table};
use crate::browser::words::text;
use crate::browser::{files, send};
use crate::group::{self, Group, results};
use crate::phrase::say;
use crate::shell::{Event, Part};
use crate::view::Ui;
use crate::view::controls::{choice_list, option};
use crate::view::dom::{El, afterwards, effect, el, find};

pub fn podium(told: Told, is_host: bool) -> El {
    // Those who share a place share a step. The table has the rest of a crowded one.
    const CROWD: usize = 4;
    let best = told.pick(|told| {
        told.table.iter().filter(|entry| entry.place <= 3 && entry.points > 0).cloned().collect::<Vec<_>>()
    });
    // A member is sent only the top of the table, which may stop in the middle of a step.
    let cut_at =
        told.pick(|told| told.table.last().filter(|_| told.table.len() < told.size as usize).map(|last| last.place));
    let step = move |place: u32| {
        let winner = |entry: &Entry| {
            let (entry, is_bot) = (entry.clone(), entry.bot);
            el("p", "")
                .child(el("span", "animal").text(emoji(&entry)))
                .child(el("bdi", "").live_text(move || name(&entry)))
                .children(is_bot.then(|| el("small", "tag").say(say::bot())))
        };
        let mut winners: Vec<El> = best.get_clone().iter().filter(|entry| entry.place == place).map(winner).collect();
        if winners.len() > CROWD || (cut_at.get() == Some(place) && !winners.is_empty()) {
            winners.truncate(CROWD);
            winners.push(el("p", "").text("…"));
        }
        let is_taken = !winners.is_empty();
        is_taken.then(|| {
            el("div", "")
                .attr("data-place", place.to_string())
                .child(el("div", "").children(winners))
                .child(el("b", "").text(place.to_string()))
        })
    };
    // The table says the same.
    let podium = el("div", "podium")
        .attr("aria-hidden", "true")
        .rebuilt(move || [2, 1, 3].into_iter().filter_map(step).collect());
    let honours = el("div", "honours").child(podium).children(is_host.then(|| controls(told)));
    el("div", "ending").child(honours).child(table(told, "standings"))
}

fn controls(told: Told) -> El {
    let shown = told.pick(|told| told.round);
    // A round in which no game counted is not among those that are kept.
    let rounds = told.pick(|told| {
        told.rounds
            .iter()
            .copied()
            .chain((!told.rounds.contains(&told.round)).then_some(told.round))
            .collect::<Vec<_>>()
    });
    let chooser = move || {
        let rounds = Some(rounds.get_clone()).filter(|rounds| rounds.len() > 1)?;
        let options = rounds.iter().map(|&round| option(say::round_numbered(round as usize))).collect();
        let listed = rounds.clone();
        let chosen = move || listed.iter().position(|&round| round == shown.get());
        let list = choice_list(options, chosen, move |index| send(Event::Group(group::Event::Round(rounds[index]))));
        Some(list.say_in("aria-label", say::round_field()))
    };
    let download = move |_| {
        let (round, is_mirrored) = (shown.get_untracked(), find("html[dir=rtl]").is_some());
        send(Event::Group(group::Event::Download(round, Box::new(results::labels(round, is_mirrored, text)))));
    };
    el("div", "buttons")
        .rebuilt(move || chooser().into_iter().collect())
        .child(el("button", "").attr("id", "download-results").say(say::download_results()).on("click", download))
}

/// Saves each workbook as it comes from the server.
pub fn save_downloads(ui: Ui) {
    let download = ui.watch_part(Part::Group, |group: &Group, _| group.download().cloned());
    effect(move || {
        if let Some(results) = download.get_clone() {
            save(&results);
            afterwards(|| send(Event::Group(group::Event::Downloaded)));
        }
    });
}

fn save(Results { round, workbook, .. }: &Results) -> Option<()> {
    let bytes: Vec<u8> = window().atob(workbook.as_ref()?).ok()?.chars().map(|byte| byte as u8).collect();
    let options = BlobPropertyBag::new();
    options.set_type("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
    let blob =
        Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(&bytes[..])), &options).ok()?;
    files::save(&blob, &format!("-round-{round}.xlsx"));
    Some(())
}
