//! Copies of a loop's state after evenly spaced passes, so that `skipping cycles` can go back to the state that it
//! will end in, and need not run on until that comes round again.

use super::snapshots::Snapshots;
use super::spelling::State;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Val, Var};
use crate::lower::trace::Tracer;

/// The copy after pass `p` has the number `p % COPIES`. This is odd and the spacing is a power of two, so when the
/// spacing doubles, new copies take the places of just those that are no longer wanted.
const COPIES: i64 = 9;
/// No copies are kept of a state with more cells than this.
const MOST_CELLS: i64 = 1 << 18;

pub(crate) struct Checkpoints {
    snapshots: Snapshots,
    are_kept: Val,
    spacing: Var,
}

impl Checkpoints {
    /// A trace shows every pass that the cycle leaves over.
    pub fn of(e: &Tracer, state: &State) -> Option<Checkpoints> {
        let snapshots = Snapshots::of(e, state);
        let grids = snapshots.grids_alone().filter(|_| !e.shows_events() && e.may_take(Shortcut::Checkpoints))?;
        let are_kept = e.le(e.mul(e.grid_size(), grids as i64), MOST_CELLS);
        Some(Checkpoints { snapshots, are_kept, spacing: e.var(1) })
    }

    /// Call after each number of passes, from 0 on.
    pub(super) fn pass(&self, e: &Tracer, passes: Val) {
        let spacing = e.get(self.spacing);
        let spacing = e.select(e.lt(passes, e.mul(spacing, COPIES)), spacing, e.mul(spacing, 2));
        e.set(self.spacing, e.within(spacing, 1, MAX_ELEMENTS));
        e.when(e.and(self.are_kept, e.eq(self.since(e, passes), 0)), || {
            self.snapshots.save(e, e.modulo(passes, COPIES));
        });
    }

    /// `left` more passes would bring back the state after `passes`. Goes back to a copy if that is nearer to it.
    pub(super) fn take_shortcut(&self, e: &Tracer, passes: Val, left: Var) {
        let since = self.since(e, passes);
        e.when(e.and(self.are_kept, e.lt(since, left)), || {
            e.took(Shortcut::Checkpoints);
            let number = e.modulo(e.sub(passes, since), COPIES);
            self.snapshots.restore(e, number);
            e.set(left, since);
        });
    }

    fn since(&self, e: &Tracer, passes: Val) -> Val {
        e.and(passes, e.sub(self.spacing, 1))
    }
}
