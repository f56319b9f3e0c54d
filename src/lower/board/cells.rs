//! Between a cell, its row and column, and its index.

use super::{Cell, Dir, Geometry};
use crate::diagnostic::Span;
use crate::hir::Arithmetic;
use crate::ir::{Op, Operand, Val};
use crate::lower::emit::{ONE, ZERO};

/// The frame of a board of this many cells does not stay in the nearest cache.
const UNCACHED_BOARD: i64 = 1 << 16;
/// Offsets up to this length cannot overflow when they are added up.
const NEAR: i64 = 1 << 16;

impl Geometry<'_> {
    /// Promises that an index is of a cell on the board.
    pub fn inside(&self, index: impl Operand) -> Val {
        self.within(index, self.first, self.last)
    }

    /// The index of a row and column from 0.
    pub fn index_at(&self, row: impl Operand, col: impl Operand) -> Val {
        let (row, col) = (self.within(row, 0, self.sub(self.rows, 1)), self.within(col, 0, self.sub(self.cols, 1)));
        let index = self.inside(self.add(self.add(self.mul(row, self.stride), col), self.first));
        self.know_coordinates(index, (row, col));
        index
    }

    /// The index has just been worked out, and so have they.
    pub fn know_coordinates(&self, index: Val, coordinates: (Val, Val)) {
        self.coordinates.borrow_mut().insert(index, coordinates);
    }

    /// The row and column from 0.
    pub fn coordinates(&self, index: Val) -> (Val, Val) {
        if let Some(&known) = self.coordinates.borrow().get(&index) {
            return known;
        }
        let Geometry { rows, cols, stride, first, .. } = *self;
        let offset = self.within(self.sub(index, first), 0, self.size);
        let row = self.within(self.binary(Op::UnsignedDiv, offset, stride), 0, self.sub(rows, 1));
        (row, self.within(self.sub(offset, self.mul(row, stride)), 0, self.sub(cols, 1)))
    }

    /// The row and column as the rule file numbers them.
    pub fn row_col(&self, cell: Cell) -> (Val, Val) {
        match cell {
            Cell::Loose(row, col) => (row, col),
            Cell::On(index, known) => self.numbered(known.unwrap_or_else(|| self.coordinates(index))),
            Cell::Step(..) if self.wraps => self.row_col(Cell::On(self.locate(cell, || {}), None)),
            Cell::Step(from, dir) => {
                let (row, col) = self.row_col(Cell::On(from, None));
                self.wrapped((self.binary(Op::WrappingAdd, row, dir.0), self.binary(Op::WrappingAdd, col, dir.1)))
            }
        }
    }

    /// A cell from its row and column, which wrap around where the board does.
    pub fn cell_at(&self, row: Val, col: Val) -> Cell {
        if !self.wraps {
            let (row, col) = self.wrapped((row, col));
            return Cell::Loose(row, col);
        }
        let shift = self.sub(0, self.starts[1]);
        let wrap = |value, length| self.wrap_axis(self.modulo(value, length), shift, length);
        let (row, col) = (wrap(row, self.rows), wrap(col, self.cols));
        Cell::On(self.index_at(row, col), Some((row, col)))
    }

    /// The cell one offset away, on the far side if that is off the board.
    pub fn wrapped_step(&self, from: Val, dir: Dir) -> Val {
        if !(self.wraps || self.is_plain()) {
            return self.wrapped_over_edges(Cell::Step(from, dir));
        }
        let (row, col) = self.coordinates(from);
        self.index_at(self.wrap_axis(row, dir.0, self.rows), self.wrap_axis(col, dir.1, self.cols))
    }

    /// The index of a cell that is known now to be on the board.
    pub fn on_board(&self, cell: Cell) -> Option<Val> {
        (self.wraps || matches!(cell, Cell::On(..))).then(|| self.locate(cell, || {}))
    }

    /// The index of a cell. If it is off the board, `missing` runs instead and must not come back. An endless
    /// board grows to hold it.
    pub fn locate(&self, cell: Cell, missing: impl FnOnce()) -> Val {
        if let (Cell::Step(from, dir), true) = (cell, self.wraps) {
            let (off, index) = self.try_locate(cell);
            return self.inside(self.choose(off, || self.wrapped_step(from, dir), || index));
        }
        let (off, index) = self.try_enter(cell);
        self.when(off, missing);
        if off == ZERO && matches!(cell, Cell::On(..)) { index } else { self.index_of(cell, index) }
    }

    /// Like `inside`, for what `try_locate` has found for a cell.
    pub fn index_of(&self, cell: Cell, found: Val) -> Val {
        let index = self.inside(found);
        if let Cell::Step(from, dir @ Dir(Val::Const(-1..=1), Val::Const(-1..=1))) = cell
            && !(self.shape.may_wrap() || self.shape.is_layered)
        {
            self.steps.borrow_mut().insert(index, (from, dir));
        }
        if let (Cell::Loose(row, col), false) = (cell, self.shape.is_layered) {
            let [_, row, col] = self.counted_from_zero((row, col));
            let inside = |at, length| self.within(at, 0, self.sub(length, 1));
            self.know_coordinates(index, (inside(row, self.rows), inside(col, self.cols)));
        }
        index
    }

    /// The short and constant step by which an index was reached, if it was.
    pub fn step_behind(&self, index: Val) -> Option<(Val, Dir)> {
        self.steps.borrow().get(&index).copied()
    }

    /// That step, if it was taken from this cell.
    pub fn step_from(&self, from: Val, index: Val) -> Option<Dir> {
        self.step_behind(index).filter(|(own, _)| *own == from).map(|(_, dir)| dir)
    }

    /// Like `try_locate`, but an endless board grows to hold the cell.
    pub fn try_enter(&self, cell: Cell) -> (Val, Val) {
        let (off, index) = self.try_locate(cell);
        if !self.shape.is_endless() {
            return (off, index);
        }
        self.when(off, || self.when(self.is_within_edges(cell), || self.outgrow(self.row_col(cell))));
        (if self.shape.has_edges() { off } else { ZERO }, index)
    }

    /// Whether a cell is off the board, and its index if it is not. A torus counts as flat here, and an endless
    /// board as its window.
    pub fn try_locate(&self, cell: Cell) -> (Val, Val) {
        match cell {
            Cell::On(index, _) => (ZERO, index),
            Cell::Loose(row, col) => self.find_loose((row, col)),
            Cell::Step(from, dir) if !(self.wraps || self.is_plain()) => self.find_step(from, dir),
            Cell::Step(from, dir) => {
                let index = self.add(from, self.delta(dir));
                let far = || self.leaves_board(from, dir);
                (self.choose(self.is_surely_short(dir), || self.in_frame(index), far), index)
            }
        }
    }

    /// Like `locate`, for a step after which nothing else is read at the cell: on a large board, arithmetic costs
    /// less than a look at the frame.
    pub fn locate_unseen(&self, from: Val, dir: Dir, missing: impl FnOnce()) -> Val {
        if !self.is_plain() {
            return self.locate(Cell::Step(from, dir), missing);
        }
        let is_large = self.binary(Op::Surely, self.le(UNCACHED_BOARD, self.size), 0);
        let by_frame = || self.try_locate(Cell::Step(from, dir)).0;
        self.when(self.choose(is_large, || self.leaves_board(from, dir), by_frame), missing);
        self.inside(self.add(from, self.delta(dir)))
    }

    fn is_outside(&self, row: Val, col: Val) -> Val {
        self.not(self.and(self.below(row, self.rows), self.below(col, self.cols)))
    }

    fn leaves_board(&self, from: Val, dir: Dir) -> Val {
        let (row, col) = self.coordinates(from);
        self.is_outside(self.binary(Op::WrappingAdd, row, dir.0), self.binary(Op::WrappingAdd, col, dir.1))
    }

    pub fn is_on_board(&self, cell: Cell) -> Val {
        match self.shape {
            _ if self.wraps => ONE,
            shape if shape.is_endless() => self.is_within_edges(cell),
            _ => self.not(self.try_locate(cell).0),
        }
    }

    pub fn is_on_border(&self, cell: Cell) -> Val {
        if !self.is_plain() {
            return self.touches_edge(cell);
        }
        if let Cell::On(index, None) = cell {
            // The last column, the frame's two and the first column lie side by side.
            let Geometry { stride, size, .. } = *self;
            let (index, two_rows) = (self.inside(index), self.mul(stride, 2));
            let at_side = self.lt(self.modulo(self.add(index, 2), stride), 4);
            return self.or(at_side, self.or(self.lt(index, two_rows), self.le(self.sub(size, two_rows), index)));
        }
        let (row, col) = self.row_col(cell);
        let (first, before) = (self.starts[1], self.sub(self.starts[1], 1));
        let at_end = |value, length| self.or(self.eq(value, first), self.eq(value, self.add(length, before)));
        self.and(self.is_on_board(cell), self.or(at_end(row, self.rows), at_end(col, self.cols)))
    }

    /// A message about a cell, which stands where the message has `{cell}`.
    pub fn about_cell(&self, message: &str, cell: Cell) -> (String, Vec<Val>) {
        let parts = self.shown_parts(self.row_col(cell));
        (message.replace("{cell}", &format!("({})", vec!["{}"; parts.len()].join(", "))), parts)
    }

    pub fn fail_at_cell(&self, span: Span, message: &str, cell: Cell) {
        let (message, values) = self.about_cell(message, cell);
        self.fail(span, &message, &values);
    }

    /// Numbers for a cell's column and row, which differ from those of all other lines and index a grid.
    pub fn lines_through(&self, index: Val) -> (Val, Val) {
        let stride = self.stride;
        let row = self.binary(Op::UnsignedDiv, self.within(index, 0, self.size), stride);
        (self.sub(index, self.mul(row, stride)), self.add(row, stride))
    }

    pub fn offset(&self, cell: Cell, dir: Dir, span: Span) -> Cell {
        if let Some(index) = self.on_board(cell) {
            // A step is added up only when it is used, so an overflow has to be ruled out now.
            if !self.wraps {
                let least = if self.shape.is_endless() { i64::MIN / 2 } else { i64::MIN };
                let huge = |part| self.or(self.lt(i64::MAX / 2, part), self.lt(part, least));
                self.when(self.or(huge(dir.0), huge(dir.1)), || _ = self.loose_offset(cell, dir, span));
            }
            return Cell::Step(index, dir);
        }
        match (self.near(cell), self.near(Cell::Step(ZERO, dir))) {
            (Some((from, a)), Some((_, b))) => Cell::Step(from, Dir(Val::Const(a[0] + b[0]), Val::Const(a[1] + b[1]))),
            _ => self.loose_offset(cell, dir, span),
        }
    }

    /// A cell as an index and a small, constant offset, on a board where offsets simply add up.
    fn near(&self, cell: Cell) -> Option<(Val, [i64; 2])> {
        let (from, offset) = match cell {
            _ if self.shape.may_wrap() || self.shape.is_layered => return None,
            Cell::On(index, _) => (index, [0; 2]),
            Cell::Step(from, Dir(Val::Const(down), Val::Const(across))) => (from, [down, across]),
            _ => return None,
        };
        offset.iter().all(|part| (-NEAR..=NEAR).contains(part)).then_some((from, offset))
    }

    /// The offset from one cell to another, if it is a constant.
    pub fn fixed_offset(&self, from: Cell, to: Cell) -> Option<Dir> {
        let ((base, from), (same, to)) = (self.near(from)?, self.near(to)?);
        (base == same).then(|| Dir(Val::Const(to[0] - from[0]), Val::Const(to[1] - from[1])))
    }

    fn loose_offset(&self, cell: Cell, dir: Dir, span: Span) -> Cell {
        let (row, col) = self.row_col(cell);
        let row = self.combined_rows(Arithmetic::Add, row, dir.0, span);
        self.cell_at(row, self.checked(Arithmetic::Add, col, dir.1, span))
    }

    /// The cell, with a step on a torus added up once and for all.
    pub fn settled(&self, cell: Cell) -> Cell {
        if matches!(cell, Cell::Step(..)) && self.wraps { Cell::On(self.locate(cell, || {}), None) } else { cell }
    }
}
