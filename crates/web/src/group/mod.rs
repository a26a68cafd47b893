//! Hosting a group, or playing in one. The server pairs everyone and moves this socket from game to game.

mod answers;
pub mod phrases;
mod presses;
pub mod results;
mod scene;
pub mod terms;

use noughts_protocol::online::group::{self as wire, Entry, Order, Stance, Wish};
use noughts_protocol::online::{Command, SeatKey};
use noughts_protocol::player::Name;
pub use presses::PLAY_TOO;
pub use scene::Panel;

use crate::activity::{Activity, Context, Heard, Input, Tone, Update};
use crate::describe::faults;
use crate::link;
use crate::phrase::{Phrase, say};
use crate::profile::seat::SavedGroup;
use crate::profile::tab::Mode;
use crate::remote::connection::Connection;
use crate::remote::seen::{Seen, seconds_left};
use crate::remote::{self, news};
use crate::scene::Scene;

#[derive(Default)]
pub struct Group {
    connection: Connection,
    /// The code that the socket is for, if there is one.
    errand: Option<String>,
    /// The tab's group as the server last described it, and when.
    told: Option<(wire::Group, u64)>,
    /// The member's latest game.
    seen: Option<Seen>,
    /// From a private link. It replaces a secret that is already held only once the server has accepted it.
    offered: Option<String>,
    /// The game that the host has opened large.
    opened: Option<wire::Board>,
    /// The member that the host is being asked about.
    removing: u16,
    /// Whether any games have been filed since the page opened.
    has_filed: bool,
    has_board: bool,
}

#[derive(Clone, Debug)]
pub enum Event {
    Order(Order),
    /// Asks first.
    Remove(u16),
    /// Opens this member's game large.
    Watch(u16),
    /// As it was typed.
    Name(String),
}

impl Group {
    pub fn told(&self) -> Option<&wire::Group> {
        self.told.as_ref().map(|(group, _)| group)
    }

    /// What stands in for the board, if anything does.
    pub fn panel(&self, cx: &Context) -> Option<Panel> {
        scene::panel(self, cx).filter(|_| self.has_board)
    }

    pub fn has_board(&self) -> bool {
        self.has_board
    }

    pub fn is_watching(&self) -> bool {
        self.opened.is_some()
    }

    pub fn seconds_left(&self, cx: &Context) -> Option<u32> {
        let (group, at) = self.told.as_ref()?;
        Some(seconds_left(group.left_ms?, *at, if group.phase == wire::Phase::Playing { cx.now.time } else { *at }))
    }

    /// Our own line of the table, unless we have left or been removed.
    fn own(&self) -> Option<&Entry> {
        let entry = &self.told()?.you.as_ref()?.entry;
        (!matches!(entry.stance, Stance::Left | Stance::Removed)).then_some(entry)
    }

    fn ask(&mut self, command: wire::Command, cx: &mut Context) {
        self.connection.request(Command::Group(command), cx);
    }

    /// Finds our place on a new socket.
    fn resume(&mut self, cx: &mut Context) {
        let Some(code) = self.errand.clone() else { return };
        let command = match self.offered.clone().or_else(|| Some(cx.save.group(&code)?.key.secret.clone())) {
            Some(secret) => wire::Command::Resume(SeatKey { code, secret }),
            None => wire::Command::Visit(code),
        };
        self.ask(command, cx);
    }

    /// A member who is looking at something else gives up their socket, so that nobody is paired with an empty chair.
    fn wanted(&self, cx: &Context) -> Option<String> {
        let code = cx.save.tab.group.as_ref()?;
        let is_looking = self.has_board && (!cx.page.hidden || self.own().is_none());
        (is_looking || cx.save.group(code).is_some_and(|saved| saved.playing)).then(|| code.clone())
    }

    /// A host's secret may be the only copy, so no link replaces it.
    fn take_secret(&mut self, key: SeatKey, cx: &mut Context) {
        let can_replace = cx.save.group(&key.code).is_some_and(|saved| !saved.host);
        cx.save.add_group(SavedGroup::new(key.clone(), cx.save.own_id()));
        (self.offered, self.errand) = (can_replace.then_some(key.secret), None);
    }

    fn change_errand(&mut self, errand: Option<String>, cx: &mut Context) {
        self.connection.restart(errand.is_some(), cx);
        if self.told().map(|group| &group.code) != cx.save.tab.group.as_ref() {
            (self.told, self.seen, self.opened) = (None, None, None);
        }
        let unsent = errand.as_ref().and_then(|code| cx.save.group(code)?.unsent.clone());
        self.seen = Seen::resend(unsent, &mut self.connection, cx).or(self.seen.take());
        self.errand = errand;
    }
}

impl Update<Event> for Group {
    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Order(order) => presses::order(self, order, cx),
            Event::Remove(id) => presses::ask_to_remove(self, id, cx),
            Event::Watch(id) => {
                self.opened = self
                    .told()
                    .and_then(|group| group.boards.iter().rev().find(|board| board.members.contains(&id)))
                    .cloned();
                cx.say(Tone::Spoken, None);
            }
            Event::Name(text) => match Name::typed(&text) {
                Ok(name) => self.ask(wire::Command::Wish(Wish::Name(name)), cx),
                Err(error) => cx.refuse(faults::text(error)),
            },
        }
    }
}

impl Activity for Group {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Some(seen) = self.seen.as_mut().filter(|seen| seen.is_playing()) {
            remote::presses::input(&input, seen, &mut self.connection, cx);
        }
        presses::input(self, input, cx);
    }

    fn hear(&mut self, heard: Heard, cx: &mut Context) {
        match heard {
            Heard::Received(text) => answers::receive(self, &text, cx),
            Heard::Disconnected if self.connection.lose() && self.has_board => {
                cx.say(Tone::Spoken, self.connection.trouble())
            }
            Heard::Disconnected => {}
            Heard::Tick => {
                if self.connection.is_due(cx.now.time) {
                    self.resume(cx);
                }
                self.seen.iter_mut().for_each(|seen| news::of_time(seen, cx));
            }
        }
    }

    fn settle(&mut self, has_board: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.has_board, has_board) && !has_board && self.is_competing() {
            cx.say(Tone::Warning, say::left_game());
        }
        if let Some((code, secret)) = cx.save.tab.group.clone().zip(cx.group_secret.take()) {
            self.take_secret(SeatKey { code, secret }, cx);
        }
        let errand = self.wanted(cx);
        if errand != self.errand {
            self.change_errand(errand, cx);
        }
    }

    fn scene(&self, cx: &Context) -> Scene {
        scene::build(self, cx)
    }

    fn address(&self, cx: &Context) -> String {
        cx.save.tab.group.as_deref().map(link::to_group).unwrap_or_default()
    }

    fn reminder(&self, cx: &Context) -> Option<Phrase> {
        phrases::reminder(self.told().filter(|_| cx.save.tab.group.is_some())?, self.seen.as_ref(), cx)
    }

    fn is_competing(&self) -> bool {
        self.errand.is_some() && self.seen.as_ref().is_some_and(Seen::is_playing)
    }
}

/// Whether there is anything for this activity to do, even without the board.
pub fn is_wanted(cx: &Context) -> bool {
    let Some(code) = cx.save.tab.group.as_ref().filter(|_| cx.page.has_server) else { return false };
    cx.save.tab.mode == Mode::Online || cx.save.group(code).is_some_and(|saved| saved.playing)
}
