//! Variables and their scopes, places and assignment.

use super::Lowerer;
use super::storage::{HomeId, Layout};
use super::value::{Value, ZERO};
use crate::diagnostic::Span;
use crate::hir::{Arithmetic, Expr, ExprKind, KindId, MoverField, Type, VarId};
use crate::ir::Val;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Binding {
    Value(Value),
    Place(Place),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    /// An entry of a layout, and the variable that it is a part of; none for a mover's field.
    Stored { layout: Layout, at: Val, owner: Option<VarId> },
    /// A mover's `pos`, whose change is an arrival.
    Pos(KindId, Val),
    /// The row (0) or column (1) of a cell.
    Axis(Box<Place>, usize),
}

impl Lowerer<'_> {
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

    pub fn variable(&self, var: VarId) -> Value {
        let name = &self.program.variables[var.0].name;
        self.bound(&self.binding(var).unwrap_or_else(|| unreachable!("`{name}` is bound before it is used")))
    }

    pub fn bound(&self, binding: &Binding) -> Value {
        match binding {
            Binding::Value(value) => value.clone(),
            Binding::Place(place) => self.read_place(place),
        }
    }

    /// Binds a variable for the sake of `later`, the rest of its scope.
    pub fn declare(&self, var: VarId, value: &Expr, later: &[&Expr]) {
        if self.effects.assigned.contains(&var) {
            self.declare_stored(var, value);
        } else {
            self.introduce(var, Binding::Value(self.lasting(value, later)));
        }
    }

    pub fn declare_stored(&self, var: VarId, value: &Expr) {
        let variable = &self.program.variables[var.0];
        let layout = self.adopt_input(value).unwrap_or_else(|| {
            let home = self.home(&variable.ty, HomeId::of(variable));
            self.evaluate_into(&home, value);
            home
        });
        self.introduce(var, Binding::Place(Place::Stored { layout, at: ZERO, owner: Some(var) }));
    }

    /// The value of an expression, copied only if `later` could change it.
    pub fn lasting(&self, expr: &Expr, later: &[&Expr]) -> Value {
        let value = self.expr(expr);
        let changes = |owner| {
            later.iter().any(|later| match self.kind_with_this(owner) {
                Some(kind) => self.may_move_bodies(later, kind),
                None => self.effects.writes(later, owner),
            })
        };
        if value.owners().into_iter().any(changes) { self.detach(value, &expr.ty, HomeId::of(expr)) } else { value }
    }

    /// The values of some expressions, each as it was when its turn came.
    pub fn operands(&self, exprs: &[&Expr]) -> Vec<Value> {
        let types: Vec<_> = exprs.iter().map(|expr| &expr.ty).collect();
        let value = |index: usize| self.pinning(&types[..index], || self.lasting(exprs[index], &exprs[index + 1..]));
        (0..exprs.len()).map(value).collect()
    }

    pub fn place(&self, expr: &Expr) -> Place {
        let nowhere = || Place::Stored { layout: Layout::Tuple(Vec::new()), at: ZERO, owner: None };
        match &expr.kind {
            ExprKind::Var(var) => match self.binding(*var) {
                Some(Binding::Place(place)) => place,
                _ => nowhere(),
            },
            ExprKind::Field(mover, field) => match mover.mover_kind() {
                Some(kind) => self.field_place(kind, self.live_slot(kind, mover), *field),
                None => nowhere(),
            },
            ExprKind::Part(outer, index) => match self.place(outer) {
                place if outer.ty == Type::Cell => Place::Axis(Box::new(place), *index),
                Place::Stored { layout: Layout::Tuple(parts), at, owner } if *index < parts.len() => {
                    Place::Stored { layout: parts[*index].clone(), at, owner }
                }
                _ => nowhere(),
            },
            ExprKind::Index(outer, index) => {
                let index = self.expr(index);
                match self.read_place(&self.place(outer)) {
                    Value::Grid(layout, owner) => {
                        Place::Stored { layout, at: self.cell_index(expr, index.cell()), owner }
                    }
                    Value::List(view) => {
                        self.check_index(expr, index.scalar(), view.len);
                        Place::Stored {
                            at: self.add(view.start, index.scalar()),
                            layout: view.items,
                            owner: view.owner,
                        }
                    }
                    _ => nowhere(),
                }
            }
            _ => nowhere(),
        }
    }

    /// Binds a `var` parameter. One that the function never assigns may be given a variable that has no home.
    pub fn borrow_place(&self, var: VarId, place: &Expr) {
        let unchanging = self.effects.owner(place).is_some_and(|root| !self.effects.assigned.contains(&root))
            && !matches!(&place.whole().kind, ExprKind::Var(outer) if matches!(self.binding(*outer), Some(Binding::Place(_))));
        self.introduce(
            var,
            if unchanging { Binding::Value(self.expr(place)) } else { Binding::Place(self.place(place)) },
        );
    }

    pub fn field_place(&self, kind: KindId, slot: Val, field: MoverField) -> Place {
        let columns = self.columns(kind);
        let stored = |layout: &Layout| Place::Stored { layout: layout.clone(), at: slot, owner: None };
        match (field, self.acting_as(kind, slot).and_then(|acting| acting.held(field))) {
            (_, Some(layout)) if field == MoverField::Dir => stored(&layout),
            (MoverField::Dir, _) => stored(&columns.dir),
            (MoverField::Own(index), _) => stored(&columns.fields[index]),
            _ => Place::Pos(kind, slot),
        }
    }

    pub fn read_place(&self, place: &Place) -> Value {
        match place {
            Place::Stored { layout, at, owner } => self.read(layout, *at, *owner),
            Place::Pos(kind, slot) => Value::at(self.position(*kind, *slot)),
            Place::Axis(cell, axis) => {
                let (row, col) = self.row_col(self.read_place(cell).cell());
                [row, col][*axis].into()
            }
        }
    }

    pub fn write_place(&self, place: &Place, value: &Value, span: Span) {
        match place {
            Place::Stored { layout, at, .. } => self.write(layout, *at, value),
            Place::Pos(kind, slot) => self.put_mover(*kind, *slot, value.cell(), span),
            Place::Axis(cell, axis) => {
                let mut parts: [Val; 2] = self.row_col(self.read_place(cell).cell()).into();
                parts[*axis] = value.scalar();
                self.write_place(cell, &Value::Cell(self.cell_at(parts[0], parts[1])), span);
            }
        }
    }

    pub fn assign(&self, expr: &Expr, places: &[Expr], operator: Option<Arithmetic>, values: &[Expr]) {
        if let ([place @ Expr { kind: ExprKind::Var(_), .. }], None) = (places, operator)
            && let Place::Stored { layout: Layout::List(list), owner: Some(owner), .. } = self.place(place)
            && list.runs.is_none()
        {
            return self.replace_list(&list, owner, &values[0]);
        }
        let written: Vec<_> = places.iter().filter_map(|place| self.effects.owner(place)).collect();
        let own = |(value, expr): (Value, &Expr)| {
            let overwritten =
                value.owners().iter().any(|&owner| written.contains(&owner) || self.kind_with_this(owner).is_some());
            if overwritten { self.detach(value, &expr.ty, HomeId::of(expr)) } else { value }
        };
        let results: Vec<_> =
            self.operands(&values.iter().collect::<Vec<_>>()).into_iter().zip(values).map(own).collect();
        let mut types: Vec<_> = values.iter().map(|value| &value.ty).collect();
        // A field's slot is held while the later places are worked out.
        for place in &places[..places.len() - 1] {
            if let ExprKind::Field(mover, _) = &place.whole().kind {
                types.push(&mover.ty);
            }
        }
        let targets: Vec<_> = self.pinning(&types, || places.iter().map(|place| self.place(place)).collect());
        for (index, (target, value)) in targets.iter().zip(&results).enumerate() {
            let types = (&places[index].ty, &values[index].ty);
            if !self.defer_assignment(&places[index], target, operator, value, types.1) {
                self.update(target, operator, value, types, expr);
            }
        }
    }

    /// `types` are those of the place and of the value.
    pub fn update(
        &self,
        target: &Place,
        operator: Option<Arithmetic>,
        value: &Value,
        types: (&Type, &Type),
        expr: &Expr,
    ) {
        match (operator, target) {
            (None, _) => self.write_place(target, value, expr.span),
            (Some(operator), _) => {
                let result = self.arithmetic(expr, operator, (&self.read_place(target), types.0), (value, types.1));
                self.write_place(target, &result, expr.span);
            }
        }
    }
}
