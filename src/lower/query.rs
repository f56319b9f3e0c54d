//! Queries: each is one loop with an accumulator.

use std::cell::OnceCell;

use super::Lowerer;
use super::emit::{ONE, ZERO};
use super::order::type_of_keys;
use super::values::{HomeId, Value, View, element_type};
use crate::hir::{Arithmetic, Comparison, Each, Expr, ExprKind, Extreme, Query, Reducer, Source, Type};
use crate::internals::Shortcut;
use crate::ir::{self, Op, Stmt, Val, Var};

/// Of `list(i in a..b: xs[i])`: the ends, the element and the list.
fn slice_in(Query { each, value, .. }: &Query) -> Option<(&[Expr], &Expr, &Expr)> {
    let (ExprKind::Source(Source::Range, ends), ExprKind::Index(list, index)) =
        (&each.source.kind, &value.as_ref()?.kind)
    else {
        return None;
    };
    let is_plain = each.filter.is_none() && each.keys.is_empty() && list.ty.element().is_some();
    (is_plain && matches!(list.kind, ExprKind::Var(_)) && index.is_var(each.binder)).then_some((
        ends,
        value.as_ref()?,
        list,
    ))
}

/// Of `i in 0..count(xs) - 1 where xs[i] == x`: the list and what is looked for.
fn lookup_in(each: &Each) -> Option<(&Expr, &Expr)> {
    use ExprKind::{Compare, Index, Literal, Var};
    let (ExprKind::Source(Source::Range, ends), Compare(Comparison::Equal, item, wanted)) =
        (&each.source.kind, &each.filter.as_ref()?.kind)
    else {
        return None;
    };
    let (Literal(0), ExprKind::Arithmetic(Arithmetic::Subtract, length, one), Index(list, index), &Var(sought)) =
        (&ends[0].kind, &ends[1].kind, &item.kind, &wanted.kind)
    else {
        return None;
    };
    let (ExprKind::Query(count), Literal(1), &Var(whole)) = (&length.kind, &one.kind, &list.kind) else { return None };
    let counts_all = count.reducer == Reducer::Count && count.each.filter.is_none() && count.each.source.is_var(whole);
    let fits = matches!(list.ty, Type::List(_) | Type::Text) && item.ty == wanted.ty;
    (counts_all && fits && index.is_var(each.binder) && sought != each.binder).then_some((list, wanted))
}

/// Whether it lists all or a part of a list that is already there, and so needs no copy.
pub(super) fn is_view(query @ Query { reducer, each, value }: &Query) -> bool {
    let is_stored =
        matches!(each.source.kind, ExprKind::Var(_)) && matches!(each.source.ty, Type::List(_) | Type::Text);
    let is_whole = is_stored && value.is_none() && each.filter.is_none() && each.keys.is_empty();
    *reducer == Reducer::List && (is_whole || slice_in(query).is_some())
}

impl Lowerer<'_> {
    pub fn query(&self, expr: &Expr, query: &Query) -> Value {
        let each = &query.each;
        let body: Vec<_> = query.value.iter().collect();
        let value_of = |item: Value| query.value.as_ref().map_or(item, |value| self.expr(value));
        if let (ExprKind::Source(Source::Kind(kind), _), Reducer::First | Reducer::Last | Reducer::Any | Reducer::All) =
            (&each.source.kind, query.reducer)
        {
            self.need_gaps(*kind);
        }
        if let Some(answer) = self.quick_query(query) {
            return answer.into();
        }
        self.pinning(&[&expr.ty], || match query.reducer {
            Reducer::Count => self.count(query).into(),
            Reducer::Sum => {
                let (ty, total) = (&expr.ty, self.home(&expr.ty, HomeId::of(expr)));
                self.put(&total, &self.zero_of(ty));
                self.for_each(each, &body, &|item| {
                    let value = value_of(item);
                    let sum = self.arithmetic(expr, Arithmetic::Add, (&self.fetch(&total), ty), (&value, ty));
                    self.put(&total, &sum);
                });
                self.fetch(&total)
            }
            Reducer::Any | Reducer::All => {
                let all = query.reducer == Reducer::All;
                let decided = self.var(0);
                let decides = |item| {
                    let test = if all || query.value.is_some() { value_of(item).scalar() } else { ONE };
                    if all { self.not(test) } else { test }
                };
                self.block(|done| {
                    self.for_each(each, &body, &|item| {
                        // A stencil is kept free of jumps, so that its cells can be worked on side by side.
                        if self.in_stencil() && matches!(each.source.kind, ExprKind::Source(Source::Around, _)) {
                            return self.when(self.not(decided), || self.set(decided, decides(item)));
                        }
                        let (code, test) = self.capture(|| decides(item));
                        // Lanes would only hold up a test that jumps about.
                        let jumps = ir::any(&code.stmts, &|stmt| matches!(stmt, Stmt::Block(..)));
                        self.splice(code);
                        if jumps {
                            self.set(decided, test);
                            self.leave_if(decided, done);
                        } else {
                            self.leave_with(test, (decided, 1), done);
                        }
                    });
                });
                (if all { self.not(decided) } else { self.get(decided) }).into()
            }
            Reducer::List if let Some(part) = self.view_of(query) => part,
            Reducer::List => self.listing(expr, |list, note| {
                if query.value.is_none() && self.each_tested_cell(each, note) {
                    return;
                }
                self.for_each(each, &body, &|item| match &query.value {
                    Some(value) if !value.ty.is_flat() => self.append_built(list, value),
                    _ => note(value_of(item)),
                });
            }),
            Reducer::Joined => {
                self.listing(expr, |_, note| self.for_each(each, &body, &|_| self.each(body[0], &[], note)))
            }
            Reducer::Prefix { .. } => {
                let list = self.new_list(&element_type(expr), HomeId::of(expr));
                self.each(expr, &[], &|item| self.append(&list, &item));
                self.view(&list)
            }
            Reducer::Table => self.gather(expr, query),
            Reducer::First | Reducer::Last if each.keys.is_empty() => self.first_or_last(expr, query),
            Reducer::First => self.extreme(expr, query, Extreme::Min, ZERO),
            Reducer::Last => self.extreme(expr, query, Extreme::Max, ONE),
            Reducer::Extreme(end) if !type_of_keys(&each.keys).is_flat() => self.extreme(expr, query, end, ZERO),
            Reducer::Extreme(end) => self.best_neighbour(query, end, || self.extreme(expr, query, end, ZERO)),
        })
    }

    pub fn count(&self, query: &Query) -> Val {
        let source = &query.each.source;
        match (&source.kind, &query.each.filter) {
            (ExprKind::Source(Source::Kind(kind), _), None) => return self.population(*kind),
            (ExprKind::Source(Source::Range, ends), None) => {
                let (low, high) = (self.scalar(&ends[0]), self.scalar(&ends[1]));
                return self.choose(self.le(low, high), || self.range_length(low, high, source.span), || ZERO);
            }
            (ExprKind::Source(Source::Keys, table), None) => return self.entry_count(&self.expr(&table[0])),
            (_, None) if self.is_indexed(source) => {
                return match self.expr(source) {
                    Value::Found(found) => found.count(self),
                    list => list.len(),
                };
            }
            _ => {}
        }
        let total = self.var(0);
        self.for_each(&query.each, &[], &|_| self.set(total, self.add(total, 1)));
        self.get(total)
    }

    fn found_nothing(&self, expr: &Expr, query: &Query) {
        let name = match query.reducer {
            Reducer::Extreme(Extreme::Min) => "min",
            Reducer::Extreme(Extreme::Max) => "max",
            Reducer::First => "first",
            _ => "last",
        };
        self.miss(expr, || (format!("`{name}` found nothing to choose from"), Vec::new()));
    }

    fn first_or_last(&self, expr: &Expr, query: &Query) -> Value {
        let each = &query.each;
        let (element, id) = (element_type(&each.source), HomeId::of(expr));
        let is_first = query.reducer == Reducer::First;
        let chosen = if each.filter.is_none() && self.is_indexed(&each.source) {
            let list = self.collect(&each.source);
            self.when(self.eq(list.len(), 0), || self.found_nothing(expr, query));
            self.element(&list, if is_first { ZERO } else { self.sub(list.len(), 1) }, &element, id)
        } else if let Some((list, wanted)) = lookup_in(each).filter(|(list, _)| is_first && self.may_index(list)) {
            let items = self.collect(list);
            let position = self.position_among((&self.expr(wanted), wanted), (&items, list));
            self.when(self.lt(position, 0), || self.found_nothing(expr, query));
            self.within(position, 0, self.sub(items.len(), 1)).into()
        } else if let (&ExprKind::Source(Source::Kind(kind), _), None) = (&each.source.kind, &each.filter)
            && self.keeps_ranking(kind)
        {
            let slot = self.top_of_heap(kind, if is_first { Extreme::Min } else { Extreme::Max });
            self.when(self.eq(slot, 0), || self.found_nothing(expr, query));
            slot.into()
        } else {
            let (chosen, found) = (self.home(&element, id), self.var(0));
            self.block(|done| {
                let goes_backward = !is_first && self.can_go_backward(each);
                let take = |item: Value| {
                    self.put(&chosen, &item);
                    if is_first || goes_backward { self.leave(done) } else { self.set(found, 1) }
                };
                if goes_backward {
                    self.each_backward(&each.source, &|item| self.if_passes(each, item, &take));
                } else {
                    self.for_each(each, &[], &take);
                }
                self.when(self.not(found), || self.found_nothing(expr, query));
            });
            self.fetch(&chosen)
        };
        self.value_for(query, chosen)
    }

    fn value_for(&self, query: &Query, chosen: Value) -> Value {
        match &query.value {
            Some(value) => {
                let (binder, may_change) =
                    (query.each.binder, chosen.owners().into_iter().any(|own| self.may_change(value, own)));
                let chosen = if may_change {
                    self.detach(chosen, &element_type(&query.each.source), HomeId::Var(binder))
                } else {
                    chosen
                };
                self.with(&[(binder, chosen)], || self.expr(value))
            }
            None => chosen,
        }
    }

    /// `tie` is whether a later element with equal keys takes the place of an earlier one.
    fn extreme(&self, expr: &Expr, query: &Query, extreme: Extreme, tie: Val) -> Value {
        let each = &query.each;
        let by_keys = !each.keys.is_empty();
        let ty = if by_keys { element_type(&each.source) } else { expr.ty.clone() };
        let key_type = if by_keys { type_of_keys(&each.keys) } else { ty.clone() };
        if !key_type.is_flat() {
            return self.extreme_by_long_keys(expr, query, (extreme, tie), &key_type);
        }
        if !by_keys && matches!(ty, Type::Int | Type::Char) {
            return self.extreme_number(expr, query, extreme).into();
        }
        let (chosen, met_worst) = (self.home(&ty, HomeId::of(expr)), self.var(0));
        let worst = if extreme == Extreme::Min { i64::MAX } else { i64::MIN };
        let (leading, others) = (self.var(worst), OnceCell::<Vec<Var>>::new());
        // Any first element beats the worst key unless it has that key, which its range usually rules out.
        let has_none = || self.and(self.eq(leading, worst), self.not(met_worst));
        let body: Vec<_> = if by_keys { each.keys.iter().collect() } else { query.value.iter().collect() };
        self.each_passing(each, &body, &|item| {
            let value = if by_keys { item } else { self.value_for(query, item) };
            let keys = if by_keys { self.keys_of(&each.keys) } else { self.sort_keys(&value, &ty) };
            let is_worst = self.eq(keys[0], worst);
            let others = others.get_or_init(|| keys[1..].iter().map(|_| self.new_var()).collect());
            let best: Vec<_> = [leading].iter().chain(others).copied().collect();
            let beats = self.beats(extreme, &keys, &best.iter().map(|&var| self.get(var)).collect::<Vec<_>>(), tie);
            self.when(self.or(beats, self.and(is_worst, has_none())), || {
                best.iter().zip(&keys).for_each(|(&var, &key)| self.set(var, key));
                self.put(&chosen, &value);
            });
            self.when(is_worst, || self.set(met_worst, 1));
        });
        self.when(has_none(), || self.found_nothing(expr, query));
        if by_keys { self.value_for(query, self.fetch(&chosen)) } else { self.fetch(&chosen) }
    }

    /// Starts from the worst number, except in a stencil, whose vector lanes could not hold that.
    fn extreme_number(&self, expr: &Expr, query: &Query, extreme: Extreme) -> Val {
        let (op, worst) = if extreme == Extreme::Min { (Op::Min, i64::MAX) } else { (Op::Max, i64::MIN) };
        let (best, has_any) = (self.var(if self.in_stencil() { 0 } else { worst }), self.var(0));
        // The answer is no worse than this, which keeps the worst number out of its range.
        let latest = self.var(0);
        self.each_passing(&query.each, &query.value.iter().collect::<Vec<_>>(), &|item| {
            let number = self.value_for(query, item).scalar();
            self.set(latest, number);
            let better = self.binary(op, best, number);
            self.set(best, if self.in_stencil() { self.select(has_any, better, number) } else { better });
            self.set(has_any, 1);
        });
        self.when(self.not(has_any), || self.found_nothing(expr, query));
        if extreme == Extreme::Min { self.within(best, i64::MIN, latest) } else { self.within(best, latest, i64::MAX) }
    }

    /// The same for keys that hold lists.
    fn extreme_by_long_keys(&self, expr: &Expr, query: &Query, (extreme, tie): (Extreme, Val), ty: &Type) -> Value {
        let (each, id, has_any) = (&query.each, HomeId::of(expr), self.var(0));
        let chosen = (!each.keys.is_empty()).then(|| self.home(&element_type(&each.source), id));
        let best = self.home(ty, id);
        self.each_passing(each, &each.keys.iter().chain(&query.value).collect::<Vec<_>>(), &|item| {
            let key = if chosen.is_some() {
                Value::Tuple(self.operands(&each.keys))
            } else {
                self.value_for(query, item.clone())
            };
            let beats = || match extreme {
                Extreme::Min => self.comes_before(&key, &self.fetch(&best), ty, tie, id),
                Extreme::Max => self.comes_before(&self.fetch(&best), &key, ty, tie, id),
            };
            self.when(self.choose(self.get(has_any), beats, || ONE), || {
                self.set(has_any, 1);
                self.put(&best, &key);
                chosen.iter().for_each(|chosen| self.put(chosen, &item));
            });
        });
        self.when(self.not(has_any), || self.found_nothing(expr, query));
        chosen.map_or_else(|| self.fetch(&best), |chosen| self.value_for(query, self.fetch(&chosen)))
    }

    /// A query that `is_view`, as a part of its list.
    fn view_of(&self, query: &Query) -> Option<Value> {
        let Some((ends, value, list)) = slice_in(query) else {
            return (is_view(query) && self.takes(Shortcut::SlicedList)).then(|| self.expr(&query.each.source));
        };
        self.takes(Shortcut::SlicedList).then_some(())?;
        let (low, high) = (self.scalar(&ends[0]), self.scalar(&ends[1]));
        let (whole, has_any) = (self.in_buffers(&self.expr(list), &value.ty, HomeId::of(value)), self.le(low, high));
        let check = |end| self.check_index(value, end, whole.len);
        self.when(has_any, || [low, self.min(high, whole.len)].into_iter().for_each(check));
        let [from, to] =
            [(low, 0), (high, -1)].map(|(end, none)| self.within(self.select(has_any, end, none), none, whole.len));
        let len = self.within(self.add(self.sub(to, from), 1), 0, whole.len);
        Some(Value::List(View { start: self.add(whole.start, from), len, ..whole }))
    }
}
