//! Calls of recursive and cached functions.
//!
//! A call from outside a cycle lowers a *version* of each function that it comes to, one for each way that its
//! arguments go in. A call inside the cycle is a stretch that restores the caller's locals.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cached::Memo;
use super::passing::{Caller, Inside, Outset, Way, may_view, registers, with_registers};
use crate::error::ErrorKind;
use crate::hir::{Effect, Expr, ExprKind, Function, NodeId, Program, Type, VarId};
use crate::ir::{Buf, Callee, Failure, Host, Lateness, Site, Start, Stmt, Val, Var};
use crate::lower::Lowerer;
use crate::lower::invariants::Flag;
use crate::lower::state::{Holdings, Stretch};
use crate::lower::trace::Watching;
use crate::lower::values::{Binding, HomeId, Layout, Leaf, Place, Value};

/// How many calls may be waiting.
const DEEPEST: i64 = 5_000_000;
/// A function with this many versions copies what would take another.
const MOST_VERSIONS: usize = 12;

type Versions = FxHashMap<NodeId, Vec<Rc<Version>>>;

#[derive(Default)]
pub(super) struct Recursions {
    /// What each stand-in stands in for, by number.
    originals: FxHashMap<usize, Arc<Function>>,
    versions: RefCell<Versions>,
    /// The calls from outside whose versions are being lowered, innermost last.
    entries: RefCell<Vec<Rc<Entry>>>,
    /// For the body of each function that is called from outside, the flags of all the versions that it has led to.
    flags: RefCell<FxHashMap<NodeId, Vec<Flag>>>,
    depth: OnceCell<Var>,
    /// See `Host::BlameMemory`.
    blame: OnceCell<Buf>,
}

struct Entry {
    cycle: Option<usize>,
    outset: Outset,
    /// The versions that know the movers whose clauses make the call, and so are of no use to any other.
    private: Option<RefCell<Versions>>,
    /// The new versions, and the one among them that is being lowered.
    made: RefCell<Vec<Rc<Version>>>,
    current: RefCell<Option<Rc<Version>>>,
}

pub(super) struct Version {
    pub function: Arc<Function>,
    pub ways: Vec<Way>,
    watching: Watching,
    pub callee: Callee,
    /// For each argument: its home or the variables of its registers, and what that is made of.
    pub homes: Vec<(Layout, Holdings)>,
    /// The homes of other versions that hold its arguments.
    viewed: FxHashSet<Buf>,
    /// For each parameter that the body copies to a local list, the numbers of that list's buffers.
    locals: RefCell<Vec<(VarId, Range<usize>)>>,
    /// What each parameter is bound to in the body.
    pub bindings: OnceCell<Vec<Binding>>,
    pub result: Layout,
    pub missed: Var,
    pub memo: Option<Memo>,
}

fn remembers(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Call(function, _) if function.is_cached)
}

impl Version {
    /// The buffers of the arguments that were copied, for this call or an earlier one.
    fn copies(&self) -> FxHashSet<Buf> {
        let own = self.homes.iter().zip(&self.ways).filter(|(_, way)| **way == Way::Copied);
        own.flat_map(|((_, made), _)| &made.bufs).chain(&self.viewed).copied().collect()
    }
}

impl Recursions {
    pub fn new(program: &Program) -> Self {
        let mut originals = FxHashMap::default();
        program.walk(&mut |expr| {
            if let ExprKind::Call(function, _) = &expr.kind
                && let Some(recursion) = function.recursion.as_ref().filter(|own| !own.is_stand_in)
            {
                originals.insert(recursion.number, Arc::clone(function));
            }
        });
        Recursions { originals, ..Recursions::default() }
    }
}

impl Lowerer<'_> {
    pub fn is_in_recursion(&self) -> bool {
        !self.routines.recursions.entries.borrow().is_empty()
    }

    /// The parameters of `named` are bound.
    pub(super) fn call_version(&self, call: &Expr, named: &Arc<Function>) -> Value {
        let recursions = &self.routines.recursions;
        if !self.reachable() {
            return Value::Nothing;
        }
        let function = named.recursion.as_ref().map_or(named, |own| &recursions.originals[&own.number]);
        let open =
            recursions.entries.borrow().last().cloned().filter(|it| it.cycle.is_some() && it.cycle == named.cycle());
        let entry = open.clone().unwrap_or_else(|| {
            let private = (!self.actors().is_empty()).then(RefCell::default);
            let (outset, (made, current)) =
                (self.edit(|program| (program.vars, program.buffers.len())), Default::default());
            Rc::new(Entry { cycle: function.cycle(), outset, private, made, current })
        });
        let current = open.and_then(|entry| entry.current.borrow().clone());
        let versions = entry.private.as_ref().unwrap_or(&recursions.versions);
        let is_own = |version: &&Rc<Version>| Arc::ptr_eq(&version.function, function);
        // What a cached function is given must not change unnoticed.
        let copies = current.as_ref().filter(|_| !function.is_cached && !function.body.any(&remembers));
        let copies = copies.map(|current| current.copies()).unwrap_or_default();
        let caller = Caller {
            inside: current.as_ref().map(|current| {
                let own = current.bindings.get().filter(|_| is_own(&current)).map_or(&[][..], Vec::as_slice);
                Inside { outset: entry.outset, ways: &current.ways, own, copies: &copies }
            }),
            may_specialise: entry.made.borrow().iter().filter(is_own).count() < MOST_VERSIONS,
        };
        let given = named.parameters.iter().copied().zip(call.children().into_iter().map(|own| own.children()[0]));
        let (ways, arguments): (Vec<_>, Vec<_>) =
            given.enumerate().map(|(nth, given)| self.way_in(function, nth, given, &caller)).unzip();
        for (parameter, bufs) in current.iter().flat_map(|current| current.locals.borrow().clone()) {
            let views = |it: &Binding| matches!(it, Binding::Value(it) if may_view(it, &|buf| bufs.contains(&buf.0)));
            self.needs.borrow_mut().passed_on.extend(arguments.iter().any(views).then_some(parameter));
        }
        let fits = |version: &&Rc<Version>| version.ways == ways && version.watching == self.watching();
        let known = versions.borrow().get(&function.body.id).and_then(|all| all.iter().find(fits).cloned());
        let version = known.unwrap_or_else(|| {
            let views = |way: &Way| matches!(way, Way::Shared(Binding::Value(it)) if may_view(it, &|buf| copies.contains(&buf)));
            let viewed = if ways.iter().any(views) { copies } else { FxHashSet::default() };
            let version = Rc::new(self.apart_from_calls(|| self.new_version(function, ways.clone(), viewed)));
            versions.borrow_mut().entry(function.body.id).or_default().push(Rc::clone(&version));
            entry.made.borrow_mut().push(Rc::clone(&version));
            version
        });
        if current.is_none() {
            self.apart_from_calls(|| self.on_no_line(|| self.lower_versions(call, function, &entry)));
        }
        let run = || match &current {
            Some(current) => self.call_inside(call, current, &version, &arguments),
            None => self.call_from_outside(call, &version, &arguments),
        };
        if version.memo.is_some() {
            self.hand_over(&version, &arguments, &|_| false);
        }
        match &version.memo {
            None => run(),
            Some(memo) if function.body.ty.is_flat() => self.recall_or_call(&version, memo, run),
            Some(memo) => {
                let number = self.number_of_call(&version, memo, run);
                let result = || self.recalled(call, &version, memo, number);
                return self.outcome(call, &version, memo.has_missed(self, number), result);
            }
        }
        self.outcome(call, &version, self.get(version.missed), || self.own_copy(call, &version.result))
    }

    fn new_version(&self, function: &Arc<Function>, ways: Vec<Way>, viewed: FxHashSet<Buf>) -> Version {
        let home = |(way, &parameter): (&Way, &VarId)| {
            let (ty, id) = (&self.program.variables[parameter.0].ty, HomeId::Var(parameter));
            let is_roomy = self.usage.lender(parameter).is_some_and(|own| self.needs.borrow().roomy.contains(&own));
            let (made, home) = self.made_by(|| match way {
                Way::Returned if is_roomy => self.roomy_home(ty, id),
                Way::Copied | Way::Returned => self.home(ty, id),
                Way::Shared(binding) => Layout::Tuple(
                    registers(binding).iter().map(|_| Layout::Scalar(Leaf::Var(self.new_var()))).collect(),
                ),
                Way::Fixed(_) => Layout::Tuple(Vec::new()),
            });
            // The others are read into registers at once.
            let stays = *way == Way::Returned
                || *way == Way::Copied && !ty.is_flat() && !self.is_made_local(function, parameter);
            (home, if stays { made } else { Holdings::default() })
        };
        let homes: Vec<_> = ways.iter().zip(&function.parameters).map(home).collect();
        let passed = homes.iter().filter(|(_, made)| made.vars.is_empty()).flat_map(|(home, _)| home.vars());
        let exits = self.program.find_effect(&function.body, |effect| matches!(effect, Effect::Exits));
        let exits = exits.map(|_| self.end_of_case).into_iter().chain(self.last_frame.get()).collect();
        Version {
            callee: self.promise(passed.collect(), exits),
            result: self.home(&function.body.ty, HomeId::of(&function.body)),
            missed: self.new_var(),
            memo: self.new_memo(function, &ways, &homes),
            function: Arc::clone(function),
            watching: self.watching(),
            bindings: OnceCell::new(),
            locals: RefCell::default(),
            ways,
            homes,
            viewed,
        }
    }

    /// One after another, since a body cannot be lowered inside itself.
    fn lower_versions(&self, call: &Expr, first: &Function, entry: &Rc<Entry>) {
        if entry.made.borrow().is_empty() {
            return;
        }
        self.routines.recursions.entries.borrow_mut().push(Rc::clone(entry));
        let (mut memories, outer_local) = (Vec::new(), self.first_local.get());
        self.first_local.set(outer_local.or_else(|| Some(self.edit(|program| program.vars))));
        for number in 0.. {
            let Some(version) = entry.made.borrow().get(number).cloned() else { break };
            entry.current.replace(Some(Rc::clone(&version)));
            let calls = self.routines.frames.calls.borrow().len();
            let lower = || self.scoped(|| self.owner(|| self.body_of(&version)));
            let lower = || self.apart_from_together(|| self.in_routine(call.span, Some(call), lower));
            // The calls that are waiting may hold any mover.
            let lower = || self.capture(|| self.pinning_all(lower));
            let (mut code, (memory, flags)) = self.watched_as(version.watching.clone(), lower);
            self.routines.recursions.flags.borrow_mut().entry(first.body.id).or_default().extend(flags);
            let calls = self.routines.frames.calls.borrow_mut().split_off(calls);
            // The result of a search is passed where it is, whoever owns it.
            let is_search =
                |own: &VarId| matches!(self.program.variables[own.0].ty, Type::Reached | Type::Distances { .. });
            if !entry.made.borrow().iter().any(|version| version.function.parameters.iter().any(is_search)) {
                // A cached function would not notice that it is given the part of another call.
                let may_lend = self.program.find_run(&version.function.body, &remembers).is_none();
                self.apart_from_calls(|| self.open_windows(&mut code, &calls, may_lend));
            }
            self.fulfil(&version.callee, code);
            memories.extend(memory.map(|stale| (version.callee.func, stale)));
        }
        self.routines.recursions.entries.borrow_mut().pop();
        self.first_local.set(outer_local);
        let made = entry.made.borrow();
        self.settle_stretches(&mut made.iter().map(|version| Stmt::Invoke(version.callee.func)).collect());
        memories.into_iter().for_each(|(func, stale)| self.forget_on_writes(func, stale, entry.outset));
    }

    /// For a cached function, gives the variable that says that what it remembers is out of date.
    fn body_of(&self, version: &Version) -> Option<Var> {
        let function = &version.function;
        if self.settings.is_timed && function.recursion.is_some() {
            let message = format!("the time limit was reached in `{}`", function.name);
            let help = Some("check that it reaches a base case, make it a `cached fn`, or allow it more with `--time`");
            let site = Site { kind: ErrorKind::Time, span: Some(function.span), message, help };
            self.when(self.ask(Host::Clock(Lateness::Overdue), &[]), || self.raise(site, &[]));
        }
        let bindings =
            version.bindings.get_or_init(|| (0..version.ways.len()).map(|nth| self.taken(version, nth)).collect());
        function.parameters.iter().zip(bindings).for_each(|(&parameter, own)| self.introduce(parameter, own.clone()));
        let run = || {
            self.block(|done| {
                self.block(|missed| {
                    function.miss.into_iter().for_each(|label| self.set_exit(label, missed, None));
                    self.put(&version.result, &self.expr(&function.body));
                    self.set(version.missed, 0);
                    self.leave(done);
                });
                self.set(version.missed, 1);
            });
        };
        match &version.memo {
            Some(memo) => Some(self.adding_to(memo, version, run)),
            None if function.is_cached => Some(self.remembering(version, run)),
            None => (run(), None).1,
        }
    }

    /// What a parameter is inside the function.
    fn taken(&self, Version { function, ways, homes, locals, .. }: &Version, nth: usize) -> Binding {
        let ((home, staying), parameter) = (&homes[nth], function.parameters[nth]);
        let ty = &self.program.variables[parameter.0].ty;
        match &ways[nth] {
            Way::Copied if !ty.is_flat() && *staying == Holdings::default() => {
                let buffers = || self.edit(|program| program.buffers.len());
                let (first, local) = (buffers(), self.home(ty, HomeId::Var(parameter)));
                locals.borrow_mut().push((parameter, first..buffers()));
                self.put(&local, &self.fetch(home));
                Binding::Value(self.fetch(&local))
            }
            Way::Copied => Binding::Value(self.fetch(home)),
            Way::Fixed(value) => Binding::Value(value.clone()),
            Way::Shared(binding) => {
                let (registers, mut next) = (self.fetch(home), 0..);
                with_registers(binding, &mut |old| next.next().map_or(old, |nth| registers.part(nth).scalar()))
            }
            Way::Returned => {
                // The spare variable makes the copy a part of the state, as its lender is.
                let spares = function.recursion.iter().map(|recursion| recursion.spares[nth]);
                spares.for_each(|spare| self.introduce(spare, Binding::stored(spare, home.clone())));
                Binding::stored(self.usage.lender(parameter).unwrap_or(parameter), home.clone())
            }
        }
    }

    /// Puts in the arguments, but for those that are `in_place` already.
    fn hand_over(&self, version: &Version, arguments: &[Binding], in_place: &dyn Fn(usize) -> bool) {
        let is_overwritten = |buf| version.homes.iter().any(|(_, made)| made.bufs.contains(&buf));
        let value = |nth: usize| match &version.ways[nth] {
            _ if in_place(nth) => Value::Nothing,
            Way::Fixed(_) => Value::Nothing,
            Way::Shared(_) => Value::Tuple(registers(&arguments[nth])),
            Way::Copied | Way::Returned => match self.bound(&arguments[nth]) {
                value if may_view(&value, &is_overwritten) => self.set_aside(&value, version, nth),
                value => value,
            },
        };
        let values: Vec<_> = (0..arguments.len()).map(value).collect();
        version.homes.iter().zip(values).for_each(|((home, _), value)| self.put(home, &value));
    }

    /// A copy of an argument that is used before the next call.
    fn set_aside(&self, value: &Value, version: &Version, nth: usize) -> Value {
        let parameter = version.function.parameters[nth];
        let home = self.apart_from_calls(|| self.home(&self.program.variables[parameter.0].ty, HomeId::Var(parameter)));
        self.put(&home, value);
        self.fetch(&home)
    }

    fn call_inside(&self, call: &Expr, current: &Rc<Version>, version: &Rc<Version>, arguments: &[Binding]) {
        let own = current.bindings.get().filter(|_| Rc::ptr_eq(current, version));
        let stays = |nth: usize| current.homes[nth].1 != Holdings::default();
        let in_place = |nth: usize| own.is_some_and(|own| stays(nth) && own[nth] == arguments[nth]);
        let returned: Vec<(usize, &Place, Layout)> = (arguments.iter().enumerate())
            .filter_map(|(nth, argument)| {
                let (Binding::Place(place), Way::Returned, false) = (argument, &version.ways[nth], in_place(nth))
                else {
                    return None;
                };
                let parameter = version.function.parameters[nth];
                let ty = &self.program.variables[parameter.0].ty;
                Some((nth, place, self.apart_from_calls(|| self.home(ty, HomeId::Var(parameter)))))
            })
            .collect();
        let (code, ()) = self.apart_from_calls(|| {
            self.capture(|| {
                self.hand_over(version, arguments, &in_place);
                self.one_deeper(call, version);
                returned.iter().for_each(|(nth, _, copy)| self.put(copy, &self.fetch(&version.homes[*nth].0)));
            })
        });
        let mut stretch = Stretch::of_call();
        stretch.restored.bufs.extend(&current.viewed);
        for (nth, (_, made)) in current.homes.iter().enumerate() {
            if !(in_place(nth) && current.ways[nth] == Way::Returned) {
                stretch.restored.vars.extend(&made.vars);
                stretch.restored.bufs.extend(&made.bufs);
                stretch.kept.iter_mut().for_each(|kept| kept.extend(&made.vars));
            }
        }
        self.routines.frames.calls.borrow_mut().push(self.mark_stretch(code, stretch));
        returned.iter().for_each(|(_, place, copy)| self.write_place(place, &self.fetch(copy), call.span));
    }

    fn one_deeper(&self, call: &Expr, version: &Version) {
        let depth = *self.routines.recursions.depth.get_or_init(|| self.new_var());
        self.when(self.le(DEEPEST, depth), || {
            let message = format!("`{}` is called more than {DEEPEST} calls deep", version.function.name);
            let help = Some("check that each call comes nearer to a base case, which calls nothing; or use a loop");
            self.raise(Site { kind: ErrorKind::Run, span: Some(call.span), message, help }, &[]);
        });
        self.increase(depth, 1, DEEPEST);
        self.invoke(&version.callee, |exit| self.leave(exit));
        self.increase(depth, -1, DEEPEST);
    }

    fn call_from_outside(&self, call: &Expr, version: &Version, arguments: &[Binding]) {
        let Function { name, span, recursion, .. } = &*version.function;
        let help = Some(match recursion {
            Some(_) => "check that each call comes nearer to a base case, or allow it more with `--memory`",
            None => "allow it more with `--memory`",
        });
        let message = format!("the memory limit was reached in `{name}`");
        self.hand_over(version, arguments, &|_| false);
        self.take_over(
            self.routines.recursions.flags.borrow().get(&version.function.body.id).map_or(&[], Vec::as_slice),
        );
        self.blaming_memory(Site { kind: ErrorKind::Memory, span: Some(*span), message, help }, || {
            self.blaming(call.span, false, || self.invoke(&version.callee, |exit| self.leave(exit)));
        });
    }

    /// Lowers code during which running out of memory is this error. Nothing leaves it but for the end of the case.
    pub fn blaming_memory<T>(&self, site: Site, lower: impl FnOnce() -> T) -> T {
        let Failure::Site(site) = self.site(site) else { return lower() };
        let blame = *self.routines.recursions.blame.get_or_init(|| {
            let blame = self.apart_from_calls(|| self.buffer(Start::Sized(1), true));
            self.at_start(|| self.call(Host::BlameMemory(blame), &[]));
            blame
        });
        let outer = self.load(blame, 0);
        self.store(blame, 0, site as i64 + 1);
        let result = lower();
        self.store(blame, 0, outer);
        result
    }

    fn outcome(&self, call: &Expr, version: &Version, missed: Val, result: impl FnOnce() -> Value) -> Value {
        if version.function.body.ty == Type::Never {
            self.push(Stmt::Fail(Failure::Unreachable, Vec::new()));
            return Value::Nothing;
        }
        if let Some(label) = call.on_miss.filter(|_| version.function.miss.is_some()) {
            self.when(missed, || self.leave_for(label, &Value::Nothing));
        }
        result()
    }
}
