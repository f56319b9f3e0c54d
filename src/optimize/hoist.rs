//! Works out before an innermost loop the arithmetic that is the same in every pass.

use rustc_hash::{FxHashMap, FxHashSet};

use super::copy_of;
use crate::internals::Shortcut;
use crate::ir::{self, Expr, Op, Program, Stmt, Val};

/// Each value that is hoisted may hold a register for the whole loop.
const MOST_HOISTED: usize = 6;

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

impl Hoister<'_> {
    fn body(&mut self, body: &mut Vec<Stmt>) {
        body.retain_mut(|stmt| {
            for inner in stmt.bodies_mut().filter(|inner| !matches!(inner.last(), Some(Stmt::Fail(..)))) {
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
