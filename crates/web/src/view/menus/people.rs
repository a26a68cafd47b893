//! The people who have played on this device: the list under a tapped name, and their sheet.

use gloo_events::{EventListener, EventListenerOptions};
use noughts_protocol::player::Name;
use noughts_rules::Seat;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

use crate::browser::send;
use crate::describe::players::person;
use crate::link::seat_key;
use crate::local::Event as Local;
use crate::phrase::{Phrase, say};
use crate::profile::people::{Id, Person};
use crate::scene::sheet::Sheet;
use crate::shell::Event;
use crate::view::controls::{icon_button, text_field};
use crate::view::dom::{El, afterwards, button, effect, el, find, paragraph};
use crate::view::sheets::confirm;
use crate::view::{Ui, art};

fn name_field(seat: Seat) -> Option<web_sys::HtmlElement> {
    find(&format!("#name-{}", seat_key(seat)))
}

/// The list follows the name's field in the page, so that Tab leads into it.
pub fn mount(ui: Ui) {
    let vacancy = ui.watch(|shell| shell.vacancy);
    let list = el("div", "entries people").attr("role", "group").say_in("aria-label", say::people());
    let list = list.rebuilt(move || vacancy.get().map(|seat| untrack(|| choices(ui, seat))).unwrap_or_default());
    let element = list.dom();
    effect(move || match vacancy.get().and_then(name_field) {
        Some(field) => _ = field.after_with_node_1(&element),
        None => element.remove(),
    });

    // It gives way to typing, and to anything that happens elsewhere.
    let close = move |event: &web_sys::Event| {
        let Some(seat) = vacancy.get_untracked() else { return };
        let key = event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key);
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_inside = target.and_then(|target| target.closest(".people, input.name").ok()?).is_some();
        if key.as_deref() == Some("Escape") {
            name_field(seat).map(|field| field.focus());
        } else if is_inside && event.type_() != "input" {
            return;
        }
        send(Event::OfferPeople(None));
    };
    for kind in ["pointerdown", "focusin", "input", "keydown"] {
        EventListener::new_with_options(&window(), kind, EventListenerOptions::run_in_capture_phase(), close).forget();
    }
}

fn choices(ui: Ui, seat: Seat) -> Vec<El> {
    let (people, sitter) = ui.shell.with(|shell| (shell.cx.save.people.clone(), shell.cx.save.seated.0[seat as usize]));
    let choice = |known: &Person| {
        let sit = Event::Local(Local::Sit(seat, Some(known.id)));
        el("button", "")
            .child(art::mark(&known.player.symbol, seat))
            .child(el("span", "").say(person(known, &people)))
            .on("click", move |_| {
                send(sit.clone());
                afterwards(|| _ = find("#board [tabindex='0']").map(|cell| cell.focus()));
            })
    };
    let new = el("button", "").say(say::new_person()).on("click", move |_| {
        send(Event::Local(Local::Sit(seat, None)));
        name_field(seat).map(|field| field.focus());
    });
    let manage = button("", say::edit_people(), Event::Open(Sheet::People));
    people.iter().filter(|known| known.id != sitter).map(choice).chain([new, manage]).collect()
}

pub fn sheet(ui: Ui) -> Vec<El> {
    let (people, seated) = ui.shell.with(|shell| (shell.cx.save.people.clone(), shell.cx.save.seated));
    let row = |known: &Person| {
        let (id, name) = (known.id, person(known, &people));
        let field = text_field()
            .attr("autocapitalize", "words")
            .attr("value", known.player.name.as_str().to_owned())
            .say_in("placeholder", name.clone())
            .say_in("aria-label", say::name_field(name.clone()));
        let input: HtmlInputElement = field.dom().unchecked_into();
        let remove = icon_button(art::CLOSE, say::remove_member(name), Event::Open(Sheet::RemovePerson(id)));
        // Closing the sheet takes the field away, which a browser can report in the middle of drawing.
        let rename = move |_| {
            let typed = Name::typed(&input.value());
            afterwards(move || send(Event::Local(Local::Rename(id, typed))));
        };
        el("div", "line").child(field.on("change", rename)).children((!seated.0.contains(&id)).then_some(remove))
    };
    [paragraph(say::people_about())].into_iter().chain(people.iter().map(row)).collect()
}

/// A title and a question.
pub fn removal(ui: Ui, id: Id) -> Option<(Phrase, Vec<El>)> {
    let name = ui.shell.with(|shell| Some(person(shell.cx.save.person(id)?, &shell.cx.save.people)))?;
    let question = confirm(say::remove_person_about(), say::remove_confirm(), Event::Local(Local::Remove(id)));
    Some((say::remove_member_title(name), question))
}
