//! A counter that is raised by `max` gains nothing while a rising value catches up with it, and that is no cycle yet.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::hir::{self, Expr, Extreme, NodeId, Root};
use crate::ir::{Op, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::ONE;
use crate::lower::values::Value;

/// By the `max` or `min` of each `x = max(x, E)`: which argument is `x`, and the least that it has led `E` by.
#[derive(Default)]
pub(crate) struct Leads(RefCell<FxHashMap<NodeId, (usize, Var)>>);

/// The lead of one such statement in this cycle, and in the one before.
pub(super) struct Record {
    root: Root,
    lead: Var,
    before: Var,
}

impl Lowerer<'_> {
    /// Comes before the body is lowered.
    pub(super) fn watch_records(&self, body: &Expr) -> Vec<Record> {
        let watch = |(pick, own, root)| {
            let new = || (own, self.apart_from_calls(|| self.new_var()));
            let (_, lead) = *self.pending.leads.0.borrow_mut().entry(pick).or_insert_with(new);
            Record { root, lead, before: self.var(0) }
        };
        hir::records(self.program, self.usage, body).into_iter().map(watch).collect()
    }

    /// For any `max` or `min`.
    pub fn note_lead(&self, pick: &Expr, extreme: Extreme, values: &[Value]) {
        let Some(&(own, lead)) = self.pending.leads.0.borrow().get(&pick.id) else { return };
        for (_, rival) in values.iter().enumerate().filter(|&(nth, _)| nth != own) {
            let (own, rival) = (values[own].scalar(), rival.scalar());
            let (high, low) = if extreme == Extreme::Max { (own, rival) } else { (rival, own) };
            let by = self.binary(Op::WrappingAdd, self.max(high, low), self.binary(Op::WrappingMul, low, -1));
            self.set(lead, self.min(lead, by));
        }
    }

    /// Whether no lead of a counter has shrunk since this was last asked.
    pub(super) fn keeps_its_lead(&self, root: Root, records: &[Record]) -> Val {
        records.iter().filter(|record| record.root == root).fold(ONE, |keeps, &Record { lead, before, .. }| {
            let has_kept = self.le(before, lead);
            self.set(before, lead);
            self.set(lead, i64::MAX);
            self.and(keeps, has_kept)
        })
    }
}
