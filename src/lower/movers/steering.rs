//! How a mover chooses its heading.

use super::phases::Move;
use crate::hir::{self, Expr, ExprKind, KindId, MoverField, Reducer, Source};
use crate::internals::Shortcut;
use crate::ir::{Label, Start, Val};
use crate::lower::Lowerer;
use crate::lower::trace::Word;
use crate::lower::values::Value;

/// A table of steering holds 0 where it is not filled in yet, this where `steer` misses, and else a heading's code.
const MISSED: i64 = 1;
/// A heading's code is this, plus three times its rows, plus its columns.
const STILL: i64 = 6;

impl Lowerer<'_> {
    /// Sets the heading, or leaves for `stays`. Gives the cell ahead where that is known to be on the board.
    pub(super) fn steer(&self, movement: &Move, slot: Val, stays: Label) -> Option<Val> {
        let kind = movement.kind;
        let Some((_, steer)) = self.kind(kind).steer.as_ref().filter(|_| self.shows_events()) else {
            return self.choose_heading(movement, slot, stays);
        };
        self.block(|steered| {
            self.block(|missed| {
                self.choose_heading(movement, slot, missed);
                self.leave(steered);
            });
            let at = self.position(kind, slot);
            let words = &[Word::Mover(kind, slot), Word::Text(" had nowhere to steer at "), Word::Cell(at)];
            self.event(steer.span, Some(at), words);
            self.leave(stays);
        });
        None
    }

    fn choose_heading(&self, movement: &Move, slot: Val, stays: Label) -> Option<Val> {
        let kind = movement.kind;
        let (dir, ahead) = match (movement.toward, &self.kind(kind).steer) {
            (Some(dir), _) => (dir, None),
            (None, None) => return None,
            (None, Some((label, steer)))
                if self.picks_a_neighbour(kind, steer) && self.takes(Shortcut::NeighbourSteering) =>
            {
                let pos = self.position(kind, slot);
                let ahead = if movement.whole_kind
                    && self.may_repeat()
                    && self.usage.is_steady(steer, |part, _| self.is_own_pos(kind, part))
                    && self.takes(Shortcut::TabulatedSteering)
                {
                    self.tabulated(*label, steer, pos, stays)
                } else {
                    self.chosen_cell(*label, steer, stays)
                };
                (self.toward_neighbour(pos, ahead), Some(ahead))
            }
            (None, Some((label, steer))) => match self.with_exit(*label, stays, || self.expr(steer)) {
                Value::Cell(cell) => (self.facing(self.position(kind, slot), cell, steer.span), None),
                dir => (dir.dir(), None),
            },
        };
        self.write_place(&self.field_place(kind, slot, MoverField::Dir), &dir.into(), movement.span);
        ahead
    }

    fn chosen_cell(&self, label: hir::Label, steer: &Expr, missed: Label) -> Val {
        self.inside(self.try_locate(self.with_exit(label, missed, || self.expr(steer)).cell()).1)
    }

    /// Works each cell's answer out the first time that a mover stands there, so errors come when they would have.
    fn tabulated(&self, label: hir::Label, steer: &Expr, pos: Val, stays: Label) -> Val {
        let (table, deltas) = (self.zero_grid(), self.buffer(Start::Sized(2 * STILL as usize), false));
        let code = self.var(self.load(table, pos));
        self.when(self.le(code, MISSED), || {
            self.when(self.eq(code, 0), || {
                self.set(code, MISSED);
                self.block(|missed| {
                    let ahead = self.chosen_cell(label, steer, missed);
                    let dir = self.toward_neighbour(pos, ahead);
                    self.set(code, self.add(self.add(self.mul(dir.0, 3), dir.1), STILL));
                    self.store(deltas, code, self.sub(ahead, pos));
                });
                self.store(table, pos, code);
            });
            self.leave_if(self.eq(code, MISSED), stays);
        });
        self.inside(self.add(pos, self.load(deltas, code)))
    }

    /// Whether the expression picks one of `around(pos)`, which needs no check and has no edge ahead.
    fn picks_a_neighbour(&self, kind: KindId, steer: &Expr) -> bool {
        let ExprKind::Query(query) = &steer.kind else { return false };
        let ExprKind::Source(Source::Around, arguments) = &query.each.source.kind else { return false };
        let is_compass = |dir: &Expr| match &dir.kind {
            ExprKind::Tuple(parts) => {
                matches!((&parts[0].kind, &parts[1].kind), (ExprKind::Literal(row @ -1..=1), ExprKind::Literal(col @ -1..=1)) if row | col != 0)
            }
            _ => false,
        };
        !self.wraps()
            && query.value.is_none()
            && matches!(query.reducer, Reducer::Extreme(_) | Reducer::First | Reducer::Last)
            && self.is_own_pos(kind, &arguments[0])
            && matches!(&arguments[1].kind, ExprKind::List(dirs) if dirs.iter().all(is_compass))
    }

    pub(super) fn is_own_pos(&self, kind: KindId, expr: &Expr) -> bool {
        matches!(&expr.kind, ExprKind::Field(mover, MoverField::Pos) if mover.is_var(self.kind(kind).this))
    }
}
