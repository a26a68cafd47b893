//! The picker, each game's rules and options, and the help sheet.

use noughts_rules::RuleSet;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::browser::send;
use crate::describe::games::{self, FAMILIES, Family};
use crate::local;
use crate::phrase::{Phrase, say};
use crate::scene::sheet::Sheet;
use crate::shell::Event;
use crate::view::art;
use crate::view::controls::{icon_button, labelled, radios, text_field};
use crate::view::dom::{El, el, paragraph};

pub fn list(current: RuleSet) -> Vec<El> {
    let row = |family: &'static Family| {
        let is_current = std::ptr::eq(Family::of(current), family);
        let rules = if is_current { current } else { family.default_rules() };
        let deeper = Event::Open(Sheet::Rules(rules));
        let words = el("span", "")
            .child(el("b", "").say(family.name()))
            .text(" ")
            .child(el("small", "").say((family.summary)()));
        let choice = el("button", "")
            .attr_if(is_current, "aria-current", "true")
            .child(art::picture(family.picture))
            .child(words);
        let about = if family.forms.len() == 1 { say::rules_for } else { say::rules_and_options_for };
        el("div", "game")
            .child(choice.sends(if family.forms.is_empty() {
                deeper.clone()
            } else {
                Event::Local(local::Event::Rules(rules))
            }))
            .child(icon_button(art::MORE, about(family.name()), deeper))
    };
    FAMILIES.iter().map(row).collect()
}

fn illustrated(rules: RuleSet) -> Vec<El> {
    let step = |&(text, record): &(fn() -> Phrase, &str)| {
        el("div", "rule").child(art::picture(record)).child(paragraph(text()))
    };
    let caveat = games::starter_can_force_a_win(rules).then(|| paragraph(say::starter_wins()));
    Family::of(rules).rules.iter().map(step).chain(caveat).collect()
}

/// With `choosable`, the game's options and a button to play it.
pub fn rules(rules: RuleSet, choosable: bool) -> Vec<El> {
    let mut body = illustrated(rules);
    let forms = Family::of(rules).forms;
    let play = el("button", "primary").say(say::play());
    if !choosable {
        body.push(paragraph(games::chosen(rules)));
    } else if forms.is_empty() {
        body.push(custom(rules).child(play));
    } else {
        let chosen = create_signal(rules);
        let choices = forms.iter().map(|&(form, text)| (el("span", "").say(text()), form == rules)).collect();
        body.extend(
            (forms.len() > 1).then(|| radios(say::options(), choices, move |index| chosen.set(forms[index].0))),
        );
        body.push(play.on("click", move |_| send(Event::Local(local::Event::Rules(chosen.get_untracked())))));
    }
    body
}

fn custom(rules: RuleSet) -> El {
    let numbers = [rules.width(), rules.height(), rules.line_length()];
    let fields = numbers.map(|number| text_field().attr("inputmode", "numeric").attr("value", number.to_string()));
    let inputs = fields.each_ref().map(|field| field.dom().unchecked_into::<HtmlInputElement>());
    let fields = [say::width(), say::height(), say::in_a_row()]
        .into_iter()
        .zip(fields)
        .map(|(label, field)| labelled(label, field));
    el("form", "custom").children(fields).on("submit", move |event| {
        event.prevent_default();
        send(Event::Local(local::Event::Board(inputs.each_ref().map(HtmlInputElement::value))));
    })
}

pub fn help(rules: RuleSet) -> Vec<El> {
    type Row = [fn() -> Phrase; 2];
    const TOUCH: &[Row] = &[
        [say::swipe_left, say::undo],
        [say::swipe_right, say::redo],
        [say::tap_twice, say::tap_twice_does],
        [say::tap_name, say::tap_name_does],
    ];
    const KEYS: &[Row] = &[
        [say::key_arrows, say::key_arrows_does],
        [say::key_ends, say::key_ends_does],
        [say::key_enter, say::key_enter_does],
        [say::key_digits, say::key_digits_does],
        [say::key_undo, say::key_undo_does],
        [say::key_read, say::key_read_does],
    ];
    let table = |title: Phrase, rows: &[Row]| {
        let row = |[what, does]: &Row| [el("dt", "").say(what()), el("dd", "").say(does())];
        [el("h3", "").say(title), el("dl", "").children(rows.iter().flat_map(row))]
    };
    let mut body = vec![el("h3", "").say(games::name(rules))];
    body.extend(illustrated(rules));
    body.extend(table(say::touch(), TOUCH));
    body.extend(table(say::keys(), KEYS));
    body
}
