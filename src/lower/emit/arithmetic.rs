//! Arithmetic with its checks, and the order of lists of keys.

use super::{Emitter, ONE, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Extreme};
use crate::ir::{Op, Operand, Val, Var};

impl Emitter<'_> {
    /// Adds to a counter, with a promise that it stays between 0 and `most`.
    pub fn increase(&self, counter: Var, by: impl Operand, most: impl Operand) {
        self.set(counter, self.within(self.add(counter, by), 0, most));
    }

    pub fn all(&self, tests: impl IntoIterator<Item = Val>) -> Val {
        tests.into_iter().reduce(|all, test| self.and(all, test)).unwrap_or(ONE)
    }

    pub fn between(&self, value: Val, low: impl Operand, high: impl Operand) -> Val {
        self.and(self.le(low, value), self.le(value, high))
    }

    pub fn beats(&self, extreme: Extreme, keys: &[Val], best: &[Val], tie: Val) -> Val {
        if extreme == Extreme::Min { self.precedes(keys, best, tie) } else { self.precedes(best, keys, tie) }
    }

    pub fn range_length(&self, low: Val, high: Val, span: Span) -> Val {
        self.checked(Arithmetic::Add, self.checked(Arithmetic::Subtract, high, low, span), Val::Const(1), span)
    }

    pub fn checked(&self, operator: Arithmetic, a: Val, b: Val, span: Span) -> Val {
        let (op, overflows, sign) = match operator {
            Arithmetic::Add => (Op::Add, Op::AddOverflows, '+'),
            Arithmetic::Subtract => (Op::Sub, Op::SubOverflows, '-'),
            Arithmetic::Multiply => (Op::Mul, Op::MulOverflows, '*'),
            Arithmetic::And => return self.and(a, b),
            Arithmetic::Or => return self.or(a, b),
            Arithmetic::Xor => return self.binary(Op::Xor, a, b),
            Arithmetic::ShiftLeft | Arithmetic::ShiftRight => return self.shifted(operator, a, b, span),
            Arithmetic::Divide => {
                self.fail_if(self.eq(b, 0), span, "{} / 0 divides by zero", &[a]);
                let overflows = self.and(self.eq(a, i64::MIN), self.eq(b, -1));
                self.fail_if(overflows, span, "{} / {} overflows a 64-bit int", &[a, b]);
                return self.div(a, b);
            }
            Arithmetic::Remainder => {
                self.fail_if(self.eq(b, 0), span, "{} % 0 divides by zero", &[a]);
                // The processor's remainder traps on the least int over -1; over 1 it is the same 0.
                return self.modulo(a, self.select(self.eq(b, -1), 1, b));
            }
        };
        self.fail_if(self.binary(overflows, a, b), span, &format!("{{}} {sign} {{}} overflows a 64-bit int"), &[a, b]);
        self.binary(op, a, b)
    }

    fn shifted(&self, operator: Arithmetic, a: Val, by: Val, span: Span) -> Val {
        self.fail_if(self.lt(by, 0), span, "cannot shift by {} bits", &[by]);
        let bits = self.max(self.min(by, 63), 0);
        if operator == Arithmetic::ShiftRight {
            return self.shr(a, bits);
        }
        let fits = self.between(a, self.shr(i64::MIN, bits), self.shr(i64::MAX, bits));
        let overflows = self.or(self.not(fits), self.and(self.lt(63, by), self.ne(a, 0)));
        self.fail_if(overflows, span, "{} << {} overflows a 64-bit int", &[a, by]);
        self.shl(a, bits)
    }

    pub fn negated(&self, value: Val, span: Span) -> Val {
        self.fail_if(self.eq(value, i64::MIN), span, "-({}) overflows a 64-bit int", &[value]);
        self.sub(0, value)
    }

    pub fn to_char(&self, code: Val, span: Span) -> Val {
        let message = "no character has the code {}";
        self.fail_if(self.not(self.below(code, char::MAX as i64 + 1)), span, message, &[code]);
        self.fail_if(self.between(code, 0xD800, 0xDFFF), span, message, &[code]);
        code
    }

    /// Whether `a` comes before `b`; `tie` if they are equal.
    pub fn precedes(&self, a: &[Val], b: &[Val], tie: Val) -> Val {
        a.iter().zip(b).rfold(tie, |later, (&a, &b)| match later {
            ZERO => self.lt(a, b),
            ONE => self.le(a, b),
            _ => self.or(self.lt(a, b), self.and(self.eq(a, b), later)),
        })
    }
}
