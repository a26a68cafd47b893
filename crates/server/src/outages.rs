//! The times at which players could not move, which no clock counts against them.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::limits::TIME_TO_MOVE;
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outage {
    /// The start of time, if that is not known.
    pub began: Time,
    pub ended: Time,
}

/// In order, and with none touching another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outages(Arc<[Outage]>);

/// The latest that a store knows, for every room to read.
#[derive(Clone, Default)]
pub(crate) struct KnownOutages(Arc<Mutex<Outages>>);

impl Outages {
    pub fn new(outages: impl IntoIterator<Item = Outage>) -> Self {
        let mut outages: Vec<Outage> = outages.into_iter().filter(|outage| outage.began <= outage.ended).collect();
        outages.sort();
        outages.dedup_by(|later, earlier| {
            let touches = later.began <= earlier.ended;
            earlier.ended = if touches { earlier.ended.max(later.ended) } else { earlier.ended };
            touches
        });
        Self(outages.into())
    }

    pub fn with(&self, more: impl IntoIterator<Item = Outage>) -> Self {
        Self::new(self.0.iter().copied().chain(more))
    }

    /// When a move that began at `start` has had `limit`. It gets back what each outage took, and
    /// is left enough to be made in. One that ran out before an outage gains nothing from it.
    pub fn deadline(&self, start: Time, limit: Duration) -> Time {
        let later = &self.0[self.0.partition_point(|outage| outage.ended <= start)..];
        later.iter().fold(start + limit, |deadline, outage| {
            let left = outage.began.max(start).until(deadline);
            if left.is_zero() { deadline } else { outage.ended + left.max(limit.min(TIME_TO_MOVE)) }
        })
    }
}

impl KnownOutages {
    pub fn get(&self) -> Outages {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Nothing is forgotten, so the order in which answers arrive does not matter.
    pub fn add(&self, more: impl IntoIterator<Item = Outage>) {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *known = known.with(more);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deadline(start: i64, limit: u64, outages: &[(i64, i64)]) -> i64 {
        let time = |seconds| Time::from_millis(seconds * 1000);
        let outages =
            Outages::new(outages.iter().map(|&(began, ended)| Outage { began: time(began), ended: time(ended) }));
        outages.deadline(time(start), Duration::from_secs(limit)).millis() / 1000
    }

    #[test]
    fn a_move_gets_back_the_time_that_was_lost_and_no_more() {
        assert_eq!(deadline(100, 86_400, &[(10, 20), (80_000, 80_030)]), 86_530);
        assert_eq!(deadline(100, 600, &[(650, 660), (200, 300), (250, 310)]), 820);
        assert_eq!(deadline(100, 600, &[(0, 5_000)]), 5_600, "an outage with no known start gives the whole time");
    }

    #[test]
    fn a_move_is_left_enough_time_to_be_made_but_never_more_than_its_limit() {
        assert_eq!(deadline(100, 600, &[(699, 800)]), 815);
        assert_eq!(deadline(100, 10, &[(109, 200)]), 210);
    }

    #[test]
    fn a_move_that_ran_out_before_an_outage_is_still_lost() {
        assert_eq!(deadline(100, 600, &[(700, 800)]), 700);
    }
}
