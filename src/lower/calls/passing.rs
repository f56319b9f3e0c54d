//! How each argument gets into a recursive or cached function.
//!
//! What was there before the recursion began stays where it is, and the function is lowered for those very buffers.
//! What belongs to a call is copied, since the next call has the same homes. A copy is then passed on where it is, as
//! only a call overwrites it, and that restores it.

use rustc_hash::FxHashSet;

use crate::hir::{Expr, ExprKind, Function, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Expr as Operation, Op, Reg, Stmt, Val};
use crate::lower::Lowerer;
use crate::lower::emit::ZERO;
use crate::lower::values::{Binding, Layout, Place, Sequence, Value, View};

/// With each register blanked out, so that calls that can share code have equal ways.
#[derive(Clone, PartialEq)]
pub(super) enum Way {
    Copied,
    /// A `var` parameter that is copied in, and back out.
    Returned,
    /// Only the registers are copied.
    Shared(Binding),
    /// The mover whose clause makes the call, which is known by its register.
    Fixed(Value),
}

/// The numbers of the first variable and the first buffer that were made for a recursion.
pub(super) type Outset = (usize, usize);

pub(super) fn with_registers(binding: &Binding, change: &mut dyn FnMut(Val) -> Val) -> Binding {
    fn in_place(place: &Place, change: &mut dyn FnMut(Val) -> Val) -> Place {
        let mut place = place.clone();
        match &mut place {
            Place::Stored { at: own @ Val::Reg(_), .. } | Place::Pos(_, own @ Val::Reg(_)) => *own = change(*own),
            Place::Axis(cell, _) => **cell = in_place(cell, change),
            _ => {}
        }
        place
    }
    match binding {
        Binding::Value(value) => Binding::Value(value.with_registers(change)),
        Binding::Place(place) => Binding::Place(in_place(place, change)),
    }
}

pub(super) fn registers(binding: &Binding) -> Vec<Value> {
    let mut registers = Vec::new();
    with_registers(binding, &mut |register| (registers.push(register.into()), register).1);
    registers
}

/// Whether a value is a view of any such buffer, or of something that cannot be told.
pub(super) fn may_view(value: &Value, test: &dyn Fn(Buf) -> bool) -> bool {
    fn holds(layout: &Layout, test: &dyn Fn(Buf) -> bool) -> bool {
        match layout {
            Layout::Computed(sequence) => matches!(sequence, Sequence::Trail(_)),
            Layout::Even(_, items) => holds(items, test),
            Layout::Tuple(parts) => parts.iter().any(|part| holds(part, test)),
            _ => layout.bufs().into_iter().any(test),
        }
    }
    match value {
        Value::List(View { items: layout, .. }) | Value::Grid(layout, _) => holds(layout, test),
        Value::Tuple(parts) | Value::Items(parts) => parts.iter().any(|part| may_view(part, test)),
        _ => false,
    }
}

fn is_in_buffers(value: &Value) -> bool {
    match value {
        Value::Items(_) => false,
        Value::Tuple(parts) => parts.iter().all(is_in_buffers),
        _ => true,
    }
}

/// The version that makes a call inside a recursion.
pub(super) struct Inside<'c> {
    pub outset: Outset,
    /// How it got its own arguments.
    pub ways: &'c [Way],
    /// What they are, if it calls its own function.
    pub own: &'c [Binding],
    /// The copies that may be passed on.
    pub copies: &'c FxHashSet<Buf>,
}

/// Where a call stands.
pub(super) struct Caller<'c> {
    pub inside: Option<Inside<'c>>,
    /// Whether the function may be lowered once more.
    pub may_specialise: bool,
}

impl Lowerer<'_> {
    /// Gives the way, and what goes that way. `own` is the parameter that the argument is bound to now.
    pub(super) fn way_in(
        &self,
        callee: &Function,
        nth: usize,
        (own, given): (VarId, &Expr),
        caller: &Caller,
    ) -> (Way, Binding) {
        let binding = self.binding(own).unwrap_or(Binding::Value(Value::Nothing));
        let shared = |binding: &Binding| Way::Shared(with_registers(binding, &mut |_| Val::Reg(Reg(0))));
        let value = match &binding {
            Binding::Value(value) => value,
            Binding::Place(place) => {
                let is_ours = |it: &Inside| self.belongs_to_a_call(place, callee.parameters[nth], it.outset);
                return (
                    if caller.inside.as_ref().is_some_and(is_ours) { Way::Returned } else { shared(&binding) },
                    binding,
                );
            }
        };
        if given.ty.is_flat() {
            let is_acting = |kind| self.acting_as(kind, value.scalar()).is_some_and(|own| own.dir.is_some());
            let is_fixed = given.mover_kind().is_some_and(is_acting);
            return (if is_fixed { Way::Fixed(value.clone()) } else { Way::Copied }, binding);
        }
        let loose = Binding::Value(self.loosened(value));
        let way = shared(&loose);
        let is_shared = match &caller.inside {
            _ if matches!(given.ty, Type::Reached | Type::Distances { .. }) => true,
            // A function that is only cached must find equal lists wherever they are.
            None => callee.recursion.is_some() && (is_named(given) || is_in_buffers(value)),
            Some(Inside { ways, .. }) if ways.contains(&way) => caller.may_specialise || ways.get(nth) == Some(&way),
            Some(Inside { own, .. }) if own.get(nth) == Some(&binding) => false,
            Some(Inside { outset: (_, first), copies, .. }) => {
                let is_passing = |buf: Buf| buf.0 >= *first && !copies.contains(&buf);
                caller.may_specialise && is_in_buffers(value) && !may_view(value, &is_passing)
            }
        };
        if is_shared { (way, loose) } else { (Way::Copied, binding) }
    }

    /// Whether the function copies a list again, to a local one. That is quicker than having each call restore the copy.
    pub(super) fn is_made_local(&self, function: &Function, parameter: VarId) -> bool {
        fn is_plain(ty: &Type) -> bool {
            if let Type::List(element) = ty { is_plain(element) } else { *ty == Type::Text || ty.is_flat() }
        }
        is_plain(&self.program.variables[parameter.0].ty)
            && function.recursion.is_some()
            && !self.needs.borrow().passed_on.contains(&parameter)
            && self.may_take(Shortcut::ListInPlace)
    }

    /// A list with its bounds in registers, so that its slices go the same way.
    fn loosened(&self, value: &Value) -> Value {
        let Value::List(view) = value else { return value.clone() };
        let [start, len] = [view.start, view.len].map(|bound| {
            let register = self.new_reg();
            self.push(Stmt::Let(register, Operation::Binary(Op::Add, bound, ZERO)));
            Val::Reg(register)
        });
        Value::List(View { start, len, ..view.clone() })
    }

    /// Also true of a place that the checked function takes to be a part of another variable.
    fn belongs_to_a_call(&self, place: &Place, parameter: VarId, (first_var, first_buf): Outset) -> bool {
        let (code, value) = self.capture(|| self.read_place(place));
        let is_new = |stmt: &Stmt| match *stmt {
            Stmt::Let(_, Operation::Get(var)) => var.0 >= first_var,
            Stmt::Let(_, Operation::Load(buf, _)) => buf.0 >= first_buf,
            _ => false,
        };
        let is_taken_for_another = matches!((place, self.usage.lender(parameter)),
            (Place::Stored { owner: Some(owner), .. }, Some(lender)) if *owner != lender);
        is_taken_for_another || ir::any(&code.stmts, &is_new) || may_view(&value, &|buf| buf.0 >= first_buf)
    }
}

/// Whether it was there before the call, so that a copy would cost more than making it did.
fn is_named(argument: &Expr) -> bool {
    matches!(argument.whole().kind, ExprKind::Var(_) | ExprKind::Field(..))
}
