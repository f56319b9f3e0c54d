//! The board's geometry. Every grid is stored inside a frame one cell wide, so a neighbour is one addition away.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Lowerer;
use super::input::given;
use super::value::{Cell, Dir, ONE, Value, ZERO};
use crate::input::MAX_CELLS;
use crate::internals::Shortcut;
use crate::ir::{Buf, Builder, InputColumn, Op, Operand, Start, Val};

/// A processor can learn the branches of a search that is repeated on a board smaller than this.
const LARGE_BOARD: i64 = 1 << 10;

pub(super) struct Board {
    pub rows: Val,
    pub cols: Val,
    pub stride: Val,
    /// The number of cells, frame included.
    pub size: Val,
    /// The indexes of the first and the last cell of the board.
    first: Val,
    last: Val,
    mask: Buf,
    /// The row and column of some indexes, where they cost less than dividing.
    coordinates: RefCell<FxHashMap<Val, (Val, Val)>>,
}

impl Board {
    pub fn new(builder: &Builder) -> Self {
        let (rows, cols) = (given(builder, InputColumn::Rows), given(builder, InputColumn::Cols));
        let stride = builder.add(cols, 2);
        let size = builder.within(builder.mul(builder.add(rows, 2), stride), 0, MAX_CELLS as i64);
        let (first, last) = (builder.add(stride, 1), builder.sub(builder.sub(size, stride), 2));
        let mask = builder.buffer(Start::Boards(1), true);
        Self { rows, cols, stride, size, first, last, mask, coordinates: RefCell::default() }
    }
}

impl Lowerer<'_> {
    pub fn mark_frame(&self) {
        self.fill_frame(self.board.mask, ONE);
        // On a torus the frames of grids hold copies of cells, so none of them can stand in for the mask.
        self.edit(|program| program.frame_mask = (!self.program.wraps).then_some(self.board.mask));
    }

    pub fn fill_frame(&self, grid: Buf, value: Val) {
        let Board { rows, stride, size, .. } = self.board;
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
        let Board { rows, cols, stride, .. } = self.board;
        self.took(Shortcut::TorusFrame);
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

    pub fn in_frame(&self, index: Val) -> Val {
        self.ne(self.load(self.board.mask, index), 0)
    }

    /// Promises that an index is of a cell on the board.
    pub fn inside(&self, index: impl Operand) -> Val {
        self.within(index, self.board.first, self.board.last)
    }

    /// The index of a row and column from 0.
    pub fn index_at(&self, row: impl Operand, col: impl Operand) -> Val {
        let (row, col) =
            (self.within(row, 0, self.sub(self.board.rows, 1)), self.within(col, 0, self.sub(self.board.cols, 1)));
        let index = self.inside(self.add(self.add(self.mul(row, self.board.stride), col), self.board.first));
        self.know_coordinates(index, (row, col));
        index
    }

    /// The index has just been worked out, and so have they.
    pub fn know_coordinates(&self, index: Val, coordinates: (Val, Val)) {
        self.board.coordinates.borrow_mut().insert(index, coordinates);
    }

    /// The row and column from 0.
    pub fn coordinates(&self, index: Val) -> (Val, Val) {
        if let Some(&known) = self.board.coordinates.borrow().get(&index) {
            return known;
        }
        let Board { rows, cols, stride, first, .. } = self.board;
        let offset = self.within(self.sub(index, first), 0, self.board.size);
        let row = self.within(self.binary(Op::UnsignedDiv, offset, stride), 0, self.sub(rows, 1));
        (row, self.within(self.sub(offset, self.mul(row, stride)), 0, self.sub(cols, 1)))
    }

    pub fn delta(&self, dir: Dir) -> Val {
        self.add(self.mul(dir.0, self.board.stride), dir.1)
    }

    /// Whether neither part is longer than 1.
    pub fn is_short(&self, dir: Dir) -> Val {
        self.and(self.between(dir.0, -1, 1), self.between(dir.1, -1, 1))
    }

    pub fn is_surely_large(&self) -> Val {
        self.binary(Op::Surely, self.le(LARGE_BOARD, self.board.size), 0)
    }

    pub fn is_surely_short(&self, dir: Dir) -> Val {
        self.binary(Op::Surely, self.is_short(dir), 0)
    }

    pub fn between(&self, value: Val, low: impl Operand, high: impl Operand) -> Val {
        self.and(self.le(low, value), self.le(value, high))
    }

    /// The row and column as the rule file numbers them.
    pub fn row_col(&self, cell: Cell) -> (Val, Val) {
        let origin = self.program.origin;
        match cell {
            Cell::Loose(row, col) => (row, col),
            Cell::On(index, known) => {
                let (row, col) = known.unwrap_or_else(|| self.coordinates(index));
                (self.add(row, origin), self.add(col, origin))
            }
            Cell::Step(..) if self.program.wraps => self.row_col(Cell::On(self.locate(cell, || {}), None)),
            Cell::Step(from, dir) => {
                let (row, col) = self.row_col(Cell::On(from, None));
                (self.binary(Op::WrappingAdd, row, dir.0), self.binary(Op::WrappingAdd, col, dir.1))
            }
        }
    }

    /// A cell from its row and column, which on a torus wrap around.
    pub fn cell_at(&self, row: Val, col: Val) -> Cell {
        if !self.program.wraps {
            return Cell::Loose(row, col);
        }
        let shift = Val::Const(-self.program.origin);
        let wrap = |value, length| self.wrap_axis(self.modulo(value, length), shift, length);
        let (row, col) = (wrap(row, self.board.rows), wrap(col, self.board.cols));
        Cell::On(self.index_at(row, col), Some((row, col)))
    }

    /// `position + offset` on an axis that wraps around.
    pub fn wrap_axis(&self, position: Val, offset: Val, length: Val) -> Val {
        let sum = self.add(position, self.modulo(offset, length));
        self.within(self.select(self.lt(sum, length), sum, self.sub(sum, length)), 0, self.sub(length, 1))
    }

    /// The cell one offset away, on the far side if that is off the board.
    pub fn wrapped_step(&self, from: Val, dir: Dir) -> Val {
        let (row, col) = self.coordinates(from);
        self.index_at(self.wrap_axis(row, dir.0, self.board.rows), self.wrap_axis(col, dir.1, self.board.cols))
    }

    /// The index of a cell that is known now to be on the board.
    pub fn on_board(&self, cell: Cell) -> Option<Val> {
        (self.program.wraps || matches!(cell, Cell::On(..))).then(|| self.locate(cell, || {}))
    }

    /// The index of a cell. If it is off the board, `missing` runs instead and must not come back.
    pub fn locate(&self, cell: Cell, missing: impl FnOnce()) -> Val {
        if let (Cell::Step(from, dir), true) = (cell, self.program.wraps) {
            let (off, index) = self.probe(cell);
            return self.inside(self.choose(off, || self.wrapped_step(from, dir), || index));
        }
        let (off, index) = self.probe(cell);
        self.when(off, missing);
        if off == ZERO { index } else { self.inside(index) }
    }

    /// Whether a cell is off the board, and its index if it is not. A torus counts as flat here.
    pub fn probe(&self, cell: Cell) -> (Val, Val) {
        let Board { stride, first, .. } = self.board;
        match cell {
            Cell::On(index, _) => (ZERO, index),
            Cell::Loose(row, col) => {
                let from_zero = |value| self.binary(Op::WrappingAdd, value, -self.program.origin);
                let (row, col) = (from_zero(row), from_zero(col));
                (self.is_outside(row, col), self.add(self.add(self.mul(row, stride), col), first))
            }
            Cell::Step(from, dir) => {
                let index = self.add(from, self.delta(dir));
                let far = || self.leaves_board(from, dir);
                (self.choose(self.is_surely_short(dir), || self.in_frame(index), far), index)
            }
        }
    }

    fn is_outside(&self, row: Val, col: Val) -> Val {
        self.not(self.and(self.below(row, self.board.rows), self.below(col, self.board.cols)))
    }

    pub fn leaves_board(&self, from: Val, dir: Dir) -> Val {
        let (row, col) = self.coordinates(from);
        self.is_outside(self.binary(Op::WrappingAdd, row, dir.0), self.binary(Op::WrappingAdd, col, dir.1))
    }

    pub fn is_on_board(&self, cell: Cell) -> Val {
        if self.program.wraps { ONE } else { self.not(self.probe(cell).0) }
    }

    pub fn is_on_border(&self, cell: Cell) -> Val {
        if let Cell::On(index, None) = cell {
            // The last column, the frame's two and the first column lie side by side.
            let Board { stride, size, .. } = self.board;
            let (index, two_rows) = (self.inside(index), self.mul(stride, 2));
            let at_side = self.lt(self.modulo(self.add(index, 2), stride), 4);
            return self.or(at_side, self.or(self.lt(index, two_rows), self.le(self.sub(size, two_rows), index)));
        }
        let (row, col) = self.row_col(cell);
        let origin = self.program.origin;
        let at_end = |value, length| self.or(self.eq(value, origin), self.eq(value, self.add(length, origin - 1)));
        self.and(self.is_on_board(cell), self.or(at_end(row, self.board.rows), at_end(col, self.board.cols)))
    }

    /// Visits each row's number from 0 and the index of its first cell.
    pub fn each_row(&self, body: impl FnOnce(Val, Val)) {
        self.count_up(0, self.board.rows, |row| body(row, self.index_at(row, 0)));
    }

    /// Visits each cell row by row, as an index and as a value.
    pub fn each_cell(&self, body: impl FnOnce(Val, Value)) {
        self.each_row(|row, start| {
            self.count_up(start, self.add(start, self.board.cols), |index| {
                let col = self.within(self.sub(index, start), 0, self.sub(self.board.cols, 1));
                body(index, Value::Cell(Cell::On(index, Some((row, col)))));
            });
        });
    }

    pub fn each_border_cell(&self, body: impl FnOnce(Value)) {
        let Board { rows, cols, .. } = self.board;
        self.each_row(|row, start| {
            let whole = self.or(self.eq(row, 0), self.eq(row, self.sub(rows, 1)));
            let gap = self.select(whole, 1, self.sub(cols, 1));
            self.count_up(0, self.select(whole, cols, self.min(cols, 2)), |nth| {
                let col = self.within(self.mul(nth, gap), 0, self.sub(cols, 1));
                body(Value::Cell(Cell::On(self.inside(self.add(start, col)), Some((row, col)))));
            });
        });
    }
}
