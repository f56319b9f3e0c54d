//! Notices that a mover goes round in laps.

use crate::hir::KindId;
use crate::ir::{Host, Val, Var};
use crate::lower::emit::Stack;
use crate::lower::kinds::Kinds;

const WAIT: i64 = 63;

/// Brent's way to find a cycle: compare each step with one that was saved, and save anew at doubling intervals.
pub(crate) struct LapWatch {
    saved: [Var; 3],
    since_saved: Var,
    interval: Var,
    states: usize,
    seen: Var,
}

impl LapWatch {
    /// One that `waits` saves nothing during the first steps, within which most slides end.
    pub fn new(e: &Kinds, waits: bool) -> LapWatch {
        let interval = e.var(if waits { WAIT } else { 0 });
        let saved = [e.var(0), e.var(0), e.var(0)];
        LapWatch { saved, since_saved: e.var(0), interval, states: e.new_collection(), seen: e.var(0) }
    }

    /// Before a step: calls `returned` with a number of steps after which the mover has the same cell and heading again.
    pub(super) fn watch(&self, e: &Kinds, kind: KindId, slot: Val, returned: impl FnOnce(Val)) {
        let dir = e.heading(kind, slot);
        let now = [e.position(kind, slot), dir.0, dir.1];
        e.when(e.eq(self.saved[0], now[0]), || {
            let same = e.and(e.eq(self.saved[1], now[1]), e.eq(self.saved[2], now[2]));
            e.when(same, || returned(e.max(self.since_saved, 1)));
        });
        e.when(e.le(self.interval, self.since_saved), || {
            self.saved.iter().zip(now).for_each(|(&saved, value)| e.set(saved, value));
            e.set(self.interval, e.add(e.mul(self.interval, 2), 1));
            e.set(self.since_saved, 0);
            e.set(self.seen, 0);
        });
        e.set(self.since_saved, e.add(self.since_saved, 1));
    }

    /// Whether the rest of the state, too, is as it was on the first return since the mover was saved.
    pub(super) fn repeats(&self, e: &Kinds, spell: &dyn Fn(Stack)) -> Val {
        e.when(e.eq(self.seen, 0), || e.call(Host::ClearSet(self.states), &[]));
        e.set(self.seen, 1);
        let key = Stack::new(e);
        spell(key);
        e.le(0, e.ask(Host::Recall { set: self.states, key: key.items }, &[e.get(key.len)]))
    }
}
