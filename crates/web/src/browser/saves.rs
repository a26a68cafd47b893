//! The save, in `localStorage` for every tab and in `sessionStorage` for this one.

use std::cell::{Cell, RefCell};

use sycamore::prelude::window;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{Storage, StorageManager};

use super::has;
use crate::profile::ReadError;
use crate::profile::save::Save;
use crate::shell::Stored;

const PREFIX: &str = "noughts.";
const KEY: &str = "noughts.save";

thread_local! {
    /// The shared save as this tab last saw it.
    static SEEN: RefCell<Option<String>> = const { RefCell::new(None) };
    static ASKED_TO_KEEP: Cell<bool> = const { Cell::new(false) };
}

fn shared() -> Option<Storage> {
    window().local_storage().ok()?
}

fn own() -> Option<Storage> {
    window().session_storage().ok()?
}

fn read(storage: Option<Storage>) -> Option<Option<String>> {
    storage?.get_item(KEY).ok()
}

/// A first load has no save to read, so the code for that is a part of its own.
#[wasm_split(saves, fallible)]
fn parse(text: &str) -> Result<Result<Save, ReadError>, SplitLoaderError> {
    Ok(Save::read(text))
}

pub async fn open() -> Result<Stored, SplitLoaderError> {
    let Some(text) = read(shared()) else { return Ok(Stored { blocked: true, ..Stored::default() }) };
    let Some(text) = text else { return Ok(Stored::default()) };
    let save = parse(&text).await?;
    let damaged = matches!(save, Err(ReadError::Damaged(_)));
    let blocked = damaged && keep_aside(&text).is_none();
    SEEN.set(Some(text).filter(|_| !damaged || blocked));
    let own = parse(&read(own()).flatten().unwrap_or_default()).await?.ok();
    Ok(Stored { shared: Some(save), own, blocked })
}

fn keep_aside(damaged: &str) -> Option<()> {
    let storage = shared()?;
    storage.set_item(&format!("{KEY}.damaged.{}", js_sys::Date::now() as u64), damaged).ok()?;
    storage.remove_item(KEY).ok()
}

pub fn write(text: String, own_text: &str) -> bool {
    if let Some(own) = own() {
        // A stale copy would outrank the shared save after a reload.
        let _ = own.set_item(KEY, own_text).or_else(|_| own.remove_item(KEY));
    }
    let written = shared().is_some_and(|shared| shared.set_item(KEY, &text).is_ok());
    if written {
        SEEN.set(Some(text));
    }
    written
}

/// Whether another tab has written or removed the shared save since this one looked.
pub fn has_changed_elsewhere() -> bool {
    read(shared()).is_some_and(|text| SEEN.with_borrow(|seen| *seen != text))
}

/// What is there now, if it can be read.
pub async fn look_again() -> Option<Box<Save>> {
    let text = read(shared())?;
    SEEN.set(text.clone());
    match text {
        Some(text) => parse(&text).await.ok()?.ok().map(Box::new),
        None => Some(Box::default()),
    }
}

pub fn erase() {
    for storage in [shared(), own()].into_iter().flatten() {
        let keys: Vec<String> =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect();
        for key in keys.iter().filter(|key| key.starts_with(PREFIX)) {
            let _ = storage.remove_item(key);
        }
    }
    SEEN.set(None);
}

/// Plain http has none.
fn manager() -> Option<StorageManager> {
    let navigator = window().navigator();
    has(&navigator, "storage").then(|| navigator.storage())
}

/// Asks the browser not to erase our storage of its own accord. Firefox puts the question to the player.
pub fn ask_to_keep() {
    if !ASKED_TO_KEEP.replace(true) {
        manager().map(|manager| manager.persist().map(JsFuture::from));
    }
}

pub async fn is_kept() -> bool {
    let Some(Ok(answer)) = manager().map(|manager| manager.persisted()) else { return false };
    JsFuture::from(answer).await.is_ok_and(|kept| kept.is_truthy())
}
