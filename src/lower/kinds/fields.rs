//! Reading and writing places, a mover's fields among them.

use super::Kinds;
use crate::diagnostic::Span;
use crate::hir::{Expr, KindId, MoverField};
use crate::ir::Val;
use crate::lower::board::{Cell, Dir};
use crate::lower::emit::ZERO;
use crate::lower::values::{Layout, Place, Value};

impl Kinds<'_> {
    pub fn field(&self, expr: &Expr, kind: KindId, slot: Val, field: MoverField) -> Value {
        match field {
            MoverField::Id => {
                self.set(self.columns(kind).reads_id, 1);
                self.load(self.columns(kind).id, slot).into()
            }
            MoverField::Cells => self.body_cells(expr, kind, slot),
            _ => self.read_place(&self.field_place(kind, slot, field)),
        }
    }

    pub fn position(&self, kind: KindId, slot: Val) -> Val {
        match self.acting_as(kind, slot).and_then(|acting| acting.pos) {
            Some(held) => self.get(held.index),
            None => {
                let index = self.load(self.columns(kind).pos, slot);
                if let Some([row, col]) = self.columns(kind).coordinates {
                    self.know_coordinates(index, (self.load(row, slot), self.load(col, slot)));
                }
                index
            }
        }
    }

    pub(super) fn store_position(&self, kind: KindId, slot: Val, index: Val) {
        let columns = self.columns(kind);
        self.store(columns.pos, slot, index);
        if let Some([rows, cols]) = columns.coordinates {
            let (row, col) = self.coordinates(index);
            self.store(rows, slot, row);
            self.store(cols, slot, col);
        }
    }

    /// Assigns `pos`.
    fn put_mover(&self, kind: KindId, slot: Val, cell: Cell, span: Span) {
        let index = self.standing_place(kind, cell, span);
        if self.acting_as(kind, slot).is_none_or(|acting| acting.pos.is_none()) {
            self.mark_placed(kind, slot, true);
        }
        match self.columns(kind).bodies {
            Some(_) => self.carry_body(kind, slot, index, span),
            None => self.when(self.not(self.stands_alone_on(kind, slot, index)), || self.arrive_at(kind, slot, index)),
        }
    }

    pub fn mark_placed(&self, kind: KindId, slot: Val, is_placed: bool) {
        if let Some(placings) = self.columns(kind).placings {
            self.store(placings.is_placed, slot, if is_placed { self.get(placings.are_noted) } else { ZERO });
        }
    }

    pub fn standing_place(&self, kind: KindId, cell: Cell, span: Span) -> Val {
        let message = format!("no {} can stand on {{cell}}, which is off the board", self.kind(kind).name);
        self.locate(cell, || self.fail_at_cell(span, &message, cell))
    }

    /// Puts a mover of one cell on a cell, as its latest arrival.
    pub fn arrive_at(&self, kind: KindId, slot: Val, index: Val) {
        if let Some(held) = self.acting_as(kind, slot).and_then(|acting| acting.pos) {
            self.set(held.index, index);
            return self.set(held.arrived, 1);
        }
        let pos = self.columns(kind).pos;
        self.unlink(kind, slot, self.load(pos, slot));
        self.store_position(kind, slot, index);
        self.link(kind, slot, index);
    }

    pub fn field_place(&self, kind: KindId, slot: Val, field: MoverField) -> Place {
        let columns = self.columns(kind);
        let stored = |layout: &Layout| Place::Stored { layout: layout.clone(), at: slot, owner: None };
        let held = self.acting_as(kind, slot).and_then(|acting| acting.dir);
        match field {
            MoverField::Dir => stored(held.as_ref().unwrap_or(&columns.dir)),
            MoverField::Own(index) => {
                let owner = Some(self.kind(kind).this).filter(|_| !self.kind(kind).fields[index].ty.is_flat());
                Place::Stored { layout: columns.fields[index].clone(), at: slot, owner }
            }
            _ => Place::Pos(kind, slot),
        }
    }

    /// The kind and the slot of the mover that has this place for a field, or for a part of one.
    pub fn mover_with(&self, place: &Place) -> Option<(KindId, Val)> {
        match place {
            Place::Pos(kind, slot) => Some((*kind, *slot)),
            Place::Axis(cell, _) => self.mover_with(cell),
            Place::Stored { layout, at, .. } => {
                let buf = layout.bufs().pop()?;
                let has_it = |&kind: &KindId| self.columns(kind).by_slot().contains(&buf);
                self.all_kinds().find(has_it).map(|kind| (kind, *at))
            }
        }
    }

    pub fn read_place(&self, place: &Place) -> Value {
        match place {
            Place::Stored { layout, at, owner } => self.read(layout, *at, *owner),
            Place::Pos(kind, slot) => Value::at(self.position(*kind, *slot)),
            Place::Axis(cell, axis) => self.part_of(self.row_and_col(&self.read_place(cell)), *axis).into(),
        }
    }

    /// Of a cell or a dir.
    fn row_and_col(&self, value: &Value) -> (Val, Val) {
        if let Value::Cell(cell) = value { self.row_col(*cell) } else { (value.dir().0, value.dir().1) }
    }

    pub fn write_place(&self, place: &Place, value: &Value, span: Span) {
        match place {
            Place::Stored { layout, at, .. } => self.write(layout, *at, value),
            Place::Pos(kind, slot) => self.put_mover(*kind, *slot, value.cell(), span),
            Place::Axis(cell, axis) => {
                let old = self.read_place(cell);
                let (row, col) = self.with_part(self.row_and_col(&old), *axis, value.scalar(), span);
                let new =
                    if let Value::Cell(_) = old { Value::Cell(self.cell_at(row, col)) } else { Dir(row, col).into() };
                self.write_place(cell, &new, span);
            }
        }
    }
}
