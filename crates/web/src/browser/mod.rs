//! The model's link to the outside world: feeds it events and carries out its effects.

mod computer;
mod cues;
pub mod files;
mod rows;
mod saves;
mod socket;

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;

use gloo_events::EventListener;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;

use crate::data::link;
use crate::model::{Effect, Event, Model, Moment, Page};

thread_local! {
    static MODEL: OnceCell<Signal<Model>> = const { OnceCell::new() };
    /// The front event is being handled. Effects and redrawing can raise others meanwhile.
    static QUEUE: RefCell<VecDeque<Option<Event>>> = const { RefCell::new(VecDeque::new()) };
}

pub fn start(worker: String, mount: fn(ReadSignal<Model>)) {
    let location = window().location();
    let href = location.href().unwrap_or_default();
    let page = Page {
        address: href.split(['#', '?']).next().unwrap_or_default().to_owned(),
        has_server: document().document_element().and_then(|root| root.get_attribute("data-edition")).as_deref()
            == Some("server"),
    };
    computer::set_script(worker);
    let (model, effects) = Model::new(page, saves::open(), &fragment(), moment());
    // The root lives as long as the page.
    let _ = create_root(|| {
        let model = create_signal(model);
        MODEL.with(|cell| cell.set(model).ok());
        mount(*model);
    });
    effects.into_iter().for_each(perform);

    EventListener::new(&window(), "hashchange", |_| send(Event::Navigate(fragment()))).forget();
    EventListener::new(&window(), "storage", |_| catch_up()).forget();
    socket::listen_for_waking();
}

/// The one way that anything changes.
pub fn send(event: Event) {
    // A tab in the background may have missed a storage event.
    catch_up();
    enqueue(event);
}

fn catch_up() {
    if let Some(text) = saves::changed_elsewhere() {
        enqueue(Event::SavedElsewhere(text));
    }
}

fn enqueue(event: Event) {
    let Some(model) = MODEL.with(|cell| cell.get().copied()) else { return };
    let first = QUEUE.with_borrow_mut(|queue| {
        queue.push_back(Some(event));
        queue.len() == 1
    });
    if !first {
        return;
    }
    while let Some(event) = QUEUE.with_borrow_mut(|queue| queue.front_mut()?.take()) {
        model.update(|model| model.update(event, moment())).into_iter().for_each(perform);
        QUEUE.with_borrow_mut(VecDeque::pop_front);
    }
}

fn perform(effect: Effect) {
    match effect {
        Effect::Save { shared, own } => enqueue(Event::Saved(saves::write(shared, &own))),
        Effect::Address(fragment) => _ = set_address(&fragment),
        Effect::Think(request) => computer::think(request),
        Effect::Cue(cue) => {
            let muted = MODEL
                .with(|cell| cell.get().is_some_and(|model| model.with_untracked(|model| model.save.settings.muted)));
            cues::perform(cue, muted);
        }
        Effect::File { id, row } => rows::put(id, row, |worked| _ = (!worked).then(|| send(Event::FilingFailed))),
        Effect::Unfile(id) => rows::delete(id),
        Effect::LoadHistory => rows::load(|rows| send(Event::History(rows))),
        Effect::LoadForExport => rows::load(|rows| send(Event::Exporting(rows))),
        Effect::Download(text) => files::download(&text),
        Effect::AddRows(rows, save) => rows::add_new(rows, move |added| {
            if let Some(save) = save {
                send(Event::Imported(added, save));
            }
        }),
        Effect::Erase => rows::clear(|worked| {
            if worked {
                saves::erase();
            }
            send(Event::Erased(worked));
        }),
        Effect::Connect(wanted) => socket::connect(wanted),
        Effect::Send(text) => socket::send(&text),
    }
}

/// The coach gets one step of history to itself, so that Back leaves it and not the game. Safari
/// refuses when this is called very often; the next change puts it right.
fn set_address(fragment: &str) -> Result<(), JsValue> {
    let (history, href) = (window().history()?, window().location().href()?);
    let address = format!("{}{fragment}", href.split('#').next().unwrap_or_default());
    match history.state()? {
        state if fragment == link::LEARN && state.is_null() => {
            history.push_state_with_url(&JsValue::TRUE, "", Some(&address))
        }
        state => history.replace_state_with_url(&state, "", Some(&address)),
    }
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn moment() -> Moment {
    let mut bytes = [[0; 8]; 2];
    // Every browser with WebAssembly has this, over plain http too. Secrets must not be made without it.
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(bytes.as_flattened_mut()));
    assert!(filled.is_ok());
    Moment { time: js_sys::Date::now() as u64, random: bytes.map(u64::from_le_bytes) }
}

/// Whether the browser has a feature, which some lack and all withhold over plain http.
pub fn has(object: &JsValue, feature: &str) -> bool {
    js_sys::Reflect::get(object, &feature.into()).is_ok_and(|value| !value.is_undefined())
}
