//! Sound, vibration and celebration.

use std::cell::OnceCell;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use noughts_rules::Seat;
use sycamore::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::has;
use crate::activity::Cue;

/// Long enough for the animations in `5-motion.css`.
const CELEBRATION_MS: u32 = 2400;
const NOTE_GAP_SECONDS: f64 = 0.1;
const VOLUME: f32 = 0.12;
/// How long a disc bounces, as a share of its fall. `rack.css` has the same.
const BOUNCE: f64 = 3.0 / 7.0;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// `landing` is how many milliseconds a falling disc has left, if there is one. Its move is heard when it lands.
pub fn perform(cue: Cue, landing: Option<u32>, muted: bool) {
    let Some(wait) = landing.filter(|_| !matches!(cue, Cue::Refusal | Cue::Attention)) else {
        return perform_now(cue, None, muted);
    };
    let is_still = window().match_media("(prefers-reduced-motion)").ok().flatten().is_some_and(|query| query.matches());
    if is_still {
        perform_now(cue, Some(0), muted);
    } else {
        Timeout::new(wait, move || perform_now(cue, Some(wait), muted)).forget();
    }
}

/// `fallen` is for how many milliseconds a disc was seen to fall.
fn perform_now(cue: Cue, fallen: Option<u32>, muted: bool) {
    let (pitches, vibration_ms): (&[f32], u32) = match cue {
        Cue::Move(Seat::One) => (&[523.3], 8),
        Cue::Move(Seat::Two) => (&[392.0], 8),
        Cue::Refusal => (&[174.6], 30),
        Cue::Win => (&[523.3, 659.3, 784.0, 1046.5], 40),
        Cue::SeriesWin => (&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5], 60),
        Cue::Loss => (&[392.0, 329.6, 261.6], 20),
        Cue::Draw => (&[440.0, 440.0], 20),
        Cue::Attention => (&[659.3, 880.0], 20),
    };
    match cue {
        Cue::Win => celebrate("cheering"),
        Cue::SeriesWin => celebrate("confetti"),
        _ => {}
    }
    if muted || !has_been_touched() {
        return;
    }
    // A game is no worse for a note that could not be played.
    let _ = audio().map(|audio| match (cue, fallen) {
        (Cue::Move(_), Some(fallen)) => knock(&audio, pitches[0], fallen),
        (_, Some(_)) => knock(&audio, pitches[0], 0).and(play(&audio, pitches)),
        (_, None) => play(&audio, pitches),
    });
    let navigator = window().navigator();
    if has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(vibration_ms);
    }
}

/// WebKit lets sound start only in a gesture, and the first sound may be a friend joining.
pub fn wake_audio_in_gestures(muted: fn() -> bool) {
    for gesture in ["click", "keydown"] {
        let wake = move |_: &web_sys::Event| _ = (!muted()).then(audio);
        EventListener::new_with_options(&window(), gesture, EventListenerOptions::run_in_capture_phase(), wake)
            .forget();
    }
}

fn audio() -> Option<AudioContext> {
    let audio = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())?;
    if audio.state() != AudioContextState::Running {
        let _ = audio.resume();
    }
    Some(audio)
}

/// Set by `early.js` at the first click, touch or key.
pub fn has_been_touched() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-touched"))
}

fn play(audio: &AudioContext, pitches: &[f32]) -> Result<(), JsValue> {
    let mut notes = (0..).map(|index| f64::from(index) * NOTE_GAP_SECONDS).zip(pitches);
    notes.try_for_each(|(delay, &pitch)| note(audio, pitch, VOLUME, delay, 0.25))
}

/// A thud and a click, and both more softly when the disc has bounced.
fn knock(audio: &AudioContext, pitch: f32, fallen_ms: u32) -> Result<(), JsValue> {
    let bounce = (fallen_ms > 0).then(|| (f64::from(fallen_ms) / 1000.0 * BOUNCE, VOLUME / 3.0));
    [(0.0, VOLUME)].into_iter().chain(bounce).try_for_each(|(delay, volume)| {
        note(audio, pitch / 2.0, volume * 2.5, delay, 0.09).and(note(audio, pitch * 3.3, volume, delay, 0.035))
    })
}

/// Times are in seconds. The shorter the note, the sharper its attack.
fn note(audio: &AudioContext, pitch: f32, volume: f32, delay: f64, length: f64) -> Result<(), JsValue> {
    let start = audio.current_time() + delay;
    let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    envelope.gain().set_value_at_time(0.0, start)?;
    envelope.gain().linear_ramp_to_value_at_time(volume, start + length / 25.0)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}

fn celebrate(class: &'static str) {
    let Some(classes) = document().body().map(|body| body.class_list()) else { return };
    let _ = classes.add_1(class);
    Timeout::new(CELEBRATION_MS, move || _ = classes.remove_1(class)).forget();
}
