//! What the outcome of a test says of the values that it compares.

use super::Analysis;
use crate::ir::{Expr, Op, Val};
use crate::optimize::interval::Interval;

impl Analysis {
    /// Narrows ranges by the outcome of a test. Gives whether that outcome is possible.
    pub(super) fn assume(&mut self, test: Val, truth: bool) -> bool {
        if !self.narrow(test, truth.into(), truth.into()) {
            return false;
        }
        let Val::Reg(reg) = test else { return true };
        let Some(Expr::Binary(op, a, b)) = self.definitions[reg.0] else { return true };
        let (x, y) = (self.range(a), self.range(b));
        let ordered = |this: &mut Self, a, b, gap: i64| {
            let (x, y) = (this.range(a), this.range(b));
            this.narrow(a, i64::MIN, y.high.saturating_sub(gap)) && this.narrow(b, x.low.saturating_add(gap), i64::MAX)
        };
        match (op, truth) {
            (Op::And, true) | (Op::Or, false) if Interval::BOOL.contains(x.join(y)) => {
                self.assume(a, truth) && self.assume(b, truth)
            }
            (Op::Eq, _) if b == Val::Const(0) && Interval::BOOL.contains(x) => self.assume(a, !truth),
            (Op::Eq, true) | (Op::Ne, false) => self.narrow(a, y.low, y.high) && self.narrow(b, x.low, x.high),
            (Op::Eq, false) | (Op::Ne, true) => match y.single() {
                Some(excluded) if excluded == x.low => self.narrow(a, excluded.saturating_add(1), i64::MAX),
                Some(excluded) if excluded == x.high => self.narrow(a, i64::MIN, excluded.saturating_sub(1)),
                _ => true,
            },
            (Op::Lt, true) => ordered(self, a, b, 1),
            (Op::Lt, false) => ordered(self, b, a, 0),
            (Op::Le, true) => ordered(self, a, b, 0),
            (Op::Le, false) => ordered(self, b, a, 1),
            (Op::Below, true) => self.narrow(a, 0, i64::MAX) && ordered(self, a, b, 1),
            _ => true,
        }
    }

    fn narrow(&mut self, value: Val, low: i64, high: i64) -> bool {
        let Some(range) = self.range(value).between(low, high) else { return false };
        if let (Val::Reg(reg), true) = (value, range != self.range(value)) {
            self.change(reg.0, range, None);
            // What is learnt of a sum with a constant is learnt of its other term.
            if let Some(Expr::Binary(Op::Add, term, Val::Const(constant))) = self.definitions[reg.0] {
                return self.narrow(term, range.low.saturating_sub(constant), range.high.saturating_sub(constant));
            }
        }
        true
    }
}
