//! Goes through `cells(g, value)` at the cost of the cells that it gives, where a loop cannot change them.
//!
//! What is kept is not a list of the cells but the runs of each row that hold them, so that where they are dense the
//! body still goes in vector lanes.

use super::Lowerer;
use super::board::{Area, Cell};
use super::emit::Stack;
use super::values::{Value, Visit};
use crate::hir::Expr;
use crate::internals::Shortcut;
use crate::ir::Val;

/// Testing this many cells costs as much as starting on another run.
const GAP: i64 = 16;

/// Tests a cell by its index.
type Test<'t> = &'t dyn Fn(Val) -> Val;

impl Lowerer<'_> {
    /// Visits the cells of a source that has this steady level. They are those of `area` that pass the test.
    pub(super) fn each_in_kept_runs(&self, source: &Expr, level: usize, (area, holds): (Area, Test), visit: Visit) {
        self.took(Shortcut::KeptRuns);
        let runs = self.apart_from_calls(|| Stack::lasting(self));
        self.kept_at(level, source, || {
            self.set(runs.len, 0);
            self.count_up(area.first[0], area.end[0], |row| self.list_runs(runs, row, area, holds));
            Value::Nothing
        });
        self.count_up(0, self.div(runs.len, 3), |nth| {
            let part =
                |offset: i64, most| self.within(self.load(runs.items, self.add(self.mul(nth, 3), offset)), 0, most);
            let last_col = self.sub(self.cols(), 1);
            let row = part(0, self.sub(self.rows(), 1));
            let start = self.index_at(row, 0);
            self.count_up(self.add(start, part(1, last_col)), self.add(start, part(2, self.cols())), |index| {
                let col = self.within(self.sub(index, start), 0, last_col);
                self.know_coordinates(index, (row, col));
                self.when(holds(index), || visit(Value::Cell(Cell::On(index, Some((row, col))))));
            });
        });
    }

    /// Pushes the row, the first column and the end of each.
    fn list_runs(&self, runs: Stack, row: Val, area: Area, holds: Test) {
        let ([first, end, hit], start) = ([(); 3].map(|()| self.var(area.first[1])), self.index_at(row, 0));
        let close = || {
            let push = || [row, self.get(first), self.get(end)].into_iter().for_each(|part| runs.push(self, part));
            self.when(self.lt(first, end), push);
        };
        self.looping(|done| {
            self.block(|found| {
                self.count_up(self.add(start, end), self.add(start, area.end[1]), |index| {
                    self.leave_with(holds(index), (hit, self.within(self.sub(index, start), 0, self.cols())), found);
                });
                self.leave(done);
            });
            self.when(self.or(self.eq(first, end), self.le(GAP, self.sub(hit, end))), || {
                close();
                self.set(first, hit);
            });
            // A run that goes on takes as many cells again untested, so a full row costs little.
            let doubled = self.add(self.add(hit, 1), self.sub(hit, first));
            self.set(end, self.within(self.min(doubled, area.end[1]), 0, self.cols()));
        });
        close();
    }
}
