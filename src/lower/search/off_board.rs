//! `reach` and `regions` over places that are not cells of the board, and the steps between such places.

use super::keys::{Keys, PooledKeys, PutOff};
use super::numbered::{Numbered, stop_if_endless};
use crate::hir::{Expr, ExprKind, Search, Type};
use crate::ir::{Buf, Label, Val};
use crate::lower::Lowerer;
use crate::lower::board::Dir;
use crate::lower::emit::{ONE, Sorter, Stack, ZERO};
use crate::lower::values::{HomeId, Value, no_values};

/// Rules of this weight take about as long as a look-up in a table.
const DEAR_RULES: usize = 80;

/// The places to go on from once more, since a key that one of their steps needs has been taken.
struct Retries {
    places: Stack,
    /// By place: whether it is among them.
    is_listed: Buf,
}

impl Lowerer<'_> {
    pub(super) fn place_type(&self, search: &Search) -> &Type {
        &self.program.variables[search.here.0].ty
    }

    /// If the rules allow a step, runs `enter` with its names bound. Without a pooled key, it is `number` that waits.
    pub(super) fn try_step_between(
        &self,
        search: &Search,
        [here, next]: [&Value; 2],
        (keys, number): (&Keys, Val),
        enter: impl FnOnce(),
    ) {
        let dir = self.dir_of_step(search, here, next);
        self.with(&[(search.here, here.clone()), (search.next, next.clone()), (search.dir, dir.into())], || {
            self.apply_rules(&search.rules, (number, Dir(ZERO, ZERO)), keys, enter)
        });
    }

    /// False for a place that has been reached, where finding that out costs less than the rules would.
    pub(super) fn is_worth_trying(&self, search: &Search, reached: &Numbered, next: &Value) -> Val {
        let looks_up = |rule: &Expr| rule.any(&|part| matches!(part.ty, Type::Table(..)));
        // A look for a place that holds lists goes through them, so it pays only against loops that look things up.
        let loops_and_looks_up =
            |part: &Expr| matches!(part.kind, ExprKind::Query(_)) && part.children().into_iter().any(looks_up);
        let is_dear = match self.place_type(search).is_flat() {
            true => search.step_clauses().any(looks_up) || search.weight() > DEAR_RULES,
            false => search.step_clauses().any(|rule| rule.any(&loops_and_looks_up)),
        };
        let may_skip = !search.has_keys() && !self.is_left_to_chance(search);
        if is_dear && may_skip { self.lt(reached.find(self, next), 0) } else { ONE }
    }

    /// The starts, in their order.
    fn table_of_starts(&self, expr: &Expr, search: &Search, values: Type) -> Numbered {
        let set = Numbered::new(self, self.place_type(search), values, HomeId::of(expr));
        if let Some(from) = &search.from {
            self.each(from, &[from, from], &|start| _ = set.add(self, &start, Value::Nothing));
        }
        set
    }

    pub(super) fn reach_off_board(&self, expr: &Expr, search: &Search) -> Value {
        let pool = search.has_keys().then(|| self.new_pooled_keys(search, PutOff::new(self)));
        let keys = pool.clone().map_or(Keys::None, Keys::Pooled);
        let (reached, expanded) = (self.table_of_starts(expr, search, Type::Nothing), self.var(0));
        let retries = Retries { places: Stack::new(self), is_listed: self.column() };
        self.endlessly(|done| {
            let retry = || match &pool {
                Some(pool) => self.next_retry(pool, &retries, done),
                None => (self.leave(done), ZERO).1,
            };
            let number = self.choose(self.lt(expanded, reached.count(self)), || self.advance(expanded), retry);
            if pool.is_some() {
                self.reserve(retries.is_listed, expanded);
                self.store(retries.is_listed, number, 0);
            }
            let here = reached.copy_of_key(self, number, HomeId::Var(search.here));
            self.each_successor(search, &here, &|next, _| {
                self.when(self.is_worth_trying(search, &reached, &next), || {
                    self.try_step_between(search, [&here, &next], (&keys, number), || {
                        stop_if_endless(self, reached.add(self, &next, Value::Nothing).0, expr.span);
                    });
                });
            });
        });
        self.fetch(&reached.home)
    }

    fn next_retry(&self, pool: &PooledKeys, retries: &Retries, none: Label) -> Val {
        self.looping(|some| {
            self.leave_if(self.lt(0, retries.places.len), some);
            self.leave_if(self.eq(pool.fresh.len, 0), none);
            let waiting = self.var(self.load(pool.waiting, pool.fresh.pop(self)));
            pool.steps.drain(self, waiting, |place, _| {
                self.when(self.not(self.load(retries.is_listed, place)), || retries.places.push(self, place));
                self.store(retries.is_listed, place, 1);
            });
        });
        retries.places.pop(self)
    }

    pub(super) fn regions_off_board(&self, expr: &Expr, search: &Search) -> Value {
        let (members, id) = (self.table_of_starts(expr, search, no_values()), HomeId::of(expr));
        // By member: the first of its group, or -1.
        let (count, firsts, open) = (members.count(self), self.column(), Stack::new(self));
        self.reserve(firsts, count);
        self.fill(firsts, 0, count, -1);
        self.count_up(0, count, |first| {
            let join = |member| {
                self.store(firsts, member, first);
                open.push(self, member);
            };
            let is_free = |member| self.lt(self.load(firsts, member), 0);
            self.when(is_free(first), || join(first));
            self.looping(|done| {
                self.leave_if(self.eq(open.len, 0), done);
                let here = members.key(self, open.pop(self));
                self.each_successor(search, &here, &|next, _| {
                    let member = members.find(self, &next);
                    self.when(self.choose(self.le(0, member), || is_free(member), || ZERO), || {
                        self.try_step_between(search, [&here, &next], (&Keys::None, ZERO), || join(member));
                    });
                });
            });
        });

        let (sorter, order, place) = (Sorter::new(self), Stack::new(self), self.place_type(search));
        self.count_up(0, count, |member| sorter.add(self, &[self.load(firsts, member)]));
        sorter.each(self, |member| order.push(self, member));
        let (groups, at) = (self.new_list(&Type::List(place.clone().into()), id), self.var(0));
        self.looping(|done| {
            self.leave_if(self.le(count, at), done);
            let (first, group) = (self.load(order.items, at), self.new_list(place, id));
            self.looping(|ended| {
                self.leave_if(self.le(count, at), ended);
                let member = self.load(order.items, at);
                self.leave_if(self.ne(self.load(firsts, member), first), ended);
                self.append(&group, &members.key(self, member));
                self.advance(at);
            });
            self.append(&groups, &self.view(&group));
        });
        self.view(&groups)
    }
}
