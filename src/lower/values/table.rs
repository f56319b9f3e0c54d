//! Tables and sets: the entries in order of insertion, and an index of them with open addressing.
//!
//! A table is stored as a tuple of lists, so it is copied, nested and undone as they are. One whose keys are a few
//! constants, or close ones, is only the two lists that it is written with.

use super::Storage;
use super::constants::CloseKeys;
use super::hash::FACTORS;
use super::layout::{HomeId, Layout};
use super::list::Visit;
use super::value::{Value, View};
use crate::hir::Type;
use crate::ir::{MAX_ELEMENTS, Val};
use crate::lower::emit::ZERO;

const KEYS: usize = 0;
const VALUES: usize = 1;
/// By entry: its key's tag, or 0 once it is removed. The last entry is never a removed one.
const TAGS: usize = 2;
/// A power of two of slots, at most half of them taken: 0, or a tag above an entry's number from 1.
const INDEX: usize = 3;
const COUNT: usize = 4;
/// The number of removed entries before the first that is not.
const SKIPPED: usize = 5;

const TAG_BITS: i64 = 31;
const TAG_MASK: i64 = (1 << TAG_BITS) - 1;
const FEWEST_SLOTS: i64 = 8;
/// Comparing with this many constants is quicker than hashing.
const FEW_KEYS: usize = 8;
/// Comparing with this many is quicker than a load, and can be done in vector lanes.
const COMPARED_KEYS: i64 = 3;

/// A table that can change.
#[derive(Clone, Copy)]
pub(crate) struct TablePlace<'t> {
    parts: &'t [Layout],
    at: Val,
    ty: &'t Type,
}

/// The tuple that stores a table.
pub(super) fn stored_type(key: &Type, value: &Type) -> Type {
    let lists = [key, value, &Type::Int, &Type::Int].map(|element| Type::List(element.clone().into()));
    Type::Tuple(lists.into_iter().chain([Type::Int, Type::Int]).map(|part| (None, part)).collect())
}

fn entry_types(table: &Type) -> [&Type; 2] {
    if let Type::Table(key, value) = table { [key, value] } else { [&Type::Int; 2] }
}

pub(crate) fn is_written_out(table: &Value) -> bool {
    !matches!(table, Value::Tuple(parts) if parts.len() > TAGS)
}

impl Layout {
    pub fn table_at(&self, at: Val) -> Option<TablePlace<'_>> {
        let Layout::Table(parts, ty) = self else { return None };
        let Layout::Tuple(parts) = &**parts else { return None };
        Some(TablePlace { parts, at, ty })
    }
}

impl Storage<'_> {
    /// The value of `{KEY: VALUE, ...}`, from its two lists.
    pub fn written_table(&self, lists: Vec<Value>, ty: &Type, id: HomeId) -> Value {
        let is_known = |key: &Value| key.registers().is_empty() && !matches!(key, Value::List(_));
        let are_few = matches!(&lists[KEYS], Value::Items(keys) if keys.len() <= FEW_KEYS
            && (0..keys.len()).all(|nth| is_known(&keys[nth]) && !keys[..nth].contains(&keys[nth])));
        if are_few || CloseKeys::of(&lists[KEYS]).is_some() {
            return Value::Tuple(lists);
        }
        let home = self.home(ty, id);
        self.put(&home, &Value::Tuple(lists));
        self.fetch(&home)
    }

    pub(super) fn write_table(&self, layout: &Layout, at: Val, value: &Value) {
        let (Layout::Table(parts, ty), Some(table)) = (layout, layout.table_at(at)) else { return };
        if !is_written_out(value) {
            return self.write(parts, at, value);
        }
        let (none, zero) = (Value::Items(Vec::new()), Value::from(ZERO));
        if layout.is_packed() && value.part(KEYS) != none {
            // Lists that lie end to end cannot grow side by side.
            let home = self.home(ty, HomeId::Scratch);
            self.put(&home, value);
            return self.write(parts, at, &self.fetch(&home));
        }
        self.write(parts, at, &Value::Tuple([vec![none; COUNT], vec![zero; 2]].concat()));
        self.each_entry_of(value, ty, &|entry| _ = self.entry_or_add(table, &entry.part(0), || entry.part(1)));
    }

    pub fn entry_count(&self, table: &Value) -> Val {
        if is_written_out(table) { table.part(KEYS).len() } else { table.part(COUNT).scalar() }
    }

    /// The key and the value of the entry with this number, as a pair.
    pub fn entry_at(&self, table: &Value, ty: &Type, number: Val) -> Value {
        let part = |nth: usize| self.element(&table.part(nth), number, entry_types(ty)[nth], HomeId::Scratch);
        Value::Tuple(vec![part(KEYS), part(VALUES)])
    }

    /// Visits each key and its value as a pair, in order of insertion.
    pub fn each_entry_of(&self, table: &Value, ty: &Type, visit: Visit) {
        self.each_entry_number(table, ty, false, visit);
    }

    pub fn each_entry_number(&self, table: &Value, ty: &Type, is_backward: bool, visit: Visit) {
        let column = |nth: usize| self.in_buffers(&table.part(nth), entry_types(ty)[nth], HomeId::Scratch);
        let (keys, values) = (column(KEYS), column(VALUES));
        let skipped = if is_written_out(table) { ZERO } else { table.part(SKIPPED).scalar() };
        self.count_up(skipped, keys.len, |nth| {
            let mirrored = || self.within(self.sub(self.add(keys.len, skipped), self.add(nth, 1)), 0, MAX_ELEMENTS);
            let number = if is_backward { mirrored() } else { nth };
            let is_there =
                if is_written_out(table) { Val::Const(1) } else { self.ne(self.number(table, TAGS, number), 0) };
            self.when(is_there, || visit(Value::Tuple(vec![self.item(&keys, number), self.item(&values, number)])));
        });
    }

    fn number(&self, table: &Value, list: usize, index: Val) -> Val {
        self.element(&table.part(list), index, &Type::Int, HomeId::Scratch).scalar()
    }

    fn set_number(&self, table: &Value, list: usize, index: Val, number: Val) {
        if let Value::List(view) = table.part(list) {
            self.write(&view.items, self.add(view.start, index), &number.into());
        }
    }

    fn tag(&self, key: &Value, ty: &Type) -> Val {
        self.max(self.and(self.hash(key, entry_types(ty)[KEYS], FACTORS[0]), TAG_MASK), 1)
    }

    /// The number of the entry with this key, or -1.
    pub fn find_entry(&self, table: &Value, ty: &Type, key: &Value) -> Val {
        if !is_written_out(table) {
            return self.probe(table, ty, key, self.tag(key, ty)).0;
        }
        let keys = table.part(KEYS);
        let close = CloseKeys::of(&keys).filter(|_| !matches!(keys.len(), Val::Const(..=COMPARED_KEYS)));
        let index = close.and_then(|close| self.index_among(&close, key));
        index.unwrap_or_else(|| self.position_in(&keys, key, entry_types(ty)[KEYS], HomeId::Scratch))
    }

    /// The number of the entry with this key or -1, and its slot in the index.
    fn probe(&self, table: &Value, ty: &Type, key: &Value, tag: Val) -> (Val, Val) {
        let mask = self.sub(table.part(INDEX).len(), 1);
        let (found, slot) = (self.var(-1), self.var(tag));
        self.when(self.le(0, mask), || {
            self.looping(|done| {
                let here = self.within(self.and(slot, mask), 0, MAX_ELEMENTS);
                let held = self.number(table, INDEX, here);
                self.set(slot, here);
                self.leave_if(self.eq(held, 0), done);
                self.when(self.eq(self.shr(held, TAG_BITS), tag), || {
                    let number = self.within(self.sub(self.and(held, TAG_MASK), 1), 0, MAX_ELEMENTS);
                    let key_type = entry_types(ty)[KEYS];
                    let own = self.element(&table.part(KEYS), number, key_type, HomeId::Scratch);
                    self.when(self.equal(&own, key, key_type, HomeId::Scratch), || {
                        self.set(found, number);
                        self.leave(done);
                    });
                });
                self.set(slot, self.add(here, 1));
            });
        });
        (self.get(found), self.get(slot))
    }

    fn current(&self, table: TablePlace) -> Value {
        Value::Tuple(table.parts.iter().map(|part| self.read(part, table.at, None)).collect())
    }

    fn set_part(&self, table: TablePlace, part: usize, number: Val) {
        self.write(&table.parts[part], table.at, &self.within(number, 0, MAX_ELEMENTS).into());
    }

    /// The number of the entry with this key. If there is none, it is added with the value that `first` gives.
    pub fn entry_or_add(&self, table: TablePlace, key: &Value, first: impl FnOnce() -> Value) -> Val {
        let (tag, before) = (self.tag(key, table.ty), self.current(table));
        let (found, slot) = self.probe(&before, table.ty, key, tag);
        let add = || {
            let (value, number) = (first(), before.part(KEYS).len());
            for (part, own) in [(KEYS, key), (VALUES, &value), (TAGS, &tag.into())] {
                self.append_at(&table.parts[part], table.at, own);
            }
            let count = self.add(before.part(COUNT).scalar(), 1);
            self.set_part(table, COUNT, count);
            let is_crowded = self.lt(before.part(INDEX).len(), self.mul(count, 2));
            let enter = || self.set_number(&before, INDEX, slot, self.slot_value(tag, number));
            self.branch(is_crowded, || self.rebuild_index(table), enter);
            number
        };
        self.within(self.choose(self.lt(found, 0), add, || found), 0, MAX_ELEMENTS)
    }

    /// The layout and the slot that hold the value of an entry.
    pub fn value_slot(&self, table: TablePlace, number: Val) -> (Layout, Val) {
        match self.read(&table.parts[VALUES], table.at, None) {
            Value::List(View { items, start, .. }) => (items, self.add(start, number)),
            _ => unreachable!("the values are a list"),
        }
    }

    fn slot_value(&self, tag: Val, number: Val) -> Val {
        self.or(self.shl(tag, TAG_BITS), self.add(number, 1))
    }

    fn rebuild_index(&self, table: TablePlace) {
        let (count, size) = (self.current(table).part(COUNT).scalar(), self.var(FEWEST_SLOTS));
        self.looping(|done| {
            self.leave_if(self.le(self.mul(count, 3), size), done);
            self.set(size, self.within(self.mul(size, 2), FEWEST_SLOTS, 8 * MAX_ELEMENTS));
        });
        let mask = self.sub(self.resize(&table.parts[INDEX], table.at, self.get(size)).len, 1);
        let now = self.current(table);
        self.count_up(0, size, |slot| self.set_number(&now, INDEX, slot, ZERO));
        self.count_up(0, now.part(TAGS).len(), |number| {
            let tag = self.number(&now, TAGS, number);
            let slot = self.var(tag);
            self.when(self.ne(tag, 0), || {
                self.looping(|done| {
                    let here = self.within(self.and(slot, mask), 0, MAX_ELEMENTS);
                    self.when(self.eq(self.number(&now, INDEX, here), 0), || {
                        self.set_number(&now, INDEX, here, self.slot_value(tag, number));
                        self.leave(done);
                    });
                    self.set(slot, self.add(here, 1));
                });
            });
        });
    }

    /// Removes the entry with this key, if there is one. The table's keys and values are not packed.
    pub fn remove_entry(&self, table: TablePlace, key: &Value) {
        let now = self.current(table);
        let (number, slot) = self.probe(&now, table.ty, key, self.tag(key, table.ty));
        self.when(self.le(0, number), || {
            self.free_slot(&now, slot);
            self.set_number(&now, TAGS, number, ZERO);
            let count = self.sub(now.part(COUNT).scalar(), 1);
            self.set_part(table, COUNT, count);
            let (first, end) = (self.var(now.part(SKIPPED).scalar()), self.var(now.part(TAGS).len()));
            for (moved, look, step) in [(end, -1, -1), (first, 0, 1)] {
                self.looping(|done| {
                    self.leave_if(self.eq(first, end), done);
                    self.leave_if(self.ne(self.number(&now, TAGS, self.add(moved, look)), 0), done);
                    self.increase(moved, step, MAX_ELEMENTS);
                });
            }
            // Both the gaps and the index are kept in proportion to the count, so a copy or a loop costs no more.
            let slack = self.add(count, FEWEST_SLOTS);
            let is_sparse =
                self.or(self.lt(self.mul(slack, 2), end), self.lt(self.mul(slack, 16), now.part(INDEX).len()));
            self.when(is_sparse, || {
                self.close_gaps_in(&now, self.get(end));
                self.set(first, 0);
                self.set(end, self.within(count, 0, MAX_ELEMENTS));
            });
            [KEYS, VALUES, TAGS]
                .into_iter()
                .for_each(|part| _ = self.resize(&table.parts[part], table.at, self.get(end)));
            self.set_part(table, SKIPPED, self.get(first));
            self.when(is_sparse, || self.rebuild_index(table));
        });
    }

    /// Moves back each later slot that could not be found past an empty one.
    fn free_slot(&self, table: &Value, slot: Val) {
        let mask = self.sub(table.part(INDEX).len(), 1);
        let (hole, next) = (self.var(slot), self.var(slot));
        self.looping(|done| {
            let here = self.within(self.and(self.add(next, 1), mask), 0, MAX_ELEMENTS);
            let held = self.number(table, INDEX, here);
            self.set(next, here);
            self.leave_if(self.eq(held, 0), done);
            let behind = |other: Val| self.and(self.sub(here, other), mask);
            self.when(self.le(behind(self.get(hole)), behind(self.shr(held, TAG_BITS))), || {
                self.set_number(table, INDEX, self.get(hole), held);
                self.set(hole, here);
            });
        });
        self.set_number(table, INDEX, self.get(hole), ZERO);
    }

    fn close_gaps_in(&self, table: &Value, end: Val) {
        let kept = self.var(0);
        self.count_up(0, end, |number| {
            self.when(self.ne(self.number(table, TAGS, number), 0), || {
                let to = self.advance(kept);
                for part in [KEYS, VALUES, TAGS] {
                    let Value::List(view) = table.part(part) else { continue };
                    self.swap_slots(&view.items, self.add(view.start, to), self.add(view.start, number));
                }
            });
        });
    }

    pub(super) fn equal_tables(&self, a: &Value, b: &Value, ty: &Type) -> Val {
        let same = self.var(self.eq(self.entry_count(a), self.entry_count(b)));
        self.block(|done| {
            self.leave_if(self.not(same), done);
            self.each_entry_of(a, ty, &|entry| {
                let number = self.find_entry(b, ty, &entry.part(0));
                let other = || self.entry_at(b, ty, number).part(1);
                let has_value = || self.equal(&entry.part(1), &other(), entry_types(ty)[VALUES], HomeId::Scratch);
                self.set(same, self.choose(self.lt(number, 0), || ZERO, has_value));
                self.leave_if(self.not(same), done);
            });
        });
        self.get(same)
    }
}
