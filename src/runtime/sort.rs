//! Stable sorting of indexes by columns of keys.

use super::{Budget, Limits, Stop};
use crate::ints::{Element, Ints, extremes, with_vec};

/// Below this many elements, comparing beats counting.
const FEW: usize = 192;
const DIGIT_BITS: u32 = 10;

#[derive(Default)]
pub(super) struct Sorter {
    order: Vec<u32>,
    spare: Vec<u32>,
}

impl Sorter {
    /// Sorts by the last key first: each pass is stable, so the first key has the last word.
    pub fn sort<'k>(
        &mut self,
        keys: impl DoubleEndedIterator<Item = &'k Ints>,
        length: usize,
        limits: &Limits,
        budget: &mut Budget,
    ) -> Result<&[u32], Stop> {
        for list in [&mut self.order, &mut self.spare] {
            list.clear();
            budget.make_room(list, length)?;
        }
        self.order.extend(0..length as u32);
        for key in keys.rev() {
            with_vec!(key, key => self.sort_by(&key[..length], limits))?;
        }
        Ok(&self.order)
    }

    fn sort_by<T: Element>(&mut self, key: &[T], limits: &Limits) -> Result<(), Stop> {
        if key.len() < FEW {
            self.order.sort_by_key(|&index| key[index as usize]);
            return Ok(());
        }
        let (least, greatest) = extremes(key);
        let above_least = |value: T| value.widen().wrapping_sub(least.widen()) as u64;
        self.spare.resize(key.len(), 0);
        for shift in (0..64 - above_least(greatest).leading_zeros()).step_by(DIGIT_BITS as usize) {
            let digit = |value: T| (above_least(value) >> shift) as usize % (1 << DIGIT_BITS);
            let mut starts = [0_u32; 1 << DIGIT_BITS];
            key.iter().for_each(|&value| starts[digit(value)] += 1);
            starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
            for stretch in self.order.chunks(1 << 20) {
                limits.check_time()?;
                for &index in stretch {
                    let start = &mut starts[digit(key[index as usize])];
                    self.spare[*start as usize] = index;
                    *start += 1;
                }
            }
            std::mem::swap(&mut self.order, &mut self.spare);
        }
        Ok(())
    }
}
