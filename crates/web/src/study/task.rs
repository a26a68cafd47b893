//! Which lesson or puzzle is meant, and which comes next.

use noughts_protocol::worker::Goal;
use noughts_rules::RuleSet;

use super::lessons::{LESSONS, Step};
use crate::describe::games;
use crate::phrase::{Phrase, say};
use crate::profile::progress::Progress;

pub const PUZZLE_RULES: [RuleSet; 4] = [RuleSet::Classic, RuleSet::Vanishing, RuleSet::Ultimate, RuleSet::Gomoku];

/// The rules and length of the daily puzzle through a week. Changing it would change past days' puzzles.
const WEEK: [(RuleSet, u8); 7] = [
    (RuleSet::Vanishing, 3),
    (RuleSet::Ultimate, 2),
    (RuleSet::Gomoku, 3),
    (RuleSet::Classic, 3),
    (RuleSet::Gomoku, 2),
    (RuleSet::Vanishing, 4),
    (RuleSet::Ultimate, 3),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A lesson and a step of it, by their places.
    Lesson(usize, usize),
    /// Numbered from 1.
    Puzzle(RuleSet, u32),
    /// In days since 1970, by UTC, so that it is the same everywhere.
    Daily(u32),
}

impl Task {
    pub fn daily(milliseconds: u64) -> Self {
        Self::Daily((milliseconds / 86_400_000) as u32)
    }

    pub fn step(self) -> Option<&'static Step> {
        let Self::Lesson(lesson, step) = self else { return None };
        LESSONS.get(lesson)?.steps.get(step)
    }

    /// A puzzle's rules, length and seed.
    pub fn puzzle(self) -> Option<(RuleSet, u8, u32)> {
        match self {
            Self::Lesson(..) => None,
            Self::Daily(day) => Some(WEEK[day as usize % WEEK.len()]).map(|(rules, moves)| (rules, moves, day)),
            Self::Puzzle(rules, number) => {
                let longest = if rules == RuleSet::Vanishing { 5 } else { 3 };
                // Two of length one, then four of each length.
                Some((rules, (number.saturating_add(5) / 4).min(longest) as u8, number))
            }
        }
    }

    pub(super) fn next(self) -> Option<Self> {
        match self {
            Self::Lesson(lesson, step) => [Self::Lesson(lesson, step + 1), Self::Lesson(lesson + 1, 0)]
                .into_iter()
                .find(|next| next.step().is_some()),
            Self::Puzzle(rules, number) => Some(Self::Puzzle(rules, number.saturating_add(1))),
            Self::Daily(_) => None,
        }
    }

    pub(super) fn goal(self) -> Goal {
        match (self.step(), self.puzzle()) {
            (Some(step), _) => step.goal,
            (None, puzzle) => Goal::WinIn(puzzle.map_or(0, |(_, moves, _)| moves)),
        }
    }

    pub fn title(self) -> Phrase {
        let game = games::name(self.puzzle().map(|(rules, ..)| rules).unwrap_or_default());
        match self {
            Self::Lesson(lesson, step) => {
                say::lesson_title((LESSONS[lesson].title)(), step + 1, LESSONS[lesson].steps.len())
            }
            Self::Puzzle(_, number) => say::puzzle_title(game, number as usize),
            Self::Daily(_) => say::daily_title(game),
        }
    }

    /// It has been solved.
    pub(super) fn record(self, progress: &mut Progress) {
        match self {
            Self::Lesson(lesson, step) if step + 1 == LESSONS[lesson].steps.len() => {
                progress.finish(LESSONS[lesson].key)
            }
            Self::Lesson(..) => {}
            Self::Puzzle(rules, number) => progress.solve(rules, number),
            Self::Daily(day) => progress.daily = progress.daily.max(Some(day)),
        }
    }
}
