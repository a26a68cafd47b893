//! The lobby, an invite, and a room in play.

use noughts_protocol::online::{Command, Offer, OfferKind, Room};
use noughts_protocol::player::{Name, Player, Symbol};
use noughts_rules::{Game, Seat, Series, Standing};

use super::{Line, Seen, is_unfinished};
use crate::data::link;
use crate::data::stored_game::Opponent;
use crate::data::table::Table;
use crate::model::{Action, Cast, Model, Panel, Scene};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub link: String,
    pub code: String,
}

impl Model {
    pub(in crate::model) fn online_scene(&self) -> Scene {
        let mut scene = match &self.online.seen {
            None => self.lobby_scene(),
            Some(seen) if seen.room.guest.is_none() => self.invite_scene(seen),
            Some(seen) => self.room_scene(seen),
        };
        if self.online.line == Line::Lost {
            self.online.dismissal.as_deref().unwrap_or(words::online::RECONNECTING).clone_into(&mut scene.detail);
        }
        // One question at a time: a second would answer a state that the first is about to change.
        let asking = |command: &Command| !matches!(command, Command::List(_) | Command::Rename(_) | Command::Resume(_));
        if self.online.unanswered.iter().any(|request| asking(&request.command)) {
            scene.disabled.extend(scene.actions.iter().filter(|&&action| action != Action::Leave));
        }
        scene
    }

    /// Whether this tab has a seat in a game that is still going on.
    pub(in crate::model) fn is_playing_online(&self) -> bool {
        self.online.seen.as_ref().is_some_and(|seen| seen.seat.is_some() && seen.room.turn().is_some())
    }

    /// How the room's game ended, in words.
    pub(in crate::model) fn online_result(&self) -> Option<String> {
        let Seen { room, seat, .. } = self.online.seen.as_ref()?;
        Some(words::online::reason(&self.room_cast(room, *seat), room, room.end?))
    }

    /// The unfinished games of our saved seats: each one's code, and a line about it.
    pub fn unfinished_games(&self) -> Vec<(String, String)> {
        let describe = |room: &Room| {
            let seat = self.save.seat(&room.code)?.seat;
            is_unfinished(room)
                .then(|| (room.code.clone(), words::online::listing(&self.room_cast(room, Some(seat)), room)))
        };
        self.online.listed.iter().filter_map(describe).collect()
    }

    fn room_cast(&self, room: &Room, you: Option<Seat>) -> Cast {
        let host = room.host.player.clone();
        let guest = match &room.guest {
            Some(guest) => guest.player.clone(),
            None if you == Some(Seat::Two) => unlike(&host, self.own_player()),
            None => unlike(&host, stranger()),
        };
        Cast { players: [host, guest], opponent: Opponent::Online, you }
    }

    fn panel_scene(&self, game: &Game, cast: Cast, panel: Panel, (headline, detail): (String, &str)) -> Scene {
        let locked = [Seat::One, Seat::Two].map(|seat| cast.you != Some(seat));
        let scene = Scene::of(game, Seat::One, cast, None);
        Scene { panel: Some(panel), open: false, lit: None, locked, headline, detail: detail.to_owned(), ..scene }
    }

    fn lobby_scene(&self) -> Scene {
        let own = self.own_player();
        let cast = Cast::against(Opponent::Online, [own.clone(), unlike(&own, stranger())]);
        let game = Game::new(self.online.terms.rules);
        if self.save.tab.room.is_some() {
            let mut scene = self.panel_scene(&game, cast, Panel::Loading, (words::online::FINDING.to_owned(), ""));
            scene.offer(Action::Leave, true);
            return scene;
        }
        let mut scene =
            self.panel_scene(&game, cast, Panel::Lobby, (words::online::LOBBY.to_owned(), words::online::LOBBY_DETAIL));
        scene.lead_with(Action::CreateInvite);
        scene
    }

    fn invite_scene(&self, Seen { room, seat, .. }: &Seen) -> Scene {
        let cast = self.room_cast(room, seat.or(Some(Seat::Two)));
        if seat.is_none() {
            let (terms, headline) = (words::online::terms(&cast, &room.terms), words::online::invites_you(&cast));
            let mut scene =
                self.panel_scene(&room.game, cast, Panel::Join(terms), (headline, words::online::JOIN_DETAIL));
            scene.lead_with(Action::JoinGame);
            return scene;
        }
        let invite = Invite { link: format!("{}{}", self.base(), link::to_room(&room.code)), code: room.code.clone() };
        let words = (words::online::INVITING.to_owned(), words::online::INVITING_DETAIL);
        let mut scene = self.panel_scene(&room.game, cast, Panel::Invite(invite), words);
        scene.offer(Action::CancelInvite, true);
        scene.offer(Action::Leave, true);
        scene
    }

    fn room_scene(&self, seen: &Seen) -> Scene {
        let room = &seen.room;
        let game = self.online.hoped.as_ref().unwrap_or(&room.game);
        // The room's series counts a game only once the server has heard that it is over.
        let table = Table { series: room.series.clone(), ..Table::of(game.clone(), room.starter) };
        let series = if room.end.is_none() { table.series_now() } else { table.series };
        let mut scene = Scene::of(game, room.starter, self.room_cast(room, seen.seat), series);
        scene.open &= seen.seat.is_some() && room.end.is_none();
        scene.score = Some(room.score.clone());
        scene.locked = [Seat::One, Seat::Two].map(|seat| seen.seat != Some(seat));
        scene.away = [Seat::One, Seat::Two].map(|seat| room.occupant(seat).is_some_and(|occupant| !occupant.present));
        if let Some(end) = room.end {
            (scene.headline, scene.detail) = words::online::ending(&scene.cast, room, end);
            (scene.lit, scene.over) = (end.winner, true);
        }
        let asks_us = |offer: &Offer| seen.seat == Some(offer.by.other()) && offer.kind != OfferKind::Rematch;
        if let Some(offer) = room.offer.filter(asks_us) {
            scene.detail = std::mem::replace(&mut scene.headline, words::online::offer(&scene.cast, offer));
        }
        let clock = seen.seconds_left(room.move_ms, self.now.time).filter(|_| self.online.hoped.is_none());
        let claim = seen.claim_seconds(self.now.time);
        scene.detail = words::online::detail(&scene, room, clock, claim);
        match seen.seat {
            Some(you) => self.offer_room_actions(&mut scene, room, you, claim == Some(0)),
            None => scene.offer(Action::Leave, true),
        }
        scene
    }

    fn offer_room_actions(&self, scene: &mut Scene, room: &Room, you: Seat, can_claim: bool) {
        let ours = room.offer.is_some_and(|offer| offer.by == you);
        if room.offer.is_some() && !ours {
            scene.lead_with(Action::Accept);
            scene.offer(Action::Decline, true);
        } else if room.end.is_some() {
            match room.series.as_ref().map(Series::standing) {
                _ if ours => scene.offer(Action::Withdraw, true),
                Some(Standing::Level) => scene.lead_with(Action::Decider),
                _ => scene.lead_with(Action::PlayAgain),
            }
            scene.offer(Action::Review, !room.game.moves().is_empty());
            scene.offer(Action::Leave, true);
        } else if can_claim {
            // The claim stays on offer to a player who chose to wait, but no longer presses itself.
            if self.online.waiting {
                scene.offer(Action::Claim, true);
                scene.offer(Action::Leave, true);
            } else {
                words::online::CAN_CLAIM.clone_into(&mut scene.headline);
                scene.lead_with(Action::Claim);
                scene.offer(Action::KeepWaiting, true);
            }
        } else {
            if ours {
                scene.offer(Action::Withdraw, true);
            } else {
                scene.offer(Action::TakeBack, room.game.moves().len() > usize::from(room.starter != you));
                scene.offer(Action::OfferDraw, true);
            }
            scene.offer(Action::Resign, true);
        }
    }
}

fn stranger() -> Player {
    Player { name: Name::default(), symbol: Symbol::nought() }
}

/// How a guest will look beside this host.
fn unlike(host: &Player, guest: Player) -> Player {
    let mut symbols = [guest.symbol, Symbol::nought()].into_iter();
    Player { symbol: symbols.find(|symbol| !symbol.resembles(&host.symbol)).unwrap_or_else(Symbol::cross), ..guest }
}
