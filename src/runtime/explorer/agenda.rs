//! The states whose actions are yet to be tried, in the order that a search wants them.

use std::collections::{BTreeMap, VecDeque};

use super::table::Visit;
use crate::ir::explore::Order;
use crate::runtime::{Budget, Stop};

/// How much more an estimate counts than the moves so far, where any solution will do.
const GREED: u64 = 8;
/// A search for any solution keeps to the shortest ways until it has taken so many states.
const TAKEN_BEFORE_DIVING: u64 = 1 << 16;
/// About what a rank takes before it has any rows.
const RANK_BYTES: usize = 96;

pub(super) struct Agenda {
    order: Order,
    ranks: BTreeMap<u64, VecDeque<u32>>,
    /// That of the row that was taken last.
    pub rank: u64,
    pub taken: u64,
}

impl Agenda {
    pub fn new(order: Order) -> Self {
        Agenda { order, ranks: BTreeMap::new(), rank: 0, taken: 0 }
    }

    #[inline]
    pub fn add(&mut self, row: usize, visit: Visit, budget: &mut Budget) -> Result<(), Stop> {
        let (depth, estimate) = (u64::from(visit.depth), u64::from(visit.estimate));
        let rank = match self.order {
            Order::Breadth | Order::BothEnds => depth + 1,
            Order::Promise => depth + estimate,
            Order::Greed => depth + GREED * estimate,
        };
        let rows = self.ranks.entry(rank).or_default();
        if rows.len() == rows.capacity() {
            let more = rows.len().max(8);
            budget.charge(more * size_of::<u32>() + if rows.is_empty() { RANK_BYTES } else { 0 })?;
            rows.try_reserve_exact(more).map_err(|_| Stop::NoMemory)?;
        }
        rows.push_back(row as u32);
        Ok(())
    }

    /// Whether the next row ranks no worse than the last.
    #[inline]
    pub fn stays_in_rank(&self) -> bool {
        self.ranks.first_key_value().is_some_and(|(&rank, _)| rank <= self.rank)
    }

    #[inline]
    pub fn take(&mut self, budget: &mut Budget) -> Option<usize> {
        let dives = self.order == Order::BothEnds && self.taken > TAKEN_BEFORE_DIVING && self.taken.is_multiple_of(2);
        let mut rows = if dives { self.ranks.last_entry() } else { self.ranks.first_entry() }?;
        (self.rank, self.taken) = (*rows.key(), self.taken + 1);
        let takes_latest = dives || matches!(self.order, Order::Promise | Order::Greed);
        let row = if takes_latest { rows.get_mut().pop_back() } else { rows.get_mut().pop_front() };
        if rows.get().is_empty() {
            budget.left += rows.remove().capacity() * size_of::<u32>() + RANK_BYTES;
        }
        row.map(|row| row as usize)
    }
}
