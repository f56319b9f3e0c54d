//! Finds the mistakes that show only when each clause is written out where it runs: recursion, and too large a program.

use super::runs::{Unit, clauses, roots, units};
use super::{MAX_DEPTH, MAX_NODES, too_large};
use crate::diagnostic::Diagnostic;
use crate::hir::{Expr, KindId, Program, Type};
use rustc_hash::FxHashMap;

/// Checks that writing out every clause where it runs comes to an end, and soon enough.
pub(super) fn check(program: &Program) -> Result<(), Diagnostic> {
    let mut sizes = FxHashMap::default();
    let mut total = 0;
    for root in roots(program) {
        total += expanded_size(program, root, &mut sizes, 0)?;
        if total > MAX_NODES {
            return Err(too_large(root.span));
        }
    }
    Ok(())
}

/// `sizes` has none for a unit that is being measured.
fn expanded_size(
    program: &Program,
    expr: &Expr,
    sizes: &mut FxHashMap<Unit, Option<usize>>,
    depth: usize,
) -> Result<usize, Diagnostic> {
    if expr.ty == Type::Unknown {
        return Err(Diagnostic::at(expr.span, "nothing shows what type this has")
            .help("give the list that it comes from an element"));
    }
    if depth > 3 * MAX_DEPTH {
        return Err(too_large(expr.span));
    }
    let mut size = 1;
    for child in expr.children() {
        size += expanded_size(program, child, sizes, depth + 1)?;
    }
    for unit in units(expr) {
        if !sizes.contains_key(&unit) {
            sizes.insert(unit, None);
            let own = clauses(program, unit).into_iter().map(|clause| expanded_size(program, clause, sizes, depth + 1));
            let own = own.sum::<Result<usize, _>>()?;
            sizes.insert(unit, Some(own));
        }
        size += sizes[&unit].ok_or_else(|| recursion(program, unit, expr))?;
    }
    if size > MAX_NODES { Err(too_large(expr.span)) } else { Ok(size) }
}

fn recursion(program: &Program, unit: Unit, expr: &Expr) -> Diagnostic {
    let name = |kind: KindId| &program.kinds[kind.0].name;
    let (message, help) = match unit {
        Unit::Move(kind) => (
            format!("a move of `{}` would start another inside itself", name(kind)),
            "move it afterwards, or use `meets KIND: push`",
        ),
        Unit::Spawn(kind) => {
            (format!("the body of `{}` would spawn another of its kind", name(kind)), "spawn it in a statement")
        }
        Unit::Order(kind) => (
            format!("the `order` of `{}` depends on that same order", name(kind)),
            "build the keys from the mover's own fields",
        ),
        Unit::Game(game) => (
            format!("the game `{}` would search itself", program.games[game].name),
            "search it from a top-level statement",
        ),
    };
    Diagnostic::at(expr.span, message).help(help)
}
