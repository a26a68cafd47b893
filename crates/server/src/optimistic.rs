//! Optimistic concurrency: how something that is stored gets changed when other nodes may be changing it too.
//!
//! The copy in memory can be behind the store. A write shows that it was not, because writes are
//! conditional. Any other conclusion, such as a refusal, is drawn again from a fresh read.

use crate::refusal::Refusal;

/// Each try after the first few means that another node made a change in the meantime.
const MAX_TRIES: usize = 16;

/// A copy in memory of something in the store.
pub(crate) trait Cached {
    type Change;

    async fn load(&self) -> Result<(), Refusal>;

    /// Stores a change and then makes it in memory. It is [`Refusal::Stale`] if the copy was behind.
    async fn write(&self, change: Self::Change) -> Result<(), Refusal>;

    /// The change that time has brought, which comes before any that is asked for.
    fn due(&self) -> Option<Self::Change>;

    /// Whether a change rests on nothing but the version that it replaces, which its write will check.
    fn can_skip_read(change: &Self::Change) -> bool;
}

/// What is known of the copy. Whoever holds this may change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Freshness {
    Unknown,
    /// It was right at the end of an earlier change.
    Likely,
    Current,
}

impl Freshness {
    /// What was current at the end of the last change is only likely now, if other nodes share the store.
    pub fn begin(&mut self, has_expired: bool, is_shared: bool) {
        if has_expired {
            *self = Self::Unknown;
        } else if *self == Self::Current && is_shared {
            *self = Self::Likely;
        }
    }

    /// Makes any change that is due, and then the one that `choose` gives. `choose` may be called more than once.
    pub async fn decide<C: Cached>(
        &mut self,
        cached: &C,
        choose: impl Fn() -> Result<Option<C::Change>, Refusal>,
    ) -> Result<(), Refusal> {
        if *self == Self::Likely
            && cached.due().is_none()
            && let Ok(Some(change)) = choose()
            && C::can_skip_read(&change)
            && self.write(cached, change).await?
        {
            return Ok(());
        }
        for _ in 0..MAX_TRIES {
            self.catch_up(cached).await?;
            if let Some(due) = cached.due() {
                self.write(cached, due).await?;
                continue;
            }
            let Some(change) = choose()? else { return Ok(()) };
            if self.write(cached, change).await? {
                return Ok(());
            }
        }
        Err(Refusal::Stale)
    }

    async fn catch_up(&mut self, cached: &impl Cached) -> Result<(), Refusal> {
        if *self != Self::Current {
            *self = Self::Unknown;
            cached.load().await?;
            *self = Self::Current;
        }
        Ok(())
    }

    /// Returns whether the change was made, and not beaten by another node's.
    async fn write<C: Cached>(&mut self, cached: &C, change: C::Change) -> Result<bool, Refusal> {
        *self = Self::Unknown;
        match cached.write(change).await {
            Ok(()) => *self = Self::Current,
            Err(Refusal::Stale) => {}
            Err(refusal) => return Err(refusal),
        }
        Ok(*self == Self::Current)
    }
}
