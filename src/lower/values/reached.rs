//! The cells that a search reached, as a list.

use super::Storage;
use super::found::Found;
use super::layout::{Layout, Leaf};
use super::value::{Value, View};
use crate::internals::Shortcut;
use crate::ir::{Host, Val};
use crate::lower::emit::{Stack, ZERO};

/// Sorting a cell costs about as much as looking at this many.
const SORTING: i64 = 16;

impl Found {
    pub fn each(&self, e: &Storage, visit: impl FnOnce(Value)) {
        if e.may_repeat() {
            let cells = self.cells(e);
            return e.count_up(0, cells.len, |nth| visit(e.item(&cells, nth)));
        }
        e.each_cell(|index, cell| e.when(self.has(e, index), || visit(Value::Cell(cell))));
    }

    pub fn count(&self, e: &Storage) -> Val {
        match self.count {
            Some(count) => count,
            None if e.may_repeat() => self.cells(e).len,
            None => {
                let count = e.var(0);
                self.each(e, |_| _ = e.advance(count));
                e.get(count)
            }
        }
    }

    pub fn cells(&self, e: &Storage) -> View {
        e.when(e.not(self.is_listed), || {
            e.set(self.is_listed, 1);
            let is_marked = e.not(self.bitboard.map_or(ZERO, |bitboard| bitboard.is_used));
            let few = self.visited.map(|visited| (visited, e.and(is_marked, e.are_few(visited))));
            e.list_by_rows(self.listed, few, |index| self.has(e, index));
        });
        View::new(Layout::Index(Leaf::Buf(self.listed.items), self.id), e.get(self.listed.len))
    }
}

impl Storage<'_> {
    /// Whether sorting these cells costs less than a pass over the board.
    pub fn are_few(&self, cells: Stack) -> Val {
        self.and(self.lt(self.mul(cells.len, SORTING), self.grid_size()), i64::from(self.takes(Shortcut::SortedCells)))
    }

    /// Lists the wanted cells row by row. `few` has them in no order, and whether to use that.
    pub fn list_by_rows(&self, listed: Stack, few: Option<(Stack, Val)>, is_wanted: impl FnOnce(Val) -> Val) {
        let scan = || {
            self.set(listed.len, 0);
            self.reserve(listed.items, self.grid_size());
            self.each_cell(|index, _| self.enqueue_cell_if(listed, index, is_wanted(index)));
        };
        let Some((cells, are_few)) = few else { return scan() };
        let sort = || {
            let (order, len) = (self.column(), self.get(cells.len));
            self.call(Host::Sort { order, keys: vec![cells.items] }, &[len]);
            self.reserve(listed.items, len);
            self.count_up(0, len, |nth| self.store(listed.items, nth, self.load(cells.items, self.load(order, nth))));
            self.set(listed.len, len);
        };
        self.branch(are_few, sort, scan);
    }
}
