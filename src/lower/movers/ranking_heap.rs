//! `first` and `last` of a kind that has an `order`, from a pairing heap that lasts until a key may have changed.

use crate::hir::{Extreme, KindId};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Start, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{Purpose, ZERO};
use crate::lower::kinds::Way;

/// What one query in the rule file remembers.
pub(crate) struct Ranking {
    kind: KindId,
    /// The slots up to this one are in the heap; 0 if it has to be built anew.
    ranked: Var,
    /// What its keys read.
    vars: Vec<Var>,
    bufs: Vec<Buf>,
}

impl Ranking {
    pub fn of(kind: KindId, ranked: Var, keys: &[Stmt], program: &ir::Program) -> Self {
        let (own, mut vars, mut bufs) = (program.written_by(keys), Vec::new(), Vec::new());
        program.walk_from(keys, |stmt| match stmt {
            Stmt::Let(_, ir::Expr::Get(var)) => vars.push(*var),
            Stmt::Let(_, expr) => bufs.extend(expr.buffer()),
            Stmt::Call(_, host, _) => bufs.extend(host.signature().uses()),
            _ => {}
        });
        vars.retain(|var| !own.vars.contains(var));
        bufs.retain(|buf| !own.bufs.contains(buf));
        Ranking { kind, ranked, vars, bufs }
    }
}

impl Lowerer<'_> {
    /// Whether it pays, and no mover's keys depend on the others.
    pub fn keeps_ranking(&self, kind: KindId) -> bool {
        let order = &self.kind(kind).order;
        let sees = |kind| order.iter().any(|key| self.program.looks_at_kind(key, kind));
        !order.is_empty()
            && self.may_repeat()
            && self.settings.purpose != Purpose::Trace
            && !self.all_kinds().any(sees)
            && self.takes(Shortcut::RankingHeap)
    }

    /// The slot, or 0 if there is no mover.
    pub fn top_of_heap(&self, kind: KindId, extreme: Extreme) -> Val {
        self.apart_from_calls(|| self.update_heap(kind, extreme))
    }

    fn update_heap(&self, kind: KindId, extreme: Extreme) -> Val {
        let (ranked, root, count) = (self.new_var(), self.new_var(), self.get(self.columns(kind).count));
        let [child, sibling] = [(); 2].map(|()| self.buffer(Start::Empty, true));
        let meld = |keys: &[Buf], a: Val, b: Val| {
            let keys_of = |slot| keys.iter().map(|&key| self.load(key, slot)).collect::<Vec<_>>();
            let both = || {
                let wins = self.beats(extreme, &keys_of(a), &keys_of(b), ZERO);
                let (winner, loser) = (self.select(wins, a, b), self.select(wins, b, a));
                self.store(sibling, loser, self.load(child, winner));
                self.store(child, winner, loser);
                winner
            };
            self.choose(self.eq(b, 0), || a, both)
        };
        let start_anew = || [ranked, root].into_iter().for_each(|var| self.set(var, 0));
        self.when(self.or(self.eq(ranked, 0), self.lt(count, ranked)), start_anew);
        let mut keys = Vec::new();
        self.each_slot(kind, (self.add(ranked, 1), count), Way::Forward, |slot| {
            let (code, values) = self.capture(|| self.rank(kind, slot));
            let ranking = self.edit(|program| Ranking::of(kind, ranked, &code.stmts, program));
            self.caches.rankings.borrow_mut().push(ranking);
            self.splice(code);
            keys.extend(values.iter().map(|_| self.column()));
            for (&column, value) in [child, sibling].iter().chain(&keys).zip([ZERO; 2].into_iter().chain(values)) {
                self.reserve(column, self.add(slot, 1));
                self.store(column, slot, value);
            }
            self.set(root, meld(&keys, slot, self.get(root)));
        });
        self.set(ranked, count);
        self.looping(|found| {
            self.leave_if(self.eq(root, 0), found);
            self.leave_if(self.is_alive(kind, self.get(root)), found);
            let (rest, pairs) = (self.var(self.load(child, root)), self.var(0));
            self.looping(|done| {
                let one = self.get(rest);
                self.leave_if(self.eq(one, 0), done);
                let other = self.load(sibling, one);
                self.set(rest, self.load(sibling, other));
                let pair = meld(&keys, one, other);
                self.store(sibling, pair, pairs);
                self.set(pairs, pair);
            });
            self.set(root, 0);
            self.looping(|done| {
                let pair = self.get(pairs);
                self.leave_if(self.eq(pair, 0), done);
                self.set(pairs, self.load(sibling, pair));
                self.set(root, meld(&keys, pair, self.get(root)));
            });
        });
        self.get(root)
    }

    /// Makes every write that could change a key outdate its heap. Spawning and removing do not.
    pub fn watch_keys(&self, body: &mut Vec<Stmt>) {
        for &Ranking { kind, ranked, ref vars, ref bufs } in self.caches.rankings.borrow().iter() {
            let (alive, by_slot) = (self.columns(kind).alive, self.columns(kind).by_slot());
            let is_read = |buf| bufs.contains(&buf);
            ir::rewrite(body, &mut |stmt, out| {
                let (outdating, ()) = self.capture(|| match &stmt {
                    Stmt::Store(buf, _, ZERO) if *buf == alive => {}
                    Stmt::Store(buf, slot, _) if *buf == alive || bufs.contains(buf) && by_slot.contains(buf) => {
                        self.set(ranked, self.select(self.le(*slot, ranked), 0, ranked));
                    }
                    Stmt::Store(buf, ..) if bufs.contains(buf) => self.set(ranked, 0),
                    Stmt::Set(var, _) if vars.contains(var) => self.set(ranked, 0),
                    Stmt::Call(_, host, _) if host.signature().writes().any(is_read) => self.set(ranked, 0),
                    _ => {}
                });
                out.extend(outdating.stmts);
                out.push(stmt);
            });
        }
    }
}
