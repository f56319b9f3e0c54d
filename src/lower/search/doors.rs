//! Reports each door that a key opens in a traced `reach`.

use crate::diagnostic::Span;
use crate::hir::Type;
use crate::ir::{Buf, Val};
use crate::lower::trace::{Tracer, Word};

pub(crate) struct Doors {
    /// By cell: the slot, plus one, of the key that it was last reported for. A door may be tried from each side.
    reported: Buf,
}

impl Doors {
    pub fn new(e: &Tracer) -> Option<Doors> {
        e.shows_events().then(|| Doors { reported: e.blank_grid() })
    }

    pub(super) fn note_opened(&self, e: &Tracer, (key, ty): (Val, &Type), slot: Val, cell: Val, span: Span) {
        e.when(e.ne(e.load(self.reported, cell), e.add(slot, 1)), || {
            e.store(self.reported, cell, e.add(slot, 1));
            let words = [
                Word::Text("key "),
                Word::Value(&key.into(), ty),
                Word::Text(" opened the door at "),
                Word::Cell(cell),
            ];
            e.event(span, Some(cell), &words);
        });
    }
}
