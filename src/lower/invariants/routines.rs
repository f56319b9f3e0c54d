//! To what it keeps, a function that is called rather than written out is one more loop, whose passes are its calls.
//!
//! Its flags go on to each caller, which clears them as seldom as the loops around that call allow.

use std::cell::RefCell;
use std::rc::Rc;

use super::{OpenLoop, State};
use crate::diagnostic::Span;
use crate::hir::{Expr, VarId};
use crate::ir::Var;
use crate::lower::Lowerer;

/// A variable that is 0 until something is kept.
#[derive(Clone)]
pub(crate) struct Flag {
    pub(super) var: Var,
    /// All that may outdate it, less what belongs to a call.
    pub(super) read: Rc<State>,
    /// The list that it is about, if that may grow.
    pub(super) growing: Option<VarId>,
}

impl Lowerer<'_> {
    /// Lowers code that is called from elsewhere, and gives the flags that each caller has to see to. Those are none
    /// unless there is a `call`, which does all that the code can.
    pub(in crate::lower) fn in_routine<T>(
        &self,
        span: Span,
        call: Option<&Expr>,
        body: impl FnOnce() -> T,
    ) -> (T, Vec<Flag>) {
        let open = call.and_then(|call| self.loop_of(&[call], false));
        let open = open.map(|open| Rc::new(OpenLoop { is_routine: true, ..open }));
        // What is known of a parameter at one call does not hold for the others.
        let outer = (self.invariants.loops.replace(Vec::from_iter(open.clone())), self.invariants.lets.take());
        let result = self.called_from(span, body);
        self.invariants.loops.replace(outer.0);
        self.invariants.lets.replace(outer.1);
        (result, open.iter().flat_map(|open| RefCell::take(&open.flags)).collect())
    }

    /// Comes before each call of a routine.
    pub(in crate::lower) fn take_over(&self, flags: &[Flag]) {
        for flag in flags {
            let may_write = |open: &OpenLoop| flag.growing.is_some_and(|list| open.lengthened.contains(&list));
            let level = self.level_of(&flag.read, may_write);
            match self.invariants.loops.borrow().get(level) {
                Some(open) => open.flags.borrow_mut().push(flag.clone()),
                None => self.set(flag.var, 0),
            }
        }
    }

    /// What an expression reads, and what the `let`s of its routine that it names were worked out from.
    pub(super) fn read_through_lets(&self, expr: &Expr) -> Rc<State> {
        let read = self.read_by(expr).unwrap_or_default();
        let lets = self.invariants.lets.borrow();
        let sources = read.vars.iter().filter_map(|var| lets.get(var)?.read.as_ref());
        sources.fold(Rc::clone(&read), |mut all, more| {
            let State { vars, parts, movers, .. } = Rc::make_mut(&mut all);
            vars.extend(&more.vars);
            parts.extend(&more.parts);
            *movers |= more.movers;
            all
        })
    }

    /// Whether what is kept at a level is the same for all the calls of a routine.
    pub(super) fn is_routine_level(&self, level: usize) -> bool {
        self.invariants.loops.borrow().get(level).is_some_and(|open| open.is_routine)
    }
}
