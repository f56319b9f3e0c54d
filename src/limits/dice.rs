//! Seeded random choices, in integer arithmetic only, so that a seed gives the same input on every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::domain::{Domain, Range};

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// `bound` is above zero.
    pub fn below(&mut self, bound: u128) -> u128 {
        match u32::try_from(bound) {
            Ok(_) => (u128::from(self.0.next_u64()) * bound) >> 64,
            Err(_) => (u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64())) % bound,
        }
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u128) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.index(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// Like `pick`, where there may be no choice.
    pub fn some<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.one_of(choices).copied()
    }

    pub fn one_of<'c, T>(&mut self, choices: &'c [T]) -> Option<&'c T> {
        (!choices.is_empty()).then(|| &choices[self.index(choices.len())])
    }

    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        (1..values.len()).rev().for_each(|last| values.swap(last, self.index(last + 1)));
    }

    /// `count` different numbers below `bound`, in random order: the start of a shuffle that is never laid out.
    pub fn different(&mut self, count: usize, bound: u128) -> Vec<u128> {
        let mut moved = FxHashMap::default();
        let draw = |first: u128| {
            let (chosen, displaced) = (first + self.below(bound - first), moved.get(&first).copied().unwrap_or(first));
            moved.insert(chosen, displaced).unwrap_or(chosen)
        };
        (0..count as u128).map(draw).collect()
    }

    /// A value of the domain, by its weights; none if it is empty.
    pub(super) fn value(&mut self, domain: &Domain) -> Option<i64> {
        let total: u128 = domain.ranges.iter().map(|range| u128::from(range.weight)).sum();
        let mut ticket = self.below(total.max(1));
        for range in &domain.ranges {
            match ticket.checked_sub(range.weight.into()) {
                Some(rest) => ticket = rest,
                None if range.low == range.high => return Some(range.low),
                None => return Some(range.low.wrapping_add(self.below(range.size()) as i64)),
            }
        }
        None
    }

    /// A lopsided part of the domain for one list or grid to draw from. Faults hide in ties, extremes and crowds, which
    /// even draws from the whole would seldom give. `reach` is how wide a narrow range may be.
    pub(super) fn flavour(&mut self, domain: &Domain, reach: u64) -> Domain {
        // One style and width serve all the ranges, so that keys `'a'..'z'` still meet doors `'A'..'Z'`.
        let (style, widest) = (self.index(10), 1 + self.below(reach.into()) as i64);
        let width = self.pick(&[i64::from(domain.ranges.len() == 1), 1, widest, widest]);
        let mut ranges = Vec::new();
        for &range in &domain.ranges {
            let weight = range.weight.saturating_mul(self.pick(&[1, 2, 4, 4, 4, 8, 12]));
            let around = |middle: i64| Range {
                low: middle.saturating_sub(width).max(range.low),
                high: middle.saturating_add(width).min(range.high),
                weight,
            };
            let share = |value: i64, part: u32| Range { low: value, high: value, weight: weight.div_ceil(part) };
            match style {
                _ if range.low == range.high => ranges.push(Range { weight, ..range }),
                0..5 => ranges.push(around(range.simplest())),
                5 => ranges.push(around(range.high)),
                6 => {
                    let whole = Domain::between(range.low, range.high);
                    ranges.extend((0..3).filter_map(|_| self.value(&whole)).map(|value| share(value, 3)));
                }
                7 => ranges.extend([
                    share(range.low, 4),
                    share(range.high, 4),
                    Range { weight: weight.div_ceil(2), ..range },
                ]),
                _ => ranges.push(Range { weight, ..range }),
            }
        }
        Domain::new(ranges)
    }
}

/// About `whole` to the power of `level / 100`.
pub(super) fn scaled(whole: u128, level: u8) -> u128 {
    if level >= 100 || whole <= 1 {
        return whole;
    }
    // Logarithms in 256ths, taken as straight between powers of two.
    let bits = whole.ilog2();
    let logarithm = (u128::from(bits) * 256 + ((whole << 8) >> bits) - 256) * u128::from(level) / 100;
    (256 + logarithm % 256) << (logarithm / 256) >> 8
}
