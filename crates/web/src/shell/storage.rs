//! Keeps the save in step with the browser's storage and with other tabs.

use crate::activity::Effect;
use crate::phrase::{Phrase, say};
use crate::profile::opponent::Mode;
use crate::profile::people::Id;
use crate::profile::read::{self, ReadError};
use crate::profile::save::Save;
use crate::profile::score::RunningScore;
use crate::profile::tab::{LocalGame, Tab};

/// What the browser held when the page opened.
#[derive(Clone, Debug)]
pub struct Stored {
    /// The save that all tabs share, or a new one.
    shared: Save,
    /// Why the one that was there is not used.
    pub error: Option<ReadError>,
    /// Whether it has just been migrated. It is written at once, so that its people have the same ids in every tab.
    is_migrated: bool,
    /// From this tab's own copy, after a reload.
    own: Option<Tab>,
    /// Whether storage could not be read, or a damaged save could not be kept aside.
    pub blocked: bool,
}

impl Stored {
    /// For when nothing is stored. `seed` is to be random.
    pub fn empty(seed: Id) -> Self {
        Self { shared: Save::new(seed), error: None, is_migrated: false, own: None, blocked: false }
    }

    pub fn unreadable(error: ReadError, seed: Id) -> Self {
        Self { error: Some(error), ..Self::empty(seed) }
    }

    pub fn read(shared: &str, own: Option<&str>, seed: Id) -> Self {
        let shared = match read::save(shared, seed) {
            Ok(save) => save,
            Err(error) => return Self::unreadable(error, seed),
        };
        let origin = shared.origin.as_ref().map(|origin| origin.seed);
        let own = own.and_then(|text| read::save(text, origin.unwrap_or(seed)).ok());
        // The copy outlives an erasing in another tab.
        let own = own.filter(|own| own.people.iter().any(|person| shared.person(person.id).is_some()));
        Self { shared, error: None, is_migrated: origin == Some(seed), own: own.map(|own| own.tab), blocked: false }
    }
}

pub struct Storage {
    /// The save as it was last written or read.
    known: Save,
    /// Whether the browser holds that in an earlier format.
    is_outdated: bool,
    /// The part of the shared save that a new tab would start from. Another tab may have written it.
    shared_tab: Tab,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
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
        let Stored { shared: mut save, error, is_migrated, own, blocked } = stored;
        let (state, notice) = match error {
            _ if blocked => (State::Blocked, None),
            Some(ReadError::Newer) => (State::Newer, None),
            Some(ReadError::Damaged(_)) => (State::Working, Some(say::damaged_save())),
            None => (State::Working, None),
        };
        let reloaded = own.is_some();
        let own = own.unwrap_or_else(|| save.tab.clone());
        let shared_tab = take_over(&mut save, own);
        // A new tab opens on a board, not on the online lobby.
        if save.tab.mode == Mode::Online
            && !(has_server && (reloaded || save.tab.room.is_some() || save.tab.group.is_some()))
        {
            save.tab.mode = Mode::TwoPlayers;
        }
        let storage = Self { known: save.clone(), is_outdated: is_migrated, shared_tab, state };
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
        if (*save == self.known && !self.is_outdated) || !matches!(self.state, State::Working | State::Failing) {
            return None;
        }
        self.shared_tab.follow(&self.known.tab, &save.tab);
        let own = save.write();
        std::mem::swap(&mut save.tab, &mut self.shared_tab);
        let shared = save.write();
        std::mem::swap(&mut save.tab, &mut self.shared_tab);
        (self.known, self.is_outdated) = (save.clone(), false);
        Some(Effect::Save { shared, own })
    }

    /// Returns whether a failure is news.
    pub fn saved(&mut self, worked: bool) -> bool {
        std::mem::replace(&mut self.state, if worked { State::Working } else { State::Failing }) == State::Working
            && !worked
    }

    /// Settings, scores and seats are shared. The game on this tab's board is its own.
    pub fn saved_elsewhere(&mut self, Stored { shared: mut theirs, error, .. }: Stored, save: &mut Save) {
        // Whatever wrote it understood it, so it is not overwritten.
        if error.is_some() {
            self.state = State::Newer;
            return;
        }
        if self.state == State::Newer {
            self.state = State::Working;
        }
        self.shared_tab = take_over(&mut theirs, save.tab.clone());
        (self.known, *save) = (theirs.clone(), theirs);
    }
}

/// Puts this tab's games in a shared save, in which others may have been seated and a series may have gone on.
/// Returns what was there.
fn take_over(save: &mut Save, own: Tab) -> Tab {
    let shared = std::mem::replace(&mut save.tab, own);
    for game in shared.games() {
        let has_later_ending = |own: &LocalGame| {
            let both = own.table.filed.as_ref().zip(game.table.filed.as_ref());
            both.is_some_and(|(own, other)| own.id == other.id && own.time < other.time)
        };
        let is_behind =
            |own: &LocalGame| has_later_ending(own) || game.table.id.as_ref().is_some_and(|id| own.table.is_before(id));
        if save.tab.games().any(is_behind) {
            save.tab.discard(&save.settings, is_behind);
            save.tab.shelve(game.clone());
        }
    }
    save.tab.discard(&save.settings, |own| {
        save.scores.iter().flat_map(RunningScore::games).any(|id| own.table.is_before(id))
    });
    save.discard_replaced_endings();
    let is_counted = |id: &String| save.scores.iter().flat_map(RunningScore::games).any(|counted| counted == id);
    save.tab.shelf.retain(|game| game.table.turn().is_none() || !game.table.id.as_ref().is_some_and(is_counted));
    save.seat_games();
    shared
}
