//! The mover whose clauses are being lowered, and its heading.

use super::Lowerer;
use super::storage::Layout;
use super::value::Dir;
use crate::diagnostic::Span;
use crate::hir::{KindId, MoverField};
use crate::ir::{Val, Var};

/// A mover whose clauses are being lowered. Its `pos` and `dir` may be held in variables meanwhile.
#[derive(Clone)]
pub(super) struct Acting {
    pub kind: KindId,
    pub slot: Val,
    pub pos: Option<HeldPos>,
    pub dir: Option<Layout>,
}

#[derive(Clone, Copy)]
pub(super) struct HeldPos {
    pub index: Var,
    pub arrived: Var,
}

impl Acting {
    pub fn in_place(kind: KindId, slot: Val) -> Self {
        Acting { kind, slot, pos: None, dir: None }
    }

    pub fn held(&self, field: MoverField) -> Option<Layout> {
        self.dir.clone().filter(|_| field == MoverField::Dir)
    }
}

impl Lowerer<'_> {
    pub fn acting<T>(&self, acting: Acting, body: impl FnOnce() -> T) -> T {
        let (kind, slot) = (acting.kind, acting.slot);
        self.acting.borrow_mut().push(acting);
        let result = self.as_mover(kind, slot, body);
        self.acting.borrow_mut().pop();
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

    pub fn is_still(&self, dir: Dir) -> Val {
        self.eq(self.or(dir.0, dir.1), 0)
    }
}
