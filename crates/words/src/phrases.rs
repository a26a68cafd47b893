//! Writes a Rust function for each message, so that a missing message or value does not compile.

use crate::Language;
use crate::pattern::variables;
use crate::variable::{Kind, Variable};

/// Its messages are for the first HTML, and not for the program.
const HTML_ONLY: &str = "page.ftl";

/// The body of the page's `say` module. A function takes its values in the order of their names.
pub fn phrases(english: &Language) -> String {
    let mut code = String::new();
    for (id, message) in english.messages.iter().filter(|(_, message)| message.file != HTML_ONLY) {
        let (parameters, values): (Vec<_>, Vec<_>) = variables(&message.pattern).into_iter().map(parameter).unzip();
        let (name, parameters, values) = (id.replace('-', "_"), parameters.join(", "), values.join(", "));
        code += &format!("pub fn {name}({parameters}) -> Phrase {{ Phrase::new({id:?}, [{values}]) }}\n");
    }
    code
}

/// How a variable is declared, and how it becomes a `Value`.
fn parameter(variable: &Variable) -> (String, String) {
    let (declared, value) = match variable.kind() {
        Kind::Number => ("usize", "Number(_)"),
        Kind::Text => ("&str", "Text(_.to_owned())"),
        Kind::Cell => ("noughts_rules::Cell", "Text(_.to_string())"),
        Kind::Key => ("&str", "Key(_.to_owned())"),
        Kind::Date => ("u64", "Date(_)"),
        Kind::List => ("Vec<Phrase>", "List(_)"),
        Kind::Phrase => ("Phrase", "Phrase(_)"),
    };
    (format!("{}: {declared}", variable.0), format!("Value::{}", value.replacen('_', &variable.0, 1)))
}
