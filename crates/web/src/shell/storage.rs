//! Keeps the save in step with the browser's storage and with other tabs.

use crate::activity::Effect;
use crate::phrase::{Phrase, say};
use crate::profile::ReadError;
use crate::profile::save::Save;
use crate::profile::tab::{Mode, Tab};
use crate::seating;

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
pub struct Storage {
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
    /// A save that cannot be read here is there, and must not be overwritten.
    Newer,
}

impl Storage {
    /// Also returns the save to start from, and what is amiss.
    pub fn open(stored: Stored, has_server: bool) -> (Self, Save, Option<Phrase>) {
        let (mut save, state, notice) = match stored.shared {
            Some(Ok(save)) => (save, State::Working, None),
            Some(Err(ReadError::Newer)) => (Save::default(), State::Newer, None),
            Some(Err(ReadError::Damaged(_))) => (Save::default(), State::Working, Some(say::damaged_save())),
            None => (Save::default(), State::Working, None),
        };
        let (shared_tab, reloaded) = (save.tab.clone(), stored.own.is_some());
        if let Some(mut own) = stored.own.filter(|_| save != Save::default()) {
            seating::follow(&mut own.tab, own.seated, &save);
            save.tab = own.tab;
        }
        // A new tab opens on a board, not on the online lobby.
        if save.tab.mode == Mode::Online
            && !(has_server && (reloaded || save.tab.room.is_some() || save.tab.group.is_some()))
        {
            save.tab.mode = Mode::TwoPlayers;
        }
        let storage =
            Self { known: save.clone(), shared_tab, state: if stored.blocked { State::Blocked } else { state } };
        let notice = storage.warning().or(notice);
        (storage, save, notice)
    }

    pub fn warning(&self) -> Option<Phrase> {
        match self.state {
            State::Working => None,
            State::Failing => Some(say::storage_full()),
            State::Blocked => Some(say::storage_blocked()),
            State::Newer => Some(say::newer_save()),
        }
    }

    /// Writes the save if it has changed.
    pub fn settle(&mut self, save: &mut Save) -> Option<Effect> {
        if *save == self.known || !matches!(self.state, State::Working | State::Failing) {
            return None;
        }
        self.shared_tab.follow(&self.known.tab, &save.tab);
        let own = save.clone().write();
        std::mem::swap(&mut save.tab, &mut self.shared_tab);
        let shared = save.write();
        std::mem::swap(&mut save.tab, &mut self.shared_tab);
        self.known = save.clone();
        Some(Effect::Save { shared, own })
    }

    /// Returns whether a failure is news.
    pub fn saved(&mut self, worked: bool) -> bool {
        std::mem::replace(&mut self.state, if worked { State::Working } else { State::Failing }) == State::Working
            && !worked
    }

    /// Settings, scores and seats are shared. The game on this tab's board is its own.
    pub fn saved_elsewhere(&mut self, theirs: Option<Save>, save: &mut Save) {
        match theirs {
            Some(mut theirs) => {
                seating::follow(&mut save.tab, save.seated, &theirs);
                self.shared_tab = std::mem::replace(&mut theirs.tab, std::mem::take(&mut save.tab));
                (self.known, *save) = (theirs.clone(), theirs);
            }
            // Whatever wrote it understood it, so it is not overwritten.
            None => self.state = State::Newer,
        }
    }
}
