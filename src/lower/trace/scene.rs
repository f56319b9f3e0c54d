//! Describes the grids, movers and variables to the runtime, for one frame.

use crate::colour;
use crate::hir::{Body, Expr, KindId, SPEED, Type, VarId};
use crate::ir::{Note, Val};
use crate::lower::Lowerer;
use crate::lower::board::Area;
use crate::lower::values::{Layout, Leaf, Value, style_of};

impl Lowerer<'_> {
    pub fn show_scene(&self) {
        self.muted(|| {
            let area = self.show_view();
            if let Some((here, look)) = self.program.games.first().and_then(|game| game.look.as_ref()) {
                self.when(self.can_evaluate(look, *here), || {
                    self.note(Note::TextGrid("look".into()), &[]);
                    self.each_cell_in(area, |_, cell| {
                        let value = self.with(&[(*here, Value::Cell(cell))], || self.expr(look));
                        self.show_look(look, &value, Note::CellText);
                    });
                });
            }
            let shown = self.shown.borrow().clone();
            for (number, &var) in (1_i64..).zip(&shown) {
                self.when(self.le(number, self.declared), || self.show_variable(area, var));
            }
            self.all_kinds().for_each(|kind| self.show_kind(kind));
        });
    }

    /// The grids of a function or a block, which only the frames of the loop that changes them have.
    pub(super) fn show_local_grids(&self) {
        let grids = self.watching().turns.map(|turns| turns.grids.clone()).unwrap_or_default();
        let is_local = |grid: &VarId| self.binding(*grid).is_some() && !self.shown.borrow().contains(grid);
        for grid in grids.into_iter().filter(is_local).filter(|_| !self.shape().is_endless()) {
            self.muted(|| self.show_variable(self.whole_area(), grid));
        }
    }

    /// The cells that the frame shows: on an endless board, its extent.
    fn show_view(&self) -> Area {
        if !self.shape().is_endless() {
            return self.whole_area();
        }
        // A grid that has no value yet is empty.
        let is_grid = |var: &VarId| matches!(self.program.variables[var.0].ty, Type::Grid(_));
        let grids: Vec<_> = self.shown.borrow().iter().copied().filter(is_grid).map(|var| self.variable(var)).collect();
        let area = self.extent(&grids, self.all_kinds());
        self.note(Note::View, &self.view_of(area));
        area
    }

    /// Whether every variable of a `look`, but its own, has its value yet.
    fn can_evaluate(&self, look: &Expr, own: VarId) -> Val {
        let shown = self.shown.borrow();
        let used = self.program.free_variables(look);
        let needed = used.into_iter().filter(|&var| var != own).map(|var| shown.iter().position(|&other| other == var));
        match needed.collect::<Option<Vec<_>>>() {
            Some(positions) => self.le(positions.into_iter().max().map_or(0, |last| last as i64 + 1), self.declared),
            None => Val::Const(0),
        }
    }

    /// `label` is the note that takes the text.
    fn show_look(&self, look: &Expr, value: &Value, label: Note) {
        let Type::Tuple(parts) = &look.ty else {
            self.capture_text(value, &look.ty);
            return self.note(label, &[]);
        };
        self.capture_text(&value.part(0), &parts[0].1);
        self.note(label, &[]);
        self.capture_text(&value.part(1), &Type::Text);
        let message = format!("this `look` gave an unknown colour: {}", colour::advice());
        self.fail_if(self.not(self.asks(Note::Colour, &[])), look.span, &message, &[]);
    }

    fn show_variable(&self, area: Area, var: VarId) {
        let variable = &self.program.variables[var.0];
        let name = variable.name.clone();
        match (self.variable(var), &variable.ty) {
            (Value::Grid(cells, _), Type::Grid(element)) => match (&cells, style_of(element)) {
                (Layout::Scalar(Leaf::Buf(buf)), Some(style)) => self.note(Note::Grid(name, style, *buf), &[]),
                _ => {
                    self.note(Note::TextGrid(name), &[]);
                    self.each_cell_in(area, |index, _| {
                        self.capture_text(&self.read(&cells, index, None), element);
                        self.note(Note::CellText, &[]);
                    });
                }
            },
            (value, ty) if (ty.is_flat() || *ty == Type::Text) && variable.mutable => {
                self.capture_text(&value, ty);
                self.note(Note::Variable(name), &[]);
            }
            _ => {}
        }
    }

    fn show_kind(&self, kind: KindId) {
        let (declared, columns) = (self.kind(kind), self.columns(kind));
        self.each_in_spawn_order(kind, |slot| {
            let dir = self.heading(kind, slot);
            let parts = [self.load(columns.id, slot), self.position(kind, slot), dir.0, dir.1];
            self.note(Note::Mover(declared.name.clone()), &parts);
            if columns.bodies.is_some() {
                let is_trail = Val::Const(matches!(declared.body, Body::Trail(_)).into());
                self.each_node(kind, slot, |_, index| self.note(Note::BodyCell, &[index, is_trail]));
            }
            for (index, field) in declared.fields.iter().enumerate() {
                if index != SPEED || self.usage.paced.contains(&kind) {
                    self.capture_text(&self.read(&columns.fields[index], slot, None), &field.ty);
                    let may_be_main = index != SPEED && !field.has_default;
                    self.note(Note::Field { name: field.name.clone(), may_be_main }, &[]);
                }
            }
            if let Some(look) = &declared.look {
                self.when(self.can_evaluate(look, declared.this), || {
                    self.show_look(look, &self.as_mover(kind, slot, || self.expr(look)), Note::Look);
                });
            }
        });
    }
}
