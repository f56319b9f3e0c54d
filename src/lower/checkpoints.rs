//! Copies of a loop's state after evenly spaced passes, so that `skipping cycles` can go back to the state that it
//! will end in, and need not run on until that comes round again.

use super::Lowerer;
use super::snapshot::Snapshots;
use super::state::State;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Val, Var};

/// The copy after pass `p` has the number `p % COPIES`. This is odd and the spacing is a power of two, so when the
/// spacing doubles, new copies take the places of just those that are no longer wanted.
const COPIES: i64 = 9;

/// No copies are kept of a state with more cells than this.
const MOST_CELLS: i64 = 1 << 18;

pub(super) struct Checkpoints {
    snapshots: Snapshots,
    are_kept: Val,
    spacing: Var,
}

impl Lowerer<'_> {
    /// A trace shows every pass that the cycle leaves over.
    pub fn checkpoints(&self, state: &State) -> Option<Checkpoints> {
        let snapshots = self.snapshots(state);
        let grids = snapshots.grids_alone().filter(|_| !self.shows_events() && self.may_take(Shortcut::Checkpoints))?;
        let are_kept = self.le(self.mul(self.board.size, grids as i64), MOST_CELLS);
        Some(Checkpoints { snapshots, are_kept, spacing: self.var(1) })
    }

    /// Call after each number of passes, from 0 on.
    pub fn pass_checkpoint(&self, checkpoints: &Checkpoints, passes: Val) {
        let spacing = self.get(checkpoints.spacing);
        let spacing = self.select(self.lt(passes, self.mul(spacing, COPIES)), spacing, self.mul(spacing, 2));
        self.set(checkpoints.spacing, self.within(spacing, 1, MAX_ELEMENTS));
        self.when(self.and(checkpoints.are_kept, self.eq(self.since_checkpoint(checkpoints, passes), 0)), || {
            self.save(&checkpoints.snapshots, self.modulo(passes, COPIES));
        });
    }

    /// `left` more passes would bring back the state after `passes`. Goes back to a copy if that is nearer to it.
    pub fn take_shortcut(&self, checkpoints: &Checkpoints, passes: Val, left: Var) {
        let since = self.since_checkpoint(checkpoints, passes);
        self.when(self.and(checkpoints.are_kept, self.lt(since, left)), || {
            self.took(Shortcut::Checkpoints);
            let number = self.modulo(self.sub(passes, since), COPIES);
            self.restore(&checkpoints.snapshots, number);
            self.set(left, since);
        });
    }

    fn since_checkpoint(&self, checkpoints: &Checkpoints, passes: Val) -> Val {
        self.and(passes, self.sub(checkpoints.spacing, 1))
    }
}
