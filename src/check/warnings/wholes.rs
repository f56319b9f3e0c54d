//! A statement that is meant for one mover or one pass, and is about all of them.

use super::{Scan, variable, written_in};
use crate::diagnostic::Diagnostic;
use crate::hir::{Arithmetic, Each, Expr, ExprKind, KindId, Source, Target, Test};

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    for rule in scan.program.kinds.iter().flat_map(|kind| &kind.rules) {
        // Under a test, it may well be a bomb that clears them all.
        if let (Test::Meets { kind, .. }, None) =
            (&rule.test, written_in(&rule.action, |it| matches!(it.kind, ExprKind::If { .. })))
        {
            warnings.extend(whole_kind(scan, &rule.action, (*kind, "other"), false));
        }
    }
    for expr in &scan.nodes {
        match &expr.kind {
            ExprKind::For(each, body) if let ExprKind::Source(Source::Kind(kind), _) = each.source.kind => {
                let name = scan.name(each.binder);
                let may_end = written_in(body, |it| matches!(it.kind, ExprKind::Leave(..))).is_some();
                let is_idle = name != "_" && !body.mentions(each.binder);
                warnings.extend(whole_kind(scan, body, (kind, name), is_idle).filter(|_| !may_end));
            }
            ExprKind::Together(each, body) => warnings.extend(adds_only_once(scan, each, body)),
            _ => {}
        }
    }
}

/// `remove KIND`, or perhaps `move KIND`, where one of that kind has a name.
fn whole_kind(scan: &Scan, body: &Expr, (kind, one): (KindId, &str), minds_moves: bool) -> Option<Diagnostic> {
    let statement = written_in(body, |part| match &part.kind {
        ExprKind::Remove(movers) => matches!(movers.kind, ExprKind::Source(Source::Kind(own), _) if own == kind),
        other => minds_moves && matches!(other, ExprKind::Move { target: Target::All(own), .. } if *own == kind),
    })?;
    let name = &scan.program.kinds[kind.0].name;
    let warning = Diagnostic::at(statement.span, format!("`{name}` stands for every mover of that kind"));
    Some(warning.help(format!("for this one, write `{one}`")))
}

/// `n = n + 1`, for a place that many passes may come to.
fn adds_only_once(scan: &Scan, each: &Each, body: &Expr) -> Option<Diagnostic> {
    let locals = body.locals();
    let is_inner_binder = |index: &Expr| {
        let source = variable(index).filter(|own| *own != each.binder).and_then(|own| scan.origins.get(&own));
        source.is_some_and(|source| matches!(source.kind, ExprKind::Source(Source::Around, _)))
    };
    let is_shared = |place: &Expr| match &place.kind {
        ExprKind::Index(_, index) => is_inner_binder(index),
        kind => matches!(kind, ExprKind::Var(_)),
    };
    let statement = written_in(body, |part| {
        let ExprKind::Assign { places, operator: None, values } = &part.kind else { return false };
        matches!(&values[0].kind, ExprKind::Arithmetic(Arithmetic::Add | Arithmetic::Subtract, old, _)
            if old.is_same(&places[0]) && is_shared(old) && scan.usage.is_outer(&places[0], &locals))
    })?;
    let warning =
        Diagnostic::at(statement.span, "every pass of the `together` reads the old value here, so this adds only once");
    Some(warning.help("write `+=` or `-=`, which add up"))
}
