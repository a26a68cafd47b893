//! Export files going out and coming in.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use sycamore::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::send;
use crate::archive;
use crate::archive::backup::{ImportError, MAX_BYTES};
use crate::shell::Event;

pub fn download(files: &[String]) {
    for (number, text) in (1..).zip(files) {
        download_one(text, &if files.len() > 1 { format!("-{number}") } else { String::new() });
    }
}

fn download_one(text: &str, suffix: &str) {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let address = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
        .and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(address), Ok(link)) = (address, document().create_element("a")) else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let now = String::from(js_sys::Date::new_0().to_iso_string());
    link.set_download(&format!("noughts-{}{suffix}.json", now.split('T').next().unwrap_or_default()));
    link.set_href(&address);
    link.click();
    // Some browsers read the blob only after asking where to save it.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&address)).forget();
}

pub async fn import(file: File) {
    let bytes = if file.size() > MAX_BYTES as f64 {
        Err(ImportError::TooLarge)
    } else {
        let buffer = JsFuture::from(file.array_buffer()).await;
        buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| ImportError::Unreadable)
    };
    send(Event::Archive(archive::Event::Import(bytes)));
}
