use crate::activity::Tone;
use crate::phrase::Phrase;

/// The latest event, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Said {
    pub phrase: Option<Phrase>,
    pub tone: Tone,
    /// Rises each time, so that the same words can be spoken twice.
    pub count: u32,
}

impl Said {
    pub fn replace(&mut self, tone: Tone, phrase: Option<Phrase>) {
        *self = Self { phrase, tone, count: self.count + 1 };
    }

    /// Adds a warning to what was just said, so that the move which led to it is still heard.
    pub fn add(&mut self, warning: Phrase) {
        let phrase = self.phrase.take().into_iter().chain([warning]).reduce(Phrase::then);
        self.replace(Tone::Warning, phrase);
    }
}
