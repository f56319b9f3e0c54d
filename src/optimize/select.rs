//! Turns branches that only compute values into selects: small ones anywhere, and all of them in a loop over cells.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ranges::Ranges;
use super::speculate::Unguarded;
use super::{Facts, copy_of};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Expr, Failure, For, Op, Program, Start, Stmt, Val, Var};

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
        let may_go = |branch: &Stmt| {
            matches!(branch, Stmt::If(test, ..) if !unlikely.contains(test)) && is_small(branch, program, ranges, facts)
        };
        let branch = match as_branch(&stmt).filter(|(_, branch)| may_go(branch)) {
            Some((steps, branch)) => (out.extend_from_slice(steps), branch).1,
            None if may_go(&stmt) => stmt,
            None => return out.push(stmt),
        };
        program.count(Shortcut::BranchToSelect);
        flatten(program, ranges, branch, out);
    });
}

/// The two ways of a small `VALUE else OTHER` as the arms of a branch, after the steps that tell which it is.
fn as_branch(stmt: &Stmt) -> Option<(&[Stmt], Stmt)> {
    let Stmt::Block(done, whole) = stmt else { return None };
    let [Stmt::Block(missed, attempt), fallback @ ..] = &whole[..] else { return None };
    let at = attempt.iter().position(|stmt| !matches!(stmt, Stmt::Let(..)))?;
    let [Stmt::If(test, leaving, neither), found @ .., Stmt::Break(end)] = &attempt[at..] else { return None };
    let is_plain = |stmt: &Stmt| matches!(stmt, Stmt::Let(..) | Stmt::Set(..));
    let is_such = end == done && neither.is_empty() && matches!(leaving[..], [Stmt::Break(label)] if label == *missed);
    (is_such && found.iter().chain(fallback).all(is_plain))
        .then(|| (&attempt[..at], Stmt::If(*test, fallback.to_vec(), found.to_vec())))
}

/// Whether both arms of a branch are quickly and safely worked out.
fn is_small(branch: &Stmt, program: &Program, ranges: &Ranges, facts: &Facts) -> bool {
    let (mut unguarded, stmts) = (Unguarded::new(program, ranges, facts), || branch.bodies().flatten());
    let is_constant = |buf: Buf| matches!(program.buffers[buf.0].start, Start::Data(_));
    let size = stmts().filter(|stmt| !matches!(stmt, Stmt::Let(_, Expr::Get(_)))).count();
    let loads: Vec<_> =
        stmts().filter_map(|stmt| if let Stmt::Let(_, expr) = stmt { expr.buffer() } else { None }).collect();
    size <= SMALL_BRANCH + 2 * loads.len().min(2)
        && loads.into_iter().all(is_constant)
        && stmts().all(|stmt| matches!(stmt, Stmt::Set(..)) || unguarded.admits(stmt))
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
