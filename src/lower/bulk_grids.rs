//! The quick ways through the prelude's `gravity`, `rotate` and `tiles`.
//!
//! The first two give whether they did the work. Where they did not, the prelude's own loops do, with their errors.

use super::Lowerer;
use super::board::Dir;
use super::emit::{ONE, ZERO};
use super::values::{HomeId, Layout, Leaf, Value};
use crate::hir::{Expr, Type};
use crate::internals::Shortcut;
use crate::ir::{Host, Val};

/// A square with a shorter side is turned sooner than the runtime can be asked to.
const LARGE_SIDE: i64 = 8;
/// Squares up to this side are turned without a loop.
const UNROLLED_SIDE: i64 = 4;

impl Lowerer<'_> {
    pub fn try_gravity(&self, values: &[Value]) -> Val {
        let [Value::Grid(Layout::Scalar(Leaf::Buf(grid)), _), toward, Value::Scalar(floor), Value::Scalar(fixed)] =
            values
        else {
            return ZERO;
        };
        if !self.takes(Shortcut::BulkGravity) {
            return ZERO;
        }
        self.call(Host::Fall(*grid), &[toward.dir().0, toward.dir().1, *floor, *fixed]);
        ONE
    }

    /// The side is between 2 and the board's own.
    pub fn try_rotate(&self, values: &[Value]) -> Val {
        // The writes of a `together` are put off one by one.
        let ([Value::Grid(cells, _), Value::Cell(corner), Value::Scalar(side)], false) = (values, self.in_together())
        else {
            return ZERO;
        };
        if !self.takes(Shortcut::BulkRotate) {
            return ZERO;
        }
        let fits = self.var(0);
        self.block(|done| {
            let corner = self.locate(*corner, || self.leave(done));
            let (row, col) = self.coordinates(corner);
            self.leave_if(self.lt(self.rows(), self.add(row, *side)), done);
            self.leave_if(self.lt(self.cols(), self.add(col, *side)), done);
            self.set(fits, 1);
            for small in 2..=UNROLLED_SIDE {
                self.when(self.eq(*side, small), || {
                    for (ring, nth) in
                        (0..small / 2).flat_map(|ring| (ring..small - 1 - ring).map(move |nth| (ring, nth)))
                    {
                        self.turn_four(cells, corner, [small - 1, ring, nth].map(Val::Const));
                    }
                    self.leave(done);
                });
            }
            let by_loops = || {
                let far = self.sub(*side, 1);
                self.count_up(0, self.shr(*side, 1), |ring| {
                    self.count_up(ring, self.sub(far, ring), |nth| self.turn_four(cells, corner, [far, ring, nth]));
                });
            };
            self.branch(self.lt(*side, LARGE_SIDE), by_loops, || {
                cells.bufs().into_iter().for_each(|grid| self.call(Host::Rotate(grid), &[corner, *side]));
            });
        });
        self.get(fits)
    }

    /// Turns the cell at this row and column of a square, with the three that it changes places with.
    fn turn_four(&self, cells: &Layout, corner: Val, [far, row, col]: [Val; 3]) {
        let (far_row, far_col) = (self.sub(far, row), self.sub(far, col));
        let places = [(row, col), (col, far_row), (far_row, far_col), (far_col, row)]
            .map(|(row, col)| self.inside(self.add(corner, self.delta(Dir(row, col)))));
        for grid in cells.bufs() {
            let values = places.map(|place| self.load(grid, place));
            (0..4).for_each(|nth| self.store(grid, places[(nth + 1) % 4], values[nth]));
        }
    }

    /// The side is positive.
    pub fn tile_corners(&self, expr: &Expr, side: Val) -> Value {
        let (down, across) = (self.div(self.length_of(1), side), self.div(self.cols(), side));
        let bands = self.mul(down, self.length_of(0));
        let list = self.new_list(&Type::Cell, HomeId::of(expr));
        self.grow(&list.items.bufs(), list.used, self.mul(bands, across));
        let gap = self.min(side, self.cols());
        self.count_up(0, bands, |band| {
            let layer = if self.shape().is_layered { self.div(band, down) } else { ZERO };
            let row =
                self.add(self.mul(layer, self.length_of(1)), self.mul(self.sub(band, self.mul(layer, down)), side));
            let (first, start) = (self.mul(band, across), self.index_at(row, 0));
            self.count_up(0, across, |nth| {
                let corner = self.inside(self.add(start, self.mul(nth, gap)));
                self.write(&list.items, self.add(first, nth), &Value::at(corner));
            });
        });
        self.view(&list)
    }
}
