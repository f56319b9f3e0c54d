//! Works out only once what a loop would work out again and again, such as `find(map, 'E')` in a search's goal.
//!
//! The value is still worked out where it stands, when it is first come to, so it fails just as it would have. Its
//! registers are kept, with a flag that is cleared on entering the outermost loop that cannot change it.

mod routines;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lowerer;
use super::values::{Carried, Value};
use crate::hir::{Builtin, Effect, Expr, ExprKind, Managing, NodeId, SearchCall, Source, Type, Unit, VarId, Visit};
use crate::internals::Shortcut;
use crate::ir::{self, Host, Stmt, Var};
use crate::lower::emit::Purpose;
pub(crate) use routines::Flag;

#[derive(Default)]
pub(crate) struct Invariants {
    /// Outermost first.
    loops: RefCell<Vec<Rc<OpenLoop>>>,
    lets: RefCell<FxHashMap<VarId, Let>>,
    reads: RefCell<FxHashMap<NodeId, Option<Rc<State>>>>,
    /// For the binder of a loop over several sources, while it runs: those of the sources, which are its parts.
    joined: RefCell<FxHashMap<VarId, Vec<VarId>>>,
}

struct Let {
    /// How many of the loops around it can change its value.
    level: usize,
    /// How many can do more than lengthen it.
    growth_level: usize,
    /// What it is worked out from, if the calls of its routine can share it.
    read: Option<Rc<State>>,
}

/// Some variables, and perhaps the movers.
#[derive(Clone, Default)]
struct State {
    vars: FxHashSet<VarId>,
    /// Each part of a variable that is read by itself, and None for a variable that is read whole.
    parts: FxHashSet<(VarId, Option<usize>)>,
    movers: bool,
    /// Whether they are read by way of a recursive call.
    recurses: bool,
}

struct OpenLoop {
    scope_length: usize,
    /// None if a recursive call may run this very loop again.
    changed: Option<State>,
    /// The changed variables that are lists and are only appended to.
    lengthened: FxHashSet<VarId>,
    flags: RefCell<Vec<Flag>>,
    is_routine: bool,
    /// Its own source, which it goes through only once.
    head: Option<NodeId>,
}

/// Lowers one pass of a loop.
pub(super) type Pass<'p> = &'p dyn Fn(&dyn Fn());

impl State {
    fn meets(&self, other: &State) -> bool {
        self.movers && other.movers || !self.vars.is_disjoint(&other.vars)
    }
}

fn head_of(expr: &Expr) -> Option<NodeId> {
    let head = match &expr.kind {
        ExprKind::Search(search) => search.from.as_ref()?,
        ExprKind::Together(each, _) => &each.source,
        _ => return None,
    };
    matches!(head.kind, ExprKind::Source(..)).then_some(head.id)
}

fn takes_long(stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::Loop(_) | Stmt::For(_) | Stmt::Invoke(_) | Stmt::Call(_, Host::Copy { .. }, _))
}

impl Lowerer<'_> {
    fn changed_by(&self, body: &[&Expr]) -> State {
        let changed = RefCell::new(State::default());
        for expr in body {
            self.program.find_effect(expr, |effect| {
                match effect {
                    Effect::Writes(place) if let Some(var) = self.usage.owner(place) => {
                        _ = changed.borrow_mut().vars.insert(var)
                    }
                    Effect::Writes(_) | Effect::Spawns(_) | Effect::Removes(_) | Effect::Moves(_) => {
                        changed.borrow_mut().movers = true
                    }
                    _ => {}
                }
                false
            });
        }
        changed.into_inner()
    }

    fn lengthened_by(&self, body: &[&Expr]) -> FxHashSet<VarId> {
        // What is undone or brought back gets shorter.
        self.only_appended_to(body, |it| matches!(it, Effect::Manages(Managing::Undoing) | Effect::Runs(Unit::Game(_))))
    }

    /// The variables that a body changes, and only by adding to their ends. There are none if it has an effect that `spoils`.
    pub(super) fn only_appended_to(&self, body: &[&Expr], spoils: fn(Effect) -> bool) -> FxHashSet<VarId> {
        let [appended, rewritten] = [(); 2].map(|()| RefCell::new(FxHashSet::default()));
        let stops = |part: &Expr| {
            let appends = match &part.kind {
                ExprKind::Assign { places, operator: None, values } if let [place] = &places[..] => {
                    self.tail_joined_on(place, &values[0]).is_some()
                }
                other => matches!(other, ExprKind::Builtin(Builtin::Append | Builtin::Extend, _)),
            };
            for place in part.written() {
                let is_whole = matches!(self.usage.actual(place).kind, ExprKind::Var(_));
                (if appends && is_whole { &appended } else { &rewritten }).borrow_mut().extend(self.usage.owner(place));
            }
            part.does(spoils)
        };
        if body.iter().any(|expr| self.program.find_run(expr, &stops).is_some()) {
            return FxHashSet::default();
        }
        &appended.into_inner() - &rewritten.into_inner()
    }

    /// All that an expression's value depends on; none if it does more than give a value.
    fn read_by(&self, expr: &Expr) -> Option<Rc<State>> {
        if let Some(known) = self.invariants.reads.borrow().get(&expr.id) {
            return known.clone();
        }
        let (mut read, locals) = (State::default(), expr.locals());
        // The variable of a `Part` is the very next to be visited.
        let mut taken = None;
        let obstacle = expr.find(&mut |part| {
            let nth =
                std::mem::replace(&mut taken, if let ExprKind::Part(_, nth) = part.kind { Some(nth) } else { None });
            read.recurses |= part.is_recursive_call();
            let is_obstacle = part.does(|effect| match effect {
                Effect::Reads(var) => {
                    let all = [Some(var), self.usage.owner(part)];
                    read.movers |= all[1].is_none();
                    read.parts.insert((var, nth));
                    read.vars.extend(all.into_iter().flatten().filter(|var| !locals.contains(var)));
                    false
                }
                Effect::ReadsField(..) | Effect::Surveys(_) => (read.movers = true, false).1,
                Effect::Writes(place) => self.usage.is_outer(place, &locals),
                Effect::Runs(Unit::Order(kind)) => !self.kind(kind).order.is_empty(),
                Effect::Binds(_) | Effect::Lends(..) | Effect::Fails | Effect::Misses | Effect::Loops(_) => false,
                Effect::Acts(_) => false,
                Effect::Runs(_) | Effect::Manages(_) | Effect::Spawns(_) | Effect::Removes(_) | Effect::Moves(_) => {
                    true
                }
                Effect::Prints | Effect::Shows | Effect::Exits | Effect::Draws => true,
            });
            // An extent depends on every grid, though it names none.
            let is_extent = matches!(part.kind, ExprKind::Source(Source::Extent, _));
            let is_shown = matches!(part.kind, ExprKind::Search(_)) && self.settings.purpose == Purpose::Trace;
            if is_obstacle || is_extent || is_shown { Visit::Found } else { Visit::Enter }
        });
        let read = obstacle.is_none().then(|| Rc::new(read));
        self.invariants.reads.borrow_mut().insert(expr.id, read.clone());
        read
    }

    /// Whether a body leaves alone all that a source reads, so that the two can take turns.
    pub(super) fn is_apart_from(&self, source: &Expr, body: &[&Expr]) -> bool {
        self.read_by(source).is_some_and(|read| !read.meets(&self.changed_by(body)))
    }

    /// How many of the open loops, from the outermost, can give an expression another value.
    fn level(&self, expr: &Expr) -> usize {
        self.level_but_for(expr, |_| false)
    }

    fn level_but_for(&self, expr: &Expr, may_write: impl Fn(&OpenLoop) -> bool) -> usize {
        let depth = self.invariants.loops.borrow().len();
        (depth > 0).then(|| self.read_by(expr)).flatten().map_or(depth, |read| self.level_of(&read, may_write))
    }

    fn level_of(&self, read: &State, may_write: impl Fn(&OpenLoop) -> bool) -> usize {
        let (loops, lets) = (self.invariants.loops.borrow(), self.invariants.lets.borrow());
        let joined = self.invariants.joined.borrow();
        let changes = |(depth, open): (usize, &Rc<OpenLoop>)| {
            let is_new = |var| {
                let is_in_old_parts = |binders: &Vec<VarId>| {
                    let is_old = |nth: usize| !self.is_bound_since(binders[nth], open.scope_length);
                    read.parts.iter().all(|&(own, nth)| own != var || nth.is_some_and(is_old))
                };
                self.is_bound_since(var, open.scope_length)
                    && lets.get(&var).is_none_or(|own| own.level > depth)
                    && !joined.get(&var).is_some_and(is_in_old_parts)
            };
            open.changed.as_ref().is_none_or(|changed| changed.meets(read) && !may_write(open))
                || read.vars.iter().copied().any(is_new)
                || read.recurses && self.is_in_recursion()
        };
        // What no call changes is safe even in a loop that a call runs again.
        if self.is_routine_level(0) && !changes((0, &loops[0])) {
            return 0;
        }
        loops.iter().enumerate().rposition(changes).map_or(0, |depth| depth + 1)
    }

    pub(super) fn note_level(&self, var: VarId, value: &Expr) {
        let level = self.level(value);
        let growth_level = if let ExprKind::Var(_) = value.kind { self.growth_level(value) } else { level };
        let read = self.is_routine_level(level.min(growth_level)).then(|| self.read_through_lets(value));
        self.invariants.lets.borrow_mut().insert(var, Let { level, growth_level, read });
    }

    /// The level of an expression that is worth keeping, and that the innermost loop cannot change.
    pub(super) fn steady_level(&self, expr: &Expr) -> Option<usize> {
        use ExprKind::{Block, Call, Catch, Labeled, Query, Search};
        use SearchCall::{Route, WaysTo, WaysToGoal};
        let is_head = self.invariants.loops.borrow().last().is_some_and(|open| open.head == Some(expr.id));
        let depth = self.invariants.loops.borrow().len() - usize::from(is_head);
        let follows_ways = matches!(expr.kind, ExprKind::Builtin(Builtin::OfSearch(Route | WaysTo | WaysToGoal), _));
        // Handles may be renumbered at any time.
        let is_kept = (follows_ways
            || matches!(expr.kind, ExprKind::Source(Source::Cells, _))
            || matches!(expr.kind, Block(_) | Call(..) | Catch { .. } | Labeled(..) | Query(_) | Search(_)))
            && !matches!(expr.ty, Type::Nothing | Type::Never)
            && !self.all_kinds().any(|kind| expr.ty.holds(kind));
        (depth > 0 && is_kept).then(|| self.level(expr)).filter(|&level| level < depth)
    }

    /// Whether a list is better kept than gone through as it is made. A shape that a call makes of constants is not.
    pub(super) fn is_better_kept(&self, list: &Expr) -> bool {
        let is_constant = || {
            let read = self.read_through_lets(list);
            !read.movers && read.vars.iter().all(|var| self.invariants.lets.borrow().contains_key(var))
        };
        self.steady_level(list).is_some_and(|level| !(self.is_routine_level(level) && is_constant()))
    }

    /// How many of the open loops can do more to a list than add to its end.
    fn growth_level(&self, list: &Expr) -> usize {
        let ExprKind::Var(var) = list.kind else { return self.level(list) };
        let owner = self.usage.owner(list);
        let own = self.level_but_for(list, |open| owner.is_some_and(|own| open.lengthened.contains(&own)));
        // A name for a growing list, such as a parameter, stands for more of it each time.
        let Some(given) = self.invariants.lets.borrow().get(&var).map(|given| given.growth_level) else { return own };
        let reentered = self.invariants.loops.borrow().iter().rposition(|open| open.changed.is_none());
        own.min(reentered.filter(|_| !self.is_routine_level(given)).map_or(given, |depth| given.max(depth + 1)))
    }

    /// The level of the outermost loop in which a list at most grows at its end, if there is one.
    pub(super) fn loop_while_growing(&self, list: &Expr) -> Option<usize> {
        Some(self.growth_level(list)).filter(|&level| level < self.invariants.loops.borrow().len())
    }

    /// Variables that are 0 on entering that loop.
    pub(super) fn counters_while_growing(&self, list: &Expr) -> Option<[Var; 2]> {
        let level = self.loop_while_growing(list)?;
        let growing = self.usage.owner(list).filter(|_| matches!(list.kind, ExprKind::Var(_)));
        Some([(); 2].map(|()| self.new_flag(level, list, growing)))
    }

    /// A variable that is 0 on entering the loop at a level, for what is kept of an expression.
    fn new_flag(&self, level: usize, expr: &Expr, growing: Option<VarId>) -> Var {
        let var = self.apart_from_calls(|| self.new_var());
        let read = if self.is_routine_level(level) { self.read_through_lets(expr) } else { Rc::default() };
        self.invariants.loops.borrow()[level].flags.borrow_mut().push(Flag { var, read, growing });
        var
    }

    fn open_loop(&self, body: &[&Expr]) -> Option<Rc<OpenLoop>> {
        let may_reenter = self.is_in_recursion()
            && body.iter().any(|expr| self.program.find_run(expr, &Expr::is_recursive_call).is_some());
        self.loop_of(body, may_reenter).map(Rc::new)
    }

    fn loop_of(&self, body: &[&Expr], may_reenter: bool) -> Option<OpenLoop> {
        self.may_take(Shortcut::KeptValue).then(|| {
            let changed = (!may_reenter).then(|| self.changed_by(body));
            let is_list = |var: &VarId| self.program.variables[var.0].ty.element().is_some();
            let writes_list = changed.as_ref().is_some_and(|changed| changed.vars.iter().any(is_list));
            let lengthened = if writes_list { self.lengthened_by(body) } else { FxHashSet::default() };
            let (scope_length, flags) = (self.scope_length(), RefCell::default());
            OpenLoop {
                scope_length,
                changed,
                lengthened,
                flags,
                is_routine: false,
                head: body.first().and_then(|own| head_of(own)),
            }
        })
    }

    fn inside_loop<T>(&self, open: &Option<Rc<OpenLoop>>, lower: impl FnOnce() -> T) -> T {
        let depth = self.invariants.loops.borrow().len();
        self.invariants.loops.borrow_mut().extend(open.clone());
        (lower(), self.invariants.loops.borrow_mut().truncate(depth)).0
    }

    fn clearing_flags<T>(&self, open: &Option<Rc<OpenLoop>>, emit: impl FnOnce() -> T) -> T {
        let (code, result) = self.capture(emit);
        open.iter().flat_map(|open| open.flags.take()).for_each(|flag| self.set(flag.var, 0));
        self.splice(code);
        result
    }

    /// Lowers a loop whose passes run `body`. Each pass goes through the function that `emit` is given.
    pub(super) fn hoisting(&self, body: &[&Expr], emit: impl FnOnce(Pass)) {
        let open = self.open_loop(body);
        self.clearing_flags(&open, || emit(&|pass| self.inside_loop(&open, pass)));
    }

    /// Lowers a pass of a loop over several sources, whose own loops are open, with one of these binders each.
    pub(super) fn joining(&self, binder: VarId, parts: &[VarId], pass: impl FnOnce()) {
        self.invariants.joined.borrow_mut().insert(binder, parts.to_vec());
        pass();
        self.invariants.joined.borrow_mut().remove(&binder);
    }

    /// Lowers any expression.
    pub(super) fn keeping(&self, expr: &Expr, lower: impl FnOnce() -> Value) -> Value {
        use ExprKind::{Best, Fewest, Loop, Move, Recur, Repeat, Search, Together};
        let lower = || {
            if !matches!(
                expr.kind,
                Loop(_) | Repeat(..) | Recur { .. } | Together(..) | Search(_) | Move { .. } | Fewest(..) | Best(..)
            ) {
                return lower();
            }
            let open = self.open_loop(&[expr]);
            self.clearing_flags(&open, || self.inside_loop(&open, lower))
        };
        match self.steady_level(expr) {
            Some(level) => self.kept_at(level, expr, lower),
            None => lower(),
        }
    }

    /// Lowers code that reads no more than `expr` does, which has this steady level, so that it runs once in that loop.
    pub(super) fn kept_at(&self, level: usize, expr: &Expr, lower: impl FnOnce() -> Value) -> Value {
        let inner = self.invariants.loops.borrow_mut().split_off(level);
        let (made, (code, value)) = self.made_by(|| self.capture(|| self.destination.withheld(lower)));
        self.invariants.loops.borrow_mut().extend(inner);
        let is_worth_it = !code.diverges && ir::any(&code.stmts, &takes_long);
        if !(is_worth_it && self.is_routine_level(level)) {
            self.leave_to_call(made);
        }
        if !is_worth_it {
            self.splice(code);
            return value;
        }
        let (keep, kept) = self.apart_from_calls(|| self.capture(|| Carried::new(self, value)));
        let is_known = self.new_flag(level, expr, None);
        let work_out = || {
            self.splice(code);
            self.splice(keep);
            self.set(is_known, 1);
        };
        self.branch(is_known, || self.took(Shortcut::KeptValue), work_out);
        kept.again(self)
    }
}
