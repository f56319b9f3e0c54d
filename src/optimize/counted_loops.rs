//! Takes out of an innermost counting loop what its counter decides in advance: bounds that its passes must be within, a
//! test that is the same in every pass, and a remainder of the counter, which counts on until it starts over.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bounds::{Bound, Bounds};
use super::interval::Interval;
use super::ranges::Ranges;
use super::speculate::{Unguarded, push_joined, steps_between_tests};
use super::{Facts, copy_of, under_one_test};
use crate::internals::Shortcut;
use crate::ir::{self, Expr, For, MAX_ELEMENTS, Op, Program, Reg, Spread, Stmt, Val};

/// A remainder that starts over more often than this leaves stretches too short to gain from.
const LEAST_MODULUS: i64 = 32;
/// The most steps that are taken out from under a test for the sake of a bound.
const MOST_JOINED: usize = 32;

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

/// If the body only works out values and then does something where some that rise are within bounds, leaves out the
/// passes in which they are not. Gives the steps to the loop's new ends.
fn clip(program: &mut Program, ranges: &mut Ranges, each: &mut For) -> Vec<Stmt> {
    let Some((fixed, arithmetic, Bounds { bounds, conditions, settled })) = bounds_of(program, ranges, each) else {
        return Vec::new();
    };
    program.count(Shortcut::ClippedLoop);
    let (first, mut before) = (each.from, take_steps(each, &fixed));
    let at_first = arithmetic.in_pass(program, ranges, (each.counter, first), &mut before);
    for Bound { rising, limit, is_upper } in bounds {
        let mut bind = |op, a, b| program.bind(&mut before, Expr::Binary(op, a, b));
        let in_first = |value| at_first.get(&value).copied().unwrap_or(value);
        let start = bind(Op::Sub, first, in_first(rising));
        let at_limit = limit.into_iter().fold(start, |sum, (op, term)| bind(op, sum, in_first(term)));
        if is_upper {
            let end = bind(Op::Add, at_limit, Val::Const(1));
            each.to = bind(Op::Min, each.to, end);
        } else {
            each.from = bind(Op::Max, each.from, at_limit);
        }
    }
    for condition in conditions {
        let condition = at_first.get(&condition).copied().unwrap_or(condition);
        each.to = program.bind(&mut before, Expr::Select(condition, each.to, first));
    }
    for step in &mut each.body {
        if let Stmt::Let(reg, expr) = step
            && settled.contains(&Val::Reg(*reg))
        {
            *expr = copy_of(Val::Const(1));
        }
    }
    before
}

/// None unless they rule out some passes. With them come the loop's `fixed_steps`, and its arithmetic without those.
fn bounds_of(program: &Program, ranges: &Ranges, each: &For) -> Option<(FxHashSet<Reg>, Arithmetic, Bounds)> {
    let (steps, test, _) = under_one_test(&each.body)?;
    let fixed = fixed_steps(program, each, steps);
    let arithmetic = Arithmetic::of(each, ranges, &fixed);
    let spread = |value| match arithmetic.course(value, ranges) {
        (Spread::Any, _) => Interval::SUMMABLE.contains(ranges.of(value)).then_some(Spread::Any),
        (spread, range) => Interval::SUMMABLE.contains(range).then_some(spread),
    };
    let bounds = Bounds::of(test, steps, &spread, ranges);
    (bounds.count() > 0 && Interval::SUMMABLE.contains(ranges.of(Val::Reg(each.counter))))
        .then_some((fixed, arithmetic, bounds))
}

/// Joins the tests under which the body does all that it does, as far as that shows more bounds.
fn bring_out_bounds(program: &mut Program, ranges: &mut Ranges, facts: &Facts, each: &mut For) {
    let count =
        |program: &Program, ranges: &Ranges, each: &For| bounds_of(program, ranges, each).map_or(0, |it| it.2.count());
    if under_one_test(&each.body).is_none() || each.body.last().and_then(steps_between_tests).is_none() {
        return;
    }
    // A step's range is wider outside its test, so the narrow ones come back if the step stays there.
    let (mut most, mut joined, mut narrow) = (count(program, ranges, each), each.clone(), Vec::new());
    while let Some(steps) = joined.body.last().and_then(steps_between_tests) {
        let mut unguarded = Unguarded::new(program, ranges, facts);
        unguarded.may_divide = true;
        if steps.len() > MOST_JOINED || !steps.iter().all(|step| unguarded.admits(step)) {
            break;
        }
        for (reg, range) in unguarded.found {
            narrow.push((reg, ranges.of(Val::Reg(reg))));
            ranges.replace(reg, range);
        }
        joined.body.pop().into_iter().for_each(|test| push_joined(program, test, &mut joined.body));
        let more = count(program, ranges, &joined);
        if more > most {
            (most, *each) = (more, joined.clone());
            narrow.clear();
        }
    }
    narrow.into_iter().for_each(|(reg, range)| ranges.replace(reg, range));
}

/// Of the steps with which a loop's body starts, the registers of those that are the same in every pass.
fn fixed_steps(program: &Program, each: &For, steps: &[Stmt]) -> FxHashSet<Reg> {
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

fn take_steps(each: &mut For, registers: &FxHashSet<Reg>) -> Vec<Stmt> {
    each.body.extract_if(.., |step| step.assigned().is_some_and(|reg| registers.contains(&reg))).collect()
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

/// What a loop's body works out by adding to its counter, and from fixed values alone.
struct Arithmetic {
    /// In order, each with its range if it were worked out in every pass; none is so large that it could wrap.
    steps: Vec<(Reg, Expr, Interval)>,
    /// The register, the dividend and the modulus of each remainder of the counter plus something fixed.
    remainders: Vec<(Reg, Val, i64)>,
    /// For the counter and each register of the body.
    courses: FxHashMap<Val, (Spread, Interval)>,
}

impl Arithmetic {
    /// The `hoisted` registers count as being from before the loop.
    fn of(each: &For, ranges: &Ranges, hoisted: &FxHashSet<Reg>) -> Self {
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

    fn course(&self, value: Val, ranges: &Ranges) -> (Spread, Interval) {
        self.courses.get(&value).copied().unwrap_or((Spread::Fixed, ranges.of(value)))
    }

    /// Works the steps out for one value of the counter, and gives what stands for each.
    fn in_pass(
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
    stretch.extend([Stmt::Set(next, end), Stmt::For(each)]);
    out.push(Stmt::Block(done, vec![Stmt::Loop(stretch)]));
}
