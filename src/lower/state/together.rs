//! `together`: reads see the world as it was, and writes land at the end.
//!
//! A grid that a pass over the board writes only at the pass's own cell is a *stencil*: it is built in a second grid,
//! and the two are swapped. So is a grid of numbers that it only adds to, with the help of `Flows`. Every other
//! write is logged and replayed.

use std::cell::RefCell;
use std::rc::Rc;

use super::flows::Flows;
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Each, Expr, ExprKind, KindId, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::{Host, Start, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Area, Cell, Geometry};
use crate::lower::emit::{Stack, ZERO};
use crate::lower::values::{Extent, HomeId, Layout, Leaf, Place, Value};

const MIXED: &str = "`together` both assigns one place and adds to it";

pub(crate) struct Together {
    outer: Vec<VarId>,
    over_board: bool,
    pub(super) stencils: Vec<Stencil>,
    /// Whether the body is being lowered for the far cell of an endless board.
    pub(super) is_far: std::cell::Cell<bool>,
    /// The cell being worked on, in a pass over the board.
    centre: std::cell::Cell<Option<Val>>,
    logs: RefCell<Vec<Log>>,
}

pub(super) struct Stencil {
    pub grid: VarId,
    pub cells: Layout,
    pub shadow: Layout,
    /// The new value of the cell being worked on, and whether it has been assigned or added to.
    pub value: Layout,
    assigned: Var,
    added: Var,
    /// If other cells are added to as well.
    flows: Option<Flows>,
}

/// What one statement has put off. Each entry has an index or slot, and a value.
struct Log {
    statement: Expr,
    deed: Deed,
    entries: Stack,
    values: Layout,
    ty: Type,
}

enum Deed {
    Write(Place, Option<Arithmetic>),
    Spawn(KindId),
    Remove(KindId),
}

impl Together {
    /// For a pass that writes nothing.
    pub(super) fn over_board(outer: Vec<VarId>) -> Self {
        let (stencils, is_far, centre, logs) = Default::default();
        Together { outer, over_board: true, stencils, is_far, centre, logs }
    }

    /// Whether some cell may add to its neighbours.
    pub(super) fn scatters(&self) -> bool {
        self.stencils.iter().any(|stencil| stencil.flows.is_some())
    }
}

impl Stencil {
    pub fn collect_flows(&self, e: &Geometry, area: Area) {
        if let Some(flows) = &self.flows {
            self.shadow.bufs().into_iter().for_each(|shadow| flows.collect_in(e, area, shadow));
        }
    }
}

impl Place {
    /// The same place in another entry of its layout.
    fn moved_to(&self, entry: Val) -> Place {
        match self {
            Place::Stored { layout, owner, .. } => Place::Stored { layout: layout.clone(), at: entry, owner: *owner },
            Place::Pos(kind, _) => Place::Pos(*kind, entry),
            Place::Axis(cell, axis) => Place::Axis(Box::new(cell.moved_to(entry)), *axis),
        }
    }

    pub fn entry(&self) -> Val {
        match self {
            Place::Stored { at, .. } | Place::Pos(_, at) => *at,
            Place::Axis(cell, _) => cell.entry(),
        }
    }

    fn overlaps(&self, other: &Place) -> bool {
        match (self, other) {
            (Place::Axis(cell, _), other) | (other, Place::Axis(cell, _)) => cell.overlaps(other),
            (Place::Pos(a, _), Place::Pos(b, _)) => a == b,
            (Place::Stored { layout: a, .. }, Place::Stored { layout: b, .. }) => {
                a.leaves().iter().any(|leaf| b.leaves().contains(leaf))
            }
            _ => false,
        }
    }

    pub fn owner(&self) -> Option<VarId> {
        match self {
            Place::Stored { owner, .. } => *owner,
            Place::Pos(..) => None,
            Place::Axis(cell, _) => cell.owner(),
        }
    }
}

impl Lowerer<'_> {
    pub fn in_together(&self) -> bool {
        self.pending.together.borrow().is_some()
    }

    /// A variable that is declared inside a `together` changes at once.
    pub fn puts_off_writes_to(&self, var: VarId) -> bool {
        let is_outer = |together: &Rc<Together>| together.outer.contains(&var) || self.kind_with_this(var).is_some();
        self.pending.together.borrow().as_ref().is_some_and(is_outer)
    }

    /// Lowers code that leaves nothing changed, and so has no writes to put off.
    pub fn apart_from_together<T>(&self, body: impl FnOnce() -> T) -> T {
        let (together, pass) = (self.pending.together.take(), self.pending.pass.take());
        (body(), self.pending.together.replace(together), self.pending.pass.replace(pass)).0
    }

    pub fn in_stencil(&self) -> bool {
        self.pending.together.borrow().as_ref().is_some_and(|together| together.over_board)
    }

    pub fn lower_together(&self, expr: &Expr, each: &Each, body: &Expr) {
        // The head of another may call a function that has one of its own.
        self.apart_from_together(|| self.run_and_land(expr, each, body));
    }

    fn run_and_land(&self, expr: &Expr, each: &Each, body: &Expr) {
        let outer = self.in_scope();
        let over_board = expr.covers_board();
        let over_plane = over_board && self.shape().is_endless();
        let stencils = if over_plane || over_board && self.may_take(Shortcut::Stencil) {
            self.stencils(&outer, each.binder, body)
        } else {
            Vec::new()
        };
        let pass = |together: &Together| {
            match over_board {
                true if over_plane => return Some(self.muted(|| self.pass_over_plane(together, expr, each, body))),
                true => self.muted(|| self.pass_over(self.whole_area(), together, each, body)),
                false => self.each_passing(each, &[body], &|_| self.muted(|| self.run(body))),
            }
            None
        };
        let together = Together { over_board, stencils, ..Together::over_board(outer) };
        // The logs hold slots.
        let (together, visited) = self.amid(together, |together| {
            self.with_frames(together.outer.clone(), || self.pinning_all(|| pass(together)))
        });
        visited.into_iter().for_each(|visited| self.land_on_plane(&together, visited));
        for stencil in together.stencils.iter().filter(|_| !over_plane) {
            self.took(Shortcut::Stencil);
            stencil.collect_flows(self, self.whole_area());
            for (cells, shadow) in stencil.cells.bufs().into_iter().zip(stencil.shadow.bufs()) {
                self.call(Host::Swap(cells, shadow), &[]);
            }
        }
        self.replay(&together.logs.borrow());
        self.frame("together", expr, None);
    }

    /// Lowers a pass with its writes put off.
    pub(super) fn amid<T>(&self, together: Together, pass: impl FnOnce(&Together) -> T) -> (Rc<Together>, T) {
        let together = Rc::new(together);
        self.pending.together.replace(Some(Rc::clone(&together)));
        let result = pass(&together);
        self.pending.together.replace(None);
        (together, result)
    }

    fn stencils(&self, outer: &[VarId], binder: VarId, body: &Expr) -> Vec<Stencil> {
        let (mut written, mut added_to) = (Vec::new(), Vec::new());
        body.walk(&mut |expr| {
            written.extend(expr.written());
            if let ExprKind::Assign { places, operator: Some(Arithmetic::Add | Arithmetic::Subtract), .. } = &expr.kind
            {
                added_to.extend(places.iter().filter(|place| place.ty == Type::Int).map(|place| place.id));
            }
        });
        let is_outer = |grid: &Expr| outer.iter().any(|&var| grid.is_var(var));
        let at_own_cell =
            |place: &Expr| matches!(&place.kind, ExprKind::Index(grid, cell) if is_outer(grid) && cell.is_var(binder));
        // A call from inside the pass could come to the same flows.
        let may_scatter = !(self.is_in_recursion() || self.shape().is_endless() && self.shape().may_wrap())
            && self.may_take(Shortcut::ScatteringStencil);
        let is_flow = |place: &Expr| {
            may_scatter
                && added_to.contains(&place.id)
                && matches!(&place.kind, ExprKind::Index(grid, _) if is_outer(grid))
        };
        let mut stencils: Vec<Stencil> = Vec::new();
        for place in written.iter().filter(|place| at_own_cell(place) || is_flow(place)) {
            let ExprKind::Index(whole, _) = &place.kind else { continue };
            let (Value::Grid(cells, Some(grid)), true) = (self.expr(whole), place.ty.is_flat()) else { continue };
            let writes = || written.iter().filter(|other| self.usage.owner(other) == Some(grid));
            let only_there = writes().all(|other| at_own_cell(other));
            if (only_there || writes().all(|other| is_flow(other)))
                && stencils.iter().all(|stencil| stencil.grid != grid)
            {
                let shadow = self.same_form(&cells, &|| Leaf::Buf(self.buffer(Start::Boards(1), false)));
                let value = self.same_form(&cells, &|| Leaf::Var(self.new_var()));
                let (assigned, added, flows) = (self.new_var(), self.new_var(), (!only_there).then(Flows::default));
                stencils.push(Stencil { grid, cells, shadow, value, assigned, added, flows });
            }
        }
        stencils
    }

    /// A flat layout of the same form with new leaves.
    pub fn same_form(&self, layout: &Layout, leaf: &dyn Fn() -> Leaf) -> Layout {
        match layout {
            Layout::Index(_, id) => Layout::Index(leaf(), *id),
            Layout::RowCol(..) => Layout::RowCol(leaf(), leaf()),
            Layout::Tuple(parts) => Layout::Tuple(parts.iter().map(|part| self.same_form(part, leaf)).collect()),
            _ => Layout::Scalar(leaf()),
        }
    }

    pub(super) fn pass_over(&self, area: Area, together: &Together, each: &Each, body: &Expr) {
        self.each_cell_in(area, |index, cell| {
            together.centre.set(Some(index));
            self.come_to(index);
            let (work, ()) = self.capture(|| self.work_on(together, each, body, index, cell));
            let flows = || together.stencils.iter().flat_map(|stencil| &stencil.flows);
            flows().for_each(|flows| flows.reset(self));
            self.splice(work);
            flows().for_each(|flows| flows.note(self, index));
            for stencil in &together.stencils {
                self.write(&stencil.shadow, index, &self.fetch(&stencil.value));
            }
        });
    }

    /// Runs the body for a cell, whose values the grids have at `index`.
    pub(super) fn work_on(&self, together: &Together, each: &Each, body: &Expr, index: Val, cell: Cell) {
        for stencil in &together.stencils {
            self.put(&stencil.value, &self.read(&stencil.cells, index, None));
            self.set(stencil.assigned, 0);
            self.set(stencil.added, 0);
        }
        self.with(&[(each.binder, Value::Cell(cell))], || self.provided(&each.filter, || self.run(body)));
    }

    /// Whether a write to this grid is one that the far cell of an endless board only pretends to make.
    pub fn is_written_from_afar(&self, grid: Option<VarId>) -> bool {
        let together = self.pending.together.borrow();
        together
            .as_ref()
            .zip(grid)
            .is_some_and(|(together, grid)| together.is_far.get() && together.outer.contains(&grid))
    }

    /// Puts an assignment off until the end, if it is to an outer place inside `together`.
    pub fn defer_write(&self, place: &Expr, target: &Place, op: Option<Arithmetic>, value: &Value, ty: &Type) -> bool {
        let Some(together) = self.pending.together.borrow().clone() else { return false };
        if target.owner().is_some_and(|owner| !self.puts_off_writes_to(owner)) {
            return false;
        }
        // On an endless board only the visited cells collect, so what may go beyond them is logged.
        let is_near = |centre| target.entry() == centre || self.step_from(centre, target.entry()).is_some();
        let may_flow =
            !self.shape().is_endless() || !together.is_far.get() && together.centre.get().is_some_and(is_near);
        let takes_it =
            |stencil: &&Stencil| Some(stencil.grid) == target.owner() && (stencil.flows.is_none() || may_flow);
        let Some(stencil) = together.stencils.iter().find(takes_it) else {
            if together.is_far.get() {
                let old = self.read_place(target);
                let new = op.map(|op| self.arithmetic(place, op, (&old, &place.ty), (value, ty)));
                self.check_far_write(place, &old, new.as_ref().unwrap_or(value));
            } else {
                self.log(&together, place, Deed::Write(target.clone(), op), target.entry(), value, ty);
            }
            return true;
        };
        if let (Some(flows), Some(op), Some(centre)) = (&stencil.flows, op, together.centre.get())
            && target.entry() != centre
        {
            flows.send(self, [centre, target.entry()], op, value.scalar(), place.span);
            return true;
        }
        let (own, other) =
            if op.is_some() { (stencil.added, stencil.assigned) } else { (stencil.assigned, stencil.added) };
        self.fail_if(self.get(other), place.span, MIXED, &[]);
        if op.is_none() {
            let entry = (!together.is_far.get()).then(|| target.entry());
            self.when(stencil.assigned, || self.check_same(place, entry, [&self.fetch(&stencil.value), value], ty));
        }
        self.set(own, 1);
        let current = Place::Stored { layout: stencil.value.clone(), at: ZERO, owner: None };
        self.update(&current, op, value, (&place.ty, ty), place);
        true
    }

    pub fn defer_spawn(&self, expr: &Expr, kind: KindId, values: &[Value], index: Val) -> bool {
        let Some(together) = self.pending.together.borrow().clone() else { return false };
        let fields = self.kind(kind).fields.iter().map(|field| field.ty.clone());
        let ty = Type::Tuple(fields.chain([Type::Dir]).map(|ty| (None, ty)).collect());
        self.log(&together, expr, Deed::Spawn(kind), index, &Value::Tuple(values.to_vec()), &ty);
        true
    }

    pub fn defer_removal(&self, expr: &Expr, kind: KindId, slot: Val) -> bool {
        let Some(together) = self.pending.together.borrow().clone() else { return false };
        self.log(&together, expr, Deed::Remove(kind), slot, &Value::Nothing, &Type::Nothing);
        true
    }

    fn log(&self, together: &Together, statement: &Expr, deed: Deed, entry: Val, value: &Value, ty: &Type) {
        if together.is_far.get() {
            return self.refuse_far(statement.span, "endlessly many cells would do this");
        }
        let (entries, values) = (Stack::lasting(self), self.layout(ty, HomeId::of(statement), Extent::Growing));
        let at = self.grow(&[values.bufs(), vec![entries.items]].concat(), entries.len, 1);
        self.store(entries.items, at, entry);
        self.write(&values, at, value);
        together.logs.borrow_mut().push(Log { statement: statement.clone(), deed, entries, values, ty: ty.clone() });
    }

    fn each_entry(&self, log: &Log, body: impl FnOnce(Val, Value)) {
        let Log { entries, values, .. } = log;
        self.count_up(0, entries.len, |at| body(self.load(entries.items, at), self.read(values, at, None)));
    }

    fn replay(&self, logs: &[Log]) {
        let writes = |adding: bool| {
            logs.iter().filter_map(move |log| match &log.deed {
                Deed::Write(place, operator) if operator.is_some() == adding => Some((log, place, *operator)),
                _ => None,
            })
        };
        let apply = |(log, place, operator): (&Log, &Place, _)| {
            let types = (&log.statement.ty, &log.ty);
            self.each_entry(log, |at, value| self.update(&place.moved_to(at), operator, &value, types, &log.statement));
        };
        writes(false).for_each(apply);
        // If two values were given to one place, the one that was written first is no longer there.
        for (log, place, _) in writes(false) {
            self.each_entry(log, |entry, value| {
                let later = self.read_place(&place.moved_to(entry));
                self.check_same(&log.statement, Some(entry), [&value, &later], &log.ty);
            });
            for (adding, ..) in writes(true).filter(|(_, other, _)| place.overlaps(other)) {
                self.check_apart(log.entries, adding.entries, adding.statement.span);
            }
        }
        writes(true).for_each(apply);
        for log in logs {
            let span = log.statement.span;
            match log.deed {
                Deed::Write(..) => {}
                Deed::Remove(kind) => self.each_entry(log, |slot, _| {
                    self.when(self.is_alive(kind, slot), || self.remove_mover(kind, slot, span))
                }),
                Deed::Spawn(kind) => self.each_entry(log, |index, values| {
                    let count = self.kind(kind).fields.len() + 1;
                    self.add_mover(kind, &(0..count).map(|part| values.part(part)).collect::<Vec<_>>(), index, span);
                }),
            }
            self.set(log.entries.len, 0);
            self.clear_inner_lists(&log.values);
        }
    }

    /// Fails unless two values that a place was given are equal. In a grid, its entry is the index of a cell.
    fn check_same(&self, place: &Expr, entry: Option<Val>, [first, second]: [&Value; 2], ty: &Type) {
        self.when(self.not(self.equal(first, second, ty, HomeId::Scratch)), || {
            self.capture_text(first, ty);
            self.call(Host::WriteText("` and `".into()), &[]);
            self.write_value(second, ty, ' ', None);
            let message = |place| format!("`together` gives {place} two different values: `{{text}}`");
            let is_cell = matches!(&place.kind, ExprKind::Index(outer, _) if matches!(outer.ty, Type::Grid(_)));
            match entry.filter(|_| is_cell) {
                Some(index) => {
                    self.fail_at_cell(place.span, &message("cell {cell}"), Cell::On(self.inside(index), None))
                }
                None => self.fail(place.span, &message("one place"), &[]),
            }
        });
    }

    fn check_apart(&self, assigned: Stack, added: Stack, span: Span) {
        let marks = self.buffer(Start::Empty, true);
        let mark = |value: i64| {
            assigned.each(self, |entry| {
                self.reserve(marks, self.add(entry, 1));
                self.store(marks, entry, value);
            });
        };
        mark(1);
        added.each(self, |entry| {
            self.reserve(marks, self.add(entry, 1));
            self.fail_if(self.ne(self.load(marks, entry), 0), span, MIXED, &[]);
        });
        mark(0);
    }
}
