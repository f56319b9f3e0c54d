//! Loops, whether code can run more than once, and which loop the time limit blames.

use super::Emitter;
use crate::diagnostic::Span;
use crate::ir::{For, Host, Label, Lateness, Operand, Site, Val, Var};
use crate::marks::Origin;

/// Code that runs no more often than this can afford to go over the whole state.
pub(crate) const SELDOM: usize = 4;

impl Emitter<'_> {
    pub fn count_up(&self, from: impl Operand, to: impl Operand, body: impl FnOnce(Val)) {
        let (counter, from, to) = (self.new_reg(), self.get(from), self.get(to));
        let passes =
            if let (Val::Const(0), Val::Const(passes @ 2..)) = (from, to) { passes as usize } else { usize::MAX };
        let times = self.most_runs.get().saturating_mul(passes);
        let (code, ()) = self.capture(|| self.running_up_to(times, || body(Val::Reg(counter))));
        self.close_for(For { counter, from, to, body: code.stmts, lanes: None });
    }

    /// Repeats the body until it leaves for the label that it is given.
    pub fn looping(&self, body: impl FnOnce(Label)) {
        self.block(|done| self.close_loop(self.capture(|| self.repeatedly(|| body(done))).0));
    }

    /// Sets a variable and leaves, if a test holds. The other passes of a loop write nothing, and so can run in vector lanes.
    pub fn leave_with(&self, test: Val, (var, value): (Var, impl Operand), label: Label) {
        self.when(test, || {
            self.set(var, value);
            self.leave(label);
        });
    }

    /// A block that is left to try once more, in a loop that holds nothing else.
    pub fn first_try(&self, body: impl FnOnce(Label)) {
        self.block(|again| {
            self.edit(|program| program.second_tries.push(again));
            body(again);
        });
    }

    /// Like `looping`, for a loop that the rule file may keep from ending. `optimize` has the others watch the time.
    pub fn endlessly(&self, body: impl FnOnce(Label)) {
        self.looping(|done| {
            self.look_at_clock();
            body(done);
        });
    }

    /// Lowers code that may run more than once.
    pub fn repeatedly<T>(&self, body: impl FnOnce() -> T) -> T {
        self.running(false, body)
    }

    /// Lowers code that is known to run at most once, or not. Only the top-level statements are.
    pub fn running<T>(&self, once: bool, body: impl FnOnce() -> T) -> T {
        self.running_up_to(if once { 1 } else { usize::MAX }, body)
    }

    fn running_up_to<T>(&self, times: usize, body: impl FnOnce() -> T) -> T {
        let outer = self.most_runs.replace(times);
        (body(), self.most_runs.set(outer)).0
    }

    /// Lowers a shared routine, which may run any number of times and inside any loop.
    pub fn called_from<T>(&self, span: Span, body: impl FnOnce() -> T) -> T {
        let (open, passed) = (self.open_loops.replace(vec![(span, false)]), self.passed_span.take());
        let result = self.charging(Some(Origin::Caller), || self.repeatedly(body));
        self.open_loops.replace(open);
        self.passed_span.set(passed);
        result
    }

    pub fn may_repeat(&self) -> bool {
        self.most_runs.get() > 1
    }

    pub fn runs_seldom(&self) -> bool {
        self.most_runs.get() <= SELDOM
    }

    pub fn look_at_clock(&self) {
        // The loop that happens to be running is seldom the one to blame.
        let open = self.open_loops.borrow().clone();
        let blamed = open.iter().rfind(|(_, endless)| *endless).or(open.first());
        if let Some(&(span, _)) = blamed.filter(|_| self.settings.is_timed) {
            self.when(self.ask(Host::Clock(Lateness::Due), &[]), || self.raise(Site::too_long(span), &[]));
        }
    }

    pub fn blaming<T>(&self, span: Span, endless: bool, lower: impl FnOnce() -> T) -> T {
        let is_outermost = self.settings.is_timed && self.open_loops.borrow().is_empty();
        let blame = |span| self.when(i64::from(is_outermost), || self.call(Host::Blame(span), &[]));
        blame(Some(span));
        self.open_loops.borrow_mut().push((span, endless));
        let result = lower();
        self.open_loops.borrow_mut().pop();
        blame(None);
        result
    }

    /// Counts from `low` to `high`, both included.
    pub fn count_through(&self, low: Val, high: Val, body: impl FnOnce(Val)) {
        // There is no number after the greatest, so a range up to it is counted one lower. The range of all numbers
        // cannot be, and lacks its last, which no run lives to reach.
        let ends_at_top = self.eq(high, i64::MAX);
        let shift = self.and(ends_at_top, self.ne(low, i64::MIN));
        self.count_up(self.sub(low, shift), self.add(self.sub(high, ends_at_top), 1), |at| body(self.add(at, shift)));
    }
}
