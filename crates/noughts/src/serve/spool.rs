//! Passes lines to standard error on a thread of its own, so that a stalled reader never holds up play.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

/// Past this many lines that nobody has read, new ones are dropped.
const UNREAD_LINES: usize = 4096;

/// Dropping it writes what is left, unless nobody is reading.
pub struct Spool {
    inlet: Arc<Inlet>,
    finished: Receiver<()>,
}

/// Takes a whole line in each write. `None` ends the spool.
pub struct Inlet(SyncSender<Option<Vec<u8>>>);

impl Spool {
    pub fn start() -> Self {
        let ((inlet, lines), (done, finished)) = (mpsc::sync_channel::<Option<Vec<u8>>>(UNREAD_LINES), mpsc::channel());
        thread::spawn(move || {
            lines.iter().map_while(|line| line).for_each(|line| _ = io::stderr().write_all(&line));
            drop(done);
        });
        Self { inlet: Arc::new(Inlet(inlet)), finished }
    }

    pub fn inlet(&self) -> Arc<Inlet> {
        self.inlet.clone()
    }
}

impl Drop for Spool {
    fn drop(&mut self) {
        let inlet = self.inlet();
        // The end waits for its turn, which may never come.
        thread::spawn(move || inlet.0.send(None));
        let _ = self.finished.recv_timeout(Duration::from_secs(2));
    }
}

impl Write for &Inlet {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Some(line.to_owned()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
