//! Code that gives up where it would fail, so that a general way can run after it and report the error.

use crate::ir::{self, Code, Host, Label, Stmt};
use crate::lower::emit::Emitter;

/// The same code, but it leaves for a label in place of describing and raising a failure.
pub(super) fn giving_up(e: &Emitter, mut code: Code, label: Label) -> Code {
    ir::rewrite(&mut code.stmts, &mut |stmt, out| {
        let Stmt::Fail(..) = stmt else { return out.push(stmt) };
        let is_about_text = |stmt: &Stmt| matches!(stmt, Stmt::Call(_, Host::Capture | Host::TakeText(_), _));
        if let Some(start) = out.iter().rposition(is_about_text)
            && matches!(out[start], Stmt::Call(_, Host::Capture, _))
        {
            out.truncate(start);
        }
        out.extend(e.capture(|| e.leave(label)).0.stmts);
    });
    code
}

/// Lowers code that goes on to `done`, or comes out here if it gives up. Gives false, and emits nothing, if it has
/// other ways to fail or to be noticed.
pub(super) fn attempt(e: &Emitter, done: Label, emit: impl FnOnce(Label)) -> bool {
    let given_up = e.new_label();
    let code = giving_up(e, e.capture(|| emit(given_up)).0, given_up);
    let is_sound = keeps_to_itself(&code, given_up);
    if is_sound {
        let (code, ()) = e.capture(|| {
            e.splice(code);
            e.leave(done);
        });
        e.close_block(given_up, code);
    }
    is_sound
}

/// Whether code does nothing but work out values, and has no way out but its end and one label.
pub(crate) fn keeps_to_itself(code: &Code, exit: Label) -> bool {
    use Host::{ClearQueue, ClearSet, Copy, Count, Dequeue, Enqueue, Fill, Intern, Recall};
    let (mut keeps, mut labels) = (true, vec![exit]);
    ir::walk(&code.stmts, &mut |stmt| match stmt {
        Stmt::Block(label, _) => labels.push(*label),
        Stmt::Break(label) => keeps &= labels.contains(label),
        Stmt::Call(_, host, _) => {
            keeps &= matches!(
                host,
                Count(..)
                    | Fill(_)
                    | Copy { .. }
                    | Intern { .. }
                    | Recall { .. }
                    | ClearSet(_)
                    | Enqueue(..)
                    | Dequeue(..)
                    | ClearQueue(_)
            )
        }
        Stmt::Invoke(_) => keeps = false,
        _ => {}
    });
    keeps
}
