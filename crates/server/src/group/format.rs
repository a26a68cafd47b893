//! What a round's format decides: when it is over, whom it waits for, and which games score.

use noughts_protocol::online::group::{Opponents, Terms};

use super::meetings::Meetings;
use super::{Group, Id, Moment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// As many games as fit in the time.
    Timed,
    /// Everyone meets everyone once.
    RoundRobin,
}

/// What is left of a round. It is empty where any two members can always be paired.
#[derive(Default)]
pub(super) struct Remaining {
    /// Whom each member has still to play.
    pub opponents: Vec<(Id, Opponents)>,
    /// The absent members, if nothing can be played without one of them.
    pub awaited: Vec<Id>,
}

impl Format {
    pub fn of(terms: Terms) -> Self {
        if terms.seconds.is_some() { Self::Timed } else { Self::RoundRobin }
    }

    /// Whether no more games are to begin. Who is connected has no bearing on it.
    pub fn is_over(self, group: &Group, moment: &Moment) -> bool {
        match self {
            Self::Timed => group.timer.is_up(moment),
            Self::RoundRobin => {
                group.in_play().next().is_none() && unmet(group).iter().all(|(_, others)| others.is_empty())
            }
        }
    }

    /// Whether a game scores though one of its players is no longer in the table. In a round robin it would give points
    /// that the others have no chance of. In a timed round it took time in which they were scoring.
    pub fn scores_against_unlisted(self) -> bool {
        self == Self::Timed
    }

    pub fn remaining(self, group: &Group) -> Remaining {
        if self == Self::Timed {
            return Remaining::default();
        }
        let (unmet, is_ready) = (unmet(group), |id: Id| group.roster[id].is_ready());
        let opponents: Vec<(Id, Opponents)> = unmet
            .iter()
            .map(|(id, others)| match others[..] {
                [] => (*id, Opponents::AllMet),
                _ if others.iter().any(|&other| is_ready(other)) => (*id, Opponents::Present),
                _ => (*id, Opponents::Absent),
            })
            .collect();
        let can_go_on = group.in_play().next().is_some()
            || opponents.iter().any(|&(id, left)| is_ready(id) && left == Opponents::Present);
        let awaited = opponents.iter().filter(|&&(id, left)| !can_go_on && !is_ready(id) && left != Opponents::AllMet);
        Remaining { awaited: awaited.map(|&(id, _)| id).collect(), opponents }
    }
}

/// Each member, with those whom they have yet to finish a game against.
fn unmet(group: &Group) -> Vec<(Id, Vec<Id>)> {
    let members: Vec<Id> = group.roster.iter().filter(|(_, member)| member.belongs()).map(|(id, _)| id).collect();
    let meetings = Meetings::among(&members, group);
    let others = |id: Id| members.iter().copied().filter(|&other| other != id && meetings.of(id, other) == 0).collect();
    members.iter().map(|&id| (id, others(id))).collect()
}
