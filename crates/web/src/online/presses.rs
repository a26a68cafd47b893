//! What each button asks of the server.

use noughts_protocol::online::{self as wire, Command, OfferKind, SeatKey, Terms};
use noughts_rules::Seat;

use super::Online;
use super::connection::Connection;
use super::seen::Seen;
use crate::activity::{Ask, Context, Tone};
use crate::link;
use crate::phrase::say;
use crate::profile::seat::SavedSeat;
use crate::scene::action::{Action, LEAVE, PLAY_AGAIN};
use crate::scene::sheet::{SharedLink, Sheet};

pub const CREATE_INVITE: Action = Action("create-invite");
pub const CANCEL_INVITE: Action = Action("cancel-invite");
pub const JOIN_GAME: Action = Action("join-game");
pub const TAKE_BACK: Action = Action("take-back");
pub const OFFER_DRAW: Action = Action("offer-draw");
pub const ACCEPT: Action = Action("accept");
pub const DECLINE: Action = Action("decline");
pub const WITHDRAW: Action = Action("withdraw");
pub const RESIGN: Action = Action("resign");
pub const CLAIM: Action = Action("claim");
pub const KEEP_WAITING: Action = Action("keep-waiting");
pub const YOUR_GAMES: Action = Action("your-games");
pub const MOVE_DEVICE: Action = Action("move-device");
pub const REMOVE: Action = Action("remove");

pub fn press(online: &mut Online, action: Action, cx: &mut Context) {
    let (player, code) = (cx.save.settings.player(Seat::One).clone(), cx.save.tab.room.clone().unwrap_or_default());
    let secret = format!("{:016x}{:016x}", cx.now.random[0], cx.now.random[1]);
    match action {
        CREATE_INVITE => {
            let terms = Terms { rules: cx.save.tab.table().game.rules(), ..online.lobby.terms };
            online.connection.request(Command::Create { secret, player, terms }, cx);
            cx.say(Tone::Spoken, super::scene::connection(&online.connection, cx));
        }
        // Saved first, so that the seat is ours even if the answer is lost with the page. Another tab may have joined already.
        JOIN_GAME => {
            cx.save.add_seat(SavedSeat::new(SeatKey { code: code.clone(), secret: secret.clone() }));
            let secret = cx.save.seat(&code).map_or(secret, |saved| saved.key.secret.clone());
            online.connection.request(Command::Join { code, secret, player }, cx);
        }
        CANCEL_INVITE => online.connection.request(Command::Cancel, cx),
        LEAVE | YOUR_GAMES => {
            cx.save.tab.room = None;
            online.lobby.forget_rooms();
            cx.say(Tone::Spoken, None);
        }
        MOVE_DEVICE => {
            let address = cx.save.seat(&code).map(|saved| format!("{}{}", cx.page.address, link::to_seat(&saved.key)));
            let link = |address| SharedLink {
                label: say::private_link(),
                about: say::private_link_about(),
                address,
                needs_server: true,
            };
            cx.ask(Ask::Sheet(Some(Sheet::Links(say::move_device(), address.map(link).into_iter().collect()))));
        }
        KEEP_WAITING => {
            online.seen.iter_mut().for_each(|seen| seen.waiting = true);
            cx.say(Tone::Spoken, say::waiting());
        }
        RESIGN => cx.confirm(RESIGN, [say::resign_title(), say::resign_about(), say::resign_confirm()]),
        PLAY_AGAIN => act(online, wire::Action::Offer(OfferKind::Rematch), cx),
        TAKE_BACK => act(online, wire::Action::Offer(OfferKind::Takeback), cx),
        OFFER_DRAW => act(online, wire::Action::Offer(OfferKind::Draw), cx),
        ACCEPT => act(online, wire::Action::Accept, cx),
        DECLINE => act(online, wire::Action::Decline, cx),
        WITHDRAW => act(online, wire::Action::Withdraw, cx),
        CLAIM => act(online, wire::Action::Claim, cx),
        _ => {}
    }
}

pub fn confirm(online: &mut Online, action: Action, cx: &mut Context) {
    match action {
        RESIGN => act(online, wire::Action::Resign, cx),
        REMOVE => {
            cx.save.forget_seat(&online.lobby.removing);
            cx.say(Tone::News, say::removed());
        }
        _ => {}
    }
}

/// However the player leaves a room, they are warned of a game that goes on, and no new one can begin without them.
pub fn leave(seen: &Seen, connection: &mut Connection, cx: &mut Context) {
    if seen.offers_another_game() {
        connection.request(seen.act(wire::Action::Withdraw), cx);
    }
    if seen.is_playing() && cx.save.seat(&seen.room.code).is_some() {
        cx.say(Tone::Warning, say::left_game());
    }
}

fn act(online: &mut Online, action: wire::Action, cx: &mut Context) {
    if let Some(seen) = &online.seen {
        online.connection.request(seen.act(action), cx);
    }
}
