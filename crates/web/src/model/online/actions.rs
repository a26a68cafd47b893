//! What the player asks of the server.

use noughts_protocol::online::{self as wire, Command, OfferKind, SeatKey};
use noughts_protocol::player::{Name, Player, Symbol};
use noughts_rules::{Game, Seat};

use crate::data::link::{self, Link};
use crate::data::save::Mode;
use crate::model::{Action, Cue, Model, Sheet};
use crate::words;

impl Model {
    /// A whole link is as good as its code. Nothing at all leads back to the lobby.
    pub(in crate::model) fn enter_typed(&mut self, text: &str) {
        match text.split_once('#').map(|(_, fragment)| Link::read(fragment)) {
            Some(Ok(Link::Join(code))) => self.enter(code),
            Some(Ok(Link::Seat(key))) => self.enter_with(key),
            _ => self.enter(text.trim().to_owned()),
        }
    }

    pub(in crate::model) fn enter(&mut self, code: String) {
        self.show(None);
        self.choose_mode(Mode::Online);
        if code.len() > link::MAX_CODE_BYTES {
            return self.refuse(words::online::NOT_A_CODE);
        }
        let room = Some(code).filter(|code| !code.is_empty());
        if room != self.save.tab.room {
            self.change_place(room);
        }
    }

    pub(in crate::model) fn enter_with(&mut self, key: SeatKey) {
        self.save.tab.room = None;
        self.enter(key.code.clone());
        // A seat already held is kept: a mistyped link must not cost it. Which seat a new one is,
        // the server will say.
        if self.save.tab.room.is_some() && self.save.seat(&key.code).is_none() {
            self.remember_seat(key, Seat::One);
        }
    }

    /// The move appears at once, and is taken off again if the server refuses it.
    pub(in crate::model) fn play_online(&mut self, game: Game) {
        let Some(&cell) = game.moves().last() else { return };
        let before = self.scene();
        self.online.hoped = Some(game);
        self.act(wire::Action::Move(cell));
        self.say(words::board::last_move(&self.scene()));
        self.cue(Cue::Move(before.mover().unwrap_or_default()));
    }

    pub(in crate::model) fn press_online(&mut self, action: Action) {
        match action {
            Action::CreateInvite => {
                let (secret, player) = (self.new_secret(), self.own_player());
                self.request(Command::Create { secret, player, terms: self.online.terms });
                self.say("");
            }
            Action::JoinGame => {
                let Some(code) = self.save.tab.room.clone() else { return };
                // Another tab may have joined already.
                let secret = self.save.seat(&code).map_or_else(|| self.new_secret(), |seat| seat.key.secret.clone());
                // Saved first, so that the seat is ours even if the answer is lost with the page.
                self.remember_seat(SeatKey { code: code.clone(), secret: secret.clone() }, Seat::Two);
                self.request(Command::Join { code, secret, player: self.own_player() });
            }
            Action::CancelInvite => self.request(Command::Cancel),
            Action::Leave => self.enter(String::new()),
            Action::KeepWaiting => {
                self.online.waiting = true;
                self.say(words::online::WAITING);
            }
            Action::Resign if self.sheet != Some(Sheet::ConfirmResign) => self.show(Some(Sheet::ConfirmResign)),
            Action::Resign => {
                self.show(None);
                self.act(wire::Action::Resign);
            }
            Action::PlayAgain | Action::Decider => self.act(wire::Action::Offer(OfferKind::Rematch)),
            Action::TakeBack => self.act(wire::Action::Offer(OfferKind::Takeback)),
            Action::OfferDraw => self.act(wire::Action::Offer(OfferKind::Draw)),
            Action::Accept => self.act(wire::Action::Accept),
            Action::Decline => self.act(wire::Action::Decline),
            Action::Withdraw => self.act(wire::Action::Withdraw),
            Action::Claim => self.act(wire::Action::Claim),
            _ => {}
        }
    }

    fn act(&mut self, action: wire::Action) {
        if let Some(seen) = &self.online.seen {
            self.request(Command::Act { version: seen.room.version, action });
        }
    }

    fn new_secret(&self) -> String {
        format!("{:016x}{:016x}", self.now.random[0], self.now.random[1])
    }

    /// Online, the person at this device is their own Player 1.
    pub(super) fn own_player(&self) -> Player {
        self.save.settings.player(Seat::One).clone()
    }

    /// How we appear in the room, if we have a seat. The server may have changed our symbol.
    fn seated_player(&self) -> Option<Player> {
        let seen = self.online.seen.as_ref()?;
        Some(seen.room.occupant(seen.seat?)?.player.clone())
    }

    pub(in crate::model) fn rename_online(&mut self, name: Name) {
        self.save.settings.players[0].name = name.clone();
        if let Some(player) = self.seated_player() {
            self.request(Command::Rename(Player { name, ..player }));
        }
    }

    /// Whether a new name is still on its way to the server.
    pub fn is_renaming(&self) -> bool {
        self.online.unanswered.iter().any(|request| matches!(request.command, Command::Rename(_)))
    }

    pub(in crate::model) fn choose_symbol_online(&mut self, symbol: Symbol) {
        match self.seated_player() {
            Some(player) => self.request(Command::Rename(Player { symbol, ..player })),
            None => _ = self.save.settings.give_symbol(Seat::One, symbol),
        }
    }

    /// The address that other people's devices should use.
    pub fn base(&self) -> &str {
        self.online.base.as_deref().unwrap_or(&self.page.address)
    }

    /// The link that carries our seat to another device.
    pub fn private_link(&self) -> Option<String> {
        let seat = self.save.seat(self.save.tab.room.as_ref()?).filter(|_| self.is_online())?;
        Some(format!("{}{}", self.base(), link::to_seat(&seat.key)))
    }
}
