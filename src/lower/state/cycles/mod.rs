//! Loops that end when their state comes back: `until stable`, `skipping cycles` and `loops`.

mod counters;
mod drift;
mod keyed;
mod records;
mod sparse;

use crate::hir::{self, Expr, ExprKind, Recurrence, Subject};
use crate::ir::{Code, Label, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::ZERO;
use crate::lower::trace::Word;

use super::seen_states::SeenStates;
use counters::Counter;
pub(super) use records::Records;

/// A loop that skips cycles.
struct Skipping<'e> {
    body: &'e Expr,
    /// The passes that are still to run.
    left: Var,
    /// The number of passes in a cycle, or 0 while none is known.
    period: Var,
    done: Label,
}

impl Lowerer<'_> {
    pub fn recur(&self, goal: &Recurrence, exit: hir::Label, body: &Expr) -> Val {
        let pass = |done| self.capture(|| self.repeatedly(|| self.with_exit(exit, done, || self.run(body)))).0;
        let Recurrence::SkippingCycles(count, keys) = goal else { return self.until_recurrence(goal, body, pass) };
        let (left, period) = (self.var(self.repetitions(count)), self.var(0));
        // A mover in a key is known by its slot.
        self.pinning(&keys.iter().map(|key| &key.ty).collect::<Vec<_>>(), || {
            self.block(|done| {
                let (skipping, pass) = (Skipping { body, left, period, done }, pass(done));
                if keys.is_empty() {
                    self.skip_by_state(&skipping, pass)
                } else {
                    self.skip_by_keys(&skipping, keys, pass)
                }
            });
        });
        self.records_in(body).into_iter().for_each(|record| record.forget(self));
        self.get(left)
    }

    fn until_recurrence(&self, goal: &Recurrence, body: &Expr, pass: impl FnOnce(Label) -> Code) -> Val {
        // `seen` counts the states, which is one more than the passes that have changed anything.
        let (states, seen, cycles) = (SeenStates::new(self), self.var(0), self.var(0));
        // Whether the last pass stood for several, and so changed something on the way.
        let was_long = self.var(0);
        self.block(|done| {
            let (skip, ()) = self.capture(|| self.repeatedly(|| self.set(was_long, self.skip_dull_passes(goal, body))));
            let pass = pass(done);
            let state = self.state_written_by(&pass, true);
            let drift = self.possible_drift(body, &state);
            if matches!(goal, Recurrence::Loops) && drift.is_none() && self.may_run_on(body, &state) {
                let is_cycle = self.looking_seldom(states, &state, [skip, pass]);
                return self.set(cycles, self.or(is_cycle, was_long));
            }
            self.endlessly(|_| {
                let number = self.see(states, &state, None);
                let period = self.sub(seen, number);
                self.when(self.lt(0, period), || {
                    if let Recurrence::UntilStable = goal {
                        let message = "this never becomes stable: its state comes back every {} passes";
                        self.fail_if(self.lt(1, period), body.span, message, &[period]);
                    }
                    self.set(cycles, self.or(self.lt(1, period), was_long));
                    self.leave(done);
                });
                self.advance(seen);
                drift.iter().for_each(|drift| self.watch_drift(drift, self.get(seen), body));
                self.splice(skip);
                self.splice(pass);
            });
        });
        if let Recurrence::Loops = goal { self.get(cycles) } else { self.sub(seen, 1) }
    }

    /// `loops { move m }` need not look at each state, unless it matters where in a cycle it stops.
    fn skip_dull_passes(&self, goal: &Recurrence, body: &Expr) -> Val {
        let only = match &body.kind {
            ExprKind::Block(statements) if statements.len() == 1 => &statements[0],
            _ => body,
        };
        match (goal, &only.kind) {
            (Recurrence::Loops, ExprKind::Move { target, toward: None, slide: false })
                if let Some(kind) = target.kind()
                    && !hir::is_used_after(self.program, self.usage, body, Subject::Kind(kind)) =>
            {
                self.skip_plain_moves(kind, target)
            }
            _ => ZERO,
        }
    }

    /// Nothing depends on the counters, so once the rest of the state recurs, one cycle shows what every cycle adds.
    fn skip_by_state(&self, skipping: &Skipping, pass: Code) {
        let (states, seen, period) = (SeenStates::new(self), self.var(0), skipping.period);
        let mut state = self.state_written_by(&pass, true);
        let counters = self.take_counters(&mut state, skipping.body, false);
        self.each_pass(skipping, pass, || {
            self.when(self.eq(period, 0), || {
                let number = self.see(states, &state, None);
                self.set(period, self.sub(self.advance(seen), number));
            });
            self.between_cycles(skipping, || {
                counters.iter().for_each(|counter| _ = counter.measure(self, skipping.body.span));
                let are_known = self.all(counters.iter().map(|counter| self.get(counter.has_gains)));
                self.when(are_known, || self.skip_the_rest(skipping, &counters));
            });
        });
    }

    fn each_pass(&self, &Skipping { left, done, .. }: &Skipping, pass: Code, before: impl FnOnce()) {
        self.endlessly(|_| {
            self.leave_if(self.eq(left, 0), done);
            before();
            self.set(left, self.sub(left, 1));
            self.splice(pass);
        });
    }

    /// Runs `then` where whole cycles are left, so that no pass has to run after the counters have been carried.
    fn between_cycles(&self, &Skipping { left, period, .. }: &Skipping, then: impl FnOnce()) {
        self.when(self.lt(0, period), || self.when(self.eq(self.modulo(left, self.max(period, 1)), 0), then));
    }

    fn skip_the_rest(&self, &Skipping { body, left, period, done }: &Skipping, counters: &[Counter]) {
        self.when(self.not(self.awaits_turns(body)), || {
            let cycles = self.div(left, self.max(period, 1));
            let words = [Word::Text("skipped "), Word::Count(cycles, " cycle"), Word::Text(" of length ")];
            self.event(body.span, None, &[&words[..], &[Word::Number(self.get(period))]].concat());
            counters.iter().for_each(|counter| counter.carry(self, cycles, body.span));
            self.leave(done);
        });
    }
}
