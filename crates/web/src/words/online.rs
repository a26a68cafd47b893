//! Invites, offers and everything else that happens in a room.

use noughts_protocol::online::{End, Ending, EventKind, Offer, OfferKind, Room, Terms};
use noughts_rules::Seat;

use super::players::{does, name, symbol};
use super::{capitalised, counted, games, status};
use crate::model::{Cast, Scene};

pub const LOBBY: &str = "Play a friend";
pub const LOBBY_DETAIL: &str = "Send a link. No account needed.";
pub const FINDING: &str = "Finding the game…";
pub const INVITING: &str = "Waiting for your friend";
pub const INVITING_DETAIL: &str = "You can close this page meanwhile.";
pub const JOIN_DETAIL: &str = "To use a name, type it in your card above.";
pub const RECONNECTING: &str = "Reconnecting…";
pub const RECONNECTED: &str = "Connected.";
pub const CANCELLED: &str = "Invite cancelled.";
pub const ALSO_YOUR_TURN: &str = "Your turn.";
pub const CAN_CLAIM: &str = "You can claim the win";
pub const WAITING: &str = "Waiting. You can still claim the win.";
pub const NOT_A_CODE: &str = "That is too long to be a game’s code.";
pub const NEWER_SERVER: &str = "This game needs a newer Noughts. Reload to update.";

pub fn invites_you(cast: &Cast) -> String {
    format!("{} invites you to play", name(cast, Seat::One))
}

pub fn terms(cast: &Cast, terms: &Terms) -> Vec<String> {
    vec![
        format!("{}: {}", games::name(terms.rules), games::rule(terms.rules).to_ascii_lowercase()),
        series_length(terms.best_of),
        does(cast, terms.first, "start"),
        terms.move_seconds.map_or_else(|| "No time limit".to_owned(), |seconds| duration(seconds.into()) + " a move"),
    ]
}

pub fn series_length(best_of: Option<u8>) -> String {
    best_of.map_or_else(|| "No series".to_owned(), |length| format!("Best of {length}"))
}

pub fn time_limit(seconds: Option<u32>) -> String {
    seconds.map_or_else(|| "No limit".to_owned(), |seconds| duration(seconds.into()))
}

/// In the largest unit that it is a whole number of, or at least two of.
fn duration(seconds: u64) -> String {
    let fits = |&(size, _): &(u64, &str)| seconds == size || seconds >= 2 * size;
    let (size, unit) =
        [(86_400, "day"), (3600, "hour"), (60, "minute")].into_iter().find(fits).unwrap_or((1, "second"));
    counted((seconds / size) as usize, unit)
}

pub fn time_left(seconds: u64) -> String {
    format!("{} left", duration(seconds))
}

fn subject(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Takeback => "takeback",
        OfferKind::Draw => "draw",
        OfferKind::Rematch => "rematch",
        OfferKind::Unknown => "request",
    }
}

pub fn offer(cast: &Cast, Offer { kind, by }: Offer) -> String {
    match kind {
        OfferKind::Takeback => format!("{} to take back a move", does(cast, by, "ask")),
        kind => format!("{} a {}", does(cast, by, "offer"), subject(kind)),
    }
}

fn gone(cast: &Cast, seat: Seat) -> String {
    format!("{} has gone", name(cast, seat))
}

pub fn reason(cast: &Cast, room: &Room, End { how, winner }: End) -> String {
    match (how, winner.map(|winner| name(cast, winner.other()))) {
        (Ending::Board, _) => status::reason(cast, &room.game, winner),
        (Ending::Resigned, Some(loser)) => format!("{loser} resigned"),
        (Ending::TimedOut, Some(loser)) => format!("{loser} ran out of time"),
        (Ending::Abandoned, Some(loser)) => format!("{loser} left the game"),
        (Ending::Agreed, _) => "Drawn by agreement".to_owned(),
        (Ending::TooLong, _) => "The game reached the limit on moves".to_owned(),
        _ => "The game is over".to_owned(),
    }
}

/// The headline and detail of a finished game.
pub fn ending(cast: &Cast, room: &Room, end: End) -> (String, String) {
    let reason = reason(cast, room, end);
    let (headline, detail) = status::ending(cast, end.winner, reason.clone(), room.series.as_ref());
    // The state of a series may stand in for a reason only if the board shows that reason.
    let explained = end.how == Ending::Board || detail.starts_with(&reason);
    (headline, if explained { detail } else { format!("{reason} · {detail}") })
}

/// The room's latest event, unless it is a move.
pub fn event(cast: &Cast, room: &Room) -> Option<String> {
    let (who, what) = (name(cast, room.event.seat), room.event.offer.map_or("request", subject));
    let text = match room.event.kind {
        EventKind::Joined => format!("{who} joined"),
        EventKind::Renamed if cast.you != Some(room.event.seat) => {
            format!("{who} now plays as {}", symbol(cast.symbol(room.event.seat)))
        }
        EventKind::Offered if cast.you == Some(room.event.seat.other()) && room.end.is_none() => return None,
        EventKind::Offered => offer(cast, room.offer?),
        EventKind::Accepted => format!("{who} accepted the {what}"),
        EventKind::Declined => format!("{who} declined the {what}"),
        EventKind::Withdrew => format!("{who} withdrew the {what}"),
        EventKind::Resigned | EventKind::Claimed | EventKind::TimedOut => reason(cast, room, room.end?),
        EventKind::ClockStarted => "The clock has started".to_owned(),
        _ => return None,
    };
    Some(text + ".")
}

pub fn comings_and_goings(cast: &Cast, before: &Room, room: &Room) -> Vec<String> {
    let mut news = Vec::new();
    for seat in [Seat::One, Seat::Two].into_iter().filter(|&seat| cast.you != Some(seat)) {
        match [before, room].map(|room| room.occupant(seat).map(|occupant| occupant.present)) {
            [Some(true), Some(false)] => news.push(gone(cast, seat) + "."),
            [Some(false), Some(true)] => news.push(format!("{} is back.", name(cast, seat))),
            _ => {}
        }
    }
    if room.watchers > 0 && before.watchers == 0 && cast.you.is_some() {
        news.push(
            if room.guest.is_some() { "Someone is watching." } else { "Someone has opened the invite." }.to_owned(),
        );
    }
    news
}

/// The most pressing things to know. `clock` and `claim` are seconds left.
pub fn detail(scene: &Scene, room: &Room, clock: Option<u64>, claim: Option<u64>) -> String {
    let cast = &scene.cast;
    let absent = [Seat::One, Seat::Two].into_iter().find(|&seat| scene.away[seat as usize] && cast.you != Some(seat));
    let mut parts: Vec<String> = clock.map(time_left).into_iter().collect();
    match (room.offer, absent, claim) {
        (_, Some(seat), Some(0)) => parts.push(gone(cast, seat)),
        (_, Some(seat), Some(seconds)) => {
            parts.push(format!("{}. You can claim the win in {}", gone(cast, seat), duration(seconds)))
        }
        (Some(pending), ..) if cast.you == Some(pending.by) => {
            parts.push(format!(
                "{} offered. {} has yet to answer",
                capitalised(subject(pending.kind)),
                name(cast, pending.by.other())
            ));
        }
        (Some(pending), ..) if cast.you.is_none() || scene.over => parts.push(offer(cast, pending)),
        (_, Some(seat), None) => parts.extend([scene.detail.clone(), format!("{} is away", name(cast, seat))]),
        _ => parts.push(scene.detail.clone()),
    }
    match (cast.you, room.watchers) {
        (None, _) => parts.push("You are watching".to_owned()),
        (_, 0) => {}
        (_, watchers) => parts.push(format!("{watchers} watching")),
    }
    parts.join(" · ")
}

/// A line of the lobby's list.
pub fn listing(cast: &Cast, room: &Room) -> String {
    let game = games::name(room.terms.rules);
    let Some(other) = cast.you.filter(|_| room.guest.is_some()).map(|you| name(cast, you.other())) else {
        return format!("Invite {} · {game} · Not answered yet", room.code);
    };
    let state = match room.turn() {
        Some(seat) if cast.you == Some(seat) => "Your turn",
        Some(_) => "Their turn",
        None if room.offer.is_some() => "Rematch offered",
        None => "Between games",
    };
    format!("{other} · {game} · {state}")
}
