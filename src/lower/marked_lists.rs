//! A list of cells in a top-level `let` is marked on a grid, so that `c in cells` is one load.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lowerer;
use super::board::Cell;
use super::values::{Binding, Value};
use crate::hir::{Expr, ExprKind, Program, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::{Buf, Val, Var};

pub(crate) struct MarkedLists {
    /// The variables that stand after an `in`.
    searched: FxHashSet<VarId>,
    /// Each with whether any of its cells is off the board.
    marks: RefCell<FxHashMap<VarId, (Buf, Var)>>,
}

impl MarkedLists {
    pub fn new(program: &Program) -> Self {
        let mut searched = FxHashSet::default();
        program.walk(&mut |expr| match &expr.kind {
            ExprKind::Contains { item, source } if let (Type::Cell, ExprKind::Var(var)) = (&item.ty, &source.kind) => {
                searched.insert(*var);
            }
            _ => {}
        });
        MarkedLists { searched, marks: RefCell::default() }
    }
}

impl Lowerer<'_> {
    /// For a top-level variable that has just been bound.
    pub fn mark_if_searched(&self, var: VarId) {
        let MarkedLists { searched, marks } = &self.marked_lists;
        let Some(Binding::Value(Value::List(list))) = &self.binding(var) else { return };
        if !searched.contains(&var) || self.shape().is_endless() || !self.takes(Shortcut::MarkedList) {
            return;
        }
        let (grid, has_strays) = (self.zero_grid(), self.var(0));
        self.count_up(0, list.len, |nth| {
            let (off, index) = self.try_locate(self.settled(self.item(list, nth).cell()));
            self.branch(off, || self.set(has_strays, 1), || self.store(grid, self.inside(index), 1));
        });
        marks.borrow_mut().insert(var, (grid, has_strays));
    }

    pub(super) fn marks_of(&self, list: &Expr) -> Option<(Buf, Var)> {
        let ExprKind::Var(var) = list.kind else { return None };
        self.marked_lists.marks.borrow().get(&var).copied()
    }

    /// Whether a cell is in a list. `search` goes through it.
    pub(super) fn is_marked(&self, cell: Cell, (grid, has_strays): (Buf, Var), search: impl FnOnce() -> Val) -> Val {
        let (off, index) = self.try_locate(self.settled(cell));
        let among_strays = || self.choose(self.get(has_strays), search, || Val::Const(0));
        self.choose(off, among_strays, || self.load(grid, self.inside(index)))
    }
}
