//! Hints, reviews, exploring, lessons and puzzles. The reasoning is the engine's; this keeps track
//! of what to ask it, and `words::coach` words the answers.

mod exercise;
mod explore;
mod hint;
mod review;
mod task;

pub(super) use exercise::Exercise;
pub(super) use explore::Explore;
pub(super) use hint::Hint;
use noughts_protocol::worker::Worth;
use noughts_rules::RuleSet;
pub(super) use review::Review;
pub use task::{PUZZLE_RULES, Task};

use super::visit::Purpose;
use super::{Action, Model};
use crate::data::table::Table;
use crate::words;

/// A way in to the coach.
#[derive(Clone, Debug)]
pub enum Study {
    Task(Task),
    Explore,
    Tree,
    /// The game on the board.
    Review,
    /// A record or a link, as it was pasted.
    ReviewText(String),
    /// The stored game with this id, from its start.
    Replay(String),
}

/// The card beside the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coaching {
    pub title: String,
    pub text: String,
    pub button: Option<Action>,
    /// Done, and of how many.
    pub progress: Option<(usize, usize)>,
    /// For a long game, each judged move's worth to the first seat, and the game's length.
    pub graph: Option<(Vec<Worth>, usize)>,
}

impl Model {
    pub(super) fn study(&mut self, study: Study) {
        if self.is_playing_online() {
            return self.refuse(words::coach::NOT_NOW);
        }
        let scene = self.scene();
        let table = Table::of(scene.game, scene.starter);
        // Only an online game can be over before its board is.
        let result = (scene.over && table.turn().is_some()).then(|| self.online_result()).flatten();
        match study {
            Study::Task(task) => self.begin_task(task),
            Study::Explore => self.begin_exploring(table, false),
            Study::Tree => self.begin_exploring(Table::new(RuleSet::Classic, Default::default()), true),
            Study::Review => self.begin_review(table, scene.cast, result, true),
            Study::ReviewText(text) => self.review_text(&text),
            Study::Replay(id) => self.replay(&id),
        }
    }

    /// Returns whether the action was the coach's.
    pub(super) fn press_for_coach(&mut self, action: Action) -> bool {
        match (action, self.purpose_mut()) {
            (Action::Hint, _) => self.press_hint(),
            (Action::Review, _) => self.study(Study::Review),
            (Action::StopReview, Some(Purpose::Review(review))) => review.stop(),
            (Action::TryFromHere, _) => self.retry(),
            (Action::Previous | Action::Next, Some(Purpose::Review(_))) => self.step_review(action == Action::Next),
            (Action::ShowTree | Action::ShowBoard, Some(Purpose::Explore(explore))) => {
                explore.show_tree(action == Action::ShowTree)
            }
            (Action::TryAgain, _) => self.restart_exercise(),
            (Action::Continue | Action::Skip, _) => self.next_task(),
            _ => return false,
        }
        true
    }

    /// The card is not a live region, so the status line speaks for it, after `event`.
    fn say_coaching(&mut self, event: &str) {
        let Coaching { title, text, .. } = self.scene().coaching.unwrap_or_default();
        self.say(if event.is_empty() { format!("{title}. {text}") } else { format!("{event} {text}") });
    }
}
