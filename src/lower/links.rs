//! Works out which neighbours a `regions` joins, in passes over the board that can run in vector lanes, and lists the
//! cells of the regions that are large enough to be wanted.

use super::Lowerer;
use super::list::Stack;
use super::search::{Stride, holds_search};
use super::value::{Dir, ONE, Value, ZERO};
use crate::hir::{Action, ExprKind, Search};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Code, Label, MAX_ELEMENTS, Stmt, Val, Var};

/// Cells are listed this many at a time, by skipping ahead if no more than `SPARSE` of them are wanted.
const STRETCH: i64 = 64;
const SPARSE: i64 = 2;

pub(super) struct Links {
    /// The moves that lead to an earlier cell. Their opposites are the other moves.
    backward: Vec<Dir>,
    /// By cell: a bit for each of those that joins it to a neighbour.
    bits: Buf,
    /// Rows before the first and from the end on have no cell of any region.
    rows: (Var, Var),
}

impl Lowerer<'_> {
    /// None unless every move has its opposite and the rules only `stop`, on tests that need no loop or call.
    pub fn new_links(&self, search: &Search, rows: (Var, Var)) -> Option<Links> {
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
        only_computes(&code).then(|| Links {
            backward: moves.into_iter().filter(|dir| dir.leads_back()).collect(),
            bits: self.zero_grid(),
            rows,
        })
    }

    fn opposite(&self, dir: Dir) -> Dir {
        Dir(self.sub(0, dir.0), self.sub(0, dir.1))
    }

    fn allows(&self, search: &Search, here: Val, next: Val, dir: Dir) -> Val {
        let stops = self.in_step(search, &Stride { here: Value::at(here), next, dir }, || {
            let tests = search.rules.iter().filter_map(|rule| rule.exprs().next());
            tests.fold(ZERO, |stops, test| self.choose(stops, || ONE, || self.scalar(test)))
        });
        self.not(stops)
    }

    /// Links the cells that are 1 in `members`, or all if there is none. Leaves for `irregular` if a step goes one way only or its test fails.
    pub fn find_links(&self, search: &Search, links: &Links, members: Option<Buf>, irregular: Label) {
        let one_way = self.var(0);
        // A cell's links to later ones are kept by those, so there is one row more.
        let end = self.min(self.add(links.rows.1, 1), self.board.rows);
        let (mut code, ()) = self.capture(|| {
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
                self.set(one_way, self.within(self.add(one_way, differs), 0, MAX_ELEMENTS));
            });
        });
        ir::rewrite(&mut code.stmts, &mut |stmt, out| match stmt {
            Stmt::Fail(..) => out.extend(self.capture(|| self.leave(irregular)).0.stmts),
            other => out.push(other),
        });
        self.splice(code);
        self.leave_if(self.ne(one_way, 0), irregular);
    }

    /// The index of the first cell of some rows, and the one after the last. The frame between them has no links.
    fn span_of_rows(&self, first: Val, end: Val) -> (Val, Val) {
        let stride = self.board.stride;
        (self.add(self.mul(self.add(first, 1), stride), 1), self.sub(self.mul(self.add(end, 1), stride), 1))
    }

    /// Each earlier neighbour of a cell, and whether the two are linked.
    pub fn earlier_links(&self, links: &Links, here: Val) -> Vec<(Val, Val)> {
        let bits = self.load(links.bits, here);
        let link = |(nth, &dir)| (self.add(here, self.delta(dir)), self.has_bit(bits, nth));
        links.backward.iter().enumerate().map(link).collect()
    }

    fn all_links(&self, links: &Links, here: Val) -> Vec<(Val, Val)> {
        let later = |(nth, &dir)| {
            let next = self.sub(here, self.delta(dir));
            (next, self.has_bit(self.load(links.bits, next), nth))
        };
        self.earlier_links(links, here).into_iter().chain(links.backward.iter().enumerate().map(later)).collect()
    }

    fn has_bit(&self, bits: Val, nth: usize) -> Val {
        self.eq(self.and(bits, 1_i64 << nth), 1_i64 << nth)
    }

    /// Lists, row by row, the cells of whole regions: all that have `least` cells, and as few others as is easy.
    pub fn list_linked_cells(&self, links: &Links, members: Option<Buf>, least: Val, cells: Stack) {
        let (start, end) = self.span_of_rows(self.get(links.rows.0), self.get(links.rows.1));
        let pass = |grid: Buf, value: &dyn Fn(Val) -> Val| {
            self.count_up(start, end, |here| self.store(grid, here, value(here)))
        };
        let any_link = |here, test: &dyn Fn(Val) -> Val| {
            self.all_links(links, here)
                .into_iter()
                .fold(ZERO, |any, (next, is_linked)| self.or(any, self.and(is_linked, test(next))))
        };
        let (degrees, cores, wanted) = (self.zero_grid(), self.zero_grid(), self.zero_grid());
        let list = |is_wanted: &dyn Fn(Val) -> Val| {
            self.count_up(0, self.div(self.add(self.sub(end, start), STRETCH - 1), STRETCH), |nth| {
                let from = self.inside(self.add(start, self.mul(nth, STRETCH)));
                self.list_stretch((from, self.min(self.add(from, STRETCH), end)), wanted, is_wanted, cells);
            });
        };
        let by_cores = || {
            pass(degrees, &|here| {
                self.all_links(links, here).into_iter().fold(ZERO, |sum, (_, is_linked)| self.add(sum, is_linked))
            });
            // A core has two links, and for four cells a third or a neighbour with two. Every cell is next to one.
            pass(cores, &|here| {
                let has_two = |index| self.lt(1, self.load(degrees, index));
                let has_more = self.or(self.lt(2, self.load(degrees, here)), any_link(here, &has_two));
                self.and(has_two(here), self.or(self.eq(least, 3), has_more))
            });
            let is_core = |index| self.eq(self.load(cores, index), 1);
            list(&|here| self.or(is_core(here), any_link(here, &is_core)));
        };
        self.set(cells.len, 0);
        self.branch(self.le(3, least), by_cores, || {
            let by_links = || list(&|here| any_link(here, &|_| ONE));
            self.branch(self.eq(least, 2), by_links, || {
                list(&|here| members.map_or_else(|| self.not(self.in_frame(here)), |members| self.load(members, here)))
            });
        });
    }

    fn list_stretch(&self, (start, end): (Val, Val), wanted: Buf, is_wanted: &dyn Fn(Val) -> Val, cells: Stack) {
        let count = self.var(0);
        self.count_up(start, end, |index| {
            let is_wanted = is_wanted(index);
            self.store(wanted, index, is_wanted);
            self.set(count, self.within(self.add(count, is_wanted), 0, MAX_ELEMENTS));
        });
        let densely =
            || self.count_up(start, end, |index| self.enqueue_cell_if(cells, index, self.load(wanted, index)));
        let sparsely = || {
            self.count_up(start, end, |index| {
                self.when(self.ne(self.load(wanted, index), 0), || self.enqueue_cell(cells, index))
            });
        };
        self.when(self.ne(count, 0), || self.branch(self.lt(SPARSE, count), densely, sparsely));
    }
}

/// Whether code does nothing but work out values, or fail.
fn only_computes(code: &Code) -> bool {
    let (mut only_computes, mut labels) = (true, Vec::new());
    ir::walk(&code.stmts, &mut |stmt| match stmt {
        Stmt::Block(label, _) => labels.push(*label),
        Stmt::Break(label) => only_computes &= labels.contains(label),
        _ => only_computes &= matches!(stmt, Stmt::Let(..) | Stmt::Set(..) | Stmt::If(..) | Stmt::Fail(..)),
    });
    only_computes
}
