//! The old values of a buffer's elements, for stretches of code that are undone.

use rustc_hash::FxHashMap;

use crate::ir::{Buf, Host, Label, MAX_ELEMENTS, Reg, Start, Stmt, Val, Var};
use crate::lower::board::{Dir, Geometry};
use crate::lower::emit::{Stack, ZERO};

/// The copies that a deep recursion may pile up where a trail would do, in elements.
const SHELF_ROOM: i64 = 1 << 18;

/// Has an entry for each element and each open stretch that has written it, so a long loop adds no more than a short one.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    buf: Buf,
    /// By entry: the element's index, its old value, and its `latest` before.
    indexes: Buf,
    values: Buf,
    earlier: Buf,
    len: Var,
    /// By element: the number from 1 of its last entry, or 0.
    latest: Buf,
    /// The number of the first entry of the innermost stretch, or 0 outside any.
    floor: Var,
    /// For a grid. A stretch that comes to overwrite it as a whole puts a copy here, and then notes nothing more.
    shelf: Option<Shelf>,
}

impl Trail {
    pub fn new(e: &Geometry, buf: Buf) -> Self {
        let ([indexes, values, earlier], latest) = ([(); 3].map(|()| e.column()), e.buffer(Start::Empty, true));
        let start = e.edit(|program| program.buffers[buf.0].start.clone());
        let shelf = matches!(start, Start::Boards(1) | Start::Input { framed: true, .. }).then(|| Shelf::new(e, buf));
        Trail { buf, indexes, values, earlier, len: e.new_var(), latest, floor: e.new_var(), shelf }
    }

    /// Opens a stretch, and gives what `undo` takes. Nothing is noted in one that has a copy.
    pub fn begin(self, e: &Geometry, has_copy: Val) -> [Val; 2] {
        let outer = e.get(self.floor);
        e.set(self.floor, e.choose(has_copy, || ZERO, || e.add(self.len, 1)));
        [outer, e.get(self.floor)]
    }

    /// `may_overwrite` if the stretch can come to a request that `overwrites` the buffer.
    pub fn undo(self, e: &Geometry, [outer, own]: [Val; 2], has_copy: Val, may_overwrite: bool) {
        e.when(e.not(has_copy), || {
            if let Some(shelf) = self.shelf.filter(|_| may_overwrite) {
                e.when(e.eq(self.floor, 0), || shelf.take_back(e));
                e.set(self.floor, own);
            }
            self.take_back(e);
        });
        e.set(self.floor, outer);
    }

    fn take_back(self, e: &Geometry) {
        e.looping(|done| {
            e.leave_if(e.lt(self.len, self.floor), done);
            let entry = e.within(e.sub(self.len, 1), 0, MAX_ELEMENTS);
            let index = e.load(self.indexes, entry);
            e.store(self.buf, index, e.load(self.values, entry));
            e.store(self.latest, index, e.load(self.earlier, entry));
            e.set(self.len, entry);
        });
    }

    /// For elements that are about to be written.
    fn note(self, e: &Geometry, start: Val, length: Val) {
        let one = |index| {
            let index = e.within(index, 0, MAX_ELEMENTS);
            let latest = e.load(self.latest, index);
            e.when(e.lt(latest, self.floor), || {
                let entry = e.grow(&[self.indexes, self.values, self.earlier], self.len, 1);
                e.store(self.indexes, entry, index);
                e.store(self.values, entry, e.load(self.buf, index));
                e.store(self.earlier, entry, latest);
                e.store(self.latest, index, self.len);
            });
        };
        e.when(e.ne(self.floor, 0), || {
            let end = e.within(e.add(start, length), 0, MAX_ELEMENTS);
            e.reserve(self.latest, end);
            if length == Val::Const(1) { one(start) } else { e.count_up(start, end, one) }
        });
    }

    /// Notes what a request is about to write to the buffer.
    fn note_request(self, e: &Geometry, host: &Host, arguments: &[Val]) {
        match host {
            _ if let Some(shelf) = self.shelf.filter(|_| overwrites(e, host, arguments)) => {
                e.when(e.ne(self.floor, 0), || shelf.put(e));
                e.set(self.floor, 0);
            }
            Host::Copy { .. } => self.note(e, arguments[0], arguments[2]),
            Host::Fill(_) => self.note(e, arguments[0], arguments[1]),
            Host::Sort { .. } => {
                e.reserve(self.buf, arguments[0]);
                self.note(e, ZERO, arguments[0]);
            }
            Host::Rotate(_) => e.count_up(0, arguments[1], |row| {
                self.note(e, e.add(arguments[0], e.delta(Dir(row, ZERO))), arguments[1]);
            }),
            // What it stores is used up before its search ends.
            Host::Dequeue(..) | Host::Expand(..) => {}
            Host::Swap(..) | Host::Fall(_) => self.note(e, ZERO, e.grid_size()),
            _ => unreachable!("{host:?} writes no buffer"),
        }
    }

    /// Stands for `Host::TakeText`, where how much is written is known only afterwards.
    fn take_text(self, e: &Geometry, result: Option<Reg>, arguments: Vec<Val>) {
        let (taken, length) = (e.column(), result.unwrap_or_else(|| e.new_reg()));
        e.push(Stmt::Call(Some(length), Host::TakeText(taken), arguments));
        e.reserve(self.buf, Val::Reg(length));
        self.note(e, ZERO, Val::Reg(length));
        e.copy(self.buf, 0, taken, 0, Val::Reg(length));
    }
}

/// Whether a request writes every cell, if what it writes is a grid.
pub(super) fn overwrites(e: &Geometry, host: &Host, arguments: &[Val]) -> bool {
    match host {
        Host::Copy { .. } => arguments[2] == e.grid_size(),
        Host::Fill(_) => arguments[1] == e.grid_size(),
        _ => matches!(host, Host::Swap(..) | Host::Fall(_)),
    }
}

pub(super) type Trails = FxHashMap<Buf, Trail>;

/// Makes some code add to trails. `left_by` gives fewer for a block that undoes some of its own writes.
pub(super) fn log_writes(
    e: &Geometry,
    trails: &Trails,
    body: &mut Vec<Stmt>,
    left_by: &dyn Fn(Label, &Trails) -> Option<Trails>,
) {
    for mut stmt in std::mem::take(body) {
        let mut emit = |code: &dyn Fn()| body.extend(e.capture(code).0.stmts);
        match &stmt {
            Stmt::Store(buf, index, _) if let Some(trail) = trails.get(buf) => {
                emit(&|| trail.note(e, *index, Val::Const(1)));
            }
            Stmt::Call(result, Host::TakeText(buf), arguments) if let Some(trail) = trails.get(buf) => {
                emit(&|| trail.take_text(e, *result, arguments.clone()));
                continue;
            }
            Stmt::Call(_, host, arguments) => {
                let written = host.signature().writes().filter_map(|buf| trails.get(&buf));
                written.for_each(|trail| emit(&|| trail.note_request(e, host, arguments)));
            }
            _ => {
                let fewer = if let Stmt::Block(label, _) = stmt { left_by(label, trails) } else { None };
                stmt.bodies_mut().for_each(|inner| log_writes(e, fewer.as_ref().unwrap_or(trails), inner, left_by));
            }
        }
        body.push(stmt);
    }
}

/// Copies of a whole grid, one for each run of a stretch that is open.
#[derive(Clone, Copy)]
pub(super) struct Shelf {
    grid: Buf,
    copies: Stack,
}

impl Shelf {
    pub fn new(e: &Geometry, grid: Buf) -> Self {
        Shelf { grid, copies: Stack::lasting(e) }
    }

    pub fn has_room(self, e: &Geometry) -> Val {
        e.lt(self.copies.len, SHELF_ROOM)
    }

    pub fn put(self, e: &Geometry) {
        let Shelf { grid, copies } = self;
        e.copy(copies.items, e.grow(&[copies.items], copies.len, e.grid_size()), grid, 0, e.grid_size());
    }

    pub fn take_back(self, e: &Geometry) {
        let start = e.within(e.sub(self.copies.len, e.grid_size()), 0, MAX_ELEMENTS);
        e.copy(self.grid, 0, self.copies.items, start, e.grid_size());
        e.set(self.copies.len, start);
    }
}

/// The old value for a store that runs at most once in its stretch.
pub(super) struct Slot {
    buf: Buf,
    is_taken: Var,
    index: Var,
    value: Var,
}

impl Slot {
    pub fn before_store(e: &Geometry, buf: Buf, index: Val) -> Self {
        Slot { buf, is_taken: e.var(1), index: e.var(index), value: e.var(e.load(buf, index)) }
    }

    pub fn empty(&self, e: &Geometry) {
        [self.is_taken, self.index, self.value].into_iter().for_each(|var| e.set(var, 0));
    }

    pub fn undo(&self, e: &Geometry) {
        e.when(self.is_taken, || e.store(self.buf, self.index, self.value));
    }
}
