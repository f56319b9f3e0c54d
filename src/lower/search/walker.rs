//! What `reach`, `distance` and `regions` share: a walker that tries each move from a cell, under the rules.

use std::ops::Range;

use super::keys::{Attempt, Keys};
use crate::diagnostic::Span;
use crate::hir::{Action, Effect, Expr, ExprKind, Rule, Search, Type};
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
}

impl SearchStep {
    /// A step for rules that see only where it leads, past some walls.
    pub(super) fn onto(next: Val, passed: usize) -> Self {
        SearchStep { here: Value::at(next), next, dir: Dir(ZERO, ZERO), passed }
    }
}

impl Search {
    pub fn step_clauses(&self) -> impl Iterator<Item = &Expr> {
        self.rules.iter().flat_map(Rule::exprs).chain(&self.enter)
    }

    pub(super) fn has_keys(&self) -> bool {
        self.rules.iter().any(|rule| rule.acts(&|action| matches!(action, Action::Take(_) | Action::Need(_))))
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
        SearchStep { here: Value::Cell(Cell::Step(next, self.reversed(dir, span))), next, dir, passed: 0 }
    }

    /// The moves, if they are known now, all differ, and lead no further than the frame.
    pub(super) fn neighbour_moves(&self, search: &Search) -> Option<Vec<Dir>> {
        let mut own = [search.here, search.steps].into_iter().chain(search.carry.iter().map(|(var, _)| *var));
        if self.wraps() || holds_search(&search.moves) || own.any(|var| search.moves.mentions(var)) {
            return None;
        }
        let (code, Value::Items(moves)) = self.capture(|| self.collect(&search.moves)) else { return None };
        let dirs: Vec<_> = moves.iter().map(Value::dir).collect();
        let is_short = |dir: &Dir| matches!(dir, Dir(Val::Const(-1..=1), Val::Const(-1..=1)));
        let is_first = |at: usize| !dirs[..at].contains(&dirs[at]);
        (code.stmts.is_empty() && dirs.iter().all(is_short) && (0..dirs.len()).all(is_first)).then_some(dirs)
    }

    /// Whether a step or a goal draws random numbers, so that it matters how often it is tested.
    pub(super) fn is_left_to_chance(&self, search: &Search) -> bool {
        let draws = |clause| self.program.find_effect(clause, |effect| matches!(effect, Effect::Draws)).is_some();
        search.step_clauses().chain(&search.goal).any(draws)
    }

    /// Visits each move from a cell that stays on the board.
    pub(super) fn each_move(&self, search: &Search, here: Val, visit: &dyn Fn(&SearchStep)) {
        let moves = self.with(&[(search.here, Value::at(here))], || self.collect(&search.moves));
        self.each_of(&moves, &Type::Dir, search.weight() * 2 / 3, HomeId::of(&search.moves), &|dir| {
            let (dir, cell) = (dir.dir(), Cell::Step(here, dir.dir()));
            self.block(|off| {
                let next = self.locate(cell, || self.leave(off));
                visit(&SearchStep { here: Value::at(here), next, dir, passed: 0 })
            });
        });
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
            self.in_step(search, step, || {
                self.block(|blocked| {
                    self.block(|decided| {
                        for rule in &search.rules[search.walls()..] {
                            self.provided(rule.exprs().next(), || {
                                let own = Attempt { blocked, next, dir, keys: keys.clone() };
                                self.deciding(&rule.action, move |e, act, span| e.act_in_search(&own, act, span));
                                self.leave(decided);
                            });
                        }
                    });
                    enter();
                });
            })
        });
    }
}

/// Lowering such an expression more than once would multiply the work at each level of nesting.
pub(crate) fn holds_search(expr: &Expr) -> bool {
    expr.any(&|part| matches!(part.kind, ExprKind::Search(_)))
}
