//! Where the WebAssembly is split. What only one of these functions can reach is fetched when it is first called.

use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::archive::Archive;
use crate::browser::{Fetch, send};
use crate::online::Online;
use crate::shell::{Arrival, Event, Part};
use crate::study::Study;
use crate::view::{self, Ui};

pub fn fetcher(ui: Ui) -> Fetch {
    Box::new(move |part| {
        spawn_local(async move {
            let arrival = match part {
                Part::Online => online(ui).await,
                Part::Study => study(ui).await,
                Part::Archive => archive(ui).await,
            };
            send(arrival.map_or(Event::FetchFailed(part), Event::Arrived));
        });
    })
}

#[wasm_split(online, fallible)]
fn online(ui: Ui) -> Result<Arrival, SplitLoaderError> {
    ui.add(view::online::mount);
    Ok(Arrival::Online(|| Box::<Online>::default()))
}

#[wasm_split(study, fallible)]
fn study(ui: Ui) -> Result<Arrival, SplitLoaderError> {
    ui.add(view::study::mount);
    Ok(Arrival::Study(|| Box::<Study>::default()))
}

#[wasm_split(archive, fallible)]
fn archive(ui: Ui) -> Result<Arrival, SplitLoaderError> {
    ui.add(view::archive::mount);
    Ok(Arrival::Archive(|| Box::<Archive>::default()))
}
