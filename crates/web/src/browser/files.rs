//! Export files going out and coming in.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use sycamore::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, Url};

use super::send;
use crate::data::backup::{ImportError, MAX_BYTES};
use crate::model::Event;

pub fn download(text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let address = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
        .and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(address), Ok(link)) = (address, document().create_element("a")) else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let now = String::from(js_sys::Date::new_0().to_iso_string());
    link.set_download(&format!("noughts-{}.json", now.split('T').next().unwrap_or_default()));
    link.set_href(&address);
    link.click();
    // Some browsers read the blob only after asking where to save it.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&address)).forget();
}

pub fn import(file: &File) {
    if file.size() > MAX_BYTES as f64 {
        return send(Event::Import(Err(ImportError::TooLarge)));
    }
    let Ok(reader) = FileReader::new().and_then(|reader| reader.read_as_array_buffer(file).map(|()| reader)) else {
        return send(Event::Import(Err(ImportError::Unreadable)));
    };
    let source = reader.clone();
    let read = Closure::once_into_js(move || {
        let bytes = source.result().ok().filter(JsValue::is_object).map(|buffer| Uint8Array::new(&buffer).to_vec());
        send(Event::Import(bytes.ok_or(ImportError::Unreadable)));
    });
    reader.set_onloadend(Some(read.unchecked_ref()));
}
