//! Which lesson or puzzle is meant, and which comes next.

use noughts_protocol::worker::Goal;
use noughts_rules::RuleSet;

use super::lessons::{LESSONS, Step};
use crate::describe::games;
use crate::link::Fields;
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
    /// For a date, in days since 1970.
    Daily(u32),
}

impl Task {
    /// A lesson's first step that is still to be solved, or else its first.
    pub fn resume(lesson: usize, progress: &Progress) -> Self {
        Self::Lesson(lesson, LESSONS[lesson].unsolved(progress).next().unwrap_or(0))
    }

    pub(super) fn address(self) -> String {
        match self {
            Self::Lesson(lesson, 0) => format!("#lesson={}", LESSONS[lesson].key),
            Self::Lesson(lesson, step) => format!("#lesson={}&step={}", LESSONS[lesson].key, step + 1),
            Self::Puzzle(rules, number) => format!("#puzzle={rules},{number}"),
            Self::Daily(day) => format!("#daily={day}"),
        }
    }

    pub(super) fn linked(fields: &Fields, today: u32) -> Option<Self> {
        if let Some(key) = fields.get("lesson") {
            let lesson = LESSONS.iter().position(|lesson| lesson.key.eq_ignore_ascii_case(key))?;
            let step: usize = fields.get("step").unwrap_or("1").parse().ok()?;
            Some(Self::Lesson(lesson, step.checked_sub(1)?)).filter(|task| task.step().is_some())
        } else if let Some((rules, number)) = fields.get("puzzle").and_then(|puzzle| puzzle.split_once(',')) {
            let rules = rules.parse().ok().filter(|rules| PUZZLE_RULES.contains(rules))?;
            number.parse().ok().filter(|&number| number > 0).map(|number| Self::Puzzle(rules, number))
        } else {
            fields
                .get("daily")
                .and_then(|day| if day.is_empty() { Some(today) } else { day.parse().ok() })
                .map(Self::Daily)
        }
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

    /// It has been solved. A link can lead to the puzzle of a day to come, which does not count yet.
    pub(super) fn record(self, progress: &mut Progress, today: u32) {
        match self {
            Self::Lesson(lesson, step) => {
                progress.solve_step(LESSONS[lesson].key, step);
                if LESSONS[lesson].unsolved(progress).next().is_none() {
                    progress.finish(LESSONS[lesson].key);
                }
            }
            Self::Puzzle(rules, number) => progress.solve(rules, number),
            Self::Daily(day) => progress.daily = progress.daily.max(Some(day).filter(|&day| day <= today)),
        }
    }
}
