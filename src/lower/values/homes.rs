//! Making homes for values, and reading and writing them.

use std::rc::Rc;

use super::Storage;
use super::layout::{Extent, HomeId, Layout, Leaf, ListHome};
use super::table_parts::KEYS;
use super::value::{Value, View};
use crate::hir::{Type, VarId};
use crate::ir::{MAX_ELEMENTS, Start, Val};
use crate::lower::board::Cell;
use crate::lower::emit::ZERO;

impl Storage<'_> {
    pub fn home(&self, ty: &Type, id: HomeId) -> Layout {
        self.layout(ty, id, Extent::One)
    }

    /// A home in which any list can be replaced or resized.
    pub fn roomy_home(&self, ty: &Type, id: HomeId) -> Layout {
        self.roomy_layout(ty, id, Extent::One)
    }

    /// The lists of a column lie end to end, so each of its values is written once, and in turn.
    pub fn layout(&self, ty: &Type, id: HomeId, extent: Extent) -> Layout {
        self.layout_with(ty, id, extent, false)
    }

    pub fn roomy_layout(&self, ty: &Type, id: HomeId, extent: Extent) -> Layout {
        self.layout_with(ty, id, extent, true)
    }

    fn layout_with(&self, ty: &Type, id: HomeId, extent: Extent, is_roomy: bool) -> Layout {
        let leaf = || match extent {
            Extent::One => Leaf::Var(self.new_var()),
            Extent::Growing => Leaf::Buf(self.column()),
            Extent::Board => {
                let grid = self.buffer(Start::Boards(1), false);
                self.edit(|program| program.unframed.push(grid));
                Leaf::Buf(grid)
            }
        };
        let coordinate = || {
            let leaf = leaf();
            // A row holds its layer in its upper half.
            if let (Leaf::Buf(buf), false) = (leaf, self.shape().is_layered) {
                self.edit(|program| program.modest.push(buf));
            }
            leaf
        };
        let list = |element: &Type| match is_roomy {
            true => self.roomy(element, id, &leaf),
            false => Layout::List(self.list_home(element, id, extent != Extent::One)),
        };
        let part = |ty: &Type| self.layout_with(ty, id, extent, is_roomy);
        match ty {
            Type::Cell if self.may_be_loose(id) => Layout::RowCol(coordinate(), coordinate()),
            Type::Cell => Layout::Index(leaf(), id),
            Type::Dir => Layout::Tuple(vec![Layout::Scalar(coordinate()), Layout::Scalar(coordinate())]),
            Type::Tuple(parts) => Layout::Tuple(parts.iter().map(|(_, own)| part(own)).collect()),
            Type::Text => list(&Type::Char),
            Type::List(element) => list(element),
            Type::Table(key, value) => {
                let parts = part(&self.stored_type(key, value));
                self.expect_modest_keys(&parts, key);
                Layout::Table(parts.into(), ty.clone())
            }
            Type::Grid(element) => Layout::Grid(Box::new(self.roomy_layout(element, id, Extent::Board))),
            Type::Nothing | Type::Never | Type::Function(_) => Layout::Tuple(Vec::new()),
            Type::Reached | Type::Distances { .. } => unreachable!("a search's result is stored as a set or a table"),
            _ => Layout::Scalar(leaf()),
        }
    }

    /// The numbers in a key of several are nearly always coordinates and the like.
    fn expect_modest_keys(&self, table: &Layout, key: &Type) {
        let (Layout::Tuple(parts), Type::Tuple(_), false) = (table, key, self.shape().is_layered) else { return };
        let keys = parts[KEYS].lists().into_iter().flat_map(|keys| keys.items.bufs());
        self.edit(|program| program.modest.extend(keys));
    }

    pub(super) fn list_home(&self, element: &Type, id: HomeId, is_column: bool) -> Rc<ListHome> {
        let runs = is_column.then(|| (self.column(), self.column()));
        let items = self.layout(element, id, Extent::Growing);
        Rc::new(ListHome { items, first: self.new_var(), used: self.new_var(), runs })
    }

    fn may_be_loose(&self, id: HomeId) -> bool {
        let needs = self.needs.borrow();
        needs.all_cells_loose || needs.loose_cells.contains(&id)
    }

    pub fn read_leaf(&self, leaf: Leaf, at: Val) -> Val {
        match leaf {
            Leaf::Var(var) => self.get(var),
            Leaf::Buf(buf) => self.load(buf, at),
        }
    }

    pub(super) fn write_leaf(&self, leaf: Leaf, at: Val, value: Val) {
        match leaf {
            Leaf::Var(var) => self.set(var, value),
            Leaf::Buf(buf) => self.store(buf, at, value),
        }
    }

    /// The value of a home that nothing else can change.
    pub fn fetch(&self, home: &Layout) -> Value {
        self.read(home, ZERO, None)
    }

    pub fn read(&self, layout: &Layout, at: Val, owner: Option<VarId>) -> Value {
        match layout {
            Layout::Scalar(leaf) => self.read_leaf(*leaf, at).into(),
            Layout::Index(leaf, _) => Value::at(self.read_leaf(*leaf, at)),
            Layout::RowCol(row, col) => Value::Cell(Cell::Loose(self.read_leaf(*row, at), self.read_leaf(*col, at))),
            Layout::Tuple(parts) => Value::Tuple(parts.iter().map(|part| self.read(part, at, owner)).collect()),
            Layout::List(list) => {
                let (start, len) = match list.runs {
                    Some((starts, lengths)) => (self.load(starts, at), self.load(lengths, at)),
                    None => (self.get(list.first), self.within(self.sub(list.used, list.first), 0, MAX_ELEMENTS)),
                };
                Value::List(View { items: list.items.clone(), start, len, owner })
            }
            Layout::Roomy(list) => Value::List(self.roomy_view(list, at, owner)),
            Layout::Table(parts, _) => self.read(parts, at, owner),
            Layout::Even(length, items) => {
                Value::List(View { items: (**items).clone(), start: self.mul(at, *length), len: *length, owner })
            }
            Layout::Computed(sequence) => self.nth(*sequence, at),
            Layout::Grid(cells) => Value::Grid((**cells).clone(), owner),
            Layout::Coded(codes, table) => self.read(table, self.load(*codes, at), None),
        }
    }

    pub fn put(&self, home: &Layout, value: &Value) {
        self.write(home, ZERO, value);
    }

    /// Copies a value in. The value is not a view of the same home.
    pub fn write(&self, layout: &Layout, at: Val, value: &Value) {
        match (layout, value) {
            (_, Value::Nothing) | (Layout::Coded(..) | Layout::Even(..) | Layout::Computed(_), _) => {}
            (Layout::Scalar(leaf), _) => self.write_leaf(*leaf, at, value.scalar()),
            (Layout::Index(leaf, id), _) => match self.on_board(value.cell()) {
                Some(index) => self.write_leaf(*leaf, at, index),
                None => drop(self.needs.borrow_mut().loose_cells.insert(*id)),
            },
            (Layout::RowCol(row_leaf, col_leaf), _) => {
                let (row, col) = self.row_col(value.cell());
                self.write_leaf(*row_leaf, at, row);
                self.write_leaf(*col_leaf, at, col);
            }
            (Layout::Tuple(parts), _) => (0..).zip(parts).for_each(|(nth, own)| self.write(own, at, &value.part(nth))),
            (Layout::List(list), _) => {
                match list.runs {
                    Some((starts, lengths)) => {
                        self.store(starts, at, list.used);
                        self.store(lengths, at, value.len());
                    }
                    None => {
                        self.set(list.first, 0);
                        self.clear(list);
                    }
                }
                self.extend(list, value);
            }
            (Layout::Roomy(_), _) => self.extend_at(layout, at, ZERO, value),
            (Layout::Table(..), _) => self.write_table(layout, at, value),
            (Layout::Grid(cells), Value::Grid(from, _)) => self.copy_grid(cells, from),
            (Layout::Grid(_), _) => {}
        }
    }

    fn copy_grid(&self, to: &Layout, from: &Layout) {
        match (to, from) {
            (&Layout::Scalar(Leaf::Buf(a)), &Layout::Scalar(Leaf::Buf(b))) => self.copy(a, 0, b, 0, self.grid_size()),
            // The frame holds the background.
            _ if self.shape().is_endless() => {
                to.bufs().into_iter().zip(from.bufs()).for_each(|(a, b)| self.copy(a, 0, b, 0, self.grid_size()));
            }
            _ => self.each_cell(|index, _| self.write(to, index, &self.read(from, index, None))),
        }
    }

    /// A copy of a value that no variable can change.
    pub fn detach(&self, value: Value, ty: &Type, id: HomeId) -> Value {
        if value.owners().is_empty() {
            return value;
        }
        let home = self.home(ty, id);
        self.put(&home, &value);
        self.fetch(&home)
    }
}
