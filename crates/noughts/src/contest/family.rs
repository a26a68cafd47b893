//! A program and whatever it starts, such as the engine behind a wrapper script, as one thing to end.

use std::io;
use std::process::{Child, Command};

/// In a group of its own it no longer hears Ctrl-C, so a signal that ends us is made to end it too.
#[cfg(unix)]
pub fn start(command: &mut Command) -> io::Result<Child> {
    use std::os::unix::process::CommandExt;

    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let child = command.process_group(0).spawn()?;
    let group = rustix::process::Pid::from_child(&child);
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(child)
}

#[cfg(not(unix))]
pub fn start(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// It may have ended already, and nothing more can be done if it cannot be ended.
pub fn end(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(rustix::process::Pid::from_child(child), rustix::process::Signal::KILL);
    let _ = child.kill().and_then(|()| child.wait());
}
