//! Many steps along one axis at once, up to its end, around it or back and forth.

use super::{Dir, Geometry};
use crate::ir::{Op, Val};
use crate::lower::emit::ZERO;

/// A position on one axis of the board, the offset of each step, and the axis's length.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub at: Val,
    pub offset: Val,
    pub length: Val,
}

impl Geometry<'_> {
    /// `position + offset` on an axis that wraps around.
    pub fn wrap_axis(&self, position: Val, offset: Val, length: Val) -> Val {
        let sum = self.add(position, self.modulo(offset, length));
        self.within(self.select(self.lt(sum, length), sum, self.sub(sum, length)), 0, self.sub(length, 1))
    }

    pub fn least_room(&self, [down, across]: [Axis; 2]) -> Val {
        self.min(self.room(down), self.room(across))
    }

    pub fn steps_to_edge(&self, index: Val, dir: Dir) -> Val {
        self.within(self.least_room(self.axes(index, dir)), 0, self.size)
    }

    pub fn axes(&self, index: Val, dir: Dir) -> [Axis; 2] {
        let (row, col) = self.coordinates(index);
        [Axis { at: row, offset: dir.0, length: self.rows }, Axis { at: col, offset: dir.1, length: self.cols }]
    }

    /// How many steps fit before the edge.
    pub fn room(&self, Axis { at, offset, length }: Axis) -> Val {
        let cells = self.select(self.lt(0, offset), self.sub(self.sub(length, 1), at), at);
        self.choose(self.eq(offset, 0), || Val::Const(i64::MAX), || self.div(cells, self.step_length(offset, length)))
    }

    /// The length of a step that is not 0. One longer than the axis is as good as the axis's length.
    pub fn step_length(&self, offset: Val, length: Val) -> Val {
        let clamped = self.max(self.min(offset, length), self.sub(0, length));
        self.max(self.max(clamped, self.sub(0, clamped)), 1)
    }

    pub fn wrapped_far(&self, Axis { at, offset, length }: Axis, speed: Val) -> Val {
        let short = self.between(offset, self.sub(0, length), length);
        let offset = self.choose(short, || offset, || self.modulo(offset, length));
        let offset = self.within(offset, self.sub(0, length), length);
        self.wrap_axis(at, self.mul(offset, self.modulo(speed, length)), length)
    }

    /// The position and offset after bouncing along an axis for at least one step.
    pub fn bounced_far(&self, Axis { at, offset, length }: Axis, speed: Val) -> (Val, Val) {
        let (end, heading) = (self.var(at), self.var(ZERO));
        self.when(self.ne(offset, 0), || {
            // The mover keeps to the cells a whole number of steps away, and is a point on a cycle through them.
            let pace = self.step_length(offset, length);
            let (nth, first) = (self.div(at, pace), self.modulo(at, pace));
            let last = self.max(self.div(self.sub(self.sub(length, 1), first), pace), 1);
            let period = self.mul(last, 2);
            let start = self.select(self.lt(0, offset), nth, self.sub(period, nth));
            // A whole period ends facing the wall that it has reached, which a phase of 0 would not.
            let steps = self.binary(Op::UnsignedMod, self.sub(speed, 1), period);
            let phase = self.add(self.add(start, 1), steps);
            let phase = self.select(self.lt(period, phase), self.sub(phase, period), phase);
            let outward = self.le(phase, last);
            let reached = self.add(first, self.mul(self.select(outward, phase, self.sub(period, phase)), pace));
            self.set(end, self.within(reached, 0, self.sub(length, 1)));
            self.set(heading, self.select(outward, pace, self.sub(0, pace)));
        });
        (self.get(end), self.get(heading))
    }
}
