//! What belongs to a route of a `distance`, its carry and its keys, and how the clauses and the result see it.

use std::rc::Rc;

use super::keys::{Keys, MOST_KEYS, RouteKeys};
use crate::hir::{Expr, ExprKind, Reducer, Search, VarId};
use crate::ir::{Op, Val};
use crate::lower::Lowerer;
use crate::lower::emit::{Emitter, Stack};
use crate::lower::values::{Binding, HomeId, Layout, Leaf, Value, View};

/// The homes of one walker's luggage, which a step changes.
#[derive(Default)]
pub(crate) struct Luggage {
    pub(super) carry: Vec<(VarId, Layout)>,
    pub(super) keys: Option<Rc<RouteKeys>>,
}

impl Luggage {
    pub(super) fn is_empty(&self) -> bool {
        self.carry.is_empty() && self.keys.is_none()
    }

    pub(super) fn keys(&self) -> Keys {
        self.keys.clone().map_or(Keys::None, Keys::PerRoute)
    }

    /// The carry, and then the bits of the keys.
    pub(super) fn homes(&self) -> impl Iterator<Item = Layout> {
        let held = self.keys.iter().map(|keys| Layout::Scalar(Leaf::Var(keys.held)));
        self.carry.iter().map(|(_, home)| home.clone()).chain(held)
    }

    pub(super) fn values(&self, e: &Lowerer) -> Vec<Value> {
        self.homes().map(|home| e.fetch(&home)).collect()
    }
}

impl Lowerer<'_> {
    /// It holds what the walker starts with.
    pub(super) fn new_luggage(&self, search: &Search) -> Luggage {
        let keys = search.has_keys().then(|| self.new_route_keys(search));
        let home = |(var, first): &(VarId, _)| {
            let (ty, id) = (&self.program.variables[var.0].ty, HomeId::Var(*var));
            let home =
                if self.needs.borrow().roomy.contains(var) { self.roomy_home(ty, id) } else { self.home(ty, id) };
            self.put(&home, &self.expr(first));
            (*var, home)
        };
        Luggage { carry: search.carry.iter().map(home).collect(), keys }
    }

    /// Lowers some clauses, which see `steps` and these values of the luggage.
    pub(super) fn seeing<'e, T>(
        &self,
        (search, luggage): (&Search, &Luggage),
        (steps, values): (Val, &[Value]),
        clauses: impl IntoIterator<Item = &'e Expr>,
        body: impl FnOnce() -> T,
    ) -> T {
        let mut names: Vec<_> = luggage.carry.iter().map(|(var, _)| *var).zip(values.iter().cloned()).collect();
        names.push((search.steps, steps.into()));
        if let Some((keys, held)) = luggage.keys.as_ref().zip(values.last()) {
            names.extend(self.keys_in_sight(search, keys, held.scalar(), clauses).map(|list| (search.held, list)));
        }
        self.with(&names, body)
    }

    /// `holding`, if the clauses read it. Its elements are left out if they only count it.
    fn keys_in_sight<'e>(
        &self,
        search: &Search,
        keys: &RouteKeys,
        held: Val,
        clauses: impl IntoIterator<Item = &'e Expr>,
    ) -> Option<Value> {
        let (mut uses, mut counts) = (0, 0);
        for clause in clauses {
            clause.walk(&mut |expr| {
                uses += usize::from(expr.is_var(search.held));
                counts += usize::from(matches!(&expr.kind, ExprKind::Query(query)
                    if query.reducer == Reducer::Count
                        && query.each.source.is_var(search.held)
                        && query.each.filter.is_none()
                        && query.each.keys.is_empty()
                        && query.value.is_none()));
            });
        }
        let list = (uses > 0).then(|| Stack::lasting(self))?;
        if uses == counts {
            return Some(list_of_keys(list, ones(self, held)));
        }
        // States that follow one another often have the same keys. A search that runs again gives the bits out anew.
        let listed = self.new_var();
        self.when(self.or(self.ne(listed, held), i64::from(keys.runs_again)), || {
            self.set(listed, held);
            keys.list(self, held, list);
        });
        Some(list_of_keys(list, self.get(list.len)))
    }

    /// Runs `enter`, which may change the carry.
    pub(super) fn run_enter(&self, search: &Search, luggage: &Luggage) {
        self.scoped(|| {
            for (var, home) in &luggage.carry {
                self.introduce(*var, Binding::stored(*var, home.clone()));
            }
            search.enter.iter().for_each(|enter| self.run(enter));
        });
    }

    /// Homes for a copy of the luggage.
    pub(super) fn spare_homes(&self, luggage: &Luggage) -> Vec<Layout> {
        let home = |(var, _): &(VarId, _)| self.home(&self.program.variables[var.0].ty, HomeId::Var(*var));
        luggage
            .carry
            .iter()
            .map(home)
            .chain(luggage.keys.iter().map(|_| Layout::Scalar(Leaf::Var(self.var(0)))))
            .collect()
    }

    pub(super) fn put_all(&self, homes: &[Layout], values: &[Value]) {
        homes.iter().zip(values).for_each(|(home, value)| self.put(home, value));
    }

    /// The homes of a copy, with a list of the keys in place of their bits.
    pub(super) fn with_keys_listed(&self, search: &Search, luggage: &Luggage, mut homes: Vec<Layout>) -> Vec<Layout> {
        if let Some((keys, last)) = luggage.keys.as_ref().zip(homes.last_mut()) {
            let (list, home) =
                (Stack::new(self), self.home(&self.program.variables[search.held.0].ty, HomeId::Scratch));
            keys.list(self, self.fetch(last).scalar(), list);
            self.put(&home, &list_of_keys(list, self.get(list.len)));
            *last = home;
        }
        homes
    }
}

fn list_of_keys(list: Stack, len: Val) -> Value {
    Value::List(View::new(Layout::Scalar(Leaf::Buf(list.items)), len))
}

/// The number of bits that are set in a number that is not negative.
fn ones(e: &Emitter, bits: Val) -> Val {
    let masks = [(1, 0x5555_5555_5555_5555), (2, 0x3333_3333_3333_3333), (4, 0x0f0f_0f0f_0f0f_0f0f)];
    let bytes = masks.into_iter().fold(bits, |sums, (by, mask): (i64, i64)| {
        e.binary(Op::WrappingAdd, e.and(sums, mask), e.and(e.shr(sums, by), mask))
    });
    e.within(e.shr(e.binary(Op::WrappingMul, bytes, 0x0101_0101_0101_0101), 56), 0, MOST_KEYS)
}
