//! Chooses moves on a thread of its own, so that the socket is looked after meanwhile.

use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use noughts_protocol::online::Room;
use noughts_rules::{Cell, Game, RuleSet};
use tokio::sync::oneshot;

use crate::players::{Patience, Player};

/// A program that hangs gives up the game this long before the clock would take it.
const MARGIN: Duration = Duration::from_millis(500);
/// Our own engine spends no more than this part of the time that it has left.
const SHARE: u32 = 20;

type Job = Box<dyn FnOnce(&mut Thinker) + Send>;

pub struct Mind {
    time: Duration,
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

/// A legal move, or why the game is lost. Dropping this stops the wait for it.
pub struct Thought {
    pub answer: oneshot::Receiver<Result<Cell>>,
    patience: Patience,
}

struct Thinker {
    start: Box<dyn Fn(RuleSet) -> Result<Box<dyn Player>> + Send>,
    /// With its rules, and the game that it last played in.
    player: Option<(Box<dyn Player>, RuleSet, String)>,
    spoiled: Option<Box<dyn Player>>,
}

impl Mind {
    pub fn new(time: Duration, start: impl Fn(RuleSet) -> Result<Box<dyn Player>> + Send + 'static) -> Self {
        let (mut thinker, (jobs, queue)) =
            (Thinker { start: Box::new(start), player: None, spoiled: None }, mpsc::channel::<Job>());
        let thread = thread::spawn(move || {
            for job in queue {
                job(&mut thinker);
                // Ending a program can take a second, for which the answer must not wait.
                thinker.spoiled = None;
            }
        });
        Self { time, jobs: Some(jobs), thread: Some(thread) }
    }

    /// Fails if the player cannot be started for these rules.
    pub async fn prepare(&self, rules: RuleSet) -> Result<()> {
        self.ask(move |thinker| thinker.player(rules).map(drop)).await?
    }

    pub fn think(&self, room: &Room) -> Thought {
        let mut patience = Patience::for_thought(self.time);
        if let Some(left) = room.move_ms.map(|ms| Duration::from_millis(ms.into())) {
            patience.limit = patience.limit.min(left.saturating_sub(MARGIN).max(left / 2));
            patience.thought = left / if room.terms.clock.is_some() { SHARE } else { 2 };
        }
        let (id, game, limits) = (room.game_id(), room.game.clone(), patience.clone());
        Thought { answer: self.ask(move |thinker| thinker.choose(id, game, &limits)), patience }
    }

    fn ask<T: Send + 'static>(&self, job: impl FnOnce(&mut Thinker) -> T + Send + 'static) -> oneshot::Receiver<T> {
        let (reply, answer) = oneshot::channel();
        self.jobs.as_ref().map(|jobs| jobs.send(Box::new(|thinker| drop(reply.send(job(thinker))))));
        answer
    }
}

/// Waits for the thread, so that no program outlives us.
impl Drop for Mind {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.patience.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Thinker {
    fn player(&mut self, rules: RuleSet) -> Result<&mut (Box<dyn Player>, RuleSet, String)> {
        let player = match self.player.take() {
            Some(player) if player.1 == rules => player,
            _ => ((self.start)(rules)?, rules, String::new()),
        };
        Ok(self.player.insert(player))
    }

    /// After any fault the program is started afresh, since its next line might be a late answer.
    fn choose(&mut self, id: String, mut game: Game, patience: &Patience) -> Result<Cell> {
        let (player, _, last) = self.player(game.rules())?;
        let is_new = std::mem::replace(last, id) != *last;
        let chosen = (if is_new { player.new_game() } else { Ok(()) }).and_then(|()| player.choose(&game, patience));
        let before = game.to_string();
        chosen
            .and_then(|cell| {
                game.play(cell).map(|()| cell).with_context(|| format!("the program played {cell} after “{before}”"))
            })
            .inspect_err(|_| self.spoiled = self.player.take().map(|(player, ..)| player))
    }
}
