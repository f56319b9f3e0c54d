//! Finds where the result of a search is used.

use crate::hir::{Expr, ExprKind};
use crate::lower::Lowerer;

impl Lowerer<'_> {
    /// Every expression of the program, and a test for those that are the search or the name that a `let` gives it.
    pub(super) fn uses_of(&self, search: &Expr) -> (Vec<&Expr>, impl Fn(&Expr) -> bool) {
        let (program, id, mut exprs) = (self.program, search.id, Vec::new());
        for top in program.prologue.iter().chain(&program.body).chain(program.clauses()) {
            top.walk(&mut |expr| exprs.push(expr));
        }
        let name = exprs.iter().find_map(|expr| match &expr.kind {
            ExprKind::Let(var, value) if value.id == id => Some(*var),
            _ => None,
        });
        (exprs, move |expr: &Expr| name.map_or(expr.id == id, |name| expr.is_var(name)))
    }
}
