//! Counts the doors that each key opens in a traced `reach`, to report once the search is over.

use std::cell::OnceCell;

use super::key_slots::KeySlots;
use crate::diagnostic::Span;
use crate::hir::Type;
use crate::ir::{Buf, Val};
use crate::lower::emit::Stack;
use crate::lower::trace::{Tracer, Word};

pub(crate) struct DoorCounts {
    pub(super) slots: KeySlots,
    /// By a key's slot: how many cells it has opened.
    counts: Buf,
    /// By cell: the slot, plus one, of the key that it was last counted for.
    counted: Buf,
    /// The keys that have opened any, in order of first use.
    used: Stack,
    /// The place of the search's first `need`, and the type of its key.
    need: OnceCell<(Span, Type)>,
}

impl DoorCounts {
    pub fn new(e: &Tracer) -> Option<DoorCounts> {
        e.shows_events().then(|| {
            let (slots, [counts]) = KeySlots::new(e);
            DoorCounts { slots, counts, counted: e.blank_grid(), used: Stack::new(e), need: OnceCell::new() }
        })
    }

    pub(super) fn note_opened(&self, e: &Tracer, (key, ty): (Val, &Type), cell: Val, span: Span) {
        self.need.get_or_init(|| (span, ty.clone()));
        let slot = self.slots.slot(e, key);
        e.when(e.ne(e.load(self.counted, cell), e.add(slot, 1)), || {
            e.store(self.counted, cell, e.add(slot, 1));
            let count = e.load(self.counts, slot);
            e.when(e.eq(count, 0), || self.used.push(e, key));
            e.store(self.counts, slot, e.add(count, 1));
        });
    }

    pub fn report(&self, e: &Tracer) {
        let Some((span, ty)) = self.need.get() else { return };
        self.used.each(e, |key| {
            let count = Word::Count(e.load(self.counts, self.slots.slot(e, key)), " door");
            e.event(*span, None, &[Word::Text("key "), Word::Value(&key.into(), ty), Word::Text(" opened "), count]);
        });
    }
}
