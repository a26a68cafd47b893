//! The screens of somebody who is about to join, or is waiting for a game.

use noughts_protocol::online::group::Phase;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::table::{emoji, showing, table};
use super::{Told, timer};
use crate::browser::send;
use crate::describe::games::Family;
use crate::group::{self, phrases};
use crate::phrase::say;
use crate::shell::Event;
use crate::view::controls::{ask, text_field};
use crate::view::dom::{El, el};
use crate::view::{Ui, art};

pub fn door(told: Told) -> El {
    el("div", "waiting").child(terms(told))
}

fn terms(told: Told) -> El {
    let terms = told.pick(|told| told.terms);
    el("div", "terms").rebuilt(move || {
        let terms = terms.get();
        let words = el("ul", "").children(phrases::terms(&terms).into_iter().map(|term| el("li", "").say(term)));
        vec![art::picture(Family::of(terms.rules).picture), words]
    })
}

pub fn waiting(ui: Ui, told: Told) -> El {
    let own = told.pick(|told| told.you.as_ref().map(|you| you.entry.clone()));
    let (has_started, names) = (told.pick(|told| told.phase != Phase::Gathering), told.pick(|told| told.names));
    let typed = own.with(|own| own.as_ref().map(|own| own.name.as_str().to_owned())).unwrap_or_default();
    let field = text_field().attr("autocapitalize", "words").attr("enterkeyhint", "done").attr("value", typed);
    let named = |text| Event::Group(group::Event::Name(text));
    // A name counts once the field is left, whether or not its button is pressed.
    let input: HtmlInputElement = field.dom().unchecked_into();
    let field = field.on("change", move |_| _ = input.is_connected().then(|| send(named(input.value()))));
    let rename = ask(say::name_field(say::you()), field, say::use_name(), named);
    let below = move || {
        let has_started = has_started.get();
        untrack(|| if has_started { vec![table(told, "standings"), timer(ui)] } else { vec![terms(told)] })
    };
    el("div", "waiting")
        .child(showing(el("p", "portrait").attr("aria-hidden", "true"), own, |own| emoji(own).to_owned()))
        .child(rename.flag("hidden", move || !names.get()))
        .rebuilt(below)
}
