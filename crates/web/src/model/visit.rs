//! Games that borrow the board: one opened from a link, or a replay. Neither scores anything or
//! touches the player's own game.

use noughts_protocol::player::Player;
use noughts_rules::Seat;

use super::{Action, Cast, Model, Scene};
use crate::data::link::{self, Link};
use crate::data::save::Mode;
use crate::data::stored_game::{Opponent, StoredGame};
use crate::data::table::Table;
use crate::words;

pub(super) struct Visit {
    pub table: Table,
    /// The game being stepped through; `None` for a link, which can be played on.
    replay: Option<StoredGame>,
}

impl Visit {
    pub fn cast(&self, own_players: [Player; 2]) -> Cast {
        match &self.replay {
            Some(game) => Cast::against(game.opponent, game.players.clone()),
            None => Cast::against(Opponent::Person, own_players),
        }
    }

    /// A linked game lives in the address, so that it survives a reload.
    pub fn fragment(&self) -> String {
        if self.replay.is_some() { String::new() } else { link::to_game(&self.table.game, self.table.starter) }
    }
}

impl Model {
    pub(super) fn visit_scene(&self, visit: &Visit) -> Scene {
        let mut scene = self.table_scene(&visit.table);
        let Some(stored) = &visit.replay else {
            if scene.open {
                scene.detail = words::status::linked(&scene.detail);
            }
            if self.save.tab.table().in_progress() || self.save.tab.room.is_some() {
                scene.offer(Action::MyGame, true);
            }
            return scene;
        };
        let game = &visit.table.game;
        scene = Scene {
            open: false,
            locked: [true; 2],
            actions: Vec::new(),
            disabled: Vec::new(),
            has_primary: false,
            ..scene
        };
        scene.headline = words::history::step(game.moves().len(), stored.record.moves().len());
        scene.detail = words::history::result(stored);
        scene.offer(Action::Previous, !game.moves().is_empty());
        scene.offer(Action::Next, !game.undone().is_empty());
        scene.offer(Action::Leave, true);
        scene
    }

    pub(super) fn navigate(&mut self, fragment: String) {
        let link = Link::read(&fragment);
        self.fragment = fragment;
        match link {
            Ok(Link::None) => self.visit = None,
            Ok(Link::Game(table)) => {
                self.show(None);
                self.visit = Some(Visit { table: *table, replay: None });
                self.say(words::status::OPENED_LINK);
            }
            Ok(Link::Join(_) | Link::Seat(_)) if !self.page.has_server => self.tell(words::notices::NO_SERVER),
            Ok(Link::Join(code)) => self.enter(code),
            Ok(Link::Seat(key)) => self.enter_with(key),
            Err(error) => self.note(words::notices::bad_link(&error)),
        }
    }

    pub(super) fn replay(&mut self, id: &str) {
        let Some(stored) = self.history.take().and_then(|history| history.games.into_iter().find(|game| game.id == id))
        else {
            return;
        };
        let mut table = Table::of(stored.record.clone(), stored.starter);
        while table.game.undo().is_some() {}
        self.visit = Some(Visit { table, replay: Some(stored) });
        self.show(None);
        self.say("");
    }

    pub(super) fn end_visit(&mut self) {
        self.visit = None;
        self.say(words::status::BACK_HOME);
    }

    /// The new game becomes the player's own, unless that would replace one in progress.
    pub(super) fn new_game_from_visit(&mut self) {
        let Some(visit) = self.visit.take() else { return };
        let rules = visit.table.game.rules();
        if self.save.tab.two_players.in_progress() {
            self.visit = Some(Visit { table: Table::new(rules, Seat::One), replay: None });
        } else {
            self.save.tab.mode = Mode::TwoPlayers;
            self.deal(rules);
        }
        self.say(words::status::NEW_GAME);
    }
}
