//! How something that is stored gets changed, when other nodes may be changing it too.
//!
//! The copy in memory can be behind the store. A write shows that it was not, because writes are
//! conditional. Any other conclusion, such as a refusal, is drawn again from a fresh read.

use crate::refusal::Refusal;

/// Each try after the first few means that another node made a change in the meantime.
const MAX_TRIES: usize = 16;

/// A copy in memory of something in the store.
pub(crate) trait Stored {
    type Change;

    async fn load(&self) -> Result<(), Refusal>;

    /// Stores a change and then makes it in memory. It is [`Refusal::Stale`] if the copy was behind.
    async fn write(&self, change: Self::Change) -> Result<(), Refusal>;

    /// The change that time has brought, which comes before any that is asked for.
    fn due(&self) -> Option<Self::Change>;

    /// Whether a change rests on nothing but the version that it replaces, which its write will check.
    fn can_be_guessed(change: &Self::Change) -> bool;
}

/// What is known of the copy. Whoever holds this has the turn to change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    Unknown,
    /// It was right at the end of an earlier turn.
    Likely,
    Current,
}

impl Turn {
    /// What was current at the end of the last turn is only likely now, if other nodes share the store.
    pub fn begin(&mut self, has_expired: bool, is_shared: bool) {
        if has_expired {
            *self = Self::Unknown;
        } else if *self == Self::Current && is_shared {
            *self = Self::Likely;
        }
    }

    /// Makes any change that is due, and then the one that `choose` gives. `choose` may be called more than once.
    pub async fn decide<S: Stored>(
        &mut self,
        stored: &S,
        choose: impl Fn() -> Result<Option<S::Change>, Refusal>,
    ) -> Result<(), Refusal> {
        if *self == Self::Likely
            && stored.due().is_none()
            && let Ok(Some(guess)) = choose()
            && S::can_be_guessed(&guess)
            && self.write(stored, guess).await?
        {
            return Ok(());
        }
        for _ in 0..MAX_TRIES {
            self.catch_up(stored).await?;
            if let Some(due) = stored.due() {
                self.write(stored, due).await?;
                continue;
            }
            let Some(change) = choose()? else { return Ok(()) };
            if self.write(stored, change).await? {
                return Ok(());
            }
        }
        Err(Refusal::Stale)
    }

    async fn catch_up(&mut self, stored: &impl Stored) -> Result<(), Refusal> {
        if *self != Self::Current {
            *self = Self::Unknown;
            stored.load().await?;
            *self = Self::Current;
        }
        Ok(())
    }

    /// Returns whether the change was made, and not beaten by another node's.
    async fn write<S: Stored>(&mut self, stored: &S, change: S::Change) -> Result<bool, Refusal> {
        *self = Self::Unknown;
        match stored.write(change).await {
            Ok(()) => *self = Self::Current,
            Err(Refusal::Stale) => {}
            Err(refusal) => return Err(refusal),
        }
        Ok(*self == Self::Current)
    }
}
