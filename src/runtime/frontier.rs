//! The priority queue of Dijkstra's search.
//!
//! Entries are added in order of the cost so far, so those with the same last step are already sorted. Each of the
//! first few step costs gets a plain queue, and only a search with many different costs needs the heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Stop;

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
    #[inline]
    pub fn push(&mut self, cost: i64, step: i64, payload: i64) -> Result<usize, Stop> {
        let entry = (cost + step, payload);
        let known = self.queues.iter().position(|(own, _)| *own == step).unwrap_or(self.queues.len());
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

    #[inline]
    pub fn pop(&mut self) -> Option<Entry> {
        let fronts = self.queues.iter_mut().filter_map(|(_, queue)| Some((queue.front()?.0, queue)));
        match (fronts.min_by_key(|(cost, _)| *cost), self.heap.peek()) {
            (Some((cost, queue)), least) if least.is_none_or(|Reverse((other, _))| cost <= *other) => queue.pop_front(),
            _ => self.heap.pop().map(|Reverse(entry)| entry),
        }
    }
}
