//! Numbers keys that are a fixed count of integers, in the order that they are added.
//!
//! While the keys fill a fair share of the box from zero to their greatest, the index is that box. Else it is hashed.

use crate::hir::Type;
use crate::ir::{Buf, Label, MAX_ELEMENTS, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{GOLDEN, ONE, ZERO};
use crate::lower::values::Value;

/// A box may have this many slots for each key, and some more.
const SLOTS_PER_KEY: i64 = 8;
const FREE_SLOTS: i64 = 1 << 12;
const TOO_MANY_SLOTS: i64 = 1 << 29;

pub(super) struct KeyIndex {
    /// For each part of a key: its value by number, and the box's side, which is 0 if there is no box.
    parts: Vec<(Buf, Var)>,
    count: Var,
    /// Each is 0, or a key's number from 1.
    slots: Buf,
    /// One less than the power of two of slots if they are hashed, or else 0.
    mask: Var,
    /// Whether a box of the size of the board is allowed however few the keys are.
    has_cell: bool,
}

impl KeyIndex {
    /// A key has at least one part.
    pub fn new(e: &Lowerer, parts: usize, has_cell: bool) -> Self {
        let parts = (0..parts).map(|_| (e.column(), e.new_var())).collect();
        KeyIndex { parts, count: e.new_var(), slots: e.buffer(Start::Empty, true), mask: e.new_var(), has_cell }
    }

    /// The number of a key, or -1.
    pub fn find(&self, e: &Lowerer, key: &[Val]) -> Val {
        let found = e.var(-1);
        let hashed = || {
            self.probe(e, key, |_, held, done| {
                e.leave_if(e.eq(held, 0), done);
                let number = e.within(e.sub(held, 1), 0, MAX_ELEMENTS);
                e.when(e.all(self.key_at(e, number).into_iter().zip(key).map(|(own, &part)| e.eq(own, part))), || {
                    e.set(found, number);
                    e.leave(done);
                });
            });
        };
        let boxed = || e.set(found, e.sub(e.load(self.slots, self.place_in_box(e, key)), 1));
        e.branch(self.is_in_box(e, key), boxed, || e.when(e.ne(self.mask, 0), hashed));
        e.get(found)
    }

    /// Gives the number of a new key, for which there is then room in `columns` too.
    pub fn add(&self, e: &Lowerer, key: &[Val], columns: &[Buf]) -> Val {
        let bufs: Vec<_> = self.parts.iter().map(|part| part.0).chain(columns.iter().copied()).collect();
        let number = e.grow(&bufs, self.count, 1);
        self.parts.iter().zip(key).for_each(|(&(column, _), &part)| e.store(column, number, part));
        let outside = || {
            let has_room = e.lt(e.mul(number, 2), self.mask);
            e.branch(has_room, || self.enter_hashed(e, key, number), || self.rebuild(e, number));
        };
        e.branch(self.is_in_box(e, key), || self.enter_boxed(e, key, number), outside);
        number
    }

    /// Costs no more than adding the keys did.
    pub fn clear(&self, e: &Lowerer) {
        self.empty_slots(e, e.get(self.count));
        e.set(self.count, 0);
    }

    fn key_at(&self, e: &Lowerer, number: Val) -> Vec<Val> {
        self.parts.iter().map(|&(column, _)| e.load(column, number)).collect()
    }

    fn is_in_box(&self, e: &Lowerer, key: &[Val]) -> Val {
        e.all(self.parts.iter().zip(key).map(|(&(_, side), &part)| e.below(part, side)))
    }

    fn place_in_box(&self, e: &Lowerer, key: &[Val]) -> Val {
        let place = |place, (&(_, side), &part)| e.within(e.add(e.mul(place, side), part), 0, TOO_MANY_SLOTS);
        self.parts.iter().zip(key).fold(ZERO, place)
    }

    /// Visits slot after slot, and what it holds, until `visit` leaves.
    fn probe(&self, e: &Lowerer, key: &[Val], visit: impl FnOnce(Val, Val, Label)) {
        let ty = Type::Tuple(key.iter().map(|_| (None, Type::Int)).collect());
        let slot = e.var(e.hash(&Value::Tuple(key.iter().map(|&part| part.into()).collect()), &ty, GOLDEN));
        e.looping(|done| {
            let here = e.within(e.and(slot, self.mask), 0, MAX_ELEMENTS);
            visit(here, e.load(self.slots, here), done);
            e.set(slot, e.add(here, 1));
        });
    }

    fn enter_boxed(&self, e: &Lowerer, key: &[Val], number: Val) {
        e.store(self.slots, self.place_in_box(e, key), e.add(number, 1));
    }

    fn enter_hashed(&self, e: &Lowerer, key: &[Val], number: Val) {
        self.probe(e, key, |slot, held, done| {
            e.when(e.eq(held, 0), || {
                e.store(self.slots, slot, e.add(number, 1));
                e.leave(done);
            });
        });
    }

    /// The first `count` keys are in the slots. A box stays.
    fn empty_slots(&self, e: &Lowerer, count: Val) {
        let unbox = |number| e.store(self.slots, self.place_in_box(e, &self.key_at(e, number)), 0);
        e.branch(e.eq(self.mask, 0), || e.count_up(0, count, unbox), || e.fill(self.slots, 0, e.add(self.mask, 1), 0));
        e.set(self.mask, 0);
    }

    /// `last` is the number of the one key that is not in the slots.
    fn rebuild(&self, e: &Lowerer, last: Val) {
        self.empty_slots(e, last);
        let count = e.add(last, 1);
        let room = self.parts.iter().fold(ONE, |room, &(column, side)| {
            let bits = e.var(0);
            e.count_up(0, count, |number| e.set(bits, e.or(bits, e.load(column, number))));
            let greatest = e.select(e.below(bits, TOO_MANY_SLOTS), bits, TOO_MANY_SLOTS - 1);
            e.set(side, power_above(e, greatest));
            e.min(e.mul(room, e.within(side, 1, TOO_MANY_SLOTS)), TOO_MANY_SLOTS)
        });
        let boxed = || {
            e.reserve(self.slots, room);
            e.count_up(0, count, |number| self.enter_boxed(e, &self.key_at(e, number), number));
        };
        let hashed = || {
            let size = power_above(e, e.add(e.mul(count, 2), 8));
            self.parts.iter().for_each(|&(_, side)| e.set(side, 0));
            e.reserve(self.slots, size);
            e.set(self.mask, e.within(e.sub(size, 1), 0, MAX_ELEMENTS));
            e.count_up(0, count, |number| self.enter_hashed(e, &self.key_at(e, number), number));
        };
        let board = if self.has_cell { e.mul(e.grid_size(), 2) } else { ZERO };
        let allowed = e.add(e.mul(count, SLOTS_PER_KEY), e.add(board, FREE_SLOTS));
        e.branch(e.lt(room, e.min(allowed, TOO_MANY_SLOTS)), boxed, hashed);
    }
}

/// The least power of two that is greater than a number from 0 to below 2^32.
fn power_above(e: &Lowerer, number: Val) -> Val {
    let ones = [1, 2, 4, 8, 16].into_iter().fold(number, |bits, by| e.or(bits, e.shr(bits, by)));
    e.within(e.add(ones, 1), 1, 1 << 32)
}
