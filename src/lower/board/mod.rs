//! The board's geometry. Every grid is stored inside a frame one cell wide, so a neighbour is one addition away.
//!
//! Only this room knows the stride, the origin and how an index is made. It may use `emit`.

mod axes;
mod cells;
mod directions;
mod frame;
mod plane;
mod shapes;
mod visits;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::hir::{Ends, Program, Shape};
use crate::input::MAX_CELLS;
use crate::internals::Shortcut;
use crate::ir::{Buf, InputColumn, Op, Start, Val};
use crate::lower::emit::{Emitter, ONE, ZERO, given};
pub(crate) use axes::Axis;
pub(crate) use plane::Area;
use plane::Plane;
pub(crate) use shapes::Parts;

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

/// The fast paths that take the board for a rectangle or a torus, unless it is one.
pub(crate) fn unfit_paths(shape: Shape) -> &'static [Shortcut] {
    use Shortcut::*;
    match shape.is_plain() || shape.is_torus() {
        true => &[],
        false => &[
            BestNeighbour,
            ClosedFormMove,
            RememberedSlide,
            NeighbourSteering,
            PushInLine,
            BitFlood,
            LinkedRegions,
            BulkGravity,
            BulkRotate,
        ],
    }
}

pub(crate) struct Geometry<'a> {
    emitter: &'a Emitter<'a>,
    shape: Shape,
    /// The rule file's numbers for the first stored layer, row and column.
    starts: Parts,
    /// Whether it is a torus.
    wraps: bool,
    layers: Val,
    /// The rows of one layer, and of all.
    height: Val,
    rows: Val,
    cols: Val,
    stride: Val,
    size: Val,
    /// The indexes of the first and the last cell of the board.
    first: Val,
    last: Val,
    mask: Buf,
    /// With layers, the sides on which each cell has no neighbour.
    rims: Option<Buf>,
    plane: Plane,
    /// The row and column of some indexes, where they cost less than dividing.
    coordinates: RefCell<FxHashMap<Val, (Val, Val)>>,
    /// For some rows that hold a layer, the layer and the row that they were made of.
    layered_rows: RefCell<FxHashMap<Val, [Val; 2]>>,
    /// For some indexes, the one that they are a short and constant step from.
    steps: RefCell<FxHashMap<Val, (Val, Dir)>>,
}

builds_on!(Geometry.emitter: Emitter<'a>);

impl<'a> Geometry<'a> {
    pub fn new(e: &'a Emitter<'a>, &Program { origin, shape, .. }: &Program) -> Self {
        let (rows, cols) = (given(e, InputColumn::Rows), given(e, InputColumn::Cols));
        let stride = e.add(cols, 2);
        let size = e.within(e.mul(e.add(rows, 2), stride), 0, MAX_CELLS as i64);
        let (first, last) = (e.add(stride, 1), e.sub(e.sub(size, stride), 2));
        let mask = e.buffer(Start::Boards(1), true);
        let layers = if shape.is_layered { given(e, InputColumn::Layers) } else { ONE };
        let height = if shape.is_layered { e.max(e.div(rows, e.max(layers, 1)), 1) } else { rows };
        let starts = std::array::from_fn(|axis| match shape.ends[axis] {
            Ends::Endless => given(e, InputColumn::Start(axis - 1)),
            _ => Val::Const(if shape.axes().contains(&axis) { origin } else { 0 }),
        });
        Self {
            emitter: e,
            shape,
            starts,
            wraps: shape.is_torus(),
            layers,
            height,
            rows,
            cols,
            stride,
            size,
            first,
            last,
            mask,
            rims: shape.is_layered.then(|| e.buffer(Start::Boards(1), true)),
            plane: Plane::new(e),
            coordinates: RefCell::default(),
            layered_rows: RefCell::default(),
            steps: RefCell::default(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether the frame is the edge, and every neighbour is one addition away.
    pub fn is_plain(&self) -> bool {
        self.shape.is_plain()
    }

    /// The first and the last number along an axis, unless it is endless.
    pub fn ends_of(&self, axis: usize) -> Option<[Val; 2]> {
        let first = self.starts[axis];
        (self.shape.ends[axis] != Ends::Endless).then(|| [first, self.add(first, self.sub(self.lengths()[axis], 1))])
    }

    /// What the rule file calls `layers` (0), `rows` (1) or `cols` (2).
    pub fn length_of(&self, axis: usize) -> Val {
        match self.shape.ends[axis] {
            Ends::Endless => given(self, InputColumn::Map(axis - 1)),
            _ => self.lengths()[axis],
        }
    }

    /// The rows that are stored, of all layers.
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

    /// Whether the board is a torus of one layer.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    pub fn is_surely_large(&self) -> Val {
        self.binary(Op::Surely, self.le(LARGE_BOARD, self.size), 0)
    }

    pub fn is_surely_small(&self) -> Val {
        self.binary(Op::Surely, self.lt(self.size, LARGE_BOARD), 0)
    }

    /// A buffer with a zero for each cell of the framed board.
    pub fn zero_grid(&self) -> Buf {
        self.buffer(Start::Boards(1), true)
    }
}
