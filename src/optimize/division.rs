//! Divides by a constant with a multiplication, where the dividend's range allows.

use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ints::Width;
use crate::ir::{Expr, Op, Program, Stmt, Val};

pub(super) fn multiply_instead(program: &mut Program, ranges: &Ranges) {
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::Let(_, expr) = &mut stmt
            && let Expr::Binary(op, dividend, Val::Const(divisor)) = *expr
            && op.divides()
            && let Some(cheaper) = by_constant(program, out, op, (dividend, ranges.of(dividend)), divisor, Width::Eight)
        {
            program.count(Shortcut::DivisionByProduct);
            *expr = cheaper;
        }
        out.push(stmt);
    });
}

/// An expression for a quotient or remainder, whose steps are pushed and all fit the width.
pub(super) fn by_constant(
    program: &mut Program,
    out: &mut Vec<Stmt>,
    op: Op,
    (dividend, range): (Val, Interval),
    divisor: i64,
    width: Width,
) -> Option<Expr> {
    let wants_quotient = matches!(op, Op::Div | Op::UnsignedDiv);
    if divisor > 0 && divisor.count_ones() == 1 {
        let (op, operand) = if wants_quotient { (Op::Shr, divisor.ilog2().into()) } else { (Op::And, divisor - 1) };
        return Some(Expr::Binary(op, dividend, Val::Const(operand)));
    }
    let range = if matches!(op, Op::UnsignedDiv | Op::UnsignedMod) { range.between(0, i64::MAX)? } else { range };
    let steps = match width {
        _ if divisor <= 0 => return None,
        Width::Two => by_fraction(range, divisor)?,
        _ => by_shift(range, divisor, width)?,
    };
    let mut quotient = super::copy_of(dividend);
    for (step, (op, operand)) in steps.into_iter().filter(|step| *step != (Op::Add, 0)).enumerate() {
        quotient =
            Expr::Binary(op, if step == 0 { dividend } else { program.bind(out, quotient) }, Val::Const(operand));
    }
    if wants_quotient {
        return Some(quotient);
    }
    let quotient = program.bind(out, quotient);
    Some(Expr::Binary(Op::Sub, dividend, program.bind(out, Expr::Binary(Op::Mul, quotient, Val::Const(divisor)))))
}

/// Lifts the dividend to 0 or more by a multiple of the divisor, multiplies by a rounded-up reciprocal, and shifts.
fn by_shift(range: Interval, divisor: i64, width: Width) -> Option<Vec<(Op, i64)>> {
    let divisor = i128::from(divisor);
    let lift = -i128::from(range.low.min(0)).div_euclid(divisor);
    let greatest = (i128::from(range.high) + lift * divisor).max(1);
    let is_exact =
        |&(shift, factor): &(i64, i128)| (factor * divisor - (1 << shift)).saturating_mul(greatest) < 1 << shift;
    let (shift, factor) = (1..63).map(|shift| (shift, ((1 << shift) + divisor - 1) / divisor)).find(is_exact)?;
    let raise = i64::try_from(lift * divisor).ok()?;
    (greatest.saturating_mul(factor) <= width.greatest().into())
        .then(|| vec![(Op::Add, raise), (Op::Mul, factor as i64), (Op::Shr, shift), (Op::Add, -lift as i64)])
}

/// A rounding multiplication gives the floor once the dividend is moved down by half the divisor. It is tried on every
/// dividend, of which 16 bits allow few.
fn by_fraction(range: Interval, divisor: i64) -> Option<Vec<(Op, i64)>> {
    let scale = if divisor % 2 == 0 { 2 } else { 1 };
    let scaled = divisor.checked_mul(scale).filter(|&scaled| scaled < 1 << 14)?;
    let mut steps =
        vec![(Op::Mul, scale), (Op::Add, (scale - scaled) / 2), (Op::MulFraction, ((1 << 15) + scaled / 2) / scaled)];
    steps.retain(|step| *step != (Op::Mul, 1));
    let quotient = |dividend| steps.iter().fold(dividend, |value, (op, operand)| op.apply(value, *operand));
    (range.low..=range.high).all(|dividend| quotient(dividend) == dividend.div_euclid(divisor)).then_some(steps)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shift_divides_exactly_at_the_ends_of_its_range() {
        for (low, high) in [(0, 1000), (-1000, 5), (-(1 << 29), 1 << 29), (0, (1 << 31) - 1), (-9, -2)] {
            for divisor in [3, 5, 6, 7, 10, 502, 3102, 1_000_003] {
                let steps = by_shift(Interval { low, high }, divisor, Width::Eight).expect("31 bits always fit");
                for dividend in (low..=high).take(4000).chain((low..=high).rev().take(4000)) {
                    let quotient = steps.iter().fold(dividend, |value, (op, operand)| op.apply(value, *operand));
                    assert_eq!(quotient, dividend.div_euclid(divisor), "{dividend} / {divisor}");
                }
            }
        }
    }
}
