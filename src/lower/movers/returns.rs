//! `collide: stay`: movers that would share a cell go back, and so do those who have come to where they go back to.

use crate::diagnostic::Span;
use crate::hir::KindId;
use crate::ir::{Buf, Start, Val};
use crate::lower::Lowerer;
use crate::lower::emit::Stack;
use crate::lower::kinds::Kinds;
use crate::lower::trace::Word;

/// Where the movers of one kind stood before a move.
#[derive(Clone, Copy)]
pub(crate) struct Origins {
    pub kind: KindId,
    /// Those that may have left.
    movers: Stack,
    /// By slot: the cell; the number of the last move that noted it; that of the last in which its cell was contested.
    cells: Buf,
    noted_in: Buf,
    contested_in: Buf,
    number: Val,
}

impl Origins {
    pub fn new(e: &Kinds, kind: KindId) -> Origins {
        let [noted_in, contested_in] = [(); 2].map(|()| e.buffer(Start::Empty, true));
        let number = e.new_var();
        e.set(number, e.add(number, 1));
        Origins { kind, movers: Stack::new(e), cells: e.column(), noted_in, contested_in, number: e.get(number) }
    }

    /// Clauses may spawn movers at any time.
    fn make_room(self, e: &Kinds) {
        let room = e.add(e.columns(self.kind).count, 1);
        [self.cells, self.noted_in, self.contested_in].into_iter().for_each(|buf| e.reserve(buf, room));
    }

    /// Before a mover leaves its cell.
    pub fn note(self, e: &Kinds, slot: Val) {
        self.make_room(e);
        e.when(e.not(self.is_marked(e, self.noted_in, slot)), || {
            e.store(self.noted_in, slot, self.number);
            e.store(self.cells, slot, e.load(e.columns(self.kind).pos, slot));
            self.movers.push(e, slot);
        });
    }

    fn is_marked(self, e: &Kinds, marks: Buf, slot: Val) -> Val {
        e.eq(e.load(marks, slot), self.number)
    }

    /// Visits those that are now elsewhere, with where they are and where they were.
    fn each_away(self, e: &Kinds, visit: impl FnOnce(Val, Val, Val)) {
        self.movers.each(e, |slot| {
            let (now, before) = (e.load(e.columns(self.kind).pos, slot), e.load(self.cells, slot));
            e.when(e.and(e.is_alive(self.kind, slot), e.ne(now, before)), || visit(slot, now, e.inside(before)));
        });
    }

    /// Marks everyone on a cell that is shared, or that someone has to go back to.
    fn mark_contested(self, e: &Kinds) {
        let (kind, cells) = (self.kind, Stack::new(e));
        self.make_room(e);
        self.each_away(e, |slot, now, _| {
            e.block(|done| {
                e.each_with_pos(kind, now, |other| {
                    e.when(e.ne(other, slot), || {
                        cells.push(e, now);
                        e.leave(done);
                    });
                });
            });
        });
        e.looping(|done| {
            e.leave_if(e.eq(cells.len, 0), done);
            e.block(|is_known| {
                e.each_with_pos(kind, e.inside(cells.pop(e)), |slot| {
                    e.leave_if(self.is_marked(e, self.contested_in, slot), is_known);
                    e.store(self.contested_in, slot, self.number);
                    e.when(self.is_marked(e, self.noted_in, slot), || cells.push(e, e.load(self.cells, slot)));
                });
            });
        });
    }
}

impl Lowerer<'_> {
    /// Gives whether any mover is left on another cell than it came from.
    pub(super) fn send_back(&self, origins: Origins, span: Span) -> Val {
        let (kind, has_moved) = (origins.kind, self.var(0));
        origins.mark_contested(self);
        origins.each_away(self, |slot, now, before| {
            let go_back = || {
                let words = [Word::Mover(kind, slot), Word::Text(" gave up "), Word::Cell(now)];
                self.event(
                    span,
                    Some(now),
                    &[&words[..], &[Word::Text(" and stayed at "), Word::Cell(before)]].concat(),
                );
                self.put_back(kind, slot, before);
            };
            self.branch(origins.is_marked(self, origins.contested_in, slot), go_back, || self.set(has_moved, 1));
        });
        self.get(has_moved)
    }
}
