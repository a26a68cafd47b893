//! The menu, and the small sheets that set up play.

use noughts_protocol::opening;
use noughts_protocol::player::Symbol;
use noughts_rules::{Seat, Series};
use sycamore::prelude::*;

use crate::board::Participants;
use crate::browser::{send, words};
use crate::describe::players::{self, mark, player};
use crate::local;
use crate::phrase::say;
use crate::profile::settings::{Start, Theme};
use crate::scene::sheet::{Sheet, share};
use crate::scene::{Scene, Stage};
use crate::shell::Event;
use crate::view::controls::{ask, choice_list, labelled, line_form, option, radios, text_field};
use crate::view::dom::{El, button, el, paragraph};
use crate::view::{Ui, art, learning, openings};

const EMOJI: [&str; 6] = ["🐱", "🐶", "🦄", "⚽", "🚀", "🍕"];

pub fn menu(ui: Ui) -> Vec<El> {
    let scene = ui.scene.get_clone();
    let (save, base, today, is_local) = ui
        .shell
        .with(|shell| (shell.cx.save.clone(), shell.cx.page.address.clone(), shell.cx.now.day(), shell.is_local()));
    let opens = |label, sheet| button("", label, Event::Open(sheet));
    let links = share(&scene.board.game, scene.board.starter, &base, scene.live_link.clone());
    let places = el("div", "entries")
        .child(opens(say::learn(), Sheet::Learn))
        .child(learning::analyse(ui))
        .child(opens(say::statistics(), Sheet::Statistics))
        .children((save.people.len() > 2).then(|| opens(say::people(), Sheet::People)))
        .children((scene.stage == Stage::Board).then(|| opens(say::share_game(), links)));
    let own = scene.menu.iter().map(|own| button("", own.label.clone(), Event::Press(own.action)));
    let tiles = [learning::daily(save.progress(), today), learning::next_lesson(save.progress())];

    let mut body = vec![languages(ui), el("div", "tiles").children(tiles), places, el("div", "entries").children(own)];
    if is_local && local::starter_is_settled(&save) {
        body.push(el("small", "").say(say::series_takes_turns()));
    } else if is_local {
        body.push(starts(&scene, save.settings.start(save.tab.mode)));
    }
    let about = [opens(say::help(), Sheet::Help), opens(say::your_data(), Sheet::Data)];
    body.extend([themes(save.settings.theme), el("div", "entries").children(about)]);
    body
}

fn starts(scene: &Scene, chosen: Start) -> El {
    let (participants, series) = (&scene.board.participants, scene.series.as_ref());
    let name = |seat| say::player_with_mark(mark(participants, seat), player(participants, seat));
    // Within a series the players always take turns, so only its first game is open to choice.
    let (legend, starts) =
        series.map_or((say::who_starts(), &Start::ALL[..]), |_| (say::who_starts_series(), &Start::ALL[..2]));
    let chosen = series.map(Series::first_starter).map_or(chosen, |first| Start::ALL[first as usize]);
    let choice =
        |&start: &Start| (el("span", "").say(start.fixed().map_or_else(say::take_turns, name)), start == chosen);
    radios(legend, starts.iter().map(choice).collect(), |index| {
        send(Event::Local(local::Event::Start(Start::ALL[index])))
    })
}

fn themes(chosen: Theme) -> El {
    let choice = |theme: Theme| {
        let name = match theme {
            Theme::System => say::theme_system(),
            Theme::Paper => say::theme_paper(),
            Theme::Night => say::theme_night(),
            Theme::Chalkboard => say::theme_chalkboard(),
            Theme::Neon => say::theme_neon(),
            Theme::Contrast => say::theme_contrast(),
        };
        (el("span", "").child(el("i", "swatch").attr("data-theme", theme.key())).say(name), theme == chosen)
    };
    radios(say::theme(), Theme::ALL.map(choice).into(), |index| send(Event::ChooseTheme(Theme::ALL[index])))
}

/// It comes first and has a globe, so that somebody who cannot read the page finds it.
fn languages(ui: Ui) -> El {
    let (mut codes, mut names) = (vec![None], vec![option(say::language().beside(say::language_automatic()))]);
    for (code, name) in words::languages() {
        names.push(el("option", "").attr("lang", code.clone()).text(name));
        codes.push(Some(code));
    }
    let known = codes.clone();
    let chosen =
        ui.watch(move |shell| known.iter().position(|code| *code == shell.cx.save.settings.language).or(Some(0)));
    let list = choice_list(names, move || chosen.get(), move |index| send(Event::ChooseLanguage(codes[index].clone())));
    el("label", "language").child(art::icon(art::GLOBE)).child(list.say_in("aria-label", say::language()))
}

pub fn series(ui: Ui) -> Vec<El> {
    let even = create_signal(false);
    let start = move |length: String| send(Event::Local(local::Event::Series(length, even.get_untracked())));
    let usual = [3, 5, 7]
        .map(|length| el("button", "").say(say::best_of(length)).on("click", move |_| start(length.to_string())));
    let field = labelled(say::series_other(Series::MAX_LENGTH.into()), text_field().attr("inputmode", "numeric"));
    let other =
        line_form(field, Box::new(move |input| start(input.value()))).child(el("button", "").say(say::series_start()));
    let mut body = vec![paragraph(say::series_about())];
    if ui.scene.with(|scene| opening::is_offered(scene.board.rules())) {
        let choice = openings::field(ui, move || even.get(), move |chosen| even.set(chosen));
        body.extend([el("div", "fields one").child(choice), el("small", "").say(say::opening_about())]);
    }
    body.extend([el("div", "buttons").children(usual), other]);
    body
}

pub fn symbols(participants: &Participants, seat: Seat) -> Vec<El> {
    let symbols = Symbol::SHAPES.iter().chain(&EMOJI).filter_map(|&text| Symbol::typed(text).ok());
    let choice = |symbol: Symbol| {
        el("button", "")
            .say_in("aria-label", players::symbol(&symbol))
            .attr_if(symbol == *participants.symbol(seat), "aria-current", "true")
            .child(art::mark(&symbol, seat))
            .sends(Event::ChooseSymbol(seat, Ok(symbol)))
    };
    let typed = match seat {
        Seat::One => |text: String| Event::ChooseSymbol(Seat::One, Symbol::typed(&text)),
        Seat::Two => |text: String| Event::ChooseSymbol(Seat::Two, Symbol::typed(&text)),
    };
    vec![
        el("div", "symbols").children(symbols.map(choice)),
        ask(say::own_symbol(), text_field(), say::use_symbol(), typed),
    ]
}
