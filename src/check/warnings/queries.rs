//! A query whose `x in xs` is taken for a test of an `x` that is already there.

use super::Scan;
use crate::diagnostic::Diagnostic;
use crate::hir::{Expr, ExprKind, Query, Reducer, Type};

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    warnings.extend(scan.nodes.iter().filter_map(|expr| ignores_outer_value(scan, expr)));
}

fn ignores_outer_value(scan: &Scan, expr: &Expr) -> Option<Diagnostic> {
    let ExprKind::Query(query) = &expr.kind else { return None };
    let Query { reducer, each, value: None } = &**query else { return None };
    let binder = &scan.program.variables[each.binder.0];
    let is_cut_short =
        matches!(&each.source.kind, ExprKind::Query(own) if matches!(own.reducer, Reducer::Prefix { .. }));
    if !binder.hides_its_like || each.filter.is_some() || is_cut_short {
        return None;
    }
    let (name, source) = (&binder.name, scan.text(each.source.span));
    let (result, meant) = match (reducer, &binder.ty) {
        // These seldom come twice, so nobody asks how often one does.
        (Reducer::Count, Type::Cell) | (_, Type::Mover(_)) => return None,
        (Reducer::Count, _) => ("counts every element", format!("count(it in {source} where it == {name})")),
        (Reducer::Any, _) => ("asks only whether there is any element", format!("{name} in {source}")),
        _ => return None,
    };
    let warning = Diagnostic::at(expr.span, format!("this declares a new `{name}`, and {result}"));
    Some(warning.help(format!("to look for the outer `{name}`, write `{meant}`")))
}
