//! A queue of tokens by cost. The runtime keeps the order, and is called once for all the tokens of one cost.

use crate::ir::{Buf, Host, Label, Start, Val, Var};
use crate::lower::emit::{Emitter, Stack};

/// The most tokens that are taken at a time.
const BATCH: i64 = 512;

#[derive(Clone, Copy)]
pub(crate) struct CostQueue {
    number: usize,
    /// The entries that the runtime has yet to see.
    added: Stack,
    /// A cost, then tokens that have it. Those after `handed_out`, up to `taken`, are still in the queue.
    cheapest: Buf,
    handed_out: Var,
    taken: Var,
}

impl CostQueue {
    pub fn new(e: &Emitter) -> CostQueue {
        let number = e.new_collection();
        e.call(Host::ClearQueue(number), &[]);
        let cheapest = e.buffer(Start::Sized(1 + BATCH as usize), false);
        CostQueue { number, added: Stack::new(e), cheapest, handed_out: e.var(0), taken: e.var(0) }
    }

    /// The step is from the cost that was last taken, or from 0. A token is not negative.
    pub fn add(self, e: &Emitter, step: Val, token: Val) {
        let first = e.grow(&[self.added.items], self.added.len, 2);
        for (nth, part) in (0_i64..).zip([step, token]) {
            e.store(self.added.items, e.add(first, nth), part);
        }
    }

    /// Gives a token and its cost, or leaves if there is none.
    pub(super) fn take_cheapest(self, e: &Emitter, empty: Label) -> (Val, Val) {
        e.when(e.eq(self.handed_out, self.taken), || {
            e.call(Host::Enqueue(self.number, self.added.items), &[e.get(self.added.len)]);
            e.set(self.added.len, 0);
            e.set(self.handed_out, 0);
            e.set(self.taken, e.ask(Host::Dequeue(self.number, self.cheapest), &[]));
            e.leave_if(e.eq(self.taken, 0), empty);
        });
        let at = e.within(e.add(self.handed_out, 1), 1, BATCH);
        e.set(self.handed_out, at);
        (e.load(self.cheapest, at), e.load(self.cheapest, 0))
    }
}
