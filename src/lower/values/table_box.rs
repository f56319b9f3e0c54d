//! The box around a table's keys, which has a slot for every key in it.
//!
//! A table starts out hashed. Whenever its index is made anew, it is boxed if the keys are a few numbers each and fill a
//! fair share of the box around them. A box only grows, so a stray key that comes and goes cannot make it again and again.
//! A slot holds the number of an entry plus one; or in a set that never shrinks, just a flag.

use super::Storage;
use super::layout::HomeId;
use super::table_parts::{BOX, FEWEST_SLOTS, INDEX, KEYS, Number, TablePlace, key_type, numbers_in};
use super::value::Value;
use crate::hir::Type;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Op, Val, Var};
use crate::lower::emit::{ONE, ZERO};

/// A box may take this many elements of the index for each entry.
pub(super) const ROOM_PER_KEY: i64 = 16;
const TOO_MANY_SLOTS: i64 = MAX_ELEMENTS / 2;
const MOST_BOXED_NUMBERS: usize = 6;
/// A box around fewer keys than this is soon outgrown, unless they are one number each and nearly fill it.
const FEWEST_BOXED: i64 = 16;
/// No box reaches this far from 0, so its sides cannot overflow.
const FAR: i64 = 1 << 40;
/// An element of the index holds this many flags, which keeps it no wider than hashing does.
const FLAGS: i64 = 16;

/// The least of one number of the keys, and how many the box holds from there on. A table with no box has no sides.
type Side = (Val, Val);

impl Storage<'_> {
    /// How many sides the box for a type of key has.
    pub(super) fn box_sides(&self, key: &Type) -> usize {
        let sides = numbers_in(key, self.shape()).len();
        if key.is_flat() && sides <= MOST_BOXED_NUMBERS && self.may_take(Shortcut::BoxedTable) { sides } else { 0 }
    }

    /// The numbers of a flat value.
    pub(super) fn numbers_of(&self, value: &Value, ty: &Type) -> Vec<Val> {
        match ty {
            Type::Cell => self.shown_parts(self.row_col(value.cell())),
            Type::Dir => self.shown_parts((value.dir().0, value.dir().1)),
            Type::Tuple(parts) => {
                (0..parts.len()).flat_map(|nth| self.numbers_of(&value.part(nth), &parts[nth].1)).collect()
            }
            _ => vec![value.scalar()],
        }
    }

    /// Where a key lies along each side of a box.
    fn place_in_box(&self, key: &Value, ty: &Type) -> Vec<Val> {
        let (numbers, roles) = (self.numbers_of(key, ty), numbers_in(ty, self.shape()));
        let place = |(&number, role): (&Val, &Number)| match *role {
            Number::Beside(axis) if let Some(first) = roles.iter().position(|&it| it == Number::Along(axis)) => {
                self.binary(Op::WrappingAdd, number, self.binary(Op::WrappingMul, numbers[first], -1))
            }
            _ => number,
        };
        numbers.iter().zip(&roles).map(place).collect()
    }

    /// The least and the greatest that a number of a key usually is.
    fn usual_ends(&self, number: Number) -> Option<[Val; 2]> {
        match number {
            Number::Along(axis) => self.ends_of(axis),
            Number::Beside(axis) => self.ends_of(axis).map(|[low, high]| [self.sub(low, high), self.sub(high, low)]),
            Number::Step => Some([-1, 1].map(Val::Const)),
            Number::Plain => None,
        }
    }

    fn sides_of(&self, table: &Value) -> Vec<Side> {
        let Value::Tuple(sides) = table.part(BOX) else { return Vec::new() };
        sides.iter().map(|side| (side.part(0).scalar(), side.part(1).scalar())).collect()
    }

    pub(super) fn is_boxed(&self, table: &Value) -> Val {
        self.sides_of(table).first().map_or(ZERO, |&(_, length)| self.ne(length, 0))
    }

    /// The slot of a key in the box, or -1.
    pub(super) fn slot_in_box(&self, table: &Value, key: &Value, ty: &Type) -> Val {
        let (mut slot, mut is_inside) = (ZERO, ONE);
        for ((least, length), number) in self.sides_of(table).into_iter().zip(self.place_in_box(key, ty)) {
            let offset = self.binary(Op::WrappingAdd, number, self.sub(0, least));
            is_inside = self.and(is_inside, self.below(offset, length));
            slot = self.binary(Op::WrappingAdd, self.binary(Op::WrappingMul, slot, length), offset);
        }
        self.within(self.select(is_inside, slot, -1), -1, TOO_MANY_SLOTS)
    }

    fn has_flags(&self, table: &Type) -> bool {
        table.is_set() && !self.has_tags(table)
    }

    /// The element of the index that holds a slot's flag, and the flag's place in it.
    fn flag_of(&self, slot: Val) -> (Val, Val) {
        (self.shr(slot, i64::from(FLAGS.ilog2())), self.and(slot, FLAGS - 1))
    }

    /// The number of the entry in a slot, or -1. A flag stands for the first entry.
    pub(super) fn entry_in_box(&self, table: &Value, ty: &Type, slot: Val) -> Val {
        if !self.has_flags(ty) {
            return self.sub(self.number(table, INDEX, slot), 1);
        }
        let (at, bit) = self.flag_of(slot);
        self.sub(self.and(self.shr(self.number(table, INDEX, at), bit), 1), 1)
    }

    /// For a slot that is free.
    pub(super) fn enter_in_box(&self, table: &Value, ty: &Type, slot: Val, number: Val) {
        self.turn_over(table, ty, slot, self.add(number, 1));
    }

    /// For a slot that is taken.
    pub(super) fn free_in_box(&self, table: &Value, ty: &Type, slot: Val) {
        self.turn_over(table, ty, slot, ZERO);
    }

    fn turn_over(&self, table: &Value, ty: &Type, slot: Val, held: Val) {
        let slot = self.within(slot, 0, TOO_MANY_SLOTS);
        if !self.has_flags(ty) {
            return self.set_number(table, INDEX, slot, held);
        }
        let (at, bit) = self.flag_of(slot);
        let flags = self.binary(Op::Xor, self.number(table, INDEX, at), self.shl(1, bit));
        self.set_number(table, INDEX, at, self.within(flags, 0, (1 << FLAGS) - 1));
    }

    /// Stores the sides of the table's new box and sets `size` to the index that it needs, or stores that it has none.
    /// It is to have room for so many entries, which are none only if the table is empty.
    pub(super) fn choose_box(&self, table: TablePlace, before: &Value, entries: Val, size: Var) {
        let (old, key_type) = (self.sides_of(before), key_type(table.ty));
        let fewest = match old.len() {
            // A box that is kept for the next entries soon has all the room that they need.
            1 if self.keeps_index(table) => 1,
            1 => 2,
            _ => FEWEST_BOXED,
        };
        let was_boxed = self.is_boxed(before);
        let is_worth_trying = || self.or(was_boxed, self.le(fewest, entries));
        self.when(if old.is_empty() { ZERO } else { is_worth_trying() }, || {
            let ends = self.ends_of_keys(before, key_type);
            let is_near =
                self.all(ends.iter().map(|&[least, most]| self.and(self.lt(-FAR, least), self.lt(most, FAR))));
            let roles = numbers_in(key_type, self.shape());
            let usual: Vec<_> = roles.iter().map(|&role| self.usual_ends(role)).collect();
            let mut ends: Vec<_> = (0..old.len())
                .map(|nth| {
                    let stretched = self.stretched(old[nth], ends[nth], usual[nth]);
                    [0, 1].map(|end| self.select(was_boxed, stretched[end], ends[nth][end]))
                })
                .collect();
            let packing = if self.has_flags(table.ty) { FLAGS } else { 1 };
            let ample = self.mul(self.add(entries, FEWEST_SLOTS), ROOM_PER_KEY);
            let earned = self.select(self.lt(entries, FEWEST_BOXED), self.mul(entries, 3), ample);
            let allowed =
                self.min(self.mul(self.max(earned, self.spare_room(table, entries)), packing), TOO_MANY_SLOTS);
            // A box that takes in the whole board need not be made again.
            for is_beside in [false, true] {
                let wanted = |(role, usual): (&Number, &Option<_>)| {
                    usual.filter(|_| matches!(role, Number::Beside(_)) == is_beside)
                };
                self.widen(&mut ends, &roles.iter().zip(&usual).map(wanted).collect::<Vec<_>>(), allowed);
            }
            let slots = self.slots_between(&ends);
            let fits = self.all([self.lt(0, entries), is_near, self.lt(slots, allowed)]);
            let side = |&ends: &[Val; 2]| {
                let length = self.select(fits, self.slots_between(&[ends]), 0);
                Value::Tuple(vec![self.within(ends[0], -4 * FAR, 4 * FAR).into(), length.into()])
            };
            self.write(&table.parts[BOX], table.at, &Value::Tuple(ends.iter().map(side).collect()));
            self.set(size, self.select(fits, self.div(self.add(slots, packing - 1), packing), size));
        });
    }

    /// Takes in the ends that are wanted, if the box then has fewer slots than are allowed.
    fn widen(&self, ends: &mut [[Val; 2]], wanted: &[Option<[Val; 2]>], allowed: Val) {
        if wanted.iter().all(Option::is_none) {
            return;
        }
        let widened = |(&[low, high], wanted): (&[Val; 2], &Option<[Val; 2]>)| {
            wanted.map_or([low, high], |[floor, ceiling]| [self.min(low, floor), self.max(high, ceiling)])
        };
        let whole: Vec<_> = ends.iter().zip(wanted).map(widened).collect();
        let fits = self.lt(self.slots_between(&whole), allowed);
        for (own, whole) in ends.as_flattened_mut().iter_mut().zip(whole.as_flattened()) {
            *own = self.select(fits, *whole, *own);
        }
    }

    /// The least and the greatest of each number of the keys, but no further out than `FAR`.
    fn ends_of_keys(&self, table: &Value, key_type: &Type) -> Vec<[Val; 2]> {
        let ends: Vec<_> = (0..self.box_sides(key_type)).map(|_| [FAR, -FAR].map(|end| self.var(end))).collect();
        // A counting loop would be compiled for vector lanes too, which does not pay here.
        let seen = self.var(0);
        self.looping(|done| {
            self.leave_if(self.le(table.part(KEYS).len(), seen), done);
            let key = self.element(&table.part(KEYS), self.advance(seen), key_type, HomeId::Scratch);
            for (&[least, most], number) in ends.iter().zip(self.place_in_box(&key, key_type)) {
                self.set(least, self.max(self.min(least, number), -FAR));
                self.set(most, self.min(self.max(most, number), FAR));
            }
        });
        ends.into_iter().map(|ends| ends.map(|end| self.get(end))).collect()
    }

    /// The ends of a side that is to hold these. One that is outgrown gains half its length again, so that it seldom is.
    fn stretched(&self, (first, length): Side, [least, most]: [Val; 2], usual: Option<[Val; 2]>) -> [Val; 2] {
        let (last, spare) = (self.sub(self.add(first, length), 1), self.shr(length, 1));
        let (mut lower, mut higher) = (self.sub(least, spare), self.add(most, spare));
        if let Some([floor, ceiling]) = usual {
            lower = self.select(self.le(floor, least), self.max(lower, floor), lower);
            higher = self.select(self.le(most, ceiling), self.min(higher, ceiling), higher);
        }
        [self.select(self.lt(least, first), lower, first), self.select(self.lt(last, most), higher, last)]
    }

    /// At most `TOO_MANY_SLOTS`.
    fn slots_between(&self, ends: &[[Val; 2]]) -> Val {
        ends.iter().fold(ONE, |slots, &[low, high]| {
            let length = self.max(self.min(self.add(self.sub(high, low), 1), TOO_MANY_SLOTS), 0);
            self.min(self.mul(slots, length), TOO_MANY_SLOTS)
        })
    }
}
