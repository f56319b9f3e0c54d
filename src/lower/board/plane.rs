//! Endless boards. A *window* of the plane is stored, and a case that needs a cell beyond it runs again in a larger one.
//!
//! A grid's frame holds its background, which is what every cell beyond the window reads as.

use std::array::from_fn;
use std::cell::RefCell;

use super::{Cell, Geometry};
use crate::hir::Ends;
use crate::ir::{self, Buf, Failure, Guessed, Op, Stmt, Val, Var};
use crate::lower::emit::{Emitter, ONE, ZERO};

/// The row and column of a cell that is beyond every window. Cells from half as far on are taken to be around it.
const FAR: i64 = 1 << 62;

/// Stored rows and columns: from the first of each up to, but not including, the end. It is empty if either is.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub first: [Val; 2],
    pub end: [Val; 2],
}

/// A rectangle outside which a grid holds only its background. Writes widen it, and asking for it narrows it.
#[derive(Clone)]
struct Bounds {
    bufs: Vec<Buf>,
    /// How far it reaches from the window's opposite side: up, down, left and right. All are 0 when it is empty.
    reach: [Var; 4],
    /// Where along each side a cell was last found that is unlike the background.
    witness: [Var; 4],
    is_asked_for: bool,
    /// If not, it costs less to narrow it once than to look at each value that is written.
    is_asked_often: bool,
}

pub(super) struct Plane {
    bounds: RefCell<Vec<Bounds>>,
    /// Whether the far cell is being visited, and the furthest from it that anything has been looked up.
    is_far: Var,
    radius: Var,
}

impl Plane {
    pub fn new(e: &Emitter) -> Self {
        Plane { bounds: RefCell::default(), is_far: e.new_var(), radius: e.new_var() }
    }
}

impl Geometry<'_> {
    /// Ends this run of the case, for the sake of a cell beyond the window.
    pub(super) fn outgrow(&self, (row, col): (Val, Val)) {
        let place = Val::Const(self.place.get().packed());
        self.push(Stmt::Fail(Failure::WrongGuess(Guessed::Window), vec![row, col, place]));
    }

    /// Like `try_locate`, for a look at a cell that leaves it as it is.
    pub fn peek(&self, cell: Cell) -> (Val, Val) {
        let (off, index) = self.try_locate(cell);
        if let (Cell::Loose(row, col), true) = (cell, self.shape.is_endless()) {
            self.when(self.choose(off, || self.is_on_far_cell(), || ZERO), || {
                for (_, at) in [(1, row), (2, col)].into_iter().filter(|&(axis, _)| self.is_endless_along(axis)) {
                    let offset = self.sub(self.select(self.lt(at, FAR / 2), FAR, at), FAR);
                    self.set(self.plane.radius, self.max(self.plane.radius, self.max(offset, self.sub(0, offset))));
                }
            });
        }
        (off, index)
    }

    pub fn is_on_far_cell(&self) -> Val {
        self.get(self.plane.is_far)
    }

    fn is_endless_along(&self, axis: usize) -> bool {
        self.shape.ends[axis] == Ends::Endless
    }

    /// Where a grid has the value of a cell that is within the edges.
    pub fn index_to_read(&self, cell: Cell) -> Val {
        let anywhere = || {
            let (off, index) = self.peek(cell);
            self.select(off, 0, index)
        };
        let index = match cell {
            Cell::On(index, _) => return index,
            Cell::Step(from, dir) if !self.shape.may_wrap() => {
                self.choose(self.is_surely_short(dir), || self.add(from, self.delta(dir)), anywhere)
            }
            _ => anywhere(),
        };
        self.within(index, 0, self.sub(self.size, 1))
    }

    /// Visits a cell that is far from everything; if one axis is not endless, a whole line of them across it. Gives how
    /// far from those anything was looked up.
    pub fn each_far_cell(&self, visit: impl FnOnce(Cell)) -> Val {
        self.set(self.plane.radius, 0);
        self.set(self.plane.is_far, 1);
        let across = (1..3).find(|&axis| !self.is_endless_along(axis));
        self.count_up(0, across.map_or(ONE, |axis| self.lengths()[axis]), |nth| {
            let at = |axis| if across == Some(axis) { self.add(nth, self.starts[axis]) } else { Val::Const(FAR) };
            visit(Cell::Loose(at(1), at(2)));
        });
        self.set(self.plane.is_far, 0);
        self.min(self.plane.radius, FAR / 2)
    }

    pub fn whole_area(&self) -> Area {
        Area { first: [ZERO; 2], end: [self.rows, self.cols] }
    }

    /// The empty area that `hull` can start from.
    pub fn no_area(&self) -> Area {
        Area { first: [self.rows, self.cols], end: [ZERO; 2] }
    }

    /// An empty area is `no_area`, here and in what is given.
    pub fn hull(&self, a: Area, b: Area) -> Area {
        let first = from_fn(|axis| self.min(a.first[axis], b.first[axis]));
        Area { first, end: from_fn(|axis| self.max(a.end[axis], b.end[axis])) }
    }

    /// The least area that holds each index that `each` passes on.
    pub fn area_around(&self, each: impl FnOnce(&dyn Fn(Val))) -> Area {
        let reach = from_fn(|_| self.var(0));
        each(&|index| self.widen(reach, index, ONE));
        self.area_of(reach)
    }

    pub fn sides_of(&self, area: Area) -> [Val; 2] {
        from_fn(|axis| self.within(self.max(self.sub(area.end[axis], area.first[axis]), 0), 0, self.size))
    }

    /// The index of the first cell of an area, or of any cell if it is empty.
    pub fn corner_of(&self, area: Area) -> Val {
        let [row, col] = from_fn(|axis| self.min(area.first[axis], self.sub([self.rows, self.cols][axis], 1)));
        self.index_at(row, col)
    }

    /// An area with a margin along the endless axes, and the whole of any other. The window is made to hold it.
    pub fn padded(&self, area: Area, margin: Val) -> Area {
        let whole = self.whole_area();
        let pick = |axis: usize, wider, all| if self.is_endless_along(axis + 1) { wider } else { all };
        let first: [Val; 2] = from_fn(|axis| pick(axis, self.sub(area.first[axis], margin), ZERO));
        let end: [Val; 2] = from_fn(|axis| pick(axis, self.add(area.end[axis], margin), whole.end[axis]));
        let is_empty = self.le(area.end[0], area.first[0]);
        self.when(self.not(is_empty), || {
            for [row, col] in [first, end.map(|end| self.sub(end, 1))] {
                self.locate(Cell::Loose(self.add(row, self.starts[1]), self.add(col, self.starts[2])), || {});
            }
        });
        let settle = |axis: usize, at, empty| self.within(self.select(is_empty, empty, at), 0, whole.end[axis]);
        let first = from_fn(|axis| settle(axis, first[axis], whole.end[axis]));
        Area { first, end: from_fn(|axis| settle(axis, end[axis], ZERO)) }
    }

    /// Visits each stored row's number and the index of its first cell in the area.
    pub fn each_row_in(&self, area: Area, body: impl FnOnce(Val, Val)) {
        self.count_up(area.first[0], area.end[0], |row| body(row, self.index_at(row, area.first[1])));
    }

    pub fn each_cell_in(&self, area: Area, body: impl FnOnce(Val, Cell)) {
        if !self.shape.is_endless() {
            return self.each_cell(body);
        }
        let [_, width] = self.sides_of(area);
        self.each_row_in(area, |row, start| {
            self.count_up(start, self.add(start, width), |index| {
                let col = self.within(self.add(self.sub(index, start), area.first[1]), 0, self.sub(self.cols, 1));
                let index = self.inside(index);
                body(index, Cell::On(index, Some((row, col))));
            });
        });
    }

    fn bounds_of(&self, bufs: &[Buf], is_asked_for: bool) -> Bounds {
        let mut all = self.plane.bounds.borrow_mut();
        let number = all.iter().position(|bounds| bounds.bufs == bufs).unwrap_or_else(|| {
            let [reach, witness] = from_fn(|_| from_fn(|_| self.new_var()));
            all.push(Bounds { bufs: bufs.to_vec(), reach, witness, is_asked_for, is_asked_often: false });
            all.len() - 1
        });
        all[number].is_asked_for |= is_asked_for;
        all[number].is_asked_often |= is_asked_for && self.may_repeat();
        all[number].clone()
    }

    fn area_of(&self, reach: [Var; 4]) -> Area {
        let lengths = [self.rows, self.cols];
        let get = |side: usize| self.within(self.min(reach[side], lengths[side / 2]), 0, lengths[side / 2]);
        Area { first: from_fn(|axis| self.sub(lengths[axis], get(2 * axis))), end: from_fn(|axis| get(2 * axis + 1)) }
    }

    fn set_reach(&self, reach: [Var; 4], area: Area) {
        for (axis, length) in [self.rows, self.cols].into_iter().enumerate() {
            self.set(reach[2 * axis], self.sub(length, area.first[axis]));
            self.set(reach[2 * axis + 1], area.end[axis]);
        }
    }

    /// The index may be in the frame, where undoing a fill writes.
    fn widen(&self, reach: [Var; 4], index: Val, is_wanted: Val) {
        let known = self.coordinates.borrow().get(&index).copied();
        let (row, col) = known.unwrap_or_else(|| {
            let index = self.within(index, 0, self.size);
            let [row, col] =
                [Op::UnsignedDiv, Op::UnsignedMod].map(|op| self.sub(self.binary(op, index, self.stride), 1));
            (row, col)
        });
        let needed = [self.sub(self.rows, row), self.add(row, 1), self.sub(self.cols, col), self.add(col, 1)];
        reach
            .into_iter()
            .zip(needed)
            .for_each(|(own, needed)| self.set(own, self.max(own, self.select(is_wanted, needed, 0))));
    }

    /// Says that a grid, which has just been written in bulk, holds only its background outside an area.
    pub fn confine(&self, bufs: &[Buf], area: Area) {
        self.set_reach(self.bounds_of(bufs, false).reach, area);
    }

    /// The least area outside which a grid holds only its background; on a board that is not endless, all of it.
    pub fn extent_of(&self, bufs: &[Buf]) -> Area {
        if !self.shape.is_endless() {
            return self.whole_area();
        }
        let Bounds { reach, witness, .. } = self.bounds_of(bufs, true);
        let is_unlike =
            |index| self.not(self.all(bufs.iter().map(|&buf| self.eq(self.load(buf, index), self.load(buf, 0)))));
        self.block(|done| {
            self.block(|is_empty| {
                for side in 0..4 {
                    let (axis, along) = (side / 2, 1 - side / 2);
                    self.looping(|is_tight| {
                        let Area { first, end } = self.area_of(reach);
                        self.leave_if(self.le(end[axis], first[axis]), is_empty);
                        let line = if side % 2 == 0 { first[axis] } else { self.sub(end[axis], 1) };
                        let index = |at| if axis == 0 { self.index_at(line, at) } else { self.index_at(at, line) };
                        self.leave_if(is_unlike(index(self.get(witness[side]))), is_tight);
                        self.count_up(first[along], end[along], |at| {
                            self.when(is_unlike(index(at)), || {
                                self.set(witness[side], at);
                                self.leave(is_tight);
                            });
                        });
                        self.set(reach[side], self.sub(reach[side], 1));
                    });
                }
                self.leave(done);
            });
            self.set_reach(reach, self.no_area());
        });
        self.area_of(reach)
    }

    /// Makes every write to a grid whose extent is asked for widen its bounds.
    pub fn watch_extents(&self, body: &mut Vec<Stmt>) {
        for Bounds { bufs, reach, is_asked_often, .. } in
            self.plane.bounds.borrow().iter().filter(|bounds| bounds.is_asked_for)
        {
            ir::rewrite(body, &mut |stmt, out| {
                let (code, ()) = self.capture(|| match &stmt {
                    Stmt::Store(buf, index, value) if bufs.contains(buf) => {
                        let is_wanted = if *is_asked_often { self.ne(*value, self.load(*buf, 0)) } else { ONE };
                        self.widen(*reach, *index, is_wanted);
                    }
                    Stmt::Call(_, host, _) if host.signature().writes().any(|buf| bufs.contains(&buf)) => {
                        self.set_reach(*reach, self.whole_area());
                    }
                    _ => {}
                });
                out.extend(code.stmts);
                out.push(stmt);
            });
        }
    }

    /// What a frame needs to show an area.
    pub fn view_of(&self, area: Area) -> [Val; 6] {
        let ([rows, cols], (top, left)) = (self.sides_of(area), self.coordinates(self.corner_of(area)));
        [top, left, rows, cols, self.starts[1], self.starts[2]]
    }

    pub fn is_in_area(&self, cell: Cell, area: Area) -> Val {
        let (at, sides): ([Val; 2], _) = (self.row_col(cell).into(), self.sides_of(area));
        self.all((0..2).map(|axis| {
            let first = self.add(area.first[axis], self.starts[axis + 1]);
            self.below(self.binary(Op::WrappingAdd, at[axis], self.sub(0, first)), sides[axis])
        }))
    }
}
