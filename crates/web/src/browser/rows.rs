//! The history, in IndexedDB: one row of JSON for each game, so that tabs cannot overwrite each other.

use js_sys::Array;
use sycamore::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::profile::stored_game::Row;

const DATABASE: &str = "noughts";
const STORE: &str = "games";

/// Makes requests of the store, and returns the one whose result is wanted.
type Work = Box<dyn FnOnce(&IdbObjectStore) -> Result<IdbRequest, JsValue>>;
type Done = Box<dyn FnOnce(Result<JsValue, Failure>)>;

#[derive(PartialEq, Eq)]
enum Failure {
    Unreachable,
    Aborted,
}

/// One transaction, so that an undo which follows at once finds the row to delete.
pub fn add((id, row): Row, done: fn(bool)) {
    let add = move |store: &IdbObjectStore| {
        let adding = store.add_with_key(&row.into(), &id.into())?;
        // A row that is there already stays as it is, and that is no failure.
        let forgive = Closure::once_into_js(|event: web_sys::Event| {
            let error = event.target().and_then(|request| request.unchecked_into::<IdbRequest>().error().ok()?);
            if error.is_some_and(|error| error.name() == "ConstraintError") {
                event.prevent_default();
            }
        });
        adding.set_onerror(Some(forgive.unchecked_ref()));
        Ok(adding)
    };
    transact(Box::new(add), Box::new(move |result| done(result.is_ok())));
}

pub fn delete(id: String) {
    transact(Box::new(move |store| store.delete(&id.into())), Box::new(drop));
}

/// A database that cannot be opened holds nothing to erase.
pub fn clear(done: fn(bool)) {
    transact(Box::new(IdbObjectStore::clear), Box::new(move |result| done(result != Err(Failure::Aborted))));
}

pub fn load(done: impl FnOnce(Option<Vec<String>>) + 'static) {
    let texts = |rows: JsValue| Array::from(&rows).iter().map(|row| row.as_string().unwrap_or_default()).collect();
    transact(Box::new(IdbObjectStore::get_all), Box::new(move |result| done(result.ok().map(texts))));
}

/// All or none.
pub fn put_all(rows: Vec<Row>, done: fn(bool)) {
    let put = move |store: &IdbObjectStore| {
        rows.iter().try_for_each(|(id, row)| store.put_with_key(&row.into(), &id.into()).map(drop))?;
        store.count_with_key(&JsValue::from(""))
    };
    transact(Box::new(put), Box::new(move |result| done(result.is_ok())));
}

/// Runs `work` in one transaction, and calls `done` once it has committed or failed. Connections
/// open in the order asked for, so transactions keep their order; each is closed again so that a
/// later release can upgrade the database.
fn transact(work: Work, done: Done) {
    let Some(Ok(opening)) = window().indexed_db().ok().flatten().map(|factory| factory.open_with_u32(DATABASE, 1))
    else {
        return done(Err(Failure::Unreachable));
    };
    let database =
        |request: &IdbRequest| request.result().ok().filter(JsValue::is_object).map(IdbDatabase::unchecked_from_js);

    let request = opening.clone();
    let upgrade =
        Closure::once_into_js(move || _ = database(&request).map(|database| database.create_object_store(STORE)));
    opening.set_onupgradeneeded(Some(upgrade.unchecked_ref()));

    let request = opening.clone();
    let opened = Closure::once_into_js(move || match database(&request) {
        Some(database) => {
            run(&database, work, done);
            database.close();
        }
        None => done(Err(Failure::Unreachable)),
    });
    opening.set_onsuccess(Some(opened.unchecked_ref()));
    opening.set_onerror(Some(opened.unchecked_ref()));
}

fn run(database: &IdbDatabase, work: Work, done: Done) {
    let Ok(transaction) = database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite) else {
        return done(Err(Failure::Aborted));
    };
    let Ok(request) = transaction.object_store(STORE).and_then(|store| work(&store)) else {
        let _ = transaction.abort();
        return done(Err(Failure::Aborted));
    };
    let ended = Closure::once_into_js(move |event: web_sys::Event| {
        done(request.result().ok().filter(|_| event.type_() == "complete").ok_or(Failure::Aborted));
    });
    transaction.set_oncomplete(Some(ended.unchecked_ref()));
    transaction.set_onabort(Some(ended.unchecked_ref()));
}
