//! Takes out of an innermost counting loop what its counter decides in advance: bounds that its passes must be within, a
//! test that is the same in every pass, and a remainder of the counter, which counts on until it starts over.

use rustc_hash::{FxHashMap, FxHashSet};

use super::interval::Interval;
use super::ranges::Ranges;
use super::{copy_of, under_one_test};
use crate::internals::Shortcut;
use crate::ir::{self, Expr, For, MAX_ELEMENTS, Op, Program, Reg, Spread, Stmt, Val};

/// A remainder that starts over more often than this leaves stretches too short to gain from.
const LEAST_MODULUS: i64 = 32;

pub(super) fn simplify_passes(program: &mut Program, ranges: &mut Ranges) {
    program.rewrite(|program, stmt, out| match stmt {
        Stmt::For(mut each) if !ir::any(&each.body, &|inner| matches!(inner, Stmt::Loop(_) | Stmt::For(_))) => {
            let has_pass = Expr::Binary(Op::Lt, each.from, each.to);
            let mut before = clip(program, ranges, &mut each);
            if let Some((steps, test)) = take_fixed_test(&mut each) {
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
    let Some((steps, test, _)) = under_one_test(&each.body) else { return Vec::new() };
    let as_let = |step: &Stmt| if let Stmt::Let(reg, expr) = *step { Some((Val::Reg(reg), expr)) } else { None };
    let steps: FxHashMap<_, _> = steps.iter().filter_map(as_let).collect();
    let (arithmetic, mut tests, mut bounds) = (Arithmetic::of(each, ranges), vec![test], Vec::new());
    let spread =
        |value| Some(arithmetic.course(value, ranges)).filter(|it| Interval::SUMMABLE.contains(it.1)).map(|it| it.0);
    while let Some(test) = tests.pop() {
        match steps.get(&test) {
            Some(&Expr::Binary(Op::And, a, b)) => tests.extend([a, b]),
            Some(&Expr::Binary(op, a, b)) => match (op, spread(a), spread(b)) {
                (Op::Below, Some(Spread::Rising), Some(Spread::Fixed)) if ranges.of(b).low >= 0 => {
                    bounds.extend([(test, Val::Const(-1), a, 1), (test, a, b, 1)]);
                }
                (Op::Lt | Op::Le, Some(Spread::Rising), Some(Spread::Fixed))
                | (Op::Lt | Op::Le, Some(Spread::Fixed), Some(Spread::Rising)) => {
                    bounds.push((test, a, b, i64::from(op == Op::Lt)));
                }
                _ => {}
            },
            _ => {}
        }
    }
    let counted = ranges.of(Val::Reg(each.counter));
    if bounds.is_empty() || !Interval::SUMMABLE.contains(counted) {
        return Vec::new();
    }
    program.count(Shortcut::ClippedLoop);
    let (first, mut before) = (each.from, Vec::new());
    let at_first = arithmetic.in_pass(program, ranges, (each.counter, first), &mut before);
    for &(_, low, high, gap) in &bounds {
        let rises_to_bound = arithmetic.course(low, ranges).0 == Spread::Rising;
        let [low, high] = [low, high].map(|value| at_first.get(&value).copied().unwrap_or(value));
        let mut bind = |op, a, b| program.bind(&mut before, Expr::Binary(op, a, b));
        let apart = bind(Op::Sub, high, low);
        if rises_to_bound {
            let passes = bind(Op::Add, apart, Val::Const(1 - gap));
            let end = bind(Op::Add, first, passes);
            each.to = bind(Op::Min, each.to, end);
        } else {
            let skipped = bind(Op::Sub, Val::Const(gap), apart);
            let start = bind(Op::Add, first, skipped);
            each.from = bind(Op::Max, each.from, start);
        }
    }
    for step in &mut each.body {
        if let Stmt::Let(reg, expr) = step
            && bounds.iter().any(|bound| bound.0 == Val::Reg(*reg))
        {
            *expr = copy_of(Val::Const(1));
        }
    }
    before
}

/// If the body only works out values and then does something under a test that they fix, leaves it doing that in any case.
/// Gives the steps to the test, and the test.
fn take_fixed_test(each: &mut For) -> Option<(Vec<Stmt>, Val)> {
    let (steps, test, _) = under_one_test(&each.body)?;
    let mut varying = FxHashSet::from_iter([Val::Reg(each.counter)]);
    for step in steps {
        let mut varies = !matches!(step, Stmt::Let(_, Expr::Binary(..) | Expr::Select(..)));
        step.operands(|operand| varies |= varying.contains(&operand));
        varying.extend(step.assigned().filter(|_| varies).map(Val::Reg));
    }
    let test = Some(test).filter(|test| !varying.contains(test))?;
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
    /// For the counter and each register of the body.
    courses: FxHashMap<Val, (Spread, Interval)>,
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
    let (arithmetic, counted) = (Arithmetic::of(&each, ranges), ranges.of(Val::Reg(each.counter)));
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
