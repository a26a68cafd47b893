//! Requests and their answers, across lost connections.

use noughts_protocol::online::{Command, MAX_LISTED, Message, Refusal, Request};

use super::{Line, Online};
use crate::data::save::Mode;
use crate::data::{from_json, to_json};
use crate::model::{Effect, Model};
use crate::words;

const RETRY_MS: u64 = 3000;

impl Model {
    pub(in crate::model) fn settle_connection(&mut self) {
        // Looking at a link or a replay does not give up a seat.
        let wanted = self.save.tab.mode == Mode::Online;
        if wanted != (self.online.line != Line::Off) {
            let line = if wanted { Line::Connecting } else { Line::Off };
            self.online = Online { terms: self.online.terms, line, ..Online::default() };
            self.effects.push(Effect::Connect(wanted));
        }
    }

    /// Sends now if it can, and otherwise once the connection is back.
    pub(super) fn request(&mut self, command: Command) {
        self.online.requests += 1;
        let request = Request { id: self.online.requests, command };
        if self.online.line == Line::Open {
            self.effects.push(Effect::Send(to_json(&request)));
        }
        self.online.unanswered.push(request);
    }

    /// Asks for whatever this tab should be showing: its room, or else the lobby's list.
    pub(super) fn ask_for_place(&mut self) {
        if self.online.line != Line::Open {
            return;
        }
        self.online.ask_again_at = None;
        if let Some(code) = self.save.tab.room.clone() {
            return self
                .request(self.save.seat(&code).map_or(Command::Watch(code), |seat| Command::Resume(seat.key.clone())));
        }
        for seats in self.save.seats.clone().chunks(MAX_LISTED) {
            self.request(Command::List(seats.iter().map(|seat| seat.key.clone()).collect()));
        }
    }

    /// Leaves the room. A fresh socket is the surest way to be out of it and to hear no more from it.
    pub(super) fn change_place(&mut self, room: Option<String>) {
        self.save.tab.room = room;
        self.online.line = Line::Off;
    }

    pub(in crate::model) fn receive(&mut self, text: &str) {
        let Ok(message) = from_json::<Message>(text) else {
            return self.warn(words::online::NEWER_SERVER);
        };
        if let Some(hello) = message.hello {
            self.connected(hello.base);
        }
        let answered = self.online.unanswered.iter().position(|request| Some(request.id) == message.re);
        let command = answered.map(|index| self.online.unanswered.remove(index).command);
        match (message.refusal, command) {
            (Some(refusal), Some(command)) => self.refused(refusal, &command),
            (Some(refusal), None) if message.re.is_none() => self.dismissed(refusal),
            (Some(_), None) => {}
            (None, Some(Command::List(keys))) => self.listed(&keys, message.rooms.unwrap_or_default()),
            (None, Some(Command::Cancel)) => self.cancelled(),
            (None, command) => match (command, message.room) {
                (Some(command), Some(room)) => self.admitted(command, room, message.seat),
                (None, Some(room)) => self.room_changed(room, message.seat),
                (_, None) => {}
            },
        }
    }

    fn connected(&mut self, base: Option<String>) {
        if self.online.line == Line::Lost && self.is_online() {
            self.say(words::online::RECONNECTED);
        }
        (self.online.line, self.online.base, self.online.dismissal) = (Line::Open, base, None);
        let mut again = std::mem::take(&mut self.online.unanswered);
        again.retain(|request| !matches!(request.command, Command::Watch(_) | Command::Resume(_) | Command::List(_)));
        // A join finds its own way into the room; anything else needs us back in it first.
        if !again.iter().any(|request| matches!(request.command, Command::Join { .. })) {
            self.ask_for_place();
        }
        again.into_iter().for_each(|request| self.request(request.command));
    }

    pub(in crate::model) fn disconnected(&mut self) {
        if matches!(self.online.line, Line::Connecting | Line::Open) {
            self.online.line = Line::Lost;
            if self.is_online() {
                self.say(words::online::RECONNECTING);
            }
        }
    }

    fn refused(&mut self, refusal: Refusal, command: &Command) {
        match command {
            Command::Watch(_) | Command::Resume(_) | Command::List(_) if refusal.retry => {
                self.online.ask_again_at = Some(self.now.time + RETRY_MS);
            }
            Command::Resume(key) if refusal.code == "wrong_secret" => {
                self.forget_seat(&key.code);
                self.ask_for_place();
            }
            Command::Watch(_) | Command::Resume(_) => self.change_place(None),
            Command::Join { .. } if refusal.code == "unknown_room" => self.change_place(None),
            Command::Join { code, .. } if refusal.code == "seat_taken" => {
                self.forget_seat(code);
                self.ask_for_place();
            }
            Command::Act { .. } => self.online.hoped = None,
            _ => {}
        }
        self.refuse(refusal.text);
    }

    /// The server is closing the socket, and may do the same to each new one for a while.
    fn dismissed(&mut self, refusal: Refusal) {
        // Lost already, so that the reason stays on show when the socket closes.
        self.online.line = Line::Lost;
        if refusal.code == "cancelled" {
            self.change_place(None);
        }
        // A game on this device is not interrupted for a cause that will pass.
        let heeded = self.is_online() || !refusal.retry;
        if heeded && self.online.dismissal.as_ref() != Some(&refusal.text) {
            self.warn(refusal.text.clone());
        }
        self.online.dismissal = Some(refusal.text);
    }

    pub(in crate::model) fn tick(&mut self) {
        if self.online.ask_again_at.take_if(|at| *at <= self.now.time).is_some() {
            self.ask_for_place();
        }
        self.warn_of_clock();
    }
}
