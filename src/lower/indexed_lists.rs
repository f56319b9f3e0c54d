//! Makes `x in xs` and `index(xs, x)` one look, where a loop that at most appends to `xs` asks it again and again.
//!
//! The list is gone through until that has cost as much as indexing it would, so this is never much slower.

use super::Lowerer;
use super::emit::{ONE, Stack, ZERO};
use super::values::{FEW_ITEMS, HomeId, Layout, Value, View, element_type};
use crate::hir::{Expr, Type};
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, Label, MAX_ELEMENTS, Start, Val, Var};

enum Index {
    /// For the cells of a board with edges: the first position of each plus one, and those that have one.
    Marks(Buf, Stack),
    /// A set of the runtime's, with a home in which to spell a key, and the first position of each member.
    /// A table's code would slow the loop for short lists too.
    Set { set: usize, home: Layout, key: Stack, positions: Stack },
}

impl Index {
    fn new(e: &Lowerer, element: &Type, id: HomeId) -> Index {
        if *element == Type::Cell && !e.shape().is_endless() {
            return Index::Marks(e.buffer(Start::Empty, true), Stack::lasting(e));
        }
        Index::Set {
            set: e.new_collection(),
            home: e.home(element, id),
            key: Stack::lasting(e),
            positions: Stack::lasting(e),
        }
    }

    /// How many comparisons take as long as adding an element or looking one up.
    fn price(&self) -> i64 {
        if let Index::Marks(..) = self { 8 } else { 64 }
    }

    fn clear(&self, e: &Lowerer) {
        match *self {
            Index::Marks(marks, raised) => {
                e.reserve(marks, e.grid_size());
                e.unmark(&[marks], raised);
            }
            Index::Set { set, positions, .. } => {
                e.call(Host::ClearSet(set), &[]);
                e.set(positions.len, 0);
            }
        }
    }

    fn add(&self, e: &Lowerer, item: &Value, position: Val) {
        match *self {
            Index::Marks(marks, raised) => {
                let (off, index) = e.try_locate(e.settled(item.cell()));
                e.when(e.choose(off, || ZERO, || e.eq(e.load(marks, e.inside(index)), 0)), || {
                    e.store(marks, e.inside(index), e.add(position, 1));
                    raised.push(e, e.inside(index));
                });
            }
            Index::Set { set, ref home, key, positions } => {
                let number = e.ask(Host::Intern { set, key: key.items }, &[e.spell_value(item, home, key)]);
                e.when(e.eq(number, positions.len), || positions.push(e, position));
            }
        }
    }

    /// Gives the first position, or -1. Leaves for `unknown` with a cell that is off the board.
    fn find(&self, e: &Lowerer, item: &Value, unknown: Label) -> Val {
        match *self {
            Index::Marks(marks, _) => e.sub(e.load(marks, e.locate(e.settled(item.cell()), || e.leave(unknown))), 1),
            Index::Set { set, ref home, key, positions } => {
                let number = e.ask(Host::Recall { set, key: key.items }, &[e.spell_value(item, home, key)]);
                e.choose(e.lt(number, 0), || number, || e.load(positions.items, e.within(number, 0, MAX_ELEMENTS)))
            }
        }
    }
}

impl Lowerer<'_> {
    /// Whether a value is in a list, each with the expression that has given it.
    pub(super) fn is_among(&self, (item, wanted): (&Value, &Expr), (list, source): (&Value, &Expr)) -> Val {
        let Some(marks) = self.marks_of(source).filter(|_| wanted.ty == Type::Cell) else {
            return self.le(0, self.position_among((item, wanted), (list, source)));
        };
        self.is_marked(item.cell(), marks, || self.le(0, self.position_in(list, item, &wanted.ty, HomeId::of(wanted))))
    }

    /// Whether `position_among` may do better for a variable than a plain loop, whose branches the processor can guess.
    pub(super) fn may_index(&self, list: &Expr) -> bool {
        match self.expr(list) {
            Value::Items(items) => items.len() > FEW_ITEMS,
            _ => self.loop_while_growing(list).is_some(),
        }
    }

    /// Like `is_among`, for the index of the first equal element, or -1.
    pub(super) fn position_among(&self, (item, wanted): (&Value, &Expr), (list, source): (&Value, &Expr)) -> Val {
        let search = || self.position_in(list, item, &wanted.ty, HomeId::of(wanted));
        let element = element_type(source);
        // Handles may be renumbered at any time.
        let is_plain = !self.all_kinds().any(|kind| element.holds(kind));
        let (Value::List(view), true) = (list, is_plain && self.may_take(Shortcut::IndexedList)) else {
            return search();
        };
        let Some([compared, indexed]) = self.counters_while_growing(source) else { return search() };
        let index = self.apart_from_calls(|| Index::new(self, &element, HomeId::of(wanted)));
        let in_long_list = || {
            let found = self.var(-1);
            self.block(|done| {
                self.block(|unknown| {
                    self.leave_if(self.lt(compared, self.mul(self.sub(view.len, indexed), index.price())), unknown);
                    self.took(Shortcut::IndexedList);
                    self.catch_up(&index, view, indexed);
                    // A recursive call may have indexed the list as it was later.
                    let position = index.find(self, item, unknown);
                    self.set(found, self.select(self.lt(position, view.len), position, -1));
                    self.leave(done);
                });
                let position = search();
                self.set(found, position);
                let more = self.add(self.select(self.le(0, position), position, view.len), ONE);
                self.set(compared, self.min(self.add(compared, more), MAX_ELEMENTS * index.price()));
            });
            self.get(found)
        };
        self.choose(self.le(view.len, index.price()), search, in_long_list)
    }

    fn catch_up(&self, index: &Index, list: &View, indexed: Var) {
        self.when(self.lt(indexed, list.len), || {
            self.when(self.eq(indexed, 0), || index.clear(self));
            self.count_up(indexed, list.len, |nth| index.add(self, &self.item(list, nth), nth));
            self.set(indexed, list.len);
        });
    }
}
