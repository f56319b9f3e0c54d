//! Leaves out the passes of a counting loop in which its tests cannot hold.

use rustc_hash::FxHashSet;

use super::arithmetic::{Arithmetic, fixed_steps, take_steps};
use super::bounds::{Bound, Bounds};
use crate::internals::Shortcut;
use crate::ir::{Expr, For, Op, Program, Reg, Spread, Stmt, Val};
use crate::optimize::interval::Interval;
use crate::optimize::ranges::Ranges;
use crate::optimize::speculate::{Unguarded, push_joined, steps_between_tests};
use crate::optimize::{Facts, copy_of, under_one_test};

/// The most steps that are taken out from under a test for the sake of a bound.
const MOST_JOINED: usize = 32;

/// If the body only works out values and then does something where some that rise are within bounds, leaves out the
/// passes in which they are not. Gives the steps to the loop's new ends.
pub(super) fn clip(program: &mut Program, ranges: &mut Ranges, each: &mut For) -> Vec<Stmt> {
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
pub(super) fn bring_out_bounds(program: &mut Program, ranges: &mut Ranges, facts: &Facts, each: &mut For) {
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
