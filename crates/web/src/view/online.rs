//! What stands in for the board before an online game begins.

use noughts_protocol::online::Terms;
use noughts_rules::{RuleSet, Seat, Series};

use super::controls::{ask, choice_list, icon_button, labelled, option, text_field};
use super::dom::{El, append, button, el};
use super::links::{link_box, qr_code, warning};
use super::{Ui, art, bars, stage};
use crate::browser::send;
use crate::describe::games::Family;
use crate::online::{self, Listing, MOVE_SECONDS, Online, Panel, duration};
use crate::phrase::{Phrase, say};
use crate::shell::{Event, Part};

pub fn mount(ui: Ui) {
    let draw = move |panel| match panel {
        Panel::Lobby => el("div", "lobby").child(games(ui)).child(terms(ui)).child(code_field(ui)),
        Panel::Invite { link, code } => invite(link, code),
        Panel::Join(rules, terms) => offered_terms(rules, terms),
    };
    append("#play", stage::panel(ui.watch_part(Part::Online, Online::panel), draw));
}

fn games(ui: Ui) -> El {
    let games = ui.watch_part(Part::Online, |online: &Online, cx| {
        Some(online.lobby().listings(cx)).filter(|games| !games.is_empty())
    });
    let row = |Listing { code, description }| {
        let remove = icon_button(
            art::CLOSE,
            say::remove_game(description.clone()),
            Event::Online(online::Event::Remove(code.clone())),
        );
        el("div", "line").child(button("", description, Event::Online(online::Event::Enter(code)))).child(remove)
    };
    el("div", "list")
        .flag("hidden", move || games.with(Option::is_none))
        .child(el("h2", "").say(say::your_games()))
        .rebuilt(move || games.get_clone().into_iter().flatten().map(row).collect())
}

fn terms(ui: Ui) -> El {
    let chosen = ui.watch_part(Part::Online, |online: &Online, _| Some(online.lobby().terms));
    let terms = move || chosen.get().unwrap_or_default();
    let change = |terms| send(Event::Online(online::Event::Terms(terms)));

    // Each length has its own place in the list; a best of one is no series.
    let length = |index: usize| Some(index as u8 + 1).filter(|&length| length > 1);
    let name = |index| length(index).map_or_else(say::no_series, |length| say::best_of(length.into()));
    let series = choice_list(
        (0..Series::MAX_LENGTH.into()).map(name).map(option).collect(),
        move || Some(terms().best_of.map_or(0, |length| usize::from(length) - 1)),
        move |index| change(Terms { best_of: length(index), ..terms() }),
    );
    let first = choice_list(
        vec![option(say::you()), option(say::your_friend())],
        move || Some(terms().first as usize),
        move |index| change(Terms { first: [Seat::One, Seat::Two][index], ..terms() }),
    );
    let time = choice_list(
        MOVE_SECONDS.map(|seconds| option(seconds.map_or_else(say::no_limit, duration))).into(),
        move || MOVE_SECONDS.iter().position(|&seconds| seconds == terms().move_seconds),
        move |index| change(Terms { move_seconds: MOVE_SECONDS[index], ..terms() }),
    );
    el("div", "fields").children([
        el("div", "labelled").child(el("span", "").say(say::game_field())).child(bars::picker(ui)),
        labelled(say::series_field(), series),
        labelled(say::who_starts(), first),
        labelled(say::time_field(), time),
    ])
}

fn code_field(ui: Ui) -> El {
    let typed = ui.watch_part(Part::Online, |online: &Online, _| Some(online.lobby().typed.clone()));
    let field = text_field().attr("autocapitalize", "characters").attr("value", typed.get_clone().unwrap_or_default());
    ask(say::code_field(), field, say::code_go(), |text| Event::Online(online::Event::Typed(text)))
}

fn invite(link: String, code: String) -> El {
    let warning = warning(&link, say::link_only_here());
    let code = el("p", "code").say(say::invite_code()).text(" ").child(el("b", "").attr("dir", "ltr").text(code));
    let scan = el("div", "scan").children(qr_code(&link)).child(code);
    el("div", "invite").children(warning).child(link_box(say::invite_link(), link)).child(scan)
}

fn offered_terms(rules: RuleSet, terms: Vec<Phrase>) -> El {
    let list = el("ul", "").children(terms.into_iter().map(|term| el("li", "").say(term)));
    el("div", "terms").child(art::picture(Family::of(rules).picture)).child(list)
}
