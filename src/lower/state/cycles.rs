//! Loops that end when their state comes back: `until stable`, `skipping cycles` and `loops`.

use super::seen_states::SeenStates;
use crate::hir::{self, Expr, Recurrence};
use crate::ir::Val;
use crate::lower::Lowerer;

impl Lowerer<'_> {
    pub fn recur(&self, goal: &Recurrence, exit: hir::Label, body: &Expr) -> Val {
        let left = if let Recurrence::SkippingCycles(n) = goal { Some(self.var(self.repetitions(n))) } else { None };
        // `seen` counts the states, which is one more than the passes that have changed anything.
        let (states, seen, cycles) = (SeenStates::new(self), self.var(0), self.var(0));
        self.block(|done| {
            let (pass, ()) = self.capture(|| self.repeatedly(|| self.with_exit(exit, done, || self.run(body))));
            let state = self.state_written_by(&pass, true);
            self.endlessly(|_| {
                self.when(self.not(cycles), || {
                    let number = self.see(states, &state);
                    let period = self.sub(seen, number);
                    self.when(self.lt(0, period), || match (goal, left) {
                        (_, Some(left)) => {
                            self.set(left, self.modulo(left, period));
                            self.set(cycles, 1);
                        }
                        (Recurrence::UntilStable, _) => {
                            let message = "this never becomes stable: its state comes back every {} passes";
                            self.fail_if(self.lt(1, period), body.span, message, &[period]);
                            self.leave(done);
                        }
                        _ => {
                            self.set(cycles, self.lt(1, period));
                            self.leave(done);
                        }
                    });
                    self.advance(seen);
                });
                if let Some(left) = left {
                    self.leave_if(self.eq(left, 0), done);
                    self.set(left, self.sub(left, 1));
                }
                self.splice(pass);
            });
        });
        if let Recurrence::Loops = goal { self.get(cycles) } else { self.sub(seen, 1) }
    }
}
