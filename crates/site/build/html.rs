//! The first HTML, in each language. In the template, `[[id]]` is a message, and `[[id 3 other-id]]` is one
//! with values.

use anyhow::{Context, Result, ensure};
use noughts_words::{ENGLISH, Formatter, Language, TEST_LANGUAGE, Value};
use serde_json::json;

use crate::bundle::replace;

/// For the messages that the main module uses, and for the rest.
pub fn words_files(language: &Language) -> [String; 2] {
    ["first", "rest"].map(|which| format!("words-{}-{which}.json", language.code))
}

/// The name and text of each page. All hold the first screen's words in every language, for `early.js`.
pub fn pages(template: &str, formatters: &[Formatter]) -> Result<Vec<(String, String)>> {
    let body = template.split_once("<body>").and_then(|(_, rest)| rest.split_once("</body>")).context("no body")?.0;
    let (markup, slots) = divide(body);
    let languages = formatters.iter().map(|formatter| describe(formatter, &slots)).collect::<Result<Vec<_>>>()?;
    // Nothing in the data may look like the end of its script element.
    let setup = json!({ "program": "{{page.wasm}}", "body": markup, "languages": languages }).to_string();
    let setup = setup.replace("</", "<\\/");

    let (markup, slots) = divide(template);
    let page = |formatter: &Formatter| {
        let (code, page) = (&formatter.language().code, weave(&markup, fill(formatter, &slots)?));
        let page = replace(&replace(&page, "{{code}}", code)?, "{{manifest}}", &manifest_name(code))?;
        Ok((name_in(code, "index", "html"), replace(&page, "{{setup}}", &setup)?))
    };
    formatters.iter().map(page).collect()
}

/// The name and text of the installed app's description.
pub fn manifest(template: &str, formatter: &Formatter) -> Result<(String, String)> {
    let (code, (markup, slots)) = (&formatter.language().code, divide(template));
    let words = slots.iter().map(|id| Ok(json!(formatter.say(id, &[])?).to_string())).collect::<Result<_>>()?;
    Ok((manifest_name(code), replace(&weave(&markup, words), "{{code}}", code)?))
}

fn manifest_name(code: &str) -> String {
    name_in(code, "manifest", "webmanifest")
}

fn name_in(code: &str, stem: &str, extension: &str) -> String {
    if code == ENGLISH { format!("{stem}.{extension}") } else { format!("{stem}-{code}.{extension}") }
}

fn weave(markup: &[&str], words: Vec<String>) -> String {
    let mut words = words.into_iter();
    markup.iter().map(|&markup| markup.to_owned() + &words.next().unwrap_or_default()).collect()
}

/// A `Language` of `bindings.d.ts`.
fn describe(formatter: &Formatter, slots: &[&str]) -> Result<serde_json::Value> {
    let (language, say) = (formatter.language(), |id| formatter.say(id, &[]));
    let direction = say("language-direction")?;
    ensure!(["ltr", "rtl"].contains(&direction.as_str()), "{}: language-direction is ltr or rtl", language.code);
    Ok(json!({
        "code": language.code,
        "name": (language.code != TEST_LANGUAGE).then_some(say("language-name")?),
        "direction": direction,
        "words": words_files(language).map(|file| format!("{{{{{file}}}}}")),
        "title": say("title")?,
        "notLoaded": say("could-not-load")?,
        "noWebAssembly": say("needs-webassembly")?,
        "slots": fill(formatter, slots)?,
    }))
}

/// The pieces of markup, and the slots between them.
fn divide(template: &str) -> (Vec<&str>, Vec<&str>) {
    let mut pieces = template.split("[[");
    let first = pieces.next();
    let (slots, rest): (Vec<_>, Vec<_>) = pieces.map(|piece| piece.split_once("]]").unwrap_or((piece, ""))).unzip();
    (first.into_iter().chain(rest).collect(), slots)
}

fn fill(formatter: &Formatter, slots: &[&str]) -> Result<Vec<String>> {
    let value = |word: &str| word.parse().map_or_else(|_| Value::Phrase(word.to_owned(), Vec::new()), Value::Number);
    let text = |slot: &&str| {
        let mut words = slot.split(' ');
        let text = formatter.say(words.next().unwrap_or_default(), &words.map(value).collect::<Vec<_>>())?;
        Ok(text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    };
    slots.iter().map(text).collect()
}
