//! The variables in scope, and the kinds whose handles are held.

use super::Storage;
use super::layout::Layout;
use super::value::Value;
use crate::hir::{KindId, Type, VarId};
use crate::ir::Val;
use crate::lower::emit::ZERO;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Binding {
    Value(Value),
    Place(Place),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Place {
    /// An entry of a layout, and the variable that it is a part of; for a mover's field, its kind's `self`
    /// if it holds lists, and otherwise none.
    Stored { layout: Layout, at: Val, owner: Option<VarId> },
    /// A mover's `pos`, whose change is an arrival.
    Pos(KindId, Val),
    /// The row (0) or column (1) of a cell.
    Axis(Box<Place>, usize),
}

impl Binding {
    pub fn stored(var: VarId, layout: Layout) -> Self {
        Binding::Place(Place::Stored { layout, at: ZERO, owner: Some(var) })
    }
}

impl Storage<'_> {
    pub fn scoped<T>(&self, body: impl FnOnce() -> T) -> T {
        let depth = self.scope.borrow().len();
        let result = body();
        for (var, hidden) in self.scope.borrow_mut().drain(depth..).rev() {
            self.bindings.borrow_mut()[var.0] = hidden;
        }
        result
    }

    pub fn introduce(&self, var: VarId, binding: Binding) {
        let hidden = self.bindings.borrow_mut()[var.0].replace(binding);
        self.scope.borrow_mut().push((var, hidden));
    }

    /// Lowers a body in which the variables have these values.
    pub fn with<T>(&self, values: &[(VarId, Value)], body: impl FnOnce() -> T) -> T {
        self.scoped(|| {
            values.iter().for_each(|(var, value)| self.introduce(*var, Binding::Value(value.clone())));
            body()
        })
    }

    pub fn binding(&self, var: VarId) -> Option<Binding> {
        self.bindings.borrow()[var.0].clone()
    }

    /// Lowers a body during which values of these types are held outside any variable.
    pub fn pinning<T>(&self, types: &[&Type], body: impl FnOnce() -> T) -> T {
        let depth = self.pinned.borrow().len();
        self.pinned.borrow_mut().extend(self.all_kinds().filter(|&kind| types.iter().any(|ty| ty.holds(kind))));
        let result = body();
        self.pinned.borrow_mut().truncate(depth);
        result
    }

    pub fn pinning_all<T>(&self, body: impl FnOnce() -> T) -> T {
        let movers: Vec<_> = self.all_kinds().map(Type::Mover).collect();
        self.pinning(&movers.iter().collect::<Vec<_>>(), body)
    }

    /// Whether a variable in scope, or any mover, can hold a handle of this kind.
    pub fn has_handles(&self, kind: KindId) -> bool {
        let borrows_field =
            |var| matches!(self.binding(var), Some(Binding::Place(place)) if self.variable_behind(&place).is_none());
        self.scope.borrow().iter().any(|&(var, _)| self.program.variables[var.0].ty.holds(kind) || borrows_field(var))
            || self.program.kinds.iter().flat_map(|other| &other.fields).any(|field| field.ty.holds(kind))
    }

    pub fn kind_with_this(&self, var: VarId) -> Option<KindId> {
        self.program.kinds.iter().position(|kind| kind.this == var).map(KindId)
    }

    /// None for a part of a mover.
    pub fn variable_behind(&self, place: &Place) -> Option<VarId> {
        let Place::Stored { owner, .. } = place else { return None };
        owner.filter(|&owner| self.kind_with_this(owner).is_none())
    }

    pub fn is_pinned(&self, kind: KindId) -> bool {
        self.pinned.borrow().contains(&kind)
    }

    pub fn scope_length(&self) -> usize {
        self.scope.borrow().len()
    }

    /// Whether a variable has been bound since the scope had this length.
    pub fn is_bound_since(&self, var: VarId, length: usize) -> bool {
        self.scope.borrow().iter().skip(length).any(|&(own, _)| own == var)
    }

    pub fn in_scope(&self) -> Vec<VarId> {
        self.scope.borrow().iter().map(|(var, _)| *var).collect()
    }
}
