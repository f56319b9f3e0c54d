//! Shapes and trails: each mover has a node for each cell, from a pool.
//!
//! A shape's nodes are one block, and a trail's a chain from tail to head.

use super::Kinds;
use crate::diagnostic::Span;
use crate::hir::{Action, Body, Expr, KindId, MoverField};
use crate::ir::{Buf, MAX_ELEMENTS, Val, Var};
use crate::lower::board::Cell;
use crate::lower::emit::{ONE, ZERO};
use crate::lower::values::{BackLinks, HomeId, Layout, Leaf, Sequence, TrailWalk, Value, View};

const FREE_BLOCKS_TRIED: i64 = 16;

#[derive(Clone, Copy)]
pub(crate) struct Bodies {
    is_shape: bool,
    oldest: Buf,
    newest: Buf,
    pub length: Buf,
    pub(super) cell: Buf,
    pub owner: Buf,
    /// The next node of a trail, or the next free node or block; 0 after the last. A free block's `owner` is its length.
    onward: Buf,
    back: Option<BackLinks>,
    /// The last node that has been used.
    pub nodes: Var,
    pub free: Var,
}

impl Bodies {
    pub fn by_slot(&self) -> [Buf; 3] {
        [self.oldest, self.newest, self.length]
    }

    pub fn by_node(&self) -> Vec<Buf> {
        let back = self.back.iter().flat_map(|back| [back.near, back.far, back.jump]);
        [self.cell, self.owner, self.onward].into_iter().chain(back).collect()
    }

    pub fn new(e: &Kinds, kind: KindId) -> Bodies {
        let [oldest, newest, length, cell, owner, onward] = std::array::from_fn(|_| e.column());
        let is_shape = e.kind(kind).shape().is_some();
        let is_walked = !is_shape && e.usage.mentioned_fields.contains(&(kind, MoverField::Cells));
        let back = is_walked.then(|| BackLinks { jump: e.column(), near: e.column(), far: e.column() });
        let (nodes, free) = (e.new_var(), e.new_var());
        Bodies { is_shape, oldest, newest, length, cell, owner, onward, back, nodes, free }
    }

    pub fn each_node(self, e: &Kinds, slot: Val, body: impl FnOnce(Val)) {
        let oldest = e.load(self.oldest, slot);
        if self.is_shape {
            let end = e.add(oldest, e.load(self.length, slot));
            return e.count_up(oldest, end, |node| body(e.within(node, 1, MAX_ELEMENTS)));
        }
        let next = e.var(oldest);
        e.looping(|done| {
            let node = e.get(next);
            e.leave_if(e.eq(node, 0), done);
            e.set(next, e.load(self.onward, node));
            body(node);
        });
    }

    /// The first of so many nodes in a row: some that were freed lately, if they are as many.
    fn take_nodes(self, e: &Kinds, kind: KindId, count: Val) -> Val {
        let (freed, before) = (e.var(self.free), e.var(0));
        if self.is_shape {
            e.block(|done| {
                e.count_up(0, FREE_BLOCKS_TRIED, |_| {
                    e.leave_if(e.eq(freed, 0), done);
                    e.leave_if(e.eq(e.load(self.owner, freed), count), done);
                    e.set(before, freed);
                    e.set(freed, e.load(self.onward, freed));
                });
                e.set(freed, 0);
            });
        }
        let reuse = || {
            let after = e.load(self.onward, freed);
            e.branch(e.eq(before, 0), || e.set(self.free, after), || e.store(self.onward, before, after));
            e.get(freed)
        };
        e.choose(e.ne(freed, 0), reuse, || {
            let (first, last) = (e.add(self.nodes, 1), e.add(self.nodes, count));
            self.by_node().into_iter().chain(e.columns(kind).links()).for_each(|buf| e.reserve(buf, e.add(last, 1)));
            e.set(self.nodes, e.within(last, 1, MAX_ELEMENTS));
            e.within(first, 1, MAX_ELEMENTS)
        })
    }

    fn place_node(self, e: &Kinds, kind: KindId, slot: Val, node: Val, index: Val) {
        e.store(self.cell, node, index);
        e.store(self.owner, node, slot);
        e.store(self.onward, node, 0);
        e.store(self.length, slot, e.within(e.add(e.load(self.length, slot), 1), 1, MAX_ELEMENTS));
        e.link_new(kind, node, index);
    }

    fn give_back(self, e: &Kinds, node: Val) {
        e.store(self.onward, node, self.free);
        e.set(self.free, node);
    }

    fn free_node(self, e: &Kinds, kind: KindId, node: Val) {
        e.unlink(kind, node, e.load(self.cell, node));
        if !self.is_shape {
            self.give_back(e, node);
        }
    }

    fn walk_from_head(self, e: &Kinds, slot: Val) -> Option<TrailWalk> {
        let (back, head) = (self.back?, e.load(self.newest, slot));
        Some(TrailWalk { back, cell: self.cell, head, node: e.var(head), behind: e.var(0) })
    }

    /// Links a node that is about to become the head. A link that leads past the tail is never followed.
    fn link_back(self, e: &Kinds, slot: Val, node: Val) {
        let Some(BackLinks { near, far, jump }) = self.back else { return };
        let (head, length) = (e.load(self.newest, slot), e.load(self.length, slot));
        [(near, head), (far, head), (jump, ONE)].into_iter().for_each(|(column, value)| e.store(column, node, value));
        e.block(|done| {
            e.leave_if(e.eq(length, 0), done);
            let (steps, landing) = (e.load(jump, head), e.load(far, head));
            e.leave_if(e.le(length, steps), done);
            // Two equal jumps and a step make one.
            e.leave_if(e.ne(e.load(jump, landing), steps), done);
            e.store(far, node, e.load(far, landing));
            e.store(jump, node, e.within(e.add(e.mul(steps, 2), 1), 1, 2 * MAX_ELEMENTS));
        });
    }
}

impl Kinds<'_> {
    /// Gives a new mover its body. `offsets` gives the value of a `shape`.
    pub fn grow_body(&self, kind: KindId, slot: Val, index: Val, span: Span, offsets: impl FnOnce(&Expr) -> View) {
        let Some(bodies) = self.columns(kind).bodies else { return };
        bodies.by_slot().into_iter().chain(self.columns(kind).links_by_slot()).for_each(|buf| self.store(buf, slot, 0));
        self.columns(kind).anchors.into_iter().for_each(|own| own.link(self, kind, slot, index));
        let Body::Shape(shape) = &self.kind(kind).body else { return self.add_node(kind, slot, index) };
        let offsets = offsets(shape);
        self.fail_if(self.eq(offsets.len, 0), shape.span, "a shape needs at least one cell", &[]);
        let first = bodies.take_nodes(self, kind, offsets.len);
        self.store(bodies.oldest, slot, first);
        self.count_up(0, offsets.len, |nth| {
            let cell = self.offset(Cell::On(index, None), self.item(&offsets, nth).dir(), span);
            let node = self.within(self.add(first, nth), 1, MAX_ELEMENTS);
            bodies.place_node(self, kind, slot, node, self.standing_place(kind, cell, span));
        });
    }

    /// Gives a trail a new head.
    pub fn add_node(&self, kind: KindId, slot: Val, index: Val) {
        let Some(bodies) = self.columns(kind).bodies else { return };
        let (node, newest) = (bodies.take_nodes(self, kind, ONE), self.load(bodies.newest, slot));
        let start = || self.store(bodies.oldest, slot, node);
        self.branch(self.eq(newest, 0), start, || self.store(bodies.onward, newest, node));
        bodies.link_back(self, slot, node);
        self.store(bodies.newest, slot, node);
        bodies.place_node(self, kind, slot, node, index);
    }

    pub(super) fn free_body(&self, kind: KindId, slot: Val) {
        let Some(bodies) = self.columns(kind).bodies else { return };
        let columns = self.columns(kind);
        columns.anchors.into_iter().for_each(|own| own.unlink(self, kind, slot, self.load(columns.pos, slot)));
        bodies.each_node(self, slot, |node| bodies.free_node(self, kind, node));
        if bodies.is_shape {
            let first = self.load(bodies.oldest, slot);
            self.store(bodies.owner, first, self.load(bodies.length, slot));
            bodies.give_back(self, first);
        }
    }

    pub fn trim_trail(&self, kind: KindId, slot: Val, wanted: Val) {
        let Some(bodies) = self.columns(kind).bodies else { return };
        self.looping(|done| {
            let length = self.load(bodies.length, slot);
            self.leave_if(self.le(length, wanted), done);
            let tail = self.load(bodies.oldest, slot);
            self.store(bodies.oldest, slot, self.load(bodies.onward, tail));
            self.store(bodies.length, slot, self.within(self.sub(length, 1), 1, MAX_ELEMENTS));
            bodies.free_node(self, kind, tail);
        });
    }

    /// Changes the `pos` of a mover with a body, and nothing else.
    pub fn move_anchor(&self, kind: KindId, slot: Val, index: Val) {
        let columns = self.columns(kind);
        columns.anchors.into_iter().for_each(|own| own.unlink(self, kind, slot, self.load(columns.pos, slot)));
        self.store(columns.pos, slot, index);
        columns.anchors.into_iter().for_each(|own| own.link(self, kind, slot, index));
    }

    /// Moves every cell of a shape, and its `pos`, to where `to` says.
    pub fn shift_body(&self, kind: KindId, slot: Val, to: &dyn Fn(Val) -> Val) {
        self.lift_body(kind, slot);
        self.lay_body(kind, slot, to);
    }

    /// Takes a shape off its cells, until `lay_body`.
    pub fn lift_body(&self, kind: KindId, slot: Val) {
        if self.columns(kind).occupancy.is_some() {
            self.each_node(kind, slot, |node, index| self.unlink(kind, node, index));
        }
    }

    pub fn lay_body(&self, kind: KindId, slot: Val, to: &dyn Fn(Val) -> Val) {
        let columns = self.columns(kind);
        let Some(bodies) = columns.bodies else { return };
        self.move_anchor(kind, slot, to(self.load(columns.pos, slot)));
        self.each_node(kind, slot, |node, from| {
            let index = to(from);
            self.store(bodies.cell, node, index);
            self.link(kind, node, index);
        });
    }

    /// Whether a step off the board can lead to the far side.
    pub fn can_wrap(&self, kind: KindId) -> bool {
        self.wraps() || self.kind(kind).has_action(|action| matches!(action, Action::Wrap))
    }

    /// Assigns the `pos` of a shape.
    pub(super) fn carry_body(&self, kind: KindId, slot: Val, index: Val, span: Span) {
        if self.can_wrap(kind) {
            return self.put_back(kind, slot, index);
        }
        let offset = self.offset_between(self.position(kind, slot), index);
        self.shift_body(kind, slot, &|cell| self.standing_place(kind, Cell::Step(cell, offset), span));
    }

    /// Puts a mover without a trail on a cell where it has stood. A shape may have lain across an edge there.
    pub fn put_back(&self, kind: KindId, slot: Val, index: Val) {
        if self.columns(kind).bodies.is_none() {
            return self.arrive_at(kind, slot, index);
        }
        let offset = self.offset_between(self.position(kind, slot), index);
        self.shift_body(kind, slot, &|cell| self.wrapped_step(cell, offset));
    }

    pub(super) fn renumber_bodies(&self, kind: KindId) {
        let Some(own) = self.columns(kind).bodies else { return };
        self.each_in_spawn_order(kind, |slot| own.each_node(self, slot, |node| self.store(own.owner, node, slot)));
    }

    /// `.cells`, which for a trail start at the head. The kind's `this` stands as their owner.
    pub(super) fn body_cells(&self, expr: &Expr, kind: KindId, slot: Val) -> Value {
        let Some(bodies) = self.columns(kind).bodies else {
            return Value::Items(vec![Value::at(self.position(kind, slot))]);
        };
        let (items, start) = match bodies.walk_from_head(self, slot) {
            Some(walk) => (Layout::Computed(Sequence::Trail(walk)), ZERO),
            None => (Layout::Index(Leaf::Buf(bodies.cell), HomeId::of(expr)), self.load(bodies.oldest, slot)),
        };
        let (len, owner) = (self.load(bodies.length, slot), Some(self.kind(kind).this));
        Value::List(View { items, start, len, owner })
    }
}
