//! Requests that outlast lost connections.

use noughts_protocol::online::{Command, Message, Refusal, Request, group};

use super::outbox::{self, Place};
use super::silence::{Silence, Step};
use crate::activity::{Context, Effect, Tone};
use crate::phrase::{Phrase, say};
use crate::profile::to_json;

/// The pause before a command from the outbox is sent again, after a refusal that will pass.
const RESEND_MS: u64 = 2000;

#[derive(Default)]
pub struct Connection {
    state: ConnectionState,
    /// The room or group that the socket is in.
    place: Option<Place>,
    /// Sent again after a reconnection.
    unanswered: Vec<Pending>,
    /// To be taken out of the outbox.
    finished: Vec<Pending>,
    requests: u32,
    /// When to refresh a list, or to try for the room again after a refusal that will pass.
    due: Option<u64>,
    silence: Silence,
}

struct Pending {
    request: Request,
    /// Whose outbox it is in.
    place: Option<Place>,
    was_put_off: bool,
    resend_at: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ConnectionState {
    #[default]
    Connecting,
    Open,
    /// It was open, or could not be opened, and the browser keeps trying. With the server's reason, if it gave one.
    Lost(Option<Phrase>),
}

/// Whether a command only finds our place, and so is made afresh on each socket.
pub fn is_subscription(command: &Command) -> bool {
    matches!(
        command,
        Command::Watch(_)
            | Command::Resume(_)
            | Command::List(_)
            | Command::Games { .. }
            | Command::Group(group::Command::Visit(_) | group::Command::Resume(_) | group::Command::Games { .. })
    )
}

impl Pending {
    /// What the player asked for.
    fn command(&self) -> &Command {
        match &self.request.command {
            Command::Deliver { command, .. } => command,
            command => command,
        }
    }

    fn is_delivery(&self) -> bool {
        matches!(self.request.command, Command::Deliver { .. })
    }
}

impl Connection {
    pub fn state(&self) -> &ConnectionState {
        &self.state
    }

    /// Forgets every request that is not in the outbox, and opens a new socket if one is `wanted`.
    pub fn restart(&mut self, wanted: bool, cx: &mut Context) {
        self.tidy_outbox(cx);
        *self = Self { requests: self.requests, silence: Silence::from(self.silence.since), ..Self::default() };
        cx.effect(Effect::Connect(wanted));
    }

    /// Sends now if it can, and otherwise once the connection is back.
    pub fn request(&mut self, command: Command, cx: &mut Context) {
        let place = self.place.clone().filter(|_| outbox::is_kept(&command));
        place.iter().for_each(|place| place.add(&command, &mut cx.save));
        if let Some(Place::Group(code)) = &place
            && let Some(saved) = cx.save.group_mut(code).filter(|_| outbox::is_order(&command))
        {
            saved.ordered = Some(cx.now.time);
        }
        self.send(command, place, cx);
    }

    fn send(&mut self, command: Command, place: Option<Place>, cx: &mut Context) {
        self.requests += 1;
        let request = Request { id: self.requests, command };
        if self.state == ConnectionState::Open {
            cx.effect(Effect::Send(to_json(&request)));
        }
        self.unanswered.push(Pending { request, place, was_put_off: false, resend_at: None });
    }

    /// Sends whatever is in the outbox and not yet on its way, whichever screen, tab or visit put it there.
    pub(super) fn flush(&mut self, here: Option<Place>, cx: &mut Context) {
        self.place = here;
        self.tidy_outbox(cx);
        for place in outbox::drop_old_orders(&mut cx.save, cx.now.time) {
            self.unanswered.retain(|it| it.place.as_ref() != Some(&place) || !outbox::is_order(it.command()));
        }
        for (place, key, command) in outbox::all(&mut cx.save) {
            let is_same = |pending: &Pending| pending.place.as_ref() == Some(&place) && *pending.command() == command;
            match self.state {
                _ if self.unanswered.iter().any(is_same) => {}
                ConnectionState::Open => {
                    self.send(Command::Deliver { key, command: Box::new(command) }, Some(place), cx)
                }
                // It will follow the socket in, and be answered on the screen that it was made on.
                _ if self.place.as_ref() == Some(&place) => self.send(command, Some(place), cx),
                _ => {}
            }
        }
        for pending in self.unanswered.iter_mut().filter(|_| self.state == ConnectionState::Open) {
            if pending.resend_at.take_if(|time| *time <= cx.now.time).is_some() {
                cx.effect(Effect::Send(to_json(&pending.request)));
            }
        }
    }

    fn tidy_outbox(&mut self, cx: &mut Context) {
        for pending in self.finished.drain(..) {
            pending.place.iter().for_each(|place| place.remove(pending.command(), &mut cx.save));
        }
    }

    /// Whatever has been put off is sent again at once.
    pub(super) fn resend_now(&mut self) {
        self.unanswered.iter_mut().for_each(|pending| pending.resend_at = pending.resend_at.and(Some(0)));
    }

    /// After every event while a short clock runs.
    pub fn watch_for_silence(&mut self, cx: &mut Context) {
        if self.state != ConnectionState::Open {
            return;
        }
        match self.silence.step(cx.now.time) {
            Step::Wait => {}
            Step::Ping => cx.effect(Effect::Send(to_json(&Request { id: 0, command: Command::Ping }))),
            // Another node may answer.
            Step::Reconnect => {
                self.state = ConnectionState::Lost(None);
                cx.effect(Effect::Connect(true));
            }
        }
    }

    /// When the server was last heard, unless what it said then still holds.
    pub fn silent_since(&self, now: u64) -> Option<u64> {
        use Command::{Group, Resume, Watch};
        let is_returning =
            self.awaits(|command| matches!(command, Watch(_) | Resume(_) | Group(group::Command::Resume(_))));
        (self.state != ConnectionState::Open || is_returning || self.silence.is_suspect(now))
            .then_some(self.silence.since)
    }

    /// What to show while the connection is lost.
    pub fn trouble(&self) -> Option<Phrase> {
        let ConnectionState::Lost(reason) = &self.state else { return None };
        Some(reason.clone().unwrap_or_else(say::reconnecting))
    }

    /// Whether an answer to such a request from this screen is on its way.
    pub fn awaits(&self, kind: impl Fn(&Command) -> bool) -> bool {
        self.unanswered.iter().any(|pending| !pending.is_delivery() && !pending.was_put_off && kind(pending.command()))
    }

    /// They are not sent again, and their answers will be of no interest.
    pub fn abandon(&mut self, kind: impl Fn(&Command) -> bool) {
        let is_abandoned = |pending: &mut Pending| !pending.is_delivery() && kind(pending.command());
        self.finished.extend(self.unanswered.extract_if(.., is_abandoned));
    }

    /// Takes note of any message, and returns the command that it answers if that is for the caller to follow up.
    pub fn receive(&mut self, message: &Message, has_board: bool, cx: &mut Context) -> Option<Command> {
        self.silence = Silence::from(cx.now.time);
        let index = self.unanswered.iter().position(|pending| Some(pending.request.id) == message.re)?;
        let pending = &mut self.unanswered[index];
        if let Some(refusal) = message.refusal.as_ref().filter(|refusal| refusal.retry && pending.place.is_some()) {
            let is_news = !std::mem::replace(&mut pending.was_put_off, true) && !pending.is_delivery();
            // A pause is on the screen already.
            if is_news && has_board && refusal.code != "paused" {
                cx.say(Tone::Warning, say::refusal(&refusal.code, &refusal.text));
            }
            pending.resend_at = Some(cx.now.time + RESEND_MS);
            return None;
        }
        let pending = self.unanswered.remove(index);
        let command = match (&pending.place, pending.command()) {
            (_, command) if !pending.is_delivery() => Some(command.clone()),
            (Some(Place::Seat(code)), Command::Cancel) => {
                cancelled(code, message.refusal.as_ref(), cx);
                None
            }
            // It may be a repeat of what took effect. The room shows how things stand.
            _ => None,
        };
        self.finished.push(pending);
        command
    }

    /// Returns what has to be sent again.
    pub fn open(&mut self, has_board: bool, cx: &mut Context) -> Vec<Command> {
        if matches!(self.state, ConnectionState::Lost(_)) && has_board {
            cx.say(Tone::Spoken, say::reconnected());
        }
        (self.state, self.due) = (ConnectionState::Open, None);
        let again = self.unanswered.drain(..).filter(|pending| !pending.is_delivery());
        again.map(|pending| pending.request.command).filter(|command| !is_subscription(command)).collect()
    }

    /// Returns whether that is news.
    pub fn lose(&mut self) -> bool {
        let news = !matches!(self.state, ConnectionState::Lost(_));
        if news {
            self.state = ConnectionState::Lost(None);
        }
        news
    }

    /// The server is closing the socket, and may do the same to each new one for a while.
    pub fn dismiss(&mut self, refusal: &Refusal, has_board: bool, cx: &mut Context) {
        let reason = say::refusal(&refusal.code, &refusal.text);
        let is_news = std::mem::replace(&mut self.state, ConnectionState::Lost(Some(reason.clone()))) != self.state;
        // A game on this device is not interrupted for a cause that will pass.
        if is_news && (has_board || !refusal.retry) {
            cx.say(Tone::Warning, reason);
        }
    }

    pub fn ask_again_at(&mut self, time: u64) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    pub fn is_due(&mut self, now: u64) -> bool {
        self.state == ConnectionState::Open && self.due.take_if(|due| *due <= now).is_some()
    }
}

/// An invite that was given up on another screen is forgotten, unless somebody joined it first.
fn cancelled(code: &str, refusal: Option<&Refusal>, cx: &mut Context) {
    match refusal.filter(|refusal| refusal.code == "already_started") {
        Some(refusal) => cx.say(Tone::Warning, say::refusal(&refusal.code, &refusal.text)),
        None => {
            cx.save.forget_seat(code);
            cx.save.tab.room.take_if(|room| room == code);
        }
    }
}
