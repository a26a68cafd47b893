//! Which lesson or puzzle is meant, and which comes next.

use noughts_protocol::worker::Goal;
use noughts_rules::RuleSet;

use super::lessons::{LESSONS, Step};
use crate::describe::games;
use crate::link::Fields;
use crate::phrase::{Phrase, say};
use crate::profile::progress::Progress;

/// The numbered puzzles of one game.
pub struct Puzzles {
    pub rules: RuleSet,
    /// The most moves that one can ask for.
    longest: u8,
    /// The most that one asks for if its link gives no length.
    longest_usual: u8,
    /// From this length, one is won by fours alone.
    by_fours: Option<u8>,
}

/// Changing a row would change the puzzles that links lead to.
pub static PUZZLES: [Puzzles; 5] = [
    Puzzles { rules: RuleSet::Classic, longest: 3, longest_usual: 3, by_fours: None },
    Puzzles { rules: RuleSet::Four, longest: 5, longest_usual: 3, by_fours: None },
    Puzzles { rules: RuleSet::Vanishing, longest: 5, longest_usual: 5, by_fours: None },
    Puzzles { rules: RuleSet::Ultimate, longest: 4, longest_usual: 3, by_fours: None },
    Puzzles { rules: RuleSet::Gomoku, longest: 7, longest_usual: 3, by_fours: Some(4) },
];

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

const DAY_MS: u64 = 86_400_000;

/// How many puzzles solved unaided lead to the next length.
const TO_RISE: u32 = 3;

fn puzzles(rules: RuleSet) -> Option<&'static Puzzles> {
    PUZZLES.iter().find(|puzzles| puzzles.rules == rules)
}

fn longest(rules: RuleSet) -> u8 {
    puzzles(rules).map_or(1, |puzzles| puzzles.longest)
}

/// The length of a puzzle whose link gives none: two of length one, then four of each length.
fn usual_length(rules: RuleSet, number: u32) -> u8 {
    (number.saturating_add(5) / 4).min(puzzles(rules).map_or(1, |puzzles| puzzles.longest_usual).into()) as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A lesson and a step of it, by their places.
    Lesson(usize, usize),
    /// Numbered from 1, with the moves to win in.
    Puzzle(RuleSet, u32, u8),
    /// From one of the player's own games under these rules.
    Mistake(RuleSet, Goal),
    /// For a date, in days since 1970. Unless that date was asked for, its address leads to each day's new one.
    Daily { day: u32, is_dated: bool },
}

impl Task {
    pub fn daily(today: u32) -> Self {
        Self::Daily { day: today, is_dated: false }
    }

    /// The same task, whenever its address is opened.
    pub(super) fn dated(self) -> Self {
        if let Self::Daily { day, .. } = self { Self::Daily { day, is_dated: true } } else { self }
    }

    /// A lesson's first step that is still to be solved, or else its first.
    pub fn resume(lesson: usize, progress: &Progress) -> Self {
        Self::Lesson(lesson, LESSONS[lesson].unsolved(progress).next().unwrap_or(0))
    }

    /// A puzzle as long as the player is ready for.
    pub fn suited(rules: RuleSet, number: u32, progress: &Progress) -> Self {
        Self::Puzzle(
            rules,
            number,
            (progress.form(rules).saturating_add(TO_RISE + 1) / TO_RISE).min(longest(rules).into()) as u8,
        )
    }

    pub(super) fn address(self) -> String {
        match self {
            Self::Lesson(lesson, 0) => format!("#lesson={}", LESSONS[lesson].key),
            Self::Lesson(lesson, step) => format!("#lesson={}&step={}", LESSONS[lesson].key, step + 1),
            Self::Puzzle(rules, number, moves) if moves == usual_length(rules, number) => {
                format!("#puzzle={rules},{number}")
            }
            Self::Puzzle(rules, number, moves) => format!("#puzzle={rules},{number}&moves={moves}"),
            Self::Mistake(..) => "#mistakes".to_owned(),
            Self::Daily { day, is_dated: true } => format!("#daily={day}"),
            Self::Daily { is_dated: false, .. } => "#daily".to_owned(),
        }
    }

    pub fn linked(fields: &Fields, today: u32) -> Option<Self> {
        if let Some(key) = fields.get("lesson") {
            let lesson = LESSONS.iter().position(|lesson| lesson.key.eq_ignore_ascii_case(key))?;
            let step: usize = fields.get("step").unwrap_or("1").parse().ok()?;
            Some(Self::Lesson(lesson, step.checked_sub(1)?)).filter(|task| task.step().is_some())
        } else if let Some((rules, number)) = fields.get("puzzle").and_then(|puzzle| puzzle.split_once(',')) {
            let rules = puzzles(rules.parse().ok()?)?.rules;
            let number = number.parse().ok().filter(|&number| number > 0)?;
            let moves = fields.get("moves").map_or(Some(usual_length(rules, number)), |moves| moves.parse().ok())?;
            (1..=longest(rules)).contains(&moves).then_some(Self::Puzzle(rules, number, moves))
        } else {
            match fields.get("daily")? {
                "" => Some(Self::daily(today)),
                day => Some(Self::Daily { day: day.parse().ok()?, is_dated: true }),
            }
        }
    }

    pub fn step(self) -> Option<&'static Step> {
        let Self::Lesson(lesson, step) = self else { return None };
        LESSONS.get(lesson)?.steps.get(step)
    }

    /// A puzzle's rules, length and seed.
    pub fn puzzle(self) -> Option<(RuleSet, u8, u32)> {
        match self {
            Self::Lesson(..) | Self::Mistake(..) => None,
            Self::Daily { day, .. } => Some(WEEK[day as usize % WEEK.len()]).map(|(rules, moves)| (rules, moves, day)),
            Self::Puzzle(rules, number, moves) => Some((rules, moves, number)),
        }
    }

    pub(super) fn next(self, progress: &Progress) -> Option<Self> {
        match self {
            Self::Lesson(lesson, step) => [Self::Lesson(lesson, step + 1), Self::Lesson(lesson + 1, 0)]
                .into_iter()
                .find(|next| next.step().is_some()),
            Self::Puzzle(rules, number, _) => Some(Self::suited(rules, number.saturating_add(1), progress)),
            Self::Daily { .. } | Self::Mistake(..) => None,
        }
    }

    pub(super) fn goal(self) -> Goal {
        let by_fours =
            |rules, moves| puzzles(rules).and_then(|puzzles| puzzles.by_fours).is_some_and(|from| moves >= from);
        match (self, self.step(), self.puzzle()) {
            (Self::Mistake(_, goal), ..) => goal,
            (_, Some(step), _) => step.goal,
            (.., Some((rules, moves, _))) if by_fours(rules, moves) => Goal::Fours(moves),
            (.., puzzle) => Goal::WinIn(puzzle.map_or(0, |(_, moves, _)| moves)),
        }
    }

    pub fn title(self, today: u32) -> Phrase {
        let game = games::name(self.puzzle().map(|(rules, ..)| rules).unwrap_or_default());
        match self {
            Self::Lesson(lesson, step) => {
                say::lesson_title((LESSONS[lesson].title)(), step + 1, LESSONS[lesson].steps.len())
            }
            Self::Mistake(rules, _) => say::mistakes().beside(games::name(rules)),
            Self::Puzzle(_, number, _) => say::puzzle_title(game, number as usize),
            Self::Daily { day, .. } if day == today => say::daily_title(game),
            Self::Daily { day, .. } => say::dated_title(game, u64::from(day) * DAY_MS),
        }
    }

    /// The first try at a puzzle that was not solved before decides whether the next ones are longer or shorter.
    pub(super) fn weigh(self, was_solved_unaided: bool, progress: &mut Progress) {
        if let Self::Puzzle(rules, number, _) = self
            && number >= progress.next_puzzle(rules)
        {
            let (form, most) = (progress.form(rules), TO_RISE * u32::from(longest(rules)) - 2);
            progress.set_form(
                rules,
                if was_solved_unaided { form.saturating_add(1).min(most) } else { form.saturating_sub(1) },
            );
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
            Self::Puzzle(rules, number, _) => progress.solve(rules, number),
            Self::Mistake(..) => {}
            Self::Daily { day, .. } => progress.daily = progress.daily.max(Some(day).filter(|&day| day <= today)),
        }
    }
}
