//! Values as lowering sees them: registers, and views of buffers.
//!
//! Code after a `break` is lowered though it is never reached, so each accessor takes `Nothing` for an empty value.

use std::rc::Rc;

use super::found::Found;
use super::layout::Layout;
use crate::hir::VarId;
use crate::ir::Val;
use crate::lower::board::{Cell, Dir};
use crate::lower::emit::ZERO;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Nothing,
    /// An int, bool or char, or a mover's slot.
    Scalar(Val),
    Cell(Cell),
    /// A tuple, a dir or a table.
    Tuple(Vec<Value>),
    /// A list whose length is known now.
    Items(Vec<Value>),
    List(View),
    /// The cells, and the variable through which they can change.
    Grid(Layout, Option<VarId>),
    Found(Rc<Found>),
}

/// A run of elements in a list's buffers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    pub items: Layout,
    pub start: Val,
    pub len: Val,
    /// The variable through which the elements can change.
    pub owner: Option<VarId>,
}

impl View {
    /// The first elements, which no variable can change.
    pub fn new(items: Layout, len: Val) -> Self {
        View { items, start: ZERO, len, owner: None }
    }
}

impl Value {
    pub fn at(index: Val) -> Self {
        Value::Cell(Cell::On(index, None))
    }

    pub fn scalar(&self) -> Val {
        if let Value::Scalar(value) = self { *value } else { ZERO }
    }

    pub(super) fn constant(&self) -> Option<i64> {
        if let Val::Const(value) = self.scalar() { Some(value) } else { None }
    }

    pub fn cell(&self) -> Cell {
        if let Value::Cell(cell) = self { *cell } else { Cell::On(ZERO, None) }
    }

    pub fn dir(&self) -> Dir {
        Dir(self.part(0).scalar(), self.part(1).scalar())
    }

    pub fn part(&self, index: usize) -> Value {
        // An empty table whose keys have no type yet may have fewer sides to its box than its next home.
        if let Value::Tuple(parts) = self {
            parts.get(index).cloned().unwrap_or(Value::Nothing)
        } else {
            Value::Nothing
        }
    }

    pub fn len(&self) -> Val {
        match self {
            Value::Items(items) => Val::Const(items.len() as i64),
            Value::List(view) => view.len,
            _ => ZERO,
        }
    }

    pub fn registers(&self) -> Vec<Value> {
        let mut registers = Vec::new();
        self.with_registers(&mut |register| (registers.push(register.into()), register).1);
        registers
    }

    /// The same value with others in place of its registers.
    pub fn with_registers(&self, change: &mut dyn FnMut(Val) -> Val) -> Value {
        let mut own = |value| if let Val::Reg(_) = value { change(value) } else { value };
        match *self {
            Value::Scalar(value) => own(value).into(),
            Value::Cell(Cell::On(index, _)) => Value::at(own(index)),
            Value::Cell(Cell::Step(index, dir)) => Value::Cell(Cell::Step(own(index), Dir(own(dir.0), own(dir.1)))),
            Value::Cell(Cell::Loose(row, col)) => Value::Cell(Cell::Loose(own(row), own(col))),
            Value::Tuple(ref parts) => Value::Tuple(parts.iter().map(|part| part.with_registers(change)).collect()),
            Value::Items(ref items) => Value::Items(items.iter().map(|item| item.with_registers(change)).collect()),
            Value::List(View { ref items, start, len, owner }) => {
                let mut items = items.clone();
                if let Layout::Computed(sequence) = &mut items {
                    sequence.values_mut().into_iter().for_each(|value| *value = own(*value));
                }
                Value::List(View { items, start: own(start), len: own(len), owner })
            }
            Value::Found(ref found) => {
                let mut found = Found::clone(found);
                found.values_mut().for_each(|value| *value = own(*value));
                Value::Found(Rc::new(found))
            }
            Value::Nothing | Value::Grid(..) => self.clone(),
        }
    }

    /// Forgets the variables that can no longer change the value.
    pub fn disown(&mut self, is_gone: &dyn Fn(VarId) -> bool) {
        match self {
            Value::List(View { owner, .. }) => _ = owner.take_if(|owner| is_gone(*owner)),
            Value::Tuple(parts) | Value::Items(parts) => parts.iter_mut().for_each(|part| part.disown(is_gone)),
            _ => {}
        }
    }

    /// The variables through which any part of the value can change.
    pub fn owners(&self) -> Vec<VarId> {
        match self {
            Value::List(View { owner, .. }) | Value::Grid(_, owner) => owner.iter().copied().collect(),
            Value::Tuple(parts) | Value::Items(parts) => parts.iter().flat_map(Value::owners).collect(),
            _ => Vec::new(),
        }
    }
}

impl From<Val> for Value {
    fn from(value: Val) -> Self {
        Value::Scalar(value)
    }
}

impl From<Dir> for Value {
    fn from(dir: Dir) -> Self {
        Value::Tuple(vec![dir.0.into(), dir.1.into()])
    }
}
