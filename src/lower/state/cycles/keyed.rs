//! `skipping cycles by KEY`. A key that comes back only proposes a cycle, which has to prove itself before it is skipped:
//! the keys repeat, the counters gain the same each time, and all else that is used after the loop comes back too.

use super::Skipping;
use super::counters::Counter;
use super::records::Record;
use crate::diagnostic::Span;
use crate::error::ErrorKind;
use crate::hir::{self, Expr, Root, Subject};
use crate::ir::{Code, Host, Site, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::Stack;
use crate::lower::state::seen_states::SeenStates;
use crate::lower::state::spelling::State;
use crate::lower::values::HomeId;

/// A short cycle is on trial for this many passes.
const TRIAL: i64 = 100;
/// A loop gives up after so many passes, and so many more for each different key, unless few are left to run.
const PATIENCE: i64 = 10_000;
const PATIENCE_PER_KEY: i64 = 16;
const FEW: i64 = 1_000_000;

/// A part of the state that has to come back with the key.
struct Kept {
    name: String,
    state: State,
    set: usize,
    /// Its number in the set, at the start of this cycle.
    last: Var,
}

/// The number of the key before each pass, and the last pass that had each.
#[derive(Clone, Copy)]
struct History {
    keys: Stack,
    last_passes: Stack,
}

impl History {
    /// The key that a period foretells, or -1.
    fn expected(self, e: &Lowerer, period: Var) -> Val {
        e.choose(e.lt(0, period), || e.load(self.keys.items, e.sub(self.keys.len, period)), || Val::Const(-1))
    }

    /// Drops a period that the key belies, and proposes one if the key is known. `dropped` runs in between.
    fn add(self, e: &Lowerer, key: Val, period: Var, dropped: impl FnOnce()) {
        let now = e.get(self.keys.len);
        self.keys.push(e, key);
        e.when(e.ne(e.load(self.keys.items, e.sub(now, period)), key), || {
            e.set(period, 0);
            dropped();
        });
        e.when(e.eq(key, self.last_passes.len), || self.last_passes.push(e, now));
        e.when(e.eq(period, 0), || e.set(period, e.sub(now, e.load(self.last_passes.items, key))));
        e.store(self.last_passes.items, key, now);
    }
}

impl Lowerer<'_> {
    pub(super) fn skip_by_keys(&self, skipping: &Skipping, keys: &[Expr], pass: Code) {
        let &Skipping { body, left, period, .. } = skipping;
        let is_used = |subject| hir::is_used_after(self.program, self.usage, body, subject);
        let mut state = self.state_written_by(&pass, true);
        let mut counters = self.take_counters(&mut state, body, true);
        // A counter that is not used afterwards may still feed one that is.
        let matters = |root: Root| is_used(root.subject()) || counters.iter().any(|counter| counter.root == root);
        let records: Vec<_> = self.records_in(body).into_iter().filter(|record| matters(record.root)).collect();
        counters.retain(|counter| is_used(counter.root.subject()));
        let kept = self.kept_parts(&state, &pass, &is_used);
        let mut key_state = state;
        key_state.homes = keys.iter().map(|key| self.home(&key.ty, HomeId::of(key))).collect();
        key_state.kinds.clear();
        let (seen, history) =
            (SeenStates::growing(self), History { keys: Stack::new(self), last_passes: Stack::new(self) });
        // How often the cycle has been looked at, for how many passes it has held, and from which pass to look again.
        let [looks, held, resumes] = [(); 3].map(|()| self.var(0));
        // What failed last: 0 for the key, then the records, the counters and the kept parts.
        let culprit = self.var(0);
        let forget = || {
            counters.iter().for_each(|counter| counter.forget(self));
            records.iter().for_each(|record| record.forget(self));
            kept.iter().for_each(|part| self.set(part.last, -1));
            [looks, held].into_iter().for_each(|var| self.set(var, 0));
        };
        let look = || {
            // The first two looks only take measurements.
            let is_telling = self.le(2, self.advance(looks));
            self.set(held, self.select(self.eq(looks, 1), 0, self.add(held, period)));
            let cycles = self.div(left, self.max(period, 1));
            let steady = (records.iter().map(|record| record.keeps_its_winners(self, cycles)))
                .chain(counters.iter().map(|counter| counter.measure(self, body.span)));
            for (number, holds) in (1_i64..).zip(steady.chain(kept.iter().map(|part| self.is_back(part)))) {
                self.when(self.not(holds), || {
                    self.set(held, 0);
                    self.when(is_telling, || {
                        self.set(culprit, number);
                        // A look costs as much as the state is large, and that may grow with every pass.
                        self.set(resumes, self.add(history.keys.len, self.shr(history.keys.len, 2)));
                    });
                });
            }
            self.when(self.le(TRIAL, held), || self.skip_the_rest(skipping, &counters));
        };
        self.each_pass(skipping, pass, || {
            keys.iter().zip(&key_state.homes).for_each(|(key, home)| self.put(home, &self.expr(key)));
            history.add(self, self.see(seen, &key_state, Some(history.expected(self, period))), period, || {
                forget();
                self.set(culprit, 0);
            });
            self.between_cycles(skipping, || self.branch(self.lt(history.keys.len, resumes), forget, look));
            let patience = self.add(self.mul(history.last_passes.len, PATIENCE_PER_KEY), PATIENCE);
            self.when(
                self.all([self.lt(patience, history.keys.len), self.lt(FEW, left), self.lt(held, TRIAL)]),
                || self.give_up(culprit, (&records, &counters, &kept), keys[0].span),
            );
        });
    }

    fn kept_parts(&self, state: &State, pass: &Code, is_used: &dyn Fn(Subject) -> bool) -> Vec<Kept> {
        let part = |name: &str, homes, kinds| {
            let (set, ignored_fields) = (self.new_collection(), state.ignored_fields.clone());
            self.call(Host::ClearSet(set), &[]);
            let mut state = self.state_written_by(pass, true);
            (state.homes, state.kinds, state.ignored_fields) = (homes, kinds, ignored_fields);
            Kept { name: name.to_owned(), state, set, last: self.var(-1) }
        };
        let variables = state.homes.iter().filter_map(|home| match self.resident(home) {
            Some(var) if !is_used(Subject::Variable(var)) => None,
            var => Some(part(
                var.map_or("self", |var| &self.program.variables[var.0].name),
                vec![home.clone()],
                Vec::new(),
            )),
        });
        let kinds = state.kinds.iter().filter(|&&kind| is_used(Subject::Kind(kind)));
        variables.chain(kinds.map(|&kind| part(&self.kind(kind).name, Vec::new(), vec![kind]))).collect()
    }

    fn is_back(&self, part: &Kept) -> Val {
        let (before, now) = (self.get(part.last), self.intern_state(&part.state, part.set));
        self.set(part.last, now);
        self.eq(before, now)
    }

    fn give_up(&self, culprit: Var, (records, counters, kept): (&[Record], &[Counter], &[Kept]), span: Span) {
        const WIDEN: &str = "add to the key whatever else decides what a pass does";
        const COUNT: &str =
            "add it to the key; or, if what is wanted grows steadily, keep it in a number with `n += VALUE - n`";
        const SPLIT: &str = "run the passes up to that point in a loop of their own";
        let key = ("this key comes back, but the keys that follow it do not".to_owned(), WIDEN, span);
        let overtaken = "the winner here will be overtaken in a later cycle of the key";
        let records = records.iter().map(|own| (overtaken.to_owned(), SPLIT, own.span));
        let counters = (counters.iter())
            .map(|own| (format!("`{}` does not gain the same in each cycle of this key", own.name), WIDEN, span));
        let kept = kept.iter().map(|own| {
            (format!("`{}` is used after the loop, but does not come back with this key", own.name), COUNT, span)
        });
        for (number, (message, help, span)) in
            (0_i64..).zip([key].into_iter().chain(records).chain(counters).chain(kept))
        {
            let site = Site { kind: ErrorKind::Run, span: Some(span), message, help: Some(help) };
            self.when(self.eq(culprit, number), || self.raise(site, &[]));
        }
    }
}
