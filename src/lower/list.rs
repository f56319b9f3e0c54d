//! Building, indexing and sorting lists.

use std::rc::Rc;

use super::Lowerer;
use super::storage::{Extent, HomeId, Layout, Leaf, ListHome};
use super::value::{ONE, Value, View, ZERO};
use crate::hir::Type;
use crate::ir::{Buf, Host, MAX_ELEMENTS, Operand, Start, Val, Var};

/// A growing list of single integers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stack {
    pub items: Buf,
    pub len: Var,
}

/// Collects keys, to put whatever was collected beside them in order.
pub(super) struct Sorter {
    keys: std::cell::OnceCell<Vec<Buf>>,
    len: Var,
}

impl Lowerer<'_> {
    /// An empty list.
    pub fn new_list(&self, element: &Type, id: HomeId) -> Rc<ListHome> {
        let list = ListHome {
            items: self.layout(element, id, Extent::Growing),
            first: self.new_var(),
            used: self.new_var(),
            runs: None,
        };
        self.clear(&list);
        Rc::new(list)
    }

    pub fn view(&self, list: &ListHome) -> Value {
        Value::List(View { items: list.items.clone(), start: ZERO, len: self.get(list.used), owner: None })
    }

    pub fn clear(&self, list: &ListHome) {
        self.set(list.used, 0);
        list.items.lists().iter().for_each(|inner| self.clear(inner));
    }

    /// Makes room for `more` elements in buffers that share a length, and gives the index of the first.
    pub fn grow(&self, bufs: &[Buf], len: Var, more: impl Operand) -> Val {
        let first = self.get(len);
        let end = self.add(first, more);
        bufs.iter().for_each(|&buf| self.reserve(buf, end));
        self.set(len, self.within(end, 0, MAX_ELEMENTS));
        first
    }

    pub fn append(&self, list: &ListHome, value: &Value) {
        self.write(&list.items, self.grow(&list.items.bufs(), list.used, 1), value);
    }

    pub fn extend(&self, list: &ListHome, more: &Value) {
        let first = self.grow(&list.items.bufs(), list.used, more.len());
        match more {
            Value::Items(items) => {
                for (offset, item) in (0_i64..).zip(items) {
                    self.write(&list.items, self.add(first, offset), item);
                }
            }
            Value::List(view) => self.count_up(0, view.len, |offset| {
                self.write(&list.items, self.add(first, offset), &self.item(view, offset));
            }),
            _ => {}
        }
    }

    pub fn item(&self, view: &View, index: impl Operand) -> Value {
        self.read(&view.items, self.add(view.start, index), view.owner)
    }

    /// The list in buffers, so that it can be indexed at run time.
    pub fn in_buffers(&self, list: &Value, element: &Type, id: HomeId) -> View {
        if let Value::List(view) = list {
            return view.clone();
        }
        let constant = if let Value::Items(items) = list { self.constant_column(items) } else { None };
        let items = constant.unwrap_or_else(|| {
            let home = self.new_list(element, id);
            self.extend(&home, list);
            home.items.clone()
        });
        View { items, start: ZERO, len: list.len(), owner: None }
    }

    fn constant_column(&self, items: &[Value]) -> Option<Layout> {
        match items.first()? {
            Value::Scalar(_) => {
                let constant = |item: &Value| if let Val::Const(value) = item.scalar() { Some(value) } else { None };
                let data = items.iter().map(constant).collect::<Option<_>>()?;
                Some(Layout::Scalar(Leaf::Buf(self.buffer(Start::Data(data), false))))
            }
            Value::Tuple(parts) => {
                let part = |index| self.constant_column(&items.iter().map(|item| item.part(index)).collect::<Vec<_>>());
                (0..parts.len()).map(part).collect::<Option<_>>().map(Layout::Tuple)
            }
            _ => None,
        }
    }

    /// A stack that is empty when the program starts, and keeps its elements until it is cleared.
    pub fn lasting_stack(&self) -> Stack {
        Stack { items: self.column(), len: self.new_var() }
    }

    pub fn new_stack(&self) -> Stack {
        Stack { items: self.column(), len: self.var(0) }
    }

    pub fn stack_push(&self, stack: Stack, value: impl Operand) {
        self.store(stack.items, self.grow(&[stack.items], stack.len, 1), value);
    }

    pub fn stack_pop(&self, stack: Stack) -> Val {
        let last = self.within(self.sub(stack.len, 1), 0, MAX_ELEMENTS);
        self.set(stack.len, last);
        self.load(stack.items, last)
    }

    pub fn each_in_stack(&self, stack: Stack, body: impl FnOnce(Val)) {
        self.count_up(0, stack.len, |index| body(self.load(stack.items, index)));
    }

    /// Adds one to a counter that cannot pass the length of a buffer, and gives its old value.
    pub fn advance(&self, counter: Var) -> Val {
        let old = self.get(counter);
        self.set(counter, self.within(self.add(old, ONE), 0, MAX_ELEMENTS));
        old
    }

    pub fn new_sorter(&self) -> Sorter {
        Sorter { keys: Default::default(), len: self.var(0) }
    }

    pub fn add_keys(&self, sorter: &Sorter, keys: &[Val]) {
        let columns = sorter.keys.get_or_init(|| keys.iter().map(|_| self.column()).collect());
        let at = self.grow(columns, sorter.len, 1);
        columns.iter().zip(keys).for_each(|(&column, &key)| self.store(column, at, key));
    }

    /// Visits the number of each `add_keys` call, from 0, in the order of the keys and then of the calls.
    pub fn each_sorted(&self, sorter: &Sorter, body: impl FnOnce(Val)) {
        let order = self.column();
        let keys = sorter.keys.get().cloned().unwrap_or_default();
        self.call(Host::Sort { order, keys }, &[self.get(sorter.len)]);
        self.count_up(0, sorter.len, |place| body(self.load(order, place)));
    }

    /// A copy of the stack, sorted by the keys of its elements.
    pub fn sorted_stack(&self, stack: Stack, keys: impl FnOnce(Val) -> Vec<Val>) -> Stack {
        let (sorter, sorted) = (self.new_sorter(), self.new_stack());
        self.each_in_stack(stack, |item| self.add_keys(&sorter, &keys(item)));
        self.each_sorted(&sorter, |index| self.stack_push(sorted, self.load(stack.items, index)));
        sorted
    }
}

impl Stack {
    pub fn layout(self) -> Layout {
        Layout::Scalar(Leaf::Buf(self.items))
    }
}
