//! What the engine has said about a tree, and what to ask it next.

use noughts_protocol::opening;
use noughts_protocol::worker::{Answer, Grade, Question, Study, Verdict, Worth, grades};
use noughts_rules::Outcome;

use super::tree::{ROOT, Tree};

/// How long each look at a position takes, in milliseconds. After the last, the engine rests.
const LOOKS: [u16; 5] = [150, 600, 2_000, 6_000, 15_000];

#[derive(Default)]
pub struct Findings {
    /// By node, as far as any is known.
    nodes: Vec<Found>,
    /// For the game's own moves, from the first to the last that has been judged in order.
    pub grades: Vec<Grade>,
}

#[derive(Clone, Default)]
struct Found {
    verdict: Option<Verdict>,
    study: Option<Study>,
    looks: usize,
}

impl Findings {
    /// On the move that led to a node.
    pub fn verdict(&self, node: usize) -> Option<&Verdict> {
        self.nodes.get(node)?.verdict.as_ref()
    }

    /// Of the position at a node.
    pub fn study(&self, node: usize) -> Option<&Study> {
        self.nodes.get(node)?.study.as_ref()
    }

    /// `game` is the line from the root. A move outside its judged part is graded by itself.
    pub fn grade(&self, tree: &Tree, game: &[usize], node: usize) -> Option<Grade> {
        let (verdict, ply) = (self.verdict(node)?, tree.node(node).ply);
        let in_game = self.grades.get(ply - 1).filter(|_| game.get(ply) == Some(&node));
        in_game.copied().or_else(|| grade_alone(verdict))
    }

    /// The node to ask about, and the question: first whatever is on show, then the rest of the game,
    /// then a deeper look.
    pub fn wanted(&self, tree: &Tree, at: usize) -> Option<(usize, Question)> {
        let (looks, last) = (self.nodes.get(at).map_or(0, |found| found.looks), tree.end_of_line(ROOT));
        let is_settled = self.study(at).is_some_and(|study| study.moves.iter().all(|(_, worth)| worth.proved));
        if at != ROOT && self.verdict(at).is_none() {
            Some((at, Question::Verdicts(tree.node(at).ply - 1)))
        } else if looks > 0 && self.grades.len() < tree.node(last).ply {
            Some((last, Question::Verdicts(self.grades.len())))
        } else {
            LOOKS.get(looks).filter(|_| !is_settled).map(|&time| (at, Question::Study(time)))
        }
    }

    /// Takes the answer to what is [wanted](Self::wanted). `result` is how the game ended.
    pub fn learn(&mut self, tree: &Tree, at: usize, answer: Answer, result: Option<Outcome>) {
        self.nodes.resize(tree.count(), Found::default());
        match (self.wanted(tree, at), answer) {
            (Some((last, Question::Verdicts(judged))), Answer::Verdicts(verdicts)) => {
                let dealt = opening::found_in(&tree.game(last));
                for (&node, mut verdict) in tree.path(last)[judged + 1..].iter().zip(verdicts) {
                    // Nobody chose the marks of an even opening.
                    if tree.node(node).ply <= dealt {
                        (verdict.best, verdict.better) = (verdict.played, None);
                    }
                    self.nodes[node].verdict.get_or_insert(verdict);
                }
            }
            (_, Answer::Study(study)) => {
                let found = &mut self.nodes[at];
                found
                    .verdict
                    .as_mut()
                    .zip(study.moves.first())
                    .into_iter()
                    .for_each(|(verdict, &(_, reply))| acquit(verdict, reply));
                (found.study, found.looks) = (Some(study), found.looks + 1);
            }
            _ => {}
        }
        let game = &tree.line(ROOT)[1..];
        let judged = game.iter().map_while(|&node| self.verdict(node));
        let worths: Vec<_> = judged.map(|verdict| (verdict.played, verdict.best)).collect();
        self.grades = grades(&worths, game.len(), result);
    }

    /// The ply of the losing move, or else of the costliest slip and the first of equals.
    pub fn turning_point(&self, game: &[usize]) -> Option<usize> {
        let weight = |ply: usize| {
            let (verdict, grade) = (self.verdict(game[ply])?, self.grades[ply - 1]);
            let cost = verdict.best.percent.saturating_sub(verdict.played.percent);
            (grade != Grade::Sound).then_some((grade == Grade::Losing, cost))
        };
        (1..=self.grades.len()).rev().filter(|&ply| weight(ply).is_some()).max_by_key(|&ply| weight(ply))
    }
}

fn grade_alone(verdict: &Verdict) -> Option<Grade> {
    grades(&[(verdict.played, verdict.best)], usize::MAX, None).pop()
}

/// A longer look at the best reply can show that a move was better than a glance took it to be.
fn acquit(verdict: &mut Verdict, reply: Worth) {
    let percent = 100 - reply.percent;
    if !verdict.played.proved && percent > verdict.played.percent {
        verdict.played = Worth::new(percent, reply.proved, None);
        let is_sound = grade_alone(verdict) == Some(Grade::Sound);
        verdict.better.take_if(|_| is_sound);
    }
}
