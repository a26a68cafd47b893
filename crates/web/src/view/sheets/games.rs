//! The picker, each game's rules and options, and the help sheet.

use noughts_rules::RuleSet;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::paragraph;
use crate::browser::send;
use crate::model::{Event, Sheet};
use crate::view::art;
use crate::view::controls::{icon_button, labelled, radios, text_field};
use crate::view::dom::{El, el};
use crate::words::games::{self, FAMILIES, Family};
use crate::words::labels;

pub fn list(current: RuleSet) -> Vec<El> {
    let row = |family: &'static Family| {
        let is_current = Family::of(current).name == family.name;
        let rules = if is_current { current } else { family.default_rules() };
        let deeper = Event::Open(Sheet::Rules(rules));
        let words =
            el("span", "").child(el("b", "").text(family.name)).text(" ").child(el("small", "").text(family.summary));
        let choice = el("button", "")
            .attr_if(is_current, "aria-current", "true")
            .child(art::picture(family.picture))
            .child(words);
        el("div", "game")
            .child(choice.sends(if family.forms.is_empty() { deeper.clone() } else { Event::ChooseRules(rules) }))
            .child(icon_button(art::MORE, games::about(family), deeper))
    };
    FAMILIES.iter().map(row).collect()
}

fn illustrated(rules: RuleSet) -> Vec<El> {
    let step =
        |&(text, record): &(&'static str, &str)| el("div", "rule").child(art::picture(record)).child(paragraph(text));
    let caveat = games::starter_can_force_a_win(rules).then(|| paragraph(games::STARTER_WINS));
    Family::of(rules).rules.iter().map(step).chain(caveat).collect()
}

/// With `choosable`, the game's options and a button to play it.
pub fn rules(rules: RuleSet, choosable: bool) -> Vec<El> {
    let mut body = illustrated(rules);
    let forms = Family::of(rules).forms;
    let play = el("button", "primary").text(labels::PLAY);
    if !choosable {
        body.push(paragraph(games::chosen(rules)));
    } else if forms.is_empty() {
        body.push(custom(rules).child(play));
    } else {
        let chosen = create_signal(rules);
        let choices = forms.iter().map(|&(form, text)| (el("span", "").text(text), form == rules)).collect();
        body.extend(
            (forms.len() > 1).then(|| radios(labels::OPTIONS, choices, move |index| chosen.set(forms[index].0))),
        );
        body.push(play.on("click", move |_| send(Event::ChooseRules(chosen.get_untracked()))));
    }
    body
}

fn custom(rules: RuleSet) -> El {
    let numbers = [rules.width(), rules.height(), rules.line_length()];
    let fields = numbers.map(|number| text_field().attr("inputmode", "numeric").attr("value", number.to_string()));
    let inputs = fields.each_ref().map(|field| field.dom().unchecked_into::<HtmlInputElement>());
    let fields = labels::CUSTOM_FIELDS.into_iter().zip(fields).map(|(label, field)| labelled(label, field));
    el("form", "custom").children(fields).on("submit", move |event| {
        event.prevent_default();
        send(Event::ChooseBoard(inputs.each_ref().map(HtmlInputElement::value)));
    })
}

pub fn help(rules: RuleSet) -> Vec<El> {
    let table = |title: &'static str, rows: &'static [(&str, &str)]| {
        let row = |&(what, does): &(&'static str, &'static str)| [el("dt", "").text(what), el("dd", "").text(does)];
        [el("h3", "").text(title), el("dl", "").children(rows.iter().flat_map(row))]
    };
    let mut body = vec![el("h3", "").text(games::name(rules))];
    body.extend(illustrated(rules));
    body.extend(table(labels::TOUCH_TITLE, &labels::TOUCH));
    body.extend(table(labels::KEYS_TITLE, &labels::KEYS));
    body
}
