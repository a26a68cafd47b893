//! A program and whatever it starts, such as the engine behind a wrapper script, as one thing to end.

use std::io;
use std::process::{ChildStdin, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Its place among the groups that have been started.
pub struct ProcessGroup(u64);

struct Groups {
    started: u64,
    running: Vec<(u64, Box<dyn ChildWrapper>)>,
}

fn groups() -> MutexGuard<'static, Groups> {
    static GROUPS: Mutex<Groups> = Mutex::new(Groups { started: 0, running: Vec::new() });
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ProcessGroup {
    pub fn start(command: Command) -> io::Result<(Self, Option<ChildStdin>)> {
        let (mut command, mut groups) = (CommandWrap::from(command), groups());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(unix)]
        if groups.started == 0 {
            end_all_at_a_signal()?;
        }
        groups.started += 1;
        let (number, mut child) = (groups.started, command.spawn()?);
        let input = child.stdin().take();
        groups.running.push((number, child));
        Ok((Self(number), input))
    }

    /// It may have ended already, and nothing more can be done if it cannot be ended.
    pub fn end(&mut self) {
        let child = groups().running.extract_if(.., |(number, _)| *number == self.0).next();
        if let Some((_, mut child)) = child {
            let _ = (child.start_kill(), child.wait());
        }
    }
}

/// In a group of its own a program no longer hears Ctrl-C, so a signal that ends us is made to end it too.
#[cfg(unix)]
fn end_all_at_a_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let hangup = (!crate::nohup::is_in_effect()).then_some(SIGHUP);
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hangup))?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let mut groups = groups();
            groups.running.iter_mut().for_each(|(_, child)| _ = child.start_kill());
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
