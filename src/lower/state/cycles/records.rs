//! A number that is raised by `max` gains nothing while a rising value catches up with it, and that is no cycle yet.

use std::cell::RefCell;

use crate::diagnostic::Span;
use crate::hir::{self, Expr, ExprKind, NodeId, Recurrence, Root};
use crate::ir::{Op, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{Emitter, Stack};
use crate::lower::values::Value;

#[derive(Default)]
pub(crate) struct Records(RefCell<Vec<Record>>);

/// A `max` or `min` whose value is assigned in the body of a loop with keys.
#[derive(Clone, Copy)]
pub(super) struct Record {
    body: NodeId,
    pick: NodeId,
    pub span: Span,
    pub root: Root,
    is_watched: Var,
    /// How far each argument was behind the winner, each time in this cycle and in the one before.
    lags: Stack,
    before: Stack,
}

impl Record {
    pub fn forget(self, e: &Emitter) {
        [self.is_watched, self.lags.len, self.before.len].into_iter().for_each(|var| e.set(var, 0));
    }

    /// Ends a cycle, and gives whether no argument gains fast enough to overtake the winner in so many more.
    pub fn keeps_its_winners(self, e: &Emitter, cycles: Val) -> Val {
        let Record { is_watched, lags, before, .. } = self;
        let keeps = e.var(1);
        e.when(e.eq(lags.len, before.len), || {
            e.count_up(0, lags.len, |nth| {
                let lag = e.load(lags.items, nth);
                let gain = e.sub(e.load(before.items, nth), lag);
                e.when(e.lt(e.div(lag, e.max(cycles, 1)), gain), || e.set(keeps, 0));
            });
        });
        e.set(before.len, 0);
        lags.each(e, |lag| before.push(e, lag));
        e.set(lags.len, 0);
        e.set(is_watched, 1);
        e.get(keeps)
    }
}

impl Lowerer<'_> {
    /// Comes first, since a function may be lowered before the loop that calls it.
    pub fn find_records(&self) {
        let mut records = self.pending.records.0.borrow_mut();
        self.program.walk(&mut |expr| {
            let ExprKind::Recur { goal: Recurrence::SkippingCycles(_, keys), body, .. } = &expr.kind else { return };
            if keys.is_empty() || records.iter().any(|own| own.body == body.id) {
                return;
            }
            for (pick, root) in hir::records(self.program, self.usage, body) {
                let (is_watched, lags, before) = (self.new_var(), Stack::lasting(self), Stack::lasting(self));
                records.push(Record { body: body.id, pick: pick.id, span: pick.span, root, is_watched, lags, before });
            }
        });
    }

    pub(super) fn records_in(&self, body: &Expr) -> Vec<Record> {
        self.pending.records.0.borrow().iter().filter(|own| own.body == body.id).copied().collect()
    }

    /// For any `max` or `min`.
    pub fn note_lags(&self, pick: &Expr, winner: &Value, values: &[Value]) {
        for record in self.pending.records.0.borrow().iter().filter(|own| own.pick == pick.id) {
            self.when(record.is_watched, || {
                for value in values {
                    let (winner, own) = (winner.scalar(), value.scalar());
                    let (high, low) = (self.max(winner, own), self.min(winner, own));
                    let is_vast = self.binary(Op::SubOverflows, high, low);
                    record
                        .lags
                        .push(self, self.choose(is_vast, || Val::Const(i64::MAX), || self.max(self.sub(high, low), 0)));
                }
            });
        }
    }
}
