//! What a translation must have in common with English.

use anyhow::{Context, Result, bail, ensure};

use crate::Language;
use crate::pattern::{Pattern, Piece, pieces, variables};
use crate::variable::Kind;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub(crate) fn against(language: &Language, english: &Language) -> Result<()> {
    if let Some(id) = language.messages.keys().find(|id| !english.messages.contains_key(*id)) {
        bail!("{id} is not a message in English");
    }
    for (id, original) in &english.messages {
        let message = language.messages.get(id).with_context(|| format!("{id} is missing from {}", original.file))?;
        compare(&message.pattern, &original.pattern, english).with_context(|| format!("in {id}"))?;
    }
    Ok(())
}

fn compare(pattern: &Pattern, original: &Pattern, english: &Language) -> Result<()> {
    let (used, given) = (variables(pattern), variables(original));
    if let Some(variable) = used.iter().find(|variable| !given.contains(variable)) {
        bail!("there is no ${}", variable.0);
    }
    if let Some(variable) = given.iter().find(|variable| !used.contains(variable)) {
        bail!("${} is missing", variable.0);
    }
    let (cases, original_cases) = (cases(pattern), cases(original));
    for case @ (kind, key) in &original_cases {
        ensure!(*kind != Kind::Key || cases.contains(case), "the case [{key}] is missing");
    }
    for case @ &(kind, key) in &cases {
        let can_arise = match kind {
            Kind::Number => PLURAL_FORMS.contains(&key) || key.parse::<u32>().is_ok(),
            Kind::Phrase => key == "other" || english.messages.contains_key(key),
            _ => original_cases.contains(case),
        };
        ensure!(can_arise, "the case [{key}] can never be chosen");
    }
    Ok(())
}

fn cases(pattern: &Pattern) -> Vec<(Kind, &str)> {
    let mut all = Vec::new();
    for piece in pieces(pattern) {
        if let Piece::Choice { variable, cases, .. } = piece {
            all.extend(cases.iter().map(|(key, _)| (variable.kind(), key.as_str())));
        }
    }
    all
}
