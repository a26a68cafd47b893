//! Whether the program is meant to outlive its terminal.

use std::process::{Command, Stdio};

/// Whether SIGHUP is ignored, as under `nohup`. Listening for the signal would undo that, so ask first.
pub fn is_in_effect() -> bool {
    // Reading a signal's disposition takes `unsafe`, but a child inherits it and survives only if it is ignored.
    Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).stderr(Stdio::null()).status().is_ok_and(|end| end.success())
}
