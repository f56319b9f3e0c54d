//! Stable sorting of indexes by columns of keys.

use super::{Limits, Stop};
use crate::ints::{Element, Ints, extremes, with_vec};

/// Below this many elements, comparing beats counting.
const FEW: usize = 192;
/// The bits of a key that one pass deals with: at first, and when the elements are many times the buckets.
const DIGIT_BITS: [u32; 2] = [10, 14];

/// A pass that counts one digit of a key.
#[derive(Clone, Copy)]
struct Pass<'k> {
    key: &'k Ints,
    least: i64,
    shift: u32,
    bits: u32,
}

/// How some keys are to be sorted: by the last one first, since each pass is stable.
pub(super) struct Sorting<'k> {
    keys: &'k [&'k Ints],
    passes: Vec<Pass<'k>>,
}

impl<'k> Sorting<'k> {
    pub fn new(mut keys: &'k [&'k Ints], length: usize) -> Self {
        if length < FEW {
            return Sorting { keys, passes: Vec::new() };
        }
        // Keys that only tell the order in which the elements came, such as a time, leave nothing to do.
        if let Some(needed) = (0..keys.len()).find(|&first| are_in_order(&keys[first..], length)) {
            keys = &keys[..needed];
        }
        let widest = (length / 16).ilog2().clamp(DIGIT_BITS[0], DIGIT_BITS[1]);
        let passes_over = |&key: &&'k Ints| {
            let (least, greatest) = with_vec!(key, key => {
                let (least, greatest) = extremes(&key[..length]);
                (least.widen(), greatest.widen())
            });
            let all_bits = 64 - greatest.abs_diff(least).leading_zeros();
            let count = all_bits.div_ceil(widest);
            let bits = all_bits.div_ceil(count.max(1));
            (0..count).map(move |nth| Pass { key, least, shift: nth * bits, bits })
        };
        Sorting { keys: &[], passes: keys.iter().rev().flat_map(passes_over).collect() }
    }

    pub fn needs_spare(&self) -> bool {
        self.passes.len() > 1
    }

    /// `spare` is as long as `order` if it is needed.
    pub fn run<O: Element>(&self, order: &mut [O], spare: &mut [O], limits: &Limits) -> Result<(), Stop> {
        let (length, Some((first, later))) = (order.len(), self.passes.split_first()) else {
            order.iter_mut().zip(0..).for_each(|(place, index)| *place = O::truncate(index));
            for key in self.keys.iter().rev() {
                with_vec!(key, key => order.sort_by_key(|index| key[index.widen() as usize]));
            }
            return Ok(());
        };
        // The last pass writes `order`.
        let (mut done, mut free) = if later.len() % 2 == 0 { (order, spare) } else { (spare, order) };
        with_vec!(first.key, key => first.deal(&key[..length], |place| place, done, limits))?;
        for pass in later {
            with_vec!(pass.key, key => pass.deal(&key[..length], |place| done[place].widen() as usize, free, limits))?;
            std::mem::swap(&mut done, &mut free);
        }
        Ok(())
    }
}

fn are_in_order(keys: &[&Ints], length: usize) -> bool {
    if let [key] = keys {
        return with_vec!(key, key => key[..length].is_sorted());
    }
    let values_at = |index| keys.iter().map(move |key| key.get(index));
    (1..length).all(|index| values_at(index - 1).le(values_at(index)))
}

impl Pass<'_> {
    /// `index_at` gives the order so far.
    fn deal<T: Element, O: Element>(
        self,
        key: &[T],
        index_at: impl Fn(usize) -> usize,
        to: &mut [O],
        limits: &Limits,
    ) -> Result<(), Stop> {
        const STRETCH: usize = 1 << 20;
        let mut starts = vec![0_u32; 1 << self.bits];
        let mask = starts.len() - 1;
        let digit = |value: T| (value.widen().wrapping_sub(self.least) as u64 >> self.shift) as usize & mask;
        key.iter().for_each(|&value| starts[digit(value)] += 1);
        starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for first in (0..key.len()).step_by(STRETCH) {
            limits.check_time()?;
            for index in (first..key.len().min(first + STRETCH)).map(&index_at) {
                let start = &mut starts[digit(key[index])];
                to[*start as usize] = O::truncate(index as i64);
                *start += 1;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Options;

    #[test]
    fn indexes_come_out_as_by_a_stable_comparison() {
        let columns: [fn(i64) -> i64; 6] = [
            |nth| nth,
            |nth| nth / 100,
            |nth| nth * nth % 3,
            |nth| nth * 7919 % 10_007 - 5000,
            |nth| nth.wrapping_mul(0x5851_F42D_4C95_7F2D),
            |_| i64::MIN,
        ];
        let Ok(limits) = Limits::starting_now(&Options::default()) else { panic!("there is no clock to start") };
        for length in [0, FEW - 1, FEW, 40_000] {
            let keys = columns.map(|column| Ints::Eight((0..length as i64).map(column).collect()));
            for picks in [&[0][..], &[3], &[4], &[5], &[2, 1], &[1, 2], &[1, 3, 0], &[2, 5, 1, 0], &[2, 3, 4]] {
                let picked: Vec<_> = picks.iter().map(|&pick| &keys[pick]).collect();
                let mut expected: Vec<_> = (0..length as i32).collect();
                expected
                    .sort_by_cached_key(|&nth| picks.iter().map(|&pick| columns[pick](nth.into())).collect::<Vec<_>>());
                let (sorting, mut order) = (Sorting::new(&picked, length), vec![-1; length]);
                let mut spare = vec![-1; if sorting.needs_spare() { length } else { 0 }];
                assert!(sorting.run(&mut order, &mut spare, &limits).is_ok());
                assert!(order == expected, "{length} by {picks:?}");
            }
        }
    }
}
