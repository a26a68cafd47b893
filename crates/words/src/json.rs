//! A language as `static/words.js` reads it.

use serde_json::{Map, Value, json};

use crate::Language;
use crate::pattern::{Pattern, Piece, variables};
use crate::variable::Variable;

/// Each wanted message by its id. Variables are numbered in the order of their names, which the check against
/// English makes the same in every language.
pub fn json(language: &Language, wanted: impl Fn(&str) -> bool) -> String {
    let messages = language.messages.iter().filter(|(id, _)| wanted(id));
    let entries = messages.map(|(id, message)| (id.clone(), pattern(&message.pattern, &variables(&message.pattern))));
    Value::Object(entries.collect()).to_string()
}

fn pattern(pieces: &Pattern, variables: &[&Variable]) -> Value {
    let place = |wanted: &Variable| variables.iter().position(|&variable| variable == wanted);
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => json!(text),
        Piece::Value { variable, capitalised: false, options } if options.is_empty() => json!(place(variable)),
        Piece::Value { variable, capitalised, options } => {
            let options: Map<_, _> = options.iter().map(|(name, value)| (name.clone(), json!(value))).collect();
            json!({ "show": place(variable), "capitalised": capitalised, "options": options })
        }
        Piece::Choice { variable, cases, otherwise } => {
            let each: Map<_, _> = cases.iter().map(|(key, case)| (key.clone(), pattern(case, variables))).collect();
            json!({ "on": place(variable), "cases": each, "otherwise": cases[*otherwise].0 })
        }
    };
    match &pieces[..] {
        [Piece::Text(text)] => json!(text),
        _ => pieces.iter().map(piece).collect(),
    }
}
