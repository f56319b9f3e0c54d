//! Works out before an innermost loop the arithmetic that is the same in every pass.

use rustc_hash::{FxHashMap, FxHashSet};

use super::copy_of;
use super::interval::Interval;
use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ir::{self, Expr, Op, Program, Stmt, Val};

/// Each value that is hoisted may hold a register for the whole loop.
const MOST_HOISTED: usize = 6;
/// Where a loop makes a call, each may take a word of the stack instead. This counts the steps towards them too.
const MOST_PAST_CALLS: usize = 48;

struct Hoister<'h> {
    varying: FxHashSet<Val>,
    /// What stands for each register that repeats an earlier hoisted one.
    aliases: FxHashMap<Val, Val>,
    hoisted: FxHashMap<Expr, Val>,
    before: &'h mut Vec<Stmt>,
}

pub(super) fn hoist(program: &mut Program) {
    program.rewrite(|program, mut stmt, out| {
        if matches!(stmt, Stmt::Loop(_) | Stmt::For(_)) {
            let (mut varying, mut loops) = (FxHashSet::default(), 0);
            ir::walk(std::slice::from_ref(&stmt), &mut |stmt| {
                loops += usize::from(matches!(stmt, Stmt::Loop(_) | Stmt::For(_)));
                varying.extend(stmt.assigned().map(Val::Reg));
            });
            if loops == 1 && !matches!(&stmt, Stmt::For(each) if each.lanes.is_some()) {
                let mut hoister =
                    Hoister { varying, aliases: Default::default(), hoisted: Default::default(), before: out };
                stmt.bodies_mut().for_each(|body| hoister.body(body));
                hoister.hoisted.iter().for_each(|_| program.count(Shortcut::HoistedArithmetic));
            }
        }
        out.push(stmt);
    });
}

/// Takes whole chains of arithmetic out of an innermost loop that makes a call, and so has no registers to spare anyway.
pub(super) fn hoist_past_calls(program: &mut Program, ranges: &mut Ranges) {
    program.rewrite(|program, mut stmt, out| {
        let is_loop = |stmt: &Stmt| matches!(stmt, Stmt::Loop(_) | Stmt::For(_));
        let holds = |test: &dyn Fn(&Stmt) -> bool| stmt.bodies().any(|body| ir::any(body, &test));
        if is_loop(&stmt) && !holds(&is_loop) && holds(&|inner| matches!(inner, Stmt::Invoke(_))) {
            let chains = fixed_chains(&stmt);
            for body in stmt.bodies_mut() {
                ir::rewrite(body, &mut |inner, kept| match inner {
                    Stmt::Let(reg, Expr::Binary(op, a, b)) if chains.contains(&Val::Reg(reg)) => {
                        program.count(Shortcut::HoistedArithmetic);
                        ranges.replace(reg, Interval::unguarded(op, ranges.of(a), ranges.of(b)));
                        out.push(inner);
                    }
                    _ => kept.push(inner),
                });
            }
        }
        out.push(stmt);
    });
}

/// The registers of a loop's fixed products and quotients that every pass is likely to need, and of what goes with them.
fn fixed_chains(each: &Stmt) -> FxHashSet<Val> {
    fn unconditional<'s>(body: &'s [Stmt], found: &mut Vec<&'s Stmt>) {
        for stmt in body {
            if let Stmt::Block(_, inner) = stmt { unconditional(inner, found) } else { found.push(stmt) }
        }
    }
    let (mut varying, mut stmts, mut fixed) = (FxHashSet::default(), Vec::new(), Vec::new());
    ir::walk(std::slice::from_ref(each), &mut |stmt| varying.extend(stmt.assigned().map(Val::Reg)));
    each.bodies().for_each(|body| unconditional(body, &mut stmts));
    let mut costly = FxHashSet::default();
    for stmt in stmts {
        if let Stmt::Let(reg, Expr::Binary(op, a, b)) = *stmt
            && !varying.contains(&a)
            && !varying.contains(&b)
            && !(op.compares() || op.tests_overflow() || op.divides() && !matches!(b, Val::Const(1..)))
            && fixed.len() < MOST_PAST_CALLS
        {
            varying.remove(&Val::Reg(reg));
            fixed.push((Val::Reg(reg), [a, b]));
            if op == Op::Mul || op.divides() || costly.contains(&a) || costly.contains(&b) {
                costly.insert(Val::Reg(reg));
            }
        }
    }
    for (reg, operands) in fixed.into_iter().rev() {
        if costly.contains(&reg) {
            costly.extend(operands);
        }
    }
    costly
}

impl Hoister<'_> {
    fn body(&mut self, body: &mut Vec<Stmt>) {
        body.retain_mut(|stmt| {
            for inner in stmt.bodies_mut().filter(|inner| !ir::ends_in_failure(inner)) {
                self.body(inner);
            }
            let Stmt::Let(reg, expr @ Expr::Binary(Op::Add | Op::Sub | Op::Mul, ..)) = stmt else { return true };
            let fixed = expr.map(|operand| self.aliases.get(&operand).copied().unwrap_or(operand));
            let Expr::Binary(op, a, b) = fixed else { return true };
            // Adding a constant is often free, as a part of an address.
            if self.varying.contains(&a) || self.varying.contains(&b) || matches!((op, b), (Op::Add, Val::Const(_))) {
                return true;
            }
            if let Some(&earlier) = self.hoisted.get(&fixed) {
                self.aliases.insert(Val::Reg(*reg), earlier);
                *expr = copy_of(earlier);
                return true;
            }
            if self.hoisted.len() == MOST_HOISTED {
                return true;
            }
            self.hoisted.insert(fixed, Val::Reg(*reg));
            self.varying.remove(&Val::Reg(*reg));
            self.before.push(Stmt::Let(*reg, fixed));
            false
        });
    }
}
