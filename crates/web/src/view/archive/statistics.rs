//! Results by person, by opponent and rule set, and the list of past games.

use std::cell::Cell;
use std::rc::Rc;

use noughts_rules::Seat;
use sycamore::prelude::*;

use crate::archive::statistics::{Record, Tally, tallies, totals};
use crate::archive::{Archive, phrases};
use crate::describe::players::person;
use crate::phrase::{Phrase, say};
use crate::profile::history::History;
use crate::profile::people::Person;
use crate::profile::stored_game::StoredGame;
use crate::profile::table::Table;
use crate::scene::sheet::share;
use crate::shell::{Event, Part};
use crate::study::{self, Replay, Start};
use crate::view::dom::{El, button, el, paragraph};
use crate::view::{Ui, art};

/// How many of each are drawn at first, and with each press for more.
const TALLIES: usize = 4;
const GAMES: usize = 20;

pub fn statistics(ui: Ui) -> El {
    let history = ui.watch_part(Part::Archive, |archive: &Archive, _| archive.history().cloned());
    let (base, people) = ui
        .shell
        .with_untracked(|shell| (shell.cx.page.address.clone(), Rc::<[Person]>::from(shell.cx.save.people.clone())));
    el("div", "statistics").rebuilt(move || match history.get_clone() {
        Some(history) => figures(history, people.clone(), base.clone()),
        None => vec![paragraph(say::loading())],
    })
}

fn figures(history: Rc<History>, people: Rc<[Person]>, base: String) -> Vec<El> {
    let mut body: Vec<El> = phrases::gaps(&history).map(paragraph).into_iter().collect();
    if history.games.is_empty() {
        body.push(paragraph(say::no_games()));
        return body;
    }
    let (tallies, paired) = (tallies(&history.games, &people), people.clone());
    let players = people.iter().zip(totals(&history.games, &people)).filter(|(_, record)| record.games() > 0);
    body.push(el("h3", "").say(say::people()));
    body.extend(players.map(|(known, record)| total(known, &people, &record)));
    body.push(el("h3", "").say(say::pairings()));
    let counts = [tallies.len(), history.games.len()];
    body.extend(paged(
        el("div", "statistics"),
        counts[0],
        TALLIES,
        say::more_opponents(),
        Box::new(move |index| tally(&tallies[index], &paired)),
    ));
    body.push(el("h3", "").say(say::past_games()));
    body.extend(paged(
        el("ul", "past"),
        counts[1],
        GAMES,
        say::show_more(),
        Box::new(move |index| past_game(&history.games[index], &people, &base)),
    ));
    body
}

/// A list, and a button that adds to its end.
fn paged(list: El, count: usize, page: usize, label: Phrase, draw: Box<dyn Fn(usize) -> El>) -> [El; 2] {
    let more = el("button", "").say(label);
    let (holder, control, shown, scope) = (list.dom(), more.dom(), Cell::new(0), use_current_scope());
    let add = move || {
        let from = shown.replace(count.min(shown.get() + page));
        scope.run_in(|| (from..shown.get()).for_each(|index| _ = holder.append_child(&draw(index).dom())));
        control.set_hidden(shown.get() == count);
    };
    add();
    [list, more.on("click", move |_| add())]
}

fn chart(record: &Record) -> El {
    art::chart([record.wins, record.draws, record.losses], [Some(Seat::One), None, Some(Seat::Two)], true)
}

fn total(known: &Person, people: &[Person], record: &Record) -> El {
    el("section", "total")
        .child(el("h4", "").child(art::mark(&known.player.symbol, Seat::One)).say(person(known, people)))
        .child(chart(record))
        .child(paragraph(phrases::record(person(known, people), record)))
        .children(phrases::levels(known).map(|levels| el("small", "").say(levels)))
}

fn tally(tally: &Tally, people: &[Person]) -> El {
    let (title, text) = phrases::tally(tally, people);
    el("section", "tally").child(el("h4", "").say(title)).child(chart(&tally.record)).child(paragraph(text))
}

fn past_game(game: &StoredGame, people: &[Person], base: &str) -> El {
    let (table, result) = (Table::of(game.record.clone(), game.starter), phrases::result(game, people));
    let words = el("p", "")
        .child(el("b", "").say(result.clone()))
        .text(" ")
        .child(el("small", "").say(phrases::occasion(game, people)));
    let ending = game.ending.map(|_| result);
    let replay = Replay {
        table,
        participants: phrases::participants(game, people),
        result: Some(game.winner()),
        ending,
        start: Start::Beginning,
    };
    el("li", "")
        .child(words)
        .child(button("", say::replay(), Event::Study(study::Event::Analyse(Box::new(replay)))))
        .child(button("", say::share(), Event::Open(share(&game.record, game.starter, base, None))))
}
