//! `reach`: one flood fill. A step that needs a key waits in that key's list, so the time is linear however many keys.

use std::rc::Rc;

use super::Lowerer;
use super::doors::Doors;
use super::list::Stack;
use super::reached::Found;
use super::search::{KeySlots, Keys, Stride, Walker};
use super::trace::Word;
use super::value::{Dir, ONE, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Expr, Rule, Search};
use crate::ir::{Buf, Val, Var};

const ENTERED: i64 = 1;
/// A start cell is reached without rules, so a key on it is still there for a step that comes back.
const STARTED: i64 = 2;

pub(super) struct Keyring {
    slots: KeySlots,
    held: Buf,
    /// By key: its latest waiting step plus one, or 0.
    waiting: Buf,
    /// The slots of keys whose waiting steps have yet to be tried again.
    fresh: Stack,
    steps: Steps,
    doors: Option<Doors>,
}

/// Steps that were put off, in linked lists.
#[derive(Clone, Copy)]
struct Steps {
    count: Var,
    next: Buf,
    down: Buf,
    across: Buf,
    /// The step before it in its list plus one, or 0.
    link: Buf,
}

impl Lowerer<'_> {
    pub fn reach(&self, expr: &Expr, search: &Search, picture: Option<Buf>) -> Found {
        let [next, down, across, link] = std::array::from_fn(|_| self.column());
        let steps = Steps { count: self.var(0), next, down, across, link };
        let keyring = search.has_keys().then(|| self.new_keyring(search, steps));
        let count = self.new_var();
        let bitboard = self.new_bitboard(search, count).filter(|_| !self.shows_events());
        let marks = self.zero_grid();
        let queue = (self.shows_events() || !self.goes_in_waves(search, false)).then(|| self.cell_queue());
        let one_by_one = || match queue {
            None => self.reach_in_waves(search, keyring, marks),
            Some(queue) => self.reach_by_steps(expr, search, (steps, keyring), (marks, queue), picture),
        };
        self.set(
            count,
            match (bitboard, &search.from) {
                (Some(bitboard), Some(from)) => {
                    self.choose(bitboard.is_used, || self.flood_words(search, from, bitboard), one_by_one)
                }
                _ => one_by_one(),
            },
        );
        Found { bitboard, count: Some(self.get(count)), ..self.found(expr, marks, queue.filter(|_| self.may_repeat())) }
    }

    /// Gives how many cells it marked.
    fn reach_in_waves(&self, search: &Search, keyring: Option<Rc<Keyring>>, marks: Buf) -> Val {
        let count = self.new_var();
        let waves = self.new_waves(search, keyring.clone().map_or(Keys::None, Keys::Pooled), None);
        match &search.from {
            Some(from) => self.each_start(from, &|index| {
                self.when(self.eq(self.load(marks, index), 0), || {
                    self.store(marks, index, ENTERED);
                    self.start_wave(&waves, index);
                });
            }),
            None => self.try_ways_in(&waves),
        }
        self.set(count, waves.wave.len);
        self.forever(|done| {
            self.leave_if(self.is_calm(&waves), done);
            self.next_wave(&waves, |index| {
                let is_new = if keyring.is_some() { self.eq(self.load(marks, index), 0) } else { ONE };
                self.set(count, self.within(self.add(count, is_new), 0, self.board.size));
                self.store(marks, index, ENTERED);
            });
            if let Some(keyring) = &keyring {
                self.each_in_stack(keyring.fresh, |slot| {
                    let waiting = self.var(self.load(keyring.waiting, slot));
                    self.each_put_off(keyring.steps, waiting, |door, _| self.try_again(&waves, door));
                });
                self.set(keyring.fresh.len, 0);
            }
        });
        self.get(count)
    }

    fn reach_by_steps(
        &self,
        expr: &Expr,
        search: &Search,
        (steps, keyring): (Steps, Option<Rc<Keyring>>),
        (marks, queue): (Buf, Stack),
        picture: Option<Buf>,
    ) -> Val {
        self.unmark(&[marks], queue);
        let keys = keyring.clone().map_or(Keys::None, Keys::Pooled);
        let visit = |index: Val, mark: i64| {
            let is_new = self.eq(self.load(marks, index), 0);
            self.enqueue_cell_if(queue, index, if keyring.is_some() || mark == STARTED { is_new } else { ONE });
            self.store(marks, index, if keyring.is_some() { mark } else { ENTERED });
        };
        // A key that depends on the way in may be taken on a second visit.
        let minds_way_in = |expr: &Expr| expr.mentions(search.here) || expr.mentions(search.dir);
        let revisits = keyring.is_some() && search.rules.iter().flat_map(Rule::exprs).any(minds_way_in);
        let attempt = |step: &Stride| {
            let mark = self.load(marks, step.next);
            let is_wanted = if revisits { ONE } else { self.ne(mark, ENTERED) };
            if !search.has_only_walls() {
                return self.try_step(search, step, is_wanted, &keys, || visit(step.next, ENTERED));
            }
            let enters = self.is_clear(search, step, is_wanted);
            self.flood(enters, &|enters| {
                self.store(marks, step.next, self.or(mark, enters));
                self.enqueue_cell_if(queue, step.next, enters);
            });
        };

        let ready = self.var(0);
        match &search.from {
            Some(from) => self.each_start(from, &|index| visit(index, STARTED)),
            None => self.each_way_in(|next, dir| self.set(ready, self.put_off(steps, next, dir, self.get(ready)))),
        }
        // A search that runs again needs the list of its cells to clear them, and a picture is best breadth first.
        let keeps_cells = self.may_repeat() || picture.is_some();
        let expanded = self.var(0);
        self.forever(|done| {
            if search.from.is_none() || keyring.is_some() {
                self.each_put_off(steps, ready, |next, dir| attempt(&self.stride_to(next, dir, expr.span)));
            }
            self.forever(|drained| {
                self.leave_if(self.eq(queue.len, if keeps_cells { self.get(expanded) } else { ZERO }), drained);
                let number = self.advance(expanded);
                let here = if keeps_cells { self.load(queue.items, number) } else { self.stack_pop(queue) };
                self.note_reached(picture, here, number);
                self.each_move(search, here, &attempt);
            });
            let Some(keyring) = &keyring else { return self.leave(done) };
            self.leave_if(self.eq(keyring.fresh.len, 0), done);
            self.set(ready, self.load(keyring.waiting, self.stack_pop(keyring.fresh)));
        });
        keyring.iter().flat_map(|keyring| &keyring.doors).for_each(|doors| self.report_doors(doors));
        self.get(expanded)
    }

    fn new_keyring(&self, search: &Search, steps: Steps) -> Rc<Keyring> {
        let (slots, [held, waiting]) = self.new_key_slots();
        if let Some(holding) = &search.holding {
            self.each(holding, &[holding], &|key| self.store(held, self.key_slot(&slots, key.scalar()), 1));
        }
        Rc::new(Keyring { slots, held, waiting, fresh: self.new_stack(), steps, doors: self.new_doors() })
    }

    /// Adds a step to the front of a list, and gives the new list.
    fn put_off(&self, steps: Steps, next: Val, dir: Dir, list: Val) -> Val {
        let columns = [steps.next, steps.down, steps.across, steps.link];
        let at = self.grow(&columns, steps.count, 1);
        columns.into_iter().zip([next, dir.0, dir.1, list]).for_each(|(column, value)| self.store(column, at, value));
        self.get(steps.count)
    }

    /// Empties a list of steps.
    fn each_put_off(&self, steps: Steps, list: Var, body: impl FnOnce(Val, Dir)) {
        self.forever(|done| {
            self.leave_if(self.eq(list, 0), done);
            let at = self.sub(list, 1);
            self.set(list, self.load(steps.link, at));
            body(self.load(steps.next, at), Dir(self.load(steps.down, at), self.load(steps.across, at)));
        });
    }

    pub fn pool_key(&self, keyring: &Keyring, key: &Expr, next: Val, span: Span) {
        let value = self.scalar(key);
        let slot = self.key_slot(&keyring.slots, value);
        self.when(self.eq(self.load(keyring.held, slot), 0), || {
            self.store(keyring.held, slot, 1);
            self.stack_push(keyring.fresh, slot);
            let taken =
                [Word::Text("took key "), Word::Value(&value.into(), &key.ty), Word::Text(" at "), Word::Cell(next)];
            self.event(span, Some(next), &taken);
        });
    }

    pub fn need_pooled_key(&self, keyring: &Keyring, key: &Expr, walker: &Walker, span: Span) {
        let value = self.scalar(key);
        let slot = self.key_slot(&keyring.slots, value);
        self.when(self.eq(self.load(keyring.held, slot), 0), || {
            let list = self.put_off(keyring.steps, walker.next, walker.dir, self.load(keyring.waiting, slot));
            self.store(keyring.waiting, slot, list);
            self.leave(walker.blocked);
        });
        keyring.doors.iter().for_each(|doors| self.note_opened(doors, (value, &key.ty), walker.next, span));
    }
}
