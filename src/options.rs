//! How a rule file is run.

use std::time::Duration;

const DEFAULT_MEMORY: u64 = 4 << 30;

/// What runs the compiled rules. Both give the same output and the same errors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// Optimised machine code. If that cannot be made, the run says so once on standard error and is evaluated instead.
    /// Without the `native` feature it is the same as `Portable`.
    #[default]
    Native,
    /// An evaluator in safe Rust: slower, but it starts at once and checks every access.
    Portable,
}

/// The settings of a run. Start from the default and assign those that should differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What runs the rules.
    pub backend: Backend,
    /// Decides what `random` gives.
    pub seed: u64,
    /// The longest that the run may take; no limit by default.
    pub time: Option<Duration>,
    /// The time since any fixed moment. WebAssembly has no clock of its own, so there `time` needs this.
    #[cfg(target_family = "wasm")]
    pub clock: Option<fn() -> Duration>,
    /// The most bytes that its data may take; 4 GiB by default.
    pub memory: Option<usize>,
    #[doc(hidden)]
    pub trial: crate::internals::Trial,
}

impl Options {
    pub(crate) fn memory_limit(&self) -> usize {
        self.memory.unwrap_or(DEFAULT_MEMORY.try_into().unwrap_or(usize::MAX))
    }
}
