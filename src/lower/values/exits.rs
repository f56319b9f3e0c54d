//! Where `break`, `return` and misses go.

use super::Storage;
use super::layout::Layout;
use super::value::Value;
use crate::error::ErrorKind;
use crate::hir::{self, Expr};
use crate::ir::{Label, Site, Val};
use crate::lower::board::Cell;
use crate::suggest::CATCH_HELP;

/// Where a `Leave` or a miss goes, and where its value is put.
#[derive(Clone)]
pub(crate) struct Exit {
    label: Label,
    result: Option<Layout>,
}

impl Storage<'_> {
    /// Lowers a body inside which `label` leads to `target`.
    pub fn with_exit<T>(&self, label: hir::Label, target: Label, body: impl FnOnce() -> T) -> T {
        self.set_exit(label, target, None);
        body()
    }

    pub fn set_exit(&self, label: hir::Label, target: Label, result: Option<Layout>) {
        self.exits.borrow_mut().insert(label, Exit { label: target, result });
    }

    pub fn leave_for(&self, label: hir::Label, value: &Value) {
        let exit = self.exits.borrow()[&label].clone();
        if let Some(result) = &exit.result {
            self.put(result, value);
        }
        self.leave(exit.label);
    }

    pub fn same_exit(&self, label: hir::Label, known: hir::Label) {
        let exit = self.exits.borrow()[&known].clone();
        self.exits.borrow_mut().insert(label, exit);
    }

    pub fn check_index(&self, expr: &Expr, index: Val, len: Val) {
        self.miss_if(self.not(self.below(index, len)), expr, "index {} is outside a list of length {}", &[index, len]);
    }

    /// The index of a cell; off the board, or beyond all that an endless one holds, the expression misses.
    pub fn cell_index(&self, expr: &Expr, cell: Cell) -> Val {
        if self.shape().is_endless() {
            let (off, index) = self.peek(cell);
            self.when(off, || self.miss(expr, || self.about_cell("there is none on {cell}", cell)));
            return self.inside(index);
        }
        self.locate(cell, || self.miss(expr, || self.about_cell("cell {cell} is off the board", cell)))
    }

    /// Leaves for whatever catches this expression's miss, or fails with what `describe` gives.
    pub fn miss(&self, expr: &Expr, describe: impl FnOnce() -> (String, Vec<Val>)) {
        if let Some(label) = expr.on_miss {
            return self.leave_for(label, &Value::Nothing);
        }
        let (message, values) = describe();
        self.raise(Site { kind: ErrorKind::Run, span: Some(expr.span), message, help: Some(CATCH_HELP) }, &values);
    }

    pub fn miss_if(&self, test: Val, expr: &Expr, message: &str, values: &[Val]) {
        self.when(test, || self.miss(expr, || (message.to_owned(), values.to_vec())));
    }
}
