//! The frame around every grid.

use super::Geometry;
use crate::internals::Shortcut;
use crate::ir::{Buf, Op, Val};
use crate::lower::emit::ONE;

impl Geometry<'_> {
    pub fn mark_frame(&self) {
        self.fill_frame(self.mask, ONE);
        self.mark_rims();
        // Where the frames of grids hold copies of cells or a background, none of them can stand in for the mask.
        self.edit(|program| program.frame_mask = (!self.wraps && !self.shape.is_endless()).then_some(self.mask));
    }

    fn fill_frame(&self, grid: Buf, value: Val) {
        let Geometry { rows, stride, size, .. } = *self;
        self.fill(grid, 0, self.add(stride, 1), value);
        self.fill(grid, self.sub(size, stride), stride, value);
        self.count_up(2, self.add(rows, 2), |row| {
            let start = self.mul(row, stride);
            self.store(grid, start, value);
            self.store(grid, self.sub(start, 1), value);
        });
    }

    /// Copies the opposite edges of a grid into its frame, which makes it read like a torus one step out.
    pub fn wrap_into_frame(&self, grid: Buf) {
        let Geometry { rows, cols, stride, .. } = *self;
        self.took(Shortcut::TorusFrame);
        self.edit(|program| program.frame_mask = None);
        let copy = |to: Val, from: Val| self.store(grid, to, self.load(grid, from));
        self.count_up(1, self.add(rows, 1), |row| {
            let start = self.mul(row, stride);
            let last = self.add(start, cols);
            copy(start, last);
            copy(self.add(last, 1), self.add(start, 1));
        });
        let height = self.mul(rows, stride);
        self.count_up(0, stride, |above| {
            let top = self.add(above, stride);
            copy(above, self.add(above, height));
            copy(self.add(top, height), top);
        });
    }

    /// For a board of one layer: whether a row and column are on it or in its frame, and their index if so, or else 0.
    pub fn find_with_frame(&self, row_col: (Val, Val)) -> (Val, Val) {
        let [_, row, col] = self.counted_from_zero(row_col).map(|part| self.binary(Op::WrappingAdd, part, 1));
        let is_near = self.and(self.below(row, self.add(self.rows, 2)), self.below(col, self.stride));
        let index = self.binary(Op::WrappingAdd, self.binary(Op::WrappingMul, row, self.stride), col);
        (is_near, self.within(self.select(is_near, index, 0), 0, self.size))
    }

    pub fn in_frame(&self, index: Val) -> Val {
        self.ne(self.load(self.mask, index), 0)
    }

    pub fn each_in_frame(&self, visit: impl Fn(Val)) {
        let Geometry { stride, size, rows, .. } = *self;
        self.count_up(0, stride, |col| [col, self.add(self.sub(size, stride), col)].into_iter().for_each(&visit));
        self.count_up(1, self.add(rows, 2), |row| {
            let start = self.mul(row, stride);
            [self.sub(start, 1), start].into_iter().for_each(&visit);
        });
    }
}
