//! `imagine`: run some code, and undo it.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::snapshots::Snapshots;
use super::spelling::State;
use crate::hir::{self, Expr, ExprKind};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Code, Func, Host, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Dir, Geometry};
use crate::lower::emit::{ONE, Stack, ZERO};
use crate::lower::values::{HomeId, Value};

/// The old values of the cells of a grid that an `imagine` has written.
#[derive(Clone)]
pub(crate) struct UndoLog {
    grid: Buf,
    old: Buf,
    cells: Stack,
    /// Whether an `imagine` is using it, for the sake of the functions that add to it.
    is_on: Var,
    functions: Rc<RefCell<FxHashSet<Func>>>,
}

impl UndoLog {
    fn log_writes(&self, e: &Geometry, body: &mut Vec<Stmt>, may_be_off: bool) {
        let UndoLog { grid, old, cells, is_on, .. } = *self;
        ir::rewrite(body, &mut |stmt, out| {
            let add = |index| {
                let at = e.grow(&[old, cells.items], cells.len, 1);
                e.store(cells.items, at, index);
                e.store(old, at, e.load(grid, index));
            };
            let add_if_on = |index| e.when(if may_be_off { e.get(is_on) } else { ONE }, || add(index));
            out.extend(e.capture(|| each_written_cell(e, &stmt, grid, add_if_on)).0.stmts);
            out.push(stmt);
        });
    }
}

impl Lowerer<'_> {
    pub fn imagine(&self, expr: &Expr, label: hir::Label, body: &Expr) -> Value {
        let (result, missed) = (self.home(&expr.ty, HomeId::of(expr)), self.var(1));
        let (code, ()) = self.capture(|| {
            self.block(|miss| {
                let value =
                    self.pinning(&[&expr.ty], || self.muted(|| self.with_exit(label, miss, || self.expr(body))));
                self.put(&result, &value);
                self.set(missed, 0);
            });
        });
        let recurses = |inner: &Expr| matches!(&inner.kind, ExprKind::Call(it, _) if it.recursion.is_some());
        if self.program.find_run(body, &recurses).is_some() || self.is_in_recursion() {
            self.undoing(code)
        } else {
            self.undoing_once(code)
        }
        self.miss_if(self.get(missed), expr, "the value of this `imagine` is missing", &[]);
        self.fetch(&result)
    }

    /// For code that never runs inside itself. A grid that is written cell by cell keeps a log of old values, and the
    /// rest of the state is copied.
    fn undoing_once(&self, mut code: Code) {
        let state = self.state_written_by(&code, false);
        let mut snapshots = Snapshots::of(self, &state);
        let (called, mut rewritten) = (self.edit(|program| program.reached_from(&code.stmts)), Vec::new());
        let note = |stmt: &Stmt| match stmt {
            Stmt::Call(_, Host::Rotate(_), _) => {}
            Stmt::Call(_, host, _) => rewritten.extend(host.signature().writes()),
            _ => {}
        };
        self.edit(|program| program.walk_from(&code.stmts, note));
        let logged =
            snapshots.grids.extract_if(.., |(grid, _)| !rewritten.contains(grid) && self.takes(Shortcut::UndoLog));
        let logs: Vec<_> = logged.map(|(grid, _)| self.undo_log(grid, &state, &called)).collect();
        self.edit(|program| program.summarise(&called, |_| true));
        for log in &logs {
            log.log_writes(self, &mut code.stmts, false);
            self.set(log.is_on, 1);
        }
        snapshots.save(self, ZERO);
        self.splice(code);
        for UndoLog { grid, old, cells, is_on, .. } in logs {
            self.set(is_on, 0);
            self.count_up(0, cells.len, |_| {
                let index = cells.pop(self);
                self.store(grid, index, self.load(old, cells.len));
            });
        }
        snapshots.restore(self, ZERO);
    }

    /// An empty log that no `imagine` among the writers of the state uses, and that the called functions add to.
    fn undo_log(&self, grid: Buf, state: &State, called: &[Func]) -> UndoLog {
        let mut logs = self.pending.undo_logs.borrow_mut();
        let is_free = |log: &UndoLog| log.grid == grid && !state.written.vars.contains(&log.is_on);
        // Code that shares nothing keeps a log of its own, whose values then stay in registers.
        let number = logs.iter().position(is_free).filter(|_| !called.is_empty()).unwrap_or_else(|| {
            let (old, cells, is_on) = (self.column(), Stack::lasting(self), self.new_var());
            logs.push(UndoLog { grid, old, cells, is_on, functions: Rc::default() });
            logs.len() - 1
        });
        let log = logs[number].clone();
        for &func in called.iter().filter(|&&func| log.functions.borrow_mut().insert(func)) {
            self.edit_function(func, |body| log.log_writes(self, body, true));
        }
        self.set(log.cells.len, 0);
        log
    }
}

fn each_written_cell(e: &Geometry, stmt: &Stmt, grid: Buf, visit: impl FnOnce(Val)) {
    match stmt {
        Stmt::Store(buf, index, _) if *buf == grid => visit(*index),
        Stmt::Call(_, Host::Rotate(buf), square) if *buf == grid => e.count_up(0, square[1], |row| {
            let start = e.add(square[0], e.delta(Dir(row, ZERO)));
            e.count_up(start, e.add(start, square[1]), |index| visit(e.inside(index)));
        }),
        _ => {}
    }
}
