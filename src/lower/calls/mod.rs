//! Calls of the user's functions, and the IR functions that calls and moves can share.
//!
//! A shared routine is lowered once for each *context*: all that its code takes from the place of the call.

mod cached;
mod frames;
mod passing;
mod planes;
mod recursion;
mod windows;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lowerer;
use super::emit::ZERO;
use super::invariants::Flag;
use super::kinds::Acting;
use super::sharing::{Routine, shared_routines};
use super::trace::Watching;
use super::values::{Binding, HomeId, Layout, Leaf, Place, Value};
use crate::hir::{Expr, ExprKind, Function, KindId, Program, Type, VarId};
use crate::internals::Shortcut;
use crate::ir::{self, Callee, Val, Var};

pub(crate) struct Routines {
    shared: FxHashSet<Routine>,
    instances: RefCell<FxHashMap<Routine, Vec<Rc<Instance>>>>,
    recursions: recursion::Recursions,
    frames: frames::Frames,
    watches: RefCell<Vec<cached::Watch>>,
}

/// Lowers a routine, given its arguments and where a miss goes.
type Lower<'a> = &'a dyn Fn(&[Binding], ir::Label) -> Value;

/// How a value gets into a shared routine.
pub(crate) enum Passed<'e> {
    /// Into a home of the routine's own.
    Copied(Value, &'e Type, HomeId),
    /// The routine is made for these very buffers, and only the registers are copied.
    Viewed(Value),
    Lent(Place),
}

#[derive(PartialEq)]
struct Context {
    /// What each argument is, less its registers. None for one that is copied.
    arguments: Vec<Option<Binding>>,
    /// For each kind, whether a variable holds a handle, and whether anything else does.
    handles: Vec<(bool, bool)>,
    acting: Option<KindId>,
    watching: Watching,
}

struct Instance {
    context: Context,
    callee: Callee,
    /// For each argument, its home or the variables of its registers.
    homes: Vec<Layout>,
    /// The slot of the mover whose clause makes the call, which errors name.
    acting: Var,
    missed: ir::Label,
    result: Layout,
    flags: Vec<Flag>,
}

impl Routines {
    pub fn new(program: &Program, may_write_out: bool) -> Self {
        let (shared, (instances, frames, watches)) = (shared_routines(program, may_write_out), Default::default());
        Routines { shared, instances, recursions: recursion::Recursions::new(program), frames, watches }
    }
}

impl Lowerer<'_> {
    pub fn call_function(&self, call: &Expr, function: &Arc<Function>) -> Value {
        self.inside_call(call, function, || {
            if function.must_be_called() {
                return self.call_version(call, function);
            }
            let Some(arguments) = self.shares(call).then(|| self.arguments(call, function)).flatten() else {
                self.took(Shortcut::WrittenOutCall);
                let mut value = self.expr(&function.body);
                // Another call has other homes for them.
                value.disown(&|owner| function.body.locals().contains(&owner));
                return value;
            };
            self.call_shared(call, &arguments, &|bindings, missed| {
                function.parameters.iter().zip(bindings).for_each(|(var, own)| self.introduce(*var, own.clone()));
                function.miss.into_iter().for_each(|label| self.set_exit(label, missed, None));
                self.expr(&function.body)
            })
        })
    }

    /// Lowers something with the parameters bound.
    pub fn inside_call<T>(&self, call: &Expr, function: &Function, lower: impl FnOnce() -> T) -> T {
        self.scoped(|| {
            let parts = call.children();
            self.statements(&parts, parts.len() - 1);
            if let Some((own, callers)) = function.miss.zip(call.on_miss) {
                self.same_exit(own, callers);
            }
            lower()
        })
    }

    pub fn shares(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, ExprKind::Call(function, _) if function.must_be_called())
            || Routine::of(expr).is_some_and(|routine| self.routines.shared.contains(&routine))
    }

    /// None if the call is too closely tied to its surroundings. The parameters are bound.
    fn arguments<'e>(&self, call: &'e Expr, function: &Function) -> Option<Vec<Passed<'e>>> {
        let is_held = |ty: &Type| self.actors().iter().any(|own| own.dir.is_some() && ty.holds(own.kind));
        if matches!(call.ty, Type::Reached | Type::Distances { .. })
            || self.shows_frames() && self.holds_a_mover()
            || self.in_together() && self.usage.changes_anything(call)
        {
            return None;
        }
        let pass = |(parameter, binding): (VarId, &'e Expr)| {
            let argument = binding.children()[0];
            let is_named = matches!(argument.whole().kind, ExprKind::Var(_));
            match self.binding(parameter)? {
                _ if is_held(&argument.ty) => None,
                Binding::Value(found @ Value::Found(_)) => Some(Passed::Viewed(found)),
                Binding::Value(value) if is_named && !argument.ty.is_flat() => Some(Passed::Viewed(value)),
                Binding::Value(value) => Some(Passed::Copied(value, &argument.ty, HomeId::Var(parameter))),
                Binding::Place(place @ Place::Stored { at: ZERO, owner: Some(_), .. }) => Some(Passed::Lent(place)),
                Binding::Place(_) => None,
            }
        };
        function.parameters.iter().copied().zip(call.children()).map(pass).collect()
    }

    /// `body` is lowered only for a new context.
    pub fn call_shared(&self, call: &Expr, arguments: &[Passed], body: Lower) -> Value {
        let Some(routine) = Routine::of(call).filter(|_| self.reachable()) else { return Value::Nothing };
        let (context, acting) = (self.context(arguments), self.actors().last().map(|acting| acting.slot));
        let find = |all: &Vec<Rc<Instance>>| all.iter().find(|own| own.context == context).cloned();
        let known = self.routines.instances.borrow().get(&routine).and_then(find);
        let instance = known.unwrap_or_else(|| {
            let instance = Rc::new(self.apart_from_calls(|| self.new_instance(call, context, arguments, body)));
            self.routines.instances.borrow_mut().entry(routine).or_default().push(Rc::clone(&instance));
            instance
        });
        for (argument, home) in arguments.iter().zip(&instance.homes) {
            match argument {
                Passed::Copied(value, ..) => self.put(home, value),
                Passed::Viewed(value) => self.put(home, &Value::Tuple(value.registers())),
                Passed::Lent(_) => {}
            }
        }
        acting.into_iter().for_each(|slot| self.set(instance.acting, slot));
        self.took(Shortcut::SharedCall);
        self.take_over(&instance.flags);
        self.blaming(call.span, false, || {
            self.invoke(&instance.callee, |exit| match call.on_miss {
                Some(label) if exit == instance.missed => self.leave_for(label, &Value::Nothing),
                _ => self.leave(exit),
            });
        });
        self.own_copy(call, &instance.result)
    }

    /// The next call will use the same home for its result.
    fn own_copy(&self, call: &Expr, result: &Layout) -> Value {
        if call.ty.is_flat() {
            return self.fetch(result);
        }
        self.copy_for(call, || self.fetch(result))
    }

    fn copy_for(&self, call: &Expr, result: impl FnOnce() -> Value) -> Value {
        let copy = self.home(&call.ty, HomeId::of(call));
        self.put(&copy, &result());
        self.fetch(&copy)
    }

    fn context(&self, arguments: &[Passed]) -> Context {
        let form = |argument: &Passed| match argument {
            Passed::Copied(..) => None,
            Passed::Viewed(value) => Some(Binding::Value(value.with_registers(&mut |_| Val::Reg(ir::Reg(0))))),
            Passed::Lent(place) => Some(Binding::Place(place.clone())),
        };
        let handles = |kind| (self.has_handles(kind), self.is_pinned(kind));
        let (arguments, handles) = (arguments.iter().map(form).collect(), self.all_kinds().map(handles).collect());
        Context { arguments, handles, acting: self.actors().last().map(|own| own.kind), watching: self.watching() }
    }

    fn new_instance(&self, call: &Expr, context: Context, arguments: &[Passed], body: Lower) -> Instance {
        let home = |argument: &Passed| match argument {
            Passed::Copied(_, ty, id) => self.home(ty, *id),
            Passed::Viewed(value) => {
                Layout::Tuple(value.registers().iter().map(|_| Layout::Scalar(Leaf::Var(self.new_var()))).collect())
            }
            Passed::Lent(_) => Layout::Tuple(Vec::new()),
        };
        let homes: Vec<_> = arguments.iter().map(home).collect();
        let (slot, missed, result) = (self.new_var(), self.new_label(), self.home(&call.ty, HomeId::of(call)));
        let inside = |(argument, home): (&Passed, &Layout)| match (argument, self.fetch(home)) {
            (Passed::Copied(..), value) => Binding::Value(value),
            (Passed::Viewed(value), registers) => {
                let mut parts = (0..).map(|nth| registers.part(nth).scalar());
                Binding::Value(value.with_registers(&mut |old| parts.next().unwrap_or(old)))
            }
            (Passed::Lent(place), _) => Binding::Place(place.clone()),
        };
        let (code, ((), flags)) = self.capture(|| {
            let acting = context.acting.iter().map(|&kind| Acting::in_place(kind, self.get(slot))).collect();
            let bindings: Vec<_> = arguments.iter().zip(&homes).map(inside).collect();
            let lower = || self.scoped(|| self.put(&result, &body(&bindings, missed)));
            self.with_actors(acting, || self.apart_from_together(|| self.in_routine(call.span, Some(call), lower)))
        });

        let callee = self.define(code, homes.iter().flat_map(Layout::vars).chain([slot]).collect());
        Instance { context, callee, homes, acting: slot, missed, result, flags }
    }
}
