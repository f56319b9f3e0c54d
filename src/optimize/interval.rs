//! Ranges of integers, and the range of each operation's result.

use crate::ir::Op;

/// Both ends are included, and `low <= high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    pub const ALL: Interval = Interval { low: i64::MIN, high: i64::MAX };
    pub const BOOL: Interval = Interval { low: 0, high: 1 };
    /// A few terms in this range cannot overflow, in whatever order they are added up.
    pub const SUMMABLE: Interval = Interval { low: -(1 << 50), high: 1 << 50 };

    pub fn exactly(value: i64) -> Self {
        Interval { low: value, high: value }
    }

    pub fn single(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn contains(self, other: Interval) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn join(self, other: Interval) -> Self {
        Interval { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The part between two bounds, if there is any.
    pub fn between(self, low: i64, high: i64) -> Option<Self> {
        Some(Interval { low: self.low.max(low), high: self.high.min(high) }).filter(|part| part.low <= part.high)
    }

    pub fn apply(op: Op, a: Interval, b: Interval) -> Interval {
        if let (Some(a), Some(b), false) = (a.single(), b.single(), op == Op::Provably) {
            return Interval::exactly(op.apply(a, b));
        }
        let known = |always: bool, never: bool| Interval { low: always.into(), high: (!never).into() };
        let neither_negative = a.low >= 0 && b.low >= 0;
        match op {
            Op::Add | Op::Sub | Op::Mul => Exact::of(op, a, b).clamped(),
            Op::WrappingAdd => Exact::of(Op::Add, a, b).fitting().unwrap_or(Interval::ALL),
            Op::WrappingMul => Exact::of(Op::Mul, a, b).fitting().unwrap_or(Interval::ALL),
            Op::AddOverflows => known(false, Exact::of(Op::Add, a, b).fitting().is_some()),
            Op::SubOverflows => known(false, Exact::of(Op::Sub, a, b).fitting().is_some()),
            Op::MulOverflows => known(false, Exact::of(Op::Mul, a, b).fitting().is_some()),
            Op::Div if b.low > 0 => corners(op, a, b),
            Op::Div => Interval { low: a.low.min(a.high.saturating_neg()), high: a.high.max(a.low.saturating_neg()) },
            Op::UnsignedDiv => corners(Op::Div, a.at_least(0), b.at_least(1)),
            Op::Mod | Op::UnsignedMod if b.low > 0 || op == Op::UnsignedMod => {
                Interval { low: 0, high: (b.high.max(1) - 1).min(if a.low >= 0 { a.high } else { i64::MAX }) }
            }
            Op::Mod | Op::UnsignedMod => Interval { low: b.low.min(0), high: b.high.max(0) },
            Op::And if a.low >= 0 || b.low >= 0 => {
                let bound = |side: Interval| if side.low >= 0 { side.high } else { i64::MAX };
                Interval { low: 0, high: bound(a).min(bound(b)) }
            }
            Op::Or if neither_negative => Interval { low: a.low.max(b.low), high: a.join(b).filled().high },
            Op::Xor if neither_negative => Interval { low: 0, high: a.join(b).filled().high },
            Op::And | Op::Or | Op::Xor => a.join(b).filled(),
            Op::Shl if b.low >= 0 && b.high < 63 => {
                Exact::of(Op::Mul, a, Interval { low: 1 << b.low, high: 1 << b.high })
                    .fitting()
                    .unwrap_or(Interval::ALL)
            }
            Op::Shr if b.low >= 0 && b.high < 64 => corners(op, a, b),
            Op::MulFraction if Exact::of(Op::Mul, a, b).fitting().is_some_and(|product| product.high < 1 << 62) => {
                corners(op, a, b)
            }
            Op::Shl | Op::Shr | Op::MulFraction => Interval::ALL,
            Op::Min | Op::Max => corners(op, a, b),
            Op::Eq => known(false, a.high < b.low || b.high < a.low),
            Op::Ne => known(a.high < b.low || b.high < a.low, false),
            Op::Lt => known(a.high < b.low, a.low >= b.high),
            Op::Le => known(a.high <= b.low, a.low > b.high),
            Op::Surely | Op::Provably => Interval::exactly((a.low == 1).into()),
            Op::Below => known(a.low >= 0 && a.high < b.low, a.high < 0 || a.low >= b.high),
        }
    }

    /// Like `apply`, for an operation that has been moved out from under the tests which kept it from overflowing.
    pub fn unguarded(op: Op, a: Interval, b: Interval) -> Interval {
        match op {
            Op::Add | Op::Sub | Op::Mul => Exact::of(op, a, b).fitting().unwrap_or(Interval::ALL),
            Op::UnsignedDiv | Op::UnsignedMod if a.low < 0 => Interval::ALL,
            _ => Interval::apply(op, a, b),
        }
    }

    fn at_least(self, bound: i64) -> Self {
        Interval { low: self.low.max(bound), high: self.high.max(bound) }
    }

    /// Every value that needs no more bits than these do.
    fn filled(self) -> Self {
        let magnitude = self.high.max(0) | !self.low.min(-1);
        let high = if magnitude == 0 { 0 } else { i64::MAX >> (magnitude.leading_zeros() - 1) };
        Interval { low: !high, high }
    }
}

/// For an operation that is monotonic in each operand.
fn corners(op: Op, a: Interval, b: Interval) -> Interval {
    let results = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)]
        .map(|(a, b)| Interval::exactly(op.apply(a, b)));
    results.into_iter().fold(results[0], Interval::join)
}

/// The bounds of a sum, difference or product, however large.
struct Exact(i128, i128);

impl Exact {
    fn of(op: Op, a: Interval, b: Interval) -> Self {
        let [a_low, a_high, b_low, b_high] = [a.low, a.high, b.low, b.high].map(i128::from);
        match op {
            Op::Add => Exact(a_low + b_low, a_high + b_high),
            Op::Sub => Exact(a_low - b_high, a_high - b_low),
            _ => {
                let [p, q, r, s] = [a_low * b_low, a_low * b_high, a_high * b_low, a_high * b_high];
                Exact(p.min(q).min(r).min(s), p.max(q).max(r).max(s))
            }
        }
    }

    fn fitting(&self) -> Option<Interval> {
        Some(Interval { low: self.0.try_into().ok()?, high: self.1.try_into().ok()? })
    }

    fn clamped(&self) -> Interval {
        let clamp = |bound: i128| bound.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Interval { low: clamp(self.0), high: clamp(self.1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_lies_in_the_range_given_for_it() {
        use Op::*;
        let points = [i64::MIN, i64::MIN + 1, -130, -7, -1, 0, 1, 2, 5, 62, 128, 1 << 32, i64::MAX - 1, i64::MAX];
        let spans =
            || (0..points.len()).flat_map(|first| (first..points.len().min(first + 5)).map(move |last| first..=last));
        let ops = [
            Add,
            Sub,
            Mul,
            WrappingAdd,
            WrappingMul,
            MulFraction,
            AddOverflows,
            SubOverflows,
            MulOverflows,
            Div,
            Mod,
            UnsignedDiv,
            UnsignedMod,
            And,
            Or,
            Xor,
            Shl,
            Shr,
            Min,
            Max,
            Eq,
            Ne,
            Lt,
            Le,
            Below,
        ];
        let is_promised = |op, a: i64, b: i64| match op {
            Add => a.checked_add(b).is_some(),
            Sub => a.checked_sub(b).is_some(),
            Mul => a.checked_mul(b).is_some(),
            Div | Mod => a.checked_div(b).is_some(),
            UnsignedDiv | UnsignedMod => a >= 0 && b > 0,
            Below => b >= 0,
            _ => true,
        };
        for (op, (left, right)) in
            ops.into_iter().flat_map(|op| spans().flat_map(move |a| spans().map(move |b| (op, (a.clone(), b)))))
        {
            let (left, right) = (&points[left], &points[right]);
            let span = |values: &[i64]| Interval { low: values[0], high: values[values.len() - 1] };
            let range = Interval::apply(op, span(left), span(right));
            for (&a, &b) in
                left.iter().flat_map(|a| right.iter().map(move |b| (a, b))).filter(|&(&a, &b)| is_promised(op, a, b))
            {
                assert!(range.contains(Interval::exactly(op.apply(a, b))), "{op:?} {a} {b} is outside {range:?}");
            }
        }
    }
}
