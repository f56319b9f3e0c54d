//! The mover whose clauses are being lowered, and its heading.

use super::Kinds;
use crate::diagnostic::Span;
use crate::hir::{KindId, MoverField};
use crate::ir::{Val, Var};
use crate::lower::board::Dir;
use crate::lower::values::Layout;

/// A mover whose clauses are being lowered. Its `pos` and `dir` may be held in variables meanwhile.
#[derive(Clone)]
pub(crate) struct Acting {
    pub kind: KindId,
    pub slot: Val,
    pub pos: Option<HeldPos>,
    pub dir: Option<Layout>,
    /// Whether it is sure to be there for as long as they run.
    pub lasts: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct HeldPos {
    pub index: Var,
    pub arrived: Var,
}

impl Acting {
    pub fn in_place(kind: KindId, slot: Val) -> Self {
        Acting { kind, slot, pos: None, dir: None, lasts: false }
    }
}

impl Kinds<'_> {
    pub fn acting<T>(&self, acting: Acting, body: impl FnOnce() -> T) -> T {
        let (kind, slot) = (acting.kind, acting.slot);
        self.with_actors([self.actors(), vec![acting]].concat(), || self.as_mover(kind, slot, body))
    }

    pub fn actors(&self) -> Vec<Acting> {
        self.acting.borrow().clone()
    }

    /// Lowers a body inside the clauses of just these movers. Errors name the last.
    pub fn with_actors<T>(&self, actors: Vec<Acting>, body: impl FnOnce() -> T) -> T {
        let name = |own: &Acting| (self.kind(own.kind).name.clone(), self.ids[own.kind.0], own.slot);
        let (culprit, outer) = (self.culprit.replace(actors.last().map(name)), self.acting.replace(actors));
        let result = body();
        self.culprit.replace(culprit);
        self.acting.replace(outer);
        result
    }

    /// Whether the columns of some mover may be behind its variables.
    pub fn holds_a_mover(&self) -> bool {
        self.acting.borrow().iter().any(|acting| acting.dir.is_some())
    }

    pub fn acting_as(&self, kind: KindId, slot: Val) -> Option<Acting> {
        self.acting.borrow().iter().rfind(|acting| acting.kind == kind && acting.slot == slot).cloned()
    }

    pub fn heading(&self, kind: KindId, slot: Val) -> Dir {
        self.read_place(&self.field_place(kind, slot, MoverField::Dir)).dir()
    }

    pub fn set_heading(&self, kind: KindId, slot: Val, dir: Dir) {
        self.write_place(&self.field_place(kind, slot, MoverField::Dir), &dir.into(), Span::default());
    }

    /// Lowers one of a kind's clauses for the mover in a slot.
    pub fn as_mover<T>(&self, kind: KindId, slot: Val, body: impl FnOnce() -> T) -> T {
        self.with(&[(self.kind(kind).this, slot.into())], body)
    }
}
