//! Building, indexing and looping over lists.

use std::rc::Rc;

use super::Storage;
use super::layout::{HomeId, Layout, ListHome};
use super::value::{Value, View};
use crate::hir::{Expr, Type};
use crate::internals::Shortcut;
use crate::ir::{self, Operand, Stmt, Val};

/// A loop over a list of known length is unrolled if the copies of its body come to no more nodes than this.
pub(crate) const UNROLL_BUDGET: usize = 220;

/// It stops after the first copy if that has a loop, and the others would take more statements than this.
const MOST_WITH_LOOPS: usize = 600;

/// Lowers the body of a loop for one element. It may be called more than once.
pub(crate) type Visit<'a> = &'a dyn Fn(Value);

impl Storage<'_> {
    /// Gives back the room of the lists inside the elements from `last` on, so that a stack of lists does not grow for ever.
    pub fn release_inner_lists(&self, items: &Layout, last: Val) {
        for inner in items.lists() {
            let Some((starts, _)) = inner.runs else { continue };
            let start = self.load(starts, last);
            self.when(self.lt(start, inner.used), || self.release_inner_lists(&inner.items, start));
            self.set(inner.used, start);
        }
    }

    pub fn element(&self, list: &Value, index: Val, ty: &Type, id: HomeId) -> Value {
        match (list, index) {
            (Value::Items(items), Val::Const(index)) => {
                usize::try_from(index).ok().and_then(|index| items.get(index)).cloned().unwrap_or(Value::Nothing)
            }
            _ => {
                let item = self.item(&self.in_buffers(list, ty, id), index);
                self.note_row(list, index, &item);
                item
            }
        }
    }

    /// An empty list.
    pub fn new_list(&self, element: &Type, id: HomeId) -> Rc<ListHome> {
        let list = self.list_home(element, id, false);
        self.clear(&list);
        list
    }

    pub fn view(&self, list: &ListHome) -> Value {
        Value::List(View::new(list.items.clone(), self.get(list.used)))
    }

    pub(super) fn clear(&self, list: &ListHome) {
        self.set(list.used, 0);
        self.clear_inner_lists(&list.items);
    }

    /// For a column that is to be written from its start again.
    pub fn clear_inner_lists(&self, column: &Layout) {
        column.lists().iter().for_each(|inner| self.clear(inner));
    }

    pub fn append(&self, list: &ListHome, value: &Value) {
        self.write(&list.items, self.grow(&list.items.bufs(), list.used, 1), value);
    }

    pub fn extend(&self, list: &ListHome, more: &Value) {
        self.write_run(&list.items, self.grow(&list.items.bufs(), list.used, more.len()), more);
    }

    /// Writes the elements of a list to a column, from `first` on.
    pub fn write_run(&self, column: &Layout, first: Val, more: &Value) {
        match more {
            Value::Items(items) => {
                for (offset, item) in (0_i64..).zip(items) {
                    self.write(column, self.add(first, offset), item);
                }
            }
            Value::List(view) => self.count_up(0, view.len, |offset| {
                self.write(column, self.add(first, offset), &self.item(view, offset));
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
        View::new(items, list.len())
    }

    /// Loops over a list. `weight` is the size of the body.
    pub fn each_of(&self, list: &Value, element: &Type, weight: usize, id: HomeId, visit: Visit) {
        match list {
            Value::Items(items)
                if items.len() <= 1 || items.len() * weight <= UNROLL_BUDGET && self.takes(Shortcut::UnrolledLoop) =>
            {
                let Some((first, rest)) = items.split_first() else { return };
                let (copy, ()) = self.capture(|| self.repeatedly(|| visit(first.clone())));
                // The weight does not know how much code a construct takes, and a body that loops gains little.
                let is_bulky = rest.len() > 1
                    && ir::length(&copy.stmts) * rest.len() > MOST_WITH_LOOPS
                    && ir::any(&copy.stmts, &|stmt| matches!(stmt, Stmt::Loop(_) | Stmt::For(_)));
                self.splice(copy);
                if is_bulky {
                    return self.each_of(&Value::Items(rest.to_vec()), element, UNROLL_BUDGET, id, visit);
                }
                self.repeatedly(|| rest.iter().for_each(|item| visit(item.clone())));
            }
            Value::List(view) if self.each_guarded(view, weight, visit) => {}
            Value::Found(found) => found.each(self, visit),
            _ => {
                let view = self.in_buffers(list, element, id);
                self.count_up(0, view.len, |index| visit(self.item(&view, index)));
            }
        }
    }
}

pub(crate) fn element_type(source: &Expr) -> Type {
    source.ty.element().unwrap_or(Type::Int)
}
