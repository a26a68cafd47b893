use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{Entry, Resource};

use crate::pattern::{self, Pattern};

/// One folder of Fluent files.
pub struct Language {
    /// Its BCP 47 tag, which is the folder's name.
    pub code: String,
    /// The name and text of each file.
    pub(crate) files: Vec<(String, String)>,
    pub(crate) messages: BTreeMap<String, Message>,
}

pub(crate) struct Message {
    pub file: String,
    pub pattern: Pattern,
}

impl Language {
    pub fn read(folder: &Path) -> Result<Self> {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
                files.push((name(&path), text.trim_start_matches('\u{feff}').to_owned()));
            }
        }
        files.sort();
        Self::parse(name(folder), files)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    pub(crate) fn parse(code: String, files: Vec<(String, String)>) -> Result<Self> {
        let mut messages = BTreeMap::new();
        for (file, text) in &files {
            add(&mut messages, file, text).with_context(|| format!("in languages/{code}/{file}"))?;
        }
        Ok(Self { code, files, messages })
    }
}

fn add(messages: &mut BTreeMap<String, Message>, file: &str, text: &str) -> Result<()> {
    for entry in resource(text)?.body {
        match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                let Some(value) = message.value.filter(|_| message.attributes.is_empty()) else {
                    bail!("{id} has attributes, which are not supported");
                };
                let pattern = pattern::read(&value).with_context(|| format!("in {id}"))?;
                let earlier = messages.insert(id.to_owned(), Message { file: file.to_owned(), pattern });
                ensure!(earlier.is_none(), "{id} is there twice");
            }
            Entry::Term(term) => bail!("-{} is a term, and terms are not supported", term.id.name),
            _ => {}
        }
    }
    Ok(())
}

pub(crate) fn resource(text: &str) -> Result<Resource<&str>> {
    fluent_syntax::parser::parse(text).or_else(|(_, errors)| {
        let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        bail!("line {line}: {}", errors[0])
    })
}
