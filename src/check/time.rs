//! Checks `repeat`, and the loops that watch the state.

use super::Checker;
use crate::diagnostic::Span;
use crate::hir::{Expr, ExprKind, Recurrence, Type};
use crate::syntax::ast;

impl<'a> Checker<'a> {
    pub(super) fn repeat(
        &mut self,
        count: &'a ast::Expr,
        skipping: Option<&'a [ast::Expr]>,
        body: &'a ast::Expr,
        span: Span,
    ) -> Expr {
        let count = self.typed(count, &Type::Int, "the count of a `repeat`").into();
        if skipping.is_some() {
            return self.recur(Recurrence::SkippingCycles(count), body, span);
        }
        let (exit, body) = self.loop_body(|this| this.body(body));
        self.finish_loop(exit, ExprKind::Repeat(count, body), span)
    }

    pub(super) fn recur(&mut self, goal: Recurrence, body: &'a ast::Expr, span: Span) -> Expr {
        let (exit, body) = self.loop_body(|this| this.body(body));
        let ty = match goal {
            Recurrence::UntilStable => Type::Int,
            Recurrence::SkippingCycles(_) => Type::Nothing,
            Recurrence::Loops => Type::Bool,
        };
        self.node(ExprKind::Recur { goal, exit, body }, ty, span)
    }
}
