//! Who plays whom next, and who starts.

use std::collections::HashMap;
use std::time::Duration;

use super::standings::Standings;
use super::{Group, Id, Moment};
use crate::time::Time;

/// How long two players who have just met wait for somebody else's game to end. If they have met twice
/// in a row they wait until one does, or else four players could stay in the same two pairs for good.
const PATIENCE: Duration = Duration::from_secs(20);

/// A pair's cost is their difference in points, and this for each time that they have met.
const MEETING: u64 = 1 << 20;
const REPEAT: u64 = 1 << 40;
const FORBIDDEN: u64 = 1 << 50;

/// How often each two of some members have met in this round, in games that counted.
struct Meetings(HashMap<[Id; 2], u64>);

impl Meetings {
    fn among(members: &[Id], group: &Group) -> Self {
        let mut wanted = vec![false; group.roster.iter().count()];
        members.iter().for_each(|&id| wanted[usize::from(id)] = true);
        let mut counts = HashMap::new();
        for game in group.games[group.earlier..].iter().filter(|game| game.counts()) {
            let [a, b] = game.0;
            if wanted[usize::from(a)] && wanted[usize::from(b)] {
                *counts.entry([a.min(b), a.max(b)]).or_default() += 1;
            }
        }
        Self(counts)
    }

    fn of(&self, a: Id, b: Id) -> u64 {
        self.0.get(&[a.min(b), a.max(b)]).copied().unwrap_or(0)
    }
}

/// One player left alone has not finished, unless there is nobody for whom to wait.
pub(super) fn all_have_met(group: &Group, standings: &Standings, moment: &Moment) -> bool {
    if group.roster.iter().any(|(id, _)| standings[id].is_playing()) {
        return false;
    }
    let belonging = || group.roster.iter().filter(|(_, member)| member.belongs());
    let mut members: Vec<Id> = belonging().filter(|(_, member)| member.is_present(moment)).map(|(id, _)| id).collect();
    if members.len() < 2 {
        members = belonging().map(|(id, _)| id).collect();
    }
    Meetings::among(&members, group).0.len() == members.len() * members.len().saturating_sub(1) / 2
}

/// Whoever has waited longest chooses first, so that the odd one out is not left out twice.
pub(super) fn pair(group: &Group, standings: &Standings, now: Time) -> Vec<[Id; 2]> {
    let ready: Vec<Id> = group.roster.iter().filter(|(_, member)| member.is_ready()).map(|(id, _)| id).collect();
    let free = |id: Id| group.roster[id].free;
    let mut queue: Vec<Id> =
        ready.iter().copied().filter(|&id| !standings[id].is_playing() && free(id) <= now).collect();
    if queue.len() < 2 {
        return Vec::new();
    }
    queue.sort_by_key(|&id| (free(id), standings[id].played()));

    let meetings = Meetings::among(&queue, group);
    let run = |a: Id, b: Id| standings[a].latest.filter(|latest| latest.opponent == b).map_or(0, |latest| latest.run);
    let cost = |[a, b]: [Id; 2]| {
        let has_waited = free(a).max(free(b)) + PATIENCE <= now;
        let penalty = match run(a, b).max(run(b, a)) {
            _ if group.terms.seconds.is_none() => FORBIDDEN * meetings.of(a, b),
            0 => 0,
            run if ready.len() == 2 || (run == 1 && has_waited) => REPEAT,
            _ => FORBIDDEN,
        };
        penalty + MEETING * meetings.of(a, b) + u64::from(standings[a].points().abs_diff(standings[b].points()))
    };

    // Even a forbidden pair is made at first, since a swap may mend it.
    let mut pairs = choose_in_turn(queue.clone(), |pair, is_even| is_even || cost(pair) < FORBIDDEN, cost);
    swap_partners(&mut pairs, cost);
    pairs.retain(|&pair| cost(pair) < FORBIDDEN);
    queue.retain(|id| pairs.iter().all(|pair| !pair.contains(id)));
    pairs.extend(choose_in_turn(queue, |pair, _| cost(pair) < FORBIDDEN, cost));

    let started_last = |id: Id| standings[id].latest.map(|latest| if latest.started { 1 } else { -1 }).unwrap_or(0);
    pairs.iter_mut().for_each(|pair| pair.sort_by_key(|&id| (standings[id].starts, started_last(id))));
    pairs
}

/// Whoever's best choice is not `allowed` sits out. That is also told whether all who are left could be paired.
fn choose_in_turn(
    mut queue: Vec<Id>,
    allowed: impl Fn([Id; 2], bool) -> bool,
    cost: impl Fn([Id; 2]) -> u64,
) -> Vec<[Id; 2]> {
    let mut pairs = Vec::new();
    while queue.len() >= 2 {
        let (is_even, chooser) = (queue.len().is_multiple_of(2), queue.remove(0));
        let chosen = (0..queue.len()).min_by_key(|&place| cost([chooser, queue[place]]));
        let chosen = chosen.filter(|&place| allowed([chooser, queue[place]], is_even));
        pairs.extend(chosen.map(|place| [chooser, queue.remove(place)]));
    }
    pairs
}

/// The last to choose may have been left with each other, when a swap would suit all four.
fn swap_partners(pairs: &mut [[Id; 2]], cost: impl Fn([Id; 2]) -> u64) {
    for later in 1..pairs.len() {
        for earlier in 0..later {
            let ([a, b], [c, d]) = (pairs[earlier], pairs[later]);
            let ways = [[[a, b], [c, d]], [[a, c], [b, d]], [[a, d], [b, c]]];
            if let Some(best) = ways.into_iter().min_by_key(|&[one, other]| cost(one) + cost(other)) {
                [pairs[earlier], pairs[later]] = best;
            }
        }
    }
}
