//! The result of `reach` or `distance`, which costs what was reached however large the board is.

use super::Lowerer;
use super::bitboard::Bitboard;
use super::distance::Routes;
use super::list::Stack;
use super::storage::{HomeId, Layout, Leaf};
use super::value::{Value, View, ZERO};
use crate::hir::Expr;
use crate::internals::Shortcut;
use crate::ir::{Buf, Host, Val, Var};

/// Sorting a cell costs about as much as looking at this many.
const SORTING: i64 = 16;

#[derive(Clone, Debug)]
pub(super) struct Found {
    /// 0 on the cells that were not reached. For `distance`, the others hold their cost plus one.
    pub marks: Buf,
    /// The marks of a `distance` from `NARROW_COST` on, if `marks` stops there.
    pub large_marks: Option<Buf>,
    /// What a `reach` may have used in their place.
    pub bitboard: Option<Bitboard>,
    /// The marked cells in no order, which a search that runs again keeps.
    pub visited: Option<Stack>,
    pub count: Option<Val>,
    pub goal: Val,
    pub goal_cost: Val,
    pub id: HomeId,
    pub routes: Option<Routes>,
    /// The cells row by row, once `is_listed`.
    pub listed: Stack,
    pub is_listed: Var,
}

impl PartialEq for Found {
    fn eq(&self, other: &Self) -> bool {
        self.marks == other.marks
    }
}

impl Found {
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Val> {
        let is_used = self.bitboard.as_mut().map(|bitboard| &mut bitboard.is_used);
        [&mut self.goal, &mut self.goal_cost].into_iter().chain(&mut self.count).chain(is_used)
    }
}

impl Lowerer<'_> {
    pub fn found(&self, expr: &Expr, marks: Buf, visited: Option<Stack>) -> Found {
        Found {
            marks,
            large_marks: None,
            bitboard: None,
            visited,
            count: visited.map(|visited| self.get(visited.len)),
            goal: ZERO,
            goal_cost: ZERO,
            id: HomeId::of(expr),
            routes: None,
            listed: self.lasting_stack(),
            is_listed: self.var(0),
        }
    }

    pub fn was_reached(&self, found: &Found, index: Val) -> Val {
        let is_marked = || self.ne(self.load(found.marks, index), 0);
        found.bitboard.map_or_else(is_marked, |bitboard| {
            self.choose(bitboard.is_used, || self.has_cell(bitboard, index), is_marked)
        })
    }

    pub fn each_reached(&self, found: &Found, visit: impl FnOnce(Value)) {
        if self.may_repeat() {
            let cells = self.reached_cells(found);
            return self.count_up(0, cells.len, |nth| visit(self.item(&cells, nth)));
        }
        self.each_cell(|index, cell| self.when(self.was_reached(found, index), || visit(cell)));
    }

    pub fn count_reached(&self, found: &Found) -> Val {
        match found.count {
            Some(count) => count,
            None if self.may_repeat() => self.reached_cells(found).len,
            None => {
                let count = self.var(0);
                self.each_reached(found, |_| _ = self.advance(count));
                self.get(count)
            }
        }
    }

    pub fn reached_cells(&self, found: &Found) -> View {
        self.when(self.not(found.is_listed), || {
            self.set(found.is_listed, 1);
            let is_marked = self.not(found.bitboard.map_or(ZERO, |bitboard| bitboard.is_used));
            let few = found.visited.map(|visited| (visited, self.and(is_marked, self.are_few(visited))));
            self.list_by_rows(found.listed, few, |index| self.was_reached(found, index));
        });
        let items = Layout::Index(Leaf::Buf(found.listed.items), found.id);
        View { items, start: ZERO, len: self.get(found.listed.len), owner: None }
    }

    /// Whether sorting these cells costs less than a pass over the board.
    pub fn are_few(&self, cells: Stack) -> Val {
        self.and(self.lt(self.mul(cells.len, SORTING), self.board.size), i64::from(self.takes(Shortcut::SortedCells)))
    }

    /// Lists the wanted cells row by row. `few` has them in no order, and whether to use that.
    pub fn list_by_rows(&self, listed: Stack, few: Option<(Stack, Val)>, is_wanted: impl FnOnce(Val) -> Val) {
        let scan = || {
            self.set(listed.len, 0);
            self.reserve(listed.items, self.board.size);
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
