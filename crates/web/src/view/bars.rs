//! The rows above and below the board.

use super::controls::icon_button;
use super::dom::{El, button, el};
use super::{Ui, art};
use crate::browser::send;
use crate::data::save::Mode;
use crate::model::{Action, Event, Sheet, Tone};
use crate::words::{games, labels};

pub fn header(ui: Ui) -> Vec<El> {
    let muted = ui.watch(|model| model.save.settings.muted);
    let mute = el("button", "round")
        .attr("id", "mute")
        .attr("aria-label", labels::MUTE)
        .aria("aria-pressed", move || muted.get())
        .rebuilt(move || vec![art::icon(if muted.get() { art::SOUND_OFF } else { art::SOUND_ON })])
        .sends(Event::ToggleSound);
    let menu = icon_button(art::MENU, labels::MENU, Event::Open(Sheet::Menu))
        .attr("id", "menu")
        .attr("aria-haspopup", "dialog");
    vec![el("h1", "").text(labels::TITLE), picker(ui).attr("id", "game"), mute, menu]
}

/// Names the game, and opens the choice of games. A room's game is settled, so there it opens the rules.
pub fn picker(ui: Ui) -> El {
    el("button", "picker")
        .attr("type", "button")
        .attr("aria-haspopup", "dialog")
        .live_text(move || ui.scene.with(|scene| games::short_name(scene.rules())))
        .on("click", move |_| {
            let settled = ui.model.with_untracked(|model| model.is_in_room());
            send(Event::Open(if settled {
                Sheet::Rules(ui.scene.with_untracked(|scene| scene.rules()))
            } else {
                Sheet::Games
            }));
        })
}

pub fn modes(ui: Ui) -> Vec<El> {
    let current = ui.pick(|scene| scene.mode);
    let modes = [(Mode::TwoPlayers, "two-players"), (Mode::Computer, "computer"), (Mode::Online, "online")];
    let choice = |(mode, id)| {
        button("", labels::mode(mode), Event::ChooseMode(mode))
            .attr("id", id)
            .aria("aria-pressed", move || current.get() == mode)
    };
    modes.map(choice).into()
}

/// What has just happened, then whose turn it is. A screen reader hears the two as one.
pub fn status(ui: Ui) -> Vec<El> {
    let said = ui.watch(|model| model.said.clone());
    let class = |tone| match tone {
        Tone::Spoken => "unseen",
        Tone::News => "notice news",
        Tone::Warning => "notice",
    };
    let event = el("span", "")
        .live("class", move || Some(class(said.with(|said| said.tone)).into()))
        // The space alternates so that the same words twice are still a change.
        .live_text(move || said.with(|said| format!("{}{}", said.text, [" ", "\u{a0}"][said.count as usize % 2])));
    let headline =
        el("strong", "").flag("data-long", move || ui.scene.with(|scene| scene.headline.chars().count() > 26));
    vec![event, headline.live_text(move || ui.scene.with(|scene| scene.headline.clone()))]
}

/// Every button is always there, and hidden when it is not on offer, so that each keeps its focus.
pub fn actions(ui: Ui) -> Vec<El> {
    let action = |action: Action| {
        let state = ui.pick(move |scene| {
            let primary = scene.has_primary && scene.actions.first() == Some(&action);
            scene.actions.contains(&action).then_some((primary, scene.allows(action)))
        });
        let label = labels::action(action);
        button("", label, Event::Press(action))
            .attr("id", label.to_ascii_lowercase().replace(' ', "-"))
            .flag("hidden", move || state.get().is_none())
            .live("class", move || state.get().and_then(|(primary, _)| primary.then_some("primary".into())))
            .live("aria-disabled", move || state.get().and_then(|(_, enabled)| (!enabled).then_some("true".into())))
    };
    Action::UNDER_THE_BOARD.map(action).into()
}
