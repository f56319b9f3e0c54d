//! A `distance` whose carry is a clock: it changes alike on every step, so all the states of a wave have the same one.
//!
//! A wave is then a grid, and the next comes from passes over the box around it, which can run in vector lanes. States
//! that come round again are dropped at one reading of the clock, the *checkpoint*, which is enough to end the search.
//! It gives up if the waves are thin or a clause fails, and leaves the search to the general way.

use super::attempt::attempt;
use super::keys::Keys;
use super::luggage::Luggage;
use super::results::NARROW_COST;
use super::walker::holds_search;
use crate::hir::{Expr, Search};
use crate::ir::{Buf, Label, MAX_ELEMENTS, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir, Geometry};
use crate::lower::emit::{Stack, ZERO};
use crate::lower::values::{Layout, Value};

/// Trying a state by itself costs about as much as sweeping this many cells.
const TRYING: i64 = 16;
/// A search with no end is left to the general way, which says so, after this many cells.
const MOST_SWEPT: i64 = 1 << 32;

/// Where a search leaves what it has found.
pub(super) struct Outcome<'a> {
    pub costs: Buf,
    pub goal: Var,
    pub goal_cost: Var,
    pub at_goal: &'a [Layout],
}

/// The first row and the one after the last, and the same for the columns. No cell of the wave lies outside.
#[derive(Clone, Copy)]
struct Bounds([[Var; 2]; 2]);

struct Checkpoint {
    carry: Vec<(Var, Var)>,
    seen: Buf,
    /// The cost at which it moves on to the present reading, or -1 once its own has come round again.
    moves_at: Var,
}

impl Bounds {
    fn around(e: &Geometry, cells: Stack) -> Bounds {
        let bounds = [e.rows(), e.cols()].map(|length| [e.var(length), e.var(0)]);
        cells.each(e, |index| {
            for ([first, end], at) in bounds.into_iter().zip(<[Val; 2]>::from(e.coordinates(e.inside(index)))) {
                e.set(first, e.min(first, at));
                e.set(end, e.max(end, e.add(at, 1)));
            }
        });
        Bounds(bounds)
    }

    fn each_cell(self, e: &Geometry, body: impl FnOnce(Val, Value)) {
        self.each_cell_between(e, |start, end| (start, end), body);
    }

    /// Leaves out the cells at the ends of each row that are 0 in a grid.
    fn each_cell_amid(self, e: &Geometry, grid: Buf, body: impl FnOnce(Val, Value)) {
        let trim = |start, end| {
            let (first, after) = (e.var(end), e.var(end));
            e.block(|met| {
                e.count_up(start, end, |index| {
                    e.when(e.load(grid, index), || {
                        e.set(first, index);
                        e.leave(met);
                    });
                });
            });
            e.looping(|met| {
                e.leave_if(e.le(after, first), met);
                let last = e.inside(e.sub(after, 1));
                e.leave_if(e.load(grid, last), met);
                e.set(after, last);
            });
            (e.within(first, start, end), e.within(after, start, end))
        };
        self.each_cell_between(e, trim, body);
    }

    fn each_cell_between(self, e: &Geometry, trim: impl FnOnce(Val, Val) -> (Val, Val), body: impl FnOnce(Val, Value)) {
        let [[top, bottom], [left, right]] = self.0;
        let [left, right] = [left, right].map(|col| e.within(col, 0, e.cols()));
        e.count_up(e.within(top, 0, e.rows()), e.within(bottom, 0, e.rows()), |row| {
            let start = e.index_at(row, 0);
            let (first, end) = trim(e.add(start, left), e.add(start, right));
            e.count_up(first, end, |index| {
                let col = e.within(e.sub(index, start), 0, e.sub(e.cols(), 1));
                e.know_coordinates(index, (row, col));
                body(index, Value::Cell(Cell::On(index, Some((row, col)))));
            });
        });
    }

    fn area(self, e: &Geometry) -> Val {
        let [height, width] = self.0.map(|[first, end]| e.sub(end, first));
        e.mul(height, width)
    }

    fn widen(self, e: &Geometry) {
        for ([first, end], length) in self.0.into_iter().zip([e.rows(), e.cols()]) {
            e.set(first, e.max(e.sub(first, 1), 0));
            e.set(end, e.min(e.add(end, 1), length));
        }
    }

    /// Moves each side in as far as a cell of the wave, which has one.
    fn tighten(self, e: &Geometry, wave: Buf) {
        for (axis, length) in [e.rows(), e.cols()].into_iter().enumerate() {
            let ([first, end], [from, to]) = (self.0[axis], self.0[1 - axis]);
            for (side, look, step) in [(first, 0, 1), (end, -1, -1)] {
                e.looping(|met| {
                    let line = e.add(side, look);
                    e.count_up(from, to, |at| {
                        let index = if axis == 0 { e.index_at(line, at) } else { e.index_at(at, line) };
                        e.leave_if(e.ne(e.load(wave, index), 0), met);
                    });
                    e.increase(side, step, length);
                });
            }
        }
    }
}

impl Checkpoint {
    fn drop_repeats(&self, e: &Geometry, (wave, bounds): (Buf, Bounds), cost: Val) {
        let is_back = e.and(e.lt(0, cost), e.all(self.carry.iter().map(|&(own, kept)| e.eq(own, kept))));
        let is_due = e.and(e.not(is_back), e.eq(cost, self.moves_at));
        e.when(is_back, || e.set(self.moves_at, -1));
        e.when(is_due, || {
            self.carry.iter().for_each(|&(own, kept)| e.set(kept, own));
            e.fill(self.seen, 0, e.grid_size(), 0);
            e.set(self.moves_at, e.add(e.mul(cost, 2), 1));
        });
        e.when(e.or(is_back, is_due), || {
            bounds.each_cell(e, |index, _| {
                let (is_in, was_in) = (e.load(wave, index), e.load(self.seen, index));
                e.store(wave, index, e.and(is_in, e.not(was_in)));
                e.store(self.seen, index, e.or(is_in, was_in));
            });
        });
    }
}

impl Lowerer<'_> {
    /// For a search that goes in waves.
    pub(super) fn may_sweep(&self, search: &Search) -> bool {
        self.is_plain()
            && !self.shows_frames()
            && search.from.is_some()
            && !search.carry.is_empty()
            && !search.has_keys()
            && !search.enter.iter().any(|enter| enter.mentions(search.next))
            && !search.step_clauses().chain(&search.goal).any(holds_search)
            && self.neighbour_moves(search).is_some()
    }

    /// Leaves for `done` unless it gives up, when the outcome is as it was and the luggage is not.
    pub(super) fn try_sweeping(&self, walker: (&Search, &Luggage), starts: Stack, outcome: &Outcome, done: Label) {
        if attempt(self, done, |thin| self.sweep(walker, starts, outcome, thin)) {
            self.each_row(|_, start| {
                self.count_up(start, self.add(start, self.cols()), |index| self.store(outcome.costs, index, 0));
            });
        }
    }

    fn sweep(&self, walker @ (search, luggage): (&Search, &Luggage), starts: Stack, outcome: &Outcome, thin: Label) {
        let (wave, tries, bounds) = (self.zero_grid(), self.zero_grid(), Bounds::around(self, starts));
        starts.each(self, |index| self.store(wave, self.inside(index), 1));
        let carry = luggage.homes().flat_map(|home| home.vars()).map(|own| (own, self.var(own))).collect();
        let checkpoint = Checkpoint { carry, seen: self.zero_grid(), moves_at: self.var(0) };
        let (credit, swept) = (self.var(self.mul(self.grid_size(), TRYING)), self.var(0));
        let moves = self.neighbour_moves(search).unwrap_or_default();
        self.leave_if(self.eq(starts.len, 0), thin);
        self.block(|ended| {
            self.count_up(0, NARROW_COST - 1, |cost| {
                checkpoint.drop_repeats(self, (wave, bounds), cost);
                bounds.each_cell(self, |index, _| {
                    let mark = self.load(outcome.costs, index);
                    let is_first = self.and(self.load(wave, index), self.eq(mark, 0));
                    self.store(outcome.costs, index, self.select(is_first, self.add(cost, 1), mark));
                });
                if let Some(goal) = &search.goal {
                    self.when(self.ne(self.sweep_for_goal(walker, goal, [wave, tries], bounds, cost), 0), || {
                        self.block(|found| {
                            bounds.each_cell(self, |index, _| {
                                self.set(outcome.goal, index);
                                self.leave_if(self.load(tries, index), found);
                            });
                        });
                        self.set(outcome.goal_cost, cost);
                        self.put_all(outcome.at_goal, &luggage.values(self));
                        self.leave(ended);
                    });
                }

                bounds.widen(self);
                let (tried, entered) = (self.var(0), self.var(0));
                bounds.each_cell(self, |index, _| {
                    let comes_by = |&dir| self.load(wave, self.sub(index, self.delta(dir)));
                    let is_tried = moves.iter().map(comes_by).fold(ZERO, |any, comes| self.or(any, comes));
                    self.store(tries, index, is_tried);
                    self.increase(tried, is_tried, MAX_ELEMENTS);
                });
                bounds.each_cell(self, |index, _| self.store(wave, index, 0));
                self.seeing(walker, (cost, &luggage.values(self)), search.step_clauses(), || {
                    bounds.each_cell_amid(self, tries, |index, next| {
                        let (enters, still) = (self.var(0), Dir(ZERO, ZERO));
                        self.when(self.load(tries, index), || {
                            self.with(&[(search.next, next)], || {
                                self.apply_rules(&search.rules, (index, still), &Keys::None, || self.set(enters, 1))
                            });
                        });
                        self.store(wave, index, enters);
                        self.increase(entered, enters, MAX_ELEMENTS);
                    });
                    self.leave_if(self.eq(entered, 0), ended);
                    self.run_enter(search, luggage);
                });

                let area = bounds.area(self);
                self.set(swept, self.within(self.add(swept, area), 0, 2 * MOST_SWEPT));
                self.set(credit, self.within(self.add(credit, self.mul(tried, TRYING)), 0, 1 << 50));
                self.leave_if(self.lt(self.min(credit, MOST_SWEPT), swept), thin);
                bounds.tighten(self, wave);
            });
            self.leave(thin);
        });
    }

    /// Writes 1 on the cells of the wave that meet the goal, and gives their number.
    fn sweep_for_goal(
        &self,
        walker: (&Search, &Luggage),
        goal: &Expr,
        grids: [Buf; 2],
        bounds: Bounds,
        cost: Val,
    ) -> Val {
        let ((search, luggage), [wave, goals], count) = (walker, grids, self.var(0));
        self.seeing(walker, (cost, &luggage.values(self)), [goal], || {
            bounds.each_cell(self, |index, here| {
                let test = || self.with(&[(search.here, here)], || self.scalar(goal));
                let is_goal = self.choose(self.load(wave, index), test, || ZERO);
                self.store(goals, index, is_goal);
                self.increase(count, is_goal, MAX_ELEMENTS);
            });
        });
        self.get(count)
    }
}
