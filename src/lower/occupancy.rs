//! Who stands on each cell, in order of arrival. A kind keeps this index only if the file looks it up by cell.
//!
//! Each cell has a doubly linked list of nodes. A node is a slot, or one cell of a body; 0 is no node.

use super::Lowerer;
use super::value::{Cell, ZERO};
use crate::hir::{Expr, KindId};
use crate::ir::{Buf, MAX_ELEMENTS, Val};

#[derive(Clone, Copy)]
pub(super) struct Occupancy {
    pub first: Buf,
    pub later: Buf,
    /// For a cell's first node, this is its last.
    pub earlier: Buf,
}

impl Lowerer<'_> {
    pub fn new_occupancy(&self) -> Occupancy {
        Occupancy { first: self.zero_grid(), later: self.column(), earlier: self.column() }
    }

    fn occupancy(&self, kind: KindId) -> Occupancy {
        self.needs.borrow_mut().occupancy.insert(kind);
        self.columns(kind).occupancy.unwrap_or_else(|| self.new_occupancy())
    }

    pub fn link(&self, kind: KindId, node: Val, index: Val) {
        let Some(Occupancy { first, later, earlier }) = self.columns(kind).occupancy else { return };
        let head = self.load(first, index);
        self.store(later, node, 0);
        let alone = || {
            self.store(first, index, node);
            self.store(earlier, node, node);
        };
        self.branch(self.eq(head, 0), alone, || {
            let tail = self.load(earlier, head);
            self.store(later, tail, node);
            self.store(earlier, node, tail);
            self.store(earlier, head, node);
        });
    }

    pub fn unlink(&self, kind: KindId, node: Val, index: Val) {
        let Some(Occupancy { first, later, earlier }) = self.columns(kind).occupancy else { return };
        let before = self.load(earlier, node);
        self.branch(
            self.eq(before, node),
            || self.store(first, index, 0),
            || {
                let (head, after) = (self.load(first, index), self.load(later, node));
                self.branch(
                    self.eq(head, node),
                    || self.store(first, index, after),
                    || self.store(later, before, after),
                );
                self.store(earlier, self.select(self.eq(after, 0), head, after), before);
            },
        );
    }

    /// Whether a node is the only one on its cell.
    pub fn is_alone(&self, kind: KindId, node: Val) -> Val {
        self.eq(self.load(self.occupancy(kind).earlier, node), node)
    }

    pub fn first_node(&self, kind: KindId, index: Val) -> Val {
        self.load(self.occupancy(kind).first, index)
    }

    pub fn later_node(&self, kind: KindId, node: Val) -> Val {
        self.load(self.occupancy(kind).later, node)
    }

    pub fn owner(&self, kind: KindId, node: Val) -> Val {
        self.columns(kind).bodies.map_or(node, |bodies| self.load(bodies.owner, node))
    }

    /// `KIND[c]`.
    pub fn occupant(&self, expr: &Expr, kind: KindId, cell: Cell) -> Val {
        let node = self.first_node(kind, self.cell_index(expr, cell));
        let message = format!("no {} stands on {{cell}}", self.program.kinds[kind.0].name);
        self.when(self.eq(node, 0), || self.miss(expr, || self.about_cell(&message, cell)));
        self.owner(kind, node)
    }

    /// Visits the movers on a cell. The body does not move or remove them.
    pub fn each_occupant(&self, kind: KindId, index: Val, body: impl FnOnce(Val)) {
        let node = self.var(self.first_node(kind, index));
        self.forever(|done| {
            let current = self.get(node);
            self.leave_if(self.eq(current, 0), done);
            self.set(node, self.later_node(kind, current));
            body(self.owner(kind, current));
        });
    }

    /// Visits the node and the index of each cell that a mover covers.
    pub fn each_node(&self, kind: KindId, slot: Val, body: impl FnOnce(Val, Val)) {
        match self.columns(kind).bodies {
            Some(bodies) => self.each_body_node(bodies, slot, |node| body(node, self.load(bodies.cell, node))),
            None => body(slot, self.load(self.columns(kind).pos, slot)),
        }
    }

    /// Empties the cells' lists, or with `present` fills them again from the links, which is all that a snapshot keeps.
    pub fn set_first_nodes(&self, kind: KindId, present: bool) {
        let Some(Occupancy { first, later, earlier }) = self.columns(kind).occupancy else { return };
        self.each_in_spawn_order(kind, |slot| {
            self.each_node(kind, slot, |node, index| {
                if present {
                    self.when(self.eq(self.load(later, self.load(earlier, node)), 0), || {
                        self.store(first, index, node)
                    });
                } else {
                    self.store(first, index, ZERO);
                }
            });
        });
    }

    /// Rewrites the links to name the slots that movers will have once the gaps are closed.
    pub fn renumber_links(&self, kind: KindId) {
        let columns = self.columns(kind);
        let (Some(Occupancy { first, later, earlier }), None) = (columns.occupancy, columns.bodies) else { return };
        let (renumbered, kept) = (self.column(), self.var(0));
        self.reserve(renumbered, self.add(columns.count, 1));
        self.store(renumbered, 0, 0);
        self.each_in_spawn_order(kind, |slot| {
            self.advance(kept);
            self.store(renumbered, slot, self.within(kept, 1, MAX_ELEMENTS));
        });
        self.each_in_spawn_order(kind, |slot| {
            // A new number is never above the old, so a first node that is already renumbered matches no later slot.
            let index = self.load(columns.pos, slot);
            self.when(self.eq(self.load(first, index), slot), || self.store(first, index, self.load(renumbered, slot)));
            for links in [later, earlier] {
                self.store(links, slot, self.load(renumbered, self.load(links, slot)));
            }
        });
    }
}
