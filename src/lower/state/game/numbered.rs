//! Keeps states of any size: each is known by the number of its fingerprint, and brought back from a snapshot.

use super::changes::{Changes, Column, Keeper};
use crate::ir::{Buf, Code, Host, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack};
use crate::lower::state::snapshots::Snapshots;
use crate::lower::state::spelling::State;

/// The fewest moves in which each state has been reached.
pub(super) struct Depths<'s> {
    state: &'s State,
    set: usize,
    least: Stack,
}

pub(super) struct Numbered<'s> {
    depths: Depths<'s>,
    snapshots: Snapshots,
    saved: Var,
    number: Column,
    snapshot: Column,
    held_snapshot: Buf,
}

impl<'s> Depths<'s> {
    pub fn new(e: &Lowerer, state: &'s State) -> Self {
        let set = e.new_collection();
        e.call(Host::ClearSet(set), &[]);
        Depths { state, set, least: Stack::new(e) }
    }

    /// Gives the number of the world's state, and whether it has never been reached in so few moves.
    pub fn visit(&self, e: &Lowerer, depth: Val) -> (Val, Val) {
        let number = e.intern_state(self.state, self.set);
        e.when(e.eq(number, self.least.len), || self.least.push(e, MAX_ELEMENTS));
        let is_sooner = e.lt(depth, e.load(self.least.items, number));
        e.when(is_sooner, || e.store(self.least.items, number, depth));
        (number, is_sooner)
    }
}

impl<'s> Numbered<'s> {
    pub fn new(e: &Lowerer, state: &'s State, changes: &mut Changes) -> Self {
        let [number, snapshot] =
            [true, false].map(|is_key| changes.add_column(e, e.buffer(Start::Sized(1), true), is_key, 0));
        let (depths, snapshots) = (Depths::new(e, state), Snapshots::of(e, state));
        Numbered { depths, snapshots, saved: e.var(0), number, snapshot, held_snapshot: changes.held(snapshot) }
    }
}

impl Keeper for Numbered<'_> {
    fn compare(&self, _: &Lowerer, _: &Changes) -> Val {
        ONE
    }

    fn may_affect(&self, _: &Lowerer, _: &Code) -> Val {
        ONE
    }

    fn complete(&self, e: &Lowerer, changes: &Changes, depth: Val) -> Val {
        let (number, is_sooner) = self.depths.visit(e, depth);
        changes.note(e, self.number, 0, number);
        // Equal states may number their actions differently, so a shorter way has a snapshot of its own.
        e.when(is_sooner, || {
            let snapshot = e.advance(self.saved);
            self.snapshots.save(e, snapshot);
            changes.note(e, self.snapshot, 0, snapshot);
        });
        is_sooner
    }

    fn bring_back(&self, e: &Lowerer, _: &Changes, _: Val) {
        self.snapshots.restore(e, e.load(self.held_snapshot, 0));
    }
}
