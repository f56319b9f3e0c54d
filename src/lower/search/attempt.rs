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

/// Whether code calls nothing and has no way out but its end and one label.
pub(super) fn keeps_to_itself(code: &Code, exit: Label) -> bool {
    let (mut keeps, mut labels) = (true, vec![exit]);
    ir::walk(&code.stmts, &mut |stmt| match stmt {
        Stmt::Block(label, _) => labels.push(*label),
        Stmt::Break(label) => keeps &= labels.contains(label),
        Stmt::Call(_, host, _) => keeps &= matches!(host, Host::Count(..) | Host::Fill(_) | Host::Copy { .. }),
        Stmt::Invoke(_) => keeps = false,
        _ => {}
    });
    keeps
}
