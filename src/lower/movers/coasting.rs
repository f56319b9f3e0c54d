//! Takes the steps of a slide on which nothing happens in a short loop of their own, or all at once from memory.

use super::phases::Move;
use crate::hir::{Comparison, Effect, Expr, ExprKind, Kind, KindId, MoverField, Test, Type, Visit};
use crate::internals::Shortcut;
use crate::ir::{Buf, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir};
use crate::lower::emit::Purpose;
use crate::lower::kinds::{Acting, HeldPos};
use crate::lower::values::Value;

/// The tests are written out again, and so must not weigh more than this.
const MOST_WEIGHT: usize = 300;

/// A test whether the cell being entered is a certain one, and that cell.
type Landmark<'e> = (&'e Expr, &'e Expr);

/// The tests that `or` joins.
fn alternatives(test: &Expr) -> Vec<&Expr> {
    if let ExprKind::Or(a, b) = &test.kind { [alternatives(a), alternatives(b)].concat() } else { vec![test] }
}

/// What has to be worked out to tell that a statement does nothing, if all that it does is behind tests.
fn guards_of(statement: &Expr) -> Option<Vec<&Expr>> {
    match &statement.kind {
        ExprKind::Block(all) => Some(all.iter().map(guards_of).collect::<Option<Vec<_>>>()?.concat()),
        ExprKind::Let(..) => Some(vec![statement]),
        ExprKind::If { test, otherwise, .. } => {
            Some([alternatives(test), otherwise.as_deref().map_or(Some(Vec::new()), guards_of)?].concat())
        }
        _ => None,
    }
}

/// The same for a whole step, each with whether it is in `enter`.
fn guards_of_step(kind: &Kind) -> Option<Vec<(&Expr, bool)>> {
    let tests = kind.rules.iter().flat_map(|rule| match &rule.test {
        Test::When(test) => alternatives(test),
        _ => Vec::new(),
    });
    let entering = kind.enter.as_ref().map_or(Some(Vec::new()), guards_of)?;
    Some(tests.map(|test| (test, false)).chain(entering.into_iter().map(|test| (test, true))).collect())
}

impl<'a> Lowerer<'a> {
    /// Stops before the first step on which a rule applies or `enter` does anything.
    pub(super) fn coast(&self, movement: &Move, slot: Val) {
        let kind = movement.kind;
        let Some(acting @ Acting { pos: Some(held), .. }) = &self.acting_as(kind, slot) else { return };
        if !self.can_coast(kind) {
            return;
        }
        let (dir, from) = (self.heading(kind, slot), self.get(held.index));
        let end = self.var(from);
        self.block(|is_known| {
            if let Some((terrain, landmarks)) = self.scenery_of(kind) {
                self.recalling(terrain, from, dir, &|once| self.scan(acting, dir, &landmarks, once), |last| {
                    self.set(end, last);
                    landmarks.iter().for_each(|(_, cell)| self.stop_short_of(self.expr(cell).cell(), from, dir, end));
                    self.leave(is_known);
                });
            }
            self.set(end, self.scan(acting, dir, &[], false));
        });
        self.set(held.index, self.inside(end));
        self.when(self.ne(end, from), || {
            self.took(Shortcut::Coasting);
            [held.arrived, movement.spent].into_iter().for_each(|var| self.set(var, 1));
        });
    }

    pub(super) fn can_coast(&self, kind: KindId) -> bool {
        let declared = self.kind(kind);
        let Some(tests) = guards_of_step(declared) else { return false };
        // A slide that never ends is found out on another lap, which only printing would show.
        let prints = |clause| self.program.find_effect(clause, |effect| matches!(effect, Effect::Prints)).is_some();
        self.settings.purpose == Purpose::Run
            && self.may_take(Shortcut::Coasting)
            && !self.shape().may_wrap()
            && !self.may_remember_slides(kind)
            && !declared.step_clauses().any(prints)
            && !tests.iter().any(|(test, _)| self.usage.changes_anything(test))
            && tests.iter().map(|(test, _)| test.weight()).sum::<usize>() <= MOST_WEIGHT
    }

    /// The grids and the single cells that decide where something happens, if nothing else does and no test can fail.
    fn scenery_of(&self, kind: KindId) -> Option<(Vec<Buf>, Vec<Landmark<'a>>)> {
        let declared: &'a Kind = &self.program.kinds[kind.0];
        let meets = declared.rules.iter().any(|rule| matches!(rule.test, Test::Meets { .. }));
        (self.may_repeat() && self.may_take(Shortcut::RememberedSlide) && !meets).then_some(())?;
        let (mut terrain, mut landmarks) = (Vec::new(), Vec::new());
        for (test, is_entering) in guards_of_step(declared)? {
            let is_ahead =
                |cell: &Expr| if is_entering { self.is_own_pos(kind, cell) } else { cell.is_var(declared.next) };
            let is_fixed = |cell: &Expr| match &cell.kind {
                ExprKind::Field(mover, MoverField::Own(_)) => mover.is_var(declared.this),
                ExprKind::Var(var) => *var != declared.next && self.binding(*var).is_some(),
                _ => false,
            };
            if let ExprKind::Compare(Comparison::Equal, a, b) = &test.kind
                && let Some([_, cell]) =
                    [[a, b], [b, a]].into_iter().find(|[own, cell]| is_ahead(own) && is_fixed(cell))
            {
                landmarks.push((test, &**cell));
                continue;
            }
            let mut is_unfit = |part: &Expr| match &part.kind {
                ExprKind::Index(grid, cell) if matches!(grid.ty, Type::Grid(_)) && is_ahead(cell) => {
                    let is_written = |var| declared.step_clauses().any(|clause| self.usage.writes(clause, var));
                    if self.usage.owner(grid).is_none_or(is_written) { Visit::Found } else { Visit::Skip }
                }
                _ if part.does(|effect| matches!(effect, Effect::Fails | Effect::Misses)) => Visit::Found,
                _ => Visit::Enter,
            };
            (test.find(&mut is_unfit).is_none() && self.reads_only(test, &is_ahead, &mut terrain)).then_some(())?;
        }
        Some((terrain, landmarks))
    }

    /// Ends a straight stretch before a cell, if that is one of those that it enters.
    fn stop_short_of(&self, cell: Cell, from: Val, dir: Dir, end: Var) {
        let ((off, index), last) = (self.try_locate(cell), self.get(end));
        self.when(self.not(off), || {
            let index = self.inside(index);
            let is_between = self.and(self.le(self.min(from, last), index), self.le(index, self.max(from, last)));
            let [own, other] = [from, index].map(|index| self.lines_through(index).0);
            let is_in_line = self.and(self.ne(index, from), self.or(self.eq(dir.0, 0), self.eq(own, other)));
            // A jump, and not a select, so that the next step need not wait for these tests.
            self.block(|done| {
                self.leave_with(self.and(is_between, is_in_line), (end, self.sub(index, self.delta(dir))), done);
            });
        });
    }

    /// The last cell that a mover enters with nothing happening, but perhaps on some landmarks.
    fn scan(&self, acting: &Acting, dir: Dir, ignored: &[Landmark], once: bool) -> Val {
        let (declared, at) = (self.kind(acting.kind), self.var(self.position(acting.kind, acting.slot)));
        let standing_on = |index| Acting { pos: acting.pos.map(|held| HeldPos { index, ..held }), ..acting.clone() };
        self.looping(|done| {
            let stop_if = |test: &Expr| {
                for test in alternatives(test).into_iter().filter(|test| ignored.iter().all(|it| it.0.id != test.id)) {
                    self.provided([test], || self.leave(done));
                }
            };
            let next = self.locate(Cell::Step(self.get(at), dir), || self.leave(done));
            self.acting(standing_on(at), || {
                for rule in &declared.rules {
                    self.with(&[(declared.next, Value::at(next))], || match &rule.test {
                        Test::Edge => {}
                        Test::When(test) => stop_if(test),
                        Test::Meets { kind, .. } => self.leave_if(self.is_occupied(*kind, next), done),
                    });
                }
            });
            if let Some(enter) = &declared.enter {
                self.acting(standing_on(self.var(next)), || self.each_guard(enter, &[], &stop_if));
            }
            self.set(at, next);
            self.leave_if(i64::from(once), done);
        });
        self.get(at)
    }

    /// For a statement that has guards, and is followed by `rest`.
    fn each_guard(&self, statement: &Expr, rest: &[&Expr], visit: &dyn Fn(&Expr)) {
        match &statement.kind {
            ExprKind::Block(all) => self.scoped(|| {
                let all: Vec<_> = all.iter().collect();
                (0..all.len()).for_each(|nth| self.each_guard(all[nth], &all[nth + 1..], visit));
            }),
            ExprKind::Let(var, value) => self.declare(*var, value, rest),
            ExprKind::If { test, otherwise, .. } => {
                visit(test);
                otherwise.iter().for_each(|inner| self.each_guard(inner, &[], visit));
            }
            _ => unreachable!("`guards_of` has accepted the statement"),
        }
    }
}
