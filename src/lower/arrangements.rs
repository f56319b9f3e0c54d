//! `subsets`, `choices` and `permutations`: lists of indexes into a pool, in dictionary order.

use super::Lowerer;
use super::emit::{ONE, ZERO};
use super::values::{HomeId, Value, View, Visit, element_type};
use crate::hir::{Expr, Source};
use crate::internals::Shortcut;
use crate::ir::{Buf, Label, MAX_ELEMENTS, Val};

/// A known number of picks up to this is made in nested loops.
const MOST_NESTED: i64 = 4;

/// The first `size` indexes, into a pool of `pool` elements, are the ones picked.
#[derive(Clone, Copy)]
struct Picks {
    indexes: Buf,
    size: Val,
    pool: Val,
}

impl Lowerer<'_> {
    pub fn arrangements(&self, source: &Expr, form: Source, arguments: &[Expr], visit: Visit) {
        let (element, repeating) = (element_type(&arguments[0]), form == Source::Choices);
        let id = HomeId::of(source);
        let pool = self.in_buffers(&self.detach(self.collect(&arguments[0]), &arguments[0].ty, id), &element, id);
        let size = arguments.get(1).map_or(pool.len, |size| self.scalar(size));
        self.fail_if(self.lt(size, 0), source.span, "cannot pick {} elements", &[size]);
        if let Val::Const(size @ ..=MOST_NESTED) = size
            && self.takes(Shortcut::NestedPicks)
        {
            return self.pick_in_loops(form, &pool, size.max(0) as usize, &[], visit);
        }
        let possible =
            if repeating { self.or(self.lt(0, pool.len), self.eq(size, 0)) } else { self.le(size, pool.len) };
        self.when(possible, || {
            let (indexes, kept) = (self.column(), if form == Source::Permutations { pool.len } else { size });
            self.reserve(indexes, kept);
            let picks = Picks { indexes, size: self.within(size, 0, MAX_ELEMENTS), pool: pool.len };
            self.count_up(0, kept, |place| self.pick(picks, place, if repeating { ZERO } else { place }));
            self.looping(|done| {
                let chosen = self.new_list(&element, id);
                self.count_up(0, picks.size, |place| {
                    self.append(&chosen, &self.item(&pool, self.load(indexes, place)))
                });
                visit(self.view(&chosen));
                match form {
                    Source::Permutations => self.next_permutation(picks, done),
                    _ => self.next_combination(picks, repeating, done),
                }
            });
        });
    }

    /// A loop for each of `more` picks, after those at these indexes.
    fn pick_in_loops(&self, form: Source, pool: &View, more: usize, picked: &[(Val, Value)], visit: Visit) {
        if more == 0 {
            return visit(Value::Items(picked.iter().map(|(_, item)| item.clone()).collect()));
        }
        let first = picked.last().filter(|_| form == Source::Subsets).map_or(ZERO, |&(last, _)| self.add(last, 1));
        self.count_up(first, pool.len, |index| {
            let rivals = picked.iter().filter(|_| form == Source::Permutations);
            self.when(self.all(rivals.map(|&(other, _)| self.ne(index, other))), || {
                let picked = [picked, &[(index, self.item(pool, index))]].concat();
                self.pick_in_loops(form, pool, more - 1, &picked, visit);
            });
        });
    }

    fn pick(&self, picks: Picks, place: Val, index: Val) {
        self.store(picks.indexes, place, self.within(index, 0, MAX_ELEMENTS));
    }

    /// The last place before `end` that passes the test. If there is none, it leaves for `done`.
    fn last_place(&self, end: Val, done: Label, test: impl FnOnce(Val) -> Val) -> Val {
        let place = self.var(end);
        self.looping(|found| {
            self.leave_if(self.le(place, 0), done);
            self.set(place, self.sub(place, 1));
            self.leave_if(test(self.get(place)), found);
        });
        self.get(place)
    }

    /// Like an odometer, the last place fastest.
    fn next_combination(&self, picks @ Picks { indexes, size, pool }: Picks, repeating: bool, done: Label) {
        let greatest = |place| self.sub(pool, if repeating { ONE } else { self.sub(size, place) });
        let place = self.last_place(size, done, |place| self.lt(self.load(indexes, place), greatest(place)));
        let moved = self.add(self.load(indexes, place), 1);
        self.pick(picks, place, moved);
        self.count_up(self.add(place, 1), size, |later| {
            self.pick(picks, later, if repeating { ZERO } else { self.add(moved, self.sub(later, place)) });
        });
    }

    /// With those that are not picked in falling order, the next permutation of all differs among the picked.
    fn next_permutation(&self, Picks { indexes, size, pool }: Picks, done: Label) {
        let at = |place| self.load(indexes, place);
        let swap = |a, b| [(a, at(b)), (b, at(a))].into_iter().for_each(|(place, own)| self.store(indexes, place, own));
        let reverse_from = |first| {
            let last = self.sub(pool, 1);
            self.count_up(0, self.shr(self.sub(pool, first), 1), |nth| swap(self.add(first, nth), self.sub(last, nth)));
        };
        reverse_from(size);
        let place = self.last_place(self.sub(pool, 1), done, |place| self.lt(at(place), at(self.add(place, 1))));
        swap(place, self.last_place(pool, done, |later| self.lt(at(place), at(later))));
        reverse_from(self.add(place, 1));
    }
}
