//! Gives the memory of each buffer back after its last use, so that the phases of a program need not add theirs up.

use rustc_hash::FxHashSet;

use crate::internals::Shortcut;
use crate::ir::{self, Buf, Func, Host, Program, Start, Stmt};

/// The part of the program that comes after some point.
struct Later<'p> {
    program: &'p Program,
    /// Those that it uses.
    buffers: FxHashSet<Buf>,
    functions: FxHashSet<Func>,
    /// Whether it may take up more memory.
    writes: bool,
}

pub(super) fn forget_used_buffers(program: &mut Program) {
    let mut body = std::mem::take(&mut program.body);
    Later { program, buffers: Default::default(), functions: Default::default(), writes: false }.before(&mut body);
    program.body = body;
}

impl Later<'_> {
    /// Goes backward through statements that run at most once.
    fn before(&mut self, body: &mut Vec<Stmt>) {
        for mut stmt in std::mem::take(body).into_iter().rev() {
            let (is_worth_it, mut last_used) = (self.writes, Vec::new());
            match stmt {
                Stmt::If(..) | Stmt::Block(..) => stmt.bodies_mut().for_each(|inner| self.before(inner)),
                _ => self.note(std::slice::from_ref(&stmt), &mut last_used),
            }
            // The input is wanted again if the case has to run again.
            last_used.retain(|buf| matches!(self.program.buffers[buf.0].start, Start::Empty | Start::Boards(_)));
            if is_worth_it && !last_used.is_empty() {
                self.program.count(Shortcut::ForgottenBuffer);
                body.push(Stmt::Call(None, Host::Forget(last_used), Vec::new()));
            }
            body.push(stmt);
        }
        body.reverse();
    }

    fn note(&mut self, body: &[Stmt], new: &mut Vec<Buf>) {
        ir::walk(body, &mut |stmt| {
            self.writes |= matches!(stmt, Stmt::Store(..));
            stmt.buffers(|buf| new.extend(self.buffers.insert(buf).then_some(buf)));
            if let Stmt::Invoke(func) = *stmt
                && self.functions.insert(func)
            {
                self.note(&self.program.functions[func.0].body, new);
            }
        });
    }
}
