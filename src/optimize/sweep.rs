//! Removes everything that cannot affect the output or an error, whole variables and buffers included.

use crate::ir::{Expr, MAX_ELEMENTS, Program, Stmt, Val};

struct Live {
    regs: Vec<bool>,
    vars: Vec<bool>,
    buffers: Vec<bool>,
    functions: Vec<bool>,
    /// Whether a variable, buffer or function has come alive since this was last cleared.
    has_grown: bool,
}

pub(super) fn sweep(mut program: Program) -> Program {
    let (regs, vars, buffers) =
        (vec![false; program.regs], vec![false; program.vars], vec![false; program.buffers.len()]);
    let mut live = Live { regs, vars, buffers, functions: vec![false; program.functions.len()], has_grown: true };
    let called = program.settle_functions();
    while std::mem::take(&mut live.has_grown) {
        for func in &called {
            let is_live = live.mark(&program.functions[func.0].body);
            live.has_grown |= std::mem::replace(&mut live.functions[func.0], is_live) != is_live;
        }
        live.mark(&program.body);
    }
    live.retain(&mut program.body);
    program.functions.iter_mut().for_each(|function| live.retain(&mut function.body));
    program
}

impl Live {
    fn mark(&mut self, body: &[Stmt]) -> bool {
        let mut any = false;
        for stmt in body.iter().rev() {
            let holds_live = match stmt {
                Stmt::If(_, then, otherwise) => self.mark(otherwise) | self.mark(then),
                _ => stmt.bodies().any(|inner| self.mark(inner)),
            };
            if holds_live || self.matters(stmt) {
                any = true;
                self.mark_reads(stmt);
            }
        }
        any
    }

    fn mark_reads(&mut self, stmt: &Stmt) {
        stmt.operands(|operand| {
            if let Val::Reg(reg) = operand {
                self.regs[reg.0] = true;
            }
        });
        let mut revive = |flag: &mut bool| self.has_grown |= !std::mem::replace(flag, true);
        match stmt {
            Stmt::Let(_, Expr::Get(var)) => revive(&mut self.vars[var.0]),
            Stmt::Let(_, expr) if let Some(buf) = expr.buffer() => revive(&mut self.buffers[buf.0]),
            Stmt::Call(_, host, _) => host.signature().uses().for_each(|buf| revive(&mut self.buffers[buf.0])),
            _ => {}
        }
    }

    /// Whether the statement is needed for its own sake.
    fn matters(&self, stmt: &Stmt) -> bool {
        match stmt {
            Stmt::Let(reg, _) => self.regs[reg.0],
            Stmt::Set(var, _) => self.vars[var.0],
            // Asking for room is also what stops a list from growing too long, which its length's range relies on.
            Stmt::Reserve(_, length) if !matches!(length, Val::Const(..=MAX_ELEMENTS)) => true,
            Stmt::Store(buf, ..) | Stmt::Reserve(buf, _) => self.buffers[buf.0],
            Stmt::Invoke(func) => self.functions[func.0],
            Stmt::Call(_, host, _) if host.signature().only_stores => {
                host.signature().writes().any(|buf| self.buffers[buf.0])
            }
            Stmt::Call(..) | Stmt::Break(_) | Stmt::Loop(_) | Stmt::Fail(..) => true,
            Stmt::If(..) | Stmt::Block(..) | Stmt::For(_) => false,
        }
    }

    fn retain(&self, body: &mut Vec<Stmt>) {
        body.retain_mut(|stmt| {
            stmt.bodies_mut().for_each(|inner| self.retain(inner));
            self.matters(stmt) || stmt.bodies().any(|inner| !inner.is_empty())
        });
    }
}
