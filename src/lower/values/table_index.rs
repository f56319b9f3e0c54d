//! How a table finds an entry by its key: in a box that has a slot for every key, or else by open addressing.

use super::Storage;
use super::layout::HomeId;
use super::table_parts::{COUNT, FEWEST_SLOTS, INDEX, KEYS, TAGS, TablePlace, key_type};
use super::value::Value;
use crate::hir::Type;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Op, Operand, Val, Var};
use crate::lower::emit::ZERO;

const TAG_MASK: i64 = i32::MAX as i64;
const CACHED_SLOTS: i64 = 1 << 15;
/// The cells of a tile of four by four share a line of the cache. One whose slot is taken tries the next line.
const PAST_TILE: i64 = 17;
/// Its product with `PAST_TILE` wraps to 1.
const TRIES_PER_SLOT: i64 = 0xF0F0_F0F0_F0F0_F0F1_u64 as i64;

/// A table that is filled again and again is given room for at most this many times the entries that it has so far.
const FORESIGHT: i64 = 16;
/// One of many tables is gone through until it has more entries than this.
const UNINDEXED: i64 = 8;

/// Where a key is, or would go.
pub(super) struct Probe {
    /// The number of its entry, or -1. Any entry of a set may pass for the first.
    pub number: Val,
    /// -1 if the key is outside the box.
    pub slot: Val,
    pub tag: Val,
}

/// Whether keys that are used one after another are likely to be neighbours.
fn is_tiled(key: &Type) -> bool {
    matches!(key, Type::Cell | Type::Dir)
}

impl Storage<'_> {
    /// From 1 to `TAG_MASK`. Its low bits are the first slot to try.
    fn tag(&self, key: &Value, ty: &Type) -> Val {
        let hash = match ty.is_flat().then(|| self.numbers_of(key, ty)).as_deref() {
            Some([layer @ .., row, col]) if is_tiled(ty) => {
                let tile = self.hash_of_numbers(&[layer, &[self.shr(*row, 2), self.shr(*col, 2)]].concat());
                self.binary(Op::Xor, tile, self.add(self.mul(self.and(*row, 3), 4), self.and(*col, 3)))
            }
            Some(numbers) => self.hash_of_numbers(numbers),
            None => self.hash_of_key(key, ty),
        };
        self.max(self.and(hash, TAG_MASK), 1)
    }

    /// The slot to try after this one, before it is masked.
    fn next_slot(&self, slot: impl Operand, key: &Type) -> Val {
        self.add(slot, if is_tiled(key) { PAST_TILE } else { 1 })
    }

    fn slot_mask(&self, table: &Value) -> Val {
        self.sub(table.part(INDEX).len(), 1)
    }

    /// A hashed slot holds an entry's number from 1 in the bits of the mask, under the rest of its tag.
    fn hashed_entry(&self, tag: Val, mask: Val, number: Val) -> Val {
        self.within(self.add(self.sub(tag, self.and(tag, mask)), self.add(number, 1)), 1, TAG_MASK)
    }

    fn number_in_slot(&self, held: Val, mask: Val) -> Val {
        self.within(self.sub(self.and(held, mask), 1), 0, MAX_ELEMENTS)
    }

    /// Whether it is a small one of many tables, for which an index would take more room and time than it saves.
    pub(super) fn lacks_index(&self, table: &Value, ty: &Type) -> Val {
        if self.may_lack_index(ty) { self.eq(table.part(INDEX).len(), 0) } else { ZERO }
    }

    pub fn may_lack_index(&self, ty: &Type) -> bool {
        !self.are_tables_few && !self.has_tags(ty) && self.may_take(Shortcut::UnindexedTable)
    }

    /// For a table that has been filled with no look-ups.
    pub(super) fn index_unless_few(&self, table: TablePlace) {
        self.when(self.lt(2 * UNINDEXED, self.entry_count(&self.current(table))), || self.rebuild_index(table));
    }

    pub(super) fn probe(&self, table: &Value, ty: &Type, key: &Value) -> Probe {
        let (key_type, mask) = (key_type(ty), self.slot_mask(table));
        let (found, slot, tag) = (self.var(-1), self.var(-1), self.var(1));
        let boxed = || {
            self.took(Shortcut::BoxedTable);
            let here = self.slot_in_box(table, key, key_type);
            self.set(slot, here);
            self.when(self.le(0, here), || self.set(found, self.entry_in_box(table, ty, here)));
        };
        let hashed = || {
            let own_tag = self.tag(key, key_type);
            self.set(tag, own_tag);
            self.when(self.le(0, mask), || {
                self.set(slot, own_tag);
                self.looping(|done| {
                    let here = self.within(self.and(slot, mask), 0, MAX_ELEMENTS);
                    let held = self.number(table, INDEX, here);
                    self.set(slot, here);
                    self.leave_if(self.eq(held, 0), done);
                    self.when(self.le(self.binary(Op::Xor, held, own_tag), mask), || {
                        let number = self.number_in_slot(held, mask);
                        let own = self.element(&table.part(KEYS), number, key_type, HomeId::Scratch);
                        self.when(self.equal(&own, key, key_type, HomeId::Scratch), || {
                            self.set(found, number);
                            self.leave(done);
                        });
                    });
                    self.set(slot, self.next_slot(here, key_type));
                });
            });
        };
        let listed = || {
            self.took(Shortcut::UnindexedTable);
            let (keys, number) = (table.part(KEYS), self.var(0));
            // A counting loop would be compiled for vector lanes too, which does not pay here.
            self.looping(|done| {
                self.leave_if(self.le(keys.len(), number), done);
                let own = self.advance(number);
                let is_it =
                    self.equal(&self.element(&keys, own, key_type, HomeId::Scratch), key, key_type, HomeId::Scratch);
                self.set(found, self.select(is_it, own, found));
            });
        };
        self.branch(self.lacks_index(table, ty), listed, || self.branch(self.is_boxed(table), boxed, hashed));
        Probe { number: self.within(found, -1, MAX_ELEMENTS), slot: self.get(slot), tag: self.get(tag) }
    }

    /// Enters the last entry of a table, for whose key `probe` found none.
    pub(super) fn enter_last(&self, table: TablePlace, before: &Value, probe: &Probe) {
        let (number, is_boxed) = (before.part(KEYS).len(), self.is_boxed(before));
        let slots = before.part(INDEX).len();
        let is_crowded = self.lt(slots, self.mul(self.add(number, 1), self.spacing(slots, 2)));
        let hashed =
            || self.set_number(before, INDEX, probe.slot, self.hashed_entry(probe.tag, self.slot_mask(before), number));
        let enter = || self.branch(is_boxed, || self.enter_in_box(before, table.ty, probe.slot, number), hashed);
        self.when(self.not(self.and(self.lacks_index(before, table.ty), self.lt(number, UNINDEXED))), || {
            self.branch(self.select(is_boxed, self.lt(probe.slot, 0), is_crowded), || self.rebuild_index(table), enter)
        });
    }

    /// For a table that is being emptied, and is likely to get as many entries again.
    pub(super) fn note_count(&self, table: TablePlace, entries: Val) {
        if let Some(count) = table.parts[COUNT].vars().pop().filter(|_| self.takes(Shortcut::ForeseenIndex)) {
            let last = *self.last_counts.borrow_mut().entry(count).or_insert_with(|| self.new_var());
            self.set(last, entries);
        }
    }

    fn last_count(&self, table: TablePlace) -> Option<Var> {
        self.last_counts.borrow().get(&table.parts[COUNT].vars().pop()?).copied()
    }

    /// Makes the index anew, with no room for more entries than there are.
    pub(super) fn shrink_index(&self, table: TablePlace) {
        self.last_count(table).into_iter().for_each(|last| self.set(last, 0));
        self.rebuild_index(table);
    }

    /// The slots for each entry. A key that is absent is told soonest by a free slot, so an index in the cache has more.
    fn spacing(&self, slots: Val, least: i64) -> Val {
        let is_in_cache =
            if self.are_tables_few { self.between(slots, 4 * FEWEST_SLOTS + 1, CACHED_SLOTS) } else { ZERO };
        self.select(is_in_cache, 3 * least, least)
    }

    /// Makes the index anew, with any box stretched to hold all the keys.
    ///
    /// That is rare and takes much code, so a table with a home to itself has one function for it.
    fn rebuild_index(&self, table: TablePlace) {
        // A function could not find the lists of one call among those of the others.
        let is_lasting = |count: &Var| self.first_local.get().is_none_or(|first| count.0 < first);
        let count = table.parts[COUNT].vars().pop().filter(is_lasting);
        let Some(count) = count.filter(|_| self.reachable() && self.takes(Shortcut::SharedRebuild)) else {
            return self.rebuild_here(table);
        };
        let key = (count, self.spare_of(table));
        let known = self.rebuilders.borrow().get(&key).cloned();
        let callee = known.unwrap_or_else(|| {
            let (code, ()) = self.capture(|| self.called_from(self.place.get(), || self.rebuild_here(table)));
            let callee = self.define(code, Vec::new());
            self.rebuilders.borrow_mut().insert(key, callee.clone());
            callee
        });
        self.invoke(&callee, |_| {});
    }

    fn rebuild_here(&self, table: TablePlace) {
        let (before, key_type) = (self.current(table), key_type(table.ty));
        let (entries, size) = (before.part(KEYS).len(), self.var(FEWEST_SLOTS));
        let foreseen =
            |last| self.max(entries, self.min(self.within(last, 0, MAX_ELEMENTS), self.mul(entries, FORESIGHT)));
        let expected = self.last_count(table).map_or(entries, foreseen);
        self.looping(|done| {
            self.leave_if(self.le(self.mul(expected, self.spacing(self.get(size), 3)), size), done);
            // Small tables are made often, so they outgrow their slots only once.
            let growth = self.select(self.eq(size, FEWEST_SLOTS), 4, 2);
            self.set(size, self.within(self.mul(size, growth), FEWEST_SLOTS, 8 * MAX_ELEMENTS));
        });
        self.choose_box(table, &before, expected, size);
        let mask = self.sub(self.resize(&table.parts[INDEX], table.at, self.get(size)).len, 1);
        let now = self.current(table);
        self.count_up(0, size, |slot| self.set_number(&now, INDEX, slot, ZERO));
        self.count_up(0, entries, |number| {
            let key = || self.element(&now.part(KEYS), number, key_type, HomeId::Scratch);
            let boxed = || self.enter_in_box(&now, table.ty, self.slot_in_box(&now, &key(), key_type), number);
            let hashed = || {
                let own_tag = || self.tag(&key(), key_type);
                let kept_tag = || {
                    // A key that was added to a box has not been hashed.
                    self.when(self.is_boxed(&before), || self.set_number(&now, TAGS, number, own_tag()));
                    self.number(&now, TAGS, number)
                };
                let tag = if self.has_tags(table.ty) { kept_tag() } else { own_tag() };
                let slot = self.var(tag);
                self.looping(|done| {
                    let here = self.within(self.and(slot, mask), 0, MAX_ELEMENTS);
                    self.when(self.eq(self.number(&now, INDEX, here), 0), || {
                        self.set_number(&now, INDEX, here, self.hashed_entry(tag, mask, number));
                        self.leave(done);
                    });
                    self.set(slot, self.next_slot(here, key_type));
                });
            };
            self.when(self.is_there(&now, table.ty, number), || self.branch(self.is_boxed(&now), boxed, hashed));
        });
    }

    /// Empties a slot. In a hashed index, each later slot that could not be found past it moves back.
    pub(super) fn free_slot(&self, table: &Value, key: &Type, slot: Val) {
        let (mask, hole, next) = (self.slot_mask(table), self.var(slot), self.var(slot));
        self.when(self.not(self.is_boxed(table)), || {
            self.looping(|done| {
                let here = self.within(self.and(self.next_slot(next, key), mask), 0, MAX_ELEMENTS);
                let held = self.number(table, INDEX, here);
                self.set(next, here);
                self.leave_if(self.eq(held, 0), done);
                let tries = if is_tiled(key) { TRIES_PER_SLOT } else { 1 };
                let behind = |other: Val| self.and(self.binary(Op::WrappingMul, self.sub(here, other), tries), mask);
                let tag = self.number(table, TAGS, self.number_in_slot(held, mask));
                self.when(self.le(behind(self.get(hole)), behind(tag)), || {
                    self.set_number(table, INDEX, self.get(hole), held);
                    self.set(hole, here);
                });
            });
        });
        self.set_number(table, INDEX, self.within(hole, 0, MAX_ELEMENTS), ZERO);
    }
}
