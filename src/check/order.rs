//! The order in which top-level variables get their values: none is used before it has one, or is set before its guard.

use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, Program, VarId};
use rustc_hash::FxHashMap;

/// Top-level variables that have no value yet, each with the place of its statement.
type Unset = FxHashMap<VarId, Span>;

fn declared(statement: &Expr) -> Option<(VarId, Span)> {
    if let ExprKind::Let(variable, _) = statement.kind { Some((variable, statement.span)) } else { None }
}

/// The first of them that the expression or a clause that it runs reads, and where.
fn first_use(program: &Program, expr: &Expr, unset: &Unset) -> Option<(VarId, Span)> {
    let used = program.find_run(expr, &|inner| matches!(inner.kind, ExprKind::Var(it) if unset.contains_key(&it)))?;
    if let ExprKind::Var(variable) = used.kind { Some((variable, used.span)) } else { None }
}

/// Checks that no clause or `require` runs before a top-level variable that it uses has a value.
pub(super) fn check(program: &Program) -> Vec<Diagnostic> {
    let statements = || program.prologue.iter().chain(&program.body);
    let mut unset: Unset = statements().filter_map(declared).collect();
    let mut mistakes = Vec::new();
    for statement in statements() {
        if let Some((variable, span)) = first_use(program, statement, &unset) {
            let name = &program.variables[variable.0].name;
            let mut mistake = Diagnostic::at(span, format!("`{name}` is used before it has a value"))
                .label(statement.span, "this runs the clause");
            if let Some(later) = unset.remove(&variable).filter(|&later| later != statement.span) {
                mistake = mistake.label(later, "it gets one only here");
            }
            mistakes.push(mistake.help(format!("declare `{name}` earlier")));
        }
        declared(statement).map(|(variable, _)| unset.remove(&variable));
    }
    for requirement in program.limits.iter().flat_map(|limits| &limits.requirements) {
        let setup = requirement.setup(program).len();
        let unset: Unset = program.body[setup..].iter().filter_map(declared).collect();
        let Some((variable, span)) = first_use(program, &requirement.body, &unset) else { continue };
        let name = &program.variables[variable.0].name;
        let mut mistake = Diagnostic::at(span, format!("`require` cannot use `{name}`, which a statement declares"));
        if !requirement.span.holds_start_of(span) {
            mistake = mistake.label(requirement.span, "this reaches it");
        }
        let help = match setup {
            0 => "`require` sees the input as read, constants and functions",
            _ => "declare it before the first statement that prints or searches a game",
        };
        mistakes.push(mistake.label(unset[&variable], "here").help(help));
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
        let needs_it = |statement: &Expr| program.find_run(statement, &|expr| expr.is_var(*constant)).is_some();
        let is_input = matches!(value.kind, ExprKind::Input { .. });
        if span.start < guard || is_input || program.prologue[index..].iter().any(needs_it) {
            continue;
        }
        let own_line =
            program.body.iter().rposition(|statement| statement.span.start < span.start).map_or(0, |last| last + 1);
        let place = program.body[..own_line].iter().position(needs_it).unwrap_or(own_line);
        let binding = program.prologue.remove(index);
        program.body.insert(place, binding);
    }
}
