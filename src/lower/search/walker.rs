//! What `reach`, `distance` and `regions` share: a walker that tries each move from a cell, under the rules.

use std::ops::Range;

use super::keys::{Attempt, Keys};
use crate::diagnostic::Span;
use crate::hir::{Action, Arithmetic, Effect, Expr, ExprKind, Rule, Search, Type};
use crate::ir::Val;
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir};
use crate::lower::emit::{ONE, ZERO};
use crate::lower::values::{HomeId, Value};

/// A step that the walker may take.
pub(crate) struct SearchStep {
    pub(super) here: Value,
    pub next: Val,
    pub dir: Dir,
    /// How many of the first walls it is known not to hit.
    pub passed: usize,
    /// Its cost, if `to` gives that.
    pub price: Option<Val>,
}

impl SearchStep {
    /// A step for rules that see only where it leads, past some walls.
    pub(super) fn onto(next: Val, passed: usize) -> Self {
        SearchStep { here: Value::at(next), next, dir: Dir(ZERO, ZERO), passed, price: None }
    }
}

impl Search {
    pub fn step_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.rules.iter().flat_map(Rule::exprs).chain(&self.enter)
    }

    pub(super) fn has_keys(&self) -> bool {
        self.rules.iter().any(|rule| rule.acts(&|action| matches!(action, Action::Take(_) | Action::Need(_))))
    }

    pub(super) fn has_costs(&self) -> bool {
        self.cost.is_some() || self.has_prices
    }

    /// The size of the code for one step.
    pub fn weight(&self) -> usize {
        self.step_clauses().chain(&self.cost).chain(&self.goal).map(Expr::weight).sum()
    }
}

impl Lowerer<'_> {
    /// Visits the index of each start cell.
    pub(super) fn each_start(&self, from: &Expr, visit: &dyn Fn(Val)) {
        let start = |cell: Value| {
            let (cell, message) = (cell.cell(), "a search cannot start on {cell}, which is off the board");
            visit(self.locate(cell, || self.fail_at_cell(from.span, message, cell)));
        };
        if from.ty == Type::Cell { start(self.expr(from)) } else { self.each(from, &[from, from], &start) }
    }

    /// The step that leads to a cell.
    pub(super) fn step_onto(&self, next: Val, dir: Dir, span: Span) -> SearchStep {
        SearchStep { here: Value::Cell(Cell::Step(next, self.reversed(dir, span))), next, dir, passed: 0, price: None }
    }

    /// The moves, if they are known now, all differ, and lead no further than the frame.
    pub(super) fn neighbour_moves(&self, search: &Search) -> Option<Vec<Dir>> {
        let dirs = self.known_moves(search).filter(|_| self.is_plain())?;
        let is_short = |dir: &Dir| matches!(dir, Dir(Val::Const(-1..=1), Val::Const(-1..=1)));
        let is_first = |at: usize| !dirs[..at].contains(&dirs[at]);
        (dirs.iter().all(is_short) && (0..dirs.len()).all(is_first)).then_some(dirs)
    }

    pub(super) fn known_moves(&self, search: &Search) -> Option<Vec<Dir>> {
        let mut own =
            [search.here, search.steps, search.held].into_iter().chain(search.carry.iter().map(|(var, _)| *var));
        if search.to.is_some() || holds_search(&search.moves) || own.any(|var| search.moves.mentions(var)) {
            return None;
        }
        self.known_dirs(&search.moves)
    }

    fn known_dirs(&self, source: &Expr) -> Option<Vec<Dir>> {
        if let ExprKind::Arithmetic(Arithmetic::Add, first, second) = &source.kind {
            return Some([self.known_dirs(first)?, self.known_dirs(second)?].concat());
        }
        let (code, Value::Items(moves)) = self.capture(|| self.collect(source)) else { return None };
        let dirs: Vec<_> = moves.iter().map(Value::dir).collect();
        let is_known = |dir: &Dir| matches!(dir, Dir(Val::Const(_), Val::Const(_)));
        (code.stmts.is_empty() && dirs.iter().all(is_known)).then_some(dirs)
    }

    /// Whether a step or a goal draws random numbers, so that it matters how often it is tested.
    pub(super) fn is_left_to_chance(&self, search: &Search) -> bool {
        let draws = |clause| self.program.find_effect(clause, |effect| matches!(effect, Effect::Draws)).is_some();
        search.step_clauses().chain(&search.goal).any(draws)
    }

    /// Visits each step from a cell that stays on the board.
    pub(super) fn each_move(&self, search: &Search, here: Val, visit: &dyn Fn(&SearchStep)) {
        let moves = self.with(&[(search.here, Value::at(here))], || self.collect(&search.moves));
        self.each_of(&moves, &Type::Dir, search.weight() * 2 / 3, HomeId::of(&search.moves), &|dir| {
            let (dir, cell) = (dir.dir(), Cell::Step(here, dir.dir()));
            self.block(|off| {
                let next = self.locate(cell, || self.leave(off));
                visit(&SearchStep { here: Value::at(here), next, dir, passed: 0, price: None })
            });
        });
        self.each_successor(search, &Value::at(here), &|cell, price| {
            self.block(|off| {
                let (here, next) = (Value::at(here), self.locate(cell.cell(), || self.leave(off)));
                let dir = self.dir_of_step(search, &here, &Value::at(next));
                visit(&SearchStep { here, next, dir, passed: 0, price })
            });
        });
    }

    /// Visits each place that `to` lists, and the cost that comes with it.
    pub(super) fn each_successor(&self, search: &Search, here: &Value, visit: &dyn Fn(Value, Option<Val>)) {
        let Some(to) = &search.to else { return };
        let body: Vec<_> = search.step_clauses().chain(&search.cost).chain(&search.goal).collect();
        self.with(&[(search.here, here.clone())], || {
            self.each(to, &body, &|item| match search.has_prices {
                true => visit(item.part(0), Some(item.part(1).scalar())),
                false => visit(item, None),
            })
        });
    }

    /// The offset between two cells, if anything asks for it. A step that waits for a key is remembered by it.
    pub(super) fn dir_of_step(&self, search: &Search, here: &Value, next: &Value) -> Dir {
        let is_read = search.step_clauses().chain(&search.cost).any(|clause| clause.mentions(search.dir));
        let Some(to) = search.to.as_ref().filter(|_| is_read || search.is_on_board && search.has_keys()) else {
            return Dir(ZERO, ZERO);
        };
        self.arithmetic(to, Arithmetic::Subtract, (next, &Type::Cell), (here, &Type::Cell)).dir()
    }

    /// The cost of the step whose names are bound.
    pub(super) fn price_of_step(&self, search: &Search, given: Option<Val>) -> Val {
        let message = "a step cannot cost {}: costs are never negative";
        let Some((price, to)) = given.zip(search.to.as_ref()) else {
            return search.cost.as_ref().map_or(ONE, |price| self.at_least(0, price, message));
        };
        self.fail_if(self.lt(price, 0), to.span, message, &[price]);
        self.within(price, 0, i64::MAX)
    }

    pub(super) fn in_step<T>(&self, search: &Search, step: &SearchStep, body: impl FnOnce() -> T) -> T {
        let (here, next) = (step.here.clone(), Value::at(step.next));
        self.with(&[(search.here, here), (search.next, next), (search.dir, step.dir.into())], body)
    }

    pub(super) fn hits_wall(&self, search: &Search, walls: Range<usize>, step: &SearchStep) -> Val {
        let tests = search.rules[walls].iter().filter_map(|rule| rule.exprs().next());
        let or_hits = |hits, test: &Expr| match test.any(&|part| matches!(part.kind, ExprKind::Arithmetic(..))) {
            // An earlier wall may be there to keep this one from overflowing.
            true => self.choose(hits, || ONE, || self.scalar(test)),
            false => self.or(hits, self.scalar(test)),
        };
        self.in_step(search, step, || tests.fold(ZERO, or_hits))
    }

    /// If a step is wanted, applies the first rule that fits. Unless that blocks it, runs `enter` with its names bound.
    pub fn try_step(&self, search: &Search, step: &SearchStep, is_wanted: Val, keys: &Keys, enter: impl FnOnce()) {
        let SearchStep { next, dir, .. } = *step;
        // The walls are tested without a branch for each, which a maze would make a guess.
        self.when(self.and(is_wanted, self.not(self.hits_wall(search, step.passed..search.walls(), step))), || {
            self.in_step(search, step, || self.apply_rules(&search.rules[search.walls()..], (next, dir), keys, enter))
        });
    }

    /// Runs `enter` unless the first rule that fits blocks the step. One that lacks a pooled key waits as `next` and `dir`.
    pub(super) fn apply_rules(&self, rules: &[Rule], (next, dir): (Val, Dir), keys: &Keys, enter: impl FnOnce()) {
        self.block(|blocked| {
            self.block(|decided| {
                for rule in rules {
                    self.provided(rule.exprs().next(), || {
                        let own = Attempt { blocked, next, dir, keys: keys.clone() };
                        self.deciding(&rule.action, move |e, act, span| e.act_in_search(&own, act, span));
                        self.leave(decided);
                    });
                }
            });
            enter();
        });
    }
}

/// Lowering such an expression more than once would multiply the work at each level of nesting.
pub(crate) fn holds_search(expr: &Expr) -> bool {
    expr.any(&|part| matches!(part.kind, ExprKind::Search(_)))
}
