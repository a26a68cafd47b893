//! The analysis board.

use noughts_protocol::worker::Question;

use super::*;
use crate::study::Event as Study;
use crate::study::analysis::{FIRST, LAST};

const PLAY_FROM_HERE: Action = Action("play-from-here");

fn analysing(link: &str) -> Driver {
    let mut driver = Driver::open(None, &format!("#analyse={link}"));
    driver.think();
    driver
}

/// Each run of the list, after a dash for each level of its depth.
fn listed(driver: &Driver) -> String {
    let runs = driver.study().analysis().unwrap().runs();
    let cells =
        |run: &crate::study::analysis::Run| run.moves.iter().map(|entry| entry.cell.to_string()).collect::<Vec<_>>();
    runs.iter().map(|run| "-".repeat(run.depth) + &cells(run).join(" ")).collect::<Vec<_>>().join(" | ")
}

#[test]
fn branches_are_listed_after_the_moves_that_they_replace_and_survive_a_reload() {
    let mut driver = analysing("classic,b2,a1,c3");
    driver.press(FIRST).press(REDO).play("b1 a1").press(UNDO).play("c1").press(FIRST).play("a2");
    driver.press(FIRST).press(LAST).play("a3").send(Study::Show(4));
    assert_eq!(listed(&driver), "b2 | -a2 | a1 | -b1 a1 | --c1 | c3 a3");
    assert_eq!(driver.address(), "#analyse=classic,b2,a1,c3,a3&b=0,a2&b=1,b1,a1&b=6,c1&at=6");
    let reloaded = Driver::open(None, &driver.address());
    assert_eq!((listed(&reloaded), reloaded.record()), (listed(&driver), "classic b2 b1".to_owned()));
}

#[test]
fn a_move_that_is_in_the_tree_is_followed_and_not_added_again() {
    let mut driver = analysing("classic,b2,a1");
    assert_eq!(listed(driver.press(FIRST).play("b2 a1")), "b2 a1");
}

#[test]
fn moves_after_a_resignation_are_a_branch() {
    let mut driver = analysing("classic,b2,b1&won=x");
    assert!(driver.card().contains("the losing move"), "{}", driver.card());
    assert_eq!(listed(driver.play("a1")), "b2 b1 | -a1");
    assert_eq!(driver.address(), "#analyse=classic,b2,b1&b=2,a1&at=3&won=x");
}

#[test]
fn a_damaged_link_keeps_what_it_can_and_says_so() {
    let driver = analysing("classic,b2,a1&b=1,b1&b=1,b2&b=99,c3&at=77");
    assert_eq!(listed(&driver), "b2 a1 | -b1");
    assert!(driver.details().contains("could not be read"));
    let refused = Driver::open(None, "#analyse=classic,b2,b2");
    assert!(refused.said().contains("move 2 (b2) is refused") && refused.shell.is_local());
}

#[test]
fn leaving_and_coming_back_to_a_game_finds_its_branches() {
    let mut driver = Driver::new();
    driver.play(X_WINS).press(REVIEW).press(FIRST).play("c3").press(LEAVE).press(REVIEW).press(FIRST).play("b2 a3");
    driver.send(Study::Open("h8i9".into())).press(LEAVE);
    assert_eq!(listed(driver.reloaded().press(REVIEW)), "a1 | -c3 | -b2 a3 | a2 b1 b2 c1");
}

#[test]
fn playing_from_here_keeps_the_players_own_side_and_scores_nothing() {
    let mut driver = analysing("classic,b2,a1,c3&you=x&at=1");
    driver.press(PLAY_FROM_HERE);
    assert!(driver.details().contains("Not scored"));
    assert_eq!(driver.think().shell.scene.board.game.moves().len(), 2);
    assert_eq!(driver.shell.scene.board.cast.you, Some(Seat::One));

    let mut reloaded = Driver::open(None, &driver.address());
    assert_eq!(reloaded.shell.scene, driver.shell.scene);
    while let Some(&cell) = reloaded.think().shell.scene.board.view.playable.first() {
        reloaded.send(Event::Play(cell));
    }
    assert!(reloaded.rows().is_empty() && reloaded.press(LEAVE).score() == [0, 0]);
}

#[test]
fn playing_on_is_against_the_level_that_the_game_was() {
    let mut driver = Driver::new();
    driver.send(Event::ChooseMode(Mode::Computer)).play("b2").think();
    let (opponent, board) = (driver.shell.scene.board.cast.opponent, crate::study::Replay::of(&driver.shell.scene));
    driver.send(Study::Analyse(board)).press(PLAY_FROM_HERE);
    assert_eq!(Driver::open(None, &driver.address()).shell.scene.board.cast.opponent, opponent);
}

#[test]
fn going_back_closes_a_sheet_with_the_analysis() {
    let mut driver = analysing("classic,b2");
    assert_eq!(driver.press(Action("share")).send(Event::Navigate(String::new())).shell.sheet, None);
}

#[test]
fn a_finished_game_is_taken_up_at_the_players_last_turn() {
    let mut driver = analysing("classic,a1,a2,b1,b2,c1&you=o");
    assert_eq!(driver.press(PLAY_FROM_HERE).record(), "classic a1 a2 b1");
}

#[test]
fn the_engine_looks_deeper_until_the_tab_is_hidden() {
    let mut driver = analysing("gomoku,h8,h9");
    assert_eq!(driver.shell.scene.values.len(), 3);
    assert!(matches!(driver.asked().unwrap().question, Question::Study(600)));
    assert_eq!(driver.send(Event::Hidden(true)).asked(), None);
    assert!(driver.send(Event::Hidden(false)).asked().is_some());
}

#[test]
fn a_slip_in_a_drawn_game_is_not_the_losing_move() {
    let mut driver = analysing("classic,a1,b2,b1,a2,a3,c1,c2,b3,c3&at=0");
    assert!(driver.card().contains("a slip that went unpunished"));
    let cards: Vec<String> = (0..9).map(|_| driver.press(REDO).think().card()).collect();
    assert!(cards.iter().all(|card| !card.contains("losing")), "{cards:?}");
    assert!(cards[4].contains("a slip that went unpunished"));
}

#[test]
fn an_unblocked_four_is_pointed_out() {
    let driver = analysing("gomoku,h8,h9,i8,g8,j8,i9,k8,j9,l8&at=8");
    assert!(driver.card().contains("X can now win. It left a four unblocked at l8."), "{}", driver.card());
}

#[test]
fn a_file_with_a_bad_move_gives_the_moves_before_it_and_one_that_is_no_game_changes_nothing() {
    let mut driver = Driver::new();
    driver.send(Study::Open("(;GM[4]SZ[15]RU[Renju];B[hh];W[ig];B[hh])(;GM[4];B[aa])".into()));
    assert_eq!(driver.record(), "gomoku h8 i7");
    for note in ["renju", "Move 3 (h8) is refused", "game 1 of 2"] {
        assert!(driver.details().contains(note), "{}", driver.details());
    }
    assert!(driver.send(Study::Open("Dear Sam,".into())).said().contains("not a game"));
    assert_eq!(driver.send(Study::Choose(1)).record(), "gomoku a1");
}

#[test]
fn a_link_keeps_its_place_in_the_address_while_its_part_cannot_be_fetched() {
    let mut driver = Driver { connected: false, ..Driver::new() };
    driver.send(Event::Navigate("#lesson=fork&step=2".into())).connected = true;
    assert_eq!(driver.address(), "");
    assert!(driver.press(Action("refetch")).card().starts_with("Fork (2 of 2)"));
}
