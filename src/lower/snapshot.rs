//! Saving a state and bringing it back, and `imagine`.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::Lowerer;
use super::list::Stack;
use super::state::State;
use super::storage::{HomeId, Layout, Leaf};
use super::value::{ONE, Value, ZERO};
use crate::hir::{self, Expr, KindId};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Func, Host, MAX_ELEMENTS, Start, Stmt, Val, Var};

/// Numbered copies of a state. Saving one forgets the lists and movers of those with higher numbers.
#[derive(Default)]
pub(super) struct Snapshots {
    /// Each variable or buffer, with the buffer of its copies.
    vars: Vec<(Var, Buf)>,
    grids: Vec<(Buf, Buf)>,
    runs: Vec<Run>,
    kinds: Vec<KindId>,
    /// The kinds whose index by cell must be rebuilt.
    indexed: Vec<KindId>,
}

/// The old values of the cells of a grid that an `imagine` has written.
#[derive(Clone)]
pub(super) struct UndoLog {
    grid: Buf,
    old: Buf,
    cells: Stack,
    /// Whether an `imagine` is using it, for the sake of the functions that add to it.
    is_on: Var,
    functions: Rc<RefCell<FxHashSet<Func>>>,
}

/// Buffers of which `length` elements are in use, from `first` on.
struct Run {
    bufs: Vec<(Buf, Buf)>,
    first: i64,
    length: Var,
    /// Where each copy starts.
    starts: Buf,
}

impl Snapshots {
    /// The number of grids, if there are some and the rest is single values. Such copies can be saved in any order.
    pub fn grids_alone(&self) -> Option<usize> {
        Some(self.grids.len()).filter(|&grids| grids > 0 && self.runs.is_empty() && self.kinds.is_empty())
    }
}

impl Lowerer<'_> {
    pub fn snapshots(&self, state: &State) -> Snapshots {
        let mut snapshots = Snapshots { kinds: state.kinds.clone(), ..Snapshots::default() };
        for home in &state.homes {
            self.keep_layout(&mut snapshots, state, home);
        }
        for &kind in &state.kinds {
            let columns = self.columns(kind);
            self.keep_vars(&mut snapshots, state, &[columns.count, columns.dead, columns.spawned]);
            self.keep_run(&mut snapshots, state, &columns.by_slot(), 1, columns.count);
            self.keep_run(&mut snapshots, state, &columns.links_by_slot(), 1, columns.count);
            if let Some(bodies) = columns.bodies {
                self.keep_vars(&mut snapshots, state, &[bodies.nodes, bodies.free]);
                self.keep_run(&mut snapshots, state, &[bodies.by_node(), columns.links()].concat(), 1, bodies.nodes);
            }
            if columns
                .occupancy
                .iter()
                .chain(&columns.anchors)
                .any(|occupancy| state.written.bufs.contains(&occupancy.first))
            {
                snapshots.indexed.push(kind);
            }
        }
        snapshots
    }

    fn keep_vars(&self, snapshots: &mut Snapshots, state: &State, vars: &[Var]) {
        snapshots
            .vars
            .extend(vars.iter().filter(|var| state.written.vars.contains(var)).map(|&var| (var, self.column())));
    }

    fn with_copies(&self, state: &State, bufs: &[Buf]) -> Vec<(Buf, Buf)> {
        bufs.iter().filter(|buf| state.written.bufs.contains(buf)).map(|&buf| (buf, self.column())).collect()
    }

    fn keep_run(&self, snapshots: &mut Snapshots, state: &State, bufs: &[Buf], first: i64, length: Var) {
        let bufs = self.with_copies(state, bufs);
        if !bufs.is_empty() {
            snapshots.runs.push(Run { bufs, first, length, starts: self.buffer(Start::Empty, true) });
        }
    }

    fn keep_layout(&self, snapshots: &mut Snapshots, state: &State, layout: &Layout) {
        match layout {
            Layout::Tuple(parts) => parts.iter().for_each(|part| self.keep_layout(snapshots, state, part)),
            Layout::Grid(cells) => snapshots.grids.extend(self.with_copies(state, &cells.bufs())),
            Layout::List(list) => {
                self.keep_vars(snapshots, state, &[list.first, list.used]);
                self.keep_run(snapshots, state, &list.items.bufs(), 0, list.used);
                self.keep_layout(snapshots, state, &list.items);
            }
            _ => {
                for leaf in layout.leaves() {
                    if let Leaf::Var(var) = leaf {
                        self.keep_vars(snapshots, state, &[var]);
                    }
                }
            }
        }
    }

    pub fn save(&self, snapshots: &Snapshots, number: Val) {
        let count = self.add(number, 1);
        for &(var, copies) in &snapshots.vars {
            self.reserve(copies, count);
            self.store(copies, number, var);
        }
        for &(grid, copies) in &snapshots.grids {
            self.reserve(copies, self.mul(count, self.board.size));
            self.copy(copies, self.mul(number, self.board.size), grid, 0, self.board.size);
        }
        for run in &snapshots.runs {
            self.reserve(run.starts, self.add(count, 1));
            let start = self.start_of(run, number);
            let end = self.add(start, run.length);
            run.bufs.iter().for_each(|&(_, copies)| self.reserve(copies, end));
            self.store(run.starts, count, self.within(end, 0, MAX_ELEMENTS));
            self.count_up(0, run.length, |nth| {
                for &(buf, copies) in &run.bufs {
                    self.store(copies, self.add(start, nth), self.load(buf, self.add(nth, run.first)));
                }
            });
        }
    }

    fn start_of(&self, run: &Run, number: Val) -> Val {
        if number == ZERO { ZERO } else { self.load(run.starts, number) }
    }

    pub fn restore(&self, snapshots: &Snapshots, number: Val) {
        snapshots.indexed.iter().for_each(|&kind| self.set_first_nodes(kind, false));
        snapshots.vars.iter().for_each(|&(var, copies)| self.set(var, self.load(copies, number)));
        for &(grid, copies) in &snapshots.grids {
            self.copy(grid, 0, copies, self.mul(number, self.board.size), self.board.size);
        }
        for run in &snapshots.runs {
            let start = self.start_of(run, number);
            self.count_up(0, run.length, |nth| {
                for &(buf, copies) in &run.bufs {
                    self.store(buf, self.add(nth, run.first), self.load(copies, self.add(start, nth)));
                }
            });
        }
        snapshots.indexed.iter().for_each(|&kind| self.set_first_nodes(kind, true));
        for version in snapshots.kinds.iter().map(|&kind| self.columns(kind).version) {
            self.set(version, self.add(version, 1));
        }
    }

    /// A grid that is written cell by cell keeps a log of old values, so a trial costs what it changes.
    pub fn imagine(&self, expr: &Expr, label: hir::Label, body: &Expr) -> Value {
        let (result, missed) = (self.home(&expr.ty, HomeId::of(expr)), self.var(1));
        let (mut code, ()) = self.capture(|| {
            self.block(|miss| {
                let value =
                    self.pinning(&[&expr.ty], || self.muted(|| self.with_exit(label, miss, || self.expr(body))));
                self.put(&result, &value);
                self.set(missed, 0);
            });
        });
        let state = self.state_written_by(&code, false);
        let mut snapshots = self.snapshots(&state);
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
            self.log_writes(log, &mut code.stmts, false);
            self.set(log.is_on, 1);
        }
        self.save(&snapshots, ZERO);
        self.splice(code);
        for UndoLog { grid, old, cells, is_on, .. } in logs {
            self.set(is_on, 0);
            self.count_up(0, cells.len, |_| {
                let index = self.stack_pop(cells);
                self.store(grid, index, self.load(old, cells.len));
            });
        }
        self.restore(&snapshots, ZERO);
        self.miss_if(self.get(missed), expr, "the value of this `imagine` is missing", &[]);
        self.fetch(&result)
    }

    /// An empty log that no `imagine` among the writers of the state uses, and that the called functions add to.
    fn undo_log(&self, grid: Buf, state: &State, called: &[Func]) -> UndoLog {
        let mut logs = self.undo_logs.borrow_mut();
        let is_free = |log: &UndoLog| log.grid == grid && !state.written.vars.contains(&log.is_on);
        // Code that shares nothing keeps a log of its own, whose values then stay in registers.
        let number = logs.iter().position(is_free).filter(|_| !called.is_empty()).unwrap_or_else(|| {
            let (old, cells, is_on) = (self.column(), self.lasting_stack(), self.new_var());
            logs.push(UndoLog { grid, old, cells, is_on, functions: Rc::default() });
            logs.len() - 1
        });
        let log = logs[number].clone();
        for &func in called.iter().filter(|&&func| log.functions.borrow_mut().insert(func)) {
            self.edit_function(func, |body| self.log_writes(&log, body, true));
        }
        self.set(log.cells.len, 0);
        log
    }

    fn log_writes(&self, log: &UndoLog, body: &mut Vec<Stmt>, may_be_off: bool) {
        let UndoLog { grid, old, cells, is_on, .. } = *log;
        ir::rewrite(body, &mut |stmt, out| {
            let add = |index| {
                let at = self.grow(&[old, cells.items], cells.len, 1);
                self.store(cells.items, at, index);
                self.store(old, at, self.load(grid, index));
            };
            let add_if_on = |index| self.when(if may_be_off { self.get(is_on) } else { ONE }, || add(index));
            out.extend(self.capture(|| self.each_written_cell(&stmt, grid, add_if_on)).0.stmts);
            out.push(stmt);
        });
    }

    fn each_written_cell(&self, stmt: &Stmt, grid: Buf, visit: impl FnOnce(Val)) {
        match stmt {
            Stmt::Store(buf, index, _) if *buf == grid => visit(*index),
            Stmt::Call(_, Host::Rotate(buf), square) if *buf == grid => self.count_up(0, square[1], |row| {
                let start = self.add(square[0], self.mul(row, self.board.stride));
                self.count_up(start, self.add(start, square[1]), |index| visit(self.inside(index)));
            }),
            _ => {}
        }
    }
}
