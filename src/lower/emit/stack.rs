//! Growing lists of single integers, and sorting them.

use super::{Emitter, ONE, ZERO};
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, MAX_ELEMENTS, Operand, Val, Var};

/// The spent part of a queue is kept until it is at least this long.
const SLACK: i64 = 1 << 12;

/// Sorting this many costs less than asking the runtime to.
const SHORT: i64 = 16;

/// A growing list of single integers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stack {
    pub items: Buf,
    pub len: Var,
}

/// Collects keys, to put whatever was collected beside them in order.
pub(crate) struct Sorter {
    pub keys: std::cell::OnceCell<Vec<Buf>>,
    len: Var,
}

impl Stack {
    /// A stack that is empty when the program starts, and keeps its elements until it is cleared.
    pub fn lasting(e: &Emitter) -> Stack {
        Stack { items: e.column(), len: e.new_var() }
    }

    pub fn new(e: &Emitter) -> Stack {
        Stack { items: e.column(), len: e.var(0) }
    }

    pub fn push(self, e: &Emitter, value: impl Operand) {
        e.store(self.items, e.grow(&[self.items], self.len, 1), value);
    }

    pub fn pop(self, e: &Emitter) -> Val {
        let last = e.within(e.sub(self.len, 1), 0, MAX_ELEMENTS);
        e.set(self.len, last);
        e.load(self.items, last)
    }

    pub fn each(self, e: &Emitter, body: impl FnOnce(Val)) {
        e.count_up(0, self.len, |index| body(e.load(self.items, index)));
    }

    /// A copy of the stack, sorted by the keys of its elements.
    pub fn sorted(self, e: &Emitter, keys: impl FnOnce(Val) -> Vec<Val>) -> Stack {
        let (sorter, sorted) = (Sorter::new(e), Stack::new(e));
        self.each(e, |item| sorter.add(e, &keys(item)));
        sorter.each(e, |index| sorted.push(e, e.load(self.items, index)));
        sorted
    }

    /// Drops the part of a queue that has been dealt with, once that is most of it, so that it stays in the cache.
    pub fn drop_spent(self, e: &Emitter, spent: Var) {
        let left = e.within(e.sub(self.len, spent), 0, MAX_ELEMENTS);
        e.when(e.lt(e.add(e.mul(left, 4), SLACK), spent), || {
            e.count_up(0, left, |at| e.store(self.items, at, e.load(self.items, e.add(spent, at))));
            e.set(self.len, left);
            e.set(spent, 0);
        });
    }

    /// There is room for the value, which is written even if it is not wanted.
    pub fn push_if(self, e: &Emitter, value: Val, is_wanted: Val) {
        e.store(self.items, self.len, value);
        e.increase(self.len, is_wanted, MAX_ELEMENTS);
    }
}

impl Sorter {
    pub fn new(e: &Emitter) -> Sorter {
        Sorter { keys: Default::default(), len: e.var(0) }
    }

    pub fn add(&self, e: &Emitter, keys: &[Val]) {
        let columns = self.keys.get_or_init(|| keys.iter().map(|_| e.column()).collect());
        let at = e.grow(columns, self.len, 1);
        columns.iter().zip(keys).for_each(|(&column, &key)| e.store(column, at, key));
    }

    /// Visits the number of each `add_keys` call, from 0, in the order of the keys and then of the calls.
    pub fn each(&self, e: &Emitter, body: impl FnOnce(Val)) {
        let order = e.column();
        let keys = self.keys.get().cloned().unwrap_or_default();
        let is_short = if e.may_repeat() && e.may_take(Shortcut::ShortSort) { e.le(self.len, SHORT) } else { ZERO };
        let ask = || e.call(Host::Sort { order, keys: keys.clone() }, &[e.get(self.len)]);
        e.branch(is_short, || self.sort_by_insertion(e, order, &keys), ask);
        e.count_up(0, self.len, |place| body(e.load(order, place)));
    }

    fn sort_by_insertion(&self, e: &Emitter, order: Buf, columns: &[Buf]) {
        e.took(Shortcut::ShortSort);
        e.reserve(order, self.len);
        let keys_of = |number| columns.iter().map(|&column| e.load(column, number)).collect::<Vec<_>>();
        e.count_up(0, self.len, |number| {
            let (keys, place) = (keys_of(number), e.var(number));
            e.looping(|done| {
                e.leave_if(e.le(place, 0), done);
                let before = e.sub(place, 1);
                let earlier = e.load(order, before);
                e.leave_if(e.precedes(&keys_of(earlier), &keys, ONE), done);
                e.store(order, place, earlier);
                e.set(place, before);
            });
            e.store(order, place, number);
        });
    }
}

impl Emitter<'_> {
    /// Makes room for `more` elements in buffers that share a length, and gives the index of the first.
    pub fn grow(&self, bufs: &[Buf], len: Var, more: impl Operand) -> Val {
        let first = self.get(len);
        let end = self.add(first, more);
        bufs.iter().for_each(|&buf| self.reserve(buf, end));
        self.set(len, self.within(end, 0, MAX_ELEMENTS));
        first
    }

    /// Adds one to a counter that cannot pass the length of a buffer, and gives its old value.
    pub fn advance(&self, counter: Var) -> Val {
        let old = self.get(counter);
        self.set(counter, self.within(self.add(old, ONE), 0, MAX_ELEMENTS));
        old
    }
}
