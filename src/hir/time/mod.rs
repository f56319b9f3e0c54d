//! The loops that watch the state.

mod afterwards;
mod counters;

pub(crate) use afterwards::{Subject, is_used_after};
pub(crate) use counters::{counters, records};

use super::Expr;

#[derive(Clone, Debug)]
pub(crate) enum Recurrence {
    UntilStable,
    /// The count, and the keys after `by`, which have no effects and are taken before each pass.
    SkippingCycles(Box<Expr>, Vec<Expr>),
    Loops,
}

impl Recurrence {
    pub fn exprs(&self) -> Vec<&Expr> {
        match self {
            Recurrence::SkippingCycles(count, keys) => [&**count].into_iter().chain(keys).collect(),
            Recurrence::UntilStable | Recurrence::Loops => Vec::new(),
        }
    }
}
