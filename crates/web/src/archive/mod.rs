//! The history of finished games: its statistics, and moving it between devices. It never has the board.

pub mod backup;
mod guests;
mod merge;
pub mod phrases;
pub mod statistics;

use std::rc::Rc;

use backup::{Backup, ImportError, MAX_BYTES};

use crate::activity::{Context, Effect, Purpose, Tone, Update};
use crate::phrase::say;
use crate::profile::history::History;

#[derive(Default)]
pub struct Archive {
    /// Loaded only while the statistics are on show.
    history: Option<Rc<History>>,
    import: Option<Import>,
}

/// A file on its way in: first the history is read, then the games that are new are added to it.
struct Import {
    backup: Backup,
    here: Option<History>,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Whether the statistics are on show.
    Show(bool),
    Export,
    Import(Result<Vec<u8>, ImportError>),
    /// The rows of the history, or `None` if they cannot be reached.
    Rows(Purpose, Option<Vec<String>>),
    /// Whether the file's games were stored.
    Imported(bool),
}

impl Archive {
    pub fn history(&self) -> Option<&Rc<History>> {
        self.history.as_ref()
    }

    fn compare(&mut self, here: History, cx: &mut Context) {
        let Some(import) = &mut self.import else { return };
        cx.effect(Effect::ImportRows(merge::new_rows(&cx.save, &import.backup, &here)));
        import.here = Some(here);
    }
}

impl Update<Event> for Archive {
    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Show(true) => cx.effect(Effect::LoadRows(Purpose::Statistics)),
            Event::Show(false) => self.history = None,
            Event::Rows(Purpose::Statistics, rows) => self.history = Some(Rc::new(History::read(rows))),

            Event::Rows(Purpose::Mistakes, _) => {}

            Event::Export => cx.effect(Effect::LoadRows(Purpose::Export)),
            Event::Rows(Purpose::Export, rows) => {
                let history = History::read(rows);
                let files = backup::write(&cx.save, &history.rows, MAX_BYTES);
                cx.say(Tone::News, phrases::exported(&history, files.len()));
                cx.effect(Effect::Download(files));
            }

            Event::Import(_) if self.import.is_some() => cx.say(Tone::News, say::importing()),
            Event::Import(bytes) => match bytes.and_then(|bytes| Backup::read(&bytes)) {
                Ok(backup) => {
                    self.import = Some(Import { backup, here: None });
                    cx.say(Tone::News, say::importing());
                    cx.effect(Effect::LoadRows(Purpose::Import));
                }
                Err(error) => cx.refuse(phrases::import_refused(&error)),
            },
            Event::Rows(Purpose::Import, rows) => self.compare(History::read(rows), cx),
            // The save is taken only now that the games are in, so that a failed import changes nothing.
            Event::Imported(stored) => match self.import.take() {
                Some(Import { backup, here: Some(here) }) if stored => {
                    let taken = merge::merge(&mut cx.save, &backup, &here);
                    cx.say(Tone::News, phrases::imported(&taken));
                }
                _ => cx.refuse(phrases::import_refused(&ImportError::Storage)),
            },
        }
    }
}
