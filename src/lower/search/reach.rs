//! `reach`: one flood fill. A step that needs a key waits in that key's list, so the time is linear however many keys.

use std::rc::Rc;

use super::keys::{Keys, PooledKeys, PutOff};
use super::walker::SearchStep;
use crate::hir::{Expr, Rule, Search};
use crate::ir::{Buf, Val};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::trace::Picture;
use crate::lower::values::Found;

const ENTERED: i64 = 1;
/// A start cell is reached without rules, so a key on it is still there for a step that comes back.
const STARTED: i64 = 2;

impl Lowerer<'_> {
    pub(super) fn reach(&self, expr: &Expr, search: &Search, picture: Picture) -> Found {
        let steps = PutOff::new(self);
        let pool = search.has_keys().then(|| self.new_pooled_keys(search, steps));
        let count = self.new_var();
        let bitboard = self.new_bitboard(search, count).filter(|_| !self.shows_events());
        let marks = self.zero_grid();
        let queue = (self.shows_events() || !self.goes_in_waves(search, false)).then(|| self.cell_queue());
        let one_by_one = || match queue {
            None => self.reach_in_waves(search, pool, marks),
            Some(queue) => self.reach_by_steps(expr, search, (steps, pool), (marks, queue), picture),
        };
        let reached = match bitboard.zip(search.from.as_ref()) {
            Some((bits, from)) => self.choose(bits.is_used, || self.flood_words(search, from, bits), one_by_one),
            None => one_by_one(),
        };
        self.set(count, reached);
        let count = Some(self.get(count));
        Found { bitboard, count, ..Found::new(self, expr, marks, queue.filter(|_| self.may_repeat())) }
    }

    /// Gives how many cells it marked.
    fn reach_in_waves(&self, search: &Search, pool: Option<Rc<PooledKeys>>, marks: Buf) -> Val {
        let count = self.new_var();
        let waves = self.new_waves(search, pool.clone().map_or(Keys::None, Keys::Pooled), None);
        match &search.from {
            Some(from) => self.each_start(from, &|index| {
                self.when(self.eq(self.load(marks, index), 0), || {
                    self.store(marks, index, ENTERED);
                    waves.start(self, index);
                });
            }),
            None => self.try_ways_in(&waves),
        }
        self.set(count, waves.wave.len);
        self.looping(|done| {
            self.leave_if(waves.is_calm(self), done);
            self.next_wave(&waves, |index| {
                let is_new = if pool.is_some() { self.eq(self.load(marks, index), 0) } else { ONE };
                self.increase(count, is_new, self.grid_size());
                self.store(marks, index, ENTERED);
            });
            if let Some(pool) = &pool {
                pool.fresh.each(self, |slot| {
                    let waiting = self.var(self.load(pool.waiting, slot));
                    pool.steps.drain(self, waiting, |door, _| waves.try_again(self, door));
                });
                self.set(pool.fresh.len, 0);
            }
        });
        self.get(count)
    }

    fn reach_by_steps(
        &self,
        expr: &Expr,
        search: &Search,
        (steps, pool): (PutOff, Option<Rc<PooledKeys>>),
        (marks, queue): (Buf, Stack),
        picture: Picture,
    ) -> Val {
        self.unmark(&[marks], queue);
        let keys = pool.clone().map_or(Keys::None, Keys::Pooled);
        let visit = |index: Val, mark: i64| {
            let is_new = self.eq(self.load(marks, index), 0);
            self.enqueue_cell_if(queue, index, if pool.is_some() || mark == STARTED { is_new } else { ONE });
            self.store(marks, index, if pool.is_some() { mark } else { ENTERED });
        };
        // A key that depends on the way in may be taken on a second visit.
        let minds_way_in = |expr: &Expr| expr.mentions(search.here) || expr.mentions(search.dir);
        let revisits = pool.is_some() && search.rules.iter().flat_map(Rule::exprs).any(minds_way_in);
        let attempt = |step: &SearchStep| {
            let is_wanted = if revisits { ONE } else { self.ne(self.load(marks, step.next), ENTERED) };
            self.try_step(search, step, is_wanted, &keys, || visit(step.next, ENTERED));
        };

        let ready = self.var(0);
        match &search.from {
            Some(from) => self.each_start(from, &|index| visit(index, STARTED)),
            None => self.each_way_in(|next, dir| self.set(ready, steps.put_off(self, next, dir, self.get(ready)))),
        }
        // A search that runs again needs the list of its cells to clear them, and a picture is best breadth first.
        let keeps_cells = self.may_repeat() || picture.is_some();
        let expanded = self.var(0);
        self.looping(|done| {
            if search.from.is_none() || pool.is_some() {
                steps.drain(self, ready, |next, dir| attempt(&self.step_onto(next, dir, expr.span)));
            }
            self.looping(|drained| {
                self.leave_if(self.eq(queue.len, if keeps_cells { self.get(expanded) } else { ZERO }), drained);
                let number = self.advance(expanded);
                let here = if keeps_cells { self.load(queue.items, number) } else { queue.pop(self) };
                self.note_reached(picture, here, number);
                self.each_move(search, here, &attempt);
            });
            let Some(pool) = &pool else { return self.leave(done) };
            self.leave_if(self.eq(pool.fresh.len, 0), done);
            self.set(ready, self.load(pool.waiting, pool.fresh.pop(self)));
        });
        self.get(expanded)
    }
}
