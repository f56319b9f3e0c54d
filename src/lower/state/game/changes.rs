//! The list of what the actions of a state change, which goes to the runtime.

use crate::ir::explore::{COLUMN_BITS, StateColumn};
use crate::ir::{Buf, Code, Op, Operand, Start, Val};
use crate::lower::Lowerer;
use crate::lower::emit::{Emitter, Stack};

pub(super) struct Changes {
    pub list: Stack,
    pub columns: Vec<StateColumn>,
}

/// One of the `columns`, by its number.
#[derive(Clone, Copy)]
pub(super) struct Column(usize);

/// A way to go between the world and the columns of a state. The *held* state is the one whose actions are being tried.
pub(super) trait Keeper {
    /// After an action. Lists what it can of how the world differs from the held state, and gives whether it may.
    fn compare(&self, e: &Lowerer, changes: &Changes) -> Val;

    /// Whether code that does nothing but give a value may give another than it does in the held state.
    fn may_affect(&self, e: &Lowerer, code: &Code) -> Val;

    /// Lists the rest, for a state that is reached in so many moves. Gives false if it is known to be no news.
    fn complete(&self, e: &Lowerer, changes: &Changes, depth: Val) -> Val;

    /// Makes the world the held state. `parts` are those in which that has just changed.
    fn bring_back(&self, e: &Lowerer, changes: &Changes, parts: Val);
}

impl Changes {
    pub fn new(e: &Emitter) -> Self {
        Changes { list: Stack::new(e), columns: Vec::new() }
    }

    pub fn add_column(&mut self, e: &Emitter, held: Buf, is_key: bool, part: u32) -> Column {
        self.columns.push(StateColumn { held, changed: e.buffer(Start::Sized(1), false), is_key, part });
        Column(self.columns.len() - 1)
    }

    pub fn held(&self, Column(number): Column) -> Buf {
        self.columns[number].held
    }

    /// Lists an element's value, unless it is the held one.
    pub fn note(&self, e: &Emitter, Column(number): Column, element: impl Operand, value: Val) {
        let StateColumn { held, changed, .. } = self.columns[number];
        let before = e.load(held, element);
        e.when(e.ne(before, value), || {
            let at = e.grow(&[self.list.items], self.list.len, 2);
            e.store(self.list.items, at, e.add(e.mul(element, 1 << COLUMN_BITS), number as i64));
            e.store(self.list.items, e.add(at, 1), e.binary(Op::Xor, before, value));
            e.store(changed, 0, value);
        });
    }
}
