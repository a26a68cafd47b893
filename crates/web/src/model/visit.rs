//! Games that borrow the board. None of them scores anything or touches the player's own game.

use noughts_rules::Seat;

use super::coach::{Exercise, Explore, Review};
use super::{Action, Cast, Model, Scene, Sheet};
use crate::data::link::{self, Link};
use crate::data::save::Mode;
use crate::data::table::Table;
use crate::words;

pub(super) struct Visit {
    pub table: Table,
    /// `None` for the two players of this device.
    pub cast: Option<Cast>,
    pub purpose: Purpose,
}

pub(super) enum Purpose {
    /// Opened from a link, and playable.
    Link,
    Review(Review),
    /// A position from a review, played on against the computer.
    Retry,
    Explore(Explore),
    Exercise(Exercise),
}

impl Visit {
    /// A linked game lives in the address, so that it survives a reload.
    pub fn fragment(&self) -> String {
        match self.purpose {
            Purpose::Link => link::to_game(&self.table.game, self.table.starter),
            _ => link::LEARN.to_owned(),
        }
    }
}

impl Model {
    pub(super) fn visit_scene(&self, visit: &Visit) -> Scene {
        let mut scene = self.table_scene(&visit.table);
        match &visit.purpose {
            Purpose::Link => {
                if scene.open {
                    scene.detail = words::status::linked(&scene.detail);
                }
                if self.save.tab.table().in_progress() || self.save.tab.room.is_some() {
                    scene.offer(Action::MyGame, true);
                }
                return scene;
            }
            Purpose::Retry => scene.actions.retain(|action| !matches!(action, Action::NewGame | Action::PlayAgain)),
            Purpose::Review(review) => review.dress(&mut scene),
            Purpose::Explore(explore) => explore.dress(&mut scene),
            Purpose::Exercise(exercise) => exercise.dress(&mut scene),
        }
        scene.locked = [true; 2];
        scene.offer(Action::Leave, true);
        scene
    }

    pub(super) fn purpose(&self) -> Option<&Purpose> {
        self.visit.as_ref().map(|visit| &visit.purpose)
    }

    pub(super) fn purpose_mut(&mut self) -> Option<&mut Purpose> {
        self.visit.as_mut().map(|visit| &mut visit.purpose)
    }

    pub(super) fn begin_visit(&mut self, table: Table, cast: Option<Cast>, purpose: Purpose) {
        self.show(None);
        self.hint = None;
        self.visit = Some(Visit { table, cast, purpose });
    }

    pub(super) fn navigate(&mut self, fragment: String) {
        let link = Link::read(&fragment);
        self.fragment = fragment;
        match link {
            Ok(Link::None) if self.fragment == link::LEARN => self.show(Some(Sheet::Learn)),
            Ok(Link::None) => self.visit = None,
            Ok(Link::Game(table)) => {
                self.begin_visit(*table, None, Purpose::Link);
                self.say(words::status::OPENED_LINK);
            }
            Ok(Link::Join(_) | Link::Seat(_)) if !self.page.has_server => self.warn(words::notices::NO_SERVER),
            Ok(Link::Join(code)) => self.enter(code),
            Ok(Link::Seat(key)) => self.enter_with(key),
            Err(error) => self.object(words::notices::bad_link(&error)),
        }
    }

    pub(super) fn end_visit(&mut self) {
        self.visit = None;
        self.say(words::status::BACK_HOME);
    }

    /// After a link, the new game becomes the player's own, unless that would replace one in progress.
    pub(super) fn new_game_from_visit(&mut self) {
        let rules = self.table().game.rules();
        if matches!(self.purpose(), Some(Purpose::Link)) && !self.save.tab.two_players.in_progress() {
            self.visit = None;
            self.save.tab.mode = Mode::TwoPlayers;
            self.deal(rules);
        } else {
            *self.table_mut() = Table::new(rules, Seat::One);
        }
        self.say(words::status::NEW_GAME);
    }
}
