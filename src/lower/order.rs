//! Going through a kind in its `order`.

use super::Lowerer;
use super::effects::free_variables;
use super::list::Stack;
use crate::hir::{Expr, ExprKind, KindId, MoverField};
use crate::internals::Shortcut;
use crate::ir::Val;

pub(super) struct Roster {
    kind: KindId,
    pub last: Val,
    sorted: Option<Stack>,
}

impl Lowerer<'_> {
    /// The movers that there are now, in the kind's order.
    pub fn roster(&self, kind: KindId) -> Roster {
        let (declared, columns) = (&self.program.kinds[kind.0], self.columns(kind));
        let last = self.get(columns.count);
        if declared.order.is_empty() {
            return Roster { kind, last, sorted: None };
        }
        let sort = || {
            let all = self.new_stack();
            self.each_slot(kind, last, |slot| self.stack_push(all, slot));
            self.sorted_stack(all, |slot| self.as_mover(kind, slot, || self.keys_of(&declared.order)))
        };
        if !declared.order.iter().all(|key| self.is_settled(kind, key)) || !self.takes(Shortcut::CachedOrder) {
            return Roster { kind, last, sorted: Some(sort()) };
        }
        let (sorted_at, mut sorted) = (self.new_var(), None);
        self.when(self.ne(sorted_at, columns.version), || {
            sorted = Some(sort());
            self.set(sorted_at, columns.version);
        });
        Roster { kind, last, sorted }
    }

    /// Whether an expression has one value for the whole life of a mover.
    pub fn is_settled(&self, kind: KindId, key: &Expr) -> bool {
        let this = self.program.kinds[kind.0].this;
        let changes = |expr: &Expr| match &expr.kind {
            ExprKind::Field(mover, field @ MoverField::Own(_)) => {
                !matches!(mover.kind, ExprKind::Var(var) if var == this)
                    || self.effects.assigned_fields.contains(&(kind, *field))
            }
            ExprKind::Field(..) | ExprKind::Source(..) | ExprKind::Occupant(..) => true,
            _ => false,
        };
        !key.any(&changes) && free_variables(key).iter().all(|var| !self.effects.assigned.contains(var))
    }

    pub fn each_in_roster(&self, roster: &Roster, body: impl FnOnce(Val)) {
        match roster.sorted {
            Some(sorted) => {
                self.each_in_stack(sorted, |slot| self.when(self.is_alive(roster.kind, slot), || body(slot)))
            }
            None => self.each_slot(roster.kind, roster.last, body),
        }
    }

    /// Keys that sort movers in their kind's order.
    pub fn rank(&self, kind: KindId, slot: Val) -> Vec<Val> {
        let mut keys = self.as_mover(kind, slot, || self.keys_of(&self.program.kinds[kind.0].order));
        keys.push(slot);
        keys
    }
}
