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

/// A `max` or `min` whose value goes into what is assigned in the body of a loop with keys.
#[derive(Clone, Copy)]
pub(super) struct Record {
    body: NodeId,
    pick: NodeId,
    pub span: Span,
    pub root: Root,
    /// How many cycles are to come after this one, or 0 while none is on trial.
    cycles: Var,
    /// How far each argument was behind the winner, each time in this cycle. Those of the last cycle are overwritten.
    lags: Stack,
    last_count: Var,
    /// Whether some lag has shrunk fast enough to be gone within the cycles to come.
    is_overtaken: Var,
}

impl Record {
    pub fn forget(self, e: &Emitter) {
        [self.cycles, self.lags.len, self.last_count].into_iter().for_each(|var| e.set(var, 0));
    }

    /// Ends a cycle, after which so many are left, and gives whether its winners will stay.
    pub fn keeps_its_winners(self, e: &Emitter, left: Val) -> Val {
        let keeps = e.not(e.and(self.is_overtaken, e.eq(self.lags.len, self.last_count)));
        e.set(self.last_count, self.lags.len);
        [self.lags.len, self.is_overtaken].into_iter().for_each(|var| e.set(var, 0));
        e.set(self.cycles, e.sub(left, 1));
        keeps
    }

    fn note(self, e: &Emitter, winner: Val, own: Val) {
        // A lag past the greatest number comes out negative, and still shows how much it shrinks.
        let less = |a, b| e.binary(Op::WrappingAdd, a, e.binary(Op::WrappingMul, b, -1));
        let lag = less(e.max(winner, own), e.min(winner, own));
        e.when(e.lt(self.lags.len, self.last_count), || {
            let gain = less(e.load(self.lags.items, self.lags.len), lag);
            e.when(e.lt(0, gain), || {
                let at_least = e.select(e.lt(lag, 0), i64::MAX, lag);
                e.when(e.lt(e.div(at_least, e.max(self.cycles, 1)), gain), || e.set(self.is_overtaken, 1));
            });
        });
        self.lags.push(e, lag);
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
                let ([cycles, last_count, is_overtaken], lags) =
                    ([(); 3].map(|()| self.new_var()), Stack::lasting(self));
                let (body, span) = (body.id, pick.span);
                records.push(Record { body, pick: pick.id, span, root, cycles, lags, last_count, is_overtaken });
            }
        });
    }

    pub(super) fn records_in(&self, body: &Expr) -> Vec<Record> {
        self.pending.records.0.borrow().iter().filter(|own| own.body == body.id).copied().collect()
    }

    /// For any `max` or `min`.
    pub fn note_lags(&self, pick: &Expr, winner: &Value, values: &[Value]) {
        for record in self.pending.records.0.borrow().iter().filter(|own| own.pick == pick.id) {
            self.when(self.lt(0, record.cycles), || {
                for own in values {
                    let pairs = self.sort_keys(winner, &pick.ty).into_iter().zip(self.sort_keys(own, &pick.ty));
                    let first_unlike = |later: (Val, Val), (a, b)| {
                        let ties = self.eq(a, b);
                        (self.select(ties, later.0, a), self.select(ties, later.1, b))
                    };
                    pairs.rev().reduce(first_unlike).into_iter().for_each(|(a, b)| record.note(self, a, b));
                }
            });
        }
    }
}
