//! A `loops` that leaves nothing behind need not stop at the first state that recurs, and so looks at only some.
//!
//! The gaps between its looks are uneven, so that in any cycle it soon comes to a state that it has seen.

use crate::hir::{self, Effect, Expr, Subject};
use crate::internals::Shortcut;
use crate::ir::{Code, MAX_ELEMENTS, Op, Val};
use crate::lower::Lowerer;
use crate::lower::emit::{GOLDEN, Purpose};
use crate::lower::state::seen_states::SeenStates;
use crate::lower::state::spelling::State;

/// A gap is at most two to this power, and at most that fraction of the passes so far.
const GAP_BITS: i64 = 4;

impl Lowerer<'_> {
    /// Whether nothing would show that passes are run a second time.
    pub(super) fn may_run_on(&self, body: &Expr, state: &State) -> bool {
        let is_unused = |subject| !hir::is_used_after(self.program, self.usage, body, subject);
        self.settings.purpose == Purpose::Run
            && self.may_take(Shortcut::SparseLooks)
            && self.program.find_effect(body, |effect| matches!(effect, Effect::Prints)).is_none()
            && state.homes.iter().all(|home| self.resident(home).is_some_and(|var| is_unused(Subject::Variable(var))))
            && state.kinds.iter().all(|&kind| is_unused(Subject::Kind(kind)))
    }

    /// Runs the parts of a pass until the state recurs, and gives whether the last pass changed it.
    pub(super) fn looking_seldom(&self, states: SeenStates, state: &State, pass: [Code; 2]) -> Val {
        // The passes until the next look, and those that there will have been by then, up to a limit.
        let [wait, passes] = [0; 2].map(|first| self.var(first));
        let [seen, previous, is_in_cycle, has_changed] = [0; 4].map(|first| self.var(first));
        self.endlessly(|done| {
            self.when(self.eq(wait, 0), || {
                self.took(Shortcut::SparseLooks);
                let number = self.see(states, state, None);
                let recurs = self.lt(number, seen);
                self.set(has_changed, self.ne(number, previous));
                self.leave_if(self.or(is_in_cycle, self.and(recurs, self.eq(passes, seen))), done);
                // After a state that recurs, one more pass tells whether it is stable.
                self.set(is_in_cycle, recurs);
                self.set(previous, number);
                let chance = self.shr(self.binary(Op::WrappingMul, self.advance(seen), GOLDEN), 64 - GAP_BITS);
                let most = self.min(self.shr(passes, GAP_BITS), 1 << GAP_BITS);
                let skipped = self.shr(self.mul(self.and(chance, (1 << GAP_BITS) - 1), most), GAP_BITS);
                self.set(wait, self.select(recurs, 1, self.add(skipped, 1)));
                self.set(passes, self.min(self.add(passes, wait), MAX_ELEMENTS));
            });
            self.set(wait, self.within(self.sub(wait, 1), 0, 1 << GAP_BITS));
            pass.into_iter().for_each(|part| self.splice(part));
        });
        self.get(has_changed)
    }
}
