//! What the ranges cannot prove but is nearly always so. A lane in which it is not so is a doubt.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Straightener, YES};
use crate::internals::Shortcut;
use crate::ints::Width;
use crate::ir::{self, Expr, Failure, Op, Program, Reg, Spread, Stmt, Val, Var};
use crate::optimize::interval::Interval;

/// Four of these can be added in the widest lanes.
const MODEST: Interval = Interval { low: -(1 << 28), high: 1 << 28 };

/// Of the variables that outlast a pass, those that most passes leave as they are: a flag, or the best so far.
pub(super) fn steady_vars(body: &[Stmt], carried: &FxHashSet<Var>) -> FxHashSet<Var> {
    let (mut steady, mut read, mut chosen) = (FxHashSet::default(), FxHashMap::default(), FxHashSet::default());
    let mut restless = Vec::new();
    ir::walk(body, &mut |stmt| match *stmt {
        Stmt::Set(var, _) if carried.contains(&var) => _ = steady.insert(var),
        Stmt::Let(reg, Expr::Get(var)) => _ = read.insert(Val::Reg(reg), var),
        Stmt::Let(reg, Expr::Select(..) | Expr::Binary(Op::Min | Op::Max | Op::And | Op::Or, ..)) => {
            chosen.insert(Val::Reg(reg));
        }
        Stmt::Let(_, Expr::Binary(op, a, b)) if !op.compares() => {
            restless.extend([a, b].map(|it| read.get(&it).copied()))
        }
        _ => {}
    });
    for stmt in body {
        if let Stmt::Set(var, value @ Val::Reg(_)) = stmt {
            restless.push((!chosen.contains(value)).then_some(*var));
        }
    }
    restless.into_iter().flatten().for_each(|var| _ = steady.remove(&var));
    steady
}

/// The body for the passes that beat no record. The others fail in it, which makes them doubts.
pub(super) fn without_records<'b>(program: &Program, body: &'b [Stmt], steady: &FxHashSet<Var>) -> Cow<'b, [Stmt]> {
    let (mut defined, mut changes) = (FxHashMap::default(), Vec::new());
    ir::walk(body, &mut |stmt| match *stmt {
        Stmt::Let(reg, expr) => _ = defined.insert(Val::Reg(reg), expr),
        Stmt::Set(var, value) if steady.contains(&var) => changes.push((var, value)),
        _ => {}
    });
    // The test, the new value and the old one of a change that only happens under a test.
    let choice = |var, value| match defined.get(&value) {
        Some(&Expr::Select(test, new, old)) if defined.get(&old) == Some(&Expr::Get(var)) => Some((test, new, old)),
        _ => None,
    };
    let is_record = |&(test, new, old): &(Val, Val, Val)| {
        // With several keys, the first decides or else the others do.
        let tests = if let Some(&Expr::Binary(Op::Or, a, b)) = defined.get(&test) { [a, b] } else { [test; 2] };
        let beats = |(a, b)| tests.iter().any(|test| defined.get(test) == Some(&Expr::Binary(Op::Lt, a, b)));
        beats((old, new)) || beats((new, old))
    };
    let Some((beats, ..)) = changes.iter().filter_map(|&(var, value)| choice(var, value)).find(is_record) else {
        return Cow::Borrowed(body);
    };
    program.count(Shortcut::VectorRecord);
    let (mut body, mut used) = (body.to_vec(), FxHashSet::default());
    ir::rewrite(&mut body, &mut |stmt, out| match stmt {
        Stmt::Set(var, value) if choice(var, value).is_some_and(|(test, ..)| test == beats) => {
            out.push(Stmt::If(beats, vec![Stmt::Fail(Failure::Site(0), Vec::new())], Vec::new()));
        }
        other => out.push(other),
    });
    // A look at a steady variable costs a doubt, even if nothing comes of it.
    for _ in 0..2 {
        used.clear();
        ir::walk(&body, &mut |stmt| stmt.operands(|operand| _ = used.insert(operand)));
        ir::rewrite(&mut body, &mut |stmt, out| match stmt {
            Stmt::Let(reg, _) if !used.contains(&Val::Reg(reg)) => {}
            other => out.push(other),
        });
    }
    Cow::Owned(body)
}

impl Straightener<'_> {
    /// What a steady variable holds, taken to fit the lanes.
    pub(super) fn steady_value(&mut self, var: Var, guard: Val) -> Val {
        let (value, width) = (self.step(Expr::Get(var), Interval::ALL), self.lanes.width);
        self.assumed_within(value, Interval { low: width.least(), high: width.greatest() }, guard)
    }

    pub(super) fn assume_unchanged(&mut self, var: Var, value: Val, guard: Val) {
        self.program.count(Shortcut::VectorSteady);
        let held = self.steady_value(var, guard);
        self.doubt_if_different(held, value, guard);
    }

    /// The expression for `reg`, with operands that are taken to be modest where the widest lanes could not do it otherwise.
    pub(super) fn with_modest_operands(&mut self, reg: Reg, expr: Expr, guard: Val) -> Expr {
        let Expr::Binary(op, a, b) = expr else { return expr };
        let (Some(a), Some(b)) = (self.value(a), self.value(b)) else { return expr };
        let spread = Spread::of(Expr::Binary(op, a, b), |operand| self.spread(operand));
        let may_wrap = match op {
            _ if self.lanes.width != Width::Four || spread != Spread::Any => return expr,
            Op::Add | Op::Sub => {
                let sum = Interval::apply(op, self.range(a), self.range(b));
                !self.fits(sum) && !self.fits(self.ranges.of(Val::Reg(reg)))
            }
            _ if op.compares() || op.tests_overflow() || matches!(op, Op::Min | Op::Max) => false,
            _ => return expr,
        };
        Expr::Binary(op, a, b).map(|operand| {
            let is_exact = self.fits(self.range(operand));
            let is_wanted = if is_exact { may_wrap } else { self.spread(operand) == Spread::Fixed };
            if !is_wanted || matches!(operand, Val::Const(_)) {
                return operand;
            }
            self.program.count(Shortcut::VectorModest);
            self.assumed_within(operand, MODEST, guard)
        })
    }

    fn assumed_within(&mut self, value: Val, bounds: Interval, guard: Val) -> Val {
        let (range, mut kept) = (self.range(value), value);
        for (is_beyond, op, bound) in
            [(range.low < bounds.low, Op::Max, bounds.low), (range.high > bounds.high, Op::Min, bounds.high)]
        {
            if is_beyond {
                kept = self.arithmetic(op, kept, Val::Const(bound));
            }
        }
        self.doubt_if_different(kept, value, guard);
        kept
    }

    /// Joins the doubts that are alike in every pass before it joins the others, so that this is done once.
    pub(super) fn gather_fixed_doubts(&mut self) {
        let steps: FxHashMap<_, _> = self.lanes.steps.iter().map(|&(reg, expr)| (Val::Reg(reg), expr)).collect();
        let (mut by_guard, mut others, mut earlier) = (Vec::<(Val, Val)>::new(), Vec::new(), self.lanes.doubt);
        while let Some(&Expr::Binary(Op::Or, rest, last)) = steps.get(&earlier).filter(|_| earlier != self.used_doubt) {
            earlier = rest;
            let (guard, test) = match steps.get(&last) {
                Some(&Expr::Binary(Op::And, guard, test)) if self.spread(last) != Spread::Fixed => (guard, test),
                _ => (YES, last),
            };
            match by_guard.iter_mut().find(|(own, _)| *own == guard) {
                _ if self.spread(test) != Spread::Fixed => others.push(last),
                Some((_, any)) => *any = self.logic(Op::Or, *any, test),
                None => by_guard.push((guard, test)),
            }
        }
        self.lanes.doubt = earlier;
        let guarded: Vec<_> = by_guard.into_iter().map(|(guard, any)| self.logic(Op::And, guard, any)).collect();
        guarded.into_iter().chain(others.into_iter().rev()).for_each(|lanes| self.doubt(lanes));
    }

    pub(super) fn doubt_if_different(&mut self, a: Val, b: Val, guard: Val) {
        if a != b {
            let differs = self.logic(Op::Ne, a, b);
            let is_wrong = self.logic(Op::And, guard, differs);
            self.doubt(is_wrong);
        }
    }
}
