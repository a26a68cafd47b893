//! Requests that outlast lost connections.

use noughts_protocol::online::{Command, Refusal, Request, group};

use crate::activity::{Context, Effect, Tone};
use crate::phrase::{Phrase, say};
use crate::profile::to_json;

#[derive(Default)]
pub struct Connection {
    line: Line,
    /// Sent again after a reconnection.
    unanswered: Vec<Request>,
    requests: u32,
    /// When to refresh a list, or to try for the room again after a refusal that will pass.
    due: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Line {
    #[default]
    Connecting,
    Open,
    /// It was open, or could not be opened, and the browser keeps trying. With the server's reason, if it gave one.
    Lost(Option<Phrase>),
}

/// Whether a command only finds our place, and so is made afresh on each socket.
pub fn is_errand(command: &Command) -> bool {
    matches!(
        command,
        Command::Watch(_)
            | Command::Resume(_)
            | Command::List(_)
            | Command::Group(group::Command::Visit(_) | group::Command::Resume(_) | group::Command::Games { .. })
    )
}

impl Connection {
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Forgets every request, and opens a new socket if one is `wanted`.
    pub fn restart(&mut self, wanted: bool, cx: &mut Context) {
        *self = Self { requests: self.requests, ..Self::default() };
        cx.effect(Effect::Connect(wanted));
    }

    /// Sends now if it can, and otherwise once the connection is back.
    pub fn request(&mut self, command: Command, cx: &mut Context) {
        self.requests += 1;
        let request = Request { id: self.requests, command };
        if self.line == Line::Open {
            cx.effect(Effect::Send(to_json(&request)));
        }
        self.unanswered.push(request);
    }

    /// What to show while the connection is lost.
    pub fn trouble(&self) -> Option<Phrase> {
        let Line::Lost(reason) = &self.line else { return None };
        Some(reason.clone().unwrap_or_else(say::reconnecting))
    }

    pub fn awaits(&self, kind: impl Fn(&Command) -> bool) -> bool {
        self.unanswered.iter().any(|request| kind(&request.command))
    }

    /// Their answers will be of no interest.
    pub fn abandon(&mut self, kind: impl Fn(&Command) -> bool) {
        self.unanswered.retain(|request| !kind(&request.command));
    }

    pub fn answered(&mut self, id: u32) -> Option<Command> {
        self.unanswered.iter().position(|request| request.id == id).map(|place| self.unanswered.remove(place).command)
    }

    /// Returns what has to be sent again.
    pub fn open(&mut self, has_board: bool, cx: &mut Context) -> Vec<Command> {
        if matches!(self.line, Line::Lost(_)) && has_board {
            cx.say(Tone::Spoken, say::reconnected());
        }
        (self.line, self.due) = (Line::Open, None);
        self.abandon(is_errand);
        self.unanswered.drain(..).map(|request| request.command).collect()
    }

    /// Returns whether that is news.
    pub fn lose(&mut self) -> bool {
        let news = !matches!(self.line, Line::Lost(_));
        if news {
            self.line = Line::Lost(None);
        }
        news
    }

    /// The server is closing the socket, and may do the same to each new one for a while.
    pub fn dismiss(&mut self, refusal: &Refusal, has_board: bool, cx: &mut Context) {
        let reason = say::refusal(&refusal.code, &refusal.text);
        let is_news = std::mem::replace(&mut self.line, Line::Lost(Some(reason.clone()))) != self.line;
        // A game on this device is not interrupted for a cause that will pass.
        if is_news && (has_board || !refusal.retry) {
            cx.say(Tone::Warning, reason);
        }
    }

    pub fn ask_again_at(&mut self, time: u64) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    pub fn is_due(&mut self, now: u64) -> bool {
        self.line == Line::Open && self.due.take_if(|due| *due <= now).is_some()
    }
}
