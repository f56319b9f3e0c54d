//! The loops that watch the state.

use super::Expr;

#[derive(Clone, Debug)]
pub(crate) enum Recurrence {
    UntilStable,
    SkippingCycles(Box<Expr>),
    Loops,
}

impl Recurrence {
    pub fn exprs(&self) -> Vec<&Expr> {
        match self {
            Recurrence::SkippingCycles(count) => vec![count],
            Recurrence::UntilStable | Recurrence::Loops => Vec::new(),
        }
    }
}
