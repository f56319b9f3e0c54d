//! Undoing a stretch of code at the cost of what it wrote, however deep such stretches nest at run time.
//!
//! A stretch is an `imagine`, or a recursive call, which undoes what the callee did to the
//! caller's locals. It is emitted as a marked block, and *settled* once all the code that it can reach is known. That
//! works on the IR alone, so it knows nothing of layouts.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::holdings::{Holdings, Stretch};
use super::leaks::{Leaks, rewritten_by};
use super::snapshots::Snapshots;
use super::spelling::State;
use super::trail::{Shelf, Slot, Trail, Trails, log_writes, overwrites};
use crate::hir::KindId;
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Code, Func, Label, Op, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::emit::{ONE, ZERO};
use crate::lower::values::Layout;

/// An `imagine` with no more stores to a buffer than this, and none in a loop, keeps the old values in variables.
const MOST_SLOTS: usize = 8;

/// A copy of a grid beats a trail up to so many cells, if it is written in no loop, in one, or in loops within loops.
const COPIED_CELLS: [i64; 3] = [0, 1 << 8, 1 << 12];

#[derive(Default)]
pub(crate) struct Stretches {
    all: RefCell<FxHashMap<Label, Stretch>>,
    trails: RefCell<Trails>,
    /// The functions that add to each trail.
    logging: RefCell<FxHashSet<(Func, Buf)>>,
}

/// How an unsettled stretch will be undone.
struct Plan {
    vars: Vec<Var>,
    in_slots: Vec<Buf>,
    /// Each with the most cells for which a copy of it is quicker, or 0.
    on_trails: Vec<(Buf, i64)>,
    /// The grids that it rewrites as a whole.
    copied: Vec<Buf>,
    /// Those on trails that it may rewrite so.
    overwritten: Vec<Buf>,
    kinds: Vec<KindId>,
}

fn in_order<T: Ord + Copy + 'static>(items: impl IntoIterator<Item = impl std::ops::Deref<Target = T>>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(|item| *item).collect();
    items.sort_unstable();
    items
}

impl Lowerer<'_> {
    /// All that holds the state, as it is seen from here, apart from some homes.
    pub fn whole_state(&self, others: &[Layout]) -> Holdings {
        let (vars, bufs) = self.edit(|program| (program.vars, program.buffers.len()));
        let sets = (0..vars).map(|var| Stmt::Set(Var(var), ZERO));
        let stmts = sets.chain((0..bufs).map(|buf| Stmt::Store(Buf(buf), ZERO, ZERO))).collect();
        let mut state = self.state_written_by(&Code { stmts, diverges: false }, false);
        state.homes.retain(|home| !others.contains(home));
        self.holdings_of(&state)
    }

    /// Whatever some code and the functions that it calls can read.
    pub fn holdings_read_by(&self, body: &[Stmt]) -> Holdings {
        let mut read = Holdings::default();
        let note = |stmt: &Stmt| match stmt {
            Stmt::Let(_, ir::Expr::Get(var)) => _ = read.vars.insert(*var),
            Stmt::Let(_, expr) => read.bufs.extend(expr.buffer()),
            Stmt::Call(_, host, _) => read.bufs.extend(host.signature().uses()),
            _ => {}
        };
        self.edit(|program| program.walk_from(body, note));
        read
    }

    /// Whatever bringing back a snapshot would write.
    pub(super) fn holdings_of(&self, state: &State) -> Holdings {
        let (code, ()) = self.apart_from_calls(|| self.capture(|| Snapshots::of(self, state).restore(self, ZERO)));
        let mut written = self.edit(|program| program.written_by(&code.stmts));
        self.all_kinds().for_each(|kind| _ = written.vars.remove(&self.columns(kind).version));
        Holdings { vars: written.vars, bufs: written.bufs }
    }

    pub fn has_trail(&self, buf: Buf) -> bool {
        self.pending.stretches.trails.borrow().contains_key(&buf)
    }

    /// Emits code that nothing leaves but for the end of the case.
    pub fn mark_stretch(&self, code: Code, stretch: Stretch) -> Label {
        let label = self.new_label();
        self.pending.stretches.all.borrow_mut().insert(label, stretch);
        self.push(Stmt::Block(label, code.stmts));
        label
    }

    pub fn edit_stretch(&self, label: Label, change: impl FnOnce(&mut Stretch)) {
        self.pending.stretches.all.borrow_mut().get_mut(&label).map(change);
    }

    /// Emits code, after which these are as they were.
    pub(super) fn undoing(&self, code: Code, restored: Holdings) {
        let stretch = Stretch { restored, ..Stretch::default() };
        let (mut code, _) = self.capture(|| self.mark_stretch(code, stretch));
        if !self.is_in_recursion() {
            self.settle_stretches(&mut code.stmts);
        }
        self.splice(code);
    }

    /// Settles the stretches in some code and in the functions that it can come to, all of which have their bodies.
    pub fn settle_stretches(&self, body: &mut Vec<Stmt>) {
        let funcs = self.edit(|program| program.reached_from(body));
        self.edit(|program| program.summarise(&funcs, |_| true));
        let plans = self.plan_stretches(body, &funcs);
        let Stretches { all, trails, logging } = &self.pending.stretches;
        let logged = in_order(plans.values().flat_map(|plan| &plan.on_trails).map(|(buf, _)| buf));
        let new_trail = |buf| self.apart_from_calls(|| Trail::new(self, buf));
        let trail_of = |buf| (buf, *trails.borrow_mut().entry(buf).or_insert_with(|| new_trail(buf)));
        let logged: Trails = logged.into_iter().map(trail_of).collect();
        let left_by = |label, outer: &Trails| {
            let all = all.borrow();
            let undone = &all.get(&label).filter(|stretch| stretch.is_settled)?.restored.bufs;
            Some(outer.clone().into_iter().filter(|(buf, _)| !undone.contains(buf)).collect())
        };
        log_writes(self, &logged, body, &left_by);
        for &func in &funcs {
            let mut new = logged.clone();
            new.retain(|&buf, _| logging.borrow_mut().insert((func, buf)));
            self.edit_function(func, |body| log_writes(self, &new, body, &left_by));
        }
        let settle = |body: &mut Vec<Stmt>| {
            let first_slot = self.edit(|program| program.vars);
            ir::rewrite(body, &mut |mut stmt, out| {
                if let Stmt::Block(label, inner) = &mut stmt
                    && let Some(plan) = plans.get(label)
                {
                    *inner = self.capture(|| self.follow_plan(plan, std::mem::take(inner))).0.stmts;
                }
                out.push(stmt);
            });
            self.keep_variables(body, first_slot);
        };
        settle(body);
        funcs.iter().for_each(|&func| self.edit_function(func, settle));
        plans.keys().for_each(|&label| self.edit_stretch(label, |stretch| stretch.is_settled = true));
        self.edit(|program| program.summarise(&funcs, |_| true));
    }

    fn plan_stretches(&self, body: &[Stmt], funcs: &[Func]) -> FxHashMap<Label, Plan> {
        let stretches = self.pending.stretches.all.borrow();
        let (mut leaks, mut plans) =
            (Leaks { stretches: &stretches, functions: Default::default() }, FxHashMap::default());
        self.edit(|program| {
            let mut has_grown = true;
            while std::mem::take(&mut has_grown) {
                for &func in funcs {
                    let leaked = leaks.of(&program.functions[func.0].body);
                    has_grown |= leaks.functions.insert(func, leaked.clone()) != Some(leaked);
                }
            }
            program.walk_from(body, |stmt| {
                let Stmt::Block(label, inner) = stmt else { return };
                let Some(Stretch { restored, kept, untouched, is_settled: false, .. }) = stretches.get(label) else {
                    return;
                };
                let (leaked, is_imagined) = (leaks.of(inner), kept.is_none());
                let are_few =
                    |&buf: &Buf| is_imagined && leaks.single_stores(inner, buf).is_some_and(|it| it <= MOST_SLOTS);
                let bufs = leaked.bufs.intersection(&restored.bufs).filter(|buf| !untouched.contains(buf));
                let rewritten = if is_imagined { rewritten_by(program, inner) } else { Vec::new() };
                let mut overwritten = Vec::new();
                program.walk_from(inner, |stmt| match stmt {
                    Stmt::Call(_, host, arguments) if overwrites(self, host, arguments) => {
                        overwritten.extend(host.signature().writes());
                    }
                    _ => {}
                });
                let (copied, noted): (_, Vec<_>) = in_order(bufs).into_iter().partition(|buf| rewritten.contains(buf));
                let (in_slots, logged): (_, Vec<_>) = noted.into_iter().partition(are_few);
                let copied_cells = |buf: Buf| match is_imagined && program.buffers[buf.0].covers_board() {
                    true => COPIED_CELLS[leaks.depth_of_writes(inner, buf).min(2)],
                    false => 0,
                };
                let on_trails = logged.into_iter().map(|buf| (buf, copied_cells(buf))).collect();
                let vars = in_order(leaked.vars.intersection(&restored.vars).filter(|_| is_imagined));
                let is_changed =
                    |&kind: &KindId| self.columns(kind).by_slot().iter().any(|buf| leaked.bufs.contains(buf));
                let kinds = self.all_kinds().filter(|_| is_imagined).filter(is_changed).collect();
                plans.insert(*label, Plan { vars, in_slots, on_trails, copied, overwritten, kinds });
            });
        });
        plans
    }

    fn follow_plan(&self, plan: &Plan, mut body: Vec<Stmt>) {
        let old: Vec<_> = plan.vars.iter().map(|&var| self.get(var)).collect();
        let shelve = |grid, is_wanted: &dyn Fn(Shelf) -> Val| {
            self.apart_from_calls(|| {
                let shelf = Shelf::new(self, grid);
                let has_copy = is_wanted(shelf);
                self.when(has_copy, || shelf.put(self));
                (shelf, has_copy)
            })
        };
        let mut shelves: Vec<_> = plan.copied.iter().map(|&grid| shelve(grid, &|_| ONE)).collect();
        let mut marks = Vec::new();
        for &(buf, most) in &plan.on_trails {
            let (trail, mut has_copy) = (self.pending.stretches.trails.borrow()[&buf], ZERO);
            if most > 0 && self.takes(Shortcut::CopiedGrid) {
                let is_small = self.binary(Op::Surely, self.le(self.grid_size(), most), 0);
                let has_room = |shelf: Shelf| if ir::invokes(&body) { shelf.has_room(self) } else { ONE };
                shelves.push(shelve(buf, &|shelf| self.and(is_small, has_room(shelf))));
                has_copy = shelves[shelves.len() - 1].1;
            }
            marks.push((trail, trail.begin(self, has_copy), has_copy, plan.overwritten.contains(&buf)));
        }
        let mut slots = Vec::new();
        self.fill_slots(&mut body, &plan.in_slots, &mut slots);
        slots.iter().for_each(|slot| slot.empty(self));
        self.splice(Code { stmts: body, diverges: false });
        slots.iter().rev().for_each(|slot| slot.undo(self));
        shelves.into_iter().for_each(|(shelf, has_copy)| self.when(has_copy, || shelf.take_back(self)));
        marks.into_iter().for_each(|(trail, floors, has_copy, whole)| trail.undo(self, floors, has_copy, whole));
        plan.vars.iter().zip(old).for_each(|(&var, old)| self.set(var, old));
        for version in plan.kinds.iter().map(|&kind| self.columns(kind).version) {
            self.set(version, self.add(version, 1));
        }
    }

    /// Gives a slot to each store that `single_stores` counts.
    fn fill_slots(&self, body: &mut Vec<Stmt>, bufs: &[Buf], slots: &mut Vec<Slot>) {
        for mut stmt in std::mem::take(body) {
            match stmt {
                Stmt::Store(buf, index, _) if bufs.contains(&buf) => {
                    let (code, slot) = self.capture(|| Slot::before_store(self, buf, index));
                    body.extend(code.stmts);
                    slots.push(slot);
                }
                Stmt::Block(label, _) if self.pending.stretches.all.borrow().contains_key(&label) => {}
                Stmt::If(..) | Stmt::Block(..) => {
                    stmt.bodies_mut().for_each(|inner| self.fill_slots(inner, bufs, slots))
                }
                _ => {}
            }
            body.push(stmt);
        }
    }

    /// Has each unsettled call hold in registers the caller's variables that are read again, those of slots included.
    fn keep_variables(&self, body: &mut Vec<Stmt>, first_slot: usize) {
        let stretches = self.pending.stretches.all.borrow();
        let call = |label| stretches.get(&label).filter(|stretch| !stretch.is_settled && stretch.kept.is_some());
        if !ir::any(body, &|stmt| matches!(stmt, Stmt::Block(label, _) if call(*label).is_some())) {
            return;
        }
        let (at_start, after) = self.edit(|program| program.live_variables(body, &|label| call(label).is_some()));
        ir::rewrite(body, &mut |mut stmt, out| {
            if let Stmt::Block(label, inner) = &mut stmt
                && let Some(Stretch { restored, kept: Some(kept), .. }) = call(*label)
            {
                // What lasts from one run of the function to the next goes with the buffers, which are restored.
                let lasting = at_start.iter().filter(|var| restored.vars.contains(var));
                let live = after.get(label).into_iter().flatten();
                let live = live.filter(|var| restored.vars.contains(var) || var.0 >= first_slot);
                let vars = in_order(lasting.chain(live).chain(kept).collect::<FxHashSet<_>>());
                let (code, ()) = self.capture(|| {
                    let old: Vec<_> = vars.iter().map(|&var| self.get(var)).collect();
                    self.splice(Code { stmts: std::mem::take(inner), diverges: false });
                    vars.iter().zip(old).for_each(|(&var, old)| self.set(var, old));
                });
                *inner = code.stmts;
            }
            out.push(stmt);
        });
    }
}
