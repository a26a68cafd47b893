/// How long the engine may think. It always answers, however little it is given.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    /// Think until the answer is known or the level's own limit is reached.
    pub fn unlimited() -> Self {
        Self { stop: &|| false }
    }

    /// Think until `stop` returns true. A game small enough to solve outright is solved anyway.
    pub fn until(stop: &'a dyn Fn() -> bool) -> Self {
        Self { stop }
    }

    /// Whether thinking should end now.
    pub fn is_spent(&self) -> bool {
        (self.stop)()
    }
}
