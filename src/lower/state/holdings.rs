//! Sets of variables and buffers, and those that a stretch restores.

use rustc_hash::FxHashSet;

use crate::ir::{Buf, Var};

/// Some variables and buffers.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Holdings {
    pub vars: FxHashSet<Var>,
    pub bufs: FxHashSet<Buf>,
}

/// What a stretch leaves as it found it.
#[derive(Clone, Default)]
pub(crate) struct Stretch {
    pub restored: Holdings,
    /// For a call, which restores other variables only if they are read again: those that it always restores.
    pub kept: Option<FxHashSet<Var>>,
    /// For a call: the restored buffers that are the caller's locals, and those where the callee keeps to its own part.
    pub owned: FxHashSet<Buf>,
    pub untouched: FxHashSet<Buf>,
    pub(super) is_settled: bool,
}

impl Holdings {
    pub fn meet(&self, other: &Holdings) -> bool {
        !self.vars.is_disjoint(&other.vars) || !self.bufs.is_disjoint(&other.bufs)
    }
}

impl Stretch {
    pub fn of_call() -> Self {
        Stretch { kept: Some(FxHashSet::default()), ..Stretch::default() }
    }
}
