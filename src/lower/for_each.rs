//! Loops with a binder, a filter and keys, over a source that their body may disturb.

use super::Lowerer;
use super::emit::{ONE, Sorter, ZERO};
use super::order::type_of_keys;
use super::query::is_view;
use super::values::{HomeId, UNROLL_BUDGET, Value, Visit, element_type};
use crate::hir::{Builtin, Each, Effect, Expr, ExprKind, Function, Query, Reducer, Source, Type};
use crate::internals::Shortcut;

/// An innermost loop that runs again and again is unrolled at this many times the size.
const HOT_DISCOUNT: usize = 3;

/// Whether a list can be gone through as it is made.
pub(super) fn ends_in_query(source: &Expr) -> bool {
    match &source.kind {
        ExprKind::Query(query) => matches!(query.reducer, Reducer::List | Reducer::Joined) && !is_view(query),
        ExprKind::Builtin(Builtin::Retype, list) => ends_in_query(&list[0]),
        ExprKind::Block(parts) => parts.last().is_some_and(ends_in_query),
        ExprKind::Arithmetic(_, a, b) => ends_in_query(a) || ends_in_query(b),
        _ => false,
    }
}

/// All that runs once a loop is entered. A source may recurse, and its clauses may change things between the passes.
fn with_source<'e>(each: &'e Each, body: &[&'e Expr]) -> Vec<&'e Expr> {
    [&[&each.source], body].concat()
}

impl Lowerer<'_> {
    /// Loops over `x in SOURCE where TEST by KEY`. `body` lists the expressions that `visit` lowers.
    pub fn for_each(&self, each: &Each, body: &[&Expr], visit: Visit) {
        if each.keys.is_empty() {
            return self.each_passing(each, body, visit);
        }
        if self.counts_down(each, body) {
            let body: Vec<_> = each.filter.iter().chain(body.iter().copied()).collect();
            return self.hoisting(&with_source(each, &body), |pass| {
                self.each_backward(&each.source, &|item| pass(&|| self.if_passes(each, item.clone(), visit)));
            });
        }
        let element = element_type(&each.source);
        let (id, key_type) = (HomeId::Var(each.binder), type_of_keys(&each.keys));
        let (list, sorter) = (self.new_list(&element, id), Sorter::new(self));
        let long_keys = (!key_type.is_flat()).then(|| self.new_list(&key_type, id));
        self.each_passing(each, &each.keys.iter().collect::<Vec<_>>(), &|item| {
            match &long_keys {
                Some(keys) => self.append(keys, &Value::Tuple(self.operands(&each.keys))),
                None => sorter.add(self, &self.keys_of(&each.keys)),
            }
            self.append(&list, &item);
        });
        let in_turn = |index| {
            let item = self.read(&list.items, index, None);
            self.unless_removed(&item, &element, || self.with(&[(each.binder, item.clone())], || visit(item.clone())));
        };
        match &long_keys {
            Some(keys) => self.sorted_indexes(keys, &key_type, id).each(self, in_turn),
            None => sorter.each(self, in_turn),
        }
    }

    /// `i in a..b by -i` needs no sorting. Its filter is tested beforehand, so nothing may depend on when that is.
    fn counts_down(&self, each: &Each, body: &[&Expr]) -> bool {
        let (ExprKind::Source(Source::Range, ends), [key]) = (&each.source.kind, &each.keys[..]) else { return false };
        // The least number has no negative.
        let is_above_least = matches!(ends[0].kind, ExprKind::Literal(low) if low > i64::MIN);
        let is_harmless = |test: &Expr| {
            self.is_apart_from(test, body)
                && !test.any(&|part| part.does(|it| matches!(it, Effect::Fails | Effect::Misses)))
        };
        matches!(&key.kind, ExprKind::Negate(own) if own.is_var(each.binder))
            && is_above_least
            && each.filter.iter().all(is_harmless)
            && self.takes(Shortcut::CountingDown)
    }

    /// Loops over the elements that pass the filter, in the source's order.
    pub fn each_passing(&self, each: &Each, body: &[&Expr], visit: Visit) {
        let body: Vec<_> = each.filter.iter().chain(body.iter().copied()).collect();
        if !each.parts.is_empty() {
            let pass = |item| self.joining(each.binder, &each.parts, || self.if_passes(each, item, visit));
            return self.each(&each.source, &body, &pass);
        }
        self.hoisting(&with_source(each, &body), |pass| {
            self.each(&each.source, &body, &|item| pass(&|| self.if_passes(each, item.clone(), visit)))
        });
    }

    pub fn if_passes(&self, each: &Each, item: Value, visit: Visit) {
        self.with(&[(each.binder, item.clone())], || self.provided(&each.filter, || visit(item)));
    }

    /// Loops over the elements that the source has on entry, skipping movers that the body removes meanwhile.
    pub fn each(&self, source: &Expr, body: &[&Expr], visit: Visit) {
        let element = element_type(source);
        // Each `spawn` of a `together` has a queue of its own, so copies of one would land out of order.
        let spawns = |expr: &&Expr| self.program.find_effect(expr, |it| matches!(it, Effect::Spawns(_))).is_some();
        let least_weight = if self.in_together() && body.iter().any(spawns) { UNROLL_BUDGET } else { 4 };
        let weight = body.iter().map(|expr| expr.weight()).sum::<usize>() + least_weight;
        let is_hot = self.may_repeat() && least_weight < UNROLL_BUDGET && !body.iter().any(|expr| self.has_loop(expr));
        let weight = if is_hot { weight.div_ceil(HOT_DISCOUNT) } else { weight };
        let disturbs = body.iter().any(|expr| self.usage.changes_anything(expr));
        let has = |test: fn(&ExprKind) -> bool| body.iter().any(|expr| expr.any(&|inner| test(&inner.kind)));
        if let ExprKind::Source(Source::Kind(kind), _) = source.kind {
            if has(|inner| matches!(inner, ExprKind::Remove(_))) && has(|inner| matches!(inner, ExprKind::Leave(..))) {
                self.need_gaps(kind);
            }
            if !self.usage.moved_together.contains(&kind) {
                self.compact(kind);
            }
        }
        let is_fusible = || {
            let is_apart = || !self.all_kinds().any(|kind| element.holds(kind)) && self.is_apart_from(source, body);
            (if disturbs { is_apart() } else { !self.usage.changes_anything(source) })
                && self.takes(Shortcut::FusedQuery)
        };
        let can_fuse = || ends_in_query(source) && is_fusible();
        self.pinning(&[&element], || match &source.kind {
            ExprKind::Source(form, arguments) if !(disturbs && self.is_disturbed(*form, arguments, body)) => {
                self.stream(source, body, weight, visit);
            }
            ExprKind::Query(query)
                if let (Reducer::Prefix { is_until }, Some(test)) = (query.reducer, &query.value) =>
            {
                self.block(|done| {
                    self.each_passing(&query.each, &[&[test], body].concat(), &|item| {
                        let holds = self.scalar(test);
                        self.leave_if(if is_until { ZERO } else { self.not(holds) }, done);
                        visit(item);
                        self.leave_if(if is_until { holds } else { ZERO }, done);
                    });
                })
            }
            ExprKind::Block(_) if !self.is_better_kept(source) && can_fuse() => self.scoped(|| {
                let parts = source.children();
                self.statements(&[&parts, body].concat(), parts.len() - 1);
                self.each(parts[parts.len() - 1], body, visit);
            }),
            ExprKind::Call(function, _) if self.can_stream_call(source, function, body) && is_fusible() => {
                self.inside_call(source, function, || self.each(&function.body, body, visit))
            }
            ExprKind::Builtin(Builtin::Retype, list) if ends_in_query(source) => self.each(&list[0], body, visit),
            ExprKind::Query(query) if query.reducer == Reducer::Joined || can_fuse() => {
                self.each_as_made(query, body, visit)
            }
            // Each side of a `+` is gone through as it is made, or else where it lies.
            ExprKind::Arithmetic(_, a, b) if 2 * weight <= UNROLL_BUDGET && can_fuse() => {
                [a, b].into_iter().for_each(|side| self.each(side, body, visit));
            }
            ExprKind::Arithmetic(_, a, b)
                if !disturbs && 2 * weight <= UNROLL_BUDGET && self.takes(Shortcut::FusedQuery) =>
            {
                for (list, side) in self.operands([&**a, b]).iter().zip([a, b]) {
                    self.each_of(list, &element, weight, HomeId::of(side), visit);
                }
            }
            _ => self.each_of(&self.lasting(source, body), &element, weight, HomeId::of(source), &|item| {
                if disturbs { self.unless_removed(&item, &element, || visit(item.clone())) } else { visit(item) }
            }),
        });
    }

    fn each_as_made(&self, query: &Query, body: &[&Expr], visit: Visit) {
        let whole: Vec<_> = query.value.iter().chain(body.iter().copied()).collect();
        self.for_each(&query.each, &whole, &|item| match (&query.value, query.reducer) {
            (Some(Expr { kind: ExprKind::Query(inner), .. }), Reducer::Joined) => self.each_as_made(inner, body, visit),
            (Some(more), Reducer::Joined) => self.each(more, body, visit),
            (Some(value), _) => visit(self.expr(value)),
            (None, _) => visit(item),
        });
    }

    /// Whether a call may be written out around the body, and gives a list that may well be long.
    fn can_stream_call(&self, call: &Expr, function: &Function, body: &[&Expr]) -> bool {
        // All the calls of a function have the same variables.
        let calls_it = |part: &Expr| matches!(&part.kind, ExprKind::Call(own, _) if own.body.id == function.body.id);
        let is_long = |part: &Expr| match &part.kind {
            ExprKind::Query(query) => query.reducer == Reducer::Joined,
            ExprKind::Source(Source::Range, ends) => ends.iter().any(|end| !matches!(end.kind, ExprKind::Literal(_))),
            other => matches!(other, ExprKind::Source(Source::Ray, _)),
        };
        ends_in_query(&function.body)
            && function.body.any(&is_long)
            && !self.shares(call)
            && !self.is_better_kept(call)
            && body.iter().all(|expr| self.program.find_run(expr, &calls_it).is_none())
    }

    fn has_loop(&self, expr: &Expr) -> bool {
        self.program.find_run(expr, &|part| part.own_weight() > 1 || part.is_recursive_call()).is_some()
    }

    /// Whether a body that changes something could change what the source has yet to give.
    fn is_disturbed(&self, form: Source, arguments: &[Expr], body: &[&Expr]) -> bool {
        let writes = |grid| body.iter().any(|expr| self.usage.writes(expr, grid));
        match form {
            Source::KindAt(_) => !self.in_together(),
            Source::Cells => {
                self.usage.owner(&arguments[0]).is_none_or(|grid| !self.puts_off_writes_to(grid) && writes(grid))
            }
            Source::Keys => self.usage.owner(&arguments[0]).is_none_or(writes),
            _ => false,
        }
    }

    fn unless_removed(&self, item: &Value, ty: &Type, body: impl FnOnce()) {
        self.when(if let Type::Mover(kind) = ty { self.is_alive(*kind, item.scalar()) } else { ONE }, body);
    }
}
