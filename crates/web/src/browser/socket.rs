//! Keeps a WebSocket open for as long as one is wanted.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use noughts_protocol::online::PATH;
use sycamore::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};

use crate::activity::Heard;
use crate::remote::Backoff;

/// Phones drop sockets without a word, so silence is the only sure sign. After this much of it
/// the server is asked for an answer. While a short clock runs, `remote` asks much sooner.
const QUIET_MS: u32 = 20_000;
/// How long an answer may take.
const ANSWER_MS: u32 = 6_000;
/// Written out, so that the first download need not be able to write every command.
const PING: &str = r#"{"id":0,"command":"ping"}"#;

#[derive(Default)]
struct Connection {
    socket: Option<(WebSocket, [EventListener; 2])>,
    /// Either the wait for the server to speak, or the pause before connecting again.
    timer: Option<Timeout>,
    awaiting_answer: bool,
    /// When this socket was asked for, and when the server first spoke on it.
    tried_at: f64,
    open_since: Option<f64>,
    backoff: Backoff,
    _ticks: Option<Interval>,
}

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

fn with(change: impl FnOnce(&mut Connection)) {
    CONNECTION.with_borrow_mut(|connection| connection.as_mut().map(change));
}

fn report(heard: Heard) {
    super::send(crate::shell::Event::Heard(heard));
}

pub fn connect(wanted: bool) {
    with(Connection::close);
    let ticks = || Some(Interval::new(1000, || report(Heard::Tick)));
    CONNECTION.set(wanted.then(|| Connection { _ticks: ticks(), ..Connection::default() }));
    with(Connection::open);
}

pub fn send(text: &str) {
    with(|connection| connection.send(text));
}

pub fn listen_for_waking() {
    let wake = |_: &web_sys::Event| {
        if !document().hidden() {
            with(|connection| if connection.socket.is_some() { connection.ping() } else { connection.open() });
        }
    };
    EventListener::new(&document(), "visibilitychange", wake).forget();
    EventListener::new(&window(), "online", wake).forget();
    // A socket to this computer outlives the network, so ask rather than assume.
    EventListener::new(&window(), "offline", |_| with(Connection::ping)).forget();
}

impl Connection {
    fn open(&mut self) {
        self.socket = address().and_then(|address| WebSocket::new(&address).ok()).map(|socket| {
            let listeners =
                [EventListener::new(&socket, "message", heard), EventListener::new(&socket, "close", |_| lost())];
            (socket, listeners)
        });
        self.awaiting_answer = true;
        self.tried_at = js_sys::Date::now();
        self.timer = Some(Timeout::new(self.backoff.patience_ms(), lost));
    }

    fn close(&mut self) {
        if let Some((socket, _)) = self.socket.take() {
            let _ = socket.close();
        }
    }

    fn send(&mut self, text: &str) {
        let Some((socket, _)) = self.socket.as_ref().filter(|(socket, _)| socket.ready_state() == WebSocket::OPEN)
        else {
            return;
        };
        // A failure shows as silence, and the model sends again after reconnecting.
        let _ = socket.send_with_str(text);
        if !std::mem::replace(&mut self.awaiting_answer, true) {
            self.timer = Some(Timeout::new(ANSWER_MS, lost));
        }
    }

    fn ping(&mut self) {
        self.send(PING);
    }
}

fn address() -> Option<String> {
    let url = Url::new_with_base(PATH, &window().location().href().ok()?).ok()?;
    Some(url.href().replacen("http", "ws", 1))
}

fn heard(event: &web_sys::Event) {
    let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
    with(|connection| {
        connection.open_since.get_or_insert_with(js_sys::Date::now);
        connection.awaiting_answer = false;
        connection.timer = Some(Timeout::new(QUIET_MS, || with(Connection::ping)));
    });
    report(Heard::Received(text));
}

fn lost() {
    with(|connection| {
        connection.close();
        let since = |time: f64| (js_sys::Date::now() - time) as u32;
        // A try that was never answered has been a pause in itself.
        let (lasted, waited) =
            connection.open_since.take().map_or((0, since(connection.tried_at)), |at| (since(at), 0));
        let pause = connection.backoff.pause_ms(lasted, js_sys::Math::random()).saturating_sub(waited);
        connection.timer = Some(Timeout::new(pause, || with(Connection::open)));
    });
    report(Heard::Disconnected);
}
