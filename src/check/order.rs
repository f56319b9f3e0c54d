//! The order in which top-level variables get their values: none is used before it has one, or is set before its guard.

use crate::diagnostic::Diagnostic;
use crate::hir::{Expr, ExprKind, Program};
use rustc_hash::FxHashMap;

/// Checks that no clause runs before a top-level variable that it uses has a value.
pub(super) fn check(program: &Program) -> Vec<Diagnostic> {
    let statements = || program.prologue.iter().chain(&program.body);
    let declared =
        |statement: &Expr| if let ExprKind::Let(variable, _) = statement.kind { Some(variable) } else { None };
    let mut unset: FxHashMap<_, _> =
        statements().filter_map(|statement| Some((declared(statement)?, statement.span))).collect();
    let mut mistakes = Vec::new();
    for statement in statements() {
        let early = program
            .find_run(statement, &|expr| matches!(expr.kind, ExprKind::Var(variable) if unset.contains_key(&variable)));
        if let Some(&Expr { kind: ExprKind::Var(variable), span, .. }) = early {
            let name = &program.variables[variable.0].name;
            let mistake = Diagnostic::at(span, format!("`{name}` is used before it has a value"))
                .label(statement.span, "this runs the clause")
                .help(format!("declare `{name}` earlier"));
            mistakes.push(if unset[&variable] == statement.span {
                mistake
            } else {
                mistake.label(unset[&variable], "it gets one only here")
            });
            unset.remove(&variable);
        }
        declared(statement).map(|variable| unset.remove(&variable));
    }
    mistakes
}

/// Delays a constant that follows an `exit` or `assert` until its own line, or its first use if that is earlier. The
/// guard may be there to keep it from failing, as in `if N == 0 { exit }` before `let share = 100 / N`.
pub(super) fn delay_guarded_constants(program: &mut Program) {
    let is_guard =
        |statement: &&Expr| statement.any(&|inner| matches!(inner.kind, ExprKind::Exit | ExprKind::Assert(..)));
    let Some(guard) = program.body.iter().find(is_guard).map(|guard| guard.span.start) else { return };
    for index in (0..program.prologue.len()).rev() {
        let Expr { kind: ExprKind::Let(constant, value), span, .. } = &program.prologue[index] else { continue };
        let is_read = |expr: &Expr| matches!(expr.kind, ExprKind::Var(variable) if variable == *constant);
        let needs_it = |statement: &Expr| program.find_run(statement, &is_read).is_some();
        if span.start < guard
            || matches!(value.kind, ExprKind::Input { .. })
            || program.prologue[index..].iter().any(needs_it)
        {
            continue;
        }
        let own_line =
            program.body.iter().rposition(|statement| statement.span.start < span.start).map_or(0, |last| last + 1);
        let place = program.body[..own_line].iter().position(needs_it).unwrap_or(own_line);
        let binding = program.prologue.remove(index);
        program.body.insert(place, binding);
    }
}
