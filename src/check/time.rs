//! Checks `repeat`, and the loops that watch the state.

use super::Checker;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{
    self, Arithmetic, Expr, ExprKind, Label, Program, Recurrence, Root, Source, Type, Usage, VarId, Visit,
};
use crate::syntax::ast;

impl<'a> Checker<'a> {
    pub(super) fn repeat(
        &mut self,
        count: &'a ast::Expr,
        skipping: Option<&'a [ast::Expr]>,
        body: &'a ast::Expr,
        span: Span,
    ) -> Expr {
        let count = self.typed(count, &Type::Int, "the count of a `repeat`").into();
        if let Some(keys) = skipping {
            let keys = keys.iter().map(|key| self.key_of_cycle(key)).collect();
            return self.recur(Recurrence::SkippingCycles(count, keys), body, span);
        }
        let (exit, body) = self.loop_body(|this| this.body(body));
        self.finish_loop(exit, ExprKind::Repeat(count, body), span)
    }

    fn key_of_cycle(&mut self, key: &'a ast::Expr) -> Expr {
        let (is_kind, key) = (self.as_kind(key).is_some(), self.value(key));
        let (message, help) = match key.ty {
            _ if is_kind => (
                "a kind as a key says only which movers there are",
                "list what matters, as in `list(m in KIND: (m.pos, m.dir))`",
            ),
            Type::Reached | Type::Distances { .. } => {
                ("the result of a search cannot be compared", "for its cells, write `list(...)` around it")
            }
            _ => return key,
        };
        self.fail(Diagnostic::at(key.span, message).help(help))
    }

    pub(super) fn recur(&mut self, goal: Recurrence, body: &'a ast::Expr, span: Span) -> Expr {
        let (exit, body) = self.loop_body(|this| this.body(body));
        let ty = match goal {
            Recurrence::UntilStable => Type::Int,
            Recurrence::SkippingCycles(..) => Type::Nothing,
            Recurrence::Loops => Type::Bool,
        };
        self.node(ExprKind::Recur { goal, exit, body }, ty, span)
    }
}

/// Reports the counters that would keep a loop from seeing its cycle, or whose effect it would skip.
pub(super) fn check_counters(
    program: &Program,
    usage: &Usage,
    goal: &Recurrence,
    body: &Expr,
    what: &str,
) -> Vec<Diagnostic> {
    let keys = if let Recurrence::SkippingCycles(_, keys) = goal { Some(&keys[..]) } else { None };
    let carried = keys.map_or_else(Vec::new, |keys| hir::counters(program, usage, body, !keys.is_empty()));
    let help = match (goal, keys) {
        (Recurrence::UntilStable, _) => "the loop counts for you: `let passes = repeat until stable { ... }`",
        (_, None) => "keep it in range with `%`, or drop it: `repeat until stable` counts its passes for you",
        (_, Some([])) => {
            "the body reads it, so say what does come back: `skipping cycles by KEY, KEY`; or keep it in range with `%`"
        }
        (_, Some(_)) => "leave it out of the key, or give the part that matters, with `%`",
    };
    let is_compared = |&(variable, statement): &(VarId, &Expr)| match keys {
        Some(keys @ [_, ..]) => keys.iter().any(|key| key.is_var(variable)),
        _ => usage.root(statement.written()[0]).is_none_or(|root| !carried.contains(&root)),
    };
    let never_recurs = |(variable, statement): (VarId, &Expr)| {
        let name = &program.variables[variable.0].name;
        let message = format!("`{name}` changes on every pass, so {what} never sees the same state twice");
        Diagnostic::at(statement.span, message).help(help)
    };
    let mistakes = ever_growing(program, usage, body).into_iter().filter(is_compared).map(never_recurs);
    mistakes.chain(skipped_break(usage, body, &carried)).collect()
}

/// The variables that grow on every pass, each with its statement.
fn ever_growing<'e>(program: &Program, usage: &Usage, body: &'e Expr) -> Vec<(VarId, &'e Expr)> {
    let ExprKind::Block(statements) = &body.kind else { return Vec::new() };
    let own = body.locals();
    let growing = statements.iter().filter_map(|statement| {
        let variable = counted_variable(statement).filter(|variable| !own.contains(variable))?;
        let root = usage.root(statement.written()[0]);
        let writes_it_too =
            |other: &Expr| other.id != statement.id && other.written().iter().any(|place| usage.root(place) == root);
        program.find_run(body, &writes_it_too).is_none().then_some((variable, statement))
    });
    growing.collect()
}

/// A `break` or `return` that waits for a counter to reach some value, which it would do in a cycle that is skipped.
fn skipped_break(usage: &Usage, body: &Expr, carried: &[Root]) -> Option<Diagnostic> {
    let own = body.locals();
    let is_counter = |side: &Expr| {
        let side = unscaled(side);
        usage.root(side).is_some_and(|root| carried.contains(&root)) && usage.is_outer(side, &own)
    };
    let is_threshold = |expr: &Expr| match &expr.kind {
        ExprKind::Compare(_, a, b) => is_counter(a) || is_counter(b),
        ExprKind::Contains { item, source } => {
            matches!(source.kind, ExprKind::Source(Source::Range, _)) && is_counter(item)
        }
        _ => false,
    };
    let is_inside = |label: Label| {
        body.any(
            &|part| matches!(part.kind, ExprKind::Labeled(own, _) | ExprKind::Recur { exit: own, .. } if own == label),
        )
    };
    let breaks = |expr: &Expr| expr.any(&|inner| matches!(inner.kind, ExprKind::Leave(label, _) if !is_inside(label)));
    let waits =
        |expr: &Expr| matches!(&expr.kind, ExprKind::If { test, .. } if test.any(&is_threshold) && breaks(expr));
    let found = body.find(&mut |expr| if waits(expr) { Visit::Found } else { Visit::Enter })?;
    let message = "this waits for a number that is carried over skipped cycles, so the way out could be missed";
    Some(
        Diagnostic::at(found.children()[0].span, message)
            .help("drop `skipping cycles`, or test the number after the loop"),
    )
}

/// The `n` of `n / 10 + 1` and the like, which grow as it does.
fn unscaled(number: &Expr) -> &Expr {
    use Arithmetic::{Add, Divide, Multiply, Subtract};
    match &number.kind {
        ExprKind::Arithmetic(Add | Subtract | Multiply | Divide, inner, by)
            if matches!(by.kind, ExprKind::Literal(_)) =>
        {
            unscaled(inner)
        }
        _ => number,
    }
}

/// The `n` of `n += 1` or `n = n + 1`.
fn counted_variable(statement: &Expr) -> Option<VarId> {
    let ExprKind::Assign { places, operator, values } = &statement.kind else { return None };
    let [Expr { kind: ExprKind::Var(variable), .. }] = places[..] else { return None };
    let (operator, step) = match (operator, &values[0].kind) {
        (Some(operator), step) => (operator, step),
        (None, ExprKind::Arithmetic(operator, left, step)) if left.is_var(variable) => (operator, &step.kind),
        _ => return None,
    };
    let adds = matches!(operator, Arithmetic::Add | Arithmetic::Subtract);
    (adds && matches!(step, ExprKind::Literal(step) if *step != 0)).then_some(variable)
}
