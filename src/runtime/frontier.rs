//! The priority queue of Dijkstra's search.
//!
//! Entries are added in order of the cost so far, so those with the same last step are already sorted. Each of the
//! first few step costs gets a plain queue, and only a search with many different costs needs the heap.

use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BinaryHeap, VecDeque};

use super::Stop;
use crate::ints::Element;

const QUEUES: usize = 10;

/// A total cost and a payload.
type Entry = (i64, i64);

#[derive(Default)]
pub(super) struct Frontier {
    queues: Vec<(i64, VecDeque<Entry>)>,
    heap: BinaryHeap<Reverse<Entry>>,
}

impl Frontier {
    pub fn clear(&mut self) {
        self.queues.iter_mut().for_each(|(_, queue)| queue.clear());
        self.heap.clear();
    }

    /// Gives the bytes by which it grew.
    pub fn push_all<T: Element>(&mut self, entries: &[[T; 3]]) -> Result<usize, Stop> {
        entries.iter().map(|[cost, step, payload]| self.push(cost.widen(), step.widen(), payload.widen())).sum()
    }

    #[inline(always)]
    fn push(&mut self, cost: i64, step: i64, payload: i64) -> Result<usize, Stop> {
        let entry = (cost + step, payload);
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
        let (Some(least), [cost, payloads @ ..]) = (fronts.map(|entry| entry.0).min(), to) else { return 0 };
        *cost = T::truncate(least);
        let mut count = 0;
        for (_, queue) in &mut self.queues {
            let start = count;
            for (slot, entry) in payloads[start..].iter_mut().zip(queue.iter().take_while(|entry| entry.0 == least)) {
                (*slot, count) = (T::truncate(entry.1), count + 1);
            }
            queue.drain(..count - start);
        }
        while let (Some(slot), Some(top)) =
            (payloads.get_mut(count), self.heap.peek_mut().filter(|top| top.0.0 == least))
        {
            (*slot, count) = (T::truncate(PeekMut::pop(top).0.1), count + 1);
        }
        count
    }
}
