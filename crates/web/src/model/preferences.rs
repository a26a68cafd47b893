//! Choices of mode, rules, level, names and symbols.

use noughts_protocol::player::{Name, Symbol};
use noughts_rules::{Game, Level, RuleSet, Seat};

use super::visit::Purpose;
use super::{Action, Model, Sheet};
use crate::data::save::Mode;
use crate::data::settings::Start;
use crate::data::table::Table;
use crate::words;

impl Model {
    pub(super) fn choose_mode(&mut self, mode: Mode) {
        if mode == Mode::Online && !self.page.has_server {
            return self.warn(words::notices::NO_SERVER);
        }
        self.visit = None;
        self.save.tab.mode = mode;
        self.say("");
    }

    /// Starts a game under these rules. The other modes follow, unless they have a game to lose.
    pub(super) fn choose_rules(&mut self, rules: RuleSet) {
        let (unchanged, visiting) = (self.scene().rules() == rules, self.visit.is_some());
        self.show(None);
        if unchanged {
            return;
        }
        self.visit = None;
        // A game that was out of sight is never replaced: the player goes back to it, or plays beside it.
        if visiting && self.is_local() && self.table().in_progress() {
            if self.table().game.rules() != rules {
                self.begin_visit(Table::new(rules, Seat::One), None, Purpose::Link);
            }
            return self.say(words::games::chosen(rules));
        }
        if self.is_local() {
            self.deal(rules);
        }
        for table in [&mut self.save.tab.two_players, &mut self.save.tab.computer] {
            if table.game.moves().is_empty() {
                table.game = Game::new(rules);
            } else if !table.in_progress() {
                *table = Table::new(rules, self.save.settings.start.fixed().unwrap_or_default());
            }
        }
        self.online.terms.rules = rules;
        self.say(words::games::chosen(rules));
    }

    pub(super) fn choose_board(&mut self, numbers: [String; 3]) {
        let [width, height, line_length] = numbers.map(|text| typed_number(&text));
        match RuleSet::custom(width, height, line_length) {
            Ok(rules) => self.choose_rules(rules),
            Err(error) => self.refuse(words::sentence(&error)),
        }
    }

    /// A game or a series is played at one level throughout, so that its result means something.
    pub(super) fn choose_level(&mut self, level: Level) {
        let table = &self.save.tab.computer;
        let series_under_way = table.series_now().is_some_and(|series| !series.score().results().is_empty());
        let at_stake = series_under_way || (table.turn().is_some() && table.moves_by(Seat::One) > 0);
        if at_stake && self.sheet != Some(Sheet::ConfirmLevel(level)) {
            return self.show(Some(Sheet::ConfirmLevel(level)));
        }
        self.show(None);
        let length = self.save.tab.computer.series.take().map(|series| series.length());
        self.save.tab.level = level;
        match length {
            Some(length) => self.start_series(length),
            None => self.next_game(Action::NewGame),
        }
    }

    /// Applies at once where no person has moved yet, and otherwise from the next game.
    pub(super) fn choose_start(&mut self, start: Start) {
        self.save.settings.start = start;
        let Some(starter) = start.fixed() else { return };
        let tab = &mut self.save.tab;
        for (untouched, table) in [
            (tab.two_players.game.moves().is_empty(), &mut tab.two_players),
            (tab.computer.moves_by(Seat::One) == 0, &mut tab.computer),
        ] {
            if untouched && table.series.is_none() && table.starter != starter {
                *table = Table::new(table.game.rules(), starter);
            }
        }
    }

    pub(super) fn rename(&mut self, seat: Seat, text: String) {
        match Name::try_from(text) {
            Ok(name) if self.is_online() => self.rename_online(name),
            Ok(name) => self.save.settings.players[seat as usize].name = name,
            Err(error) => return self.refuse(words::sentence(&error)),
        }
        self.say("");
    }

    pub(super) fn choose_symbol(&mut self, seat: Seat, text: String) {
        let symbol = match Symbol::try_from(text) {
            Ok(symbol) => symbol,
            Err(error) => return self.refuse(words::sentence(&error)),
        };
        self.show(None);
        if self.is_online() {
            self.choose_symbol_online(symbol);
        } else if self.save.settings.give_symbol(seat, symbol) {
            self.tell(words::notices::SYMBOLS_SWAPPED);
        }
    }
}

/// Whatever is not a small number is 0, which is out of every range and is refused as such.
pub(super) fn typed_number(text: &str) -> u8 {
    text.trim().parse().unwrap_or(0)
}
