//! Goes through the slots of a kind, past those of removed movers.
//!
//! A kind that cannot be compacted, or whose loops end early, keeps the length of each *gap* at both its ends.

use super::Kinds;
use crate::hir::KindId;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Val};
use crate::lower::emit::{ONE, ZERO};

/// With more slots than this for each mover, jumping from one to the next beats looking at them all.
const SPARSE: i64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Forward,
    Backward,
}

impl Kinds<'_> {
    /// A game copies all the slots on every turn, so there they would only add to that.
    pub fn need_gaps(&self, kind: KindId) {
        if self.may_repeat()
            && self.program.games.is_empty()
            && self.usage.mortal.contains(&kind)
            && self.takes(Shortcut::SkippedGaps)
        {
            self.needs.borrow_mut().gaps.insert(kind);
        }
    }

    /// Joins a slot to the gaps beside it. What is left inside the new gap is too short, but still true.
    pub(super) fn open_gap(&self, kind: KindId, slot: Val) {
        let (Some([ahead, behind]), count) = (self.columns(kind).gaps, self.columns(kind).count) else { return };
        let before = self.load(behind, self.sub(slot, 1));
        let after = self.choose(self.lt(slot, count), || self.load(ahead, self.add(slot, 1)), || ZERO);
        let length = self.within(self.add(self.add(before, after), 1), 1, MAX_ELEMENTS);
        self.store(ahead, self.sub(slot, before), length);
        self.store(behind, self.add(slot, after), length);
    }

    /// Visits the movers in the slots from `first` to `last`, each if it is still there when its turn comes.
    pub fn each_slot(&self, kind: KindId, (first, last): (Val, Val), way: Way, body: impl FnOnce(Val)) {
        let (columns, end) = (self.columns(kind), self.add(last, 1));
        let slot_at = |turn| match way {
            Way::Forward => turn,
            Way::Backward => self.within(self.sub(self.add(first, last), turn), first, last),
        };
        let visit = |turn| {
            let slot = slot_at(turn);
            self.when(self.is_alive(kind, slot), || body(slot));
        };
        let Some(gaps) = columns.gaps else { return self.count_up(first, end, visit) };
        let (next, is_sparse) = (self.var(first), self.lt(self.mul(self.population(kind), SPARSE), columns.count));
        self.looping(|done| {
            self.leave_if(self.lt(last, next), done);
            let start = self.min(self.add(next, self.load(gaps[way as usize], slot_at(self.get(next)))), end);
            self.set(next, self.select(is_sparse, self.min(self.add(start, 1), end), end));
            self.count_up(start, next, visit);
        });
    }

    pub fn each_in_spawn_order(&self, kind: KindId, body: impl FnOnce(Val)) {
        self.each_slot(kind, (ONE, self.get(self.columns(kind).count)), Way::Forward, body);
    }
}
