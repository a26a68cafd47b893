//! Chooses the phrases for a game that is not on the board.

use crate::activity::Context;
use crate::describe::players::player;
use crate::describe::{games, status};
use crate::phrase::{Phrase, say};
use crate::remote::phrases::{duration, offer, reason};
use crate::remote::seen::Seen;

/// A line of the lobby's list.
pub fn listing(seen: &Seen, cx: &Context) -> Phrase {
    let (room, board) = (&seen.room, seen.board(cx.save.own_player()));
    let game = games::name(room.terms.rules);
    let Some(you) = seen.seat else { return say::listed_game(&room.code).beside(game) };
    if room.guest.is_none() {
        return say::listed_invite(&room.code).beside(game).beside(say::listed_unanswered());
    }
    let state = match room.end {
        None if seen.is_our_turn() => say::turn(say::you()),
        None => say::listed_their_turn(),
        Some(end) if cx.save.seat(&room.code).is_some_and(|saved| saved.awaited) => {
            status::result(&board.participants, end.winner, room.series.as_ref()).beside(reason(&board, end))
        }
        Some(_) if room.offer.is_some() => say::listed_offer(),
        Some(_) => say::listed_between(),
    };
    player(&board.participants, you.other()).beside(game).beside(state)
}

/// What a seated player must not miss while the board shows something else.
pub fn reminder(seen: &Seen, cx: &Context) -> Option<Phrase> {
    let (room, saved) = (&seen.room, cx.save.seat(&seen.room.code)?);
    let claim = seen.until_claim(seen.seat?, cx.now.time);
    let clock = seen.seconds_left(room.move_ms, cx.now.time);
    if let Some(pending) = seen.offer_to_us() {
        return Some(offer(&seen.board(cx.save.own_player()).participants, room, pending));
    }
    match claim.into_iter().chain(clock).min() {
        _ if room.end.is_some() => saved.awaited.then(say::reminder_ended),
        _ if !seen.is_our_turn() => seen.is_playing().then(say::reminder_waiting),
        Some(0) if claim == Some(0) => Some(say::reminder_claimable()),
        Some(seconds) => Some(say::reminder_hurry(duration(seconds))),
        None => Some(say::reminder_turn()),
    }
}
