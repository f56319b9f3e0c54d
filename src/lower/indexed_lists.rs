//! Makes `x in xs` one look, where a loop that at most appends to `xs` asks it again and again.
//!
//! The list is gone through until that has cost as much as indexing it would, so this is never much slower.

use super::Lowerer;
use super::emit::{ONE, Stack};
use super::values::{HomeId, Layout, Value, View, element_type};
use crate::hir::{Expr, Type};
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, Label, MAX_ELEMENTS, Start, Val, Var};

enum Index {
    /// For the cells of a board with edges: a flag on each, made when first wanted, and those that are raised.
    Marks(Buf, Stack),
    /// A set of the runtime's, with a home in which to spell a key. A table's code would slow the loop for short lists too.
    Set(usize, Layout, Stack),
}

impl Index {
    fn new(e: &Lowerer, element: &Type, id: HomeId) -> Index {
        if *element == Type::Cell && !e.shape().is_endless() {
            return Index::Marks(e.buffer(Start::Empty, true), Stack::lasting(e));
        }
        Index::Set(e.new_collection(), e.home(element, id), Stack::lasting(e))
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
            Index::Set(set, ..) => e.call(Host::ClearSet(set), &[]),
        }
    }

    fn add(&self, e: &Lowerer, item: &Value) {
        match *self {
            Index::Marks(marks, raised) => {
                let (off, index) = e.try_locate(e.settled(item.cell()));
                e.when(e.not(off), || {
                    e.store(marks, e.inside(index), 1);
                    raised.push(e, e.inside(index));
                });
            }
            Index::Set(set, ref home, key) => {
                e.call(Host::Intern { set, key: key.items }, &[e.spell_value(item, home, key)])
            }
        }
    }

    /// Leaves for `unknown` with a cell that is off the board.
    fn has(&self, e: &Lowerer, item: &Value, unknown: Label) -> Val {
        match *self {
            Index::Marks(marks, _) => e.load(marks, e.locate(e.settled(item.cell()), || e.leave(unknown))),
            Index::Set(set, ref home, key) => {
                e.ask(Host::Recall { set, key: key.items }, &[e.spell_value(item, home, key)])
            }
        }
    }
}

impl Lowerer<'_> {
    /// Whether a value is in a list, each with the expression that has given it.
    pub(super) fn is_among(&self, (item, wanted): (&Value, &Expr), (list, source): (&Value, &Expr)) -> Val {
        let position = || self.position_in(list, item, &wanted.ty, HomeId::of(wanted));
        let search = || self.le(0, position());
        if let Some(marks) = self.marks_of(source).filter(|_| wanted.ty == Type::Cell) {
            return self.is_marked(item.cell(), marks, search);
        }
        let element = element_type(source);
        // Handles may be renumbered at any time.
        let is_plain = !self.all_kinds().any(|kind| element.holds(kind));
        let (Value::List(view), true) = (list, is_plain && self.may_take(Shortcut::IndexedList)) else {
            return search();
        };
        let Some([compared, indexed]) = self.counters_while_growing(source) else { return search() };
        let index = Index::new(self, &element, HomeId::of(wanted));
        let in_long_list = || {
            let found = self.var(0);
            self.block(|done| {
                self.block(|unknown| {
                    self.leave_if(self.lt(compared, self.mul(self.sub(view.len, indexed), index.price())), unknown);
                    self.took(Shortcut::IndexedList);
                    self.catch_up(&index, view, indexed);
                    self.set(found, index.has(self, item, unknown));
                    self.leave(done);
                });
                let position = position();
                self.set(found, self.le(0, position));
                let more = self.add(self.select(found, position, view.len), ONE);
                self.set(compared, self.min(self.add(compared, more), MAX_ELEMENTS * index.price()));
            });
            self.get(found)
        };
        self.choose(self.le(view.len, index.price()), search, in_long_list)
    }

    fn catch_up(&self, index: &Index, list: &View, indexed: Var) {
        self.when(self.lt(indexed, list.len), || {
            self.when(self.eq(indexed, 0), || index.clear(self));
            self.count_up(indexed, list.len, |nth| index.add(self, &self.item(list, nth)));
            self.set(indexed, list.len);
        });
    }
}
