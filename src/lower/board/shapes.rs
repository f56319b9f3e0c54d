//! Cells and steps on boards that are neither a rectangle nor a torus: cylinders, layers and endless boards.
//!
//! Layers are stored one under another as the rows of one grid. The *parts* of a cell or a dir are its layer, its row
//! in that layer and its column.

use std::array::from_fn;

use super::{Cell, Dir, Geometry};
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Ends, LAYER, MOST_LAYERED};
use crate::ir::{Op, Val};
use crate::lower::emit::{ONE, ZERO};

pub(crate) type Parts = [Val; 3];

impl Geometry<'_> {
    pub fn parts(&self, (row, col): (Val, Val)) -> Parts {
        if !self.shape.is_layered {
            return [ZERO, row, col];
        }
        if let Some(&[layer, row]) = self.layered_rows.borrow().get(&row) {
            return [layer, row, col];
        }
        let layer = self.shr(self.add(row, LAYER / 2), LAYER.ilog2() as i64);
        [layer, self.sub(row, self.mul(layer, LAYER)), col]
    }

    /// The parts that the rule file sees: two, or with layers three.
    pub fn shown_parts(&self, row_col: (Val, Val)) -> Vec<Val> {
        self.parts(row_col)[self.shape.axes()].to_vec()
    }

    fn joined(&self, [layer, row, col]: Parts) -> (Val, Val) {
        let both = if self.shape.is_layered { self.add(self.mul(layer, LAYER), row) } else { row };
        if both != row && matches!(both, Val::Reg(_)) {
            self.layered_rows.borrow_mut().insert(both, [layer, row]);
        }
        (both, col)
    }

    /// A layer and a row as one number.
    pub fn stacked(&self, layer: Val, row: Val, span: Span) -> Val {
        for (name, number) in [("layer", layer), ("row", row)] {
            let message = format!("{name} {{}} is too far out: with layers, the limit is {MOST_LAYERED} either way");
            self.fail_if(self.not(self.between(number, -MOST_LAYERED, MOST_LAYERED)), span, &message, &[number]);
        }
        let [layer, row] = [layer, row].map(|number| self.within(number, -MOST_LAYERED, MOST_LAYERED));
        self.joined([layer, row, ZERO]).0
    }

    /// Works out the row of a cell or a dir from those of two others.
    pub fn combined_rows(&self, operator: Arithmetic, a: Val, b: Val, span: Span) -> Val {
        if !self.shape.is_layered {
            return self.checked(operator, a, b, span);
        }
        let [a, b] = [a, b].map(|row| self.parts((row, ZERO)));
        self.stacked(self.checked(operator, a[0], b[0], span), self.checked(operator, a[1], b[1], span), span)
    }

    pub fn scaled(&self, operator: Arithmetic, dir: Dir, by: Val, span: Span) -> Dir {
        let [layer, row, col] = self.parts((dir.0, dir.1));
        let scale = |part| self.checked(operator, part, by, span);
        Dir(if self.shape.is_layered { self.stacked(scale(layer), scale(row), span) } else { scale(row) }, scale(col))
    }

    /// The row (0), column (1) or layer (2).
    pub fn part_of(&self, row_col: (Val, Val), part: usize) -> Val {
        self.parts(row_col)[(part + 1) % 3]
    }

    pub fn with_part(&self, row_col: (Val, Val), part: usize, value: Val, span: Span) -> (Val, Val) {
        let mut parts = self.parts(row_col);
        parts[(part + 1) % 3] = value;
        (if self.shape.is_layered { self.stacked(parts[0], parts[1], span) } else { parts[1] }, parts[2])
    }

    pub(super) fn lengths(&self) -> Parts {
        [self.layers, self.height, self.cols]
    }

    /// The parts of a stored row and column, from 0.
    pub(super) fn stored_parts(&self, (row, col): (Val, Val)) -> Parts {
        if !self.shape.is_layered {
            return [ZERO, row, col];
        }
        let layer = self.within(self.binary(Op::UnsignedDiv, row, self.height), 0, self.sub(self.layers, 1));
        [layer, self.within(self.sub(row, self.mul(layer, self.height)), 0, self.sub(self.height, 1)), col]
    }

    /// A stored row and column, as the rule file numbers them.
    pub(super) fn numbered(&self, stored: (Val, Val)) -> (Val, Val) {
        let parts = self.stored_parts(stored);
        self.joined(from_fn(|axis| self.add(parts[axis], self.starts[axis])))
    }

    pub(super) fn counted_from_zero(&self, row_col: (Val, Val)) -> Parts {
        let parts = self.parts(row_col);
        from_fn(|axis| self.binary(Op::WrappingAdd, parts[axis], self.sub(0, self.starts[axis])))
    }

    /// The same cell, brought onto the board along the axes that are picked.
    fn brought_round(&self, row_col: (Val, Val), picks: impl Fn(Ends) -> bool) -> (Val, Val) {
        let mut parts = self.parts(row_col);
        let axes: Vec<_> = self.shape.axes().filter(|&axis| picks(self.shape.ends[axis])).collect();
        for &axis in &axes {
            let (start, length) = (self.starts[axis], self.lengths()[axis]);
            parts[axis] = self.add(self.wrap_axis(self.modulo(parts[axis], length), self.sub(0, start), length), start);
        }
        if axes.is_empty() { row_col } else { self.joined(parts) }
    }

    pub(super) fn wrapped(&self, row_col: (Val, Val)) -> (Val, Val) {
        self.brought_round(row_col, |ends| ends == Ends::Wrapping)
    }

    /// The cell, on the far side wherever it is past an edge.
    pub(super) fn wrapped_over_edges(&self, cell: Cell) -> Val {
        let (row, col) = self.brought_round(self.row_col(cell), |ends| ends == Ends::Closed);
        self.locate(Cell::Loose(row, col), || {})
    }

    /// Whether a cell lies outside what is stored, and its index if it does not.
    pub(super) fn find_loose(&self, row_col: (Val, Val)) -> (Val, Val) {
        let (parts, lengths) = (self.counted_from_zero(row_col), self.lengths());
        let is_inside = self.all(self.shape.axes().map(|axis| self.below(parts[axis], lengths[axis])));
        let row = self.add(self.mul(parts[0], self.height), parts[1]);
        (self.not(is_inside), self.add(self.add(self.mul(row, self.stride), parts[2]), self.first))
    }

    pub(super) fn find_step(&self, from: Val, dir: Dir) -> (Val, Val) {
        let index = self.add(from, self.delta(dir));
        let far = || self.passed_ends(from, dir).into_iter().fold(ZERO, |any, passes| self.or(any, passes));
        let leaves = match self.rims {
            Some(rims) => {
                let parts = self.parts((dir.0, dir.1));
                let near = || self.ne(self.and(self.load(rims, from), self.rims_ahead(parts)), 0);
                self.choose(self.all(parts.map(|part| self.between(part, -1, 1))), near, far)
            }
            None => self.choose(self.is_surely_short(dir), || self.in_frame(index), far),
        };
        if !self.shape.may_wrap() {
            return (leaves, index);
        }
        let (off, found) = (self.var(0), self.var(0));
        let round = || {
            let (is_off, index) = self.find_loose(self.row_col(Cell::Step(from, dir)));
            self.set(off, is_off);
            self.when(self.not(is_off), || self.set(found, self.inside(index)));
        };
        self.branch(leaves, round, || self.set(found, self.inside(index)));
        (self.get(off), self.get(found))
    }

    /// For each axis, whether a step goes past an end of what is stored.
    fn passed_ends(&self, from: Val, dir: Dir) -> Parts {
        let (at, offset) = (self.stored_parts(self.coordinates(from)), self.parts((dir.0, dir.1)));
        from_fn(|axis| self.not(self.below(self.binary(Op::WrappingAdd, at[axis], offset[axis]), self.lengths()[axis])))
    }

    /// For each axis, whether a step goes over an edge.
    pub fn crossed_edges(&self, from: Val, dir: Dir) -> Parts {
        let passes = self.passed_ends(from, dir);
        from_fn(|axis| if self.shape.ends[axis] == Ends::Closed { passes[axis] } else { ZERO })
    }

    /// A heading that is reversed along some axes.
    pub fn bounced(&self, dir: Dir, axes: Parts, span: Span) -> Dir {
        let back = self.reversed(dir, span);
        let [ahead, back] = [dir, back].map(|dir| self.parts((dir.0, dir.1)));
        let (row, col) = self.joined(from_fn(|axis| self.select(axes[axis], back[axis], ahead[axis])));
        Dir(row, col)
    }

    /// The offset from one cell of the board to another.
    pub fn offset_between(&self, from: Val, to: Val) -> Dir {
        let [from, to] = [from, to].map(|index| self.joined(self.stored_parts(self.coordinates(index))));
        Dir(self.sub(to.0, from.0), self.sub(to.1, from.1))
    }

    /// The heading from a cell to a neighbour, which may lie round an axis that wraps, and whether it is one.
    pub(super) fn heading_between(&self, from: Cell, to: Cell) -> (Dir, Val) {
        let [from, to] = [from, to].map(|cell| self.parts(self.row_col(cell)));
        let parts: Parts = from_fn(|axis| {
            let (offset, length) =
                (self.binary(Op::WrappingAdd, to[axis], self.sub(0, from[axis])), self.lengths()[axis]);
            if self.shape.ends[axis] != Ends::Wrapping {
                return offset;
            }
            let across = self.select(self.lt(0, offset), self.sub(offset, length), self.add(offset, length));
            self.select(self.between(offset, -1, 1), offset, across)
        });
        let is_next = self.all(self.shape.axes().map(|axis| self.between(parts[axis], -1, 1)));
        let (row, col) = self.joined(parts.map(|part| self.max(self.min(part, 1), -1)));
        (Dir(row, col), is_next)
    }

    /// Whether a cell is within the edges, wherever there are any.
    pub fn is_within_edges(&self, cell: Cell) -> Val {
        if matches!(cell, Cell::On(..)) || !self.shape.has_edges() {
            return ONE;
        }
        let parts = self.counted_from_zero(self.row_col(cell));
        self.all(self.closed_axes().map(|axis| self.below(parts[axis], self.lengths()[axis])))
    }

    fn closed_axes(&self) -> impl Iterator<Item = usize> {
        self.shape.axes().filter(|&axis| self.shape.ends[axis] == Ends::Closed)
    }

    /// Whether some parts from 0 are at an edge along one of the first `axes`.
    pub(super) fn is_at_edge(&self, parts: Parts, axes: usize) -> Val {
        let at_end =
            |axis: usize| self.or(self.eq(parts[axis], 0), self.eq(parts[axis], self.sub(self.lengths()[axis], 1)));
        self.closed_axes().filter(|&axis| axis < axes).fold(ZERO, |any, axis| self.or(any, at_end(axis)))
    }

    pub(super) fn touches_edge(&self, cell: Cell) -> Val {
        self.and(self.is_within_edges(cell), self.is_at_edge(self.counted_from_zero(self.row_col(cell)), 3))
    }

    /// Gives each cell of a board with layers a bit for each side on which it has no neighbour.
    pub(super) fn mark_rims(&self) {
        let Some(rims) = self.rims else { return };
        self.each_row(|row, start| {
            let (parts, lengths) = (self.stored_parts((row, ZERO)), self.lengths());
            let bits = |axis: usize, at| self.rim_bits(axis, self.eq(at, 0), self.eq(at, self.sub(lengths[axis], 1)));
            let of_row = self.or(bits(0, parts[0]), bits(1, parts[1]));
            self.fill(rims, start, self.cols, of_row);
            for col in [ZERO, self.sub(self.cols, 1)] {
                self.store(rims, self.add(start, col), self.or(of_row, bits(2, col)));
            }
        });
    }

    fn rim_bits(&self, axis: usize, before: Val, after: Val) -> Val {
        self.or(self.select(before, 1_i64 << (2 * axis), 0), self.select(after, 2_i64 << (2 * axis), 0))
    }

    fn rims_ahead(&self, parts: Parts) -> Val {
        let bits = |axis: usize| self.rim_bits(axis, self.lt(parts[axis], 0), self.lt(0, parts[axis]));
        self.or(bits(0), self.or(bits(1), bits(2)))
    }
}
