//! The state of the page. Every input is an [`Event`], and everything that it does to the outside
//! world is an [`Effect`].

mod cast;
pub mod coach;
mod event;
pub mod gesture;
mod history;
mod input;
mod local;
mod looks;
pub mod online;
mod preferences;
mod questions;
mod results;
mod scene;
mod storage;
#[cfg(test)]
mod tests;
mod visit;

pub use cast::Cast;
pub use event::{Action, Cue, Effect, Event, Moment};
pub use history::History;
pub use looks::{Card, CardKind, CellLook};
use noughts_protocol::worker::Request;
use noughts_rules::{Cell, Level, RuleSet, Seat};
use online::Online;
use preferences::typed_number;
pub use scene::{Panel, Scene};
use storage::Storage;
pub use storage::Stored;
use visit::Visit;

use crate::data::link;
use crate::data::save::{Mode, Save};

pub struct Model {
    pub save: Save,
    pub page: Page,
    /// What is on the board instead of the player's own game.
    visit: Option<Visit>,
    pub online: Online,
    pub said: Said,
    pub sheet: Option<Sheet>,
    /// The outcome of the last thing done in the sheet.
    pub sheet_note: String,
    /// Loaded only while a sheet shows it.
    pub history: Option<History>,
    aim: Option<Aim>,
    hint: Option<coach::Hint>,
    /// What the worker has yet to answer.
    asked: Option<Request>,
    requests: u32,
    storage: Storage,
    /// The fragment that the address is known to have.
    fragment: String,
    now: Moment,
    effects: Vec<Effect>,
}

/// Where the page was loaded from.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// Without a fragment.
    pub address: String,
    /// False for an export.
    pub has_server: bool,
}

/// The latest event, in words, for the status line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Said {
    pub text: String,
    pub tone: Tone,
    /// Rises each time, so that the same words can be spoken twice.
    pub count: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Only spoken, because the board shows it.
    #[default]
    Spoken,
    /// Shown too.
    News,
    /// Shown as something amiss.
    Warning,
}

/// A cell that is being considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    Pointed(Cell),
    /// Touched once; a second touch plays it.
    Previewed(Cell),
}

/// What is open over the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Games,
    Rules(RuleSet),
    Symbol(Seat),
    Series,
    Statistics,
    Learn,
    /// The fragment of a game's link.
    Share(String),
    Help,
    BoardInWords,
    Data,
    ConfirmErase,
    ConfirmLevel(Level),
    ConfirmResign,
    PrivateLink,
}

impl Model {
    /// Restores what was stored and follows the address. Returns the first effects too.
    pub fn new(page: Page, stored: Stored, fragment: &str, now: Moment) -> (Self, Vec<Effect>) {
        let mut model = Self {
            save: Save::default(),
            page,
            visit: None,
            online: Online::default(),
            said: Said::default(),
            sheet: None,
            sheet_note: String::new(),
            history: None,
            aim: None,
            hint: None,
            asked: None,
            requests: 0,
            storage: Storage::default(),
            fragment: String::new(),
            now,
            effects: Vec::new(),
        };
        model.restore(stored);
        let effects = model.update(Event::Navigate(fragment.to_owned()), now);
        (model, effects)
    }

    pub fn update(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.now = now;
        self.handle(event);
        // These follow from the state, so no handler can forget them.
        self.settle_hint();
        self.settle_question();
        self.settle_save();
        self.settle_address();
        self.settle_connection();
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Play(cell) => self.play(cell),
            Event::Tap(cell) => self.tap(cell),
            Event::Type(text) => self.type_move(&text),
            Event::Point(cell) => self.point(cell),
            Event::Press(action) => self.press(action),
            Event::Replied(reply) => self.replied(reply),
            Event::Study(study) => self.study(study),
            Event::ComputerFailed => self.computer_failed(),

            Event::ChooseMode(mode) => self.choose_mode(mode),
            Event::ChooseRules(rules) => self.choose_rules(rules),
            Event::ChooseBoard(numbers) => self.choose_board(numbers),
            Event::ChooseLevel(level) => self.choose_level(level),
            Event::ChooseStart(start) => self.choose_start(start),
            Event::ChooseTheme(theme) => self.save.settings.theme = theme,
            Event::ChooseSymbol(seat, text) => self.choose_symbol(seat, text),
            Event::Rename(seat, text) => self.rename(seat, text),
            Event::ToggleSound => self.save.settings.muted ^= true,
            Event::ResetScore => self.reset_score(),
            Event::StartSeries(length) => self.start_series(length),
            Event::TypeSeries(text) => self.start_series(typed_number(&text)),
            Event::EndSeries => self.end_series(),

            Event::Open(sheet) => self.show(Some(sheet)),
            Event::CloseSheet => self.show(None),
            Event::Note(text) => self.note(text),
            Event::Navigate(fragment) => self.navigate(fragment),

            Event::Saved(worked) => self.saved(worked),
            Event::SavedElsewhere(text) => self.saved_elsewhere(text),
            Event::FilingFailed => self.filing_failed(),
            Event::History(rows) => self.history = self.sheet.as_ref().map(|_| History::read(rows)),
            Event::Export => self.effects.push(Effect::LoadForExport),
            Event::Exporting(rows) => self.export(rows),
            Event::Import(bytes) => self.import(bytes),
            Event::Imported(added, save) => self.imported(added, *save),
            Event::Erase => self.effects.push(Effect::Erase),
            Event::Erased(worked) => self.erased(worked),

            Event::ChooseTerms(terms) => self.online.terms = terms,
            Event::Enter(text) => self.enter_typed(&text),
            Event::Received(text) => self.receive(&text),
            Event::Disconnected => self.disconnected(),
            Event::Tick => self.tick(),
        }
    }

    /// Everything that the main screen shows.
    pub fn scene(&self) -> Scene {
        let mut scene = match &self.visit {
            Some(visit) => self.visit_scene(visit),
            None if self.is_online() => self.online_scene(),
            None => self.local_scene(),
        };
        if let Some(warning) = self.storage.warning() {
            warning.clone_into(&mut scene.detail);
        }
        scene.take_aim(self.aim);
        if let Some(hint) = self.hint.as_ref().filter(|_| !scene.previewed) {
            hint.dress(&mut scene);
        }
        scene
    }

    pub fn is_online(&self) -> bool {
        self.visit.is_none() && self.save.tab.mode == Mode::Online
    }

    pub fn is_in_room(&self) -> bool {
        self.is_online() && self.save.tab.room.is_some()
    }

    /// Whether the board is the player's own game on this device.
    pub fn is_local(&self) -> bool {
        self.visit.is_none() && !self.is_online()
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        if sheet == Some(Sheet::Statistics) {
            self.effects.push(Effect::LoadHistory);
        }
        self.history = None;
        self.sheet_note.clear();
        self.sheet = sheet;
    }

    fn settle_address(&mut self) {
        let fragment = match (&self.visit, &self.save.tab.room) {
            (Some(visit), _) => visit.fragment(),
            (None, Some(code)) if self.is_online() => link::to_room(code),
            (None, _) => String::new(),
        };
        if fragment != self.fragment {
            self.fragment.clone_from(&fragment);
            self.effects.push(Effect::Address(fragment));
        }
    }

    /// Speaks an event. Whatever was being aimed at is out of date.
    fn say(&mut self, text: impl Into<String>) {
        self.said = Said { text: text.into(), tone: Tone::Spoken, count: self.said.count + 1 };
        self.aim = None;
    }

    /// Speaks and shows something on the status line.
    fn tell(&mut self, text: impl Into<String>) {
        self.say(text);
        self.said.tone = Tone::News;
    }

    /// The same, for something amiss.
    fn warn(&mut self, text: impl Into<String>) {
        self.say(text);
        self.said.tone = Tone::Warning;
    }

    /// Tells the player wherever they are looking.
    fn note(&mut self, text: impl Into<String>) {
        if self.sheet.is_some() { self.sheet_note = text.into() } else { self.tell(text) }
    }

    /// Warns the player wherever they are looking.
    fn object(&mut self, text: impl Into<String>) {
        if self.sheet.is_some() { self.sheet_note = text.into() } else { self.warn(text) }
    }

    fn refuse(&mut self, text: impl Into<String>) {
        self.object(text);
        self.cue(Cue::Refusal);
    }

    fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }
}
