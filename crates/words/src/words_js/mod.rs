//! Tests that the page's `static/words.js`, run by Node, formats every message as `fluent-bundle` does.
//!
//! The two properly differ in four ways:
//!
//! - Lists, dates and grouped thousands come from `Intl`, which `fluent-bundle` lacks. The comparison
//!   gives both sides plain lists and dates, and numbers below 1,000.
//! - `fluent-bundle` isolates the direction of every value or of none, and the page only that of
//!   typed text and cells, where two directions meet. The comparison adds those marks by hand.
//! - From 103 up `fluent-bundle` gives Arabic the wrong plural forms, which CLDR bases on the last two digits.
//!   The comparison stops short of that, and another test checks the page.
//! - The page raises a first letter by its language's rules, and Rust by Unicode's defaults. They agree
//!   in every language so far.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value as Json, json};

use crate::pattern::{Piece, pieces, variables};
use crate::variable::{Kind, Variable};
use crate::{Formatter, Language, Value};

const LANGUAGES: &str = "../../languages";
/// Every plural form of a whole number, and the teens and hundreds that some languages treat apart.
const NUMBERS: [usize; 10] = [0, 1, 2, 3, 10, 11, 12, 21, 22, 101];
/// Markup, Fluent's syntax and JavaScript's replacement patterns must all stay text.
const TYPED: &str = "<b>ann</b> { $text } $& \"\\ 🦊";
const TYPED_RIGHT_TO_LEFT: &str = "سارة";

/// The text of each phrase, and the variants that none of them reached.
fn run(language: &Language, phrases: &[Json], plain: bool) -> (Vec<String>, Vec<String>) {
    let messages: Json = serde_json::from_str(&crate::json(language, |_| true)).unwrap();
    let input = json!({ "code": language.code, "messages": messages, "phrases": phrases, "plain": plain });
    let mut node = Command::new("node")
        .arg("src/words_js/run.mjs")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("this test needs Node, which `scripts/setup tests` installs");
    node.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    let output = node.wait_with_output().unwrap();
    assert!(output.status.success(), "words.js failed in {}", language.code);
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A message as the page would send it, with each combination of values in which at most two are not the first.
fn phrases(language: &Language, id: &str) -> Vec<Json> {
    let pattern = &language.messages[id].pattern;
    let mut combinations = vec![(Vec::new(), 0)];
    for (place, variable) in variables(pattern).into_iter().enumerate() {
        let mut keys = Vec::new();
        for piece in pieces(pattern) {
            if let Piece::Choice { variable: chosen_on, cases, .. } = piece
                && chosen_on == variable
            {
                keys.extend(cases.iter().map(|(key, _)| key.as_str()));
            }
        }
        keys.sort_unstable();
        keys.dedup();
        let values = values(language, variable, place, &keys);
        for (earlier, varied) in std::mem::take(&mut combinations) {
            for (index, value) in values.iter().enumerate().filter(|&(index, _)| index == 0 || varied < 2) {
                combinations.push(([earlier.clone(), vec![value.clone()]].concat(), varied + usize::from(index > 0)));
            }
        }
    }
    combinations.into_iter().map(|(values, _)| json!({ "id": id, "values": values })).collect()
}

/// First a value that none of `keys` names and that differs with `place`, so that a swap shows. Then one for each key.
fn values(language: &Language, variable: &Variable, place: usize, keys: &[&str]) -> Vec<Json> {
    // In most languages these start with a small letter, for CAPITALISE to raise.
    let simple = ["centre", "the-computer", "the-machine", "your-friend"].into_iter().chain(language.ids());
    let mut simple = simple.filter(|id| !keys.contains(id) && variables(&language.messages[*id].pattern).is_empty());
    let simple = simple.nth(place).unwrap();
    let phrase = |id| phrases(language, id).swap_remove(0);
    match variable.kind() {
        Kind::Number => {
            let exact = keys.iter().filter_map(|key| key.parse().ok());
            let spread = NUMBERS.into_iter().filter(|_| !keys.is_empty()).chain(exact);
            [40 + place].into_iter().chain(spread).map(|number| json!({ "number": number })).collect()
        }
        Kind::Text => vec![json!({ "text": format!("{TYPED}{place}") }), json!({ "text": TYPED_RIGHT_TO_LEFT })],
        Kind::Cell => vec![json!({ "text": format!("b{}", place + 1) })],
        Kind::Key => ["unknown"].iter().chain(keys).map(|key| json!({ "key": key })).collect(),
        Kind::Date => vec![json!({ "date": 86_400_000 })],
        Kind::List => vec![json!({ "list": [phrase(simple), phrase("you")] }), json!({ "list": [] })],
        Kind::Phrase => {
            let ids = [simple].into_iter().chain(keys.iter().copied().filter(|&key| key != "other"));
            ids.map(|id| json!({ "phrase": phrase(id) })).collect()
        }
    }
}

fn by_fluent(formatter: &Formatter, phrase: &Json) -> String {
    formatter.say(phrase["id"].as_str().unwrap(), &arguments(formatter, phrase)).unwrap()
}

fn arguments(formatter: &Formatter, phrase: &Json) -> Vec<Value> {
    let right_to_left = || formatter.say("language-direction", &[]).unwrap() == "rtl";
    let argument = |(kind, value): (&String, &Json)| match (kind.as_str(), value) {
        ("number", _) => Value::Number(value.as_u64().unwrap() as usize),
        ("text", Json::String(text)) if text == TYPED_RIGHT_TO_LEFT || right_to_left() => {
            Value::Text(format!("\u{2068}{text}\u{2069}"))
        }
        (_, Json::String(text)) => Value::Text(text.clone()),
        ("date", _) => Value::Text(value.to_string()),
        (_, Json::Array(items)) => {
            Value::Text(items.iter().map(|item| by_fluent(formatter, item)).collect::<Vec<_>>().join("|"))
        }
        _ => Value::Phrase(value["id"].as_str().unwrap().to_owned(), arguments(formatter, value)),
    };
    phrase["values"].as_array().unwrap().iter().flat_map(|value| value.as_object().unwrap()).map(argument).collect()
}

#[test]
fn every_variant_of_every_message_is_formatted_as_fluent_bundle_does() {
    let mut faults = Vec::new();
    for language in crate::languages(Path::new(LANGUAGES)).unwrap() {
        let phrases: Vec<Json> = language.ids().flat_map(|id| phrases(&language, id)).collect();
        let (texts, unreached) = run(&language, &phrases, true);
        assert_eq!(texts.len(), phrases.len());
        let (code, formatter) = (language.code.clone(), Formatter::new(language).unwrap());
        for (phrase, text) in phrases.iter().zip(texts) {
            let expected = by_fluent(&formatter, phrase);
            if text != expected {
                faults.push(format!("{code}: {phrase} gives {text:?}, but Fluent gives {expected:?}"));
            }
        }
        faults.extend(unreached.iter().map(|variant| format!("{code}: no value reaches {variant}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn language(code: &str, source: &str) -> Language {
    Language::parse(code.to_owned(), vec![("test.ftl".to_owned(), source.to_owned())]).unwrap()
}

#[test]
fn lists_dates_and_thousands_follow_the_language() {
    let source = r#"
item = eins
all = { LIST($items) }; { DATETIME($time, dateStyle: "long", timeZone: "UTC") }; { $count }; { NUMBER($count, useGrouping: "auto") }
"#;
    let item = json!({ "id": "item", "values": [] });
    let values = json!([{ "number": 12_345 }, { "list": [item, item, item] }, { "date": 86_400_000 }]);
    let (texts, _) = run(&language("de", source), &[json!({ "id": "all", "values": values })], false);
    assert_eq!(texts, ["eins, eins und eins; 2. Januar 1970; 12345; 12.345"]);
}

#[test]
fn arabic_plurals_follow_the_last_two_digits() {
    let source = "form = { $count ->\n [few] few\n [many] many\n *[other] other\n }";
    let phrases = [102, 103, 111].map(|number| json!({ "id": "form", "values": [{ "number": number }] }));
    assert_eq!(run(&language("ar", source), &phrases, false).0, ["other", "few", "many"]);
}
