use noughts_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::unknown::known_entries;

/// How far the player has got with lessons and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The keys of the lessons that are finished.
    lessons: Vec<String>,
    /// The steps that are solved in the other lessons: a key, and a step's place from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<(String, usize)>,
    /// For each rule set, the number of the furthest puzzle solved.
    #[serde(deserialize_with = "known_entries")]
    puzzles: Vec<(RuleSet, u32)>,
    /// The latest daily puzzle solved, in days since 1970.
    pub daily: Option<u32>,
}

impl Progress {
    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|finished| finished == lesson)
    }

    pub fn has_solved(&self, lesson: &str, step: usize) -> bool {
        self.has_finished(lesson) || self.steps.iter().any(|solved| solved.0 == lesson && solved.1 == step)
    }

    pub fn solve_step(&mut self, lesson: &str, step: usize) {
        if !self.has_solved(lesson, step) {
            self.steps.push((lesson.to_owned(), step));
        }
    }

    pub fn finish(&mut self, lesson: &str) {
        self.steps.retain(|(each, _)| each != lesson);
        if !self.has_finished(lesson) {
            self.lessons.push(lesson.to_owned());
        }
    }

    /// Puzzles are numbered from 1.
    pub fn next_puzzle(&self, rules: RuleSet) -> u32 {
        self.puzzles.iter().find(|(each, _)| *each == rules).map_or(1, |(_, solved)| solved.saturating_add(1))
    }

    pub fn solve(&mut self, rules: RuleSet, number: u32) {
        if number >= self.next_puzzle(rules) {
            self.puzzles.retain(|(each, _)| *each != rules);
            self.puzzles.push((rules, number));
        }
    }

    /// Keeps the further of the two in everything.
    pub fn merge(&mut self, other: &Self) {
        other.lessons.iter().for_each(|lesson| self.finish(lesson));
        other.steps.iter().for_each(|(lesson, step)| self.solve_step(lesson, *step));
        other.puzzles.iter().for_each(|&(rules, number)| self.solve(rules, number));
        self.daily = self.daily.max(other.daily);
    }
}
