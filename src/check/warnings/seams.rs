//! The corners of a shape on a board that wraps, which are brought round before the shape is made.

use super::Scan;
use crate::diagnostic::Diagnostic;
use crate::hir::{Expr, ExprKind, Type};

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    let is_stepped = |argument: &Expr| matches!(&argument.kind, ExprKind::Let(_, corner) if corner.ty == Type::Cell && is_step_from_a_name(corner));
    // On a cylinder the step may well be along the side that does not wrap.
    let shape = scan.program.shape;
    for expr in scan.nodes.iter().filter(|_| !shape.has_edges() && !shape.is_endless()) {
        // A call of the prelude is a block that starts with its arguments.
        if let ExprKind::Block(statements) = &expr.kind
            && let Some((name @ ("box" | "line" | "ring"), _)) = scan.text(expr.span).split_once('(')
            && let Some(corner) = statements.iter().take(2).find(|argument| is_stepped(argument))
            && corner.children()[0].span != expr.span
        {
            let message = format!("past the seam this comes round, and the `{name}` then goes the other way");
            let help = "add each offset to the cell, as in `list(r in -1..1, k in -1..1: c + dir(r, k))`";
            warnings.push(Diagnostic::at(corner.children()[0].span, message).help(help));
        }
    }
}

fn is_step_from_a_name(cell: &Expr) -> bool {
    let ExprKind::Arithmetic(_, from, _) = &cell.kind else { return false };
    matches!(from.kind, ExprKind::Var(_) | ExprKind::Field(..)) || is_step_from_a_name(from)
}
