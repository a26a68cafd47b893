//! Games that start from a set-up position.

use fastrand::Rng;
use noughts_engine::coach::{Goal, Grade, Review, grades_from, mistake};

use super::*;

/// The same marks, with the other side to move.
pub fn out_of_turn(game: &Game) -> Game {
    let mut setup = game.setup();
    setup.turn = setup.turn.other();
    Game::set_up(&setup).unwrap()
}

#[test]
fn a_move_has_the_same_idea_when_its_position_is_set_up_with_the_sides_changed() {
    let mut rng = Rng::with_seed(1);
    for rules in ["classic", "misere", "vanishing", "ultimate", "four", "6x5k4"].repeat(3) {
        let games = std::iter::successors(Some(game(rules)), |game| rng.choice(children(game).collect::<Vec<_>>()));
        for game in games.take(40).filter(|game| game.turn().is_some()) {
            let mut setup = game.setup();
            setup.marks.iter_mut().for_each(|(_, mark)| *mark = mark.other());
            setup.turn = setup.turn.other();
            let changed = Game::set_up(&setup).unwrap();
            for cell in game.legal_moves().take(9) {
                assert_eq!(explain(&changed, cell), explain(&game, cell), "{game} {cell}");
            }
        }
    }
}

#[test]
fn a_review_starts_from_the_set_up_and_blames_the_side_that_lost() {
    let (mut engine, game) = (Engine::new(1), game("classic x:a1 x:c3 o:b2 turn:o c1 a3 a2 b3"));
    let mut review = Review::new(&game, 0);
    let verdicts = std::iter::from_fn(|| review.judge_next(&mut engine, budget()));
    let evaluations: Vec<_> = verdicts.map(|verdict| (verdict.played.into(), verdict.best.into())).collect();
    let found = grades_from(game.mover(0), &evaluations, 4, game.outcome());
    assert_eq!(found, [Grade::Losing, Grade::Sound, Grade::Sound, Grade::Sound]);

    let (start, goal) = mistake(&mut engine, &game, Mark::O).unwrap();
    assert_eq!((&start, goal), (&game.restarted(), Goal::Hold));
}
