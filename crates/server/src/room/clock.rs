//! What the passing of time does to a room: its clocks, and the grace period.

use std::time::Duration;

use noughts_protocol::online::{Ending, EventKind, Terms};
use noughts_rules::Seat;

use super::Room;
use crate::limits::{FIRST_MOVE, TIME_TO_MOVE};
use crate::outages::Outages;
use crate::presence::Presence;
use crate::time::{Time, millis};

/// Players who allow this long for a move mean to go away between moves.
const LEISURELY: Duration = Duration::from_hours(1);
/// In a game with no clock that both players had left for that long, the time for the mover to come back too.
const RETURN: Duration = Duration::from_hours(3 * 24);

/// Everything outside a room that bears on it.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub now: Time,
    pub outages: Outages,
    /// When this room was last failed by its store.
    pub failed: Time,
    pub grace: Duration,
    pub presence: Presence,
}

pub(super) fn full_banks(terms: Terms) -> Option<[u32; 2]> {
    terms.clock.map(|clock| [clock.seconds * 1000; 2])
}

impl Room {
    /// When the player to move runs out of time.
    pub fn deadline(&self, moment: &Moment) -> Option<Time> {
        let seat = self.turn().ok()?;
        let first_move = (self.group.is_some() && !self.has_moved(seat)).then_some(FIRST_MOVE);
        let limit = self.time_limit().or(first_move).into_iter().chain(self.bank(seat)).min()?;
        self.runs_out(limit, moment)
    }

    /// When the game ends if nobody does anything. In a group, nobody has to claim it.
    pub fn forfeit_time(&self, moment: &Moment) -> Option<Time> {
        let mover = self.turn().ok().filter(|_| self.group.is_some() && self.clock.is_some());
        let abandoned = mover.and_then(|seat| self.abandoned_at(seat, moment));
        abandoned.map(|time| time.max(moment.failed + TIME_TO_MOVE)).into_iter().chain(self.deadline(moment)).min()
    }

    /// Each seat's time for the whole game, as it is now.
    pub(super) fn banks_at(&self, moment: &Moment) -> Option<[u32; 2]> {
        let mut banks = self.banks?;
        if let Ok(seat) = self.turn()
            && let Some(empty) = self.runs_out(self.bank(seat)?, moment)
        {
            banks[seat as usize] = banks[seat as usize].min(millis(moment.now.until(empty)));
        }
        Some(banks)
    }

    /// The change that is due without anyone asking, if there is one.
    pub fn settle(&self, moment: &Moment) -> Option<Self> {
        let seat = self.turn().ok().filter(|_| self.terms.is_timed())?;
        let has_come = |time: Option<Time>| time.is_some_and(|time| time <= moment.now);
        if has_come(self.deadline(moment)) {
            let mut next = self.next_turn(EventKind::TimedOut, seat, moment);
            next.finish(Ending::TimedOut, Some(seat.other()));
            return Some(next);
        }
        if self.group.is_some() {
            return has_come(self.forfeit_time(moment)).then(|| self.claimed_by(seat.other(), moment));
        }
        let both_here = moment.presence.has(Seat::One) && moment.presence.has(Seat::Two);
        (self.clock.is_none() && both_here).then(|| self.with_clock_started(seat, moment))
    }

    pub(super) fn with_clock_started(&self, mover: Seat, moment: &Moment) -> Self {
        Self { clock: Some(moment.now), ..self.next(EventKind::ClockStarted, mover, None, moment) }
    }

    /// When the opponent of `seat` may claim the game, if `seat` stays away. Only a player who keeps the
    /// other waiting for a move can lose so, and only the time since it became their move counts.
    pub(super) fn abandoned_at(&self, seat: Seat, moment: &Moment) -> Option<Time> {
        let (presence, turn_began) = (moment.presence, self.clock.unwrap_or(self.changed));
        let away_since = presence.away_since(seat).filter(|_| self.turn() == Ok(seat))?.max(turn_began);
        let waiting_since = presence.here_since(seat.other()).unwrap_or(moment.now);
        let was_set_aside = away_since <= waiting_since && turn_began + LEISURELY <= waiting_since;
        match self.time_limit() {
            _ if self.banks.is_some() => Some(away_since + moment.grace),
            Some(limit) if limit >= LEISURELY && self.clock.is_some() => None,
            // The clock is waiting for both players, and one who has yet to come gets a move's time to do so.
            Some(limit) if limit >= LEISURELY => Some(away_since + limit.max(moment.grace)),
            None if was_set_aside => Some((away_since + moment.grace).max(turn_began + RETURN)),
            _ => Some(away_since + moment.grace),
        }
    }

    /// When the present move has had this long, if the clock is running.
    fn runs_out(&self, limit: Duration, moment: &Moment) -> Option<Time> {
        Some(moment.outages.deadline(self.clock?, limit).max(moment.failed + limit.min(TIME_TO_MOVE)))
    }

    fn bank(&self, seat: Seat) -> Option<Duration> {
        self.banks.map(|banks| Duration::from_millis(banks[seat as usize].into()))
    }

    pub(super) fn time_limit(&self) -> Option<Duration> {
        self.terms.move_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }
}
