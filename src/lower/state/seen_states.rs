//! Numbers the states that a loop goes through.
//!
//! Such a loop is often short and run many times, and asking the runtime would cost more than its passes do. So while
//! its states are few and small, they are kept whole in a chained hash table of the program's own.
//! For a loop that is expected to be long, that table grows instead, and takes all the states that are tiny.

use super::spelling::{State, mix};
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, MAX_ELEMENTS, Op, Operand, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{Emitter, Stack, ZERO};

const SLOT_BITS: i64 = 12;
/// Once the states take more numbers than this to spell, they all go to the runtime's set.
const MOST_SPELT: i64 = 1 << 14;
/// So many numbers take about the room of a fingerprint.
const TINY: i64 = 4;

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
    /// For a table that grows: the power of two that its slots are, and the number of each state in the runtime's set.
    growth: Option<(Var, Stack)>,
}

impl SeenStates {
    pub fn new(e: &Emitter) -> SeenStates {
        let [starts, earlier] = [(); 2].map(|()| e.buffer(Start::Sized(MOST_SPELT as usize + 2), false));
        let (set, latest) = (e.new_collection(), e.buffer(Start::Sized(1 << SLOT_BITS), true));
        let (is_in_set, count, base) = (e.var(0), e.new_var(), e.new_var());
        let spelt = Stack::new(e);
        e.set(base, e.binary(Op::WrappingAdd, base, count));
        e.set(count, 0);
        SeenStates { set, is_in_set, count, spelt, starts, latest, base, earlier, growth: None }
    }

    pub fn growing(e: &Emitter) -> SeenStates {
        SeenStates { growth: Some((e.var(SLOT_BITS), Stack::new(e))), ..SeenStates::new(e) }
    }

    fn number(self, e: &Emitter, value: impl Operand) -> Val {
        e.within(value, 0, if self.growth.is_some() { MAX_ELEMENTS } else { MOST_SPELT })
    }

    /// The slot of a hash, and the number of the last state there, or -1.
    fn chain(self, e: &Emitter, hash: Val) -> (Val, Val) {
        let bits = self.growth.map_or(Val::Const(SLOT_BITS), |(bits, _)| e.get(bits));
        let slot = self.number(e, e.and(e.shr(hash, e.sub(64, bits)), e.sub(e.shl(1, bits), 1)));
        (slot, e.sub(self.number(e, e.max(e.sub(e.load(self.latest, slot), self.base), 0)), 1))
    }

    fn enter(self, e: &Emitter, number: Val, (slot, last): (Val, Val)) {
        e.store(self.earlier, number, last);
        e.store(self.latest, slot, e.binary(Op::WrappingAdd, self.base, e.add(number, 1)));
    }

    fn grow(self, e: &Emitter, bits: Var) {
        e.set(bits, e.within(e.add(bits, 2), SLOT_BITS, 40));
        e.reserve(self.latest, e.shl(1, bits));
        e.set(self.base, e.binary(Op::WrappingAdd, self.base, self.count));
        e.count_up(0, self.count, |number| {
            let ((start, length), hash) = (self.spelling(e, number), e.var(0));
            e.count_up(start, e.add(start, length), |at| mix(e, hash, e.load(self.spelt.items, at)));
            e.when(e.ne(length, 0), || self.enter(e, number, self.chain(e, e.get(hash))));
        });
    }

    /// Gives the next number to what has been spelt last.
    fn add(self, e: &Emitter) {
        let next = self.number(e, e.add(self.count, 1));
        e.set(self.count, next);
        if self.growth.is_some() {
            [self.starts, self.earlier].into_iter().for_each(|buf| e.reserve(buf, e.add(next, 1)));
        }
        e.store(self.starts, next, self.spelt.len);
    }

    /// For a table that grows, where a state that is in the runtime's set has an empty spelling.
    fn look_up_in_set(self, e: &Emitter, start: Val, numbers: Stack) -> Val {
        let length = e.sub(self.spelt.len, start);
        e.when(e.eq(numbers.len, 0), || e.call(Host::ClearSet(self.set), &[]));
        let in_set = e.ask(Host::Intern { set: self.set, key: self.spelt.items }, &[length, start]);
        e.set(self.spelt.len, start);
        e.when(e.eq(in_set, numbers.len), || {
            numbers.push(e, self.count);
            e.store(self.starts, self.count, start);
            self.add(e);
        });
        e.load(numbers.items, in_set)
    }

    /// The state has been spelt from `start` on.
    fn look_up(self, e: &Emitter, start: Val, hash: Val, likely: Option<Val>) -> Val {
        let (count, end, number) = (self.number(e, self.count), e.get(self.spelt.len), e.var(0));
        e.store(self.starts, count, start);
        e.block(|found| {
            let try_number = || {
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
            };
            if let Some(likely) = likely {
                e.set(number, likely);
                e.when(e.below(likely, count), try_number);
            }
            let chain = self.chain(e, hash);
            e.set(number, chain.1);
            e.looping(|absent| {
                e.leave_if(e.lt(number, 0), absent);
                try_number();
                e.set(number, e.load(self.earlier, number));
            });
            self.enter(e, count, chain);
            self.add(e);
            e.set(number, count);
            match self.growth {
                Some((bits, _)) => e.when(e.lt(e.shl(1, bits), count), || self.grow(e, bits)),
                None => e.when(e.le(MOST_SPELT, end), || self.move_to_set(e, e.get(self.count))),
            }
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
    /// The number of the state as it is now, counted from 0 in order of first sight. `likely` is tried first.
    pub(super) fn see(&self, seen: SeenStates, state: &State, likely: Option<Val>) -> Val {
        if state.has_grid() || !self.takes(Shortcut::SpeltStates) {
            self.when(self.not(seen.is_in_set), || seen.move_to_set(self, ZERO));
            return self.intern_state(state, seen.set);
        }
        let start = self.get(seen.spelt.len);
        let hash = self.spell_state(state, seen.spelt);
        if let Some((_, numbers)) = seen.growth {
            let is_tiny = self.between(self.sub(seen.spelt.len, start), 1, TINY);
            let in_set = || seen.look_up_in_set(self, start, numbers);
            return self.choose(is_tiny, || seen.look_up(self, start, hash, likely), in_set);
        }
        let in_set = || {
            let length = self.get(seen.spelt.len);
            self.set(seen.spelt.len, 0);
            self.ask(Host::Intern { set: seen.set, key: seen.spelt.items }, &[length])
        };
        self.choose(self.get(seen.is_in_set), in_set, || seen.look_up(self, start, hash, likely))
    }
}
