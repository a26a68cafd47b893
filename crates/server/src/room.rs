//! A room as a pure state machine: no sockets, no storage, and time only as an argument.
//!
//! Each transition returns the next version of the room, or `None` if there is nothing to change,
//! and leaves this one as it was. The caller stores the new version before anyone sees it.

mod actions;
mod clock;
#[cfg(test)]
mod properties;
#[cfg(test)]
pub(crate) mod tests;
mod view;

use noughts_protocol::online::{End, Ending, Event, EventKind, Offer, OfferKind, Terms};
use noughts_protocol::player::Player;
use noughts_rules::{Game, RuleSet, Score, Seat, Series};
use serde::{Deserialize, Serialize};

use crate::code::Key;
use crate::limits::{INVITE_LIFE, ROOM_LIFE};
use crate::refusal::Refusal;
use crate::time::Time;
pub(crate) use clock::Moment;

pub(crate) type Transition = Result<Option<Room>, Refusal>;

/// The database holds this as JSON. `store/format.rs` says what a change to it must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Room {
    version: u32,
    /// The versions at which the game and the pending offer last changed. A request that answers
    /// an earlier one is stale.
    game_version: u32,
    offer_version: u32,
    event: Event,
    changed: Time,
    terms: Terms,
    host: Member,
    guest: Option<Member>,
    number: u32,
    starter: Seat,
    game: Game,
    began: Time,
    /// When the present move began, once the game's clock has started.
    clock: Option<Time>,
    taken_back: bool,
    end: Option<End>,
    /// When the last game ended. An earlier release may have left it out.
    ended: Option<Time>,
    score: Score,
    series: Option<Series>,
    offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Member {
    key: Key,
    player: Player,
}

impl Room {
    pub fn new(key: Key, player: Player, terms: Terms, now: Time) -> Result<Self, Refusal> {
        if terms.move_seconds.is_some_and(|seconds| !Terms::MOVE_SECONDS.contains(&seconds)) {
            return Err(Refusal::BadTerms);
        }
        Ok(Self {
            version: 1,
            game_version: 1,
            offer_version: 1,
            event: Event { kind: EventKind::Created, seat: Seat::One, offer: None },
            changed: now,
            terms,
            host: Member { key, player },
            guest: None,
            number: 1,
            starter: terms.first,
            game: Game::new(terms.rules),
            began: now,
            clock: None,
            taken_back: false,
            end: None,
            ended: None,
            score: Score::default(),
            series: new_series(terms, terms.first)?,
            offer: None,
        })
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    /// What made this version.
    pub fn event(&self) -> EventKind {
        self.event.kind
    }

    /// Whether this version ends a game because a player was slow or absent.
    pub fn is_forfeited(&self) -> bool {
        matches!(self.event.kind, EventKind::TimedOut | EventKind::Claimed)
    }

    pub fn rules(&self) -> RuleSet {
        self.terms.rules
    }

    pub fn is_invite(&self) -> bool {
        self.guest.is_none()
    }

    pub fn expires(&self) -> Time {
        self.changed + if self.is_invite() { INVITE_LIFE } else { ROOM_LIFE }
    }

    pub fn seat_of(&self, key: &Key) -> Option<Seat> {
        [Seat::One, Seat::Two].into_iter().find(|&seat| self.member(seat).is_some_and(|member| member.key == *key))
    }

    pub fn join(&self, key: &Key, mut player: Player, moment: &Moment) -> Transition {
        if self.seat_of(key).is_some() {
            return Ok(None);
        }
        if !self.is_invite() {
            return Err(Refusal::SeatTaken);
        }
        let taken = &self.host.player.symbol;
        if player.symbol.resembles(taken) {
            player.symbol = taken.plain_opposite();
        }
        let mut next = self.next(EventKind::Joined, Seat::Two, None, moment);
        next.guest = Some(Member { key: key.clone(), player });
        next.begin(Seat::Two, moment);
        Ok(Some(next))
    }

    pub fn rename(&self, seat: Seat, player: Player, moment: &Moment) -> Transition {
        if self.member(seat.other()).is_some_and(|other| other.player.symbol.resembles(&player.symbol)) {
            return Err(Refusal::SymbolTaken);
        }
        let mut next = self.next(EventKind::Renamed, seat, None, moment);
        let member = match seat {
            Seat::One => &mut next.host,
            Seat::Two => next.guest.as_mut().ok_or(Refusal::NotSeated)?,
        };
        if member.player == player {
            return Ok(None);
        }
        member.player = player;
        Ok(Some(next))
    }

    fn member(&self, seat: Seat) -> Option<&Member> {
        match seat {
            Seat::One => Some(&self.host),
            Seat::Two => self.guest.as_ref(),
        }
    }

    /// The seat to move, or why there is none.
    fn turn(&self) -> Result<Seat, Refusal> {
        match self.game.position().turn() {
            _ if self.is_invite() => Err(Refusal::NotStarted),
            Some(mark) if self.end.is_none() => Ok(Seat::playing(mark, self.starter)),
            _ => Err(Refusal::GameOver),
        }
    }

    /// A copy at the next version, for a transition to complete.
    fn next(&self, kind: EventKind, seat: Seat, offer: Option<OfferKind>, moment: &Moment) -> Self {
        let version = self.version.saturating_add(1);
        Self { version, event: Event { kind, seat, offer }, changed: moment.now, ..self.clone() }
    }

    /// Starts a game at the request of `by`, who is evidently here.
    fn begin(&mut self, by: Seat, moment: &Moment) {
        self.game = Game::new(self.terms.rules);
        self.game_version = self.version;
        self.began = moment.now;
        self.clock = moment.presence.has(by.other()).then_some(moment.now);
        self.taken_back = false;
        self.end = None;
    }

    fn finish(&mut self, how: Ending, winner: Option<Seat>) {
        (self.end, self.ended) = (Some(End { how, winner }), Some(self.changed));
        self.game_version = self.version;
        self.set_offer(None);
        self.score.record(winner);
        if let Some(series) = &mut self.series {
            // Cannot fail: a won series is replaced before another game begins.
            let _ = series.record(winner);
        }
    }

    fn set_offer(&mut self, offer: Option<Offer>) {
        self.offer = offer;
        self.offer_version = self.version;
    }
}

fn new_series(terms: Terms, first: Seat) -> Result<Option<Series>, Refusal> {
    terms.best_of.map(|length| Series::new(length, first).map_err(|_| Refusal::BadTerms)).transpose()
}
