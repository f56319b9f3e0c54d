//! Turns branches that only compute values into selects: small ones anywhere, and all of them in a loop over cells.

use rustc_hash::{FxHashMap, FxHashSet};

use super::interval::Interval;
use super::ranges::Ranges;
use super::{Facts, copy_of};
use crate::internals::Shortcut;
use crate::ir::{self, Expr, Failure, For, Op, Program, Reg, Start, Stmt, Val, Var};

/// A branch whose arms have more statements than this between them is likely to be cheaper than doing both.
const SMALL_BRANCH: usize = 6;

pub(super) fn remove_branches(program: &mut Program, ranges: &mut Ranges, facts: &Facts) {
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::For(each) = &mut stmt
            && can_be_straight(each, program, ranges, facts)
        {
            program.count(Shortcut::StraightLoop);
            ir::rewrite(&mut each.body, &mut |stmt, out| flatten(program, ranges, stmt, out));
        }
        out.push(stmt);
    });
    // Two values that both vary are seldom equal, and a branch on that is as good as free.
    let mut unlikely = FxHashSet::default();
    program.rewrite(|program, stmt, out| {
        if let Stmt::Let(reg, Expr::Binary(Op::Eq, Val::Reg(_), Val::Reg(_))) = stmt {
            unlikely.insert(Val::Reg(reg));
        }
        let is_cheap =
            |stmt: &Stmt| is_harmless(stmt) && !matches!(stmt, Stmt::Let(_, Expr::Binary(op, ..)) if op.divides());
        match &stmt {
            Stmt::If(test, then, otherwise)
                if !unlikely.contains(test)
                    && then
                        .iter()
                        .chain(otherwise)
                        .filter(|stmt| !matches!(stmt, Stmt::Let(_, Expr::Get(_))))
                        .count()
                        <= SMALL_BRANCH
                    && then.iter().chain(otherwise).all(is_cheap) =>
            {
                program.count(Shortcut::BranchToSelect);
                flatten(program, ranges, stmt, out);
            }
            _ => out.push(stmt),
        }
    });
}

/// Makes one branch of the look-ups that guard a call. In a search that backtracks, the processor can guess none of them.
pub(super) fn join_tests(program: &mut Program, ranges: &mut Ranges) {
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::If(outer, then, otherwise) = &mut stmt
            && let [steps @ .., Stmt::If(inner, guarded, neither)] = &mut then[..]
            && otherwise.is_empty()
            && neither.is_empty()
            && let Some(found) = ranges_anywhere(steps, program, ranges)
            && ir::any(guarded, &|stmt| matches!(stmt, Stmt::Invoke(_)))
        {
            program.count(Shortcut::BranchToSelect);
            found.into_iter().for_each(|(reg, range)| ranges.replace(reg, range));
            out.extend_from_slice(steps);
            let both = program.bind(out, Expr::Binary(Op::And, *outer, *inner));
            stmt = Stmt::If(both, std::mem::take(guarded), Vec::new());
        }
        out.push(stmt);
    });
}

/// The ranges that a few steps with a load among them have outside their branch, if they are safe there.
fn ranges_anywhere(steps: &[Stmt], program: &Program, ranges: &Ranges) -> Option<FxHashMap<Reg, Interval>> {
    let (mut found, mut loads) = (FxHashMap::default(), false);
    for step in Some(steps).filter(|steps| steps.len() <= 2 * SMALL_BRANCH)? {
        let of =
            |value| if let Val::Reg(reg) = value { found.get(&reg).copied() } else { None }.unwrap_or(ranges.of(value));
        let Stmt::Let(reg, expr) = *step else { return None };
        let range = match expr {
            Expr::Binary(op, a, b) if !op.divides() => Interval::unguarded(op, of(a), of(b)),
            Expr::Load(buf, index) => {
                let Start::Sized(room) = program.buffers[buf.0].start else { return None };
                loads = true;
                (of(index).low >= 0 && of(index).high < room as i64).then_some(Interval::ALL)?
            }
            _ => return None,
        };
        found.insert(reg, range);
    }
    loads.then_some(found)
}

/// Whether a statement can run when it would not have, with no effect but on registers and variables.
fn is_harmless(stmt: &Stmt) -> bool {
    match stmt {
        Stmt::Let(_, Expr::Binary(op, _, divisor)) if op.divides() => matches!(divisor, Val::Const(1..)),
        Stmt::Let(_, expr) => expr.buffer().is_none(),
        Stmt::Set(..) => true,
        _ => false,
    }
}

fn is_guard(stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::If(_, then, otherwise) if matches!(then[..], [Stmt::Fail(Failure::WrongGuess(_), _)]) && otherwise.is_empty())
}

/// Whether a loop's branches hold only harmless statements, and loads of cells near the counter that are sure to exist.
fn can_be_straight(each: &For, program: &Program, ranges: &Ranges, facts: &Facts) -> bool {
    let counter = Val::Reg(each.counter);
    let (mut offsets, range) = (FxHashMap::from_iter([(counter, 0)]), ranges.of(counter));
    let exists = |offset: &i64| {
        range.low.saturating_add(*offset) >= 0 && range.high.saturating_add(*offset) < facts.least_board()
    };
    let (mut possible, mut reads_cells) = (true, false);
    for top in each.body.iter().filter(|stmt| !matches!(stmt, Stmt::Store(..)) && !is_guard(stmt)) {
        ir::walk(std::slice::from_ref(top), &mut |stmt| match stmt {
            Stmt::Let(reg, Expr::Binary(Op::Add, term, Val::Const(offset))) if *term == counter => {
                _ = offsets.insert(Val::Reg(*reg), *offset)
            }
            Stmt::Let(_, Expr::Load(buf, index)) => {
                reads_cells = true;
                possible &= program.buffers[buf.0].covers_board() && offsets.get(index).is_some_and(exists);
            }
            _ => possible &= is_harmless(stmt) || matches!(stmt, Stmt::If(..)),
        });
    }
    possible && reads_cells
}

/// Replaces a branch whose arms are straight.
fn flatten(program: &mut Program, ranges: &mut Ranges, stmt: Stmt, out: &mut Vec<Stmt>) {
    let (test, then, otherwise) = match stmt {
        Stmt::If(test, then, otherwise) if !is_guard(&stmt) => (test, then, otherwise),
        other => return out.push(other),
    };
    let arms = [then, otherwise].map(|arm| {
        let mut assigned: Vec<(Var, Val)> = Vec::new();
        for stmt in arm {
            match stmt {
                Stmt::Set(var, value) => {
                    assigned.retain(|(other, _)| *other != var);
                    assigned.push((var, value));
                }
                Stmt::Let(reg, expr) => {
                    // The register's range was found on the understanding that the arm runs.
                    ranges.forget(reg);
                    let newer = assigned.iter().find(|(var, _)| expr == Expr::Get(*var));
                    out.push(Stmt::Let(reg, newer.map_or(expr, |(_, value)| copy_of(*value))));
                }
                other => out.push(other),
            }
        }
        assigned
    });
    let mut vars: Vec<_> = arms.iter().flatten().map(|(var, _)| *var).collect();
    vars.sort_unstable();
    vars.dedup();
    for var in vars {
        let [a, b] = arms.each_ref().map(|arm| match arm.iter().find(|(own, _)| *own == var) {
            Some((_, value)) => *value,
            None => program.bind(out, Expr::Get(var)),
        });
        let value = program.bind(out, Expr::Select(test, a, b));
        out.push(Stmt::Set(var, value));
    }
}
