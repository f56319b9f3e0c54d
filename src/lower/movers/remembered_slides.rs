//! Remembers how far a slide gets from each cell before a rule applies, until that row or column is written.

use super::phases::Move;
use crate::hir::{Body, Expr, ExprKind, KindId, Test, VarId};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, MAX_ELEMENTS, Op, Start, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir};
use crate::lower::emit::{Purpose, ZERO};
use crate::lower::values::Value;

/// On a smaller board slides are short, and on a larger one the memory would be too much.
const CELLS: std::ops::RangeInclusive<i64> = 1 << 10..=1 << 20;
/// Each cell has a time and an end for each of four headings.
const WORDS_PER_CELL: i64 = 8;

/// What one `slide` in the rule file remembers. Time goes up by one for each stretch that is looked at.
pub(crate) struct Stretches {
    terrain: Vec<Buf>,
    ends: Buf,
    now: Var,
    /// When each column, and then each row, was last written.
    lines_written: Buf,
    all_written: Var,
}

impl Lowerer<'_> {
    /// Takes all the steps on which nothing would happen.
    pub(super) fn skip_stretch(&self, movement: &Move, slot: Val) {
        let kind = movement.kind;
        let Some(terrain) = self.terrain_of(kind).filter(|_| self.may_take(Shortcut::RememberedSlide)) else { return };
        let stretches = self.apart_from_calls(|| {
            let (ends, lines_written) = (self.buffer(Start::Empty, true), self.zero_grid());
            Stretches { terrain, ends, now: self.new_var(), lines_written, all_written: self.new_var() }
        });
        let (from, dir) = (self.position(kind, slot), self.heading(kind, slot));
        let is_straight = self.or(self.eq(dir.0, 0), self.eq(dir.1, 0));
        self.when(self.and(self.remembers_slides(), self.is_surely_short(dir)), || {
            self.when(is_straight, || {
                let end = self.end_of_stretch(&stretches, kind, from, dir);
                self.when(self.ne(end, from), || {
                    self.took(Shortcut::RememberedSlide);
                    self.set(movement.spent, 1);
                    self.arrive_at(kind, slot, end);
                });
            });
        });
        self.caches.stretches.borrow_mut().push(stretches);
    }

    fn remembers_slides(&self) -> Val {
        self.binary(Op::Provably, self.between(self.grid_size(), *CELLS.start(), *CELLS.end()), 0)
    }

    /// The grids that decide whether a rule applies, if their cells at `next` are all that does and can change.
    fn terrain_of(&self, kind: KindId) -> Option<Vec<Buf>> {
        let declared = self.kind(kind);
        let is_plain = matches!(declared.body, Body::Point) && declared.enter.is_none() && !self.wraps();
        // Rules with effects tend to apply at most steps.
        let has_effects = declared.step_clauses().any(|clause| self.usage.changes_anything(clause));
        let mut grids = (is_plain && !has_effects && self.settings.purpose == Purpose::Run).then(Vec::new)?;
        for rule in &declared.rules {
            match &rule.test {
                Test::Edge => {}
                Test::When(test) if self.reads_only_ahead(test, declared.next, &mut grids) => {}
                _ => return None,
            }
        }
        Some(grids)
    }

    fn reads_only_ahead(&self, test: &Expr, next: VarId, grids: &mut Vec<Buf>) -> bool {
        self.usage.is_steady(test, |part, locals| match &part.kind {
            ExprKind::Index(grid, cell) if cell.is_var(next) => match grid.kind {
                ExprKind::Var(var)
                    if !locals.contains(&var)
                        && let Some(binding) = self.binding(var)
                        && let Value::Grid(cells, _) = self.bound(&binding) =>
                {
                    grids.extend(cells.bufs());
                    true
                }
                _ => false,
            },
            _ => part.is_var(next),
        })
    }

    fn end_of_stretch(&self, stretches: &Stretches, kind: KindId, from: Val, dir: Dir) -> Val {
        let length = self.mul(self.grid_size(), WORDS_PER_CELL);
        self.reserve(stretches.ends, length);
        // The sum is -2, -1, 1 or 2, and the gap at 0 is closed.
        let heading = self.add(self.mul(dir.0, 2), dir.1);
        let heading = self.mul(self.and(self.add(heading, self.lt(heading, 0)), 3), 2);
        let (time, (column, row)) = (self.add(self.mul(from, WORDS_PER_CELL), heading), self.lines_through(from));
        let written = self.load(stretches.lines_written, self.select(self.eq(dir.0, 0), row, column));
        self.when(self.le(self.load(stretches.ends, time), self.max(written, stretches.all_written)), || {
            self.when(self.eq(stretches.now, MAX_ELEMENTS), || {
                self.fill(stretches.ends, 0, length, 0);
                self.fill(stretches.lines_written, 0, self.grid_size(), 0);
                [stretches.now, stretches.all_written].into_iter().for_each(|var| self.set(var, ZERO));
            });
            self.advance(stretches.now);
            self.store(stretches.ends, time, stretches.now);
            self.store(stretches.ends, self.add(time, 1), self.scan_stretch(kind, from, dir));
        });
        self.inside(self.load(stretches.ends, self.add(time, 1)))
    }

    fn scan_stretch(&self, kind: KindId, from: Val, dir: Dir) -> Val {
        let (declared, end) = (self.kind(kind), self.var(from));
        self.looping(|done| {
            let next = self.locate(Cell::Step(self.get(end), dir), || self.leave(done));
            for rule in &declared.rules {
                if let Test::When(test) = &rule.test {
                    self.with(&[(declared.next, Value::at(next))], || self.provided([test], || self.leave(done)));
                }
            }
            self.set(end, next);
        });
        self.get(end)
    }

    /// Makes every write to a slide's terrain outdate what was seen there.
    pub fn watch_terrain(&self, body: &mut Vec<Stmt>) {
        for stretches in self.caches.stretches.borrow().iter() {
            ir::rewrite(body, &mut |stmt, out| {
                let note = |outdate: &dyn Fn()| self.capture(|| self.when(self.remembers_slides(), outdate)).0.stmts;
                match &stmt {
                    Stmt::Store(buf, index, _) if stretches.terrain.contains(buf) => out.extend(note(&|| {
                        let lines: [Val; 2] = self.lines_through(*index).into();
                        lines.into_iter().for_each(|line| self.store(stretches.lines_written, line, stretches.now));
                    })),
                    Stmt::Call(_, host, _) if host.signature().writes().any(|buf| stretches.terrain.contains(&buf)) => {
                        out.extend(note(&|| self.set(stretches.all_written, stretches.now)));
                    }
                    _ => {}
                }
                out.push(stmt);
            });
        }
    }
}
