//! Checks what is asked of the result of a search.

use super::Checker;
use super::types::list_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Builtin, Expr, ExprKind, Label, SearchCall, Type, Walker};
use crate::suggest;
use crate::syntax::ast;

/// What gives this field of a value of this type, and the field's type.
pub(super) fn member(ty: &Type, field: &str) -> Option<(SearchCall, Type)> {
    let Type::Distances { has_goal: true, walker } = ty else { return None };
    match field {
        "goal" => Some((SearchCall::Goal, walker.place.clone())),
        "cost" => Some((SearchCall::GoalCost, Type::Int)),
        _ => {
            let nth = walker.luggage.iter().position(|(name, _)| name == field)?;
            Some((SearchCall::AtGoal(nth), walker.luggage[nth].1.clone()))
        }
    }
}

pub(super) fn no_member(mistake: Diagnostic, field: &str, has_goal: bool, walker: &Walker) -> Diagnostic {
    let names: Vec<_> = ["goal", "cost"].into_iter().chain(walker.luggage.iter().map(|(name, _)| &**name)).collect();
    match has_goal {
        true => suggest::one_of(mistake, field, &names),
        false if walker.is_on_board => mistake.help("give the search a `goal:`, or index it by a cell"),
        false => mistake.help("give the search a `goal:`, or index it by a value of `here`"),
    }
}

impl<'a> Checker<'a> {
    /// What `distance` gives, as a source.
    pub(super) fn places_reached(&mut self, found: Expr, walker: &Walker) -> Expr {
        let span = found.span;
        if walker.is_on_board {
            return self.node(ExprKind::Builtin(Builtin::Retype, vec![found]), Type::Reached, span);
        }
        let ty = Type::Table(walker.place.clone().into(), Type::Int.into());
        let costs = self.node(ExprKind::Builtin(Builtin::OfSearch(SearchCall::Costs), vec![found]), ty, span);
        self.as_source(costs).0
    }

    /// The result of a search lives in that search's buffers, so one that is stored becomes a set or a table of costs.
    pub(super) fn apart_from_search(&mut self, value: Expr) -> Expr {
        let span = value.span;
        match value.ty {
            Type::Reached => self.call_prelude("cells_reached", vec![value], None, span),
            Type::Distances { has_goal: false, .. } => self.call_prelude("costs_found", vec![value], None, span),
            Type::Distances { .. } => {
                let mistake = Diagnostic::at(span, "only a `let` can hold the result of a search with a `goal`");
                self.fail(mistake.help("store its `.cost` or `.goal`; with no `goal` it is stored as a table of costs"))
            }
            _ => value,
        }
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
        // With no place to miss, a fallback is for the search's own miss.
        let found = if arguments.len() == 1 { self.attempt(&arguments[0], miss) } else { self.value(&arguments[0]) };
        let end = arguments.get(1).map(|end| self.kept(end));
        let Type::Distances { has_goal, walker } = found.ty.clone() else {
            return self.reject(&found, &format!("the first argument of `{word}`"), "what `distance` gives");
        };
        let set = Type::Table(walker.place.clone().into(), Type::Nothing.into());
        let Some(end) = end else {
            if !has_goal {
                let mistake = Diagnostic::at(span, "this search has no goal, so the ways have no end");
                return self.fail(mistake.help("give the search a `goal:`, or name the end: `on_cheapest(d, END)`"));
            }
            return self.node(ExprKind::Builtin(Builtin::OfSearch(SearchCall::WaysToGoal), vec![found]), set, span);
        };
        let end = self.fit(end, &walker.place, &format!("the second argument of `{word}`"));
        let (call, ty) =
            if word == "route" { (SearchCall::Route, list_of(walker.place)) } else { (SearchCall::WaysTo, set) };
        let call = self.node(ExprKind::Builtin(Builtin::OfSearch(call), vec![found, end]), ty, span);
        self.missing(call, miss)
    }
}
