//! Going through a kind in its `order`.

use crate::hir::{Effect, Expr, ExprKind, KindId, Query, Reducer, VarId};
use crate::internals::Shortcut;
use crate::ir::{Op, Val};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, Stack};
use crate::lower::kinds::{Kinds, Way};

pub(crate) struct Roster {
    pub(super) kind: KindId,
    pub last: Val,
    sorted: Option<Stack>,
    way: Way,
}

impl Roster {
    pub fn backward(self) -> Self {
        Roster { way: Way::Backward, ..self }
    }

    pub fn each(&self, e: &Kinds, body: impl FnOnce(Val)) {
        match self.sorted {
            Some(sorted) => e.count_up(0, sorted.len, |nth| {
                let place = if self.way == Way::Forward { nth } else { e.sub(e.sub(sorted.len, 1), nth) };
                let slot = e.load(sorted.items, place);
                e.when(e.is_alive(self.kind, slot), || body(slot));
            }),
            None => e.each_slot(self.kind, (ONE, self.last), self.way, body),
        }
    }
}

/// Whether an expression only compares variables and the fields of `mover`, and so cannot fail. With `may_stray` it
/// can read other movers too, where that fails for every `mover` or for none.
fn is_simple(expr: &Expr, mover: VarId, may_stray: bool) -> bool {
    match &expr.kind {
        _ if !expr.ty.is_flat() => false,
        ExprKind::Literal(_) | ExprKind::Var(_) => true,
        ExprKind::Field(owner, _) => owner.is_var(mover) || may_stray && matches!(owner.kind, ExprKind::Var(_)),
        ExprKind::And(a, b) | ExprKind::Or(a, b) => is_simple(a, mover, may_stray) && is_simple(b, mover, false),
        ExprKind::Compare(..) | ExprKind::Not(_) | ExprKind::Part(..) => {
            !expr.does(|effect| matches!(effect, Effect::Runs(_)))
                && expr.children().into_iter().all(|part| is_simple(part, mover, may_stray))
        }
        _ => false,
    }
}

impl Lowerer<'_> {
    /// Whether a kind has an `order`, which can make no difference to `count`, `any` or `all`.
    pub fn is_blind_to_order(&self, kind: KindId, query: &Query) -> bool {
        let (declared, mut tests) = (self.kind(kind), query.each.filter.iter().chain(&query.value).enumerate());
        !declared.order.is_empty()
            && declared.order.iter().all(|key| is_simple(key, declared.this, false) && key.mover_kind().is_none())
            && tests.all(|(nth, test)| is_simple(test, query.each.binder, nth == 0))
    }

    pub fn in_any_order(&self, kind: KindId, query: &Query) -> Val {
        let (found, is_all) = (self.var(0), query.reducer == Reducer::All);
        if !self.usage.moved_together.contains(&kind) {
            self.compact(kind);
        }
        self.block(|done| {
            self.each_in_spawn_order(kind, |slot| {
                self.if_passes(&query.each, slot.into(), &|_| {
                    let holds = query.value.as_ref().map_or(ONE, |test| self.scalar(test));
                    self.set(found, self.add(found, if is_all { self.not(holds) } else { holds }));
                    self.when(i64::from(query.reducer != Reducer::Count), || self.leave_if(self.ne(found, 0), done));
                });
            });
        });
        match query.reducer {
            Reducer::Count => self.get(found),
            _ => self.binary(if is_all { Op::Eq } else { Op::Ne }, found, 0),
        }
    }

    pub fn each_mover(&self, kind: KindId, body: impl FnOnce(Val)) {
        self.roster(kind).each(self, body);
    }

    /// The movers that there are now, in the kind's order.
    pub fn roster(&self, kind: KindId) -> Roster {
        let (declared, columns) = (self.kind(kind), self.columns(kind));
        let last = self.get(columns.count);
        if declared.order.is_empty() {
            return Roster { kind, last, sorted: None, way: Way::Forward };
        }
        let sort = || {
            let all = Stack::new(self);
            self.each_in_spawn_order(kind, |slot| all.push(self, slot));
            all.sorted(self, |slot| self.as_mover(kind, slot, || self.keys_of(&declared.order)))
        };
        if !declared.order.iter().all(|key| self.usage.is_settled(kind, key)) || !self.takes(Shortcut::CachedOrder) {
            return Roster { kind, last, sorted: Some(sort()), way: Way::Forward };
        }
        let (sorted_at, mut sorted) = (self.new_var(), None);
        self.when(self.ne(sorted_at, columns.version), || {
            sorted = Some(sort());
            self.set(sorted_at, columns.version);
        });
        Roster { kind, last, sorted, way: Way::Forward }
    }

    /// Keys that sort movers in their kind's order.
    pub fn rank(&self, kind: KindId, slot: Val) -> Vec<Val> {
        let mut keys = self.as_mover(kind, slot, || self.keys_of(&self.kind(kind).order));
        keys.push(slot);
        keys
    }
}
