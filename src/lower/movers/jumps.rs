//! `jump`: a step that leads elsewhere than ahead. Its rules are tested again, with another offset.

use std::rc::Rc;

use super::probe::{Obstacle, Probe};
use crate::hir::{Arithmetic, Expr, Type};
use crate::ir::{Label, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir};
use crate::lower::trace::Word;
use crate::lower::values::{HomeId, Layout, Value};

/// What the jumps of one try at a step have decided.
pub(crate) struct Leap {
    offset: Layout,
    /// The heading that the step began with, and the one meant for the far side.
    near_heading: Dir,
    far_heading: Layout,
    has_jumped: Var,
    tests_again: Label,
}

impl Lowerer<'_> {
    /// Runs `test` until it makes no jump, and gives the probe as it is then.
    pub(super) fn leaping(&self, probe: Probe, test: impl FnOnce(Probe, Option<Rc<Leap>>)) -> Probe {
        if !self.kind(probe.kind).jumps() {
            test(probe, None);
            return probe;
        }
        let [offset, far_heading] = [(); 2].map(|()| {
            let home = self.home(&Type::Dir, HomeId::Scratch);
            self.put(&home, &probe.dir.into());
            home
        });
        let has_jumped = self.var(0);
        let now = || {
            let (dir, offset) = (self.fetch(&far_heading).dir(), self.fetch(&offset).dir());
            Probe { dir, offset, has_jumped: self.get(has_jumped), ..probe }
        };
        // The edge jumps onto the board and the other rules jump once, so this loop needs no look at the clock.
        self.looping(|done| {
            self.first_try(|tests_again| {
                let (offset, far_heading) = (offset.clone(), far_heading.clone());
                let leap = Leap { offset, near_heading: probe.dir, far_heading, has_jumped, tests_again };
                test(now(), Some(Rc::new(leap)));
                self.leave(done);
            });
        });
        now()
    }

    /// Makes a cell the rule's `next`.
    pub(super) fn jump(&self, leap: &Leap, probe: Probe, obstacle: Obstacle, cell: &Expr) {
        let Probe { kind, slot, from, .. } = probe;
        let apply = |operator, a: &Value, b: &Value, ty| self.arithmetic(cell, operator, (a, ty), (b, ty));
        let target = self.expr(cell);
        let offset = if self.is_shape(kind) {
            let further = apply(Arithmetic::Subtract, &target, &self.variable(self.kind(kind).next), &Type::Cell);
            apply(Arithmetic::Add, &probe.offset.into(), &further, &Type::Dir)
        } else {
            apply(Arithmetic::Subtract, &target, &Value::at(from), &Type::Cell)
        };
        if let Obstacle::Edge(_) = obstacle {
            let must_fit = |index| _ = self.standing_place(kind, Cell::Step(index, offset.dir()), cell.span);
            must_fit(from);
            if self.is_shape(kind) {
                self.each_node(kind, slot, |_, index| must_fit(index));
            }
        } else {
            self.set(leap.has_jumped, 1);
        }
        if self.shows_events() {
            let (off, index) = self.try_enter(self.settled(target.cell()));
            let report = |way: &[Word]| self.event(cell.span, Some(from), &[&[Word::Mover(kind, slot)], way].concat());
            let on_board = || report(&[Word::Text(" jumped toward "), Word::Cell(self.inside(index))]);
            self.branch(off, || report(&[Word::Text(" jumped toward the edge")]), on_board);
        }
        self.put(&leap.offset, &offset);
        self.put(&leap.far_heading, &self.heading(kind, slot).into());
        self.leave(leap.tests_again);
    }

    /// A mover that is kept out of the far side does not take the heading that was meant for there.
    pub(super) fn stay_on_near_side(&self, leap: &Leap, Probe { kind, slot, dir, .. }: Probe) {
        self.when(self.same_dir(self.heading(kind, slot), dir), || self.set_heading(kind, slot, leap.near_heading));
    }
}
