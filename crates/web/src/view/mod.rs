//! Draws the model. Each part takes the place of its twin in `static/index.html`, which must look
//! the same on a first visit.

mod art;
mod bars;
mod board;
mod cards;
mod coach;
mod controls;
mod dom;
mod focus;
mod links;
mod online;
mod sheets;
mod stage;

use dom::{effect, el, fill, find, select};
use sycamore::prelude::*;

use crate::data::save::Mode;
use crate::data::settings::Theme;
use crate::model::{Model, Scene};
use crate::words::{labels, status};

/// What every view reads.
#[derive(Clone, Copy)]
struct Ui {
    model: ReadSignal<Model>,
    scene: ReadSignal<Scene>,
}

impl Ui {
    /// A part of the scene, which wakes its readers only when it changes.
    fn pick<T: PartialEq>(self, part: impl Fn(&Scene) -> T + 'static) -> ReadSignal<T> {
        derive(self.scene, Box::new(part))
    }

    /// The same, for a part of the model.
    fn watch<T: PartialEq>(self, part: impl Fn(&Model) -> T + 'static) -> ReadSignal<T> {
        derive(self.model, Box::new(part))
    }
}

fn derive<S, T: PartialEq>(source: ReadSignal<S>, part: Box<dyn Fn(&S) -> T>) -> ReadSignal<T> {
    select(move || source.with(&part))
}

pub fn mount(model: ReadSignal<Model>) {
    let ui = Ui { model, scene: select(move || model.with(Model::scene)) };
    let focused = focus::selector_of_focused();
    let zoomed = create_signal(false);

    let confetti = (0..28).map(|index| el("i", "").var("--i", index).var("--spread", index * 37 % 100));
    fill("#layers", vec![sheets::dialog(ui), el("div", "confetti-box").children(confetti)]);
    fill("#header", bars::header(ui));
    fill("#modes", bars::modes(ui));
    fill("#players", cards::players(ui));
    fill("#coach", vec![coach::card(ui)]);
    fill("#play", vec![stage::stage(ui, *zoomed), stage::panel(ui)]);
    fill("#status", bars::status(ui));
    fill("#detail", vec![el("span", "").live_text(move || ui.scene.with(|scene| scene.detail.clone()))]);
    fill("#actions", bars::actions(ui));
    fill("#tools", vec![stage::tools(ui, zoomed)]);

    apply_theme(ui);
    show_turn_in_title(ui);
    focus::keep(ui, focused);

    // `early.js` plays the taps that it has held only if this is the board that they were made on.
    let same =
        ui.scene.with(|scene| scene.open && scene.game.moves().is_empty() && scene.rules() == Default::default());
    find("html").map(|root| root.set_attribute("data-ready", if same { "same-board" } else { "other-board" }));
}

fn apply_theme(ui: Ui) {
    let theme = ui.watch(|model| model.save.settings.theme);
    effect(move || {
        let (theme, Some(root), Some(meta)) = (theme.get(), find("html"), find("#theme-colour")) else { return };
        let _ = root.set_attribute("data-theme", theme.key());
        // Left empty, the browser's bar takes the light or dark colour that follows it in the page.
        let style = window().get_computed_style(&root).ok().flatten().filter(|_| theme != Theme::System);
        let _ = meta.set_attribute(
            "content",
            &style.and_then(|style| style.get_property_value("--page").ok()).unwrap_or_default(),
        );
    });
}

fn show_turn_in_title(ui: Ui) {
    let wanted = ui.pick(|scene| scene.mode == Mode::Online && scene.open);
    effect(move || document().set_title(if wanted.get() { status::YOUR_TURN_TITLE } else { labels::TITLE }));
}
