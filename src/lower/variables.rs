//! Declaring and reading variables, and copying a value that could change before it is used.

use super::Lowerer;
use super::values::{Binding, HomeId, Value, element_type};
use crate::hir::{Effect, Expr, ExprKind, KindId, MoverField, Root, Type, VarId, Variable};
use crate::internals::Shortcut;

/// Whether any of it is known only as the program runs.
fn is_computed(value: &Value) -> bool {
    match value {
        Value::Items(parts) | Value::Tuple(parts) => parts.iter().any(is_computed),
        _ => matches!(value, Value::List(_)) || !value.registers().is_empty(),
    }
}

impl Lowerer<'_> {
    /// Whether it may change the `cells` of a mover, or a list in one of its fields.
    fn may_change_lists(&self, expr: &Expr, kind: KindId) -> bool {
        let moves = |effect| match effect {
            Effect::Writes(place) => match self.usage.root(place) {
                Some(Root::Field(own, MoverField::Own(field))) => {
                    own == kind && !self.kind(kind).fields[field].ty.is_flat()
                }
                root => root == Some(Root::Field(kind, MoverField::Pos)),
            },
            _ => matches!(effect, Effect::Moves(_) | Effect::Removes(_)),
        };
        self.program.find_effect(expr, moves).is_some()
    }

    pub fn variable(&self, var: VarId) -> Value {
        let Variable { name, span, .. } = &self.program.variables[var.0];
        self.bound(&self.binding(var).unwrap_or_else(|| unreachable!("`{name}` at {span:?} is bound before use")))
    }

    pub fn bound(&self, binding: &Binding) -> Value {
        match binding {
            Binding::Value(value) => value.clone(),
            Binding::Place(place) => self.read_place(place),
        }
    }

    /// Binds a variable for the sake of `later`, the rest of its scope.
    pub fn declare(&self, var: VarId, value: &Expr, later: &[&Expr]) {
        if self.usage.assigned.contains(&var) {
            self.declare_stored(var, value);
        } else {
            let picks = |part: &Expr| matches!(&part.kind, ExprKind::Index(list, index) if list.is_var(var) && !matches!(index.kind, ExprKind::Literal(_)));
            let is_picked_from = || later.iter().any(|it| it.any(&picks));
            let bound = match self.lasting_for(var, value, later) {
                // Each look-up would store the elements anew.
                items @ Value::Items(_) if is_computed(&items) && is_picked_from() => {
                    Value::List(self.in_buffers(&items, &element_type(value), HomeId::of(value)))
                }
                Value::Tuple(ref lists)
                    if let (Type::Table(_, held), [keys, items @ Value::Items(_)]) = (&value.ty, &lists[..])
                        && is_computed(items)
                        && is_picked_from() =>
                {
                    Value::Tuple(vec![keys.clone(), Value::List(self.in_buffers(items, held, HomeId::of(value)))])
                }
                other => other,
            };
            self.introduce(var, Binding::Value(bound));
            self.note_level(var, value);
        }
    }

    pub fn declare_stored(&self, var: VarId, value: &Expr) {
        let variable = &self.program.variables[var.0];
        let (id, is_roomy) = (HomeId::Var(var), self.needs.borrow().roomy.contains(&var));
        let layout = Some(value).filter(|_| !is_roomy).and_then(|value| self.adopt_input(value)).unwrap_or_else(|| {
            let home = if is_roomy { self.roomy_home(&variable.ty, id) } else { self.home(&variable.ty, id) };
            self.evaluate_into(&home, value);
            home
        });
        self.introduce(var, Binding::stored(var, layout));
    }

    /// Whether an expression can change the lists of a variable, or of the kind whose `self` that is.
    pub fn may_change(&self, expr: &Expr, owner: VarId) -> bool {
        self.kind_with_this(owner)
            .map_or_else(|| self.usage.writes(expr, owner), |kind| self.may_change_lists(expr, kind))
    }

    /// The value of an expression, copied only if `later` could change it.
    pub fn lasting(&self, expr: &Expr, later: &[&Expr]) -> Value {
        self.copied_if(self.expr(expr), expr, |owner| later.iter().any(|later| self.may_change(later, owner)))
    }

    /// The value of `expr`, or a copy if it lies in a variable that `changes`.
    pub fn copied_if(&self, value: Value, expr: &Expr, changes: impl Fn(VarId) -> bool) -> Value {
        if value.owners().into_iter().any(changes) { self.detach(value, &expr.ty, HomeId::of(expr)) } else { value }
    }

    /// Like `lasting`, but a change after the variable's last use needs no copy either.
    fn lasting_for(&self, var: VarId, expr: &Expr, later: &[&Expr]) -> Value {
        // What runs once may be a top-level `let`, which clauses use at any time.
        if !self.may_repeat() || !self.may_take(Shortcut::ListInPlace) {
            return self.lasting(expr, later);
        }
        self.copied_if(self.expr(expr), expr, |owner| self.is_used_after_change(var, owner, later))
    }

    /// Whether some expressions, run in turn, may use `var` after they have changed `owner`.
    fn is_used_after_change(&self, var: VarId, owner: VarId, in_turn: &[&Expr]) -> bool {
        let Some(last) = in_turn.iter().rposition(|expr| expr.mentions(var)) else { return false };
        let within = |parts: &[&Expr]| self.is_used_after_change(var, owner, parts);
        in_turn[..last].iter().any(|expr| self.may_change(expr, owner))
            || match &in_turn[last].kind {
                ExprKind::Block(_) => within(&in_turn[last].children()),
                ExprKind::If { test, then, otherwise } => {
                    [then].into_iter().chain(otherwise).any(|arm| within(&[test, arm]))
                }
                ExprKind::Assign { places, values, .. } if !places.iter().any(|place| place.mentions(var)) => {
                    within(&Vec::from_iter(values))
                }
                _ => self.may_change(in_turn[last], owner),
            }
    }

    /// The values of some expressions, each as it was when its turn came.
    pub fn operands<'e>(&self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<Value> {
        let exprs: Vec<_> = exprs.into_iter().collect();
        let types: Vec<_> = exprs.iter().map(|expr| &expr.ty).collect();
        let value = |index: usize| self.pinning(&types[..index], || self.lasting(exprs[index], &exprs[index + 1..]));
        (0..exprs.len()).map(value).collect()
    }

    /// Binds a `var` parameter. One that the function never assigns may be given a variable that has no home.
    pub fn borrow_place(&self, var: VarId, place: &Expr) {
        let unchanging = self.usage.owner(place).is_some_and(|root| !self.usage.assigned.contains(&root))
            && !matches!(&place.whole().kind, ExprKind::Var(outer) if matches!(self.binding(*outer), Some(Binding::Place(_))));
        let binding =
            if unchanging { Binding::Value(self.expr(place)) } else { Binding::Place(self.place_to_add_to(place)) };
        self.introduce(var, binding);
    }
}
