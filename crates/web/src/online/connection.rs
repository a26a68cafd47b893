//! Requests that outlast lost connections.

use noughts_protocol::online::{Command, Request};

use crate::activity::{Context, Effect};
use crate::phrase::Phrase;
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
    matches!(command, Command::Watch(_) | Command::Resume(_) | Command::List(_))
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
    pub fn open(&mut self) -> Vec<Command> {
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

    /// The server is closing the socket, and may do the same to each new one for a while. Returns whether
    /// the reason is news.
    pub fn dismiss(&mut self, reason: Phrase) -> bool {
        let line = Line::Lost(Some(reason));
        std::mem::replace(&mut self.line, line) != self.line
    }

    pub fn ask_again_at(&mut self, time: u64) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    pub fn is_due(&mut self, now: u64) -> bool {
        self.line == Line::Open && self.due.take_if(|due| *due <= now).is_some()
    }
}
