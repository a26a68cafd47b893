//! A translator's slip stops the build, with the place and the cause.

use std::fs;

const ENGLISH: &str = "\
you = You
turn = { $player }’s turn, { $count }
offer =
    { $kind ->
        [draw] A draw?
       *[other] What?
    }
";

fn check(translation: &str) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    for (code, text) in [("en", ENGLISH), ("fr", translation)] {
        fs::create_dir(folder.path().join(code)).unwrap();
        fs::write(folder.path().join(code).join("all.ftl"), text).unwrap();
    }
    let languages = noughts_words::languages(folder.path()).map_err(|error| format!("{error:#}"))?;
    Ok(languages.into_iter().map(|language| language.code).collect())
}

#[test]
fn a_translation_may_be_saved_by_any_editor_and_make_choices_of_its_own() {
    let choosing = ENGLISH.replace("{ $player }", "{ $player-is ->\n [you] Toi\n *[other] { $player }\n }");
    for text in [format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n")), choosing] {
        assert_eq!(check(&text).unwrap(), ["en", "fr", "en-XA"]);
    }
}

#[test]
fn each_slip_is_named() {
    for (right, wrong, cause) in [
        ("you = You\n", "", "you is missing from all.ftl"),
        ("you = You", "you = You\nme = Me", "me is not a message in English"),
        ("you = You", "you = You\nyou = You", "you is there twice"),
        (", { $count }", "", "in turn: $count is missing"),
        ("$player", "$joueur", "in turn: there is no $joueur"),
        ("[draw]", "[nul]", "in offer: the case [draw] is missing"),
        ("{ $count }", "{ $count ->\n [un] 1\n *[other] 2\n }", "the case [un] can never be chosen"),
        ("{ $player }", "{ $player ->\n *[other] 2\n }", "write $player-is"),
        ("{ $count }", "{ LIST($count) }", "LIST() cannot be used on $count"),
        ("{ $count }", "{ you }", "only a $variable"),
        ("turn =", "turn", "all.ftl: line 2"),
    ] {
        let error = check(&ENGLISH.replace(right, wrong)).unwrap_err();
        assert!(error.contains("languages/fr") && error.contains(cause), "{error}");
    }
}
