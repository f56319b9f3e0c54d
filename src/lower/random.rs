//! Draws random numbers.

use super::Lowerer;
use super::emit::GOLDEN;
use crate::hir::Expr;
use crate::ir::{Op, Val};

impl Lowerer<'_> {
    /// SplitMix64. The sequence for a seed is part of what a rule file means, so it must never change.
    fn random_bits(&self) -> Val {
        let spread = |value, by| self.binary(Op::Xor, value, self.unsigned_shift(value, by));
        let state = self.binary(Op::WrappingAdd, self.random, GOLDEN);
        self.set(self.random, state);
        let mixed = self.binary(Op::WrappingMul, spread(state, 30), 0xBF58_476D_1CE4_E5B9_u64 as i64);
        let mixed = self.binary(Op::WrappingMul, spread(mixed, 27), 0x94D0_49BB_1331_11EB_u64 as i64);
        spread(mixed, 31)
    }

    fn unsigned_shift(&self, value: Val, by: i64) -> Val {
        self.and(self.shr(value, by), (u64::MAX >> by) as i64)
    }

    pub fn random_below(&self, bound: Val) -> Val {
        self.binary(Op::UnsignedMod, self.unsigned_shift(self.random_bits(), 1), bound)
    }

    /// `random(a..b)`, without a list of the range.
    pub fn random_between(&self, expr: &Expr, low: Val, high: Val) -> Val {
        self.miss_if(self.lt(high, low), expr, "there is nothing to pick at random", &[]);
        let span = self.binary(Op::WrappingAdd, high, self.binary(Op::WrappingMul, low, -1));
        // Half of all numbers or more are in a range too long to count, so drawing until one is soon ends.
        let by_trying = || {
            let drawn = self.new_var();
            self.looping(|done| {
                self.set(drawn, self.random_bits());
                self.leave_if(self.between(self.get(drawn), low, high), done);
            });
            self.get(drawn)
        };
        let by_counting = || self.add(low, self.random_below(self.within(self.add(span, 1), 1, i64::MAX)));
        self.within(self.choose(self.below(span, i64::MAX), by_counting, by_trying), low, high)
    }
}
