//! Works a long test out for the whole board in a pass of its own, which can run in vector lanes as a stencil does.

use super::together::Together;
use crate::hir::{Each, Expr, ExprKind, Source};
use crate::internals::Shortcut;
use crate::ir::Buf;
use crate::lower::Lowerer;
use crate::lower::values::{Value, Visit};

/// A test that weighs less is as soon worked out again for each cell that passes.
const LONG_TEST: usize = 30;

impl Lowerer<'_> {
    /// For a list of the cells that pass a test. Gives whether it could.
    pub fn each_tested_cell(&self, each: &Each, visit: Visit) -> bool {
        let (ExprKind::Source(Source::Board, _), Some(test), []) = (&each.source.kind, &each.filter, &each.keys[..])
        else {
            return false;
        };
        let suits = self.may_repeat()
            && test.weight() >= LONG_TEST
            && !(self.in_together() || self.is_in_recursion() || self.usage.changes_anything(test))
            && self.takes(Shortcut::TestedBoard);
        if suits {
            let passes = self.test_every_cell(each, test);
            self.each_cell(|index, cell| self.when(self.load(passes, index), || visit(Value::Cell(cell))));
        }
        suits
    }

    fn test_every_cell(&self, each: &Each, test: &Expr) -> Buf {
        let passes = self.zero_grid();
        self.amid(Together::over_board(self.in_scope()), |_| {
            self.hoisting(&[test], |pass| {
                self.each_cell_for(&[test], |index, cell| {
                    pass(&|| {
                        self.store(passes, index, self.with(&[(each.binder, Value::Cell(cell))], || self.scalar(test)))
                    });
                });
            });
        });
        passes
    }
}
