//! The ranges of expressions, buffers and requests.

use super::Analysis;
use crate::ir::{Buf, Expr, Host, Op, Reg, Stored, Val};
use crate::optimize::copy_of;
use crate::optimize::growing::THRESHOLDS;
use crate::optimize::interval::Interval;

impl Analysis {
    pub(super) fn expr(&mut self, reg: Reg, expr: Expr) -> Interval {
        match expr {
            Expr::Get(var) => {
                let range = self.slot_range(self.first_var + var.0);
                self.change(self.first_var + var.0, range, Some(reg));
                range
            }
            Expr::Binary(op, a, b) => Interval::apply(op, self.range(a), self.range(b)),
            Expr::Select(test, a, b) => {
                let mark = self.trail.len();
                let arms = [(true, a), (false, b)].map(|(truth, value)| {
                    let range = self.assume(test, truth).then(|| self.range(value));
                    self.undo(mark);
                    range
                });
                arms.into_iter().flatten().reduce(Interval::join).unwrap_or(self.range(a))
            }
            Expr::Load(buf, _) => self.contents(buf),
            Expr::Within(value, low, high) => {
                let (low, high) = (self.range(low).low, self.range(high).high);
                self.range(value).between(low, high).unwrap_or(Interval::exactly(low))
            }
        }
    }

    /// The same expression, made as simple as the ranges allow.
    pub(super) fn decided(&self, expr: Expr, range: Interval) -> Expr {
        if let Some(constant) = range.single() {
            return copy_of(Val::Const(constant));
        }
        let expr = expr.map(|mut operand| {
            self.operand(&mut operand);
            operand
        });
        let Expr::Binary(op, a, b) = expr else { return expr };
        let (x, y) = (self.range(a), self.range(b));
        let is_bool = |range| Interval::BOOL.contains(range);
        match op {
            Op::Mod | Op::UnsignedMod if x.low >= 0 && x.high < y.low => copy_of(a),
            Op::Div if x.low >= 0 && y.low > 0 => Expr::Binary(Op::UnsignedDiv, a, b),
            Op::Mod if x.low >= 0 && y.low > 0 => Expr::Binary(Op::UnsignedMod, a, b),
            Op::WrappingAdd if range != Interval::ALL => Expr::Binary(Op::Add, a, b),
            Op::Min | Op::Max if x.high <= y.low => copy_of(if op == Op::Min { a } else { b }),
            Op::Min | Op::Max if y.high <= x.low => copy_of(if op == Op::Min { b } else { a }),
            Op::And if is_bool(x) && b == Val::Const(1) => copy_of(a),
            Op::And if is_bool(y) && a == Val::Const(1) => copy_of(b),
            _ => expr,
        }
    }

    fn contents(&mut self, buf: Buf) -> Interval {
        self.buffers[buf.0].range.unwrap_or_else(|| {
            self.store(buf, Interval::exactly(0));
            Interval::exactly(0)
        })
    }

    pub(super) fn store(&mut self, buf: Buf, range: Interval) {
        self.has_grown |=
            self.buffers[buf.0].take_in(range, self.run, |times| if times <= 2 { &[] } else { &THRESHOLDS });
    }

    /// Gives the range of the answer.
    pub(super) fn call(&mut self, host: &Host, arguments: &[Interval]) -> Interval {
        let signature = host.signature();
        for (buf, stored) in signature.stores() {
            let range = match stored {
                Stored::ElementsOf(from) => self.buffers[from.0].range,
                Stored::Argument(nth) => Some(arguments[nth]),
                Stored::UpTo(high) => Some(Interval { low: 0, high }),
            };
            range.into_iter().for_each(|range| self.store(buf, range));
        }
        signature.answer.map_or(Interval::ALL, |(low, high)| Interval { low, high })
    }
}
