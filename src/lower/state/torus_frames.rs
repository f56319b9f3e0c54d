//! A pass over a torus or a cylinder reads the neighbours across a seam from copies in each grid's frame.

use std::cell::RefCell;
use std::rc::Rc;

use crate::hir::{Expr, ExprKind, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::{Buf, Val};
use crate::lower::Lowerer;
use crate::lower::board::Cell;
use crate::lower::emit::ONE;
use crate::lower::values::{Layout, Value};

/// A pass over the board that is being lowered.
pub(super) struct Pass {
    /// The grids that stay as they are all through it.
    steady: Vec<VarId>,
    /// The cell being worked on.
    centre: std::cell::Cell<Option<Val>>,
    /// Those that are read one step beyond the board.
    wrapped: RefCell<Vec<Buf>>,
}

impl Lowerer<'_> {
    /// Lowers a pass that leaves these variables alone.
    pub(super) fn with_frames<T>(&self, mut steady: Vec<VarId>, lower: impl FnOnce() -> T) -> T {
        steady.retain(|var| matches!(self.program.variables[var.0].ty, Type::Grid(_)));
        let pass = Rc::new(Pass { steady, centre: None.into(), wrapped: RefCell::default() });
        let outer = self.pending.pass.replace(Some(Rc::clone(&pass)));
        let (code, result) = self.capture(lower);
        self.pending.pass.replace(outer);
        pass.wrapped.borrow().iter().for_each(|&grid| self.wrap_into_frame(grid));
        self.splice(code);
        result
    }

    pub(super) fn come_to(&self, index: Val) {
        self.pending.pass.borrow().iter().for_each(|pass| pass.centre.set(Some(index)));
    }

    /// Visits each cell, for a loop that runs `body`.
    pub fn each_cell_for(&self, body: &[&Expr], visit: impl FnOnce(Val, Cell)) {
        // A write to a frame would count as a change to a game, and would make a cached function forget.
        let is_cached = |expr: &Expr| matches!(&expr.kind, ExprKind::Call(function, _) if function.is_cached);
        let minds_writes =
            || !self.program.games.is_empty() || self.program.roots().iter().any(|root| root.any(&is_cached));
        if !self.shape().is_rolled() || *self.pending.minds_frame_writes.get_or_init(minds_writes) {
            return self.each_cell(visit);
        }
        let mut steady = self.in_scope();
        steady.retain(|&var| {
            let owner = self.usage.lender(var).unwrap_or(var);
            !body.iter().any(|expr| self.usage.writes(expr, owner))
        });
        self.with_frames(steady, || self.each_cell(|index, cell| (self.come_to(index), visit(index, cell)).1));
    }

    /// Whether a cell is a neighbour of the one being worked on, which a frame could show.
    pub fn is_beside_centre(&self, cell: Cell) -> bool {
        let (Some(pass), Cell::Step(from, dir)) = (&*self.pending.pass.borrow(), cell) else { return false };
        self.shape().is_rolled()
            && self.may_take(Shortcut::TorusFrame)
            && pass.centre.get() == Some(from)
            && self.is_short(dir) == ONE
    }

    /// Where to read a neighbour of the cell being worked on: in the frame, if it is across a seam.
    pub fn index_in_frame(&self, read: &Expr, cells: &Layout, cell: Cell) -> Option<Val> {
        let pass = self.pending.pass.borrow().clone().filter(|_| self.is_beside_centre(cell))?;
        let is_read = |var: &VarId| matches!(self.variable(*var), Value::Grid(own, _) if own.bufs() == cells.bufs());
        let (Cell::Step(from, dir), true) = (cell, pass.steady.iter().any(is_read)) else { return None };
        self.when(self.not(self.is_within_edges(cell)), || self.miss_off_board(read, cell));
        let mut wrapped = pass.wrapped.borrow_mut();
        let fresh: Vec<_> = cells.bufs().into_iter().filter(|buf| !wrapped.contains(buf)).collect();
        wrapped.extend(fresh);
        Some(self.add(from, self.delta(dir)))
    }
}
