//! `regions`: number each group, then deal the cells out to their groups row by row.
//!
//! On a large board whose steps all go both ways, the groups are numbered by joining linked cells. Otherwise each is
//! flooded.

use std::rc::Rc;

use super::Lowerer;
use super::links::Links;
use super::list::Stack;
use super::search::Keys;
use super::storage::{HomeId, Layout, Leaf, ListHome};
use super::value::{ONE, Value, View, ZERO};
use crate::hir::{Expr, ExprKind, Reducer, Search, Source};
use crate::internals::Shortcut;
use crate::ir::{Buf, MAX_ELEMENTS, Start, Val, Var};

#[derive(Clone, Copy)]
struct Groups {
    count: Var,
    /// By group: where its cells start, how many there are, and where the next is dealt.
    starts: Buf,
    lengths: Buf,
    cursors: Buf,
    /// The cells of every group, end to end.
    cells: Buf,
    total: Var,
}

impl Lowerer<'_> {
    pub fn regions(&self, expr: &Expr, search: &Search, picture: Option<Buf>) -> Value {
        let [starts, lengths, cursors] = std::array::from_fn(|_| self.column());
        let cells = self.buffer(Start::Boards(1), false);
        let groups = Groups { count: self.var(0), starts, lengths, cursors, cells, total: self.var(0) };
        let (members, queue, numbers) = (self.zero_grid(), self.cell_queue(), self.zero_grid());
        let rows = (self.var(0), self.var(self.board.rows));
        let from = search.from.as_ref().filter(|from| !is_board(from));
        let (marked, listed) = (from.map(|_| members), from.and_then(|from| self.mark_members(from, members, rows)));
        self.block(|done| {
            if let Some(links) = self.new_links(search, rows).filter(|_| !self.shows_events()) {
                self.block(|irregular| {
                    self.leave_if(self.not(self.is_surely_large()), irregular);
                    listed.into_iter().for_each(|listed| self.leave_if(self.are_few(listed), irregular));
                    self.find_links(search, &links, marked, irregular);
                    self.took(Shortcut::LinkedRegions);
                    self.list_linked_cells(&links, marked, self.least_wanted_size(expr), queue);
                    self.join_groups(&links, queue, groups);
                    self.leave(done);
                });
            }
            if marked.is_none() {
                self.each_cell(|index, _| self.store(members, index, 1));
            }
            self.flood_groups(search, (members, numbers, queue), listed, groups, picture);
        });
        let region = ListHome {
            items: Layout::Index(Leaf::Buf(cells), HomeId::of(expr)),
            first: self.new_var(),
            used: groups.total,
            runs: Some((starts, lengths)),
        };
        Value::List(View {
            items: Layout::List(Rc::new(region)),
            start: ZERO,
            len: self.get(groups.count),
            owner: None,
        })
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
                self.set(first, self.board.rows);
                self.set(end, 0);
                self.each_row(|row, start| {
                    let count = self.var(0);
                    self.count_up(start, self.add(start, self.board.cols), |index| {
                        let is_member = self.with(&[(query.each.binder, Value::at(index))], || self.scalar(test));
                        self.store(members, index, is_member);
                        self.set(count, self.within(self.add(count, is_member), 0, MAX_ELEMENTS));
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
                    listed
                        .into_iter()
                        .for_each(|listed| self.enqueue_cell_if(listed, index, self.not(self.load(members, index))));
                    self.store(members, index, 1);
                });
                listed
            }
        }
    }

    /// `open` is 1 on a cell that is not in a region yet; `numbers` has a cell's region plus one. Both end as zeros.
    fn flood_groups(
        &self,
        search: &Search,
        (open, numbers, queue): (Buf, Buf, Stack),
        listed: Option<Stack>,
        groups: Groups,
        picture: Option<Buf>,
    ) {
        let Groups { count, starts, lengths, cursors, .. } = groups;
        let by_rows = listed.map(|listed| {
            let by_rows = self.lasting_stack();
            self.list_by_rows(by_rows, Some((listed, self.are_few(listed))), |index| self.load(open, index));
            by_rows
        });
        let each_member = |visit: &dyn Fn(Val)| match by_rows {
            Some(cells) => self.each_in_stack(cells, visit),
            None => self.each_cell(|index, _| visit(index)),
        };
        each_member(&|seed| {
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
                self.store(lengths, region, queue.len);
                self.make_room_for(groups, region);
            });
        });
        each_member(&|index| {
            let number = self.load(numbers, index);
            self.when(self.ne(number, 0), || {
                self.deal(groups, self.sub(number, 1), index);
                self.store(numbers, index, 0);
            });
        });
    }

    fn make_room_for(&self, groups: Groups, region: Val) {
        self.store(groups.starts, region, groups.total);
        self.store(groups.cursors, region, groups.total);
        self.set(
            groups.total,
            self.within(self.add(groups.total, self.load(groups.lengths, region)), 0, self.board.size),
        );
    }

    fn deal(&self, groups: Groups, region: Val, index: Val) {
        let at = self.load(groups.cursors, region);
        self.store(groups.cursors, region, self.within(self.add(at, 1), 0, self.board.size));
        self.store(groups.cells, at, index);
    }

    /// Groups the listed cells, which include every cell that is linked to one of them.
    fn join_groups(&self, links: &Links, cells: Stack, groups: Groups) {
        // By place in the list: an earlier place in the same group, or its own for the group's first.
        let (parents, places, most) = (self.column(), self.zero_grid(), self.var(1));
        self.reserve(parents, cells.len);
        self.count_up(0, cells.len, |place| {
            let index = self.load(cells.items, place);
            self.store(parents, place, place);
            let parent_of =
                |(next, is_linked)| self.load(parents, self.select(is_linked, self.load(places, next), place));
            let others: Vec<_> = self.earlier_links(links, index).into_iter().map(parent_of).collect();
            let parent = others.into_iter().reduce(|a, b| {
                let (low, high) = (self.min(a, b), self.max(a, b));
                self.when(self.and(self.ne(low, high), self.ne(high, place)), || self.unite(parents, low, high));
                low
            });
            self.store(places, index, place);
            self.store(parents, place, parent.unwrap_or(place));
            self.set(
                most,
                self.within(self.add(most, parent.map_or(ONE, |parent| self.eq(parent, place))), 0, self.board.size),
            );
        });
        let Groups { count, starts, lengths, cursors, .. } = groups;
        [starts, lengths, cursors].into_iter().for_each(|column| self.reserve(column, most));
        // Each parent gives way to the number of its group.
        self.count_up(0, cells.len, |place| {
            let parent = self.load(parents, place);
            let is_first = self.eq(parent, place);
            let region = self.select(is_first, count, self.load(parents, parent));
            self.store(parents, place, region);
            self.store(lengths, count, 0);
            self.store(lengths, region, self.within(self.add(self.load(lengths, region), 1), 0, self.board.size));
            self.set(count, self.within(self.add(count, is_first), 0, self.board.size));
        });
        self.count_up(0, count, |region| self.make_room_for(groups, region));
        self.count_up(0, cells.len, |place| {
            self.deal(groups, self.load(parents, place), self.load(cells.items, place))
        });
    }

    fn unite(&self, parents: Buf, a: Val, b: Val) {
        let [a, b] = [a, b].map(|place| {
            let at = self.var(place);
            self.forever(|found| {
                let parent = self.load(parents, at);
                let grandparent = self.load(parents, parent);
                self.store(parents, at, grandparent);
                self.set(at, grandparent);
                self.leave_if(self.eq(parent, grandparent), found);
            });
            self.get(at)
        });
        self.store(parents, self.max(a, b), self.min(a, b));
    }
}

fn is_board(source: &Expr) -> bool {
    matches!(source.kind, ExprKind::Source(Source::Board, _))
}
