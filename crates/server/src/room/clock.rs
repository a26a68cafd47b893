//! What the passing of time does to a room: the limit on a move, and the grace period.

use std::time::Duration;

use noughts_protocol::online::{Ending, EventKind};
use noughts_rules::Seat;

use super::Room;
use crate::limits::TIME_TO_MOVE;
use crate::outages::Outages;
use crate::presence::Presence;
use crate::time::Time;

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

impl Room {
    /// When the player to move runs out of time.
    pub fn deadline(&self, moment: &Moment) -> Option<Time> {
        self.turn().ok()?;
        let limit = self.time_limit()?;
        Some(moment.outages.deadline(self.clock?, limit).max(moment.failed + limit.min(TIME_TO_MOVE)))
    }

    /// The change that is due without anyone asking, if there is one.
    pub fn settle(&self, moment: &Moment) -> Option<Self> {
        let (seat, _) = (self.turn().ok()?, self.time_limit()?);
        match self.deadline(moment) {
            Some(deadline) if deadline <= moment.now => {
                let mut next = self.next(EventKind::TimedOut, seat, None, moment);
                next.finish(Ending::TimedOut, Some(seat.other()));
                Some(next)
            }
            None if moment.presence.has(Seat::One) && moment.presence.has(Seat::Two) => {
                Some(Self { clock: Some(moment.now), ..self.next(EventKind::ClockStarted, seat, None, moment) })
            }
            _ => None,
        }
    }

    /// When the opponent of `seat` may claim the game, if `seat` stays away. Only a player who keeps the
    /// other waiting for a move can lose so, and only the time since it became their move counts.
    pub(super) fn abandoned_at(&self, seat: Seat, moment: &Moment) -> Option<Time> {
        let (presence, turn_began) = (moment.presence, self.clock.unwrap_or(self.changed));
        let away_since = presence.away_since(seat).filter(|_| self.turn() == Ok(seat))?.max(turn_began);
        let waiting_since = presence.here_since(seat.other()).unwrap_or(moment.now);
        let was_set_aside = away_since <= waiting_since && turn_began + LEISURELY <= waiting_since;
        match self.time_limit() {
            Some(limit) if limit >= LEISURELY && self.clock.is_some() => None,
            // The clock is waiting for both players, and one who has yet to come gets a move's time to do so.
            Some(limit) if limit >= LEISURELY => Some(away_since + limit.max(moment.grace)),
            None if was_set_aside => Some((away_since + moment.grace).max(turn_began + RETURN)),
            _ => Some(away_since + moment.grace),
        }
    }

    fn time_limit(&self) -> Option<Duration> {
        self.terms.move_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }
}
