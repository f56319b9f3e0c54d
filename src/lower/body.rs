//! Shapes and trails: each mover has a node for each cell, from a pool.
//!
//! A shape's nodes are one block, and a trail's a chain from tail to head.

use super::Lowerer;
use super::storage::HomeId;
use super::value::{Cell, Dir, ONE, Value, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Body, Expr, KindId, Type};
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};

#[derive(Clone, Copy)]
pub(super) struct Bodies {
    is_shape: bool,
    oldest: Buf,
    newest: Buf,
    pub length: Buf,
    pub cell: Buf,
    pub owner: Buf,
    /// The next node of a trail, or the next free node or block; 0 after the last. A free block's `owner` is its length.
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
    pub fn new_bodies(&self, body: &Body) -> Bodies {
        let [oldest, newest, length, cell, owner, onward] = std::array::from_fn(|_| self.column());
        Bodies {
            is_shape: matches!(body, Body::Shape(_)),
            oldest,
            newest,
            length,
            cell,
            owner,
            onward,
            nodes: self.new_var(),
            free: self.new_var(),
        }
    }

    pub fn each_body_node(&self, bodies: Bodies, slot: Val, body: impl FnOnce(Val)) {
        let oldest = self.load(bodies.oldest, slot);
        if bodies.is_shape {
            return self.count_up(oldest, self.add(oldest, self.load(bodies.length, slot)), |node| {
                body(self.within(node, 1, MAX_ELEMENTS))
            });
        }
        let next = self.var(oldest);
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
        let Body::Shape(shape) = &self.program.kinds[kind.0].body else { return self.add_node(kind, slot, index) };
        let offsets =
            self.in_buffers(&self.as_mover(kind, slot, || self.collect(shape)), &Type::Dir, HomeId::of(shape));
        self.fail_if(self.eq(offsets.len, 0), shape.span, "a shape needs at least one cell", &[]);
        let first = self.take_nodes(kind, bodies, offsets.len);
        self.store(bodies.oldest, slot, first);
        self.count_up(0, offsets.len, |nth| {
            let cell = self.offset(Cell::On(index, None), self.item(&offsets, nth).dir(), span);
            let node = self.within(self.add(first, nth), 1, MAX_ELEMENTS);
            self.place_node(kind, bodies, slot, node, self.standing_place(kind, cell, span));
        });
    }

    /// The first of so many nodes in a row: those freed last, if they are as many.
    fn take_nodes(&self, kind: KindId, bodies: Bodies, count: Val) -> Val {
        let freed = self.get(bodies.free);
        let fits = || if bodies.is_shape { self.eq(self.load(bodies.owner, freed), count) } else { ONE };
        let reuse = || {
            self.set(bodies.free, self.load(bodies.onward, freed));
            freed
        };
        self.choose(self.choose(self.ne(freed, 0), fits, || ZERO), reuse, || {
            let (first, last) = (self.add(bodies.nodes, 1), self.add(bodies.nodes, count));
            bodies
                .by_node()
                .into_iter()
                .chain(self.columns(kind).links())
                .for_each(|buf| self.reserve(buf, self.add(last, 1)));
            self.set(bodies.nodes, self.within(last, 1, MAX_ELEMENTS));
            self.within(first, 1, MAX_ELEMENTS)
        })
    }

    fn place_node(&self, kind: KindId, bodies: Bodies, slot: Val, node: Val, index: Val) {
        self.store(bodies.cell, node, index);
        self.store(bodies.owner, node, slot);
        self.store(bodies.onward, node, 0);
        self.store(bodies.length, slot, self.within(self.add(self.load(bodies.length, slot), 1), 1, MAX_ELEMENTS));
        self.link_new(kind, node, index);
    }

    /// Gives a trail a new head.
    pub fn add_node(&self, kind: KindId, slot: Val, index: Val) {
        let Some(bodies) = self.columns(kind).bodies else { return };
        let (node, newest) = (self.take_nodes(kind, bodies, ONE), self.load(bodies.newest, slot));
        self.branch(
            self.eq(newest, 0),
            || self.store(bodies.oldest, slot, node),
            || self.store(bodies.onward, newest, node),
        );
        self.store(bodies.newest, slot, node);
        self.place_node(kind, bodies, slot, node, index);
    }

    fn give_back(&self, bodies: Bodies, node: Val) {
        self.store(bodies.onward, node, bodies.free);
        self.set(bodies.free, node);
    }

    fn free_node(&self, kind: KindId, bodies: Bodies, node: Val) {
        self.unlink(kind, node, self.load(bodies.cell, node));
        if !bodies.is_shape {
            self.give_back(bodies, node);
        }
    }

    pub fn free_body(&self, kind: KindId, slot: Val) {
        let Some(bodies) = self.columns(kind).bodies else { return };
        self.each_body_node(bodies, slot, |node| self.free_node(kind, bodies, node));
        if bodies.is_shape {
            let first = self.load(bodies.oldest, slot);
            self.store(bodies.owner, first, self.load(bodies.length, slot));
            self.give_back(bodies, first);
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
