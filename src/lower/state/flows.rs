//! What a stencil adds to other cells than its own.
//!
//! Each cell notes what it sends to each neighbour in a grid for that direction, and a second pass collects. So neither
//! pass writes beside its own cell, and both can run in vector lanes.

use std::cell::{OnceCell, RefCell};

use crate::diagnostic::Span;
use crate::hir::Arithmetic;
use crate::internals::Shortcut;
use crate::ir::{Buf, Val, Var};
use crate::lower::board::{Area, Dir, Geometry};

#[derive(Default)]
pub(super) struct Flows {
    sent: RefCell<Vec<Flow>>,
    /// By cell: what it gets from cells that are not known to be its neighbours. All are 0 between passes.
    spilt: OnceCell<(Buf, Span)>,
}

#[derive(Clone, Copy)]
struct Flow {
    dir: Dir,
    /// What the cell being worked on has sent so far, and by cell what each has.
    amount: Var,
    amounts: Buf,
    span: Span,
}

impl Flows {
    /// Adds to the cell at `index`, or takes from it.
    pub fn send(&self, e: &Geometry, [centre, index]: [Val; 2], op: Arithmetic, value: Val, span: Span) {
        let Some(dir) = e.step_from(centre, index) else {
            let (spilt, _) = *self.spilt.get_or_init(|| (e.zero_grid(), span));
            return e.store(spilt, index, e.checked(op, e.load(spilt, index), value, span));
        };
        let known = self.sent.borrow().iter().find(|flow| flow.dir == dir).copied();
        let Flow { amount, .. } = known.unwrap_or_else(|| {
            let flow = Flow { dir, amount: e.new_var(), amounts: e.zero_grid(), span };
            self.sent.borrow_mut().push(flow);
            flow
        });
        e.set(amount, e.checked(op, e.get(amount), value, span));
    }

    /// Runs before the work on a cell, but is lowered after it.
    pub fn reset(&self, e: &Geometry) {
        self.sent.borrow().iter().for_each(|flow| e.set(flow.amount, 0));
    }

    pub fn note(&self, e: &Geometry, centre: Val) {
        self.sent.borrow().iter().for_each(|flow| e.store(flow.amounts, centre, flow.amount));
    }

    pub fn collect_in(&self, e: &Geometry, area: Area, grid: Buf) {
        e.took(Shortcut::ScatteringStencil);
        e.each_cell_in(area, |index, _| {
            let add = |total, more, span| e.checked(Arithmetic::Add, total, more, span);
            let mut total = e.load(grid, index);
            for flow in self.sent.borrow().iter() {
                total = add(total, e.load(flow.amounts, e.sub(index, e.delta(flow.dir))), flow.span);
            }
            if let Some(&(spilt, span)) = self.spilt.get() {
                total = add(total, e.load(spilt, index), span);
                e.store(spilt, index, 0);
            }
            e.store(grid, index, total);
        });
    }
}
