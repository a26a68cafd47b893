//! The host's screen during a round, and everyone's after it.

use noughts_protocol::online::group::{self as wire, Board, Entry};
use noughts_rules::Seat;

use super::gathering::{address, code_of};
use super::keyed::keyed;
use super::table::{emoji, name, table};
use super::{Told, timer};
use crate::board::Cast;
use crate::browser::words::text;
use crate::browser::{files, send};
use crate::group::{self, phrases, results};
use crate::phrase::say;
use crate::profile::stored_game::Opponent;
use crate::shell::Event;
use crate::view::dom::{El, el};
use crate::view::{Ui, art};

/// More would be too small to follow. Any other game opens from its players' names.
const BOARDS: usize = 12;

pub fn wall(ui: Ui, told: Told) -> El {
    let (code, locked) = (told.pick(|told| told.code.clone()).get(), told.pick(|told| told.locked));
    let late = el("p", "late")
        .flag("hidden", move || locked.get())
        .child(address(ui, say::join_late))
        .text(" ")
        .child(code_of(code));
    let numbers = told.pick(|told| told.boards.iter().take(BOARDS).map(|board| board.number).collect::<Vec<_>>());
    let boards = el("div", "boards").attr("role", "group").say_in("aria-label", say::live_games());
    let boards = boards.live("data-many", move || (numbers.with(Vec::len) > 4).then_some("".into()));
    el("div", "wall")
        .child(el("div", "wall-top").child(timer(ui)).child(late))
        .child(table(told, "standings"))
        .child(keyed(boards, numbers, move |number| board(told, number)))
}

fn board(told: Told, number: u32) -> El {
    let find = move |boards: &[Board]| boards.iter().find(|board| board.number == number).cloned();
    let game = told.pick(move |told| find(&told.boards).map(|board| board.game));
    let entry = |table: &[Entry], id| table.iter().find(|entry| entry.id == id).cloned();
    let players = told.pick(move |told| {
        let [first, second] = find(&told.boards)?.members;
        Some([entry(&told.table, first)?, entry(&told.table, second)?])
    });
    let Some([first, second]) = players.get_untracked() else { return el("span", "") };
    let picture = move || game.get().map(|game| art::picture_of(&game, Seat::One, &Cast::strangers(Opponent::Person)));
    let [own, other] = [&first, &second].map(|entry| wire::picture(entry.nickname));
    let watch = Event::Group(group::Event::Watch(first.id));
    el("button", "")
        .say_in("aria-label", say::watch_game(phrases::name(&first), phrases::name(&second)))
        .child(el("span", "").attr("dir", "ltr").rebuilt(move || picture().into_iter().collect()))
        .child(el("span", "").text(own).text(" ").say(say::versus()).text(" ").text(other))
        .on("click", move |_| send(watch.clone()))
}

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
        let mut winners: Vec<El> = best.get().iter().filter(|entry| entry.place == place).map(winner).collect();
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
    let whole = told.pick(|told| told.table.clone());
    let save = move |_| {
        files::save_text(
            &whole.with_untracked(|table| results::csv(table, text)),
            "text/csv;charset=utf-8",
            "-results.csv",
        )
    };
    let download = is_host.then(|| el("button", "").say(say::download_results()).on("click", save));
    el("div", "ending").child(el("div", "honours").child(podium).children(download)).child(table(told, "standings"))
}
