//! Gives the columns that the reader filled the layout of ordinary values, without copying them.

use std::cell::Cell;
use std::rc::Rc;

use super::Lowerer;
use super::emit::ONE;
use super::values::{Extent, HomeId, Layout, Leaf, ListHome, Value, element_type};
use crate::hir::{Expr, ExprKind};
use crate::input::{Count, Form};
use crate::ir::{Buf, InputColumn, MAX_ELEMENTS, Start, Val};

/// Walks one item's form, taking its columns and tables in turn.
struct ItemColumns<'a> {
    item: usize,
    next_column: Cell<usize>,
    tables: &'a [Expr],
    next_table: Cell<usize>,
    /// Whether the layout must allow writes.
    writable: bool,
    id: HomeId,
}

impl Lowerer<'_> {
    /// The home of an input item, for a variable to take as its own.
    pub fn adopt_input(&self, expr: &Expr) -> Option<Layout> {
        let ExprKind::Input { item, tables } = &expr.kind else { return None };
        Some(self.input(expr, *item, tables, true))
    }

    pub fn input(&self, expr: &Expr, item: usize, tables: &[Expr], writable: bool) -> Layout {
        let (next_column, next_table) = Default::default();
        let columns = ItemColumns { item, next_column, tables, next_table, writable, id: HomeId::of(expr) };
        self.input_layout(&columns, &self.program.plan.items[item].form, Extent::One, ONE)
    }

    fn next_column(&self, columns: &ItemColumns, framed: bool) -> Buf {
        let column = InputColumn::Item(columns.item, columns.next_column.replace(columns.next_column.get() + 1));
        // A column is handed over whole, so one that is mentioned twice must have one buffer.
        let start = Start::Input { column, framed };
        let known = self.edit(|program| program.buffers.iter().position(|buffer| buffer.start == start));
        known.map_or_else(|| self.buffer(start, false), Buf)
    }

    /// `count` is the number of times that the form was read.
    fn input_layout(&self, columns: &ItemColumns, form: &Form, extent: Extent, count: Val) -> Layout {
        let leaf = || match self.next_column(columns, extent == Extent::Board) {
            buf if extent == Extent::One => Leaf::Var(self.var(self.load(buf, 0))),
            buf => Leaf::Buf(buf),
        };
        match form {
            Form::Int | Form::Row | Form::Col | Form::Layer | Form::Digit | Form::Char => Layout::Scalar(leaf()),
            Form::Line if extent == Extent::Board => Layout::Scalar(leaf()),
            Form::Cell => Layout::RowCol(leaf(), leaf()),
            Form::LayeredCell => Layout::RowCol(self.input_layered_rows(columns, extent, count), leaf()),
            Form::Word | Form::Line => self.input_list(columns, &Form::Char, extent, count),
            Form::Repeat(Count::Fixed(length @ 1..), element, _) if extent == Extent::Growing && !columns.writable => {
                self.next_column(columns, false);
                let items = self.input_layout(columns, element, extent, self.mul(count, *length));
                Layout::Even(Val::Const(*length), Box::new(items))
            }
            Form::Wrapped(_, inner) => self.input_layout(columns, inner, extent, count),
            Form::Repeat(_, element, _) => self.input_list(columns, element, extent, count),
            Form::Code(_) => self.input_codes(columns, extent, count),
            Form::Record(items) => {
                let parts = items.iter().filter(|item| !matches!(item.form, Form::Skip(_)));
                Layout::Tuple(parts.map(|item| self.input_layout(columns, &item.form, extent, count)).collect())
            }
            Form::Grid(cell) => Layout::Grid(Box::new(self.input_layout(columns, cell, Extent::Board, count))),
            Form::Skip(_) => Layout::Tuple(Vec::new()),
        }
    }

    fn input_list(&self, columns: &ItemColumns, element: &Form, extent: Extent, count: Val) -> Layout {
        let (lengths, used) = (self.next_column(columns, false), self.var(0));
        let runs = (extent != Extent::One).then(|| (self.column(), lengths));
        match runs {
            Some((starts, _)) => {
                self.reserve(starts, count);
                self.count_up(0, count, |index| {
                    self.store(starts, index, used);
                    self.increase(used, self.load(lengths, index), MAX_ELEMENTS);
                });
            }
            None => self.set(used, self.load(lengths, 0)),
        }
        let items = self.input_layout(columns, element, Extent::Growing, self.get(used));
        Layout::List(Rc::new(ListHome { items, first: self.new_var(), used, runs }))
    }

    /// A cell's row holds its layer in the upper half.
    fn input_layered_rows(&self, columns: &ItemColumns, extent: Extent, count: Val) -> Leaf {
        let (layers, rows) = (self.next_column(columns, false), self.next_column(columns, false));
        let packed = |at: Val| self.add(self.mul(self.load(layers, at), 1_i64 << 32), self.load(rows, at));
        if extent == Extent::One {
            return Leaf::Var(self.var(packed(Val::Const(0))));
        }
        let buf = self.column();
        self.reserve(buf, count);
        self.count_up(0, count, |at| self.store(buf, at, packed(at)));
        Leaf::Buf(buf)
    }

    fn input_codes(&self, columns: &ItemColumns, extent: Extent, count: Val) -> Layout {
        let codes = self.next_column(columns, extent == Extent::Board);
        let values = &columns.tables[columns.next_table.replace(columns.next_table.get() + 1)];
        let (ty, id) = (element_type(values), HomeId::of(values));
        let table = self.in_buffers(&self.collect(values), &ty, id);
        if !columns.writable && extent == Extent::Growing && table.start == Val::Const(0) {
            return Layout::Coded(codes, Box::new(table.items));
        }
        let layout = self.layout(&ty, columns.id, extent);
        let decode = |at: Val| {
            let value: Value = self.item(&table, self.load(codes, at));
            self.write(&layout, at, &value);
        };
        if extent == Extent::Board {
            self.each_cell(|index, _| decode(index));
        } else {
            layout.bufs().into_iter().for_each(|buf| self.reserve(buf, count));
            self.count_up(0, count, decode);
        }
        layout
    }
}
