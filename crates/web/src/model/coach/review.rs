//! Stepping through a game while the engine judges its moves, one request each.

use noughts_protocol::worker::{Question, Verdict, Worth};
use noughts_rules::{Game, Level, Seat};

use super::Coaching;
use crate::data::link::Link;
use crate::data::stored_game::Opponent;
use crate::data::table::Table;
use crate::model::visit::{Purpose, Visit};
use crate::model::{Action, Cast, Model, Scene};
use crate::words;

/// A game longer than this gets a graph.
const SHORT_GAME: usize = 9;

pub(in crate::model) struct Review {
    whole: Table,
    /// How the game ended, which its moves may not show.
    result: Option<String>,
    verdicts: Vec<Verdict>,
    stopped: bool,
    /// Whether to go to the turning point once it is known. Stepping by hand cancels that.
    leads: bool,
}

impl Review {
    fn length(&self) -> usize {
        self.whole.game.moves().len()
    }

    fn is_judging(&self) -> bool {
        !self.stopped && self.verdicts.len() < self.length()
    }

    pub fn stop(&mut self) {
        self.stopped = true;
    }

    pub fn question(&self) -> Option<(Game, Question)> {
        self.is_judging().then(|| (up_to(&self.whole.game, self.verdicts.len() + 1), Question::Verdict))
    }

    /// The seat that made the move with this number, counted from 1.
    fn mover(&self, number: usize) -> Seat {
        if number % 2 == 1 { self.whole.starter } else { self.whole.starter.other() }
    }

    /// The number of the move that decided the game: the costliest slip, and the latest of equals,
    /// by a player who did not go on to win.
    fn turning_point(&self) -> Option<usize> {
        let winner = self.whole.result().flatten();
        let slips = (1..).zip(&self.verdicts).filter(|(_, verdict)| verdict.better.is_some());
        let weight = |(number, verdict): &(usize, &Verdict)| {
            let lost = verdict.played.percent < 50;
            (
                Some(self.mover(*number)) != winner,
                winner.is_some() && lost,
                verdict.best.percent - verdict.played.percent,
            )
        };
        slips.max_by_key(weight).map(|(number, _)| number)
    }

    fn verdict(&self, number: usize) -> Option<&Verdict> {
        self.verdicts.get(number.checked_sub(1)?)
    }

    pub fn dress(&self, scene: &mut Scene) {
        let number = scene.game.moves().len();
        scene.close(words::coach::REVIEWING);
        scene.offer(Action::Previous, number > 0);
        scene.offer(Action::Next, number < self.length());
        scene.headline = words::history::step(number, self.length());
        scene.hinted = self.verdict(number).and_then(|verdict| Some(verdict.better.as_ref()?.0));
        let turning_point = self.turning_point().filter(|_| !self.is_judging());
        if !scene.over || self.result.is_some() {
            scene.detail = self.result.clone().unwrap_or_default();
        }

        let (title, text) = match self.verdict(number) {
            Some(verdict) => words::coach::verdict(scene, verdict, turning_point == Some(number)),
            None if number == 0 && !self.is_judging() => {
                words::coach::summary(turning_point, &self.verdicts, self.length())
            }
            None => words::coach::unjudged(self.is_judging()),
        };
        let for_first_seat = |(number, verdict): (usize, &Verdict)| match self.mover(number) {
            Seat::One => verdict.played,
            Seat::Two => Worth { percent: 100 - verdict.played.percent, ..verdict.played },
        };
        scene.coaching = Some(Coaching {
            title,
            text,
            button: Some(if self.is_judging() { Action::StopReview } else { Action::TryFromHere }),
            progress: self.is_judging().then_some((self.verdicts.len(), self.length())),
            graph: (self.length() > SHORT_GAME)
                .then(|| ((1..).zip(&self.verdicts).map(for_first_seat).collect(), self.length())),
        });
    }
}

/// The first `moves` moves of a game, with none to redo.
fn up_to(game: &Game, moves: usize) -> Game {
    let mut start = Game::new(game.rules());
    // They were legal the first time.
    let _ = game.moves().iter().take(moves).try_for_each(|&cell| start.play(cell));
    start
}

impl Model {
    pub(super) fn begin_review(&mut self, table: Table, cast: Cast, result: Option<String>, leads: bool) {
        if table.game.moves().is_empty() {
            return self.refuse(words::coach::NO_MOVES);
        }
        let start = Table::new(table.game.rules(), table.starter);
        let review = Review { whole: table, leads, result, verdicts: Vec::new(), stopped: false };
        self.begin_visit(start, Some(cast), Purpose::Review(review));
        self.say_coaching("");
    }

    pub(super) fn review_text(&mut self, text: &str) {
        let table = match text.split_once('#').map(|(_, fragment)| Link::read(fragment.trim())) {
            Some(Ok(Link::Game(table))) => Ok(*table),
            Some(Err(error)) => Err(words::notices::bad_link(&error)),
            _ => text.parse().map(|game| Table::of(game, Seat::One)).map_err(|error| words::sentence(&error)),
        };
        match table {
            Ok(table) => self.begin_review(table, Cast::strangers(Opponent::Person), None, true),
            Err(reason) => self.refuse(reason),
        }
    }

    pub(super) fn replay(&mut self, id: &str) {
        let Some(game) = self.history.iter().flat_map(|history| &history.games).find(|game| game.id == id).cloned()
        else {
            return;
        };
        let result = words::history::result(&game);
        self.begin_review(
            Table::of(game.record, game.starter),
            Cast::against(game.opponent, game.players),
            Some(result),
            false,
        );
    }

    fn review_mut(&mut self) -> Option<(&mut Review, &mut Table)> {
        match &mut self.visit {
            Some(Visit { purpose: Purpose::Review(review), table, .. }) => Some((review, table)),
            _ => None,
        }
    }

    pub(in crate::model) fn judged(&mut self, verdict: Verdict) {
        let Some((review, table)) = self.review_mut() else { return };
        review.verdicts.push(verdict);
        if review.is_judging() {
            return;
        }
        if let Some(number) = review.turning_point().filter(|_| review.leads) {
            table.game = up_to(&review.whole.game, number);
        }
        self.say_coaching("");
    }

    pub(super) fn step_review(&mut self, forward: bool) {
        let Some((review, table)) = self.review_mut() else { return };
        let number = table.game.moves().len();
        review.leads = false;
        table.game = up_to(&review.whole.game, if forward { number + 1 } else { number.saturating_sub(1) });
        self.say_coaching("");
    }

    /// From before the move on show if it was a slip or ended the game, and otherwise from after it.
    pub(super) fn retry(&mut self) {
        let scene = self.scene();
        let rewind = usize::from(scene.hinted.is_some() || scene.over);
        let table = Table::of(up_to(&scene.game, scene.game.moves().len().saturating_sub(rewind)), scene.starter);
        let cast = Cast { opponent: Opponent::Computer(Level::Best), you: table.turn(), ..scene.cast };
        self.begin_visit(table, Some(cast), Purpose::Retry);
        self.say(words::coach::RETRYING);
    }
}
