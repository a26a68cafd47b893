//! The first HTML, in each language. In the template, `[[id]]` is a message, and `[[id 3 other-id]]` is one
//! with values.

use anyhow::{Context, Result, ensure};
use noughts_words::{ENGLISH, Language, Speaker, TEST_LANGUAGE, Value};
use serde_json::json;

/// For the messages that the main module uses, and for the rest.
pub fn words_files(language: &Language) -> [String; 2] {
    ["first", "rest"].map(|which| format!("words-{}-{which}.json", language.code))
}

/// The name and text of each page. All hold the first screen's words in every language, for `early.js`.
pub fn pages(template: &str, languages: Vec<Language>) -> Result<Vec<(String, String)>> {
    let speakers = languages.into_iter().map(Speaker::new).collect::<Result<Vec<_>>>()?;
    let body = template.split_once("<body>").and_then(|(_, rest)| rest.split_once("</body>")).context("no body")?.0;
    let (markup, slots) = divide(body);
    let languages = speakers.iter().map(|speaker| describe(speaker, &slots)).collect::<Result<Vec<_>>>()?;
    // Nothing in the data may look like the end of its script element.
    let setup = json!({ "program": "{{page.wasm}}", "body": markup, "languages": languages }).to_string();
    let setup = setup.replace("</", "<\\/");

    let (markup, slots) = divide(template);
    let page = |speaker: &Speaker| {
        let (code, mut words) = (&speaker.language().code, fill(speaker, &slots)?.into_iter());
        let page: String = markup.iter().map(|&markup| markup.to_owned() + &words.next().unwrap_or_default()).collect();
        let name = if code == ENGLISH { "index.html".to_owned() } else { format!("index-{code}.html") };
        Ok((name, page.replace("{{code}}", code).replace("{{setup}}", &setup)))
    };
    speakers.iter().map(page).collect()
}

/// A `Language` of `bindings.d.ts`.
fn describe(speaker: &Speaker, slots: &[&str]) -> Result<serde_json::Value> {
    let (language, say) = (speaker.language(), |id| speaker.say(id, &[]));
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
        "slots": fill(speaker, slots)?,
    }))
}

/// The pieces of markup, and the slots between them.
fn divide(template: &str) -> (Vec<&str>, Vec<&str>) {
    let mut pieces = template.split("[[");
    let first = pieces.next();
    let (slots, rest): (Vec<_>, Vec<_>) = pieces.map(|piece| piece.split_once("]]").unwrap_or((piece, ""))).unzip();
    (first.into_iter().chain(rest).collect(), slots)
}

fn fill(speaker: &Speaker, slots: &[&str]) -> Result<Vec<String>> {
    let value = |word: &str| word.parse().map_or_else(|_| Value::Phrase(word.to_owned(), Vec::new()), Value::Number);
    let text = |slot: &&str| {
        let mut words = slot.split(' ');
        let text = speaker.say(words.next().unwrap_or_default(), &words.map(value).collect::<Vec<_>>())?;
        Ok(text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    };
    slots.iter().map(text).collect()
}
