//! The board's geometry. Every grid is stored inside a frame one cell wide, so a neighbour is one addition away.
//!
//! Only this room knows the stride, the origin and how an index is made. It may use `emit`.

mod axes;
mod cells;
mod directions;
mod frame;
mod visits;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::hir::Program;
use crate::input::MAX_CELLS;
use crate::ir::{Buf, InputColumn, Op, Start, Val};
use crate::lower::emit::{Emitter, ONE, ZERO, given};
pub(crate) use axes::Axis;

/// A processor can learn the branches of a search that is repeated on a board smaller than this.
const LARGE_BOARD: i64 = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cell {
    /// On the board: an index into the framed board, and the row and column from 0 where they cost nothing.
    On(Val, Option<(Val, Val)>),
    /// A cell on the board plus an offset.
    Step(Val, Dir),
    /// Any row and column, as the rule file numbers them.
    Loose(Val, Val),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dir(pub Val, pub Val);

pub(crate) const DOWN: Dir = Dir(ONE, ZERO);

pub(crate) struct Geometry<'a> {
    emitter: &'a Emitter<'a>,
    origin: i64,
    wraps: bool,
    rows: Val,
    cols: Val,
    stride: Val,
    size: Val,
    /// The indexes of the first and the last cell of the board.
    first: Val,
    last: Val,
    mask: Buf,
    /// The row and column of some indexes, where they cost less than dividing.
    coordinates: RefCell<FxHashMap<Val, (Val, Val)>>,
}

builds_on!(Geometry.emitter: Emitter<'a>);

impl<'a> Geometry<'a> {
    pub fn new(e: &'a Emitter<'a>, &Program { origin, wraps, .. }: &Program) -> Self {
        let (rows, cols) = (given(e, InputColumn::Rows), given(e, InputColumn::Cols));
        let stride = e.add(cols, 2);
        let size = e.within(e.mul(e.add(rows, 2), stride), 0, MAX_CELLS as i64);
        let (first, last) = (e.add(stride, 1), e.sub(e.sub(size, stride), 2));
        let mask = e.buffer(Start::Boards(1), true);
        Self { emitter: e, origin, wraps, rows, cols, stride, size, first, last, mask, coordinates: RefCell::default() }
    }

    pub fn rows(&self) -> Val {
        self.rows
    }

    pub fn cols(&self) -> Val {
        self.cols
    }

    /// The number of cells, frame included.
    pub fn grid_size(&self) -> Val {
        self.size
    }

    pub fn wraps(&self) -> bool {
        self.wraps
    }

    pub fn is_surely_large(&self) -> Val {
        self.binary(Op::Surely, self.le(LARGE_BOARD, self.size), 0)
    }

    /// A buffer with a zero for each cell of the framed board.
    pub fn zero_grid(&self) -> Buf {
        self.buffer(Start::Boards(1), true)
    }
}
