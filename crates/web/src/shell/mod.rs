//! Picks the activity that has the board, and owns the address, the sheet and what is spoken. Every
//! input is an [`Event`], and everything that it does to the outside world is an [`Effect`].

mod activities;
mod asker;
mod event;
mod fetching;
mod funnel;
pub mod gesture;
mod storage;
mod voice;

use activities::{Activities, Kind, deliver};
pub use activities::{Arrival, Part};
use asker::Asker;
pub use event::Event;
use fetching::Fetching;
use noughts_rules::Cell;
use storage::Storage;
pub use storage::Stored;
pub use voice::Said;

use crate::activity::{Ask, Context, Effect, Input, Moment, Page, Tone, Update};
use crate::board::{Board, Cast};
use crate::describe::faults;
use crate::link::Link;
use crate::phrase::say;
use crate::profile::save::Save;
use crate::profile::stored_game::Opponent;
use crate::profile::tab::Mode;
use crate::scene::action::{Action, Button, REVIEW};
use crate::scene::sheet::Sheet;
use crate::scene::{Aim, Scene, looks};
use crate::{archive, local, online, study};

const REFETCH: Action = Action("refetch");

pub struct Shell {
    pub cx: Context,
    pub activities: Activities,
    /// As the last event left it.
    pub scene: Scene,
    pub sheet: Option<Sheet>,
    /// On the status line, and in the open sheet.
    pub status: Said,
    pub note: Said,
    pub fetching: Fetching,
    /// The activity that has taken the board from that of the chosen mode.
    borrower: Option<Kind>,
    asker: Asker,
    storage: Storage,
    /// The fragment that the address is known to have, and the choice of language that the page is known to follow.
    fragment: String,
    language: Option<String>,
    output: Output,
}

/// What the browser is to do after an event.
#[derive(Debug, Default)]
pub struct Output {
    pub effects: Vec<Effect>,
    pub fetches: Vec<Part>,
}

impl Shell {
    /// Restores what was stored and follows the address.
    pub fn new(page: Page, stored: Stored, fragment: &str, now: Moment) -> (Self, Output) {
        let mut cx = Context::new(page, now);
        let (storage, save, notice) = Storage::open(stored, cx.page.has_server);
        cx.save = save;
        cx.say(Tone::Warning, notice);
        local::refile(&mut cx);
        let mut shell = Self {
            scene: waiting_scene(Kind::Local, &cx),
            language: cx.save.settings.language.clone(),
            cx,
            activities: Activities::default(),
            sheet: None,
            status: Said::default(),
            note: Said::default(),
            fetching: Fetching::default(),
            borrower: None,
            asker: Asker::default(),
            storage,
            fragment: String::new(),
            output: Output::default(),
        };
        let output = shell.update(Event::Navigate(fragment.to_owned()), now);
        (shell, output)
    }

    pub fn update(&mut self, event: Event, now: Moment) -> Output {
        self.cx.now = now;
        self.handle(event);
        self.settle();
        std::mem::take(&mut self.output)
    }

    /// Whether the board is the player's own game on this device.
    pub fn is_local(&self) -> bool {
        self.holder() == Kind::Local && self.activities.local.is_scored()
    }

    fn holder(&self) -> Kind {
        self.borrower.unwrap_or(if self.cx.save.tab.mode == Mode::Online { Kind::Online } else { Kind::Local })
    }

    fn handle(&mut self, event: Event) {
        let (cx, activities) = (&mut self.cx, &mut self.activities);
        let (settings, sheet) = (&mut cx.save.settings, self.sheet.as_ref());
        match event {
            Event::Tap(cell) if funnel::previews(&self.scene, cell) => self.preview(cell),
            Event::Play(cell) | Event::Tap(cell) => self.give(funnel::play(&self.scene, cell)),
            Event::Type(text) => self.give(funnel::type_move(&self.scene, &text)),
            // A touch also moves the focus, which must not cancel the preview that it is about to confirm.
            Event::Point(_) if matches!(self.scene.aim, Some(Aim::Previewed(_))) => {}
            Event::Point(cell) => self.scene.aim = cell.map(Aim::Pointed),
            // Keys and swipes come here too, so an action that is not on offer does nothing.
            Event::Press(action) if !self.scene.allows(action) => {}
            Event::Press(REVIEW) => self.handle(Event::Study(study::Event::Analyse(study::Replay::of(&self.scene)))),
            Event::Press(REFETCH) | Event::Refetch => self.fetching.forget_failures(),
            Event::Press(action) => self.give_from_sheet(Ok(Input::Press(action))),
            Event::Confirm => match sheet {
                Some(Sheet::Confirm(question)) => self.give_from_sheet(Ok(Input::Confirm(question.action))),
                _ => self.show(None),
            },
            Event::Rename(seat, text) => {
                cx.say(Tone::Spoken, None);
                self.give(funnel::rename(seat, &text));
            }
            Event::ChooseSymbol(seat, text) => self.give_from_sheet(funnel::choose_symbol(seat, &text)),

            Event::ChooseMode(Mode::Online) if !cx.page.has_server => cx.say(Tone::Warning, say::no_server()),
            Event::ChooseMode(mode) => {
                (cx.save.tab.mode, self.borrower, self.fetching.waiting) = (mode, None, None);
                cx.close_sheet();
                cx.say(Tone::Spoken, None);
                self.fetching.forget_failures();
            }
            Event::ChooseTheme(theme) => settings.theme = theme,
            Event::ChooseLanguage(language) => {
                (settings.language, self.language) = (language.clone(), language.clone());
                cx.effect(Effect::Language(language));
            }
            Event::ToggleSound => settings.muted ^= true,

            Event::Open(sheet) => self.show(Some(sheet)),
            Event::CloseSheet => self.show(None),
            Event::Note(phrase) => cx.say(Tone::News, phrase),
            Event::Navigate(fragment) => self.navigate(fragment),
            Event::Hidden(hidden) => cx.page.hidden = hidden,

            Event::Replied(reply) => {
                self.asker.accept(reply).into_iter().for_each(|answer| self.pass(Input::Answer(answer)))
            }
            Event::ComputerFailed if self.asker.fail() => cx.say(Tone::Warning, say::computer_failed()),
            Event::LanguageFailed => cx.say(Tone::Warning, say::language_failed()),
            Event::Saved(worked) if self.storage.saved(worked) => self.status.add(say::storage_full()),
            Event::FilingFailed if self.storage.warning().is_none() => self.status.add(say::not_filed()),
            Event::ComputerFailed | Event::Saved(_) | Event::FilingFailed => {}
            Event::SavedElsewhere(theirs) => self.storage.saved_elsewhere(theirs.map(|theirs| *theirs), &mut cx.save),
            Event::Erase => cx.effect(Effect::Erase),
            Event::Erased(false) => cx.refuse(say::not_erased()),
            Event::Erased(true) => {
                (cx.save, self.storage, self.borrower) = (Save::default(), Storage::default(), None);
                cx.close_sheet();
                cx.say(Tone::News, say::erased());
            }

            Event::Arrived(arrival) => self.arrived(arrival),
            Event::FetchFailed(part) => self.fetch_failed(part),
            Event::Online(_) if activities.online.is_none() => self.wait_for(Part::Online, event),
            Event::Study(_) if activities.study.is_none() => self.wait_for(Part::Study, event),
            Event::Local(event) => {
                activities.local.update(event, cx);
                self.grant(Some(Kind::Local));
            }
            Event::Online(event) => deliver(activities.online.as_deref_mut(), event, cx),
            Event::Study(event) => {
                deliver(activities.study.as_deref_mut(), event, cx);
                self.grant(Some(Kind::Study));
            }
            Event::Archive(event) => deliver(activities.archive.as_deref_mut(), event, cx),
        }
    }

    fn preview(&mut self, cell: Cell) {
        self.status.replace(Tone::Spoken, Some(say::previewed(looks::cell(&self.scene, cell).label)));
        self.scene.aim = Some(Aim::Previewed(cell));
    }

    fn give(&mut self, checked: funnel::Checked) {
        let holder = self.holder();
        self.scene.aim = None;
        // Using the board is a change of mind, unless the board itself is waiting.
        self.fetching.waiting.take_if(|_| self.activities.get(holder).is_some());
        match checked {
            Ok(input) => self.pass(input),
            Err(reason) => self.cx.refuse(reason),
        }
    }

    /// The sheet has done its job, unless it has a refusal to show.
    fn give_from_sheet(&mut self, checked: funnel::Checked) {
        if checked.is_ok() {
            self.show(None);
        }
        self.give(checked);
    }

    fn pass(&mut self, input: Input) {
        let holder = self.holder();
        self.activities.get_mut(holder).into_iter().for_each(|activity| activity.input(input.clone(), &mut self.cx));
        self.grant(Some(holder));
    }

    fn navigate(&mut self, fragment: String) {
        let link = Link::read(&fragment);
        (self.fragment, self.fetching.waiting) = (fragment, None);
        match link {
            Ok(Link::None) => self.borrower.take().into_iter().for_each(|_| self.show(None)),
            Ok(Link::Learn) => self.show(Some(Sheet::Learn)),
            // It has the board even while it is being fetched, so that the address stays.
            Ok(Link::Study(fields)) => {
                self.borrower = Some(Kind::Study);
                self.handle(Event::Study(study::Event::Link(fields)));
            }
            Ok(Link::Game(table)) => self.handle(Event::Local(local::Event::Link(table))),
            Ok(_) if !self.cx.page.has_server => self.cx.say(Tone::Warning, say::no_server()),
            Ok(link) => {
                (self.cx.save.tab.mode, self.borrower) = (Mode::Online, None);
                self.handle(Event::Online(online::Event::Link(link)));
            }
            Err(error) => self.cx.say(Tone::Warning, faults::link(&error)),
        }
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        if sheet.as_ref().and_then(Part::of).is_some() {
            self.fetching.forget_failures();
        }
        let statistics = Some(Sheet::Statistics);
        if (self.sheet == statistics) != (sheet == statistics) {
            self.handle(Event::Archive(archive::Event::Show(sheet == statistics)));
        }
        (self.sheet, self.note) = (sheet, Said::default());
    }

    fn wait_for(&mut self, part: Part, event: Event) {
        self.fetching.waiting = Some((part, event));
        self.fetching.forget_failures();
    }

    fn arrived(&mut self, arrival: Arrival) {
        self.activities.receive(arrival);
        if self.sheet == Some(Sheet::Statistics) {
            self.handle(Event::Archive(archive::Event::Show(true)));
        }
        if let Some((_, event)) = self.fetching.waiting.take_if(|(part, _)| self.activities.state(*part).is_some()) {
            self.handle(event);
        }
    }

    /// Whatever was pressed can be pressed again. A sheet or a mode shows a button of its own for that.
    fn fetch_failed(&mut self, part: Part) {
        self.fetching.fail(part);
        let awaited = self.fetching.waiting.as_ref().is_some_and(|&(awaited, _)| awaited == part);
        if awaited
            || self.sheet.as_ref().and_then(Part::of) == Some(part)
            || self.activities.get(self.holder()).is_none()
        {
            self.cx.say(Tone::Warning, say::part_failed());
        }
    }

    /// Does what has been asked. Only `asker` can be given the board.
    fn grant(&mut self, asker: Option<Kind>) {
        for ask in self.cx.take_asks() {
            match ask {
                Ask::Say(tone, phrase) if self.sheet.is_some() => self.note.replace(tone, phrase),
                Ask::Say(tone, phrase) => self.status.replace(tone, phrase),
                Ask::Sheet(sheet) => self.show(sheet),
                Ask::TakeBoard => self.borrower = asker,
                Ask::GoHome => self.borrower = None,
                Ask::Effect(effect) => self.output.effects.push(effect),
            }
        }
        self.cx.is_home = self.borrower.is_none();
    }

    /// All this follows from the state, so no handler can forget it.
    fn settle(&mut self) {
        self.grant(None);
        let before = self.holder();
        for kind in Kind::ALL {
            let has_board = kind == self.holder();
            self.cx.competing = self.activities.all().any(|(_, activity)| activity.is_competing());
            self.activities.get_mut(kind).into_iter().for_each(|activity| activity.settle(has_board, &mut self.cx));
            self.grant(Some(kind));
        }
        if self.holder() != before {
            return self.settle();
        }

        let (cx, holder) = (&mut self.cx, self.activities.get(before));
        let effects = &mut self.output.effects;
        effects.extend(self.asker.settle(holder.and_then(|holder| holder.question(cx))));
        effects.extend(self.storage.settle(&mut cx.save));
        if let Some(fragment) = holder.map(|holder| holder.address(cx)).filter(|fragment| *fragment != self.fragment) {
            self.fragment.clone_from(&fragment);
            effects.push(Effect::Address(fragment));
        }
        if cx.save.settings.language != self.language {
            self.language.clone_from(&cx.save.settings.language);
            effects.push(Effect::Language(self.language.clone()));
        }

        let wanted = [
            online::is_wanted(cx).then_some(Part::Online),
            self.sheet.as_ref().and_then(Part::of),
            self.fetching.waiting.as_ref().map(|&(part, _)| part),
        ];
        let absent = wanted.into_iter().flatten().filter(|&part| self.activities.state(part).is_none());
        self.output.fetches.extend(absent.filter(|&part| self.fetching.want(part)));
        self.scene = self.next_scene();
    }

    fn next_scene(&self) -> Scene {
        let holder = self.activities.get(self.holder());
        let mut scene = holder.map_or_else(|| waiting_scene(self.holder(), &self.cx), |holder| holder.scene(&self.cx));
        if self.holder().part().is_some_and(|part| self.fetching.has_failed(part)) {
            (scene.headline, scene.buttons) = (say::not_loaded_yet(), vec![Button::primary(REFETCH, say::try_again())]);
        }
        let mut others = self.activities.all().filter(|&(kind, _)| kind != self.holder());
        scene.slots.reminder = others.find_map(|(_, activity)| activity.reminder(&self.cx));
        scene.slots.storage = self.storage.warning();
        scene.aim =
            self.scene.aim.filter(|aim| scene.board.game == self.scene.board.game && scene.can_play(aim.cell()));
        scene
    }
}

/// While an activity is being fetched.
fn waiting_scene(kind: Kind, cx: &Context) -> Scene {
    let mut cast = Cast::strangers(if kind == Kind::Online { Opponent::Online } else { Opponent::Person });
    cast.players[0] = cx.save.settings.players[0].clone();
    let mut scene = Scene::panel(Board::of(cx.save.tab.table(), &cast), say::loading(), None);
    scene.seats.iter_mut().for_each(|seat| seat.locked = true);
    scene
}
