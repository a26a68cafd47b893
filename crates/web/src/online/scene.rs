//! The lobby, an invite, and a room in play.

use noughts_protocol::online::{Command, Ending};
use noughts_rules::{Game, RuleSet, Seat, Series, Standing};

use super::connection::{Connection, Line};
use super::phrases::{self, duration};
use super::presses::{
    ACCEPT, CANCEL_INVITE, CLAIM, CREATE_INVITE, DECLINE, JOIN_GAME, KEEP_WAITING, MOVE_DEVICE, OFFER_DRAW, RESIGN,
    TAKE_BACK, WITHDRAW, YOUR_GAMES,
};
use super::seen::{Seen, beside};
use crate::activity::Context;
use crate::board::{Board, Cast};
use crate::describe::players::player;
use crate::describe::status;
use crate::link;
use crate::phrase::{Phrase, say};
use crate::profile::stored_game::Opponent;
use crate::scene::action::{Button, LEAVE, PLAY_AGAIN, REVIEW, State};
use crate::scene::sheet::SharedLink;
use crate::scene::{Clock, Phase, Scene};

const SEATS: [Seat; 2] = [Seat::One, Seat::Two];

/// What stands in for the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Lobby,
    Invite {
        link: String,
        code: String,
    },
    /// Somebody else's invite, and its terms.
    Join(RuleSet, Vec<Phrase>),
}

pub fn panel(seen: Option<&Seen>, cx: &Context) -> Option<Panel> {
    let Some(seen @ Seen { room, .. }) = seen else { return cx.save.tab.room.is_none().then_some(Panel::Lobby) };
    match seen.seat {
        _ if room.guest.is_some() => None,
        Some(_) => Some(Panel::Invite { link: room_link(seen, cx), code: room.code.clone() }),
        None => Some(Panel::Join(room.terms.rules, phrases::terms(&board(seen, cx).cast, &room.terms))),
    }
}

pub fn connection(connection: &Connection, cx: &Context) -> Option<Phrase> {
    match connection.line() {
        Line::Lost(Some(reason)) => Some(reason.clone()),
        Line::Lost(None) if cx.save.tab.room.is_some() => Some(say::reconnecting()),
        Line::Lost(None) if connection.awaits(|command| matches!(command, Command::Create { .. })) => {
            Some(say::offline_invite())
        }
        Line::Lost(None) => Some(say::offline_in_lobby()),
        Line::Connecting | Line::Open => None,
    }
}

pub fn build(seen: Option<&Seen>, line: &Connection, cx: &Context) -> Scene {
    let lost = connection(line, cx);
    let mut scene = match seen {
        None => outside(cx),
        Some(seen) if seen.room.guest.is_none() => invite(seen, cx),
        Some(seen) => room(seen, lost.is_some(), cx),
    };
    scene.slots.connection = lost;
    for seat in SEATS {
        scene.seats[seat as usize].locked = scene.board.cast.you != Some(seat);
    }
    if let Some(code) = &cx.save.tab.room {
        let seated = cx.save.seat(code).map(|_| Button::new(MOVE_DEVICE, say::move_device()));
        scene.menu = [Button::new(YOUR_GAMES, say::your_games())].into_iter().chain(seated).collect();
        scene.rules_are_settled = true;
    }
    // One question at a time: a second would answer a state that the first is about to change.
    if line.awaits(|command| !matches!(command, Command::List(_) | Command::Rename(_) | Command::Resume(_))) {
        scene.elsewhere.clear();
        scene
            .buttons
            .iter_mut()
            .filter(|button| button.action != LEAVE)
            .for_each(|button| button.state = State::Disabled);
    }
    scene
}

fn board(seen: &Seen, cx: &Context) -> Board {
    seen.board(cx.save.settings.player(Seat::One))
}

fn room_link(seen: &Seen, cx: &Context) -> String {
    format!("{}{}", cx.page.address, link::to_room(&seen.room.code))
}

fn leave() -> Button {
    Button::new(LEAVE, say::leave())
}

/// The lobby, or the wait for a room.
fn outside(cx: &Context) -> Scene {
    let own = cx.save.settings.player(Seat::One);
    let cast = Cast::against(Opponent::Online, [own.clone(), beside(own, None)]);
    let board = Board::new(&Game::new(cx.save.tab.table().game.rules()), Seat::One, &cast);
    if cx.save.tab.room.is_some() {
        return Scene { buttons: vec![leave()], ..Scene::panel(board, say::finding(), None) };
    }
    Scene { elsewhere: vec![CREATE_INVITE], ..Scene::panel(board, say::lobby(), Some(say::lobby_about())) }
}

fn invite(seen: &Seen, cx: &Context) -> Scene {
    let board = board(seen, cx);
    let (headline, caption, button) = match seen.seat {
        Some(_) => (say::inviting(), say::inviting_about(), Button::new(CANCEL_INVITE, say::cancel_invite())),
        None => (
            say::invites_you(player(&board.cast, Seat::One)),
            say::join_about(),
            Button::primary(JOIN_GAME, say::join_game()),
        ),
    };
    Scene { buttons: vec![button, leave()], ..Scene::panel(board, headline, Some(caption)) }
}

/// While `cut_off`, who else is there is not known.
fn room(seen: &Seen, cut_off: bool, cx: &Context) -> Scene {
    let (room, now) = (&seen.room, cx.now.time);
    let mut scene = Scene::of(board(seen, cx), room.series.clone());
    let cast = scene.board.cast.clone();
    scene.score = Some(room.score.clone());
    scene.slots.offer = room.offer.map(|offer| phrases::offer(&cast, room, offer));
    scene.live_link = Some(SharedLink {
        label: say::watch_link(),
        about: say::watch_link_about(),
        address: room_link(seen, cx),
        needs_server: true,
    });

    if let Some(end) = room.end {
        (scene.phase, scene.headline) =
            (Phase::Over(end.winner), status::result(&cast, end.winner, room.series.as_ref()));
        scene.slots.caption = Some(phrases::ending(&scene.board, room, end));
    } else if seen.seat.is_none() {
        scene.phase = Phase::Closed(say::only_watching());
    } else if let Some(unsent) = seen.unsent {
        (scene.phase, scene.unsent) = (Phase::Closed(say::unsent_wait()), Some(unsent.cell));
        if cut_off || seen.move_is_late(now) {
            (scene.headline, scene.slots.caption) = (say::unsent(), Some(say::unsent_about()));
        }
    }

    let left = seen.seconds_left(room.move_ms, now);
    scene.slots.clock = left.filter(|_| !cut_off).map(|left| say::time_left(duration(left)));
    for seat in SEATS {
        let (state, left) = (&mut scene.seats[seat as usize], left.filter(|_| room.turn() == Some(seat)));
        let flagged = room.end.is_some_and(|end| end.how == Ending::TimedOut && end.winner != Some(seat));
        let limit = room.terms.move_seconds.map(|limit| if flagged { 0 } else { limit });
        state.clock = limit.map(|limit| Clock { seconds: left.unwrap_or(limit), running: left.is_some() });
        state.away = cast.you != Some(seat) && room.occupant(seat).is_some_and(|occupant| !occupant.present);
    }

    let claim = seen.claim_seconds(cx).filter(|_| !cut_off);
    if !cut_off {
        let absent = SEATS.into_iter().find(|&seat| scene.seats[seat as usize].away).map(|seat| player(&cast, seat));
        scene.slots.absence = absent.map(|absent| match claim {
            Some(0) => say::gone(absent),
            Some(seconds) => say::claim_in(duration(seconds), absent),
            None => say::away(absent),
        });
        let watchers = (room.watchers > 0).then(|| say::watchers(room.watchers as usize));
        scene.slots.audience = if seen.seat.is_some() { watchers } else { Some(say::watching()) };
    }
    if claim == Some(0) && !seen.waiting {
        scene.headline = say::can_claim();
    }
    scene.buttons = buttons(seen, claim == Some(0));
    scene
}

fn buttons(seen: &Seen, can_claim: bool) -> Vec<Button> {
    let (room, Some(you)) = (&seen.room, seen.seat) else { return vec![leave()] };
    let withdraw = room.offer.map(|_| Button::new(WITHDRAW, say::withdraw()));
    let resign = Button::new(RESIGN, say::resign());
    if room.end.is_some() && seen.offer_to_us().is_none() {
        let level = room.series.as_ref().map(Series::standing) == Some(Standing::Level);
        let again = Button::primary(PLAY_AGAIN, if level { say::play_decider() } else { say::play_again() });
        let review = Button::new(REVIEW, say::review()).enabled_if(!room.game.moves().is_empty());
        return vec![withdraw.unwrap_or(again), review, leave()];
    }
    match withdraw {
        // The claim stays on offer to a player who chose to wait, but no longer presses itself.
        _ if can_claim && seen.waiting => vec![Button::new(CLAIM, say::claim()), leave()],
        _ if can_claim => vec![Button::primary(CLAIM, say::claim()), Button::new(KEEP_WAITING, say::keep_waiting())],
        _ if seen.offer_to_us().is_some() => {
            vec![Button::primary(ACCEPT, say::accept()), Button::new(DECLINE, say::decline())]
        }
        Some(withdraw) => vec![withdraw, resign],
        None => {
            let has_moved = room.game.moves().len() > usize::from(room.starter != you);
            vec![
                Button::new(TAKE_BACK, say::take_back()).enabled_if(has_moved),
                Button::new(OFFER_DRAW, say::offer_draw()),
                resign,
            ]
        }
    }
}
