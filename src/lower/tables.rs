//! Looking up, adding and removing the entries of tables and sets, and the cells of pictures.

use super::Lowerer;
use super::board::Dir;
use super::emit::ZERO;
use super::values::{HomeId, Layout, Place, Value, View, is_written_out};
use crate::hir::{Expr, ExprKind, Query, Source, Type};
use crate::internals::Shortcut;
use crate::ir::Val;

/// What a new entry holds before it is added to.
fn empty(ty: &Type) -> Option<Value> {
    let none = || Value::Items(Vec::new());
    Some(match ty {
        Type::Int | Type::Bool | Type::Char | Type::Mover(_) => ZERO.into(),
        Type::Dir => Dir(ZERO, ZERO).into(),
        Type::List(_) | Type::Text => none(),
        Type::Table(..) => Value::Tuple(vec![none(), none()]),
        Type::Tuple(parts) => {
            Value::Tuple(parts.iter().map(|(_, part)| empty(part).unwrap_or(Value::Nothing)).collect())
        }
        _ => return None,
    })
}

/// Whether it is a `set` of some elements of a source that repeats none.
fn has_distinct_members(Query { each, value, .. }: &Query) -> bool {
    let repeats_none = matches!(each.source.kind, ExprKind::Source(Source::Keys | Source::Range, _));
    value.is_none() && (repeats_none || each.source.ty == Type::Reached)
}

impl Lowerer<'_> {
    pub fn zero_of(&self, ty: &Type) -> Value {
        empty(ty).unwrap_or(Value::Nothing)
    }

    /// Like `put`, for a table that is about to be filled.
    pub fn put_table(&self, home: &Layout, value: &Value) {
        let is_empty = is_written_out(value) && value.part(0) == Value::Items(Vec::new());
        // A call's own tables start anywhere in their buffers.
        let may_keep = is_empty && self.may_repeat() && self.are_tables_few && !self.is_in_recursion();
        match home.table_at(ZERO).filter(|_| may_keep && self.takes(Shortcut::KeptIndex)) {
            Some(table) => self.empty_table(table),
            None => self.put(home, value),
        }
    }

    fn lacks_key(&self, expr: &Expr, table: &Type, key: &Value) {
        self.miss(expr, || {
            if let Type::Table(key_type, _) = table {
                self.capture_text(key, key_type);
            }
            ("the table has no key `{text}`".to_owned(), Vec::new())
        });
    }

    pub fn look_up(&self, expr: &Expr, table: &Value, ty: &Type, key: &Value) -> Value {
        let number = self.find_entry(table, ty, key);
        self.when(self.lt(number, 0), || self.lacks_key(expr, ty, key));
        self.element(&table.part(1), number, &expr.ty, HomeId::of(expr))
    }

    /// The place of an entry's value. A key that the table lacks is added if `may_add`, and misses otherwise.
    pub fn entry_place(&self, expr: &Expr, outer: &Place, key: &Value, may_add: bool) -> Option<Place> {
        let Place::Stored { layout: layout @ Layout::Table(_, ty), at, owner } = outer else { return None };
        let table = layout.table_at(*at).filter(|_| self.can_resize(layout, *owner))?;
        let number = if may_add {
            self.entry_or_add(table, key, || self.zero_of(&expr.ty))
        } else {
            let number = self.find_entry(&self.read_place(outer), ty, key);
            self.when(self.lt(number, 0), || self.lacks_key(expr, ty, key));
            number
        };
        let (layout, at) = self.value_slot(table, number);
        Some(Place::Stored { layout, at, owner: *owner })
    }

    pub fn add_to_set(&self, set: &Place, key: &Value) {
        if let Place::Stored { layout, at, owner } = set
            && let Some(table) = layout.table_at(*at).filter(|_| self.can_resize(layout, *owner))
        {
            self.entry_or_add(table, key, || Value::Nothing);
        }
    }

    pub fn remove_key(&self, table: &Expr, key: &Expr) {
        let key = self.detach(self.expr(key), &key.ty, HomeId::of(key));
        let place = self.place(table);
        let Place::Stored { layout, at, owner } = &place else { return };
        let Some(table) = layout.table_at(*at) else { return };
        let can_move = |part| matches!(self.read_place(&place).part(part), Value::List(own) if self.can_resize(&own.items, *owner));
        if self.can_resize(layout, *owner) && can_move(0) && can_move(1) {
            self.remove_entry(table, &key);
        }
    }

    /// `set(...)` and `table(...)`. A later value for a key takes the place of an earlier one.
    pub fn gather(&self, expr: &Expr, query: &Query) -> Value {
        let Type::Table(_, held) = &expr.ty else { return Value::Nothing };
        let id = HomeId::of(expr);
        let home =
            if expr.ty.is_set() || held.is_flat() { self.home(&expr.ty, id) } else { self.roomy_home(&expr.ty, id) };
        self.put_table(&home, &self.zero_of(&expr.ty));
        let Some(table) = home.table_at(ZERO) else { return Value::Nothing };
        if expr.ty.is_set() && has_distinct_members(query) && self.may_lack_index(&expr.ty) {
            self.fill_with_distinct(table, |add| self.for_each(&query.each, &[], add));
            return self.fetch(&home);
        }
        self.for_each(&query.each, &query.value.iter().collect::<Vec<_>>(), &|item| {
            let item = query.value.as_ref().map_or(item, |value| self.expr(value));
            if expr.ty.is_set() {
                self.entry_or_add(table, &item, || Value::Nothing);
            } else {
                let (values, at) =
                    self.value_slot(table, self.entry_or_add(table, &item.part(0), || self.zero_of(held)));
                self.write(&values, at, &item.part(1));
            }
        });
        self.fetch(&home)
    }

    /// The row of a picture that holds a cell, or an offset from its top left, and the index in that row.
    pub fn picture_cell(&self, expr: &Expr, picture: (&Value, &Type), key: &Value) -> (View, Val) {
        let (row_col, origin) = match key {
            Value::Cell(cell) => (self.row_col(*cell), self.program.origin),
            _ => ((key.dir().0, key.dir().1), 0),
        };
        let ([layer, row, col], shown) = (self.parts(row_col), self.shown_parts(row_col));
        let place = format!("({})", vec!["{}"; shown.len()].join(", "));
        let check = |number: Val, len| {
            let index = self.binary(crate::ir::Op::WrappingAdd, number, -origin);
            self.miss_if(self.not(self.below(index, len)), expr, &format!("{place} is outside this picture"), &shown);
            index
        };
        let (id, mut row_type) = (HomeId::of(expr), picture.1.element().unwrap_or(Type::Text));
        let mut rows = picture.0.clone();
        if self.shape().is_layered && picture.1.voxel().is_some() {
            rows = self.element(&rows, check(layer, rows.len()), &row_type, id);
            row_type = row_type.element().unwrap_or(Type::Text);
        } else {
            // The cells that the prelude gives for a picture are in layer 0, however the board is numbered.
            let message = format!("{place} is in another layer than the first, and this picture has only one");
            self.fail_if(self.not(self.between(layer, 0, origin)), expr.span, &message, &shown);
        }
        let line = self.element(&rows, check(row, rows.len()), &row_type, id);
        (self.in_buffers(&line, &expr.ty, id), check(col, line.len()))
    }
}
