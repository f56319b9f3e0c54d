//! Remembers how far a slide gets from each cell before a rule applies, until that row or column is written.

use crate::hir::{Expr, ExprKind, KindId, Target, Test};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, MAX_ELEMENTS, Start, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir};
use crate::lower::emit::{Purpose, ZERO};
use crate::lower::values::Value;

/// On a smaller board slides are short, and on a larger one the memory would be too much.
const CELLS: std::ops::RangeInclusive<i64> = 1 << 10..=1 << END_BITS;
/// Each cell has a word for each heading, with a time above an end.
const WORDS_PER_CELL: i64 = 4;
const END_BITS: i64 = 20;

/// Finds the end of a stretch; or, given `true`, takes at most one step of it.
type Scan<'s> = &'s dyn Fn(bool) -> Val;

/// What one `slide` in the rule file remembers. Time only passes with writes, so fixed terrain has narrow words.
pub(crate) struct Stretches {
    terrain: Vec<Buf>,
    ends: Buf,
    now: Var,
    /// When each column, and then each row, was last written; and any of them, and all.
    lines_written: Buf,
    any_written: Var,
    all_written: Var,
}

impl Lowerer<'_> {
    /// For a loop whose body is one plain `move` of a lone mover, makes all the passes on which nothing would happen.
    /// Gives whether there were any.
    pub fn skip_plain_moves(&self, kind: KindId, mover: &Target) -> Val {
        let (declared, has_moved) = (self.kind(kind), self.var(0));
        let only_steps = declared.steer.is_none() && declared.arrive.is_none() && declared.collide.is_none();
        let skip = |slot| {
            self.when(self.not(self.is_still(self.heading(kind, slot))), || self.skip_stretch(kind, slot, has_moved))
        };
        match mover {
            _ if !only_steps || self.usage.paced.contains(&kind) || !self.may_remember_slides(kind) => {}
            Target::All(_) => self.when(self.eq(self.population(kind), 1), || self.each_mover(kind, skip)),
            Target::One(mover) if matches!(mover.kind, ExprKind::Var(_)) => {
                let slot = self.scalar(mover);
                self.when(self.is_alive(kind, slot), || skip(slot));
            }
            Target::One(_) => {}
        }
        self.get(has_moved)
    }

    /// Takes all the steps on which nothing would happen, and sets `spent` if there are any.
    pub(super) fn skip_stretch(&self, kind: KindId, slot: Val, spent: Var) {
        let Some(terrain) = self.terrain_of(kind).filter(|_| self.may_take(Shortcut::RememberedSlide)) else { return };
        let (from, dir) = (self.position(kind, slot), self.heading(kind, slot));
        self.recalling(terrain, from, dir, &|once| self.scan_stretch(kind, from, dir, once), |end| {
            self.when(self.ne(end, from), || {
                self.took(Shortcut::RememberedSlide);
                self.set(spent, 1);
                self.arrive_at(kind, slot, end);
            });
        });
    }

    /// Where the board and the heading suit it, runs `then` with what `scan` gives, which depends only on the terrain.
    pub(super) fn recalling(&self, terrain: Vec<Buf>, from: Val, dir: Dir, scan: Scan, then: impl FnOnce(Val)) {
        let stretches = self.apart_from_calls(|| {
            let (ends, lines_written) = (self.buffer(Start::Empty, true), self.zero_grid());
            let [now, any_written, all_written] = [(); 3].map(|()| self.new_var());
            Stretches { terrain, ends, now, lines_written, any_written, all_written }
        });
        let is_straight = self.or(self.eq(dir.0, 0), self.eq(dir.1, 0));
        self.when(self.and(self.remembers_slides(), self.is_surely_short(dir)), || {
            self.when(is_straight, || then(self.end_of_stretch(&stretches, from, dir, scan)));
        });
        self.caches.stretches.borrow_mut().push(stretches);
    }

    pub(super) fn may_remember_slides(&self, kind: KindId) -> bool {
        self.may_repeat() && self.may_take(Shortcut::RememberedSlide) && self.terrain_of(kind).is_some()
    }

    fn remembers_slides(&self) -> Val {
        self.between(self.grid_size(), *CELLS.start(), *CELLS.end())
    }

    /// The grids that decide whether a rule applies, if their cells at `next` are all that does and can change.
    fn terrain_of(&self, kind: KindId) -> Option<Vec<Buf>> {
        let declared = self.kind(kind);
        let is_plain = declared.is_plain_point() && !self.wraps();
        // Rules with effects tend to apply at most steps.
        let has_effects = declared.step_clauses().any(|clause| self.usage.changes_anything(clause));
        let mut grids = (is_plain && !has_effects && self.settings.purpose == Purpose::Run).then(Vec::new)?;
        for rule in &declared.rules {
            match &rule.test {
                Test::Edge => {}
                Test::When(test) if self.reads_only(test, &|cell| cell.is_var(declared.next), &mut grids) => {}
                _ => return None,
            }
        }
        Some(grids)
    }

    /// Whether all that can change a test is a cell and what grids hold there. It lists those grids.
    pub(super) fn reads_only(&self, test: &Expr, is_cell: &dyn Fn(&Expr) -> bool, grids: &mut Vec<Buf>) -> bool {
        self.usage.is_steady(test, |part, locals| match &part.kind {
            ExprKind::Index(grid, cell) if is_cell(cell) => match grid.kind {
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
            _ => is_cell(part),
        })
    }

    fn end_of_stretch(&self, stretches: &Stretches, from: Val, dir: Dir, scan: Scan) -> Val {
        let &Stretches { ends, now, lines_written, any_written, all_written, .. } = stretches;
        let length = self.mul(self.within(self.grid_size(), 0, *CELLS.end()), WORDS_PER_CELL);
        self.reserve(ends, length);
        // The sum is -2, -1, 1 or 2, and the gap at 0 is closed.
        let heading = self.add(self.mul(dir.0, 2), dir.1);
        let heading = self.and(self.add(heading, self.lt(heading, 0)), 3);
        let place = |index| self.add(self.mul(self.within(index, 0, *CELLS.end()), WORDS_PER_CELL), heading);
        let end_at = |index| self.inside(self.and(self.load(ends, place(index)), (1 << END_BITS) - 1));
        let (column, row) = self.lines_through(from);
        let written = self.max(self.load(lines_written, self.select(self.eq(dir.0, 0), row, column)), all_written);
        let is_known = |index| self.lt(written, self.shr(self.load(ends, place(index)), END_BITS));
        self.when(self.not(is_known(from)), || {
            self.when(self.eq(any_written, MAX_ELEMENTS), || {
                self.fill(ends, 0, length, 0);
                self.fill(lines_written, 0, self.grid_size(), 0);
                [any_written, all_written].into_iter().for_each(|var| self.set(var, ZERO));
            });
            self.set(now, self.within(self.add(any_written, 1), 1, MAX_ELEMENTS));
            // Where the terrain has never changed, it pays to share the answer with the cells on the way.
            let (is_lasting, at) = (self.eq(written, 0), self.var(from));
            let second = self.inside(self.choose(is_lasting, || scan(true), || from));
            let end = self.choose(is_known(second), || end_at(second), || scan(false));
            let word = self.add(self.mul(now, 1 << END_BITS), self.within(end, 0, *CELLS.end()));
            self.looping(|done| {
                self.store(ends, place(self.get(at)), word);
                self.leave_if(self.or(self.not(is_lasting), self.eq(at, end)), done);
                self.set(at, self.inside(self.add(at, self.delta(dir))));
                self.leave_if(is_known(self.get(at)), done);
            });
        });
        end_at(from)
    }

    fn scan_stretch(&self, kind: KindId, from: Val, dir: Dir, once: bool) -> Val {
        let (declared, end) = (self.kind(kind), self.var(from));
        self.looping(|done| {
            let next = self.locate(Cell::Step(self.get(end), dir), || self.leave(done));
            for rule in &declared.rules {
                if let Test::When(test) = &rule.test {
                    self.with(&[(declared.next, Value::at(next))], || self.provided([test], || self.leave(done)));
                }
            }
            self.set(end, next);
            self.leave_if(i64::from(once), done);
        });
        self.get(end)
    }

    /// Makes every write to a slide's terrain outdate what was seen there.
    pub fn watch_terrain(&self, body: &mut Vec<Stmt>) {
        for stretches in self.caches.stretches.borrow().iter() {
            ir::rewrite(body, &mut |stmt, out| {
                let note = |outdate: &dyn Fn()| {
                    let (code, ()) = self.capture(|| {
                        self.set(stretches.any_written, stretches.now);
                        self.when(self.remembers_slides(), outdate);
                    });
                    code.stmts
                };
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
