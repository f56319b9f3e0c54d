//! Checks what is asked of the result of a search.

use super::Checker;
use super::types::list_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Builtin, Expr, ExprKind, Label, SearchCall, Type, Walker};
use crate::suggest;
use crate::syntax::ast;

/// What gives this field of a value of this type, and the field's type.
pub(super) fn member(ty: &Type, field: &str) -> Option<(SearchCall, Type)> {
    match (ty, field) {
        (Type::Distances { has_goal: true, .. }, "goal") => Some((SearchCall::Goal, Type::Cell)),
        (Type::Distances { has_goal: true, .. }, "cost") => Some((SearchCall::GoalCost, Type::Int)),
        _ => None,
    }
}

pub(super) fn no_member(mistake: Diagnostic, field: &str, has_goal: bool, _: &Walker) -> Diagnostic {
    match has_goal {
        true => suggest::one_of(mistake, field, &["goal", "cost"]),
        false => mistake.help("give the search a `goal:`, or index it by a cell"),
    }
}

impl<'a> Checker<'a> {
    /// What `distance` gives, as a source.
    pub(super) fn places_reached(&mut self, found: Expr, _: &Walker) -> Expr {
        let span = found.span;
        self.node(ExprKind::Builtin(Builtin::Retype, vec![found]), Type::Reached, span)
    }

    /// `place in found`.
    pub(super) fn was_reached(&mut self, place: Expr, found: Expr, walker: &Walker, span: Span) -> Expr {
        let item = self.fit(place, &walker.place, "what is looked for").into();
        let source = self.places_reached(found, walker).into();
        self.node(ExprKind::Contains { item, source }, Type::Bool, span)
    }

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
