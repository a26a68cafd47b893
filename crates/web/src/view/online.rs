//! What stands in for the board before an online game begins.

use noughts_protocol::online::Terms;
use noughts_rules::{RuleSet, Seat, Series};

use super::controls::{ask, choice_list, labelled, text_field};
use super::dom::{El, button, el};
use super::links::{link_box, qr_code, warning};
use super::{Ui, art, bars};
use crate::browser::send;
use crate::model::Event;
use crate::model::online::Invite;
use crate::words::games::Family;
use crate::words::{labels, online};

const MOVE_SECONDS: [Option<u32>; 8] =
    [None, Some(10), Some(30), Some(60), Some(300), Some(3600), Some(86_400), Some(259_200)];

pub fn terms(rules: RuleSet, terms: Vec<String>) -> El {
    let list = el("ul", "").children(terms.into_iter().map(|term| el("li", "").text(term)));
    el("div", "terms").child(art::picture(Family::of(rules).picture)).child(list)
}

pub fn lobby(ui: Ui) -> El {
    let terms = ui.watch(|model| model.online.terms);
    let change = move |edit: &dyn Fn(Terms) -> Terms| send(Event::ChooseTerms(edit(terms.get_untracked())));

    // Each length has its own place in the list; a best of one is no series.
    let length = |index: usize| Some(index as u8 + 1).filter(|&length| length > 1);
    let series = choice_list(
        (0..Series::MAX_LENGTH.into()).map(|index| online::series_length(length(index))).collect(),
        move || Some(terms.get().best_of.map_or(0, |length| usize::from(length) - 1)),
        move |index| change(&|terms| Terms { best_of: length(index), ..terms }),
    );
    let first = choice_list(
        labels::STARTERS.map(String::from).into(),
        move || Some(terms.get().first as usize),
        move |index| change(&|terms| Terms { first: [Seat::One, Seat::Two][index], ..terms }),
    );
    let time = choice_list(
        MOVE_SECONDS.map(online::time_limit).into(),
        move || MOVE_SECONDS.iter().position(|&seconds| seconds == terms.get().move_seconds),
        move |index| change(&|terms| Terms { move_seconds: MOVE_SECONDS[index], ..terms }),
    );
    let game = el("div", "labelled").child(el("span", "").text(labels::GAME_FIELD)).child(bars::picker(ui));
    let fields = [
        game,
        labelled(labels::SERIES_FIELD, series),
        labelled(labels::WHO_STARTS, first),
        labelled(labels::TIME_FIELD, time),
    ];

    let games = ui.watch(|model| model.unfinished_games());
    let list = el("div", "list")
        .flag("hidden", move || games.with(Vec::is_empty))
        .child(el("h2", "").text(labels::YOUR_GAMES));
    el("div", "lobby")
        .child(list.rebuilt(move || {
            games.get_clone().into_iter().map(|(code, line)| button("", line, Event::Enter(code))).collect()
        }))
        .child(el("div", "fields").children(fields))
        .child(ask(
            labels::CODE_FIELD,
            text_field().attr("autocapitalize", "characters"),
            labels::CODE_GO,
            Event::Enter,
        ))
}

pub fn invite(Invite { link, code }: Invite) -> El {
    let warning = warning(&link, labels::ONLY_THIS_COMPUTER);
    let code = el("p", "code").text(labels::INVITE_CODE).child(el("b", "").text(code));
    let scan = el("div", "scan").children(qr_code(&link)).child(code);
    el("div", "invite").children(warning).child(link_box(labels::INVITE_LINK, link)).child(scan)
}
