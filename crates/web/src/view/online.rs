//! What stands in for the board before an online game begins.

use noughts_protocol::online::Terms;
use noughts_rules::{RuleSet, Seat};

use super::controls::{ask, choice_list, icon_button, labelled, option, text_field};
use super::dom::{El, add_style, afterwards, append, button, el, select};
use super::links::{link_box, qr_code, warning};
use super::{Ui, art, bars, buttons, openings, stage};
use crate::browser::send;
use crate::describe::games::picture;
use crate::online::{
    self, CREATE_INVITE, GAME_CLOCKS, HOST_GROUP, Listing, MOVE_SECONDS, Online, Panel, SERIES_LENGTHS,
};
use crate::phrase::{Phrase, say};
use crate::remote::phrases::{clocks, duration, game_clock};
use crate::shell::{Event, Part};

pub fn mount(ui: Ui) {
    add_style(include_str!("../../static/css/parts/online.css"));
    let draw = move |panel| match panel {
        Panel::Lobby => el("div", "lobby").child(games(ui)).child(friend(ui)).child(group(ui)).child(code_field(ui)),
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
    el("section", "choice list")
        .flag("hidden", move || games.with(Option::is_none))
        .child(el("h2", "").say(say::your_games()))
        .rebuilt(move || games.get_clone().into_iter().flatten().map(row).collect())
}

/// The terms are summed up in a line, which unfolds to change them.
fn friend(ui: Ui) -> El {
    let chosen = ui.watch_part(Part::Online, |online: &Online, _| Some(online.lobby().terms));
    let terms = move || chosen.get().unwrap_or_default();
    let summary = select(move || {
        let Terms { best_of, first, .. } = terms();
        let clock = clocks(&terms()).unwrap_or_else(say::no_clock);
        series_name(best_of).beside(clock).beside((first == Seat::Two).then(|| say::terms_starts(say::your_friend())))
    });
    let summary =
        el("summary", "").child(el("span", "").saying(summary)).text(" ").child(el("u", "").say(say::change()));
    let create = el("button", "primary").attr("id", CREATE_INVITE.0).say(say::create_invite());
    el("section", "choice")
        .child(el("h2", "").say(say::play_friend()))
        .child(el("details", "").child(summary).child(fields(ui, terms)))
        .child(buttons::elsewhere(ui, create, CREATE_INVITE))
}

fn group(ui: Ui) -> El {
    let host = el("button", "").attr("id", HOST_GROUP.0).say(say::host_group());
    el("section", "choice")
        .child(el("h2", "").say(say::play_group()))
        .child(el("small", "").say(say::play_group_about()))
        .child(buttons::elsewhere(ui, host, HOST_GROUP))
}

fn series_name(length: Option<u8>) -> Phrase {
    length.map_or_else(say::no_series, |length| say::best_of(length.into()))
}

fn fields(ui: Ui, terms: impl Fn() -> Terms + Copy + 'static) -> El {
    let change = |terms| send(Event::Online(online::Event::Terms(terms)));
    let series = choice_list(
        SERIES_LENGTHS.map(series_name).map(option).into(),
        move || SERIES_LENGTHS.iter().position(|&length| length == terms().best_of),
        move |index| change(Terms { best_of: SERIES_LENGTHS[index], ..terms() }),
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
    let clock = choice_list(
        GAME_CLOCKS.map(|clock| option(clock.map_or_else(say::no_limit, game_clock))).into(),
        move || GAME_CLOCKS.iter().position(|&clock| clock == terms().clock),
        move |index| change(Terms { clock: GAME_CLOCKS[index], ..terms() }),
    );
    el("div", "fields").children([
        el("div", "labelled").child(el("span", "").say(say::game_field())).child(bars::picker(ui)),
        labelled(say::series_field(), series),
        labelled(say::who_starts(), first),
        labelled(say::time_field(), time),
        labelled(say::game_clock_field(), clock),
        openings::field(
            ui,
            move || terms().opening.is_some(),
            move |even| change(Terms { opening: even.then_some(0), ..terms() }),
        ),
    ])
}

fn code_field(ui: Ui) -> El {
    let typed = ui.watch_part(Part::Online, |online: &Online, _| Some(online.lobby().typed.clone()));
    let field = text_field().attr("autocapitalize", "characters").attr("value", typed.get_clone().unwrap_or_default());
    // The lobby was away while the code was tried.
    if typed.with(|typed| typed.as_ref().is_some_and(|typed| !typed.is_empty())) {
        let refused = field.dom();
        afterwards(move || _ = refused.focus());
    }
    let form = ask(say::code_field(), field, say::code_go(), |text| Event::Online(online::Event::Typed(text)));
    el("div", "choice").child(form)
}

fn invite(link: String, code: String) -> El {
    let warning = warning(&link, say::link_only_here());
    let code = el("p", "code").say(say::invite_code()).text(" ").child(el("b", "").attr("dir", "ltr").text(code));
    let scan = el("div", "scan").children(qr_code(&link)).child(code);
    el("div", "invite").children(warning).child(link_box(say::invite_link(), link)).child(scan)
}

fn offered_terms(rules: RuleSet, terms: Vec<Phrase>) -> El {
    let list = el("ul", "").children(terms.into_iter().map(|term| el("li", "").say(term)));
    el("div", "terms").child(art::picture(picture(rules))).child(list)
}
