//! Takes out of an innermost counting loop what its counter decides in advance: a test that is the same in every pass,
//! and a remainder of the counter, which only counts on between the passes where it starts over.

use rustc_hash::{FxHashMap, FxHashSet};

use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ir::{self, Expr, For, MAX_ELEMENTS, Op, Program, Reg, Spread, Stmt, Val};

/// A remainder that starts over more often than this leaves stretches too short to gain from.
const LEAST_MODULUS: i64 = 32;

pub(super) fn simplify_passes(program: &mut Program, ranges: &mut Ranges) {
    program.rewrite(|program, stmt, out| match stmt {
        Stmt::For(mut each) if !ir::any(&each.body, &|inner| matches!(inner, Stmt::Loop(_) | Stmt::For(_))) => {
            let Some((mut before, test)) = take_fixed_test(&mut each) else {
                return split_at_wraps(program, ranges, each, out);
            };
            program.count(Shortcut::HoistedTest);
            // What was worked out in the first pass may be safe only if there is one.
            let (has_pass, mut passes) = (program.bind(out, Expr::Binary(Op::Lt, each.from, each.to)), Vec::new());
            split_at_wraps(program, ranges, each, &mut passes);
            before.push(Stmt::If(test, passes, Vec::new()));
            out.push(Stmt::If(has_pass, before, Vec::new()));
        }
        other => out.push(other),
    });
}

/// If the body only works out values and then does something under a test that they fix, leaves it doing that in any case.
/// Gives the steps to the test, and the test.
fn take_fixed_test(each: &mut For) -> Option<(Vec<Stmt>, Val)> {
    let [steps @ .., Stmt::If(test, _, otherwise)] = &each.body[..] else { return None };
    let mut varying = FxHashSet::from_iter([Val::Reg(each.counter)]);
    for step in steps {
        let Stmt::Let(reg, expr) = step else { return None };
        let mut varies = !matches!(expr, Expr::Binary(..) | Expr::Select(..));
        step.operands(|operand| varies |= varying.contains(&operand));
        varying.extend(varies.then_some(Val::Reg(*reg)));
    }
    let test = Some(*test).filter(|test| otherwise.is_empty() && !varying.contains(test))?;
    let Some(Stmt::If(_, then, _)) = each.body.pop() else { return None };
    let is_fixed = |step: &mut Stmt| step.assigned().is_some_and(|reg| !varying.contains(&Val::Reg(reg)));
    let before = each.body.extract_if(.., is_fixed).collect();
    each.body.extend(then);
    Some((before, test))
}

/// What a loop's body works out by adding to its counter, and from fixed values alone.
struct Arithmetic {
    /// In order, each with its range if it were worked out in every pass; none is so large that it could wrap.
    steps: Vec<(Reg, Expr, Interval)>,
    /// The register, the dividend and the modulus of each remainder of the counter plus something fixed.
    remainders: Vec<(Reg, Val, i64)>,
}

impl Arithmetic {
    fn of(each: &For, ranges: &Ranges) -> Self {
        let (counter, mut steps, mut remainders) = (Val::Reg(each.counter), Vec::new(), Vec::new());
        let mut known = FxHashMap::from_iter([(counter, (Spread::Rising, ranges.of(counter)))]);
        ir::walk(&each.body, &mut |stmt| {
            let Some(reg) = stmt.assigned() else { return };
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
        Arithmetic { steps, remainders }
    }
}

/// Runs the loop in stretches, each ending where a remainder starts over.
fn split_at_wraps(program: &mut Program, ranges: &mut Ranges, mut each: Box<For>, out: &mut Vec<Stmt>) {
    let (Arithmetic { steps, remainders }, counted) =
        (Arithmetic::of(&each, ranges), ranges.of(Val::Reg(each.counter)));
    let bounds = Interval { low: counted.low, high: counted.high.saturating_add(1) };
    if remainders.is_empty() || !(Interval { low: 0, high: MAX_ELEMENTS }).contains(bounds) {
        return out.push(Stmt::For(each));
    }
    program.count(Shortcut::SplitAtWraps);
    let (next, done, mut stretch) = (program.new_var(), program.new_label(), Vec::new());
    let first = program.bind(&mut stretch, Expr::Get(next));
    let has_ended = program.bind(&mut stretch, Expr::Binary(Op::Le, each.to, first));
    stretch.push(Stmt::If(has_ended, vec![Stmt::Break(done)], Vec::new()));
    let mut at_first = FxHashMap::from_iter([(Val::Reg(each.counter), first)]);
    for (reg, expr, range) in steps {
        let copy = program.new_reg();
        stretch.push(Stmt::Let(copy, expr.map(|operand| at_first.get(&operand).copied().unwrap_or(operand))));
        ranges.replace(copy, range);
        at_first.insert(Val::Reg(reg), Val::Reg(copy));
    }
    let (mut end, mut shifts) = (each.to, FxHashMap::default());
    for (reg, dividend, modulus) in remainders {
        let mut bind = |op, a, b| program.bind(&mut stretch, Expr::Binary(op, a, b));
        let remainder = bind(Op::Mod, at_first[&dividend], Val::Const(modulus));
        let (shift, wrap) = (bind(Op::Sub, remainder, first), bind(Op::Sub, Val::Const(modulus), remainder));
        let wrap = bind(Op::Add, first, wrap);
        end = bind(Op::Min, end, wrap);
        shifts.insert(reg, shift);
    }
    ir::rewrite(&mut each.body, &mut |stmt, out| {
        out.push(match stmt {
            Stmt::Let(reg, _) if let Some(&shift) = shifts.get(&reg) => {
                Stmt::Let(reg, Expr::Binary(Op::Add, Val::Reg(each.counter), shift))
            }
            other => other,
        });
    });
    out.push(Stmt::Set(next, each.from));
    (each.from, each.to) = (first, end);
    for bound in [first, end] {
        if let Val::Reg(reg) = bound {
            ranges.replace(reg, bounds);
        }
    }
    stretch.extend([Stmt::Set(next, end), Stmt::For(each)]);
    out.push(Stmt::Block(done, vec![Stmt::Loop(stretch)]));
}
