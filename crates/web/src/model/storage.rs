//! Keeps the save in step with the browser's storage and with other tabs.

use super::{Effect, Model};
use crate::data::save::{Mode, Save, Tab};
use crate::data::{ReadError, to_json};
use crate::words::notices;

/// What the browser held when the page opened.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// The save that all tabs share.
    pub shared: Option<Result<Save, ReadError>>,
    /// This tab's own copy, from before a reload.
    pub own: Option<Save>,
    /// Whether storage could not be read, or a damaged save could not be kept aside.
    pub blocked: bool,
}

#[derive(Default)]
pub(super) struct Storage {
    /// The save as it was last written or read.
    known: Save,
    /// The part of the shared save that a new tab would start from. Another tab may have written it.
    shared_tab: Tab,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Working,
    /// The last write failed. The next may not.
    Failing,
    Blocked,
    /// A later release's save is there, and must not be overwritten.
    Newer,
}

impl Storage {
    pub fn warning(&self) -> Option<&'static str> {
        match self.state {
            State::Working => None,
            State::Failing => Some(notices::STORAGE_FULL),
            State::Blocked => Some(notices::STORAGE_BLOCKED),
            State::Newer => Some(notices::NEWER_SAVE),
        }
    }
}

impl Model {
    pub(super) fn restore(&mut self, stored: Stored) {
        match stored.shared {
            Some(Ok(save)) => {
                self.storage.shared_tab = save.tab.clone();
                self.save = save;
                match stored.own {
                    Some(own) => self.save.tab = own.tab,
                    // A new visit opens on a board, not on the online lobby.
                    None if self.save.tab.mode == Mode::Online && self.save.tab.room.is_none() => {
                        self.save.tab.mode = Mode::TwoPlayers
                    }
                    None => {}
                }
            }
            Some(Err(ReadError::Newer)) => self.storage.state = State::Newer,
            Some(Err(ReadError::Damaged(_))) => self.warn(notices::DAMAGED_SAVE),
            None => {}
        }
        if stored.blocked {
            self.storage.state = State::Blocked;
        }
        if let Some(warning) = self.storage.warning() {
            self.warn(warning);
        }
        if self.save.tab.mode == Mode::Online && !self.page.has_server {
            self.save.tab.mode = Mode::TwoPlayers;
        }
        self.online.terms.rules = self.save.tab.table().game.rules();
        self.storage.known = self.save.clone();
        // The page may have closed before the last game's row was written.
        self.effects.extend(self.row().map(|row| Effect::AddRows(vec![row], None)));
    }

    pub(super) fn settle_save(&mut self) {
        if self.save != self.storage.known && matches!(self.storage.state, State::Working | State::Failing) {
            self.storage.shared_tab.follow(&self.storage.known.tab, &self.save.tab);
            self.storage.known = self.save.clone();
            let mut shared = self.save.clone();
            shared.tab = self.storage.shared_tab.clone();
            self.effects.push(Effect::Save { shared: to_json(&shared), own: to_json(&self.save) });
        }
    }

    pub(super) fn saved(&mut self, worked: bool) {
        if !worked && self.storage.state == State::Working {
            self.add_notice(notices::STORAGE_FULL);
        }
        self.storage.state = if worked { State::Working } else { State::Failing };
    }

    pub(super) fn filing_failed(&mut self) {
        if self.storage.state == State::Working {
            self.add_notice(notices::NOT_FILED);
        }
    }

    /// Adds to what was just said, so that the move which led here is still heard.
    fn add_notice(&mut self, notice: &str) {
        self.warn(format!("{} {notice}", self.said.text));
    }

    /// Settings, scores and seats are shared. The game on this tab's board is its own.
    pub(super) fn saved_elsewhere(&mut self, text: Option<String>) {
        match text.as_deref().map_or(Ok(Save::default()), Save::read) {
            Ok(mut save) => {
                self.storage.shared_tab = std::mem::replace(&mut save.tab, std::mem::take(&mut self.save.tab));
                self.storage.known = save.clone();
                self.save = save;
            }
            // Whatever wrote it understood it, so it is not overwritten.
            Err(_) => self.storage.state = State::Newer,
        }
    }

    pub(super) fn erased(&mut self, worked: bool) {
        if !worked {
            return self.refuse(notices::NOT_ERASED);
        }
        (self.save, self.storage, self.visit) = (Save::default(), Storage::default(), None);
        self.show(None);
        self.tell(notices::ERASED);
    }
}
