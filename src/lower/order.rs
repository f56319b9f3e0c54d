//! Going through a kind in its `order`.

use super::Lowerer;
use super::list::Stack;
use super::slots::Way;
use super::value::ONE;
use crate::hir::KindId;
use crate::internals::Shortcut;
use crate::ir::Val;

pub(super) struct Roster {
    kind: KindId,
    pub last: Val,
    sorted: Option<Stack>,
    way: Way,
}

impl Roster {
    pub fn backward(self) -> Self {
        Roster { way: Way::Backward, ..self }
    }
}

impl Lowerer<'_> {
    /// The movers that there are now, in the kind's order.
    pub fn roster(&self, kind: KindId) -> Roster {
        let (declared, columns) = (&self.program.kinds[kind.0], self.columns(kind));
        let last = self.get(columns.count);
        if declared.order.is_empty() {
            return Roster { kind, last, sorted: None, way: Way::Forward };
        }
        let sort = || {
            let all = self.new_stack();
            self.each_in_spawn_order(kind, |slot| self.stack_push(all, slot));
            self.sorted_stack(all, |slot| self.as_mover(kind, slot, || self.keys_of(&declared.order)))
        };
        if !declared.order.iter().all(|key| self.effects.is_settled(kind, key)) || !self.takes(Shortcut::CachedOrder) {
            return Roster { kind, last, sorted: Some(sort()), way: Way::Forward };
        }
        let (sorted_at, mut sorted) = (self.new_var(), None);
        self.when(self.ne(sorted_at, columns.version), || {
            sorted = Some(sort());
            self.set(sorted_at, columns.version);
        });
        Roster { kind, last, sorted, way: Way::Forward }
    }

    pub fn each_in_roster(&self, roster: &Roster, body: impl FnOnce(Val)) {
        match roster.sorted {
            Some(sorted) => self.count_up(0, sorted.len, |nth| {
                let place = if roster.way == Way::Forward { nth } else { self.sub(self.sub(sorted.len, 1), nth) };
                let slot = self.load(sorted.items, place);
                self.when(self.is_alive(roster.kind, slot), || body(slot));
            }),
            None => self.each_slot(roster.kind, (ONE, roster.last), roster.way, body),
        }
    }

    /// Keys that sort movers in their kind's order.
    pub fn rank(&self, kind: KindId, slot: Val) -> Vec<Val> {
        let mut keys = self.as_mover(kind, slot, || self.keys_of(&self.program.kinds[kind.0].order));
        keys.push(slot);
        keys
    }
}
