//! `regions`: flood each group to number it, then deal the cells out to their groups in one pass over the board.

use std::rc::Rc;

use super::Lowerer;
use super::search::Keys;
use super::storage::{HomeId, Layout, Leaf, ListHome};
use super::value::{Value, View, ZERO};
use crate::hir::{Expr, Search};
use crate::ir::{Buf, MAX_ELEMENTS, Start};

impl Lowerer<'_> {
    pub fn regions(&self, expr: &Expr, search: &Search, picture: Option<Buf>) -> Value {
        // `open` is 1 on a cell that is not in a region yet; `numbers` has a cell's region plus one. Both end as zeros.
        let (open, numbers) = (self.zero_grid(), self.zero_grid());
        let (starts, lengths, cursors) = (self.column(), self.column(), self.column());
        let (count, total, queue) = (self.var(0), self.var(0), self.cell_queue());
        search.from.iter().for_each(|from| self.each_start(from, &|index| self.store(open, index, 1)));
        self.each_cell(|seed, _| {
            self.when(self.ne(self.load(open, seed), 0), || {
                let region = self.grow(&[starts, lengths, cursors], count, 1);
                let visit = |index| {
                    self.store(open, index, 0);
                    self.enqueue_cell(queue, index);
                };
                self.set(queue.len, 0);
                visit(seed);
                let expanded = self.var(0);
                self.forever(|done| {
                    let here = self.load(queue.items, self.advance(expanded));
                    self.store(numbers, here, count);
                    self.note_reached(picture, here, region);
                    self.each_move(search, here, &|step| {
                        self.try_step(search, step, self.load(open, step.next), &Keys::None, || visit(step.next));
                    });
                    self.leave_if(self.le(queue.len, expanded), done);
                });
                self.store(starts, region, total);
                self.store(cursors, region, total);
                self.store(lengths, region, queue.len);
                self.set(total, self.within(self.add(total, queue.len), 0, MAX_ELEMENTS));
            });
        });
        let cells = self.buffer(Start::Boards(1), false);
        self.each_cell(|index, _| {
            let number = self.load(numbers, index);
            self.when(self.ne(number, 0), || {
                let region = self.sub(number, 1);
                let at = self.load(cursors, region);
                self.store(cursors, region, self.within(self.add(at, 1), 0, MAX_ELEMENTS));
                self.store(cells, at, index);
                self.store(numbers, index, 0);
            });
        });
        let region = ListHome {
            items: Layout::Index(Leaf::Buf(cells), HomeId::of(expr)),
            used: total,
            runs: Some((starts, lengths)),
        };
        Value::List(View { items: Layout::List(Rc::new(region)), start: ZERO, len: self.get(count), owner: None })
    }
}
