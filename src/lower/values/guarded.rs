//! Short lists whose elements are each added or not at one place in the code. A loop over one needs no memory: it is
//! written out, with a test for each element.

use rustc_hash::FxHashSet;

use super::Storage;
use super::carried::Carried;
use super::list::{UNROLL_BUDGET, Visit};
use super::value::{Value, View};
use crate::internals::Shortcut;
use crate::ir::{self, Code, Stmt, Val, Var};
use crate::lower::board::Cell;

const MOST_GUARDED: usize = 9;

/// A place where an element is added: a variable that it sets, and the element.
pub(crate) struct Addition {
    is_made: Var,
    pub item: Carried,
}

/// An element that a list may have.
#[derive(Clone)]
pub(super) struct Candidate {
    is_there: Val,
    item: Value,
    /// Whether it is a step that stays on the board if it is there.
    is_neighbour: bool,
}

impl Addition {
    pub fn new(e: &Storage, item: Value) -> Addition {
        Addition { item: Carried::new(e, item), is_made: e.var(1) }
    }

    fn is_in(&self, stmt: &Stmt) -> bool {
        matches!(stmt, Stmt::Set(var, _) if *var == self.is_made)
    }

    /// Whether it stands outside every branch and loop, and so is made exactly once.
    pub fn is_sure(&self, code: &Code) -> bool {
        code.stmts.iter().any(|stmt| self.is_in(stmt))
    }

    /// `inner` are the registers that do not outlast the code.
    fn afterwards(&self, e: &Storage, inner: &FxHashSet<Val>) -> Candidate {
        let is_there = e.get(self.is_made);
        if let Value::Cell(Cell::On(index, _)) = self.item.value
            && let Some((from, dir)) = e.step_behind(index).filter(|(from, _)| !inner.contains(from))
        {
            return Candidate { is_there, item: Value::Cell(Cell::Step(from, dir)), is_neighbour: true };
        }
        Candidate { is_there, item: self.item.again(e), is_neighbour: false }
    }
}

impl Storage<'_> {
    /// Emits the code that fills a list of flat elements, and gives the list.
    pub fn fill_guarded(&self, code: Code, additions: &[Addition], list: impl FnOnce() -> View) -> View {
        let adds = |stmt: &Stmt| additions.iter().any(|addition| addition.is_in(stmt));
        let adds_often = |stmt: &Stmt| {
            matches!(stmt, Stmt::Loop(_) | Stmt::For(_)) && stmt.bodies().any(|body| ir::any(body, &adds))
        };
        let suits = self.may_repeat() && additions.len() <= MOST_GUARDED && !ir::any(&code.stmts, &adds_often);
        if !(suits && self.may_take(Shortcut::GuardedList)) {
            self.splice(code);
            return list();
        }
        let mut inner = FxHashSet::default();
        for body in code.stmts.iter().flat_map(Stmt::bodies) {
            ir::walk(body, &mut |stmt| inner.extend(stmt.assigned().map(Val::Reg)));
        }
        // So that nothing is carried over from the last time.
        for addition in additions {
            addition.item.clear(self);
            self.set(addition.is_made, 0);
        }
        self.splice(code);
        let guarded = additions.iter().map(|own| own.afterwards(self, &inner)).collect();
        let list = list();
        self.guarded.borrow_mut().insert(list.len, (list.clone(), guarded));
        list
    }

    /// Gives whether it could. `weight` is the size of the body.
    pub(super) fn each_guarded(&self, list: &View, weight: usize, visit: Visit) -> bool {
        let known = self.guarded.borrow().get(&list.len).filter(|(own, _)| own == list).map(|(_, all)| all.clone());
        let Some(guarded) = known.filter(|all| all.len() * weight <= UNROLL_BUDGET) else { return false };
        self.took(Shortcut::GuardedList);
        for Candidate { is_there, item, is_neighbour } in guarded {
            let arrived = || match item {
                Value::Cell(step @ Cell::Step(from, dir)) if is_neighbour => {
                    Value::at(self.index_of(step, self.add(from, self.delta(dir))))
                }
                other => other,
            };
            self.when(is_there, || self.repeatedly(|| visit(arrived())));
        }
        true
    }
}
