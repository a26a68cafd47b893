//! Reads the Fluent files in `languages/` for the build scripts. None of this is in the page: it gets
//! a function for each message, and one language at a time as JSON.

mod check;
#[cfg(feature = "text")]
mod formatter;
#[cfg(feature = "text")]
mod json;
mod language;
mod pattern;
mod phrases;
mod pseudo;
mod variable;
#[cfg(all(test, feature = "text"))]
mod words_js;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
#[cfg(feature = "text")]
pub use formatter::{Formatter, Value};
#[cfg(feature = "text")]
pub use json::json;
pub use language::Language;
pub use phrases::phrases;
pub use pseudo::TEST_LANGUAGE;

/// The language that decides which messages there are, and what values each has.
pub const ENGLISH: &str = "en";

/// Every language in the folder, each checked against English. English is first and the test language last.
pub fn languages(folder: &Path) -> Result<Vec<Language>> {
    let english = Language::read(&folder.join(ENGLISH))?;
    let mut others = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() && !path.ends_with(ENGLISH) {
            others.push(Language::read(&path)?);
        }
    }
    others.sort_by(|a, b| a.code.cmp(&b.code));
    others.push(pseudo::of(&english)?);
    for language in &others {
        check::against(language, &english).with_context(|| format!("in languages/{}", language.code))?;
    }
    Ok([english].into_iter().chain(others).collect())
}
