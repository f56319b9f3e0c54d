//! A `distance` with keys or a carry walks the same ground again for each value of them. Only at a *landmark* can a rule
//! apply, `enter` do anything or the goal come to hold, so once that has cost enough, it measures the ways between
//! landmarks and goes by those alone.

use super::walker::{SearchStep, holds_search};
use crate::hir::{Builtin, Expr, ExprKind, Search, SearchCall};
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{Purpose, Stack, ZERO};
use crate::lower::values::Value;

#[derive(Clone, Copy)]
pub(super) struct Landmarks {
    pub starts: Stack,
    is_landmark: Buf,
    /// Of landmarks and starts, or 0 until they have been found.
    count: Var,
}

/// The shortest ways from each landmark or start to the landmarks that can be reached without passing another.
#[derive(Clone, Copy)]
pub(super) struct Legs {
    pub starts: Stack,
    /// By cell: its first leg and the one after its last.
    firsts: Buf,
    ends: Buf,
    /// By leg.
    targets: Stack,
    lengths: Buf,
}

impl Landmarks {
    pub fn new(e: &Lowerer, starts: Stack) -> Self {
        Landmarks { starts, is_landmark: e.zero_grid(), count: e.var(0) }
    }

    /// Whether so many states have cost more than measuring would, and the legs are sure to be fewer than the cells.
    pub fn would_pay(self, e: &Lowerer, search: &Search, states: Val) -> Val {
        let (count, size) = (self.count, e.grid_size());
        e.choose(
            e.lt(size, states),
            || {
                e.when(e.eq(count, 0), || e.find_landmarks(search, self));
                e.and(e.lt(e.mul(count, size), states), e.le(e.mul(count, count), size))
            },
            || ZERO,
        )
    }
}

impl Legs {
    pub fn each_from(self, e: &Lowerer, here: Val, visit: impl FnOnce(&SearchStep)) {
        e.count_up(e.load(self.firsts, here), e.load(self.ends, here), |leg| {
            let (next, price) = (e.inside(e.load(self.targets.items, leg)), Some(e.load(self.lengths, leg)));
            visit(&SearchStep { price, ..SearchStep::onto(next, 0) });
        });
    }
}

impl Search {
    /// The tests that make a cell a landmark, if there are such.
    fn landmark_tests(&self) -> Option<Vec<&Expr>> {
        let mut tests = Vec::new();
        for rule in &self.rules[self.fixed_walls()..] {
            tests.push(self.fixed_opening(rule.exprs().next()?)?);
        }
        self.enter.iter().try_for_each(|enter| self.list_guards(enter, &mut tests))?;
        match first_part_with_here(self, self.goal.as_ref()?) {
            Some(part) if !self.is_fixed(part, self.here) => return None,
            part => tests.extend(part),
        }
        Some(tests)
    }

    /// A fixed test about `next` that has to hold for this one to get any further.
    fn fixed_opening<'e>(&self, test: &'e Expr) -> Option<&'e Expr> {
        match &test.kind {
            _ if self.is_fixed(test, self.next) => Some(test),
            ExprKind::And(first, _) => self.fixed_opening(first),
            _ => None,
        }
    }

    /// None unless a statement does nothing where none of the tests holds.
    fn list_guards<'e>(&self, statement: &'e Expr, tests: &mut Vec<&'e Expr>) -> Option<()> {
        match &statement.kind {
            ExprKind::Block(all) => all.iter().try_for_each(|own| self.list_guards(own, tests)),
            ExprKind::If { test, otherwise, .. } => {
                tests.push(self.fixed_opening(test)?);
                otherwise.iter().try_for_each(|otherwise| self.list_guards(otherwise, tests))
            }
            _ => None,
        }
    }
}

/// Of the tests that are joined by `and`.
fn first_part_with_here<'e>(search: &Search, test: &'e Expr) -> Option<&'e Expr> {
    match &test.kind {
        ExprKind::And(a, b) => first_part_with_here(search, a).or_else(|| first_part_with_here(search, b)),
        _ => test.mentions(search.here).then_some(test),
    }
}

impl Lowerer<'_> {
    /// For a search that goes in waves.
    pub(super) fn may_go_by_landmarks(&self, expr: &Expr, search: &Search) -> bool {
        (search.has_keys() || !search.carry.is_empty())
            && search.holding.is_none()
            && search.from.is_some()
            && search.landmark_tests().is_some()
            && !search.step_clauses().chain(&search.goal).any(holds_search)
            && self.settings.purpose == Purpose::Run
            && self.asks_only_for_goal(expr)
    }

    /// Whether every use of a search's result is `.cost` or `.goal`.
    fn asks_only_for_goal(&self, search: &Expr) -> bool {
        let (exprs, is_use) = self.uses_of(search);
        let asks = |expr: &&&Expr| matches!(&expr.kind, ExprKind::Builtin(Builtin::OfSearch(SearchCall::GoalCost | SearchCall::Goal), parts) if is_use(&parts[0]));
        let uses = exprs.iter().filter(|expr| is_use(expr)).count();
        uses > 0 && exprs.iter().filter(asks).count() == uses
    }

    fn find_landmarks(&self, search: &Search, Landmarks { starts, is_landmark, count }: Landmarks) {
        self.set(count, starts.len);
        self.each_cell(|index, _| {
            let tests = search.landmark_tests().into_iter().flatten();
            let passes = self.with(&[(search.here, Value::at(index)), (search.next, Value::at(index))], || {
                tests.fold(ZERO, |any, test| self.or(any, self.scalar(test)))
            });
            let is_one = self.and(passes, self.not(self.is_fixed_wall(search, index)));
            self.store(is_landmark, index, is_one);
            self.increase(count, is_one, MAX_ELEMENTS);
        });
    }

    pub(super) fn measure_legs(&self, search: &Search, Landmarks { starts, is_landmark, .. }: Landmarks) -> Legs {
        let (targets, lengths) = (Stack::new(self), self.column());
        let legs = Legs { starts, firsts: self.zero_grid(), ends: self.zero_grid(), targets, lengths };
        let origins = Stack::new(self);
        starts.each(self, |index| origins.push(self, index));
        self.each_cell(|index, _| self.when(self.load(is_landmark, index), || origins.push(self, index)));
        // By cell: the number from 1 of the last origin that reached it. An origin may reach itself.
        let (reached_by, queue, steps) = (self.zero_grid(), Stack::new(self), self.column());
        let enqueue = |index, length| {
            self.store(steps, self.grow(&[steps, queue.items], queue.len, 1), length);
            self.store(queue.items, self.sub(queue.len, 1), index);
        };
        self.count_up(0, origins.len, |nth| {
            let (origin, own, expanded) = (self.inside(self.load(origins.items, nth)), self.add(nth, 1), self.var(0));
            self.store(legs.firsts, origin, targets.len);
            self.set(queue.len, 0);
            enqueue(origin, ZERO);
            self.looping(|done| {
                self.leave_if(self.eq(expanded, queue.len), done);
                let at = self.advance(expanded);
                let length = self.within(self.add(self.load(steps, at), 1), 1, self.grid_size());
                self.each_move(search, self.inside(self.load(queue.items, at)), &|&SearchStep { next, .. }| {
                    let is_open = self.not(self.is_fixed_wall(search, next));
                    self.when(self.and(is_open, self.ne(self.load(reached_by, next), own)), || {
                        self.store(reached_by, next, own);
                        let add_leg = || {
                            let leg = self.grow(&[targets.items, lengths], targets.len, 1);
                            self.store(targets.items, leg, next);
                            self.store(lengths, leg, length);
                        };
                        self.branch(self.load(is_landmark, next), add_leg, || enqueue(next, length));
                    });
                });
            });
            self.store(legs.ends, origin, targets.len);
        });
        legs
    }
}
