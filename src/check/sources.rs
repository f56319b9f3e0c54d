//! Checks sources, and the heads of loops over them.

use super::Checker;
use super::types::{has_order, list_of, refine, unify};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Each, Effect, Expr, ExprKind, Query, Reducer, Source, Type, VarId};
use crate::syntax::ast;

impl<'a> Checker<'a> {
    /// Gives something to loop over, and its elements' type. A grid gives its values, a table its keys, and
    /// distances the cells reached.
    pub(super) fn as_source(&mut self, mut value: Expr) -> (Expr, Type) {
        let span = value.span;
        if matches!(&value.kind, ExprKind::List(elements) if elements.is_empty()) && value.ty == list_of(Type::Unknown)
        {
            value.ty = list_of(Type::Int);
        }
        let source = match value.ty.clone() {
            Type::List(_) | Type::Text | Type::Reached => value,
            Type::Table(key, _) => self.node(ExprKind::Source(Source::Keys, vec![value]), Type::List(key), span),
            Type::Distances { walker, .. } => self.places_reached(value, &walker),
            Type::Grid(_) => self.over_board(("list", Reducer::List), value, None, span),
            Type::Int => {
                let mistake = self.mismatch(&value, "a source", "a list, range, text or the like");
                self.fail(mistake.help(match value.kind {
                    ExprKind::Var(own) if self.grid_values.contains(&own) => {
                        "a loop over a grid gives its values; for its rows, loop over `picture(g)`"
                    }
                    _ => "write a range such as `1..n` or `0..n - 1`; both ends are included",
                }))
            }
            _ => self.reject(&value, "a source", "a list, range, text or the like"),
        };
        let element = source.ty.element().unwrap_or(Type::Unknown);
        (source, element)
    }

    /// A source whose elements have this type.
    pub(super) fn source_of(&mut self, mut value: Expr, element: &Type, what: &str) -> Expr {
        if let Some(ty) = unify(&value.ty, &list_of(element.clone())) {
            refine(&mut value, &ty);
        }
        let wanted = format!("a list of {}", self.plural(element));
        if value.ty.is_flat() {
            return self.reject(&value, what, &wanted);
        }
        let (source, found) = self.as_source(value);
        if unify(&found, element).is_some() { source } else { self.reject(&source, what, &wanted) }
    }

    /// A cell or a source of cells.
    pub(super) fn cell_or_cells(&mut self, value: Expr, what: &str) -> Expr {
        if value.ty.is_flat() { self.fit(value, &Type::Cell, what) } else { self.source_of(value, &Type::Cell, what) }
    }

    /// Checks a loop's head, then `inside` with the head's names in scope. Several sources become one, of tuples.
    pub(super) fn each<T>(&mut self, each: &'a ast::Each, inside: impl FnOnce(&mut Self) -> T) -> (Each, T) {
        self.in_scope(|this| {
            let mut head = if each.inner.is_some() { this.joined(each) } else { this.level(each) };
            if let (Some(test), None, [_, ..]) = (&each.so_long, &each.inner, &each.keys[..]) {
                let message = "it is unclear whether the source is cut short before or after `by` orders it";
                let help = "order it first, as in `x in list(y in xs by KEY) while TEST`, or use `reversed(xs)`";
                this.report(Diagnostic::at(test.span, message).help(help));
            }
            head.keys = this.sealed("a `where` or `by`", |this| this.keys(&each.keys));
            head.keys.iter().for_each(|key| this.require_use_of(head.binder, key));
            (head, inside(this))
        })
    }

    /// Checks each source with the names of those before it in scope, and then `inside`.
    pub(super) fn levels<T>(&mut self, each: &'a ast::Each, inside: impl FnOnce(&mut Self) -> T) -> (Vec<Each>, T) {
        self.in_scope(|this| {
            let mut levels = vec![this.level(each)];
            levels.extend(each.levels().skip(1).map(|own| this.sealed("a source", |this| this.level(own))));
            (levels, inside(this))
        })
    }

    /// Checks one source and its filter, and binds its names.
    fn level(&mut self, each: &'a ast::Each) -> Each {
        let source = self.value(&each.source);
        let is_grid = matches!(source.ty, Type::Grid(_));
        let (mut source, mut element) = self.as_source(source);
        if let (ast::Pattern::Tuple(parts, span), Type::List(_) | Type::Text) = (&each.pattern, &element) {
            let binder = self.variable("", *span, element, false);
            let list = self.read(binder, *span);
            let value = self.as_tuple(list, parts.len(), *span);
            element = value.ty.clone();
            let each = Each::over(binder, source);
            let query = Query { reducer: Reducer::List, each, value: Some(value) };
            source = self.node(ExprKind::Query(query.into()), list_of(element.clone()), *span);
        }
        if let Some(test) = &each.so_long {
            let (ty, span) = (list_of(element.clone()), source.span);
            let query = self.in_scope(|this| {
                let binder = this.bind_pattern(&each.pattern, element.clone());
                let value = Some(this.sealed("a `while` or `until`", |this| this.test(test)));
                Query { reducer: Reducer::Prefix { is_until: each.is_until }, each: Each::over(binder, source), value }
            });
            source = self.node(ExprKind::Query(query.into()), ty, span);
        }
        let binder = self.bind_pattern(&each.pattern, element);
        self.grid_values.extend(is_grid.then_some(binder));
        if let ast::Pattern::Name(name) = &each.pattern {
            self.fixed_help.insert(binder, self.loop_variable_help(&name.text, &each.source, &source));
        }
        let filter = self.sealed("a `where` or `by`", |this| each.filter.as_ref().map(|filter| this.test(filter)));
        Each { filter, ..Each::over(binder, source) }
    }

    /// One source of tuples for several, with their names bound to its parts.
    fn joined(&mut self, each: &'a ast::Each) -> Each {
        let (levels, span) = (self.levels(each, |_| ()).0, each.source.span);
        let binders: Vec<_> = levels.iter().map(|level| level.binder).collect();
        let names: Vec<_> = binders.iter().map(|binder| self.variables[binder.0].name.clone()).collect();
        let parts: Vec<_> = binders.iter().map(|&binder| self.read(binder, span)).collect();
        let element = Type::Tuple(parts.iter().map(|part| (None, part.ty.clone())).collect());
        let (mut source, mut reducer) = (self.node(ExprKind::Tuple(parts), element.clone(), span), Reducer::List);
        for each in levels.into_iter().rev() {
            let query = Query { reducer: std::mem::replace(&mut reducer, Reducer::Joined), each, value: Some(source) };
            source = self.node(ExprKind::Query(query.into()), list_of(element.clone()), span);
        }
        let binder = self.variable(&names.join(", "), span, element, false);
        let whole = self.read(binder, Span::default());
        for (level, part) in each.levels().zip(self.parts(&whole, names.len(), span)) {
            self.take_apart(&level.pattern, part).into_iter().for_each(|(name, part)| self.bind(name, part));
        }
        Each { parts: binders, ..Each::over(binder, source) }
    }

    /// `0..9 by 2` reads like a step, and would otherwise be taken as an order in which everything ties.
    fn require_use_of(&mut self, binder: VarId, key: &Expr) {
        let varies = |part: &Expr| match part.kind {
            _ if part.ty == Type::Unknown => true,
            ExprKind::Var(variable) => variable == binder,
            _ => part.does(|effect| matches!(effect, Effect::Draws)),
        };
        if !key.any(&varies) {
            let message = "`by` gives a key to order by, but this is the same for every element";
            let help = "to count down, write `i in 1..n by -i`; to take every second, `where i % 2 == 0`";
            self.report(Diagnostic::at(key.span, message).help(help));
        }
    }

    pub(super) fn keys(&mut self, keys: &'a [ast::Expr]) -> Vec<Expr> {
        self.values(keys).into_iter().map(|key| self.ordered(key, "a key to order by")).collect()
    }

    pub(super) fn flat_keys(&mut self, keys: &'a [ast::Expr]) -> Vec<Expr> {
        self.values(keys).into_iter().map(|key| self.flat(key, "a key to order movers by")).collect()
    }

    pub(super) fn ordered(&mut self, value: Expr, what: &str) -> Expr {
        let value = if let Type::Grid(_) = value.ty { self.as_picture(value) } else { value };
        if has_order(&value.ty) {
            return value;
        }
        let mistake = self.mismatch(&value, what, "a value that has an order");
        self.fail(mistake.help("tables and sets have none; compare `count(...)` or `sorted(...)` of them"))
    }

    pub(super) fn forbid_keys(&mut self, each: &ast::Each, what: &str) {
        if let Some(key) = each.keys.first() {
            self.report(Diagnostic::at(key.span, format!("{what} takes no `by`, since order plays no part in it")));
        }
    }
}
