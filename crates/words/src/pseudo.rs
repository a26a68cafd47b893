//! The test language: English with every letter marked and every word a third longer, so that a test
//! can find words which were never translated, and places too small for a longer language.

use anyhow::Result;
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, Resource};

use crate::Language;

/// Reached only by `?lang=`.
pub const TEST_LANGUAGE: &str = "en-XA";

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED: &str = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

pub(crate) fn of(english: &Language) -> Result<Language> {
    let mut files = Vec::new();
    for (name, text) in &english.files {
        let mut resource: Resource<String> =
            fluent_syntax::parser::parse(text.clone()).unwrap_or_else(|(read, _)| read);
        for entry in &mut resource.body {
            if let Entry::Message(message) = entry
                && message.id.name != "language-direction"
            {
                message.value.iter_mut().for_each(mark_pattern);
            }
        }
        files.push((name.clone(), fluent_syntax::serializer::serialize(&resource)));
    }
    Language::parse(TEST_LANGUAGE.to_owned(), files)
}

fn mark_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = value.split_inclusive(' ').map(mark_word).collect(),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| mark_pattern(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// Every third letter is doubled.
fn mark_word(word: &str) -> String {
    let mark = |(place, letter): (usize, char)| match PLAIN.find(letter).and_then(|index| MARKED.chars().nth(index)) {
        Some(marked) => std::iter::repeat_n(marked, if place % 3 == 2 { 2 } else { 1 }),
        None => std::iter::repeat_n(letter, 1),
    };
    word.chars().enumerate().flat_map(mark).collect()
}
