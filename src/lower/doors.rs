//! Counts the doors that each key opens in a traced `reach`, to report once the search is over.

use std::cell::OnceCell;

use super::Lowerer;
use super::list::Stack;
use super::search::KeySlots;
use super::trace::Word;
use crate::diagnostic::Span;
use crate::hir::Type;
use crate::ir::{Buf, Val};

pub(super) struct Doors {
    slots: KeySlots,
    /// By a key's slot: how many cells it has opened.
    counts: Buf,
    /// By cell: the slot, plus one, of the key that it was last counted for.
    counted: Buf,
    /// The keys that have opened any, in order of first use.
    used: Stack,
    /// The place of the search's first `need`, and the type of its key.
    need: OnceCell<(Span, Type)>,
}

impl Lowerer<'_> {
    pub fn new_doors(&self) -> Option<Doors> {
        self.shows_events().then(|| {
            let ((slots, [counts]), counted) = (self.new_key_slots(), self.zero_grid());
            self.when(self.tracer.wanted, || self.fill(counted, 0, self.board.size, 0));
            Doors { slots, counts, counted, used: self.new_stack(), need: OnceCell::new() }
        })
    }

    pub fn note_opened(&self, doors: &Doors, (key, ty): (Val, &Type), cell: Val, span: Span) {
        doors.need.get_or_init(|| (span, ty.clone()));
        let slot = self.key_slot(&doors.slots, key);
        self.when(self.ne(self.load(doors.counted, cell), self.add(slot, 1)), || {
            self.store(doors.counted, cell, self.add(slot, 1));
            let count = self.load(doors.counts, slot);
            self.when(self.eq(count, 0), || self.stack_push(doors.used, key));
            self.store(doors.counts, slot, self.add(count, 1));
        });
    }

    pub fn report_doors(&self, doors: &Doors) {
        let Some((span, ty)) = doors.need.get() else { return };
        self.each_in_stack(doors.used, |key| {
            let count = Word::Count(self.load(doors.counts, self.key_slot(&doors.slots, key)), " door");
            self.event(*span, None, &[Word::Text("key "), Word::Value(&key.into(), ty), Word::Text(" opened "), count]);
        });
    }
}
