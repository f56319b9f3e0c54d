//! Going through a kind in its `order`.

use crate::hir::KindId;
use crate::internals::Shortcut;
use crate::ir::Val;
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

impl Lowerer<'_> {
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
