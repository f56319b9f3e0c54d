//! Which values of a counting loop's body are fixed, and which rise with its counter.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{self, Expr, For, MAX_ELEMENTS, Op, Program, Reg, Spread, Stmt, Val};
use crate::optimize::interval::Interval;
use crate::optimize::ranges::Ranges;

/// A remainder that starts over more often than this leaves stretches too short to gain from.
const LEAST_MODULUS: i64 = 32;

/// What a loop's body works out by adding to its counter, and from fixed values alone.
pub(super) struct Arithmetic {
    /// In order, each with its range if it were worked out in every pass; none is so large that it could wrap.
    steps: Vec<(Reg, Expr, Interval)>,
    /// The register, the dividend and the modulus of each remainder of the counter plus something fixed.
    pub remainders: Vec<(Reg, Val, i64)>,
    /// For the counter and each register of the body.
    courses: FxHashMap<Val, (Spread, Interval)>,
}

impl Arithmetic {
    /// The `hoisted` registers count as being from before the loop.
    pub fn of(each: &For, ranges: &Ranges, hoisted: &FxHashSet<Reg>) -> Self {
        let (counter, mut steps, mut remainders) = (Val::Reg(each.counter), Vec::new(), Vec::new());
        let mut known = FxHashMap::from_iter([(counter, (Spread::Rising, ranges.of(counter)))]);
        ir::walk(&each.body, &mut |stmt| {
            let Some(reg) = stmt.assigned().filter(|reg| !hoisted.contains(reg)) else { return };
            let of = |value| known.get(&value).copied().unwrap_or((Spread::Fixed, ranges.of(value)));
            let mut own = (Spread::Any, Interval::ALL);
            match *stmt {
                Stmt::Let(_, expr @ Expr::Binary(op @ (Op::Add | Op::Sub | Op::Mul), a, b)) => {
                    let (spread, range) = (Spread::of(expr, |it| of(it).0), Interval::unguarded(op, of(a).1, of(b).1));
                    if spread != Spread::Any && range != Interval::ALL {
                        own = (spread, range);
                        steps.push((reg, expr, range));
                    }
                }
                Stmt::Let(_, Expr::Binary(Op::Mod | Op::UnsignedMod, dividend, Val::Const(modulus)))
                    if (LEAST_MODULUS..MAX_ELEMENTS).contains(&modulus) && of(dividend).0 == Spread::Rising =>
                {
                    remainders.push((reg, dividend, modulus));
                }
                _ => {}
            }
            known.insert(Val::Reg(reg), own);
        });
        Arithmetic { steps, remainders, courses: known }
    }

    pub fn course(&self, value: Val, ranges: &Ranges) -> (Spread, Interval) {
        self.courses.get(&value).copied().unwrap_or((Spread::Fixed, ranges.of(value)))
    }

    /// Works the steps out for one value of the counter, and gives what stands for each.
    pub fn in_pass(
        &self,
        program: &mut Program,
        ranges: &mut Ranges,
        (counter, value): (Reg, Val),
        out: &mut Vec<Stmt>,
    ) -> FxHashMap<Val, Val> {
        let mut copies = FxHashMap::from_iter([(Val::Reg(counter), value)]);
        for &(reg, expr, range) in &self.steps {
            let copy = program.new_reg();
            out.push(Stmt::Let(copy, expr.map(|operand| copies.get(&operand).copied().unwrap_or(operand))));
            ranges.replace(copy, range);
            copies.insert(Val::Reg(reg), Val::Reg(copy));
        }
        copies
    }
}

/// Of the steps with which a loop's body starts, the registers of those that are the same in every pass.
pub(super) fn fixed_steps(program: &Program, each: &For, steps: &[Stmt]) -> FxHashSet<Reg> {
    let (mut varying, mut fixed) = (FxHashSet::from_iter([Val::Reg(each.counter)]), FxHashSet::default());
    let written = LazyCell::new(|| program.written_by(&each.body).vars);
    for step in steps {
        let Stmt::Let(reg, expr) = step else { continue };
        let mut varies = match expr {
            Expr::Get(var) => written.contains(var),
            _ => !matches!(expr, Expr::Binary(..) | Expr::Select(..)),
        };
        step.operands(|operand| varies |= varying.contains(&operand));
        _ = if varies { varying.insert(Val::Reg(*reg)) } else { fixed.insert(*reg) };
    }
    fixed
}

pub(super) fn take_steps(each: &mut For, registers: &FxHashSet<Reg>) -> Vec<Stmt> {
    each.body.extract_if(.., |step| step.assigned().is_some_and(|reg| registers.contains(&reg))).collect()
}
