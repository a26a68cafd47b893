//! A program and whatever it starts, such as the engine behind a wrapper script, as one thing to end.

use std::io;
use std::process::{Child, Command};

pub struct Family {
    pub child: Child,
    has_ended: bool,
}

pub fn start(command: &mut Command) -> io::Result<Family> {
    #[cfg(unix)]
    let child = groups::start(command)?;
    #[cfg(not(unix))]
    let child = command.spawn()?;
    Ok(Family { child, has_ended: false })
}

impl Family {
    /// It may have ended already, and nothing more can be done if it cannot be ended.
    pub fn end(&mut self) {
        // Once it has been waited for, its number can be another's.
        if !std::mem::replace(&mut self.has_ended, true) {
            #[cfg(unix)]
            groups::end(&self.child);
            let _ = self.child.kill().and_then(|()| self.child.wait());
        }
    }
}

/// In a group of its own a program no longer hears Ctrl-C, so a signal that ends us is made to end it too.
#[cfg(unix)]
mod groups {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, PoisonError};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    /// `None` until signals are being watched for.
    fn living() -> MutexGuard<'static, Option<Vec<Pid>>> {
        static LIVING: Mutex<Option<Vec<Pid>>> = Mutex::new(None);
        LIVING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start(command: &mut Command) -> io::Result<Child> {
        let mut groups = living();
        if groups.is_none() {
            let hangup = (!crate::nohup::is_in_effect()).then_some(SIGHUP);
            let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hangup))?;
            std::thread::spawn(move || {
                for signal in signals.forever() {
                    let groups = living();
                    groups.iter().flatten().for_each(|&group| _ = kill_process_group(group, Signal::KILL));
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            });
        }
        let (groups, child) = (groups.get_or_insert_default(), command.process_group(0).spawn()?);
        groups.push(Pid::from_child(&child));
        Ok(child)
    }

    pub fn end(child: &Child) {
        let group = Pid::from_child(child);
        living().iter_mut().for_each(|groups| groups.retain(|&other| other != group));
        let _ = kill_process_group(group, Signal::KILL);
    }
}
