//! A family with two devices, at random, against a plain model of who won what.

use std::collections::BTreeSet;

use fastrand::Rng;
use noughts_rules::{Game, Mark};

use super::*;

const NAMES: [&str; 4] = ["Ann", "Bob", "Cy", "Di"];

type Person = &'static str;

#[derive(Clone, Default)]
struct Played {
    /// The step at which its first move was made.
    number: usize,
    /// X, then O.
    sides: [Person; 2],
    game: Game,
}

impl Played {
    fn person(&self, mark: Mark) -> Person {
        self.sides[usize::from(mark == Mark::O)]
    }

    fn is_over(&self) -> bool {
        self.game.position().outcome().is_some()
    }

    fn winner(&self) -> Option<Person> {
        Some(self.person(self.game.position().outcome()?.winner()?))
    }
}

#[derive(Clone, Default)]
struct Model {
    seated: [Person; 2],
    /// The game that each pair has begun.
    boards: BTreeMap<BTreeSet<Person>, Played>,
    /// By number, with the step at which it ended.
    finished: BTreeMap<usize, (usize, Played)>,
    imported: BTreeSet<String>,
}

impl Model {
    fn board(&self) -> Played {
        self.boards.get(&self.seated.into()).cloned().unwrap_or(Played { sides: self.seated, ..Played::default() })
    }

    fn change(&mut self, step: usize, change: impl FnOnce(&mut Played)) {
        let mut played = self.board();
        let was_over = played.is_over();
        change(&mut played);
        if played.is_over() {
            self.finished.insert(played.number, (step, played.clone()));
        } else if was_over {
            self.finished.remove(&played.number);
        }
        self.boards.insert(self.seated.into(), played);
    }

    fn sit(&mut self, seat: usize, person: Person) {
        if self.seated[1 - seat] == person {
            self.seated.reverse();
        }
        self.seated[seat] = person;
        self.boards.retain(|pair, played| !played.is_over() || *pair == self.seated.into());
    }

    fn import(&mut self, other: &Self, save: String) {
        let known: BTreeSet<usize> = self.finished.keys().copied().collect();
        for (&number, (step, played)) in &other.finished {
            if self.finished.get(&number).is_none_or(|(own, _)| own < step) {
                self.finished.insert(number, (*step, played.clone()));
            }
        }
        if !self.imported.insert(save) {
            return;
        }
        self.boards.retain(|_, own| own.is_over() || !other.finished.contains_key(&own.number));
        for (pair, theirs) in other.boards.iter().filter(|(_, it)| !it.is_over() && !known.contains(&it.number)) {
            let is_behind = |own: &Played| {
                own.number == theirs.number
                    && theirs.game.moves().strip_prefix(own.game.moves()).is_some_and(|more| !more.is_empty())
            };
            if self.boards.get(pair).is_none_or(|own| own.is_over() || is_behind(own)) {
                self.boards.insert(pair.clone(), theirs.clone());
            }
        }
    }

    fn games_of(&self, people: &[Person]) -> impl Iterator<Item = &Played> {
        let games = self.finished.values().map(|(_, played)| played);
        games.filter(move |played| people.iter().all(|person| played.sides.contains(person)))
    }

    fn check(&self, driver: &Driver, context: &str) {
        let (board, scene) = (self.board(), &driver.shell.scene);
        let names = scene.board.participants.players.each_ref().map(|player| player.name.as_str());
        assert_eq!((names, driver.record()), (self.seated, board.game.to_string()), "{context}");
        assert_eq!(names[scene.board.starter as usize], board.sides[0], "{context}");

        let wins = |person, among: &[Person]| self.games_of(among).filter(|it| it.winner() == Some(person)).count();
        assert_eq!(driver.score(), self.seated.map(|person| wins(person, &self.seated)), "{context}");
        let total = |person: Person| {
            let decided = self.games_of(&[person]).filter(|played| played.winner().is_some()).count();
            (decided > 0).then(|| format!("{person} {} {} 0", wins(person, &[]), decided - wins(person, &[])))
        };
        let totals = driver.totals().into_iter().filter(|line| !line.ends_with(" 0 0 0"));
        assert_eq!(totals.collect::<BTreeSet<_>>(), NAMES.into_iter().filter_map(total).collect(), "{context}");
        assert_eq!(driver.rows().len(), self.finished.len(), "{context}");
    }
}

fn run(seed: u64) -> usize {
    let mut rng = Rng::with_seed(seed);
    let mut devices = [["Ann", "Bob"], ["Cy", "Ann"]].map(|seated| {
        let mut driver = Driver::new();
        driver.name(Seat::One, seated[0]).name(Seat::Two, seated[1]);
        (driver, Model { seated, ..Model::default() })
    });
    for step in 1..=300 {
        if rng.u8(..8) == 0 {
            devices.reverse();
        }
        let [(driver, model), (other_driver, other_model)] = &mut devices;
        (driver.time, other_driver.time) = (step as u64 * 100, step as u64 * 100);
        let board = model.board();
        match rng.u8(..24) {
            0 | 1 => {
                let (seat, name) = (rng.usize(..2), rng.choice(NAMES).unwrap());
                let is_known = driver.people().iter().any(|person| person.player.name.as_str() == name);
                let by_list = model.seated.contains(&name) || (is_known && rng.bool());
                [Driver::name, Driver::sit][usize::from(by_list)](driver, [Seat::One, Seat::Two][seat], name);
                model.sit(seat, name);
            }
            2 | 3 if !board.game.moves().is_empty() => {
                driver.press(UNDO);
                model.change(step, |played| _ = played.game.undo());
            }
            4 if !board.game.undone().is_empty() => {
                driver.press(REDO);
                model.change(step, |played| _ = played.game.redo());
            }
            5 => *driver = driver.reloaded(),
            6 => {
                let file = other_driver.export().concat();
                driver.import_answering(&file, true);
                model.import(other_model, file.split(r#""games":"#).next().unwrap().to_owned());
            }
            _ if board.is_over() => {
                driver.press(PLAY_AGAIN);
                model.boards.remove(&model.seated.into());
            }
            _ => {
                let cell = rng.choice(board.game.position().legal_moves().collect::<Vec<_>>()).unwrap();
                driver.send(Event::Play(cell));
                model.change(step, |played| {
                    played.number = if played.game.moves().is_empty() { step } else { played.number };
                    played.game.play(cell).unwrap();
                });
            }
        }
        model.check(driver, &format!("seed {seed}, step {step}"));
    }
    devices.iter().map(|(_, model)| model.finished.len()).sum()
}

#[test]
fn every_game_and_every_result_is_its_own_players_and_counts_once() {
    assert!((0..16).map(run).sum::<usize>() > 200);
}
