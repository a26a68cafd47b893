//! Form controls that several screens share.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};

use super::art;
use super::dom::{El, Text, effect, el};
use crate::browser::send;
use crate::model::Event;

pub fn icon_button(icon: &'static str, label: impl Into<Text>, event: Event) -> El {
    el("button", "round").attr("type", "button").attr("aria-label", label).child(art::icon(icon)).sends(event)
}

pub fn text_field() -> El {
    el("input", "")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("autocomplete", "off")
        .attr("autocapitalize", "none")
        .attr("spellcheck", "false")
}

pub fn labelled(label: &'static str, control: El) -> El {
    el("label", "labelled").child(el("span", "").text(label)).child(control)
}

/// A form around `field`, or around the one field inside it, that sends what was typed.
pub fn line_form(field: El, event: fn(String) -> Event, clear: bool) -> El {
    let form = el("form", "line").attr("novalidate", "").child(field);
    let input = form.dom().query_selector("input").ok().flatten().map(JsCast::unchecked_into::<HtmlInputElement>);
    form.on("submit", move |submitted| {
        submitted.prevent_default();
        if let Some(input) = &input {
            let text = input.value();
            if clear {
                input.set_value("");
            }
            send(event(text));
        }
    })
}

/// A labelled field with its own button.
pub fn ask(label: &'static str, field: El, go: &'static str, event: fn(String) -> Event) -> El {
    line_form(labelled(label, field), event, false).child(el("button", "").text(go))
}

/// A drop-down list. `chosen` and `choose` deal in places in `names`.
pub fn choice_list(
    names: Vec<String>,
    chosen: impl Fn() -> Option<usize> + 'static,
    choose: impl Fn(usize) + 'static,
) -> El {
    let list = el("select", "").children(names.into_iter().map(|name| el("option", "").text(name)));
    let element: HtmlSelectElement = list.dom().unchecked_into();
    let source = element.clone();
    effect(move || element.set_selected_index(chosen().map_or(-1, |index| index as i32)));
    list.on("change", move |_| _ = usize::try_from(source.selected_index()).map(&choose))
}

/// Radio buttons that look like chips. Each choice is a label's content and whether it is chosen now.
pub fn radios(legend: &'static str, choices: Vec<(El, bool)>, choose: impl Fn(usize) + Copy + 'static) -> El {
    let chip = |(index, (content, chosen)): (usize, (El, bool))| {
        let radio = el("input", "").attr("type", "radio").attr("name", legend).attr_if(chosen, "checked", "");
        el("label", "chip").child(radio.on("change", move |_| choose(index))).child(content)
    };
    el("fieldset", "")
        .child(el("legend", "").text(legend))
        .child(el("div", "chips").children(choices.into_iter().enumerate().map(chip)))
}
