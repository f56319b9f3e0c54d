//! Takes out of an innermost counting loop what its counter decides in advance: bounds that its passes must be within, a
//! test that is the same in every pass, and a remainder of the counter, which counts on until it starts over.

mod arithmetic;
mod bounds;
mod clip;

use rustc_hash::{FxHashMap, FxHashSet};

use self::arithmetic::{Arithmetic, fixed_steps, take_steps};
use self::clip::{bring_out_bounds, clip};
use super::interval::Interval;
use super::ranges::Ranges;
use super::{Facts, under_one_test};
use crate::internals::Shortcut;
use crate::ir::{self, Expr, For, MAX_ELEMENTS, Op, Program, Reg, Stmt, Val};

pub(super) fn simplify_passes(program: &mut Program, ranges: &mut Ranges, facts: &Facts) {
    program.rewrite(|program, stmt, out| match stmt {
        Stmt::For(mut each) if !ir::any(&each.body, &|inner| matches!(inner, Stmt::Loop(_) | Stmt::For(_))) => {
            let has_pass = Expr::Binary(Op::Lt, each.from, each.to);
            bring_out_bounds(program, ranges, facts, &mut each);
            let mut before = clip(program, ranges, &mut each);
            if let Some((steps, test)) = take_fixed_test(program, &mut each) {
                program.count(Shortcut::HoistedTest);
                let mut passes = Vec::new();
                split_at_wraps(program, ranges, each, &mut passes);
                before.extend(steps.into_iter().chain([Stmt::If(test, passes, Vec::new())]));
            } else if before.is_empty() {
                return split_at_wraps(program, ranges, each, out);
            } else {
                split_at_wraps(program, ranges, each, &mut before);
            }
            // What was worked out in the first pass may be safe only if there is one.
            let has_pass = program.bind(out, has_pass);
            out.push(Stmt::If(has_pass, before, Vec::new()));
        }
        other => out.push(other),
    });
}

/// If the body only works out values and then does something under a test that they fix, leaves it doing that in any case.
/// Gives the steps to the test, and the test.
fn take_fixed_test(program: &Program, each: &mut For) -> Option<(Vec<Stmt>, Val)> {
    let (steps, test, _) = under_one_test(&each.body)?;
    let fixed = fixed_steps(program, each, steps);
    let varies = |reg: Reg| Val::Reg(reg) == test && !fixed.contains(&reg);
    if steps.iter().filter_map(Stmt::assigned).chain([each.counter]).any(varies) {
        return None;
    }
    let Some(Stmt::If(_, then, _)) = each.body.pop() else { return None };
    let before = take_steps(each, &fixed);
    each.body.extend(then);
    Some((before, test))
}

/// Runs the loop in stretches, each ending where a remainder starts over.
fn split_at_wraps(program: &mut Program, ranges: &mut Ranges, mut each: Box<For>, out: &mut Vec<Stmt>) {
    let (arithmetic, counted) =
        (Arithmetic::of(&each, ranges, &FxHashSet::default()), ranges.of(Val::Reg(each.counter)));
    let bounds = Interval { low: counted.low, high: counted.high.saturating_add(1) };
    if arithmetic.remainders.is_empty() || !(Interval { low: 0, high: MAX_ELEMENTS }).contains(bounds) {
        return out.push(Stmt::For(each));
    }
    program.count(Shortcut::SplitAtWraps);
    let (next, done, mut stretch) = (program.new_var(), program.new_label(), Vec::new());
    let first = program.bind(&mut stretch, Expr::Get(next));
    let has_ended = program.bind(&mut stretch, Expr::Binary(Op::Le, each.to, first));
    stretch.push(Stmt::If(has_ended, vec![Stmt::Break(done)], Vec::new()));
    let at_first = arithmetic.in_pass(program, ranges, (each.counter, first), &mut stretch);
    let (mut end, mut shifts) = (each.to, FxHashMap::default());
    for (reg, dividend, modulus) in arithmetic.remainders {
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
    // A recursive call in a pass may run this very loop, and restores only registers.
    stretch.extend([Stmt::For(each), Stmt::Set(next, end)]);
    out.push(Stmt::Block(done, vec![Stmt::Loop(stretch)]));
}
