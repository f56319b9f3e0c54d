//! Finds the variables and buffers that belong to one call of a recursive function.
//!
//! Each has one home, which the next call overwrites. It belongs to the innermost expression that was being lowered
//! when it was made and whose value cannot refer to it. A recursive call restores what the expressions around it own.

use std::cell::{Cell, RefCell};

use crate::hir::{Expr, ExprKind, Type};
use crate::ir::{Buf, Label, Var};
use crate::lower::Lowerer;
use crate::lower::state::Holdings;

#[derive(Default)]
pub(super) struct Frames {
    /// The numbers of variables and of buffers that have been looked at.
    seen: Cell<(usize, usize)>,
    /// Those that have no owner yet, in the order that they were made.
    vars: RefCell<Vec<Var>>,
    bufs: RefCell<Vec<Buf>>,
    /// The stretches of the recursive calls in the bodies that are being lowered.
    pub calls: RefCell<Vec<Label>>,
}

impl Lowerer<'_> {
    /// Lowers an expression.
    pub fn owning<T>(&self, expr: &Expr, lower: impl FnOnce() -> T) -> T {
        let is_plain = expr.ty.is_flat() || matches!(expr.ty, Type::Nothing | Type::Never);
        let ends_here = is_plain && !matches!(expr.kind, ExprKind::Let(..) | ExprKind::Borrow(..));
        if ends_here && self.is_in_recursion() { self.owner(lower) } else { lower() }
    }

    /// Lowers code whose recursive calls restore all that it makes and that no expression in it owns.
    pub(super) fn owner<T>(&self, lower: impl FnOnce() -> T) -> T {
        let first_call = self.routines.frames.calls.borrow().len();
        let (made, result) = self.made_by(lower);
        for &call in &self.routines.frames.calls.borrow()[first_call..] {
            self.edit_stretch(call, |stretch| {
                stretch.restored.vars.extend(&made.vars);
                stretch.restored.bufs.extend(&made.bufs);
                stretch.owned.extend(&made.bufs);
            });
        }
        result
    }

    /// Lowers code whose variables and buffers are the same for all calls of a recursive function.
    pub fn apart_from_calls<T>(&self, lower: impl FnOnce() -> T) -> T {
        self.made_by(lower).1
    }

    /// Takes back a `made_by`, so that the expressions around own those after all.
    pub fn leave_to_call(&self, made: Holdings) {
        self.routines.frames.vars.borrow_mut().extend(made.vars);
        self.routines.frames.bufs.borrow_mut().extend(made.bufs);
    }

    /// What some code makes that nothing in it owns.
    pub fn made_by<T>(&self, lower: impl FnOnce() -> T) -> (Holdings, T) {
        let Frames { seen, vars, bufs, .. } = &self.routines.frames;
        let catch_up = || {
            let now = self.edit(|program| (program.vars, program.buffers.len()));
            let before = seen.replace(now);
            vars.borrow_mut().extend((before.0..now.0).map(Var));
            bufs.borrow_mut().extend((before.1..now.1).map(Buf));
            (vars.borrow().len(), bufs.borrow().len())
        };
        let first = catch_up();
        let result = lower();
        catch_up();
        let (vars, bufs) = (vars.borrow_mut().split_off(first.0), bufs.borrow_mut().split_off(first.1));
        (Holdings { vars: vars.into_iter().collect(), bufs: bufs.into_iter().collect() }, result)
    }
}
