//! A free board with the value of every move on it, or the game tree from there.

use noughts_protocol::worker::{Answer, Question};
use noughts_rules::{Game, RuleSet};

use super::Coaching;
use crate::data::table::Table;
use crate::model::visit::Purpose;
use crate::model::{Action, Model, Panel, Scene};
use crate::words;

pub(in crate::model) struct Explore {
    tree: bool,
    /// The latest answer, and the game that it is about.
    known: Option<(Game, Answer)>,
}

impl Explore {
    pub fn show_tree(&mut self, tree: bool) {
        *self = Self { tree, known: None };
    }

    fn answer(&self, game: &Game) -> Option<&Answer> {
        self.known.as_ref().filter(|(known, _)| known == game).map(|(_, answer)| answer)
    }

    pub fn question(&self, game: &Game) -> Option<Question> {
        self.answer(game).is_none().then_some(if self.tree { Question::Branches } else { Question::Values })
    }

    pub fn dress(&self, scene: &mut Scene) {
        scene.actions.retain(|action| !matches!(action, Action::Hint | Action::Review));
        let answer = self.answer(&scene.game);
        if let Some(Answer::Values(values)) = answer {
            scene.values.clone_from(values);
        }
        if self.tree {
            let branches = if let Some(Answer::Branches(branches)) = answer { branches.clone() } else { Vec::new() };
            scene.panel = Some(Panel::Tree(scene.game.clone(), branches));
        }
        let (title, text) = words::coach::exploring(scene, self.tree);
        let button =
            (scene.rules() == RuleSet::Classic).then_some(if self.tree { Action::ShowBoard } else { Action::ShowTree });
        scene.coaching = Some(Coaching { title, text, button, ..Coaching::default() });
    }
}

impl Model {
    pub(super) fn begin_exploring(&mut self, table: Table, tree: bool) {
        self.begin_visit(table, None, Purpose::Explore(Explore { tree, known: None }));
        self.say("");
    }

    pub(in crate::model) fn explored(&mut self, game: Game, answer: Answer) {
        if let Some(Purpose::Explore(explore)) = self.purpose_mut() {
            let first = explore.known.replace((game, answer)).is_none();
            if first {
                self.say_coaching("");
            }
        }
    }
}
