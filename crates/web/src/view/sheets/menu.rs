//! The menu, and the small sheets that set up play.

use noughts_protocol::player::Symbol;
use noughts_rules::Seat;

use super::paragraph;
use crate::browser::send;
use crate::data::link;
use crate::data::settings::{Start, Theme};
use crate::model::{Event, Scene, Sheet};
use crate::view::controls::{ask, radios, text_field};
use crate::view::dom::{El, button, el};
use crate::view::{Ui, art};
use crate::words::{labels, online, players};

pub fn menu(ui: Ui) -> Vec<El> {
    let scene = ui.scene.get_clone();
    let (settings, local, in_room, seated) = ui.model.with(|model| {
        (model.save.settings.clone(), model.is_local(), model.is_in_room(), model.private_link().is_some())
    });
    let share = Sheet::Share(link::to_game(&scene.game, scene.starter));
    let entries = [
        (local && scene.series.is_none(), labels::SERIES, Event::Open(Sheet::Series)),
        (local && scene.series.is_some(), labels::END_SERIES, Event::EndSeries),
        (in_room, labels::YOUR_GAMES, Event::Enter(String::new())),
        (seated, labels::PRIVATE_TITLE, Event::Open(Sheet::PrivateLink)),
        (true, labels::LEARN, Event::Open(Sheet::Learn)),
        (true, labels::STATISTICS, Event::Open(Sheet::Statistics)),
        (scene.panel.is_none(), labels::SHARE_GAME, Event::Open(share)),
        (true, labels::HELP, Event::Open(Sheet::Help)),
        (true, labels::DATA, Event::Open(Sheet::Data)),
        (local && scene.series.is_none(), labels::RESET_SCORE, Event::ResetScore),
    ];
    let entries = entries.into_iter().filter(|(shown, ..)| *shown).map(|(_, label, event)| button("", label, event));

    let starts =
        Start::ALL.map(|start| (el("span", "").text(players::start(&scene.cast, start)), start == settings.start));
    let starts =
        local.then(|| radios(labels::WHO_STARTS, starts.into(), |index| send(Event::ChooseStart(Start::ALL[index]))));
    let themes = Theme::ALL.map(|theme| {
        let swatch = el("i", "swatch").attr("data-theme", theme.key());
        (el("span", "").child(swatch).text(labels::theme(theme)), theme == settings.theme)
    });
    let themes = radios(labels::THEME, themes.into(), |index| send(Event::ChooseTheme(Theme::ALL[index])));
    [el("div", "entries").children(entries)].into_iter().chain(starts).chain([themes]).collect()
}

pub fn series() -> Vec<El> {
    let usual = [3, 5, 7].map(|length| button("", online::series_length(Some(length)), Event::StartSeries(length)));
    let other =
        ask(labels::SERIES_OTHER, text_field().attr("inputmode", "numeric"), labels::SERIES_START, Event::TypeSeries);
    vec![paragraph(labels::SERIES_ABOUT), el("div", "buttons").children(usual), other]
}

pub fn symbols(scene: &Scene, seat: Seat) -> Vec<El> {
    let symbols =
        Symbol::SHAPES.iter().chain(&labels::EMOJI).filter_map(|&text| Symbol::try_from(text.to_owned()).ok());
    let choice = |symbol: Symbol| {
        el("button", "")
            .attr("aria-label", players::symbol(&symbol))
            .attr_if(symbol == *scene.cast.symbol(seat), "aria-current", "true")
            .child(art::mark(&symbol, seat))
            .sends(Event::ChooseSymbol(seat, symbol.as_str().to_owned()))
    };
    let typed = match seat {
        Seat::One => |text| Event::ChooseSymbol(Seat::One, text),
        Seat::Two => |text| Event::ChooseSymbol(Seat::Two, text),
    };
    vec![
        el("div", "symbols").children(symbols.map(choice)),
        ask(labels::OWN_SYMBOL, text_field(), labels::USE_SYMBOL, typed),
    ]
}
