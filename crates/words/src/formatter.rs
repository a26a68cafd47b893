//! Makes text outside a browser, with Fluent's own run time: for the first HTML, and for the page's tests.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::Language;
use crate::pattern::{FUNCTIONS, variables};
use crate::variable::ID_SUFFIX;

pub struct Formatter {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

pub enum Value {
    Number(usize),
    Text(String),
    /// A message's id and values.
    Phrase(String, Vec<Value>),
}

impl Formatter {
    pub fn new(language: Language) -> Result<Self> {
        let code = &language.code;
        let mut bundle = FluentBundle::new(vec![code.parse().with_context(|| format!("{code} is no language tag"))?]);
        bundle.set_use_isolating(false);
        // Without `Intl`, the others leave their values as they are.
        for (name, _) in FUNCTIONS {
            bundle.add_function(name, move |values, _| match &values[0] {
                FluentValue::String(text) if name == "CAPITALISE" => {
                    let mut letters = text.chars();
                    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
                }
                value => value.clone(),
            })?;
        }
        for (name, text) in &language.files {
            let resource = FluentResource::try_new(text.clone()).map_err(|_| anyhow!("{name} does not parse"))?;
            bundle.add_resource_overriding(resource);
        }
        Ok(Self { language, bundle })
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    /// `values` are in the order of their variables' names.
    pub fn say(&self, id: &str, values: &[Value]) -> Result<String> {
        let (message, pattern) = (self.language.messages.get(id))
            .zip(self.bundle.get_message(id).and_then(|message| message.value()))
            .with_context(|| format!("there is no message called {id}"))?;
        let variables = variables(&message.pattern);
        ensure!(variables.len() == values.len(), "{id} takes {} values", variables.len());
        let mut arguments = FluentArgs::new();
        for (variable, value) in variables.into_iter().zip(values) {
            let name = variable.0.clone();
            match value {
                Value::Number(number) => arguments.set(name, *number),
                Value::Text(text) => arguments.set(name, text),
                Value::Phrase(id, values) => {
                    arguments.set(format!("{name}{ID_SUFFIX}"), id);
                    arguments.set(name, self.say(id, values)?);
                }
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        ensure!(errors.is_empty(), "in {id}: {}", errors[0]);
        Ok(text)
    }
}
