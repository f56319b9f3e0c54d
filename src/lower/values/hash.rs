//! Hashes, which are the same for equal values however they are stored.

use super::Storage;
use super::layout::HomeId;
use super::value::Value;
use crate::hir::Type;
use crate::ir::{Op, Val, Var};
use crate::lower::emit::GOLDEN;

/// Odd numbers with well mixed bits, for two hashes that have nothing in common.
pub(crate) const FACTORS: [i64; 2] = [GOLDEN, 0xD6E8_FEB8_6659_FD93_u64 as i64];

impl Storage<'_> {
    pub fn hash(&self, value: &Value, ty: &Type, factor: i64) -> Val {
        let hash = self.var(factor);
        self.add_to_hash(hash, value, ty, factor);
        self.mix(hash, Val::Const(0), factor);
        self.get(hash)
    }

    /// Good enough for a table, which compares the keys too. The elements of a list do not wait for each other.
    pub(super) fn hash_of_key(&self, value: &Value, ty: &Type) -> Val {
        let parts = match ty {
            Type::Tuple(parts) => {
                (0..).zip(parts).flat_map(|(nth, (_, own))| self.numbers_to_hash(&value.part(nth), own)).collect()
            }
            Type::List(_) | Type::Text => {
                let (element, sum) = (ty.element().unwrap_or(Type::Int), self.var(value.len()));
                // A product takes three cycles, so three powers are on their way at once.
                let [first, second, third] = [1, 2, 3].map(|power| self.var(FACTORS[1].wrapping_pow(power)));
                self.each_of(value, &element, 40, HomeId::Scratch, &|item| {
                    for number in self.numbers_to_hash(&item, &element) {
                        let factor = self.get(first);
                        self.set(first, second);
                        self.set(second, third);
                        self.set(third, self.binary(Op::WrappingMul, factor, FACTORS[1].wrapping_pow(3)));
                        self.set(sum, self.binary(Op::WrappingAdd, sum, self.binary(Op::WrappingMul, number, factor)));
                    }
                });
                vec![self.get(sum)]
            }
            Type::Table(key, held) => {
                let sum = self.sum_over_entries(value, ty, |entry| {
                    let mut numbers = self.numbers_to_hash(&entry.part(0), key);
                    numbers.extend(if ty.is_set() { Vec::new() } else { self.numbers_to_hash(&entry.part(1), held) });
                    self.hash_of_numbers(&numbers)
                });
                // A member of zeros adds nothing.
                vec![sum, self.entry_count(value)]
            }
            _ => return self.hash(value, ty, GOLDEN),
        };
        self.hash_of_numbers(&parts)
    }

    /// The entries' hashes are added up, since their order does not count.
    fn sum_over_entries(&self, table: &Value, ty: &Type, hash: impl Fn(Value) -> Val) -> Val {
        let sum = self.var(0);
        self.each_entry_of(table, ty, &|entry| self.set(sum, self.binary(Op::WrappingAdd, hash(entry), sum)));
        self.get(sum)
    }

    fn numbers_to_hash(&self, value: &Value, ty: &Type) -> Vec<Val> {
        if ty.is_flat() { self.numbers_of(value, ty) } else { vec![self.hash_of_key(value, ty)] }
    }

    /// Quicker than `hash`, since the products do not wait for each other. Only its low 31 bits are mixed.
    pub(super) fn hash_of_numbers(&self, numbers: &[Val]) -> Val {
        let (mut sum, mut factor) = (Val::Const(0), 1_i64);
        for &number in numbers {
            factor = factor.wrapping_mul(FACTORS[0]);
            sum = self.binary(Op::WrappingAdd, sum, self.binary(Op::WrappingMul, number, factor));
        }
        let folded = self.binary(Op::Xor, sum, self.shr(sum, 32));
        self.shr(self.binary(Op::WrappingMul, folded, FACTORS[1]), 33)
    }

    fn mix(&self, hash: Var, number: Val, factor: i64) {
        let product = self.binary(Op::WrappingMul, self.binary(Op::Xor, hash, number), factor);
        self.set(hash, self.binary(Op::Xor, product, self.and(self.shr(product, 32), i64::from(u32::MAX))));
    }

    fn add_to_hash(&self, hash: Var, value: &Value, ty: &Type, factor: i64) {
        let mix = |number| self.mix(hash, number, factor);
        match ty {
            Type::Cell => <[Val; 2]>::from(self.row_col(value.cell())).into_iter().for_each(mix),
            Type::Dir => [value.dir().0, value.dir().1].into_iter().for_each(mix),
            Type::Tuple(parts) => {
                (0..parts.len()).for_each(|nth| self.add_to_hash(hash, &value.part(nth), &parts[nth].1, factor));
            }
            Type::List(_) | Type::Text => {
                let element = ty.element().unwrap_or(Type::Int);
                mix(value.len());
                self.each_of(value, &element, 40, HomeId::Scratch, &|item| {
                    self.add_to_hash(hash, &item, &element, factor);
                });
            }
            Type::Table(key, held) => {
                let entry = Type::Tuple(vec![(None, (**key).clone()), (None, (**held).clone())]);
                mix(self.sum_over_entries(value, ty, |own| self.hash(&own, &entry, factor)));
            }
            Type::Nothing => {}
            _ => mix(value.scalar()),
        }
    }
}
