//! Numbers the states that a loop goes through.
//!
//! Such a loop is often short and run many times, and asking the runtime would cost more than its passes do. So while
//! its states are few and small, they are kept whole in a chained hash table of the program's own.

use super::Lowerer;
use super::list::Stack;
use super::state::State;
use super::value::ZERO;
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, Op, Start, Val, Var};

const SLOT_BITS: i64 = 12;

/// Once the states take more numbers than this to spell, they all go to the runtime's set.
const MOST_SPELT: i64 = 1 << 14;

#[derive(Clone, Copy)]
pub(super) struct Seen {
    set: usize,
    is_in_set: Var,
    count: Var,
    /// The states, end to end, and where each starts.
    spelt: Stack,
    starts: Buf,
    /// For each slot, its last state's number plus `base` plus one. Raising `base` empties them all.
    latest: Buf,
    base: Var,
    /// For each state, the one before it in its slot, or -1.
    earlier: Buf,
}

impl Lowerer<'_> {
    pub fn nothing_seen(&self) -> Seen {
        let by_state = || self.buffer(Start::Sized(MOST_SPELT as usize + 2), false);
        let seen = Seen {
            set: self.new_collection(),
            is_in_set: self.var(0),
            count: self.new_var(),
            spelt: self.new_stack(),
            starts: by_state(),
            latest: self.buffer(Start::Sized(1 << SLOT_BITS), true),
            base: self.new_var(),
            earlier: by_state(),
        };
        self.set(seen.base, self.binary(Op::WrappingAdd, seen.base, seen.count));
        self.set(seen.count, 0);
        seen
    }

    /// The number of the state as it is now, counted from 0 in order of first sight.
    pub fn see(&self, seen: Seen, state: &State) -> Val {
        if state.has_grid() || !self.takes(Shortcut::SpeltStates) {
            self.when(self.not(seen.is_in_set), || self.move_to_set(seen, ZERO));
            return self.intern_state(state, seen.set);
        }
        let start = self.get(seen.spelt.len);
        let hash = self.spell_state(state, seen.spelt);
        let in_set = || {
            let length = self.get(seen.spelt.len);
            self.set(seen.spelt.len, 0);
            self.ask(Host::Intern { set: seen.set, key: seen.spelt.items }, &[length])
        };
        self.choose(self.get(seen.is_in_set), in_set, || self.look_up(seen, start, hash))
    }

    /// The state has been spelt from `start` on.
    fn look_up(&self, seen: Seen, start: Val, hash: Val) -> Val {
        let (count, end) = (self.within(seen.count, 0, MOST_SPELT), self.get(seen.spelt.len));
        let slot = self.and(self.shr(hash, 64 - SLOT_BITS), (1 << SLOT_BITS) - 1);
        let latest = self.within(self.max(self.sub(self.load(seen.latest, slot), seen.base), 0), 0, MOST_SPELT);
        let number = self.var(self.sub(latest, 1));
        self.store(seen.starts, count, start);
        self.block(|found| {
            self.forever(|absent| {
                self.leave_if(self.lt(number, 0), absent);
                let (from, length) = self.spelling(seen, self.get(number));
                self.block(|differs| {
                    self.leave_if(self.ne(length, self.sub(end, start)), differs);
                    self.count_up(0, length, |nth| {
                        let [old, new] = [from, start].map(|first| self.load(seen.spelt.items, self.add(first, nth)));
                        self.leave_if(self.ne(old, new), differs);
                    });
                    self.set(seen.spelt.len, start);
                    self.leave(found);
                });
                self.set(number, self.load(seen.earlier, number));
            });
            let next = self.add(count, 1);
            self.store(seen.earlier, count, self.sub(latest, 1));
            self.store(seen.latest, slot, self.binary(Op::WrappingAdd, seen.base, next));
            self.set(seen.count, next);
            self.set(number, count);
            self.when(self.le(MOST_SPELT, end), || {
                self.store(seen.starts, next, end);
                self.move_to_set(seen, next);
            });
        });
        self.get(number)
    }

    /// The start and the length of a state.
    fn spelling(&self, seen: Seen, number: Val) -> (Val, Val) {
        let start = self.load(seen.starts, number);
        (start, self.sub(self.load(seen.starts, self.add(number, 1)), start))
    }

    fn move_to_set(&self, seen: Seen, count: Val) {
        self.call(Host::ClearSet(seen.set), &[]);
        self.count_up(0, count, |number| {
            let (start, length) = self.spelling(seen, number);
            self.call(Host::Intern { set: seen.set, key: seen.spelt.items }, &[length, start]);
        });
        self.set(seen.spelt.len, 0);
        self.set(seen.is_in_set, 1);
    }
}
