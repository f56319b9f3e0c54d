//! The binary operations, and their meaning on every back end.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    /// `Add`, `Sub` and `Mul` promise not to overflow wherever the result is used.
    Add,
    Sub,
    Mul,
    WrappingAdd,
    WrappingMul,
    /// `a * b / 2^15`, rounded to the nearest, for 16-bit operands: vector units divide with it.
    MulFraction,
    AddOverflows,
    SubOverflows,
    MulOverflows,
    /// Rounds down. The divisor is not 0, and the quotient fits.
    Div,
    Mod,
    /// For a dividend that is not negative and a positive divisor.
    UnsignedDiv,
    UnsignedMod,
    And,
    Or,
    Xor,
    /// Both shifts take the low six bits of the count.
    Shl,
    /// Keeps the sign.
    Shr,
    Min,
    Max,
    Eq,
    Ne,
    Lt,
    Le,
    /// `0 <= a < b`, for a `b` that is not negative.
    Below,
    /// Its first operand, a test; or 0, wherever `optimize` cannot prove the test. It picks between equivalent code.
    Surely,
    /// Like `Surely`, but 0 in a program that is not optimised, so it can test the whole range of a buffer.
    Provably,
}

impl Op {
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Op::Add | Op::WrappingAdd => a.wrapping_add(b),
            Op::Sub => a.wrapping_sub(b),
            Op::Mul | Op::WrappingMul => a.wrapping_mul(b),
            Op::MulFraction => a.wrapping_mul(b).wrapping_add(1 << 14) >> 15,
            Op::AddOverflows => a.checked_add(b).is_none().into(),
            Op::SubOverflows => a.checked_sub(b).is_none().into(),
            Op::MulOverflows => a.checked_mul(b).is_none().into(),
            // Only code that is never reached divides by zero, but it is folded like any other.
            Op::Div | Op::Mod | Op::UnsignedDiv | Op::UnsignedMod if b == 0 => 0,
            Op::Div => a.wrapping_div(b).wrapping_sub(rounds_up(a, b).into()),
            Op::Mod => a.wrapping_rem(b) + if rounds_up(a, b) { b } else { 0 },
            Op::UnsignedDiv => (a as u64 / b as u64) as i64,
            Op::UnsignedMod => (a as u64 % b as u64) as i64,
            Op::And => a & b,
            Op::Or => a | b,
            Op::Xor => a ^ b,
            Op::Shl => a.wrapping_shl(b as u32),
            Op::Shr => a.wrapping_shr(b as u32),
            Op::Min => a.min(b),
            Op::Max => a.max(b),
            Op::Eq => (a == b).into(),
            Op::Ne => (a != b).into(),
            Op::Lt => (a < b).into(),
            Op::Le => (a <= b).into(),
            Op::Surely => a,
            Op::Provably => 0,
            Op::Below => ((a as u64) < b as u64).into(),
        }
    }

    pub fn commutes(self) -> bool {
        use Op::*;
        matches!(
            self,
            Add | Mul | WrappingAdd | WrappingMul | AddOverflows | MulOverflows | And | Or | Xor | Min | Max | Eq | Ne
        )
    }

    pub fn divides(self) -> bool {
        matches!(self, Op::Div | Op::Mod | Op::UnsignedDiv | Op::UnsignedMod)
    }

    pub fn compares(self) -> bool {
        matches!(self, Op::Eq | Op::Ne | Op::Lt | Op::Le | Op::Below)
    }

    pub fn tests_overflow(self) -> bool {
        matches!(self, Op::AddOverflows | Op::SubOverflows | Op::MulOverflows)
    }
}

/// Whether division toward zero gave more than the floor.
fn rounds_up(a: i64, b: i64) -> bool {
    let remainder = a.wrapping_rem(b);
    remainder != 0 && (remainder ^ b) < 0
}
