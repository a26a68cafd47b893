//! The shell's own jobs, and the shape of the page.

use std::fs;

use super::*;
use crate::scene::sheet::Sheet;

#[test]
fn a_part_that_cannot_be_fetched_says_so_and_can_be_tried_again() {
    for (ask, again, part) in [
        (Event::ChooseMode(Mode::Online), Event::Press(Action("refetch")), Part::Online),
        (Event::Open(Sheet::Learn), Event::Refetch, Part::Study),
        (Event::Press(REVIEW), Event::Press(REVIEW), Part::Study),
    ] {
        let mut driver = Driver { connected: false, ..Driver::new() };
        assert!(driver.play(X_WINS).send(ask).said().contains("could not be loaded"));
        driver.connected = true;
        assert!(driver.send(again).shell.activities.state(part).is_some());
    }
}

#[test]
fn a_part_that_comes_late_does_not_take_the_board_from_a_player_who_has_played_on() {
    let mut driver = Driver { connected: false, ..Driver::new() };
    driver.play(X_WINS).press(REVIEW).press(PLAY_AGAIN).connected = true;
    assert!(driver.send(Event::Open(Sheet::Learn)).shell.is_local());
}

/// Every source file at or under this path.
fn sources(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![fs::read_to_string(path.with_extension("rs")).unwrap()],
    }
}

/// Each paragraph of `lib.rs` is a layer.
#[test]
fn imports_run_one_way() {
    let modules = |paragraph: &'static str| {
        paragraph
            .lines()
            .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
            .collect()
    };
    let layers: Vec<Vec<&str>> = include_str!("../lib.rs").split("\n\n").map(modules).collect();
    assert!(layers.concat().len() > 10);
    for (depth, layer) in layers.iter().enumerate() {
        for &module in layer {
            for source in sources(&Path::new("src").join(module)) {
                for path in source.split("crate::").skip(1) {
                    let names =
                        path.strip_prefix('{').map_or(path.split([':', ';']).next(), |list| list.split('}').next());
                    for name in names.unwrap().split(',').map(str::trim) {
                        assert!(name == module || !layers[depth..].concat().contains(&name), "{module} imports {name}");
                    }
                }
            }
        }
    }
}
