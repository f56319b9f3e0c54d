//! Shapes and trails: each mover has a chain of nodes, one for each cell, from a pool. A trail's runs from tail to head.

use super::Lowerer;
use super::storage::HomeId;
use super::value::{Cell, Dir, Value};
use crate::diagnostic::Span;
use crate::hir::{Body, Expr, KindId, Type};
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};

#[derive(Clone, Copy)]
pub(super) struct Bodies {
    oldest: Buf,
    newest: Buf,
    pub length: Buf,
    pub cell: Buf,
    pub owner: Buf,
    /// The next node of a body, or of the free list; 0 after the last.
    onward: Buf,
    /// The last node that has been used.
    pub nodes: Var,
    pub free: Var,
}

impl Bodies {
    pub fn by_slot(&self) -> [Buf; 3] {
        [self.oldest, self.newest, self.length]
    }

    pub fn by_node(&self) -> [Buf; 3] {
        [self.cell, self.owner, self.onward]
    }
}

impl Lowerer<'_> {
    pub fn new_bodies(&self) -> Bodies {
        let [oldest, newest, length, cell, owner, onward] = std::array::from_fn(|_| self.column());
        Bodies { oldest, newest, length, cell, owner, onward, nodes: self.new_var(), free: self.new_var() }
    }

    pub fn each_body_node(&self, bodies: Bodies, slot: Val, body: impl FnOnce(Val)) {
        let next = self.var(self.load(bodies.oldest, slot));
        self.forever(|done| {
            let node = self.get(next);
            self.leave_if(self.eq(node, 0), done);
            self.set(next, self.load(bodies.onward, node));
            body(node);
        });
    }

    /// Gives a new mover its body.
    pub fn grow_body(&self, kind: KindId, slot: Val, index: Val, span: Span) {
        let Some(bodies) = self.columns(kind).bodies else { return };
        bodies.by_slot().into_iter().for_each(|buf| self.store(buf, slot, 0));
        let Body::Shape(offsets) = &self.program.kinds[kind.0].body else { return self.add_node(kind, slot, index) };
        self.as_mover(kind, slot, || {
            self.each(offsets, &[offsets, offsets], &|offset| {
                let cell = self.offset(Cell::On(index, None), offset.dir(), span);
                self.add_node(kind, slot, self.standing_place(kind, cell, span));
            });
        });
        self.fail_if(self.eq(self.load(bodies.length, slot), 0), offsets.span, "a shape needs at least one cell", &[]);
    }

    pub fn add_node(&self, kind: KindId, slot: Val, index: Val) {
        let columns = self.columns(kind);
        let Some(bodies) = columns.bodies else { return };
        let reused = self.get(bodies.free);
        let fresh = || {
            let node = self.add(bodies.nodes, 1);
            bodies.by_node().into_iter().chain(columns.links()).for_each(|buf| self.reserve(buf, self.add(node, 1)));
            self.set(bodies.nodes, self.within(node, 1, MAX_ELEMENTS));
            self.get(bodies.nodes)
        };
        let node = self.choose(self.eq(reused, 0), fresh, || {
            self.set(bodies.free, self.load(bodies.onward, reused));
            reused
        });
        self.store(bodies.cell, node, index);
        self.store(bodies.owner, node, slot);
        self.store(bodies.onward, node, 0);
        let newest = self.load(bodies.newest, slot);
        self.branch(
            self.eq(newest, 0),
            || self.store(bodies.oldest, slot, node),
            || self.store(bodies.onward, newest, node),
        );
        self.store(bodies.newest, slot, node);
        self.store(bodies.length, slot, self.within(self.add(self.load(bodies.length, slot), 1), 1, MAX_ELEMENTS));
        self.link_new(kind, node, index);
    }

    fn free_node(&self, kind: KindId, bodies: Bodies, node: Val) {
        self.unlink(kind, node, self.load(bodies.cell, node));
        self.store(bodies.onward, node, bodies.free);
        self.set(bodies.free, node);
    }

    pub fn free_body(&self, kind: KindId, slot: Val) {
        if let Some(bodies) = self.columns(kind).bodies {
            self.each_body_node(bodies, slot, |node| self.free_node(kind, bodies, node));
        }
    }

    pub fn trim_trail(&self, kind: KindId, slot: Val) {
        let (Body::Trail(length), Some(bodies)) = (&self.program.kinds[kind.0].body, self.columns(kind).bodies) else {
            return;
        };
        let wanted = self.scalar(length);
        self.fail_if(
            self.lt(wanted, 1),
            length.span,
            "a trail includes the head, so its length cannot be {}",
            &[wanted],
        );
        self.forever(|done| {
            let length = self.load(bodies.length, slot);
            self.leave_if(self.le(length, wanted), done);
            let tail = self.load(bodies.oldest, slot);
            self.store(bodies.oldest, slot, self.load(bodies.onward, tail));
            self.store(bodies.length, slot, self.within(self.sub(length, 1), 1, MAX_ELEMENTS));
            self.free_node(kind, bodies, tail);
        });
    }

    /// Moves every cell of a shape, and its `pos`, to where `to` says.
    pub fn shift_body(&self, kind: KindId, slot: Val, to: &dyn Fn(Val) -> Val) {
        let columns = self.columns(kind);
        let Some(bodies) = columns.bodies else { return };
        self.store(columns.pos, slot, to(self.load(columns.pos, slot)));
        self.each_node(kind, slot, |node, from| {
            let index = to(from);
            self.unlink(kind, node, from);
            self.store(bodies.cell, node, index);
            self.link(kind, node, index);
        });
    }

    /// Assigns the `pos` of a shape.
    pub fn carry_body(&self, kind: KindId, slot: Val, index: Val, span: Span) {
        let (from, to) = (self.coordinates(self.position(kind, slot)), self.coordinates(index));
        let offset = Dir(self.sub(to.0, from.0), self.sub(to.1, from.1));
        self.shift_body(kind, slot, &|cell| self.standing_place(kind, Cell::Step(cell, offset), span));
    }

    pub fn renumber_bodies(&self, kind: KindId) {
        if let Some(bodies) = self.columns(kind).bodies {
            self.each_in_spawn_order(kind, |slot| {
                self.each_body_node(bodies, slot, |node| self.store(bodies.owner, node, slot))
            });
        }
    }

    /// `.cells`, which for a trail start at the head.
    pub fn body_cells(&self, expr: &Expr, kind: KindId, slot: Val) -> Value {
        let Some(bodies) = self.columns(kind).bodies else {
            return Value::Items(vec![Value::at(self.position(kind, slot))]);
        };
        let (cells, length) = (self.new_list(&Type::Cell, HomeId::of(expr)), self.load(bodies.length, slot));
        self.grow(&cells.items.bufs(), cells.used, length);
        let is_trail = matches!(self.program.kinds[kind.0].body, Body::Trail(_));
        let done = self.var(0);
        self.each_node(kind, slot, |_, index| {
            let nth = self.advance(done);
            self.write(
                &cells.items,
                if is_trail { self.sub(self.sub(length, 1), nth) } else { nth },
                &Value::at(index),
            );
        });
        self.view(&cells)
    }
}
