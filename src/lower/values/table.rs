//! Tables and sets: the entries in order of insertion, and an index of them.
//!
//! A table is stored as a tuple of lists, so it is copied, nested and undone as they are. One whose keys are a few
//! constants, or close ones, is only the two lists that it is written with.

use super::Storage;
use super::constants::CloseKeys;
use super::equality::FEW_ITEMS;
use super::layout::{HomeId, Layout};
use super::list::Visit;
use super::table_box::ROOM_PER_KEY;
use super::table_index::Probe;
use super::table_parts::{
    BOX, COUNT, FEWEST_SLOTS, INDEX, KEYS, SKIPPED, Spare, TAGS, TablePlace, VALUES, entry_types, family_of,
    is_written_out, key_type,
};
use super::value::{Value, View};
use crate::hir::Type;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Val};
use crate::lower::emit::{ONE, ZERO};

/// Clearing or copying an index of this many slots costs less than growing one from nothing.
const KEPT_SLOTS: i64 = 256;

fn has_one_spelling(ty: &Type) -> bool {
    match ty {
        Type::Tuple(parts) => parts.iter().all(|(_, part)| has_one_spelling(part)),
        Type::List(element) => element.is_flat() && has_one_spelling(element),
        _ => !matches!(ty, Type::Cell | Type::Table(..)),
    }
}

impl Storage<'_> {
    /// The tuple that stores a table.
    pub(super) fn stored_type(&self, key: &Type, value: &Type) -> Type {
        let tuple = |parts: Vec<Type>| Type::Tuple(parts.into_iter().map(|part| (None, part)).collect());
        let lists = [key, value, &Type::Int, &Type::Int].map(|element| Type::List(element.clone().into()));
        let sides = tuple(vec![tuple(vec![Type::Int; 2]); self.box_sides(key)]);
        tuple(lists.into_iter().chain([Type::Int, Type::Int, sides]).collect())
    }

    /// The value of `{KEY: VALUE, ...}`, from its two lists.
    pub fn written_table(&self, lists: Vec<Value>, ty: &Type, id: HomeId) -> Value {
        let is_known = |key: &Value| key.registers().is_empty() && !matches!(key, Value::List(_));
        // Equal cells, and equal sets, can be spelt in several ways.
        let differ = |a: &Value, b: &Value| match key_type(ty) {
            key if has_one_spelling(key) => a != b,
            key => key.is_flat() && self.capture(|| self.equal(a, b, key, HomeId::Scratch)).1 == ZERO,
        };
        let are_few = matches!(&lists[KEYS], Value::Items(keys) if keys.len() <= FEW_ITEMS
            && (0..keys.len()).all(|nth| is_known(&keys[nth]) && keys[..nth].iter().all(|it| differ(it, &keys[nth]))));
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
        self.write(parts, at, &Value::Tuple([vec![none; COUNT], vec![zero; 2], vec![self.no_box(ty)]].concat()));
        self.each_entry_of(value, ty, &|entry| _ = self.entry_or_add(table, &entry.part(0), || entry.part(1)));
    }

    /// Empties a table that has a home to itself, and keeps a small index for the next entries.
    pub fn empty_table(&self, table: TablePlace) {
        let (now, none) = (self.current(table), Value::Items(Vec::new()));
        self.note_count(table, self.entry_count(&now));
        let slots = now.part(INDEX).len();
        let keep = || self.count_up(0, slots, |slot| self.set_number(&now, INDEX, slot, ZERO));
        self.branch(self.le(slots, KEPT_SLOTS), keep, || {
            self.write(&table.parts[INDEX], table.at, &none);
            self.write(&table.parts[BOX], table.at, &self.no_box(table.ty));
        });
        [KEYS, VALUES, TAGS].into_iter().for_each(|part| self.write(&table.parts[part], table.at, &none));
        [COUNT, SKIPPED].into_iter().for_each(|part| self.set_part(table, part, ZERO));
        self.keep_index(table);
    }

    /// For a table that will lose its entries and gain others.
    pub fn keep_index(&self, table: TablePlace) {
        self.kept_indexes.borrow_mut().extend(table.parts[COUNT].vars());
    }

    fn no_box(&self, ty: &Type) -> Value {
        Value::Tuple(vec![Value::Tuple(vec![ZERO.into(); 2]); self.box_sides(key_type(ty))])
    }

    pub(super) fn keeps_index(&self, table: TablePlace) -> bool {
        table.parts[COUNT].vars().iter().any(|count| self.kept_indexes.borrow().contains(count))
    }

    pub(super) fn spare_of(&self, table: TablePlace) -> Spare {
        if self.keeps_index(table) { Spare::Little } else { table.spare }
    }

    /// In elements of the index.
    pub(super) fn spare_room(&self, table: TablePlace, entries: Val) -> Val {
        match self.spare_of(table) {
            Spare::None => ZERO,
            Spare::Little => Val::Const(KEPT_SLOTS),
            Spare::Boards => self.min(self.mul(self.grid_size(), 4), self.mul(entries, KEPT_SLOTS)),
        }
    }

    pub(super) fn has_tags(&self, table: &Type) -> bool {
        !key_type(table).is_flat()
            || self.shrinking_tables.contains(&family_of(table, self.shape()))
            || !self.may_take(Shortcut::GrowingTable)
    }

    /// Whether the entry with this number has not been removed.
    pub(super) fn is_there(&self, table: &Value, ty: &Type, number: Val) -> Val {
        if is_written_out(table) || !self.has_tags(ty) { ONE } else { self.ne(self.number(table, TAGS, number), 0) }
    }

    /// The lists that have an element for each entry.
    fn entry_lists(&self, table: &Type) -> &'static [usize] {
        if self.has_tags(table) { &[KEYS, VALUES, TAGS] } else { &[KEYS, VALUES] }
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
            self.when(self.is_there(table, ty, number), || {
                visit(Value::Tuple(vec![self.item(&keys, number), self.item(&values, number)]))
            });
        });
    }

    pub(super) fn number(&self, table: &Value, list: usize, index: Val) -> Val {
        self.element(&table.part(list), index, &Type::Int, HomeId::Scratch).scalar()
    }

    pub(super) fn set_number(&self, table: &Value, list: usize, index: Val, number: Val) {
        if let Value::List(view) = table.part(list) {
            self.write(&view.items, self.add(view.start, index), &number.into());
        }
    }

    /// The number of the entry with this key, or -1.
    pub fn find_entry(&self, table: &Value, ty: &Type, key: &Value) -> Val {
        if !is_written_out(table) {
            return self.probe(table, ty, key).number;
        }
        self.position_in(&table.part(KEYS), key, entry_types(ty)[KEYS], HomeId::Scratch)
    }

    pub(super) fn current(&self, table: TablePlace) -> Value {
        Value::Tuple(table.parts.iter().map(|part| self.read(part, table.at, None)).collect())
    }

    fn set_part(&self, table: TablePlace, part: usize, number: Val) {
        self.write(&table.parts[part], table.at, &self.within(number, 0, MAX_ELEMENTS).into());
    }

    /// The number of the entry with this key. If there is none, it is added with the value that `first` gives.
    pub fn entry_or_add(&self, table: TablePlace, key: &Value, first: impl FnOnce() -> Value) -> Val {
        let before = self.current(table);
        let probe = self.probe(&before, table.ty, key);
        let add = || {
            if !self.has_tags(table.ty) {
                self.took(Shortcut::GrowingTable);
            }
            for (&part, own) in self.entry_lists(table.ty).iter().zip([key, &first(), &probe.tag.into()]) {
                self.append_at(&table.parts[part], table.at, own);
            }
            self.set_part(table, COUNT, self.add(before.part(COUNT).scalar(), 1));
            self.enter_last(table, &before, &probe);
            before.part(KEYS).len()
        };
        self.within(self.choose(self.lt(probe.number, 0), add, || probe.number), 0, MAX_ELEMENTS)
    }

    /// Fills an empty set with the members that `each` gives, which all differ, and indexes them at the end.
    pub fn fill_with_distinct(&self, table: TablePlace, each: impl FnOnce(Visit)) {
        each(&|member| {
            self.append_at(&table.parts[KEYS], table.at, &member);
            self.append_at(&table.parts[VALUES], table.at, &Value::Nothing);
        });
        self.set_part(table, COUNT, self.current(table).part(KEYS).len());
        self.index_unless_few(table);
    }

    /// The layout and the slot that hold the value of an entry.
    pub fn value_slot(&self, table: TablePlace, number: Val) -> (Layout, Val) {
        match self.read(&table.parts[VALUES], table.at, None) {
            Value::List(View { items, start, .. }) => (items, self.add(start, number)),
            _ => unreachable!("the values are a list"),
        }
    }

    /// Removes the entry with this key, if there is one. The table's keys and values are not packed.
    pub fn remove_entry(&self, table: TablePlace, key: &Value) {
        let now = self.current(table);
        let Probe { number, slot, .. } = self.probe(&now, table.ty, key);
        self.when(self.le(0, number), || {
            self.free_slot(&now, key_type(table.ty), slot);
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
            let has_many_gaps = self.lt(self.mul(self.add(count, FEWEST_SLOTS), 2), end);
            let is_sparse = self.or(has_many_gaps, self.is_too_roomy(&now, count));
            self.when(is_sparse, || {
                self.close_gaps_in(&now, self.get(end));
                self.set(first, 0);
                self.set(end, self.within(count, 0, MAX_ELEMENTS));
            });
            [KEYS, VALUES, TAGS]
                .into_iter()
                .for_each(|part| _ = self.resize(&table.parts[part], table.at, self.get(end)));
            self.set_part(table, SKIPPED, self.get(first));
            self.when(is_sparse, || self.shrink_index(table));
        });
    }

    fn is_too_roomy(&self, table: &Value, count: Val) -> Val {
        self.lt(self.mul(self.add(count, FEWEST_SLOTS), 4 * ROOM_PER_KEY), table.part(INDEX).len())
    }

    /// Removes the latest entries until so many are left. None has been removed since there were so many.
    pub fn take_back_entries(&self, table: TablePlace, count: Val) {
        self.looping(|done| {
            let now = self.current(table);
            self.leave_if(self.le(self.entry_count(&now), count), done);
            let last = self.within(self.sub(now.part(KEYS).len(), 1), 0, MAX_ELEMENTS);
            let slot = self.probe(&now, table.ty, &self.entry_at(&now, table.ty, last).part(0)).slot;
            // The others all took their slots while this one was free, so none has to move.
            let free = || self.set_number(&now, INDEX, self.within(slot, 0, MAX_ELEMENTS), ZERO);
            let hashed = || self.when(self.not(self.lacks_index(&now, table.ty)), free);
            self.branch(self.is_boxed(&now), || self.free_in_box(&now, table.ty, slot), hashed);
            self.entry_lists(table.ty).iter().for_each(|&part| _ = self.resize(&table.parts[part], table.at, last));
            self.set_part(table, COUNT, self.sub(self.entry_count(&now), 1));
        });
        self.when(self.is_too_roomy(&self.current(table), count), || self.shrink_index(table));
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
            // Equal sets have often been made alike, and then need no look-ups.
            if ty.is_set() && self.may_lack_index(ty) && !is_written_out(a) && !is_written_out(b) {
                self.block(|differs| {
                    self.first_difference(&a.part(KEYS), &b.part(KEYS), key_type(ty), HomeId::Scratch, |_, _| {
                        self.leave(differs)
                    });
                    self.leave(done);
                });
            }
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
