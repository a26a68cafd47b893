//! A player's clock.

use super::dom::{El, el};
use super::live::Live;
use crate::browser::words::text;
use crate::phrase::say;
use crate::scene::Clock;

pub fn digits(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (hours @ 48.., ..) => text(&say::clock_days(hours as usize / 24)),
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The line under the headline has the running clock in words.
pub fn clock(clock: Live<Option<Clock>>) -> El {
    el("span", "clock")
        .attr("role", "timer")
        .flag("hidden", move || clock.get().is_none())
        .flag("data-running", move || clock.get().is_some_and(|clock| clock.running))
        .flag("data-short", move || clock.get().is_some_and(|clock| clock.running && clock.seconds <= 5))
        .live_text(move || clock.get().map(|clock| digits(clock.seconds)).unwrap_or_default())
}
