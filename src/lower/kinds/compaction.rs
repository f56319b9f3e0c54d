//! Renumbers a kind's slots, to close the gaps left by removed movers.
//!
//! That is done only where no handle of the kind is held, since a handle is a slot.

use super::Kinds;
use crate::hir::KindId;
use crate::internals::Shortcut;
use crate::ir::{MAX_ELEMENTS, Val};
use crate::lower::emit::Stack;
use crate::lower::values::Layout;

const SPARE_SLOTS: i64 = 64;

impl Kinds<'_> {
    pub fn compact(&self, kind: KindId) {
        if self.has_handles(kind) || self.is_pinned(kind) || !self.may_repeat() {
            self.need_gaps(kind);
        } else if self.usage.mortal.contains(&kind) && self.may_take(Shortcut::ClosedGaps) {
            self.close_costly_gaps(kind);
        }
    }

    /// Before a spawn, so that movers that come and go one by one do not use up a slot each.
    pub fn reclaim_slots(&self, kind: KindId) {
        let is_free = !self.has_handles(kind) && !self.is_pinned(kind) && self.may_repeat();
        if is_free && self.usage.mortal.contains(&kind) && self.may_take(Shortcut::ClosedGaps) {
            let most = self.add(self.mul(self.population(kind), 4), SPARE_SLOTS);
            self.when(self.lt(most, self.columns(kind).count), || self.close_gaps(kind));
        }
    }

    /// Stepping over a gap costs about as much as moving four movers, so this waits until the gaps have cost as much.
    fn close_costly_gaps(&self, kind: KindId) {
        let (columns, waste) = (self.columns(kind), self.new_var());
        // Gaps that are jumped over cost only their room.
        let earlier = if columns.gaps.is_some() { Val::Const(0) } else { self.get(waste) };
        self.set(waste, self.within(self.add(earlier, columns.dead), 0, 2 * MAX_ELEMENTS));
        self.when(self.lt(columns.count, self.mul(waste, 4)), || {
            self.set(waste, 0);
            self.close_gaps(kind);
        });
    }

    fn close_gaps(&self, kind: KindId) {
        let (columns, living) = (self.columns(kind), Stack::new(self));
        self.took(Shortcut::ClosedGaps);
        self.reserve(living.items, columns.count);
        // Every slot is written, and only the living advance: a branch here would often be guessed wrong.
        self.count_up(1, self.add(columns.count, 1), |slot| {
            self.store(living.items, living.len, slot);
            self.increase(living.len, self.is_alive(kind, slot), MAX_ELEMENTS);
        });
        self.renumber(kind, living);
    }

    /// Makes the living movers, listed in `slots`, the slots from 1 on.
    fn renumber(&self, kind: KindId, slots: Stack) {
        let columns = self.columns(kind);
        let links = columns.links_by_slot();
        let lists: Vec<_> = columns.fields.iter().flat_map(Layout::roomy_lists).map(Layout::Roomy).collect();
        let mut plain = [columns.by_slot(), links.clone()].concat();
        for list in &lists {
            plain.retain(|buf| !list.bufs().contains(buf));
            self.count_up(0, slots.len, |nth| self.swap_slots(list, self.add(nth, 1), self.load(slots.items, nth)));
        }
        // Columns start at the same offset in a page, and many at once would crowd each other out of the cache.
        for few in plain.chunks(3) {
            self.count_up(0, slots.len, |nth| {
                let old = self.load(slots.items, nth);
                few.iter().for_each(|&buf| self.store(buf, self.add(nth, 1), self.load(buf, old)));
            });
        }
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
