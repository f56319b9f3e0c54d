//! The priority queue of Dijkstra's search.
//!
//! Each entry is one step on from the cost that was last handed out. The cheapest steps go in a few buckets, by their
//! totals. Those with the same step come already sorted, so each of the first few other steps gets a plain queue, and the
//! remaining small ones go in a larger ring of buckets. Only a search with many large costs needs the heap.

use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BinaryHeap, VecDeque};

use super::Stop;
use crate::ints::{Element, convert};

const NEAR: usize = 16;
const QUEUES: usize = 10;
const BUCKETS: usize = 1 << 12;

/// A total cost and a payload.
type Entry = (i64, i64);

#[derive(Default)]
pub(super) struct Frontier {
    /// The payloads of steps below `NEAR`, by their totals modulo that.
    near: [Vec<i64>; NEAR],
    queues: Vec<(i64, VecDeque<Entry>)>,
    ring: Ring,
    heap: BinaryHeap<Reverse<Entry>>,
}

/// The payloads whose totals are less than `BUCKETS` above `floor`, by their totals modulo that.
#[derive(Default)]
struct Ring {
    /// The last cost that was handed out.
    floor: i64,
    buckets: Vec<Vec<i64>>,
    /// A bit for each bucket that has any.
    filled: Vec<u64>,
    len: usize,
}

/// Gives the bytes by which the bucket grew.
#[inline(always)]
fn push_onto(bucket: &mut Vec<i64>, payload: i64) -> Result<usize, Stop> {
    let capacity = bucket.capacity();
    if bucket.len() == capacity {
        bucket.try_reserve(1).map_err(|_| Stop::NoMemory)?;
    }
    bucket.push(payload);
    Ok((bucket.capacity() - capacity) * size_of::<i64>())
}

impl Ring {
    fn clear(&mut self) {
        while let Some(total) = self.least() {
            self.take(total, usize::MAX, |_| {});
        }
        self.floor = 0;
    }

    /// Gives the bytes by which it grew.
    fn push(&mut self, (total, payload): Entry) -> Result<usize, Stop> {
        if self.buckets.is_empty() {
            (self.buckets, self.filled) = (vec![Vec::new(); BUCKETS], vec![0; BUCKETS / 64]);
        }
        let at = total as usize % BUCKETS;
        let grown = push_onto(&mut self.buckets[at], payload)?;
        self.filled[at / 64] |= 1 << (at % 64);
        self.len += 1;
        Ok(grown)
    }

    fn least(&self) -> Option<i64> {
        let mut total = (self.len > 0).then_some(self.floor)?;
        loop {
            let at = total as usize % BUCKETS;
            match self.filled[at / 64] >> (at % 64) {
                0 => total += (64 - at % 64) as i64,
                bits => return Some(total + i64::from(bits.trailing_zeros())),
            }
        }
    }

    /// Removes up to so many payloads from a bucket.
    fn take(&mut self, total: i64, most: usize, visit: impl FnMut(i64)) {
        let at = total as usize % BUCKETS;
        let bucket = &mut self.buckets[at];
        let count = most.min(bucket.len());
        bucket.drain(bucket.len() - count..).for_each(visit);
        self.len -= count;
        if bucket.is_empty() {
            self.filled[at / 64] &= !(1 << (at % 64));
        }
    }
}

impl Frontier {
    pub fn clear(&mut self) {
        self.near.iter_mut().for_each(Vec::clear);
        self.queues.iter_mut().for_each(|(_, queue)| queue.clear());
        self.ring.clear();
        self.heap.clear();
    }

    /// Gives the bytes by which it grew.
    pub fn push_all<T: Element>(&mut self, entries: &[[T; 2]]) -> Result<usize, Stop> {
        let (mut grown, floor) = (0, self.ring.floor);
        for entry in entries {
            let [step, payload] = entry.map(T::widen);
            if step >= NEAR as i64 {
                grown += self.push_far(step, payload)?;
                continue;
            }
            grown += push_onto(&mut self.near[(floor + step) as usize % NEAR], payload)?;
        }
        Ok(grown)
    }

    #[inline(always)]
    fn push_far(&mut self, step: i64, payload: i64) -> Result<usize, Stop> {
        let entry = (self.ring.floor + step, payload);
        // Which queue it will be is more than a processor can guess.
        let mut known = self.queues.len();
        for (index, (own, _)) in self.queues.iter().enumerate() {
            known = std::hint::select_unpredictable(*own == step, index, known);
        }
        if known == self.queues.len() && known < QUEUES {
            self.queues.push((step, VecDeque::new()));
        }
        let grown = if let Some((_, queue)) = self.queues.get_mut(known) {
            let capacity = queue.capacity();
            queue.try_reserve(1).map_err(|_| Stop::NoMemory)?;
            queue.push_back(entry);
            queue.capacity() - capacity
        } else if step < BUCKETS as i64 {
            return self.ring.push(entry);
        } else {
            let capacity = self.heap.capacity();
            self.heap.try_reserve(1).map_err(|_| Stop::NoMemory)?;
            self.heap.push(Reverse(entry));
            self.heap.capacity() - capacity
        };
        Ok(grown * size_of::<Entry>())
    }

    /// Stores the least cost, then as many of the payloads that have it as fit, and gives their number.
    pub fn pop_cheapest<T: Element>(&mut self, to: &mut [T]) -> usize {
        let fronts =
            self.queues.iter().filter_map(|(_, queue)| queue.front()).chain(self.heap.peek().map(|top| &top.0));
        let in_ring = self.ring.least();
        let nearest =
            (self.ring.floor..=i64::MAX).take(NEAR).find(|&total| !self.near[total as usize % NEAR].is_empty());
        let least = fronts.map(|entry| entry.0).chain(in_ring).chain(nearest).min();
        let (Some(least), [cost, payloads @ ..]) = (least, to) else { return 0 };
        (*cost, self.ring.floor) = (T::truncate(least), least);
        let bucket = &mut self.near[least as usize % NEAR];
        let mut count = payloads.len().min(bucket.len());
        let kept = bucket.len() - count;
        convert(&mut payloads[..count], &bucket[kept..]);
        bucket.truncate(kept);
        for (_, queue) in &mut self.queues {
            let start = count;
            for (slot, entry) in payloads[start..].iter_mut().zip(queue.iter().take_while(|entry| entry.0 == least)) {
                (*slot, count) = (T::truncate(entry.1), count + 1);
            }
            queue.drain(..count - start);
        }
        if in_ring == Some(least) {
            self.ring.take(least, payloads.len() - count, |payload| {
                (payloads[count], count) = (T::truncate(payload), count + 1);
            });
        }
        while let (Some(slot), Some(top)) =
            (payloads.get_mut(count), self.heap.peek_mut().filter(|top| top.0.0 == least))
        {
            (*slot, count) = (T::truncate(PeekMut::pop(top).0.1), count + 1);
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_comes_out_once_at_its_total_and_in_order() {
        let mut frontier = Frontier::default();
        for widest in [5, 2 * NEAR as i64, 300, 3 * BUCKETS as i64] {
            frontier.clear();
            let (mut waiting, mut cost) = (std::collections::BTreeSet::new(), 0);
            for round in 0..3000_i64 {
                for payload in 3 * round..3 * round + 3 {
                    let step = payload * payload * 7919 % 1_000_003 % widest;
                    assert!(frontier.push_all(&[[step, payload]]).is_ok());
                    waiting.insert((cost + step, payload));
                }
                let mut out = [0_i64; 3];
                let count = frontier.pop_cheapest(&mut out);
                cost = out[0];
                assert_eq!(Some(cost), waiting.first().map(|entry| entry.0));
                assert!(count > 0 && out[1..=count].iter().all(|&payload| waiting.remove(&(cost, payload))));
            }
        }
    }
}
