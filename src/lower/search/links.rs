//! Works out which neighbours a `regions` joins, in passes over the board that can run in vector lanes, and lists the
//! cells of the regions that are large enough to be wanted.

use super::attempt::{giving_up, keeps_to_itself};
use super::walker::{SearchStep, holds_search};
use crate::hir::{Action, ExprKind, Search};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Label, MAX_ELEMENTS, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Dir, Geometry};
use crate::lower::emit::{Emitter, ONE, Stack, ZERO};
use crate::lower::values::Value;

/// Cells are listed this many at a time, by skipping ahead if no more than `SPARSE` of them are wanted.
const CHUNK: i64 = 64;
const SPARSE: i64 = 2;

pub(crate) struct Links {
    /// The moves that lead to an earlier cell. Their opposites are the other moves.
    backward: Vec<Dir>,
    /// By cell: a bit for each of those that joins it to a neighbour.
    bits: Buf,
    /// Rows before the first and from the end on have no cell of any region.
    rows: (Var, Var),
}

impl Links {
    /// Each earlier neighbour of a cell, and whether the two are linked.
    pub(super) fn earlier(&self, e: &Geometry, here: Val) -> Vec<(Val, Val)> {
        let bits = e.load(self.bits, here);
        let link = |(nth, &dir)| (e.add(here, e.delta(dir)), has_bit(e, bits, nth));
        self.backward.iter().enumerate().map(link).collect()
    }

    pub fn all(&self, e: &Geometry, here: Val) -> Vec<(Val, Val)> {
        let later = |(nth, &dir)| {
            let next = e.sub(here, e.delta(dir));
            (next, has_bit(e, e.load(self.bits, next), nth))
        };
        self.earlier(e, here).into_iter().chain(self.backward.iter().enumerate().map(later)).collect()
    }

    /// Lists, row by row, the cells of whole regions: all that have `least` cells, and as few others as is easy.
    pub(super) fn list_cells(&self, e: &Geometry, members: Option<Buf>, least: Val, cells: Stack) {
        let (start, end) = e.span_of_rows(e.get(self.rows.0), e.get(self.rows.1));
        let pass = |grid, value: &dyn Fn(Val) -> Val| e.count_up(start, end, |here| e.store(grid, here, value(here)));
        let any_link = |here, test: &dyn Fn(Val) -> Val| {
            self.all(e, here).into_iter().fold(ZERO, |any, (next, is_linked)| e.or(any, e.and(is_linked, test(next))))
        };
        let (degrees, cores, wanted) = (e.zero_grid(), e.zero_grid(), e.zero_grid());
        let list = |is_wanted: &dyn Fn(Val) -> Val| {
            e.count_up(0, e.div(e.add(e.sub(end, start), CHUNK - 1), CHUNK), |nth| {
                let from = e.inside(e.add(start, e.mul(nth, CHUNK)));
                list_chunk(e, (from, e.min(e.add(from, CHUNK), end)), wanted, is_wanted, cells);
            });
        };
        let by_cores = || {
            pass(degrees, &|here| self.all(e, here).into_iter().fold(ZERO, |sum, (_, link)| e.add(sum, link)));
            // A core has two links, and for four cells a third or a neighbour with two. Every cell is next to one.
            pass(cores, &|here| {
                let has_two = |index| e.lt(1, e.load(degrees, index));
                let has_more = e.or(e.lt(2, e.load(degrees, here)), any_link(here, &has_two));
                e.and(has_two(here), e.or(e.eq(least, 3), has_more))
            });
            let is_core = |index| e.eq(e.load(cores, index), 1);
            list(&|here| e.or(is_core(here), any_link(here, &is_core)));
        };
        e.set(cells.len, 0);
        e.branch(e.le(3, least), by_cores, || {
            let by_links = || list(&|here| any_link(here, &|_| ONE));
            e.branch(e.eq(least, 2), by_links, || {
                list(&|here| members.map_or_else(|| e.not(e.in_frame(here)), |members| e.load(members, here)))
            });
        });
    }
}

impl Lowerer<'_> {
    /// None unless every move has its opposite and the rules only `stop`, on tests that need no loop or call.
    pub(super) fn new_links(&self, search: &Search, rows: (Var, Var)) -> Option<Links> {
        let moves = self.neighbour_moves(search).filter(|_| self.may_take(Shortcut::LinkedRegions))?;
        let has_opposite = |dir: &Dir| moves.contains(&self.opposite(*dir));
        let only_stops = search.rules.iter().all(|rule| matches!(rule.action.kind, ExprKind::Act(Action::Stop)));
        if !moves.iter().all(has_opposite)
            || !only_stops
            || self.is_left_to_chance(search)
            || search.step_clauses().any(holds_search)
        {
            return None;
        }
        let anywhere = Val::Reg(self.new_reg());
        let (code, _) = self.capture(|| self.allows(search, anywhere, anywhere, Dir(anywhere, anywhere)));
        let irregular = self.new_label();
        let code = giving_up(self, code, irregular);
        let backward = moves.into_iter().filter(|dir| dir.leads_back()).collect();
        (keeps_to_itself(&code, irregular)
            && !ir::any(&code.stmts, &|stmt| matches!(stmt, Stmt::Loop(_) | Stmt::For(_))))
        .then(|| Links { backward, bits: self.zero_grid(), rows })
    }

    pub fn allows(&self, search: &Search, here: Val, next: Val, dir: Dir) -> Val {
        let stops =
            self.in_step(search, &SearchStep { here: Value::at(here), next, dir, passed: 0, price: None }, || {
                let tests = search.rules.iter().filter_map(|rule| rule.exprs().next());
                tests.fold(ZERO, |stops, test| self.choose(stops, || ONE, || self.scalar(test)))
            });
        self.not(stops)
    }

    /// Links the cells that are 1 in `members`, or all if there is none. Leaves for `irregular` if a step goes one way only or its test fails.
    pub(super) fn find_links(&self, search: &Search, links: &Links, members: Option<Buf>, irregular: Label) {
        let one_way = self.var(0);
        // A cell's links to later ones are kept by those, so there is one row more.
        let end = self.min(self.add(links.rows.1, 1), self.rows());
        let (code, ()) = self.capture(|| {
            let (start, end) = self.span_of_rows(self.get(links.rows.0), end);
            self.count_up(start, end, |here| {
                let (mut bits, mut differs) = (ZERO, ZERO);
                for (nth, &dir) in links.backward.iter().enumerate() {
                    let next = self.add(here, self.delta(dir));
                    let (is_linked, is_one_way) = (self.var(0), self.var(0));
                    let are_members = match members {
                        Some(members) => self.and(self.load(members, here), self.load(members, next)),
                        None => self.not(self.or(self.in_frame(here), self.in_frame(next))),
                    };
                    self.when(are_members, || {
                        let there = self.allows(search, here, next, dir);
                        self.set(is_linked, there);
                        self.set(is_one_way, self.ne(there, self.allows(search, next, here, self.opposite(dir))));
                    });
                    bits = self.or(bits, self.select(is_linked, 1_i64 << nth, 0));
                    differs = self.or(differs, is_one_way);
                }
                self.store(links.bits, here, bits);
                self.increase(one_way, differs, MAX_ELEMENTS);
            });
        });
        self.splice(giving_up(self, code, irregular));
        self.leave_if(self.ne(one_way, 0), irregular);
    }
}

fn has_bit(e: &Emitter, bits: Val, nth: usize) -> Val {
    e.eq(e.and(bits, 1_i64 << nth), 1_i64 << nth)
}

fn list_chunk(e: &Geometry, (start, end): (Val, Val), wanted: Buf, is_wanted: &dyn Fn(Val) -> Val, cells: Stack) {
    let count = e.var(0);
    e.count_up(start, end, |index| {
        let is_wanted = is_wanted(index);
        e.store(wanted, index, is_wanted);
        e.increase(count, is_wanted, MAX_ELEMENTS);
    });
    let densely = || e.count_up(start, end, |index| e.enqueue_cell_if(cells, index, e.load(wanted, index)));
    let sparsely = || {
        e.count_up(start, end, |index| e.when(e.ne(e.load(wanted, index), 0), || e.enqueue_cell(cells, index)));
    };
    e.when(e.ne(count, 0), || e.branch(e.lt(SPARSE, count), densely, sparsely));
}
