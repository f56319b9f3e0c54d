//! Shapes and trails: each mover has a node for each cell, from a pool.
//!
//! A shape's nodes are one block, and a trail's a chain from tail to head.

use super::Lowerer;
use super::sequence::Sequence;
use super::storage::{HomeId, Layout, Leaf};
use super::value::{Cell, Dir, ONE, Value, View, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Body, Effect, Expr, KindId, MoverField, Root, Type, VarId};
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
    back: Option<BackLinks>,
    /// The last node that has been used.
    pub nodes: Var,
    pub free: Var,
}

/// Links toward the tail, for a trail whose `cells` are read. The jumps follow skew binary numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BackLinks {
    /// By node: the one before it, and the one that is `jump` steps before it.
    near: Buf,
    far: Buf,
    jump: Buf,
}

/// Finds any node of a trail in a few jumps, and the one after the last found in a single step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TrailWalk {
    back: BackLinks,
    cell: Buf,
    pub head: Val,
    /// The node found last, and how far behind the head it is.
    node: Var,
    behind: Var,
}

impl Bodies {
    pub fn by_slot(&self) -> [Buf; 3] {
        [self.oldest, self.newest, self.length]
    }

    pub fn by_node(&self) -> Vec<Buf> {
        [self.cell, self.owner, self.onward]
            .into_iter()
            .chain(self.back.iter().flat_map(|back| [back.near, back.far, back.jump]))
            .collect()
    }
}

impl Lowerer<'_> {
    pub fn new_bodies(&self, kind: KindId) -> Bodies {
        let [oldest, newest, length, cell, owner, onward] = std::array::from_fn(|_| self.column());
        let is_shape = self.program.kinds[kind.0].shape().is_some();
        let back = (!is_shape && self.effects.mentioned_fields.contains(&(kind, MoverField::Cells)))
            .then(|| BackLinks { jump: self.column(), near: self.column(), far: self.column() });
        let (nodes, free) = (self.new_var(), self.new_var());
        Bodies { is_shape, oldest, newest, length, cell, owner, onward, back, nodes, free }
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
        bodies.by_slot().into_iter().chain(self.columns(kind).links_by_slot()).for_each(|buf| self.store(buf, slot, 0));
        self.link_in(kind, self.columns(kind).anchors, slot, index);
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
        self.link_back(bodies, slot, node);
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
        self.unlink_in(kind, self.columns(kind).anchors, slot, self.load(self.columns(kind).pos, slot));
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

    /// Changes the `pos` of a mover with a body, and nothing else.
    pub fn move_anchor(&self, kind: KindId, slot: Val, index: Val) {
        let columns = self.columns(kind);
        self.unlink_in(kind, columns.anchors, slot, self.load(columns.pos, slot));
        self.store(columns.pos, slot, index);
        self.link_in(kind, columns.anchors, slot, index);
    }

    /// Moves every cell of a shape, and its `pos`, to where `to` says.
    pub fn shift_body(&self, kind: KindId, slot: Val, to: &dyn Fn(Val) -> Val) {
        let columns = self.columns(kind);
        let Some(bodies) = columns.bodies else { return };
        self.move_anchor(kind, slot, to(self.load(columns.pos, slot)));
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

    /// `.cells`, which for a trail start at the head. The kind's `this` stands as their owner.
    pub fn body_cells(&self, expr: &Expr, kind: KindId, slot: Val) -> Value {
        let Some(bodies) = self.columns(kind).bodies else {
            return Value::Items(vec![Value::at(self.position(kind, slot))]);
        };
        let (items, start) = match self.walk_from_head(bodies, slot) {
            Some(walk) => (Layout::Computed(Sequence::Trail(walk)), ZERO),
            None => (Layout::Index(Leaf::Buf(bodies.cell), HomeId::of(expr)), self.load(bodies.oldest, slot)),
        };
        let (len, owner) = (self.load(bodies.length, slot), Some(self.program.kinds[kind.0].this));
        Value::List(View { items, start, len, owner })
    }

    pub fn kind_with_this(&self, var: VarId) -> Option<KindId> {
        self.program.kinds.iter().position(|kind| kind.this == var).map(KindId)
    }

    pub fn may_move_bodies(&self, expr: &Expr, kind: KindId) -> bool {
        let moves = |effect| match effect {
            Effect::Writes(place) => self.effects.root(place) == Some(Root::Field(kind, MoverField::Pos)),
            _ => matches!(effect, Effect::Moves(_) | Effect::Removes(_)),
        };
        self.program.find_effect(expr, moves).is_some()
    }

    fn walk_from_head(&self, bodies: Bodies, slot: Val) -> Option<TrailWalk> {
        let (back, head) = (bodies.back?, self.load(bodies.newest, slot));
        Some(TrailWalk { back, cell: bodies.cell, head, node: self.var(head), behind: self.var(0) })
    }

    pub fn trail_cell(&self, TrailWalk { back, cell, head, node, behind }: TrailWalk, nth: Val) -> Val {
        self.when(self.lt(nth, behind), || {
            self.set(node, head);
            self.set(behind, 0);
        });
        self.forever(|done| {
            self.leave_if(self.eq(behind, nth), done);
            let landing = self.add(behind, self.load(back.jump, node));
            let jumps = self.le(landing, nth);
            self.set(node, self.select(jumps, self.load(back.far, node), self.load(back.near, node)));
            self.set(behind, self.within(self.select(jumps, landing, self.add(behind, 1)), 0, MAX_ELEMENTS));
        });
        self.load(cell, node)
    }

    /// Links a node that is about to become the head. A link that leads past the tail is never followed.
    fn link_back(&self, bodies: Bodies, slot: Val, node: Val) {
        let Some(BackLinks { near, far, jump }) = bodies.back else { return };
        let (head, length) = (self.load(bodies.newest, slot), self.load(bodies.length, slot));
        [(near, head), (far, head), (jump, ONE)]
            .into_iter()
            .for_each(|(column, value)| self.store(column, node, value));
        self.block(|done| {
            self.leave_if(self.eq(length, 0), done);
            let (steps, landing) = (self.load(jump, head), self.load(far, head));
            self.leave_if(self.le(length, steps), done);
            // Two equal jumps and a step make one.
            self.leave_if(self.ne(self.load(jump, landing), steps), done);
            self.store(far, node, self.load(far, landing));
            self.store(jump, node, self.within(self.add(self.mul(steps, 2), 1), 1, 2 * MAX_ELEMENTS));
        });
    }
}
