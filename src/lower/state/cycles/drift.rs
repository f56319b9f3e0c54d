//! Ends a loop that waits for its state to recur, when all of it has but for counters that go on growing.

use crate::hir::{Expr, MoverField, Root};
use crate::ir::{Host, Val, Var};
use crate::lower::Lowerer;
use crate::lower::state::spelling::State;

/// The passes from one look to the next. Most loops end before the first.
const GAP: i64 = 64;

pub(super) struct Drift {
    /// The state without the counters.
    rest: State,
    names: Vec<String>,
    set: usize,
    /// The pass by which the whole state must have recurred too, or 0.
    deadline: Var,
}

impl Lowerer<'_> {
    pub(super) fn possible_drift(&self, body: &Expr, state: &State) -> Option<Drift> {
        let mut rest = state.clone();
        let mut counters = self.take_counters(&mut rest, body, false);
        counters.retain(|counter| !matches!(counter.root, Root::Field(_, MoverField::Id)));
        let names: Vec<_> = counters.iter().map(|counter| format!("`{}`", counter.name)).collect();
        (!names.is_empty()).then(|| Drift { rest, names, set: self.new_collection(), deadline: self.var(0) })
    }

    /// Comes before each pass from a state that is new. `passes` counts this one.
    pub(super) fn watch_drift(&self, Drift { rest, names, set, deadline }: &Drift, passes: Val, body: &Expr) {
        self.when(self.eq(self.and(passes, GAP - 1), 0), || {
            let message = format!(
                "this never sees the same state twice: {} goes on changing, although all else has come back",
                names.join(" or ")
            );
            let help = "add to it only in a pass that changes something else, or write a `loop` with a `break`";
            self.when(self.eq(passes, *deadline), || self.fail_with_help(body.span, &message, help, &[]));
            self.when(self.eq(*deadline, 0), || {
                self.when(self.eq(passes, GAP), || self.call(Host::ClearSet(*set), &[]));
                let is_back = self.lt(self.add(self.intern_state(rest, *set), 1), self.div(passes, GAP));
                // A table of counters may take one cycle to get all its entries.
                self.when(is_back, || self.set(*deadline, self.mul(passes, 2)));
            });
        });
    }
}
