//! Checks what is asked of the result of a search.

use super::Checker;
use super::types::list_of;
use crate::diagnostic::Span;
use crate::hir::{Builtin, Expr, ExprKind, Label, SearchCall, Type};
use crate::syntax::ast;

/// What gives this field of a value of this type, and the field's type.
pub(super) fn member(ty: &Type, field: &str) -> Option<(SearchCall, Type)> {
    match (ty, field) {
        (Type::Distances { has_goal: true }, "goal") => Some((SearchCall::Goal, Type::Cell)),
        (Type::Distances { has_goal: true }, "cost") => Some((SearchCall::GoalCost, Type::Int)),
        _ => None,
    }
}

impl<'a> Checker<'a> {
    pub(super) fn search_call(
        &mut self,
        word: &str,
        arguments: &'a [ast::Expr],
        miss: Option<Label>,
        span: Span,
    ) -> Expr {
        let (found, cell) = (self.value(&arguments[0]), self.value(&arguments[1]));
        if !matches!(found.ty, Type::Distances { .. }) {
            return self.reject(&found, &format!("the first argument of `{word}`"), "what `distance` gives");
        }
        let cell = self.fit(cell, &Type::Cell, &format!("the second argument of `{word}`"));
        let call = ExprKind::Builtin(Builtin::OfSearch(SearchCall::Route), vec![found, cell]);
        let call = self.node(call, list_of(Type::Cell), span);
        self.missing(call, miss)
    }
}
