//! `retry`: the headings that one step has tried.

use crate::ir::{Host, Op, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::Dir;
use crate::lower::emit::{Stack, ZERO};

#[derive(Clone, Copy)]
pub(crate) struct Tried {
    /// The cell that the step began on, and a bit for each short heading that was tried from there.
    start: Val,
    short: Var,
    /// The runtime's set of all other tries, and its size.
    others: usize,
    count: Var,
}

impl Tried {
    pub fn new(e: &Lowerer, start: Val) -> Tried {
        Tried { start, short: e.var(0), others: e.new_collection(), count: e.var(0) }
    }

    /// Notes a try, and gives whether it was made before.
    pub(super) fn note(self, e: &Lowerer, from: Val, dir: Dir) -> Val {
        let parts = [dir.0, dir.1];
        let by_bit = || {
            let digit = |number, &part| e.add(e.mul(number, 3), e.add(e.within(part, -1, 1), 1));
            let (bit, before) = (e.binary(Op::Shl, 1, parts.iter().fold(ZERO, digit)), e.get(self.short));
            e.set(self.short, e.or(before, bit));
            e.ne(e.and(before, bit), 0)
        };
        let by_set = || {
            e.look_at_clock();
            e.when(e.eq(self.count, 0), || e.call(Host::ClearSet(self.others), &[]));
            let key = Stack::new(e);
            parts.iter().chain([&from]).for_each(|&part| key.push(e, part));
            let number = e.ask(Host::Intern { set: self.others, key: key.items }, &[e.get(key.len)]);
            let is_known = e.lt(number, self.count);
            e.set(self.count, e.max(self.count, e.add(number, 1)));
            is_known
        };
        e.choose(e.and(e.is_short(dir), e.eq(from, self.start)), by_bit, by_set)
    }
}
