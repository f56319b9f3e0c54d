//! Removes everything that cannot affect the output or an error, whole variables and buffers included.

use crate::ir::{Expr, Host, Program, Stmt, Val};

struct Live {
    regs: Vec<bool>,
    vars: Vec<bool>,
    buffers: Vec<bool>,
    /// Whether a variable or buffer has come alive since this was last cleared.
    has_grown: bool,
}

pub(super) fn sweep(mut program: Program) -> Program {
    let (regs, vars, buffers) =
        (vec![false; program.regs], vec![false; program.vars], vec![false; program.buffers.len()]);
    let mut live = Live { regs, vars, buffers, has_grown: true };
    while std::mem::take(&mut live.has_grown) {
        live.mark(&program.body);
    }
    live.retain(&mut program.body);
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
            Stmt::Call(_, host, _) => {
                host.reads().into_iter().chain(host.writes()).for_each(|buf| revive(&mut self.buffers[buf.0]))
            }
            _ => {}
        }
    }

    /// Whether the statement is needed for its own sake.
    fn matters(&self, stmt: &Stmt) -> bool {
        match stmt {
            Stmt::Let(reg, _) => self.regs[reg.0],
            Stmt::Set(var, _) => self.vars[var.0],
            // Asking for room is also what stops a list from growing too long, which its length's range relies on.
            Stmt::Reserve(_, Val::Reg(_)) => true,
            Stmt::Store(buf, ..) | Stmt::Reserve(buf, _) => self.buffers[buf.0],
            Stmt::Call(_, host @ (Host::Copy { .. } | Host::Swap(..) | Host::Fill(_) | Host::Sort { .. }), _) => {
                host.writes().any(|buf| self.buffers[buf.0])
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
