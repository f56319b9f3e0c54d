//! Checks, on the finished program, what a cached or recursive function may not do.

use rustc_hash::FxHashSet;

use crate::check::types::is_search_result;
use crate::diagnostic::Diagnostic;
use crate::hir::{Effect, Expr, ExprKind, Function, Managing, Program, Root, Usage, VarId, Visit};

pub(in crate::check) fn refusals(program: &Program) -> Result<(), Diagnostic> {
    let (mut functions, mut togethers, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    program.walk(&mut |expr| match &expr.kind {
        ExprKind::Call(function, _) if function.must_be_called() && seen.insert(function.body.id) => {
            functions.push(function);
        }
        ExprKind::Together(_, body) => togethers.push(body),
        _ => {}
    });
    if functions.is_empty() {
        return Ok(());
    }
    let judge = Judge { program, usage: Usage::of(program) };
    for function in functions {
        function.is_cached.then(|| judge.cached(function)).transpose()?;
        function.recursion.iter().filter(|own| !own.is_stand_in).try_for_each(|_| judge.recursive(function))?;
    }
    togethers.into_iter().try_for_each(|body| judge.together(body))
}

struct Judge<'p> {
    program: &'p Program,
    usage: Usage<'p>,
}

/// The first node that `refuse` has something against.
fn first_refused<'e>(expr: &'e Expr, refuse: impl Fn(&'e Expr) -> Option<Diagnostic>) -> Result<(), Diagnostic> {
    let found = expr.find(&mut |inner| if refuse(inner).is_some() { Visit::Found } else { Visit::Enter });
    found.and_then(refuse).map_or(Ok(()), Err)
}

impl<'p> Judge<'p> {
    /// A node that changes something for good, other than these variables.
    fn lasting_change(&self, expr: &'p Expr, own: &FxHashSet<VarId>) -> Option<&'p Expr> {
        let changes = |effect| match effect {
            Effect::Writes(place) => self.usage.is_outer(place, own),
            Effect::Draws => false,
            _ => effect.is_change(),
        };
        expr.find(&mut |inner| match inner.does(|effect| matches!(effect, Effect::Manages(Managing::Undoing))) {
            true => Visit::Skip,
            false if inner.does(changes) => Visit::Found,
            false => Visit::Enter,
        })
    }

    fn cached(&self, function: &'p Function) -> Result<(), Diagnostic> {
        let refuse = |found: &Expr, what: &str, help: &str| {
            let mistake = Diagnostic::at(found.span, format!("a cached function cannot {what}"));
            Err(mistake.label(function.span, "a call that is remembered does not run").help(help))
        };
        if let Some(draw) = self.program.find_effect(&function.body, |effect| matches!(effect, Effect::Draws)) {
            return refuse(draw, "depend on chance", "draw the value outside, and pass it as an argument");
        }
        let is_seen = |effect| matches!(effect, Effect::Prints | Effect::Shows | Effect::Exits);
        let shows = self.program.find_effect(&function.body, is_seen);
        let Some(change) = shows.or_else(|| self.lasting_change(&function.body, &function.body.locals())) else {
            return Ok(());
        };
        let changed = change.written().into_iter().find_map(|place| self.usage.owner(place));
        match (&change.kind, changed) {
            (ExprKind::Print(_), _) => refuse(change, "print", "print what it gives, or remove `cached`"),
            (ExprKind::Show(_), _) => refuse(change, "show a frame", "show it after the call, or remove `cached`"),
            (ExprKind::Exit, _) => refuse(change, "exit", "test what it gives, or remove `cached`"),
            (_, changed) => {
                let what = changed.map_or("a mover".into(), |it| format!("`{}`", self.program.variables[it.0].name));
                refuse(change, &format!("change {what}"), "give the outcome as its result, or remove `cached`")
            }
        }
    }

    fn recursive(&self, function: &'p Function) -> Result<(), Diagnostic> {
        let name = &function.name;
        if is_search_result(&function.body.ty) {
            let message = format!("`{name}` calls itself, so it cannot give the result of a search");
            return Err(Diagnostic::at(function.span, message).help("give what you need from it, such as `list(...)`"));
        }
        let recurses = |expr: &Expr| matches!(&expr.kind, ExprKind::Call(it, _) if it.cycle() == function.cycle());
        let locals = function.body.locals();
        first_refused(&function.body, |expr| {
            let (what, help) = match &expr.kind {
                ExprKind::Call(_, bindings) if recurses(expr) => return self.arguments(function, bindings, &locals),
                ExprKind::Search(_) => ("a search", "work out beforehand what the search needs, in a `let` or a grid"),
                ExprKind::Together(..) => ("`together`", "work out beforehand what it needs, in a `let` or a grid"),
                ExprKind::Recur { .. } => ("a loop that watches the state", "use `while`, or a plain `repeat`"),
                _ => return None,
            };
            let call = expr.find(&mut |inner| if recurses(inner) { Visit::Found } else { Visit::Enter })?;
            Some(Diagnostic::at(call.span, format!("`{name}` cannot call itself from inside {what}")).help(help))
        })
    }

    /// What belongs to one call is copied into the next.
    fn arguments(&self, caller: &Function, bindings: &[Expr], locals: &FxHashSet<VarId>) -> Option<Diagnostic> {
        let mut lent = Vec::new();
        bindings.iter().find_map(|binding| match &binding.kind {
            ExprKind::Let(_, value) if is_search_result(&value.ty) => {
                let is_given =
                    matches!(value.kind, ExprKind::Var(it) if !locals.contains(&it) || is_parameter(caller, it));
                let message = "a recursive function cannot pass on the result of its own search";
                (!is_given).then(|| Diagnostic::at(value.span, message).help("pass `list(...)` of it, or a grid"))
            }
            ExprKind::Borrow(_, place) => {
                let root =
                    self.usage.root(place).filter(|root| matches!(root, Root::Variable(it) if locals.contains(it)));
                let earlier = lent.iter().find(|(own, _)| root.is_some() && *own == root).map(|&(_, span)| span);
                lent.push((root, place.span));
                let mistake =
                    Diagnostic::at(place.span, "a recursive call cannot take one local as two `var` arguments");
                Some(mistake.label(earlier?, "first here").help("pass it once, or keep the parts in two variables"))
            }
            _ => None,
        })
    }

    /// Writes are put off only where they are written out.
    fn together(&self, body: &'p Expr) -> Result<(), Diagnostic> {
        let locals = body.locals();
        first_refused(body, |expr| {
            let ExprKind::Call(function, _) = &expr.kind else { return None };
            let change = function.recursion.as_ref().and_then(|_| self.lasting_change(&function.body, &locals))?;
            let message = "inside `together`, a recursive function cannot change anything outside it";
            let mistake = Diagnostic::at(expr.span, message).label(change.span, "changed here");
            Some(mistake.help("use a `for` loop, whose turns happen one after another"))
        })
    }
}

/// Whether it is a parameter of a function that the caller comes to. One that holds a call back is in its cycle, or is
/// the cycle's first copy.
fn is_parameter(caller: &Function, variable: VarId) -> bool {
    caller.body.any(&|expr| matches!(&expr.kind, ExprKind::Call(it, _) if it.parameters.contains(&variable)))
}
