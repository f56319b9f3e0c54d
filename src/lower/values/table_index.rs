//! How a table finds an entry by its key: in a box that has a slot for every key, or else by open addressing.
//!
//! A table starts out hashed. Whenever its index is made anew, it is boxed if the keys are a few numbers each and fill a
//! fair share of the box around them. A box only grows, so a stray key that comes and goes cannot make it again and again.

use super::Storage;
use super::layout::HomeId;
use super::table_parts::{BOX, INDEX, KEYS, TAGS, TablePlace, key_type};
use super::value::Value;
use crate::hir::Type;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Op, Operand, Val, Var};
use crate::lower::emit::{ONE, ZERO};

const TAG_MASK: i64 = i32::MAX as i64;
pub(super) const FEWEST_SLOTS: i64 = 8;
/// A box may have this many slots for each entry.
pub(super) const SLOTS_PER_KEY: i64 = 16;
const CACHED_SLOTS: i64 = 1 << 15;
/// The cells of a tile of four by four share a line of the cache. One whose slot is taken tries the next line.
const PAST_TILE: i64 = 17;
/// Its product with `PAST_TILE` wraps to 1.
const TRIES_PER_SLOT: i64 = 0xF0F0_F0F0_F0F0_F0F1_u64 as i64;
const TOO_MANY_SLOTS: i64 = MAX_ELEMENTS / 2;
const MOST_BOXED_NUMBERS: usize = 6;
/// A box around fewer keys than this is soon outgrown, unless they are one number each and nearly fill it.
const FEWEST_BOXED: i64 = 16;
/// No box reaches this far from 0, so its sides cannot overflow.
const FAR: i64 = 1 << 40;

/// Where a key is, or would go.
pub(super) struct Probe {
    /// The number of its entry, or -1.
    pub number: Val,
    /// -1 if the key is outside the box.
    pub slot: Val,
    pub tag: Val,
}

/// The least of one number of the keys, and how many the box holds from there on. A table with no box has no sides.
type Side = (Val, Val);

/// Whether keys that are used one after another are likely to be neighbours.
fn is_tiled(key: &Type) -> bool {
    matches!(key, Type::Cell | Type::Dir)
}

impl Storage<'_> {
    /// How many sides the box for a type of key has.
    pub(super) fn box_sides(&self, key: &Type) -> usize {
        let sides = self.count_numbers(key);
        if key.is_flat() && sides <= MOST_BOXED_NUMBERS && self.may_take(Shortcut::BoxedTable) { sides } else { 0 }
    }

    fn count_numbers(&self, ty: &Type) -> usize {
        match ty {
            Type::Cell | Type::Dir => self.shape().axes().len(),
            Type::Tuple(parts) => parts.iter().map(|(_, part)| self.count_numbers(part)).sum(),
            _ => 1,
        }
    }

    /// The numbers of a flat value.
    fn numbers_of(&self, value: &Value, ty: &Type) -> Vec<Val> {
        match ty {
            Type::Cell => self.shown_parts(self.row_col(value.cell())),
            Type::Dir => self.shown_parts((value.dir().0, value.dir().1)),
            Type::Tuple(parts) => {
                (0..parts.len()).flat_map(|nth| self.numbers_of(&value.part(nth), &parts[nth].1)).collect()
            }
            _ => vec![value.scalar()],
        }
    }

    /// For each number of a flat type, the least and the greatest that it usually has.
    fn usual_ends(&self, ty: &Type) -> Vec<[Val; 2]> {
        let (axes, any) = (self.shape().axes(), [-FAR, FAR].map(Val::Const));
        match ty {
            Type::Cell => axes.map(|axis| self.ends_of(axis).unwrap_or(any)).collect(),
            Type::Dir => axes.map(|_| [-1, 1].map(Val::Const)).collect(),
            Type::Tuple(parts) => parts.iter().flat_map(|(_, part)| self.usual_ends(part)).collect(),
            _ => vec![any],
        }
    }

    fn sides_of(&self, table: &Value) -> Vec<Side> {
        let Value::Tuple(sides) = table.part(BOX) else { return Vec::new() };
        sides.iter().map(|side| (side.part(0).scalar(), side.part(1).scalar())).collect()
    }

    fn is_boxed(&self, table: &Value) -> Val {
        self.sides_of(table).first().map_or(ZERO, |&(_, length)| self.ne(length, 0))
    }

    /// The slot of a key in the box, or -1.
    fn slot_in_box(&self, table: &Value, key: &Value, ty: &Type) -> Val {
        let (mut slot, mut is_inside) = (ZERO, ONE);
        for ((least, length), number) in self.sides_of(table).into_iter().zip(self.numbers_of(key, ty)) {
            let offset = self.binary(Op::WrappingAdd, number, self.sub(0, least));
            is_inside = self.and(is_inside, self.below(offset, length));
            slot = self.binary(Op::WrappingAdd, self.binary(Op::WrappingMul, slot, length), offset);
        }
        self.within(self.select(is_inside, slot, -1), -1, TOO_MANY_SLOTS)
    }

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

    pub(super) fn probe(&self, table: &Value, ty: &Type, key: &Value) -> Probe {
        let (key_type, mask) = (key_type(ty), self.slot_mask(table));
        let (found, slot, tag) = (self.var(-1), self.var(-1), self.var(1));
        let boxed = || {
            self.took(Shortcut::BoxedTable);
            let here = self.slot_in_box(table, key, key_type);
            self.set(slot, here);
            self.when(self.le(0, here), || self.set(found, self.sub(self.number(table, INDEX, here), 1)));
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
        self.branch(self.is_boxed(table), boxed, hashed);
        Probe { number: self.within(found, -1, MAX_ELEMENTS), slot: self.get(slot), tag: self.get(tag) }
    }

    /// Enters the last entry of a table, for whose key `probe` found none.
    pub(super) fn enter_last(&self, table: TablePlace, before: &Value, probe: &Probe) {
        let (number, is_boxed) = (before.part(KEYS).len(), self.is_boxed(before));
        let slots = before.part(INDEX).len();
        let is_crowded = self.lt(slots, self.mul(self.add(number, 1), self.spacing(slots, 2)));
        let enter = || {
            let hashed = || self.hashed_entry(probe.tag, self.slot_mask(before), number);
            self.set_number(before, INDEX, probe.slot, self.choose(is_boxed, || self.add(number, 1), hashed));
        };
        self.branch(self.select(is_boxed, self.lt(probe.slot, 0), is_crowded), || self.rebuild_index(table), enter);
    }

    /// The slots for each entry. A key that is absent is told soonest by a free slot, so an index in the cache has more.
    fn spacing(&self, slots: Val, least: i64) -> Val {
        let is_in_cache =
            if self.are_tables_few { self.between(slots, 4 * FEWEST_SLOTS + 1, CACHED_SLOTS) } else { ZERO };
        self.select(is_in_cache, 3 * least, least)
    }

    /// Makes the index anew, with any box stretched to hold all the keys.
    pub(super) fn rebuild_index(&self, table: TablePlace) {
        let (before, key_type) = (self.current(table), key_type(table.ty));
        let (entries, size) = (before.part(KEYS).len(), self.var(FEWEST_SLOTS));
        self.looping(|done| {
            self.leave_if(self.le(self.mul(entries, self.spacing(self.get(size), 3)), size), done);
            // Small tables are made often, so they outgrow their slots only once.
            let growth = self.select(self.eq(size, FEWEST_SLOTS), 4, 2);
            self.set(size, self.within(self.mul(size, growth), FEWEST_SLOTS, 8 * MAX_ELEMENTS));
        });
        self.choose_box(table, &before, size);
        let mask = self.sub(self.resize(&table.parts[INDEX], table.at, self.get(size)).len, 1);
        let now = self.current(table);
        self.count_up(0, size, |slot| self.set_number(&now, INDEX, slot, ZERO));
        self.count_up(0, entries, |number| {
            let key = || self.element(&now.part(KEYS), number, key_type, HomeId::Scratch);
            let boxed = || {
                let slot = self.within(self.slot_in_box(&now, &key(), key_type), 0, TOO_MANY_SLOTS);
                self.set_number(&now, INDEX, slot, self.add(number, 1));
            };
            let hashed = || {
                // A key that was added to a box has not been hashed.
                let retag = || self.set_number(&now, TAGS, number, self.tag(&key(), key_type));
                self.when(self.is_boxed(&before), retag);
                let tag = self.number(&now, TAGS, number);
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
            self.when(self.ne(self.number(&now, TAGS, number), 0), || self.branch(self.is_boxed(&now), boxed, hashed));
        });
    }

    /// Stores the sides of the table's new box and sets `size` to its slots, or stores that it has none.
    fn choose_box(&self, table: TablePlace, before: &Value, size: Var) {
        let (old, key_type, entries) = (self.sides_of(before), key_type(table.ty), before.part(KEYS).len());
        let fewest = if old.len() == 1 { 2 } else { FEWEST_BOXED };
        let was_boxed = self.is_boxed(before);
        let is_worth_trying = || self.or(was_boxed, self.le(fewest, entries));
        self.when(if old.is_empty() { ZERO } else { is_worth_trying() }, || {
            let ends: Vec<_> = old.iter().map(|_| [FAR, -FAR].map(|end| self.var(end))).collect();
            self.count_up(0, entries, |number| {
                let key = self.element(&before.part(KEYS), number, key_type, HomeId::Scratch);
                for (&[least, most], number) in ends.iter().zip(self.numbers_of(&key, key_type)) {
                    self.set(least, self.max(self.min(least, number), -FAR));
                    self.set(most, self.min(self.max(most, number), FAR));
                }
            });
            let (mut slots, mut is_near, mut sides) = (ONE, self.lt(0, entries), Vec::new());
            for ((&[least, most], &(first, length)), [floor, ceiling]) in
                ends.iter().zip(&old).zip(self.usual_ends(key_type))
            {
                is_near = self.all([is_near, self.lt(-FAR, least), self.lt(most, FAR)]);
                // A side that is outgrown gains half its length again, so that it seldom is.
                let (last, spare) = (self.sub(self.add(first, length), 1), self.shr(length, 1));
                let (mut lower, mut higher) = (self.sub(least, spare), self.add(most, spare));
                if floor != Val::Const(-FAR) {
                    lower = self.select(self.le(floor, least), self.max(lower, floor), lower);
                    higher = self.select(self.le(most, ceiling), self.min(higher, ceiling), higher);
                }
                let low = self.select(self.lt(least, first), lower, first);
                let high = self.select(self.lt(last, most), higher, last);
                let (low, high) = (self.select(was_boxed, low, least), self.select(was_boxed, high, most));
                let length = self.max(self.min(self.add(self.sub(high, low), 1), TOO_MANY_SLOTS), 0);
                slots = self.min(self.mul(slots, length), TOO_MANY_SLOTS);
                sides.push((self.within(low, -2 * FAR, 2 * FAR), length));
            }
            let ample = self.mul(self.add(entries, FEWEST_SLOTS), SLOTS_PER_KEY);
            let earned = self.select(self.lt(entries, FEWEST_BOXED), self.mul(entries, 3), ample);
            let allowed = self.min(self.max(earned, self.spare_slots(table)), TOO_MANY_SLOTS);
            let fits = self.and(is_near, self.lt(slots, allowed));
            let side = |&(low, length): &Side| Value::Tuple(vec![low.into(), self.select(fits, length, 0).into()]);
            self.write(&table.parts[BOX], table.at, &Value::Tuple(sides.iter().map(side).collect()));
            self.set(size, self.select(fits, slots, size));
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
