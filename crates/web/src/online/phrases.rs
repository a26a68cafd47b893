//! Chooses the phrases for a room.

use noughts_protocol::online::{End, Ending, Offer, OfferKind, Room, Terms};
use noughts_rules::{Seat, Standing};

use super::seen::Seen;
use crate::activity::Context;
use crate::board::{Board, Cast};
use crate::describe::players::player;
use crate::describe::{games, status};
use crate::phrase::{Phrase, say};

/// In the largest unit that it is exactly one of, or at least two of.
pub fn duration(seconds: u32) -> Phrase {
    let count = |unit: u32| (seconds == unit || seconds >= 2 * unit).then_some((seconds / unit) as usize);
    let longer = count(86_400).map(say::days).or(count(3600).map(say::hours)).or(count(60).map(say::minutes));
    longer.unwrap_or_else(|| say::seconds(seconds as usize))
}

pub fn terms(cast: &Cast, terms: &Terms) -> Vec<Phrase> {
    vec![
        say::terms_game(games::name(terms.rules), games::rule(terms.rules)),
        terms.best_of.map_or_else(say::no_series, |length| say::best_of(length.into())),
        say::terms_starts(player(cast, terms.first)),
        terms.move_seconds.map_or_else(say::terms_untimed, |seconds| say::terms_timed(duration(seconds))),
    ]
}

/// The case that messages about an offer choose. It reads the same before and after the offer is accepted.
pub fn kind(kind: OfferKind, room: &Room) -> &'static str {
    let series_goes_on = room
        .series
        .as_ref()
        .is_some_and(|series| !series.score().results().is_empty() && !matches!(series.standing(), Standing::Won(_)));
    match kind {
        OfferKind::Takeback => "takeback",
        OfferKind::Draw => "draw",
        OfferKind::Rematch if series_goes_on => "next",
        OfferKind::Rematch => "rematch",
        OfferKind::Unknown => "other",
    }
}

pub fn offer(cast: &Cast, room: &Room, offer: Offer) -> Phrase {
    match kind(offer.kind, room) {
        kind if cast.you == Some(offer.by) => say::offer_pending(kind, player(cast, offer.by.other())),
        kind => say::offers(kind, player(cast, offer.by)),
    }
}

pub fn reason(board: &Board, End { how, winner }: End) -> Phrase {
    match (how, winner.map(|winner| player(&board.cast, winner.other()))) {
        (Ending::Board, _) => status::reason(board),
        (Ending::Resigned, Some(loser)) => say::by_resigning(loser),
        (Ending::TimedOut, Some(loser)) => say::by_time(loser),
        (Ending::Abandoned, Some(loser)) => say::by_leaving(loser),
        (Ending::Agreed, _) => say::by_agreement(),
        (Ending::TooLong, _) => say::by_move_limit(),
        _ => say::by_other_cause(),
    }
}

/// The caption of a finished game.
pub fn ending(board: &Board, room: &Room, end: End) -> Phrase {
    match end.how {
        Ending::Board => status::ending(board, room.series.as_ref()),
        _ => reason(board, end).beside(room.series.as_ref().map(|series| status::standing(&board.cast, series))),
    }
}

/// A line of the lobby's list.
pub fn listing(seen: &Seen, cx: &Context) -> Phrase {
    let (room, board) = (&seen.room, seen.board(cx.save.settings.player(Seat::One)));
    let game = games::name(room.terms.rules);
    let Some(you) = seen.seat else { return say::listed_game(&room.code).beside(game) };
    if room.guest.is_none() {
        return say::listed_invite(&room.code).beside(game).beside(say::listed_unanswered());
    }
    let state = match room.end {
        None if seen.is_our_turn() => say::turn(say::you()),
        None => say::listed_their_turn(),
        Some(end) if cx.save.seat(&room.code).is_some_and(|saved| saved.awaited) => {
            status::result(&board.cast, end.winner, room.series.as_ref()).beside(reason(&board, end))
        }
        Some(_) if room.offer.is_some() => say::listed_offer(),
        Some(_) => say::listed_between(),
    };
    player(&board.cast, you.other()).beside(game).beside(state)
}

/// What a seated player must not miss while the board shows something else.
pub fn reminder(seen: &Seen, cx: &Context) -> Option<Phrase> {
    let (room, saved) = (&seen.room, cx.save.seat(&seen.room.code)?);
    let claim = seen.seconds_left(room.occupant(seen.seat?)?.claim_ms, cx.now.time);
    let clock = seen.seconds_left(room.move_ms, cx.now.time);
    if let Some(pending) = seen.offer_to_us() {
        return Some(offer(&seen.board(cx.save.settings.player(Seat::One)).cast, room, pending));
    }
    match claim.into_iter().chain(clock).min() {
        _ if room.end.is_some() => saved.awaited.then(say::reminder_ended),
        _ if !seen.is_our_turn() => seen.is_playing().then(say::reminder_waiting),
        Some(0) if claim == Some(0) => Some(say::reminder_claimable()),
        Some(seconds) => Some(say::reminder_hurry(duration(seconds))),
        None => Some(say::reminder_turn()),
    }
}
