//! A queue of tokens by cost. The runtime keeps the order, and is called once for all the tokens of one cost.

use super::Lowerer;
use super::list::Stack;
use crate::ir::{Buf, Host, Label, Start, Val, Var};

/// The most tokens that are taken at a time.
const BATCH: i64 = 512;

#[derive(Clone, Copy)]
pub(super) struct CostQueue {
    number: usize,
    /// The entries that the runtime has yet to see.
    added: Stack,
    /// A cost, then tokens that have it. Those after `handed_out`, up to `taken`, are still in the queue.
    cheapest: Buf,
    handed_out: Var,
    taken: Var,
}

impl Lowerer<'_> {
    pub fn empty_cost_queue(&self) -> CostQueue {
        let number = self.new_collection();
        self.call(Host::ClearQueue(number), &[]);
        let cheapest = self.buffer(Start::Sized(1 + BATCH as usize), false);
        CostQueue { number, added: self.new_stack(), cheapest, handed_out: self.var(0), taken: self.var(0) }
    }

    /// Costs so far never decrease, and a token is not negative.
    pub fn add_by_cost(&self, queue: CostQueue, cost_so_far: Val, step: Val, token: Val) {
        let first = self.grow(&[queue.added.items], queue.added.len, 3);
        for (nth, part) in (0_i64..).zip([cost_so_far, step, token]) {
            self.store(queue.added.items, self.add(first, nth), part);
        }
    }

    /// Gives a token and its cost, or leaves if there is none.
    pub fn take_cheapest(&self, queue: CostQueue, empty: Label) -> (Val, Val) {
        self.when(self.eq(queue.handed_out, queue.taken), || {
            self.call(Host::Enqueue(queue.number, queue.added.items), &[self.get(queue.added.len)]);
            self.set(queue.added.len, 0);
            self.set(queue.handed_out, 0);
            self.set(queue.taken, self.ask(Host::Dequeue(queue.number, queue.cheapest), &[]));
            self.leave_if(self.eq(queue.taken, 0), empty);
        });
        let at = self.within(self.add(queue.handed_out, 1), 1, BATCH);
        self.set(queue.handed_out, at);
        (self.load(queue.cheapest, at), self.load(queue.cheapest, 0))
    }
}
