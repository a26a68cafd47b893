//! Puzzles that follow the player, and the matchbox machine.

use fastrand::Rng;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Level};

use super::*;
use crate::scene::Phase;
use crate::study::matchbox;
use crate::study::matchbox::machine::Machine;

impl Driver {
    /// Plays the best moves for as long as any is wanted.
    fn solve(&mut self) -> &mut Self {
        while self.think().shell.scene.phase == Phase::Open {
            let cell = Engine::new(0).choose(&self.shell.scene.board.game, Level::Best, Budget::nodes(50_000));
            self.send(Event::Play(cell.unwrap()));
        }
        self
    }
}

#[test]
fn puzzles_grow_while_they_are_solved_and_shrink_when_they_are_skipped() {
    let mut driver = Driver::open(None, "#puzzle=vanishing,1");
    for _ in 0..11 {
        assert_eq!(driver.solve().headline(), "Well done!");
        driver.press(Action("go-on"));
    }
    assert!(driver.think().card().contains("in 5"), "{}", driver.card());
    assert_eq!(driver.address(), "#puzzle=vanishing,12&moves=5");
    assert!(driver.press(Action("skip")).think().card().contains("in 4"), "{}", driver.card());
}

#[test]
fn a_players_own_mistakes_are_offered_once_each() {
    let mut driver = Driver::new();
    driver.play(X_WINS).press(PLAY_AGAIN).play(O_WINS).send(Event::Navigate("#mistakes".into())).think();
    assert_eq!(driver.record(), "classic a1 a2 b1 b2");
    assert_eq!(driver.solve().headline(), "Well done!");
    driver.press(Action("go-on")).think();
    let none = "Nothing to practise just now";
    assert_eq!(driver.headline(), none);
    assert_eq!(driver.reloaded().send(Event::Navigate("#mistakes".into())).think().headline(), none);
}

#[test]
fn the_machine_starts_at_random_and_learns_to_lose_less() {
    assert_eq!(Machine::default().beads(&Game::default()), [4; 9]);
    let (mut first, mut later) = (0, 0);
    for seed in 0..5 {
        let (mut machine, mut rng) = (Machine::default(), Rng::with_seed(seed));
        (0..1000).for_each(|_| machine.practise(&mut rng));
        (first, later) = (first + machine.losses[0], later + machine.losses[19]);
        assert_eq!(Machine::read(Some(&machine.write())), machine);
    }
    println!("lost {first} of the first 250 games, and {later} of the last 250");
    assert!(first > 100 && later * 3 < first, "{first} then {later}");
}

#[test]
fn a_game_changes_the_beads_that_were_drawn_and_the_machine_keeps_them() {
    let mut driver = Driver::open(None, "#lesson=matchbox");
    let first = driver.shell.scene.board.game.moves()[0];
    assert!(driver.said().contains("It drew a bead for"), "{}", driver.said());
    driver.solve();
    let change = driver.study().matchbox().unwrap().opened[0].change.unwrap();
    let mut beads = [4; 9];
    beads[usize::from(3 * first.row() + first.column())] = (4 + change) as u16;
    assert_eq!(matchbox::machine(&driver.reloaded().shell.cx).beads(&Game::default()), beads);

    driver.press(Action("practise"));
    assert_eq!(matchbox::machine(&driver.reloaded().shell.cx).games, 501);
    driver.press(Action("forget")).send(Event::Confirm);
    assert_eq!(matchbox::machine(&driver.shell.cx), Machine::default());
}
