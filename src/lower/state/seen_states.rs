//! Numbers the states that a loop goes through.
//!
//! Such a loop is often short and run many times, and asking the runtime would cost more than its passes do. So while
//! its states are few and small, they are kept whole in a chained hash table of the program's own.

use super::spelling::State;
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, Op, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{Emitter, Stack, ZERO};

const SLOT_BITS: i64 = 12;
/// Once the states take more numbers than this to spell, they all go to the runtime's set.
const MOST_SPELT: i64 = 1 << 14;

#[derive(Clone, Copy)]
pub(crate) struct SeenStates {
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

impl SeenStates {
    pub fn new(e: &Emitter) -> SeenStates {
        let [starts, earlier] = [(); 2].map(|()| e.buffer(Start::Sized(MOST_SPELT as usize + 2), false));
        let (set, latest) = (e.new_collection(), e.buffer(Start::Sized(1 << SLOT_BITS), true));
        let (is_in_set, count, base) = (e.var(0), e.new_var(), e.new_var());
        let spelt = Stack::new(e);
        e.set(base, e.binary(Op::WrappingAdd, base, count));
        e.set(count, 0);
        SeenStates { set, is_in_set, count, spelt, starts, latest, base, earlier }
    }

    /// The state has been spelt from `start` on.
    pub fn look_up(self, e: &Emitter, start: Val, hash: Val) -> Val {
        let (count, end) = (e.within(self.count, 0, MOST_SPELT), e.get(self.spelt.len));
        let slot = e.and(e.shr(hash, 64 - SLOT_BITS), (1 << SLOT_BITS) - 1);
        let latest = e.within(e.max(e.sub(e.load(self.latest, slot), self.base), 0), 0, MOST_SPELT);
        let number = e.var(e.sub(latest, 1));
        e.store(self.starts, count, start);
        e.block(|found| {
            e.looping(|absent| {
                e.leave_if(e.lt(number, 0), absent);
                let (from, length) = self.spelling(e, e.get(number));
                e.block(|differs| {
                    e.leave_if(e.ne(length, e.sub(end, start)), differs);
                    e.count_up(0, length, |nth| {
                        let [old, new] = [from, start].map(|first| e.load(self.spelt.items, e.add(first, nth)));
                        e.leave_if(e.ne(old, new), differs);
                    });
                    e.set(self.spelt.len, start);
                    e.leave(found);
                });
                e.set(number, e.load(self.earlier, number));
            });
            let next = e.add(count, 1);
            e.store(self.earlier, count, e.sub(latest, 1));
            e.store(self.latest, slot, e.binary(Op::WrappingAdd, self.base, next));
            e.set(self.count, next);
            e.set(number, count);
            e.when(e.le(MOST_SPELT, end), || {
                e.store(self.starts, next, end);
                self.move_to_set(e, next);
            });
        });
        e.get(number)
    }

    /// The start and the length of a state.
    fn spelling(self, e: &Emitter, number: Val) -> (Val, Val) {
        let start = e.load(self.starts, number);
        (start, e.sub(e.load(self.starts, e.add(number, 1)), start))
    }

    fn move_to_set(self, e: &Emitter, count: Val) {
        e.call(Host::ClearSet(self.set), &[]);
        e.count_up(0, count, |number| {
            let (start, length) = self.spelling(e, number);
            e.call(Host::Intern { set: self.set, key: self.spelt.items }, &[length, start]);
        });
        e.set(self.spelt.len, 0);
        e.set(self.is_in_set, 1);
    }
}

impl Lowerer<'_> {
    /// The number of the state as it is now, counted from 0 in order of first sight.
    pub(super) fn see(&self, seen: SeenStates, state: &State) -> Val {
        if state.has_grid() || !self.takes(Shortcut::SpeltStates) {
            self.when(self.not(seen.is_in_set), || seen.move_to_set(self, ZERO));
            return self.intern_state(state, seen.set);
        }
        let start = self.get(seen.spelt.len);
        let hash = self.spell_state(state, seen.spelt);
        let in_set = || {
            let length = self.get(seen.spelt.len);
            self.set(seen.spelt.len, 0);
            self.ask(Host::Intern { set: seen.set, key: seen.spelt.items }, &[length])
        };
        self.choose(self.get(seen.is_in_set), in_set, || seen.look_up(self, start, hash))
    }
}
