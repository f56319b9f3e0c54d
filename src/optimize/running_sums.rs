//! Finds the variables that a loop's body only adds to, and how much one pass can add.

use rustc_hash::{FxHashMap, FxHashSet};

use super::interval::Interval;
use super::ranges::Ranges;
use crate::ir::{self, Expr, Op, Reg, Stmt, Val, Var};

pub(super) struct RunningSum {
    pub var: Var,
    /// Over any part of a pass.
    pub gain: Interval,
    /// Whether each addition overflows.
    pub tests: Vec<Reg>,
}

/// For a body with no loops or calls of its own.
pub(super) fn running_sums(body: &[Stmt], ranges: &Ranges) -> Vec<RunningSum> {
    // The variable that each register is a stage of, and the additions that are tested.
    let (mut stages, mut tested) = (FxHashMap::<Val, Var>::default(), FxHashMap::default());
    let (mut sums, mut assigned, mut spoilt) = (Vec::<RunningSum>::new(), FxHashSet::default(), FxHashSet::default());
    ir::walk(body, &mut |stmt| match *stmt {
        Stmt::Let(reg, Expr::Get(var)) => _ = stages.insert(Val::Reg(reg), var),
        Stmt::Let(test, Expr::Binary(Op::AddOverflows, old, term)) => _ = tested.insert((old, term), test),
        Stmt::Let(new, Expr::Binary(Op::Add, old, term))
            if let (Some(&var), Some(&test)) = (stages.get(&old), tested.get(&(old, term))) =>
        {
            stages.insert(Val::Reg(new), var);
            let at = sums.iter().position(|sum| sum.var == var).unwrap_or_else(|| {
                sums.push(RunningSum { var, gain: Interval::exactly(0), tests: Vec::new() });
                sums.len() - 1
            });
            sums[at].gain = Interval::unguarded(Op::Add, sums[at].gain, ranges.of(term).join(Interval::exactly(0)));
            sums[at].tests.push(test);
        }
        Stmt::Set(var, value) if stages.get(&value) == Some(&var) => _ = assigned.insert(var),
        Stmt::Set(var, _) => _ = spoilt.insert(var),
        _ => {}
    });
    sums.retain(|sum| assigned.contains(&sum.var) && !spoilt.contains(&sum.var));
    sums
}
