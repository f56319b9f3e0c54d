//! Looks ahead of a mover, and finds the first of its rules that applies there. `step` and `push` act on the answer.

use crate::hir::{Action, Body, KindId, Test};
use crate::ir::{Label, Val, Var};
use crate::lower::Lowerer;
use crate::lower::board::{Cell, Dir, Parts};
use crate::lower::emit::{ONE, ZERO};
use crate::lower::values::Value;

/// A mover looking ahead.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    pub kind: KindId,
    pub slot: Val,
    pub from: Val,
    pub dir: Dir,
    /// From each of its cells to the one ahead: `dir`, unless it jumps.
    pub offset: Dir,
    /// Whether a `when` or `meets` has made it jump, which rules out those that could again.
    pub has_jumped: Val,
    /// The cell that `pos` will enter, once the edge has been dealt with.
    pub next: Var,
}

/// What the rule being lowered has found ahead.
#[derive(Clone, Copy)]
pub(crate) enum Obstacle {
    /// The label leads on to the other rules.
    Edge(Label),
    Terrain,
    Mover(KindId, Val),
}

/// Is given a rule's number, or none for an edge that has no rule; what is ahead; and the rule's `next`.
type Decide<'a> = &'a dyn Fn(Option<usize>, Obstacle, Value);

impl Lowerer<'_> {
    pub(super) fn probe_for(&self, kind: KindId, slot: Val, dir: Dir) -> Probe {
        Probe { kind, slot, from: self.position(kind, slot), dir, offset: dir, has_jumped: ZERO, next: self.new_var() }
    }

    /// Finds the first rule that applies and calls `decide` with its variables bound. Then it leaves for `decided`.
    /// At the edge, `decide` does not come back.
    pub(super) fn test_rules(&self, probe: Probe, ahead: Option<Val>, decided: Label, decide: Decide) {
        let declared = self.kind(probe.kind);
        let decide = |rule, obstacle, next: Value| {
            self.with(&[(declared.next, next.clone())], || decide(rule, obstacle, next));
            self.leave(decided);
        };
        let beyond = Cell::Step(probe.from, probe.offset);
        self.block(|past_edge| {
            let next = ahead.filter(|_| !self.is_shape(probe.kind)).unwrap_or_else(|| {
                self.locate_body(probe, || {
                    let edge = declared.rules.iter().position(|rule| matches!(rule.test, Test::Edge));
                    decide(edge, Obstacle::Edge(past_edge), Value::Cell(beyond));
                })
            });
            self.set(probe.next, next);
        });
        for (number, rule) in declared.rules.iter().enumerate() {
            let applies = if rule.acts(&Action::is_jump) { self.not(probe.has_jumped) } else { ONE };
            self.when(applies, || match &rule.test {
                Test::Edge => {}
                Test::When(test) => self.each_cell_ahead(probe, |next| {
                    self.with(&[(declared.next, Value::at(next))], || {
                        self.provided([test], || decide(Some(number), Obstacle::Terrain, Value::at(next)))
                    });
                }),
                Test::Meets { kind, other } => self.each_cell_ahead(probe, |next| {
                    self.meeting(probe, *kind, next, |slot| {
                        let met = Obstacle::Mover(*kind, slot);
                        self.with(&[(*other, slot.into())], || decide(Some(number), met, Value::at(next)));
                    });
                }),
            });
        }
    }

    pub(super) fn is_shape(&self, kind: KindId) -> bool {
        matches!(self.kind(kind).body, Body::Shape(_))
    }

    /// The cell ahead of `pos`. If any of the mover would leave the board, `at_edge` runs and does not come back.
    fn locate_body(&self, probe: Probe, at_edge: impl FnOnce()) -> Val {
        let beyond = Cell::Step(probe.from, probe.offset);
        if self.edge_action(probe.kind).is_some() {
            return self.locate_unseen(probe.from, probe.offset, at_edge);
        }
        if !self.is_shape(probe.kind) || self.wraps() {
            return self.locate(beyond, at_edge);
        }
        let any_cell = |is_off: &dyn Fn(Cell) -> (Val, Val)| {
            let (off, next) = is_off(beyond);
            let any = self.var(off);
            self.each_node(probe.kind, probe.slot, |_, index| {
                self.set(any, self.or(any, is_off(Cell::Step(index, probe.offset)).0))
            });
            (self.get(any), next)
        };
        let (leaves, next) = any_cell(&|cell| self.try_locate(cell));
        // What leaves the window of an endless board need not cross an edge.
        let crosses = || if self.shape().is_endless() { any_cell(&|cell| self.try_enter(cell)).0 } else { ONE };
        self.when(leaves, || self.when(crosses(), at_edge));
        self.inside(next)
    }

    /// For each axis, whether a step would take any of the mover over an edge.
    pub(super) fn crossings(&self, probe: Probe) -> Parts {
        let axes = [(); 3].map(|()| self.var(0));
        let note = |index| {
            for (any, crosses) in axes.into_iter().zip(self.crossed_edges(index, probe.offset)) {
                self.set(any, self.or(any, crosses));
            }
        };
        note(probe.from);
        if self.is_shape(probe.kind) {
            self.each_node(probe.kind, probe.slot, |_, index| note(index));
        }
        axes.map(|crosses| self.get(crosses))
    }

    /// The cell one step on from one of a mover's, once the edge has been dealt with.
    pub(super) fn onward(&self, probe: Probe, from: Val) -> Val {
        let (wraps, cell) = (self.can_wrap(probe.kind), Cell::Step(from, probe.offset));
        let (off, index) = if wraps { self.try_enter(cell) } else { self.try_locate(cell) };
        self.inside(if wraps { self.choose(off, || self.wrapped_step(from, probe.offset), || index) } else { index })
    }

    pub(super) fn each_cell_ahead(&self, probe: Probe, body: impl FnOnce(Val)) {
        if self.is_shape(probe.kind) {
            self.each_node(probe.kind, probe.slot, |_, index| body(self.onward(probe, index)));
        } else {
            body(self.get(probe.next));
        }
    }

    /// Whether the index can have a mover on a cell that it is about to enter, its trail aside.
    fn can_find_itself_ahead(&self, probe: Probe) -> bool {
        let is_indexed_elsewhere = self.acting_as(probe.kind, probe.slot).is_some_and(|acting| acting.pos.is_some());
        match self.kind(probe.kind).body {
            Body::Point => is_indexed_elsewhere || !self.goes_straight(probe.kind),
            Body::Shape(_) => true,
            Body::Trail(_) => false,
        }
    }

    /// Whether every step leads to `pos + dir`.
    pub(super) fn goes_straight(&self, kind: KindId) -> bool {
        !self.shape().may_wrap() && !self.can_wrap(kind) && !self.kind(kind).jumps()
    }

    /// Runs `met` with the earliest arrival of a kind on a cell. A mover meets its own trail, but not itself otherwise.
    pub(super) fn meeting(&self, probe: Probe, kind: KindId, index: Val, met: impl FnOnce(Val)) {
        self.when(self.is_occupied(kind, index), || {
            self.block(|nobody| {
                let node = self.var(self.first_node(kind, index));
                if kind == probe.kind && self.can_find_itself_ahead(probe) {
                    self.looping(|done| {
                        self.leave_if(self.ne(self.owner(kind, self.get(node)), probe.slot), done);
                        self.set(node, self.later_node(kind, self.get(node)));
                        self.leave_if(self.eq(node, 0), nobody);
                    });
                }
                met(self.owner(kind, self.get(node)));
            })
        });
    }
}
