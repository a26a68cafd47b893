//! Games on this device: two players, or one and the computer.

use noughts_rules::{Cell, Game, RuleSet, Seat, Series, Standing};

use super::{Action, Cast, Cue, Model, Scene};
use crate::data::stored_game::Opponent;
use crate::data::table::Table;
use crate::words;

impl Model {
    pub(super) fn local_scene(&self) -> Scene {
        let table = self.save.tab.table();
        let mut scene = self.table_scene(table);
        scene.score = Some(self.save.score(self.save.tab.opponent()));
        if let Some(caveat) = words::games::caveat(&scene) {
            caveat.clone_into(&mut scene.detail);
        }
        match scene.series.as_ref().map(Series::standing) {
            Some(Standing::Level) if scene.over => {
                scene.actions.retain(|action| !matches!(action, Action::PlayAgain | Action::Review));
                scene.lead_with(Action::Decider);
                scene.offer(Action::EndSeries, true);
            }
            Some(Standing::Won(_)) => scene.offer(Action::EndSeries, true),
            _ => {}
        }
        scene
    }

    /// A table with the usual buttons.
    pub(super) fn table_scene(&self, table: &Table) -> Scene {
        let mut scene = Scene::of(&table.game, table.starter, self.cast(), table.series_now());
        let own_moves = scene.cast.you.map_or(table.game.moves().len(), |you| table.moves_by(you));
        scene.offer(Action::Undo, own_moves > 0);
        if !table.game.undone().is_empty() {
            scene.offer(Action::Redo, true);
        }
        let coached = !self.is_playing_online();
        if scene.over {
            scene.lead_with(Action::PlayAgain);
            scene.offer(Action::Review, coached);
        } else {
            scene.offer(Action::Hint, coached && scene.open);
            scene.offer(Action::NewGame, true);
        }
        scene
    }

    /// The players of the table on the board.
    pub(super) fn cast(&self) -> Cast {
        let own = |opponent| Cast::against(opponent, self.save.settings.players.clone());
        match &self.visit {
            Some(visit) => visit.cast.clone().unwrap_or_else(|| own(Opponent::Person)),
            None => own(self.save.tab.opponent()),
        }
    }

    pub(super) fn table(&self) -> &Table {
        self.visit.as_ref().map_or(self.save.tab.table(), |visit| &visit.table)
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        match &mut self.visit {
            Some(visit) => &mut visit.table,
            None => self.save.tab.table_mut(),
        }
    }

    pub(super) fn play_for_computer(&mut self, cell: Cell) {
        let mut game = self.table().game.clone();
        if game.play(cell).is_ok() {
            self.play_here(game);
        }
    }

    /// `game` is the table's game with one more move.
    pub(super) fn play_here(&mut self, game: Game) {
        self.table_mut().game = game;
        self.moved();
    }

    fn moved(&mut self) {
        if self.visit.is_none() {
            self.file_result();
        }
        let scene = self.table_scene(self.table());
        self.say(words::board::last_move(&scene));
        let cue = match self.table().result() {
            Some(winner) => scene.cast.ending_cue(winner, scene.series.as_ref()),
            None => Cue::Move(scene.mover().unwrap_or_default().other()),
        };
        self.cue(cue);
        self.exercise_moved();
    }

    pub(super) fn undo(&mut self) {
        if self.visit.is_none() {
            self.unfile_result();
        }
        let before = self.table().game.moves().len();
        self.table_mut().help.undo = true;
        while self.table_mut().game.undo().is_some() && self.computer_to_move().is_some() {}
        let undone = before - self.table().game.moves().len();
        self.say(words::board::undone(&self.scene(), undone));
    }

    pub(super) fn redo(&mut self) {
        self.table_mut().game.redo();
        if self.computer_to_move().is_some() && !self.table().game.undone().is_empty() {
            self.table_mut().game.redo();
        }
        self.moved();
    }

    pub(super) fn next_game(&mut self, action: Action) {
        self.deal(self.save.tab.table().game.rules());
        match &self.table().series {
            _ if action == Action::Decider => self.say(words::status::DECIDER),
            Some(series) => self.say(words::status::series_game(series)),
            None => self.say(words::status::NEW_GAME),
        }
    }

    /// Clears the board for the next game, of the series if there is one.
    pub(super) fn deal(&mut self, rules: RuleSet) {
        let table = self.save.tab.table();
        let in_turn = if table.game.moves().is_empty() { table.starter } else { table.starter.other() };
        let starter = self.save.settings.start.fixed().unwrap_or(in_turn);
        let series = table.series_now().and_then(|series| match series.standing() {
            Standing::Won(_) => Series::new(series.length(), series.first_starter().other()).ok(),
            _ => Some(series),
        });
        self.seat_players(rules, series.as_ref().map_or(starter, Series::next_starter), series);
    }

    fn seat_players(&mut self, rules: RuleSet, starter: Seat, series: Option<Series>) {
        self.hint = None;
        *self.save.tab.table_mut() = Table { series, ..Table::new(rules, starter) };
    }

    pub(super) fn start_series(&mut self, length: u8) {
        let starter = self.save.settings.start.fixed().unwrap_or_default();
        match Series::new(length, starter) {
            Ok(series) => {
                self.show(None);
                self.say(words::status::series_game(&series));
                self.seat_players(self.save.tab.table().game.rules(), starter, Some(series));
            }
            Err(error) => self.refuse(words::sentence(&error)),
        }
    }

    /// An unfinished game carries on by itself.
    pub(super) fn end_series(&mut self) {
        self.show(None);
        let table = self.save.tab.table_mut();
        table.series = None;
        if table.turn().is_none() {
            self.deal(self.save.tab.table().game.rules());
        }
        self.say(words::status::SERIES_ENDED);
    }
}
