//! Keeps the wall's screen on, since nobody touches it for a whole round.

use gloo_events::EventListener;
use js_sys::Promise;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser::has;
use crate::view::dom::{El, afterwards, el};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_lock(kind: &str) -> Promise;

    #[derive(Clone)]
    type Lock;
    #[wasm_bindgen(method)]
    fn release(lock: &Lock);

    type Canvas;
    #[wasm_bindgen(method, js_name = captureStream)]
    fn capture_stream(canvas: &Canvas) -> JsValue;

    type Video;
    #[wasm_bindgen(method, setter, js_name = srcObject)]
    fn set_source(video: &Video, stream: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_muted(video: &Video, muted: bool);
}

/// The screen stays on for as long as the present scope lasts, and the result is in the page.
pub fn keep_awake() -> Option<El> {
    if has(&window().navigator(), "wakeLock") {
        hold_lock();
        return None;
    }
    Some(live_video())
}

/// The browser takes a lock away whenever the page is hidden, and may refuse one to save its battery.
fn hold_lock() {
    let held = create_signal(None::<Lock>);
    let request = move || {
        spawn_local(async move {
            let Ok(lock) = JsFuture::from(request_lock("screen")).await.map(Lock::unchecked_from_js) else { return };
            let unwanted = if held.is_alive() { held.replace(Some(lock)) } else { Some(lock) };
            unwanted.iter().for_each(Lock::release);
        });
    };
    request();
    let listener =
        EventListener::new(&document(), "visibilitychange", move |_| _ = (!document().hidden()).then(request));
    on_cleanup(move || {
        drop(listener);
        held.take().iter().for_each(Lock::release);
    });
}

/// Plain http has no lock to ask for, but a browser keeps the screen on while it shows a stream, however small.
fn live_video() -> El {
    let canvas: HtmlCanvasElement = el("canvas", "").attr("width", "2").attr("height", "2").dom().unchecked_into();
    let context = canvas.get_context("2d").ok().flatten().map(JsCast::unchecked_into::<CanvasRenderingContext2d>);
    let element = el("video", "awake").attr("autoplay", "").attr("playsinline", "").attr("aria-hidden", "true");
    let video: Video = element.dom().unchecked_into();
    video.set_muted(true);
    video.set_source(&canvas.unchecked_ref::<Canvas>().capture_stream());
    // A stream has no picture until something is drawn.
    afterwards(move || context.iter().for_each(|context| context.fill_rect(0.0, 0.0, 1.0, 1.0)));
    element
}
