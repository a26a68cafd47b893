//! A free board with the value of every move on it, or the game tree from there.

use noughts_protocol::worker::{Answer, Branch, Question, Worth};
use noughts_rules::{Cell, Game, RuleSet, Seat};

use super::Card;
use crate::activity::{Context, Input, Tone};
use crate::board::{Board, Cast};
use crate::describe::players::mark;
use crate::phrase::say;
use crate::play::{self, Hint};
use crate::profile::table::Table;
use crate::scene::action::{Action, Button, HINT, NEW_GAME, PLAY_AGAIN, REVIEW};
use crate::scene::{Scene, Stage};

const SWITCH_VIEW: Action = Action("switch-view");

pub struct Explore {
    table: Table,
    cast: Cast,
    tree: bool,
    /// The latest answer, and the game that it is about.
    known: Option<(Game, Answer)>,
}

impl Explore {
    pub fn new(table: Table, cast: Cast, tree: bool) -> Self {
        Self { table, cast, tree, known: None }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    fn answer(&self) -> Option<&Answer> {
        self.known.as_ref().filter(|(game, _)| *game == self.table.game).map(|(_, answer)| answer)
    }

    fn values(&self) -> &[(Cell, Worth)] {
        if let Some(Answer::Values(values)) = self.answer() { values } else { &[] }
    }

    pub fn tree(&self) -> Option<(Board, Vec<Branch>)> {
        let branches = if let Some(Answer::Branches(branches)) = self.answer() { &branches[..] } else { &[] };
        self.tree.then(|| (Board::of(&self.table, &self.cast), branches.to_vec()))
    }

    pub fn question(&self) -> Option<(Game, Question)> {
        let question = if self.tree { Question::Branches } else { Question::Values };
        self.answer().is_none().then(|| (self.table.game.clone(), question))
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Press(SWITCH_VIEW) => (self.tree, self.known) = (!self.tree, None),
            Input::Press(NEW_GAME | PLAY_AGAIN) => {
                let fresh = Table::new(self.table.game.rules(), Seat::One);
                cx.say(Tone::Spoken, play::began(play::replace(&mut self.table, &self.cast, fresh)));
            }
            Input::Answer(answer) => {
                if self.known.replace((self.table.game.clone(), answer)).is_none() {
                    self.card().speak(None, cx);
                }
            }
            input => play::input(&mut self.table, &self.cast, &mut Hint::default(), input).announce(cx),
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = play::scene(&self.table, &self.cast, &Hint::default(), true);
        scene.buttons.retain(|button| ![HINT, REVIEW].contains(&button.action));
        Scene { values: self.values().to_vec(), stage: if self.tree { Stage::Panel } else { Stage::Board }, ..scene }
    }

    pub fn card(&self) -> Card {
        let proved = self.values().iter().all(|(_, worth)| worth.proved);
        let text = match self.table.turn().map(|mover| mark(&self.cast, mover)) {
            _ if self.tree => say::tree_about(),
            None => say::explore_over(),
            Some(_) if self.values().is_empty() => say::explore_thinking(),
            Some(mark) if proved && !Board::of(&self.table, &self.cast).is_big() => say::explore_proved(mark),
            Some(mark) => say::explore_estimated(mark),
        };
        let (title, other) =
            if self.tree { (say::game_tree(), say::show_board()) } else { (say::explore(), say::game_tree()) };
        let button = (self.table.game.rules() == RuleSet::Classic).then(|| Button::new(SWITCH_VIEW, other));
        Card { button, ..Card::new(title, text) }
    }
}
