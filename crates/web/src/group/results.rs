//! The table as a spreadsheet.

use noughts_protocol::online::group::{Entry, picture};

use super::phrases;
use crate::phrase::{Phrase, say};

/// Excel reads UTF-8 only after a byte-order mark. The name comes first, so that its quotes hold even
/// where the columns are taken to be parted by semicolons.
pub fn csv(table: &[Entry], text: impl Fn(&Phrase) -> String) -> String {
    let quoted = |text: String| format!("\"{}\"", text.replace('"', "\"\""));
    let headings = [
        say::column_name(),
        say::column_place(),
        say::column_points(),
        say::column_games(),
        say::column_won(),
        say::column_drawn(),
        say::column_lost(),
        say::column_bot(),
    ];
    let has_namesake = |entry: &Entry| table.iter().any(|other| other.name == entry.name && other.id != entry.id);
    let mut csv = format!("\u{feff}{}\r\n", headings.map(|heading| quoted(text(&heading))).join(","));
    for entry @ Entry { place, points, won, drawn, lost, bot, .. } in table {
        let name = match entry.name.as_str() {
            "" => text(&phrases::name(entry)),
            typed if stays_text(typed) && !has_namesake(entry) => typed.to_owned(),
            typed => format!("{} {typed}", picture(entry.nickname)),
        };
        let (games, bot) = (won + drawn + lost, if *bot { text(&say::bot()) } else { String::new() });
        csv += &format!("{},{place},{points},{games},{won},{drawn},{lost},{}\r\n", quoted(name), quoted(bot));
    }
    csv
}

/// Anything else could be taken for a formula, a number, a date or a truth value, so the member's animal goes before it.
fn stays_text(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !["true", "false"].iter().any(|truth| name.eq_ignore_ascii_case(truth))
}
