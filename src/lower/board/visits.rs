//! Going through the cells of the board, and listing some of them.

use super::{Cell, Dir, Geometry};
use crate::hir::{Ends, LAYER};
use crate::internals::Shortcut;
use crate::ir::{Buf, Start, Val};
use crate::lower::emit::{ONE, Stack, ZERO};

const SHORT_ROW: i64 = 32;

impl Geometry<'_> {
    /// Visits each row's number from 0 and the index of its first cell.
    pub fn each_row(&self, body: impl FnOnce(Val, Val)) {
        self.count_up(0, self.rows, |row| body(row, self.index_at(row, 0)));
    }

    /// Visits each cell row by row, and its index.
    pub fn each_cell(&self, body: impl FnOnce(Val, Cell)) {
        self.each_row(|row, start| {
            self.count_up(start, self.add(start, self.cols), |index| {
                let col = self.within(self.sub(index, start), 0, self.sub(self.cols, 1));
                self.know_coordinates(index, (row, col));
                body(index, Cell::On(index, Some((row, col))));
            });
        });
    }

    /// Whether `each_cell_where` pays. A short row fills no vector, and its end is a branch that is hard to guess.
    pub fn has_short_rows(&self) -> Val {
        let suits = self.may_repeat() && self.is_plain() && self.may_take(Shortcut::JoinedRows);
        if suits { self.le(self.cols, SHORT_ROW) } else { ZERO }
    }

    /// Visits the cells that pass a test in one loop, which runs over the frame between the rows as well.
    pub fn each_cell_where(&self, test: impl FnOnce(Val) -> Val, body: impl FnOnce(Val)) {
        self.took(Shortcut::JoinedRows);
        let (first, end) = self.span_of_rows(ZERO, self.rows);
        let end = self.within(end, 0, self.size);
        self.count_up(first, end, |index| {
            self.when(self.and(test(index), self.not(self.in_frame(index))), || body(self.inside(index)));
        });
    }

    pub fn each_border_cell(&self, body: impl FnOnce(Cell)) {
        let cols = self.cols;
        self.each_row(|row, start| {
            let whole = self.is_at_edge(self.stored_parts((row, ZERO)), 2);
            let ends = if self.shape.ends[2] == Ends::Closed { self.min(cols, 2) } else { ZERO };
            let gap = self.select(whole, 1, self.sub(cols, 1));
            self.count_up(0, self.select(whole, cols, ends), |nth| {
                let col = self.within(self.mul(nth, gap), 0, self.sub(cols, 1));
                body(Cell::On(self.inside(self.add(start, col)), Some((row, col))));
            });
        });
    }

    /// The index after the last row and its frame.
    pub fn end_of_rows(&self) -> Val {
        self.sub(self.size, self.stride)
    }

    /// The index of the first cell of some rows, and the one after the last. The frame between them is included.
    pub fn span_of_rows(&self, first: Val, end: Val) -> (Val, Val) {
        let stride = self.stride;
        (self.add(self.mul(self.add(first, 1), stride), 1), self.sub(self.mul(self.add(end, 1), stride), 1))
    }

    /// Visits each step that leads in over the border.
    pub fn each_way_in(&self, visit: impl FnOnce(Val, Dir)) {
        let sides = 2 * self.shape.axes().len();
        let [down, across] = [[-1, 1, 0, 0, -LAYER, LAYER], [0, 0, -1, 1, 0, 0]]
            .map(|own| self.buffer(Start::Data(own[..sides].into()), false));
        self.each_border_cell(|cell| {
            let index = self.try_locate(cell).1;
            self.count_up(0, sides as i64, |side| {
                let dir = Dir(self.load(down, side), self.load(across, side));
                let is_outside = match self.is_plain() {
                    true => self.in_frame(self.sub(index, self.delta(dir))),
                    false => self.try_locate(Cell::Step(index, self.opposite(dir))).0,
                };
                self.when(is_outside, || visit(index, dir));
            });
        });
    }

    /// A list of cells with room for the whole board.
    pub fn cell_queue(&self) -> Stack {
        Stack { items: self.buffer(Start::Boards(1), false), len: self.new_var() }
    }

    pub fn enqueue_cell(&self, queue: Stack, index: Val) {
        self.enqueue_cell_if(queue, index, ONE);
    }

    /// The cell is written whether or not it is wanted, which saves a branch. The frame leaves room for that.
    pub fn enqueue_cell_if(&self, queue: Stack, index: Val, is_wanted: Val) {
        let end = self.get(queue.len);
        self.store(queue.items, end, index);
        self.set(queue.len, self.within(self.add(end, is_wanted), 0, self.size));
    }

    /// `visited` lists the cells that the last search marked, if it can run twice. It ends empty.
    pub fn unmark(&self, marks: &[Buf], visited: Stack) {
        if self.may_repeat() {
            visited.each(self, |index| marks.iter().for_each(|&grid| self.store(grid, index, 0)));
        }
        self.set(visited.len, 0);
    }

    /// For the rows or columns from one side: the first cell, how far apart they and their cells are, their length, and
    /// their number. With layers they are those of the first.
    pub fn lines_from(&self, toward: Dir) -> [Val; 5] {
        let Geometry { height: rows, cols, stride, .. } = *self;
        let is_row = self.eq(toward.0, 0);
        let far_end = |part, length| self.select(self.lt(0, part), self.sub(length, 1), 0);
        let first = self.index_at(far_end(toward.0, rows), far_end(toward.1, cols));
        let step = self.select(is_row, 1, stride);
        let gap = self.select(self.lt(0, self.select(is_row, toward.1, toward.0)), self.sub(0, step), step);
        let (apart, length) = (self.select(is_row, stride, 1), self.select(is_row, cols, rows));
        [first, apart, gap, length, self.select(is_row, rows, cols)]
    }

    pub fn border_length(&self) -> Val {
        let (rows, cols, inner) = (self.rows, self.cols, |side| self.max(self.sub(side, 2), 0));
        self.within(self.sub(self.mul(rows, cols), self.mul(inner(rows), inner(cols))), 0, self.size)
    }
}
