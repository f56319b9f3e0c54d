//! The result of `reach` or `distance`, which costs what was reached however large the board is.

use super::Storage;
use super::layout::{HomeId, Layout};
use crate::hir::Expr;
use crate::ir::{Buf, Val, Var};
use crate::lower::board::Geometry;
use crate::lower::emit::{Stack, ZERO};

/// The cells in a word, which leaves room for a carry below the sign.
pub(crate) const WORD: i64 = 56;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bitboard {
    /// Whether the last search used it.
    pub is_used: Val,
    /// A bit for each cell that was reached, from the board's first.
    pub words: Buf,
    /// How many passes over the words the last flood took.
    pub sweeps: Var,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Routes {
    /// By entry: its state, and the entry before it or -1.
    pub states: Stack,
    pub parents: Buf,
    /// By place: the entry of its cheapest state.
    pub entries: Buf,
    /// The entry that met the goal.
    pub goal: Var,
}

/// Every step that lies on a cheapest way to the entry that it leads to. Each list is a chain of numbers plus one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ways {
    /// By entry: the last such step into it. By step: the one before it, and the entry that it leaves or -1.
    pub last_into: Buf,
    pub earlier: Buf,
    pub sources: Buf,
    /// By place: the last of its cheapest entries. By entry: the one before it.
    pub last_at: Buf,
    pub beside: Buf,
    /// The entries that meet the goal at its cost.
    pub goals: Stack,
    /// By entry: 0, except while the ways are being followed.
    pub is_seen: Buf,
}

#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// 0 on the cells that were not reached. For `distance`, the others hold their cost plus one.
    pub marks: Buf,
    /// The marks of a `distance` from `NARROW_COST` on, if `marks` stops there.
    pub large_marks: Option<Buf>,
    /// A narrower grid that is 0 on the same cells. If no cost is asked for, `marks` is then optimised away.
    pub flags: Option<Buf>,
    /// What a `reach` may have used in their place.
    pub bitboard: Option<Bitboard>,
    /// The marked cells in no order, which a search that runs again keeps.
    pub visited: Option<Stack>,
    pub count: Option<Val>,
    pub goal: Val,
    /// Holds the goal itself, if `table` does not.
    pub goal_home: Option<Layout>,
    pub goal_cost: Val,
    pub id: HomeId,
    pub routes: Option<Routes>,
    pub ways: Option<Ways>,
    /// Whether it takes `routes` to know which of several states met the goal first.
    pub has_costs: bool,
    /// The homes of the carry and the keys at the goal.
    pub at_goal: Vec<Layout>,
    /// Off the board, a table from each place to its cost, whose entries' numbers stand in for the indexes of cells.
    pub table: Option<Layout>,
    /// The cells row by row, once `is_listed`.
    pub listed: Stack,
    pub is_listed: Var,
}

impl Bitboard {
    fn has_cell(self, e: &Geometry, index: Val) -> Val {
        let (word, bit) = word_and_bit(e, index);
        e.and(e.shr(e.load(self.words, word), bit), 1)
    }
}

impl Found {
    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut Val> {
        let is_used = self.bitboard.as_mut().map(|bitboard| &mut bitboard.is_used);
        [&mut self.goal, &mut self.goal_cost].into_iter().chain(&mut self.count).chain(is_used)
    }

    pub fn new(e: &Storage, expr: &Expr, marks: Buf, visited: Option<Stack>) -> Found {
        let (count, id, [goal, goal_cost]) = (visited.map(|visited| e.get(visited.len)), HomeId::of(expr), [ZERO; 2]);
        let (listed, is_listed, (large_marks, bitboard, routes)) = (Stack::lasting(e), e.var(0), Default::default());
        let (ways, has_costs, at_goal, table, flags, goal_home) = Default::default();
        Found {
            ways,
            has_costs,
            at_goal,
            table,
            marks,
            flags,
            large_marks,
            bitboard,
            visited,
            count,
            goal,
            goal_home,
            goal_cost,
            id,
            routes,
            listed,
            is_listed,
        }
    }

    pub fn has(&self, e: &Storage, index: Val) -> Val {
        let is_marked = || e.ne(e.load(self.flags.unwrap_or(self.marks), index), 0);
        self.bitboard
            .map_or_else(is_marked, |bitboard| e.choose(bitboard.is_used, || bitboard.has_cell(e, index), is_marked))
    }
}

pub(crate) fn word_and_bit(e: &Geometry, index: Val) -> (Val, Val) {
    let place = e.within(e.sub(index, e.index_at(0, 0)), 0, e.grid_size());
    let before = e.div(place, WORD);
    (e.add(before, 1), e.within(e.sub(place, e.mul(before, WORD)), 0, WORD - 1))
}

impl PartialEq for Found {
    fn eq(&self, other: &Self) -> bool {
        self.marks == other.marks
    }
}
