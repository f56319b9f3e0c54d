//! Lists that take no storage: each element is worked out from its index.

use super::Storage;
use super::layout::{Layout, Sequence, TrailWalk};
use super::value::{Value, View};
use crate::ir::{MAX_ELEMENTS, Op, Val};
use crate::lower::board::{Dir, Geometry};
use crate::lower::emit::{Emitter, ZERO};

impl TrailWalk {
    pub(super) fn nth(self, e: &Emitter, nth: Val) -> Val {
        let TrailWalk { back, cell, head, node, behind } = self;
        e.when(e.lt(nth, behind), || {
            e.set(node, head);
            e.set(behind, 0);
        });
        e.looping(|done| {
            e.leave_if(e.eq(behind, nth), done);
            let landing = e.add(behind, e.load(back.jump, node));
            let jumps = e.le(landing, nth);
            e.set(node, e.select(jumps, e.load(back.far, node), e.load(back.near, node)));
            e.set(behind, e.within(e.select(jumps, landing, e.add(behind, 1)), 0, MAX_ELEMENTS));
        });
        e.load(cell, node)
    }
}

impl Sequence {
    pub fn of_length(self, len: Val) -> View {
        View::new(Layout::Computed(self), len)
    }
}

impl Storage<'_> {
    pub(super) fn nth(&self, sequence: Sequence, nth: Val) -> Value {
        let (rows, cols, size) = (self.rows(), self.cols(), self.grid_size());
        let cell = |row, col| Value::at(self.index_at(row, col));
        let divide = |n, by| [Op::UnsignedDiv, Op::UnsignedMod].map(|op| self.binary(op, self.within(n, 0, size), by));
        match sequence {
            // The `min` changes nothing, but tells the optimiser how large it can be.
            Sequence::Numbers(first, last) => self.min(self.add(first, nth), last).into(),
            Sequence::Board => {
                let [row, col] = divide(nth, cols);
                cell(row, col)
            }
            Sequence::Area(first, width) => {
                let [row, col] = divide(nth, self.within(width, 1, size));
                Value::at(self.inside(self.add(first, self.delta(Dir(row, col)))))
            }
            Sequence::Border => {
                let bottom = self.sub(self.border_length(), cols);
                let [row, side] = divide(self.max(self.sub(nth, cols), 0), self.min(cols, 2));
                let by_band = |top, middle, last| {
                    self.select(self.lt(nth, cols), top, self.select(self.lt(nth, bottom), middle, last))
                };
                let col = by_band(nth, self.mul(side, self.sub(cols, 1)), self.sub(nth, bottom));
                cell(by_band(ZERO, self.add(row, 1), self.sub(rows, 1)), col)
            }
            Sequence::Line(first, gap) => Value::at(self.inside(self.add(first, self.mul(nth, gap)))),
            Sequence::Lines { first, apart, gap, length } => {
                Value::List(Sequence::Line(self.add(first, self.mul(nth, apart)), gap).of_length(length))
            }
            Sequence::Orbit(from, steps) => {
                let along = |axis: usize, len| self.wrap_axis(from[axis], self.mul(self.add(nth, 1), steps[axis]), len);
                cell(along(0, rows), along(1, cols))
            }
            Sequence::Trail(walk) => Value::at(walk.nth(self, nth)),
        }
    }

    pub fn orbit(&self, from: Val, dir: Dir) -> View {
        let (rows, cols, size) = (self.rows(), self.cols(), self.grid_size());
        let steps = [self.modulo(dir.0, rows), self.modulo(dir.1, cols)];
        let period = |length, step| self.div(length, greatest_divisor(self, length, step));
        let (down, across) = (period(rows, steps[0]), period(cols, steps[1]));
        let len = self.sub(self.mul(down, period(across, down)), 1);
        Sequence::Orbit(self.coordinates(from).into(), steps).of_length(self.within(len, 0, size))
    }

    /// The rows or columns, each from the side that `toward` points at.
    pub fn lanes(&self, toward: Dir) -> Value {
        let [first, apart, gap, length, count] = self.lines_from(toward);
        Value::List(Sequence::Lines { first, apart, gap, length }.of_length(count))
    }
}

/// Of a positive number and one that is not negative.
fn greatest_divisor(e: &Geometry, a: Val, b: Val) -> Val {
    let (a, b) = (e.var(a), e.var(b));
    e.looping(|done| {
        e.leave_if(e.eq(b, 0), done);
        let rest = e.modulo(a, b);
        e.set(a, b);
        e.set(b, rest);
    });
    e.within(a, 1, e.grid_size())
}
