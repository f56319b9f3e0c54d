//! The order of values that hold lists, and sorting by it. Flat values are sorted by the runtime.

use super::Lowerer;
use super::emit::{Stack, ZERO};
use super::values::{HomeId, ListHome, Value};
use crate::hir::{Expr, Type};
use crate::ir::{MAX_ELEMENTS, Val};

/// The tuple of some keys.
pub(super) fn type_of_keys(keys: &[Expr]) -> Type {
    Type::Tuple(keys.iter().map(|key| (None, key.ty.clone())).collect())
}

impl Lowerer<'_> {
    /// Whether `a` comes before `b`; `tie` if they are equal. A list comes before those that it is the start of.
    pub fn comes_before(&self, a: &Value, b: &Value, ty: &Type, tie: Val, id: HomeId) -> Val {
        if ty.is_flat() {
            return self.precedes(&self.sort_keys(a, ty), &self.sort_keys(b, ty), tie);
        }
        let result = self.var(tie);
        let decide = |a: &Value, b: &Value, ty: &Type| self.set(result, self.comes_before(a, b, ty, ZERO, id));
        if let Type::Tuple(parts) = ty {
            self.block(|done| {
                for (nth, (_, part)) in parts.iter().enumerate() {
                    self.when(self.not(self.equal(&a.part(nth), &b.part(nth), part, id)), || {
                        decide(&a.part(nth), &b.part(nth), part);
                        self.leave(done);
                    });
                }
            });
        } else {
            let element = ty.element().unwrap_or(Type::Int);
            self.set(result, self.precedes(&[a.len()], &[b.len()], tie));
            self.first_difference(a, b, &element, id, |a, b| decide(a, b, &element));
        }
        self.get(result)
    }

    /// The indexes of a list in the order of its elements, ties as they stand. Runs are merged, each twice as long as before.
    pub fn sorted_indexes(&self, keys: &ListHome, ty: &Type, id: HomeId) -> Stack {
        let (order, merged, len, run) = (Stack::new(self), self.column(), self.get(keys.used), self.var(1));
        self.count_up(0, len, |index| order.push(self, index));
        self.reserve(merged, len);
        self.looping(|sorted| {
            self.leave_if(self.le(len, run), sorted);
            let [left, middle, right, end] = [0; 4].map(|first| self.var(first));
            self.count_up(0, len, |place| {
                self.when(self.eq(place, end), || {
                    self.set(left, place);
                    self.set(middle, self.min(self.add(place, run), len));
                    self.set(right, middle);
                    self.set(end, self.min(self.add(middle, run), len));
                });
                let key = |at| self.read(&keys.items, self.load(order.items, at), None);
                let is_less = || self.comes_before(&key(right), &key(left), ty, ZERO, id);
                let has_both = self.and(self.lt(left, middle), self.lt(right, end));
                let takes_right = self.choose(has_both, is_less, || self.eq(left, middle));
                self.store(merged, place, self.load(order.items, self.select(takes_right, right, left)));
                self.increase(right, takes_right, MAX_ELEMENTS);
                self.increase(left, self.not(takes_right), MAX_ELEMENTS);
            });
            self.copy(order.items, 0, merged, 0, len);
            self.set(run, self.within(self.mul(run, 2), 1, 2 * MAX_ELEMENTS));
        });
        order
    }
}
