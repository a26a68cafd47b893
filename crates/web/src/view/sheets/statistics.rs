//! Results by opponent and rule set, and the list of past games.

use js_sys::{Date, Object, Reflect};
use noughts_rules::Seat;
use sycamore::prelude::*;

use super::paragraph;
use crate::data::link;
use crate::data::statistics::{Tally, tallies};
use crate::data::stored_game::StoredGame;
use crate::model::coach::Study;
use crate::model::{Event, Model, Sheet};
use crate::view::dom::{El, button, el};
use crate::view::{Ui, art};
use crate::words::{history, labels};

/// How many more past games each press of "Show more" draws.
const PAGE: usize = 20;

pub fn statistics(ui: Ui) -> El {
    let count = ui.watch(|model| model.history.as_ref().map(|history| history.games.len()));
    el("div", "statistics").rebuilt(move || {
        let Some(count) = count.get() else { return vec![paragraph(labels::LOADING)] };
        let mut body = ui.model.with_untracked(|model| {
            let Some(history) = &model.history else { return Vec::new() };
            let gaps = Some(history::gaps(history)).filter(|gaps| !gaps.is_empty()).map(paragraph);
            gaps.into_iter().chain(tallies(&history.games).iter().map(tally)).collect()
        });
        if count == 0 {
            body.push(paragraph(labels::NO_GAMES));
        } else {
            body.push(el("h3", "").text(labels::PAST_GAMES));
            body.extend(past_games(ui, count));
        }
        body
    })
}

fn tally(tally: &Tally) -> El {
    el("section", "tally")
        .child(el("h3", "").text(history::tally_title(tally)))
        .child(art::chart([tally.wins, tally.draws, tally.losses], [Some(Seat::One), None, Some(Seat::Two)], true))
        .child(paragraph(history::tally_text(tally)))
}

fn past_games(ui: Ui, count: usize) -> [El; 2] {
    let shown = create_signal(PAGE);
    let list = el("ul", "past").rebuilt(move || {
        let shown = shown.get();
        let latest = |model: &Model| {
            model.history.iter().flat_map(|history| &history.games).take(shown).cloned().collect::<Vec<_>>()
        };
        ui.model.with_untracked(latest).iter().map(past_game).collect()
    });
    let more = el("button", "").text(labels::MORE).flag("hidden", move || shown.get() >= count);
    [list, more.on("click", move |_| shown.set(shown.get_untracked() + PAGE))]
}

fn past_game(game: &StoredGame) -> El {
    let style = Object::new();
    for (key, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&style, &key.into(), &value.into());
    }
    let date = String::from(Date::new(&(game.time as f64).into()).to_locale_string("default", &style));
    let words = el("p", "")
        .child(el("b", "").text(history::result(game)))
        .text(" ")
        .child(el("small", "").text(history::occasion(game, &date)));
    el("li", "")
        .child(words)
        .child(button("", labels::REPLAY, Event::Study(Study::Replay(game.id.clone()))))
        .child(button("", labels::SHARE, Event::Open(Sheet::Share(link::to_game(&game.record, game.starter)))))
}
