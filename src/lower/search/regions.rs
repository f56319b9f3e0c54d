//! `regions`: number each group, then deal the cells out to their groups row by row.
//!
//! On a large board whose steps all go both ways, the groups are numbered by joining linked cells. Otherwise each is
//! flooded.

use std::rc::Rc;

use super::keys::Keys;
use super::links::Links;
use crate::hir::{Expr, ExprKind, Reducer, Search, Source};
use crate::internals::Shortcut;
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::Geometry;
use crate::lower::emit::{Emitter, ONE, Stack};
use crate::lower::trace::Picture;
use crate::lower::values::{HomeId, Layout, Leaf, ListHome, Value, View};

#[derive(Clone, Copy)]
struct Groups {
    count: Var,
    /// By group: where its cells start, and how many there are. While they are dealt, a start is where the next goes.
    starts: Buf,
    lengths: Buf,
    /// The cells of every group, end to end.
    cells: Buf,
    total: Var,
    queue: Stack,
}

impl Groups {
    fn make_room_for(self, e: &Geometry, region: Val) {
        e.store(self.starts, region, self.total);
        e.increase(self.total, e.load(self.lengths, region), e.grid_size());
    }

    fn deal(self, e: &Geometry, region: Val, index: Val) {
        let at = e.load(self.starts, region);
        e.store(self.starts, region, e.within(e.add(at, 1), 0, e.grid_size()));
        e.store(self.cells, at, index);
    }

    /// Follows the last `deal`.
    fn rewind(self, e: &Geometry) {
        e.count_up(0, self.count, |region| {
            let start = e.sub(e.load(self.starts, region), e.load(self.lengths, region));
            e.store(self.starts, region, e.within(start, 0, e.grid_size()));
        });
    }

    /// Groups the cells that `each_cell` visits row by row, which include every cell that is linked to one of them.
    fn join(self, e: &Geometry, links: &Links, each_cell: impl Fn(&dyn Fn(Val))) {
        // By cell: an earlier cell of the same group, or its own index for the group's first.
        let (parents, most) = (e.buffer(Start::Boards(1), false), e.var(1));
        each_cell(&|index| {
            e.store(parents, index, index);
            let parent_of = |(next, is_linked)| e.load(parents, e.select(is_linked, next, index));
            let others: Vec<_> = links.earlier(e, index).into_iter().map(parent_of).collect();
            let parent = others.into_iter().reduce(|a, b| {
                let (low, high) = (e.min(a, b), e.max(a, b));
                e.when(e.and(e.ne(low, high), e.ne(high, index)), || unite(e, parents, low, high));
                low
            });
            e.store(parents, index, parent.unwrap_or(index));
            e.increase(most, parent.map_or(ONE, |parent| e.eq(parent, index)), e.grid_size());
        });
        let Groups { count, starts, lengths, .. } = self;
        [starts, lengths].into_iter().for_each(|column| e.reserve(column, most));
        // Each parent gives way to the number of its group.
        each_cell(&|index| {
            let parent = e.load(parents, index);
            let is_first = e.eq(parent, index);
            let region = e.select(is_first, count, e.load(parents, parent));
            e.store(parents, index, region);
            let before = e.select(is_first, 0, e.load(lengths, region));
            e.store(lengths, region, e.within(e.add(before, 1), 0, e.grid_size()));
            e.increase(count, is_first, e.grid_size());
        });
        e.count_up(0, count, |region| self.make_room_for(e, region));
        each_cell(&|index| self.deal(e, e.load(parents, index), index));
    }
}

impl Lowerer<'_> {
    pub(super) fn regions(&self, expr: &Expr, search: &Search, picture: Picture) -> Value {
        let [starts, lengths] = std::array::from_fn(|_| self.column());
        let (cells, members, queue) = (self.buffer(Start::Boards(1), false), self.zero_grid(), self.cell_queue());
        let groups = Groups { count: self.var(0), starts, lengths, cells, total: self.var(0), queue };

        let rows = (self.var(0), self.var(self.rows()));
        let from = search.from.as_ref().filter(|from| !is_board(from));
        let (marked, listed) = (from.map(|_| members), from.and_then(|from| self.mark_members(from, members, rows)));
        self.block(|done| {
            if let Some(links) = self.new_links(search, rows).filter(|_| !self.shows_events()) {
                self.block(|irregular| {
                    self.leave_if(self.not(self.is_surely_large()), irregular);
                    listed.into_iter().for_each(|listed| self.leave_if(self.are_few(listed), irregular));
                    self.find_links(search, &links, marked, irregular);
                    self.took(Shortcut::LinkedRegions);
                    match self.least_wanted_size(expr) {
                        Val::Const(..=1) if marked.is_none() => {
                            groups.join(self, &links, |visit| self.each_cell(|index, _| visit(index)))
                        }
                        least => {
                            links.list_cells(self, marked, least, queue);
                            groups.join(self, &links, |visit| queue.each(self, visit));
                        }
                    }
                    self.leave(done);
                });
            }
            if marked.is_none() {
                self.each_cell(|index, _| self.store(members, index, 1));
            }
            self.flood_groups(search, members, listed, groups, picture);
        });
        groups.rewind(self);
        let items = Layout::Index(Leaf::Buf(cells), HomeId::of(expr));
        let region = ListHome { items, first: self.new_var(), used: groups.total, runs: Some((starts, lengths)) };
        Value::List(View::new(Layout::List(Rc::new(region)), self.get(groups.count)))
    }

    /// Writes 1 on the cells of `from` and 0 on the others. It may narrow the rows down to those that have any.
    /// Gives a list of them if it runs again, and so should not cost the whole board.
    fn mark_members(&self, from: &Expr, members: Buf, (first, end): (Var, Var)) -> Option<Stack> {
        match &from.kind {
            ExprKind::Query(query)
                if query.reducer == Reducer::List
                    && is_board(&query.each.source)
                    && query.each.keys.is_empty()
                    && query.value.is_none()
                    && let Some(test) = &query.each.filter =>
            {
                self.set(first, self.rows());
                self.set(end, 0);
                self.each_row(|row, start| {
                    let count = self.var(0);
                    self.count_up(start, self.add(start, self.cols()), |index| {
                        let is_member = self.with(&[(query.each.binder, Value::at(index))], || self.scalar(test));
                        self.store(members, index, is_member);
                        self.increase(count, is_member, MAX_ELEMENTS);
                    });
                    self.when(self.ne(count, 0), || {
                        self.set(first, self.min(first, row));
                        self.set(end, self.add(row, 1));
                    });
                });
                None
            }
            _ => {
                let listed = self.may_repeat().then(|| self.cell_queue());
                listed.into_iter().for_each(|listed| self.unmark(&[members], listed));
                self.each_start(from, &|index| {
                    let is_new = || self.not(self.load(members, index));
                    listed.into_iter().for_each(|listed| self.enqueue_cell_if(listed, index, is_new()));
                    self.store(members, index, 1);
                });
                listed
            }
        }
    }

    /// `open` is 1 on a cell that is not in a region yet; `numbers` has a cell's region plus one. Both end as zeros.
    fn flood_groups(&self, search: &Search, open: Buf, listed: Option<Stack>, groups: Groups, picture: Picture) {
        let (Groups { count, starts, lengths, queue, .. }, numbers) = (groups, self.zero_grid());
        let by_rows = listed.map(|listed| {
            let by_rows = Stack::lasting(self);
            self.list_by_rows(by_rows, Some((listed, self.are_few(listed))), |index| self.load(open, index));
            by_rows
        });
        let each_member = |visit: &dyn Fn(Val)| match by_rows {
            Some(cells) => cells.each(self, visit),
            None => self.each_cell(|index, _| visit(index)),
        };
        each_member(&|seed| {
            self.when(self.ne(self.load(open, seed), 0), || {
                let region = self.grow(&[starts, lengths], count, 1);
                let visit = |index| {
                    self.store(open, index, 0);
                    self.enqueue_cell(queue, index);
                };
                self.set(queue.len, 0);
                visit(seed);
                let expanded = self.var(0);
                self.looping(|done| {
                    let here = self.load(queue.items, self.advance(expanded));
                    self.store(numbers, here, count);
                    self.note_reached(picture, here, region);
                    self.each_move(search, here, &|step| {
                        self.try_step(search, step, self.load(open, step.next), &Keys::None, || visit(step.next));
                    });
                    self.leave_if(self.le(queue.len, expanded), done);
                });
                self.store(lengths, region, queue.len);
                groups.make_room_for(self, region);
            });
        });
        each_member(&|index| {
            let number = self.load(numbers, index);
            self.when(self.ne(number, 0), || {
                groups.deal(self, self.sub(number, 1), index);
                self.store(numbers, index, 0);
            });
        });
    }
}

fn unite(e: &Emitter, parents: Buf, a: Val, b: Val) {
    let [a, b] = [a, b].map(|place| {
        let at = e.var(place);
        e.looping(|found| {
            let parent = e.load(parents, at);
            let grandparent = e.load(parents, parent);
            e.store(parents, at, grandparent);
            e.set(at, grandparent);
            e.leave_if(e.eq(parent, grandparent), found);
        });
        e.get(at)
    });
    e.store(parents, e.max(a, b), e.min(a, b));
}

fn is_board(source: &Expr) -> bool {
    matches!(source.kind, ExprKind::Source(Source::Board, _))
}
