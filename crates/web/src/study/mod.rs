//! Reviews, exploring, lessons and puzzles. They borrow the board, and never touch the player's own game
//! or score. The reasoning is the engine's; this keeps track of what to ask it.

mod exercise;
mod explore;
pub mod lessons;
mod review;
mod task;
mod verdicts;

use exercise::Exercise;
use explore::Explore;
use noughts_protocol::worker::{Branch, Question, Worth};
use noughts_rules::{Game, Seat};
use review::Review;
pub use task::{PUZZLE_RULES, Task};

use crate::activity::{Activity, Ask, Context, Input, Tone, Update};
use crate::board::{Board, Cast};
use crate::describe::faults;
use crate::link::{self, Link};
use crate::phrase::{Phrase, say};
use crate::play::{self, Hint};
use crate::profile::stored_game::Opponent;
use crate::profile::table::Table;
use crate::scene::Scene;
use crate::scene::action::{Action, Button, LEAVE, NEW_GAME, PLAY_AGAIN};
use crate::scene::sheet::Sheet;

#[derive(Default)]
pub struct Study {
    /// `None` without the board.
    subject: Option<Subject>,
    hint: Hint,
}

enum Subject {
    Review(Review),
    /// A position from a review, played on against the computer.
    Retry(Table, Cast),
    Explore(Explore),
    Exercise(Exercise),
}

#[derive(Clone, Debug)]
pub enum Event {
    Task(Task),
    Explore(Box<Replay>),
    Tree,
    Review(Box<Replay>),
    /// A record or a link to review, as it was pasted.
    Paste(String),
    /// The button on the card.
    Press(Action),
}

/// A game to look at.
#[derive(Clone, Debug)]
pub struct Replay {
    pub table: Table,
    pub cast: Cast,
    /// How it ended, which its moves may not show.
    pub result: Option<Phrase>,
    /// Whether to go to the turning point once that is known.
    pub leads: bool,
}

/// The coach's card, beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub title: Phrase,
    pub text: Phrase,
    pub button: Option<Button>,
    /// Done, and of how many.
    pub progress: Option<(usize, usize)>,
    /// For a long game, each judged move's worth to the first seat, and the game's length.
    pub graph: Option<(Vec<Worth>, usize)>,
}

impl Replay {
    pub fn of(scene: &Scene) -> Box<Self> {
        let Board { game, starter, cast, .. } = scene.board.clone();
        let result = scene.slots.caption.clone().filter(|_| scene.is_over() && scene.board.mover().is_some());
        Box::new(Self { table: Table::of(game, starter), cast, result, leads: true })
    }
}

impl Card {
    fn new(title: Phrase, text: Phrase) -> Self {
        Self { title, text, button: None, progress: None, graph: None }
    }

    /// The card is not a live region, so the status line speaks for it: after `event`, or else after its title.
    fn speak(self, event: Option<Phrase>, cx: &mut Context) {
        cx.say(Tone::Spoken, event.unwrap_or_else(|| say::sentence(self.title)).then(self.text));
    }
}

impl Study {
    pub fn card(&self) -> Option<Card> {
        match self.subject.as_ref()? {
            Subject::Review(review) => Some(review.card()),
            Subject::Retry(..) => None,
            Subject::Explore(explore) => Some(explore.card()),
            Subject::Exercise(exercise) => Some(exercise.card()),
        }
    }

    /// The root and branches of the game tree, while that stands in for the board.
    pub fn tree(&self) -> Option<(Board, Vec<Branch>)> {
        if let Subject::Explore(explore) = self.subject.as_ref()? { explore.tree() } else { None }
    }

    fn begin(&mut self, subject: Subject, cx: &mut Context) {
        *self = Self { subject: Some(subject), hint: Hint::default() };
        cx.close_sheet();
        cx.ask(Ask::TakeBoard);
        match self.card() {
            Some(card) => card.speak(None, cx),
            None => cx.say(Tone::Spoken, say::retrying()),
        }
    }

    fn table(&self) -> Option<&Table> {
        Some(match self.subject.as_ref()? {
            Subject::Review(review) => review.table(),
            Subject::Retry(table, _) => table,
            Subject::Explore(explore) => explore.table(),
            Subject::Exercise(exercise) => exercise.table(),
        })
    }
}

impl Update<Event> for Study {
    fn update(&mut self, event: Event, cx: &mut Context) {
        let own = Cast::against(Opponent::Person, cx.save.settings.players.clone());
        let subject = match event {
            Event::Press(action) => return self.input(Input::Press(action), cx),
            _ if cx.competing => Err(say::coach_waits()),
            Event::Task(task) => Ok(Subject::Exercise(Exercise::new(task))),
            Event::Explore(replay) => Ok(Subject::Explore(Explore::new(replay.table, own, false))),
            Event::Tree => Ok(Subject::Explore(Explore::new(Table::default(), own, true))),
            Event::Review(replay) => Review::new(*replay).map(Subject::Review),
            Event::Paste(text) => pasted(&text).and_then(Review::new).map(Subject::Review),
        };
        match subject {
            Ok(subject) => self.begin(subject, cx),
            Err(reason) => cx.refuse(reason),
        }
    }
}

impl Activity for Study {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let Some(subject) = &mut self.subject else { return };
        match (subject, input) {
            (_, Input::Press(LEAVE)) => leave(cx),
            (Subject::Review(review), Input::Press(review::TRY_FROM_HERE)) => {
                let (table, cast) = review.retry();
                self.begin(Subject::Retry(table, cast), cx);
            }
            (Subject::Exercise(exercise), Input::Press(exercise::GO_ON | exercise::SKIP)) => match exercise.next() {
                Some(next) => self.begin(Subject::Exercise(next), cx),
                None => {
                    leave(cx);
                    cx.ask(Ask::Sheet(Some(Sheet::Learn)));
                }
            },
            (Subject::Review(review), input) => review.input(input, cx),
            (Subject::Retry(table, cast), input) => play::input(table, cast, &mut self.hint, input).announce(cx),
            (Subject::Explore(explore), input) => explore.input(input, cx),
            (Subject::Exercise(exercise), input) => exercise.input(input, &mut self.hint, cx),
        }
    }

    fn settle(&mut self, has_board: bool, cx: &mut Context) {
        self.subject.take_if(|_| !has_board);
        let mut hint = std::mem::take(&mut self.hint);
        hint.settle(self.table().map(|table| &table.game));
        self.hint = hint;
        // A game against a friend must not go on with the coach at hand.
        if has_board && cx.competing {
            cx.ask(Ask::GoHome);
        }
    }

    fn scene(&self, _: &Context) -> Scene {
        let mut scene = match &self.subject {
            Some(Subject::Review(review)) => review.scene(),
            Some(Subject::Retry(table, cast)) => {
                let mut scene = play::scene(table, cast, &self.hint, true);
                scene.buttons.retain(|button| ![NEW_GAME, PLAY_AGAIN].contains(&button.action));
                scene
            }
            Some(Subject::Explore(explore)) => explore.scene(),
            Some(Subject::Exercise(exercise)) => exercise.scene(&self.hint),
            None => Scene::of(Board::of(&Table::default(), &Cast::strangers(Opponent::Person)), None),
        };
        scene.seats.iter_mut().for_each(|seat| seat.locked = true);
        scene.buttons.push(Button::new(LEAVE, say::leave()));
        scene
    }

    fn address(&self, _: &Context) -> String {
        link::LEARN.to_owned()
    }

    fn question(&self, _: &Context) -> Option<(Game, Question)> {
        match self.subject.as_ref()? {
            Subject::Review(review) => review.question(),
            Subject::Retry(table, cast) => play::question(table, cast, &self.hint),
            Subject::Explore(explore) => explore.question(),
            Subject::Exercise(exercise) => exercise.question(&self.hint),
        }
    }
}

fn leave(cx: &mut Context) {
    cx.ask(Ask::GoHome);
    cx.say(Tone::Spoken, say::back_home());
}

fn pasted(text: &str) -> Result<Replay, Phrase> {
    let table = match text.split_once('#').map(|(_, fragment)| Link::read(fragment.trim())) {
        Some(Ok(Link::Game(table))) => *table,
        Some(Err(error)) => return Err(faults::link(&error)),
        _ => Table::of(text.parse().map_err(|error| faults::record(&error))?, Seat::One),
    };
    Ok(Replay { table, cast: Cast::strangers(Opponent::Person), result: None, leads: true })
}
