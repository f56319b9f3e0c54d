//! Renumbers a kind's slots, to close the gaps left by removed movers or to store them in their order.
//!
//! That is done only where no handle of the kind is held, since a handle is a slot.

use crate::hir::KindId;
use crate::internals::Shortcut;
use crate::ir::{Buf, MAX_ELEMENTS, Val};
use crate::lower::Lowerer;
use crate::lower::emit::{Purpose, Stack};

impl Lowerer<'_> {
    /// Gives whether it has stored an ordered kind in its order.
    pub fn compact(&self, kind: KindId) -> bool {
        if self.has_handles(kind) || self.is_pinned(kind) || !self.may_repeat() {
            self.need_gaps(kind);
            return false;
        }
        let order = &self.program.kinds[kind.0].order;
        // Frames list movers by slot, and promise spawn order.
        if !order.is_empty()
            && order.iter().all(|key| self.usage.is_settled(kind, key))
            && self.settings.purpose == Purpose::Run
            && self.takes(Shortcut::StoredInOrder)
        {
            self.store_in_order(kind);
            return true;
        }
        if self.usage.mortal.contains(&kind) && self.may_take(Shortcut::ClosedGaps) {
            self.close_gaps(kind);
        }
        false
    }

    /// A pass in the kind's order then reads its columns from end to end.
    fn store_in_order(&self, kind: KindId) {
        let (columns, sorted_at) = (self.columns(kind), self.new_var());
        self.when(self.ne(sorted_at, columns.version), || {
            let slots = Stack::new(self);
            self.each_mover(kind, |slot| slots.push(self, slot));
            self.renumber(kind, slots);
            self.set(sorted_at, columns.version);
        });
    }

    /// Stepping over a gap costs about as much as moving four movers, so this waits until the gaps have cost as much.
    fn close_gaps(&self, kind: KindId) {
        let (columns, waste) = (self.columns(kind), self.new_var());
        // Gaps that are jumped over cost only their room.
        let earlier = if columns.gaps.is_some() { Val::Const(0) } else { self.get(waste) };
        self.set(waste, self.within(self.add(earlier, columns.dead), 0, 2 * MAX_ELEMENTS));
        self.when(self.lt(columns.count, self.mul(waste, 4)), || {
            self.took(Shortcut::ClosedGaps);
            self.set(waste, 0);
            let living = Stack::new(self);
            self.reserve(living.items, columns.count);
            // Every slot is written, and only the living advance: a branch here would often be guessed wrong.
            self.count_up(1, self.add(columns.count, 1), |slot| {
                self.store(living.items, living.len, slot);
                self.increase(living.len, self.is_alive(kind, slot), MAX_ELEMENTS);
            });
            self.reassign_slots(kind, living, |columns| {
                // Columns start at the same offset in a page, and many at once would crowd each other out of the cache.
                for few in columns.chunks(3) {
                    self.count_up(0, living.len, |nth| {
                        let old = self.load(living.items, nth);
                        few.iter().for_each(|&buf| self.store(buf, self.add(nth, 1), self.load(buf, old)));
                    });
                }
            });
        });
    }

    fn renumber(&self, kind: KindId, slots: Stack) {
        self.reassign_slots(kind, slots, |columns| {
            let copies: Vec<_> = columns.iter().map(|&buf| (buf, self.column())).collect();
            copies.iter().for_each(|&(_, copy)| self.reserve(copy, slots.len));
            self.count_up(0, slots.len, |nth| {
                let old = self.load(slots.items, nth);
                copies.iter().for_each(|&(buf, copy)| self.store(copy, nth, self.load(buf, old)));
            });
            self.count_up(0, slots.len, |nth| {
                copies.iter().for_each(|&(buf, copy)| self.store(buf, self.add(nth, 1), self.load(copy, nth)));
            });
        });
    }

    /// Makes the living movers, listed in `slots`, the slots from 1 on. `move_columns` moves their elements.
    fn reassign_slots(&self, kind: KindId, slots: Stack, move_columns: impl FnOnce(&[Buf])) {
        let columns = self.columns(kind);
        let links = columns.links_by_slot();
        move_columns(&[columns.by_slot(), links.clone()].concat());
        if !links.is_empty() {
            let numbers = self.column();
            self.reserve(numbers, self.add(columns.count, 1));
            self.store(numbers, 0, 0);
            self.count_up(0, slots.len, |nth| self.store(numbers, self.load(slots.items, nth), self.add(nth, 1)));
            self.count_up(1, self.add(slots.len, 1), |slot| {
                links.iter().for_each(|&buf| self.store(buf, slot, self.load(numbers, self.load(buf, slot))));
            });
        }
        self.set(columns.count, slots.len);
        self.set(columns.dead, 0);
        self.set(columns.version, self.add(columns.version, 1));
        if columns.bodies.is_none() || columns.anchors.is_some() {
            self.set_first_nodes(kind, true);
        }
        self.renumber_bodies(kind);
    }
}
