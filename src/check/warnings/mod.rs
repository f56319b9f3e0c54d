//! Finds what a correct program does that nobody is likely to mean. Each family of warnings has a file; those that need
//! the syntax or the scopes are in `check/habits.rs`.
//!
//! A false alarm is worse than a missed warning, so each keeps quiet where the same form has a sensible use.

mod conditions;
mod letters;
mod movers;
mod numerals;
mod queues;
mod seams;
mod searches;
mod unused;
mod wholes;

pub(crate) use letters::Alphabet;

use crate::diagnostic::{Diagnostic, MAX_MISTAKES, Span};
use crate::hir::{Comparison, Expr, ExprKind, Program, Type, Usage, VarId, Visit};
use rustc_hash::FxHashMap;

/// A function is followed at each call only up to this weight, since calls within calls multiply.
const LIGHT: usize = 1000;

/// The warnings about the file itself, and what is needed to judge each grid of the input, by its item.
pub(crate) fn find(program: &Program, source: &str) -> (Vec<Diagnostic>, Vec<(usize, Alphabet)>) {
    let scan = Scan::of(program, source);
    let (mut warnings, inputs) = letters::check(&scan);
    warnings.extend(program.doubts.iter().cloned());
    for family in [
        movers::check,
        searches::check,
        conditions::check,
        numerals::check,
        wholes::check,
        queues::check,
        seams::check,
        unused::check,
    ] {
        family(&scan, &mut warnings);
    }
    // A function has its warning once for each list of types that it is called with.
    warnings.sort_by_key(|warning| warning.labels[0].0.start);
    warnings.dedup_by_key(|warning| warning.labels[0].0);
    warnings.truncate(MAX_MISTAKES);
    (warnings, inputs)
}

/// A program, with what its variables stand for.
struct Scan<'p> {
    program: &'p Program,
    source: &'p str,
    usage: Usage<'p>,
    nodes: Vec<&'p Expr>,
    /// The value of each `let`, and of each parameter at its first call.
    aliases: FxHashMap<VarId, &'p Expr>,
    /// The first value of each `var` and grid, and the source of each loop's variable.
    origins: FxHashMap<VarId, &'p Expr>,
}

impl<'p> Scan<'p> {
    fn of(program: &'p Program, source: &'p str) -> Self {
        let (nodes, aliases, origins) = Default::default();
        let mut scan = Scan { program, source, usage: Usage::of(program), nodes, aliases, origins };
        program.walk(&mut |expr| {
            scan.nodes.push(expr);
            match &expr.kind {
                ExprKind::Let(own, value) if program.variables[own.0].mutable => scan.origins.insert(*own, value),
                ExprKind::Let(own, value) | ExprKind::Borrow(own, value) if !scan.aliases.contains_key(own) => {
                    scan.aliases.insert(*own, scan.value(value))
                }
                ExprKind::For(each, _) | ExprKind::Together(each, _) => scan.origins.insert(each.binder, &each.source),
                ExprKind::Query(query) => scan.origins.insert(query.each.binder, &query.each.source),
                _ => None,
            };
        });
        scan
    }

    /// Looks through `let`s and parameters.
    fn value(&self, expr: &'p Expr) -> &'p Expr {
        variable(expr).and_then(|own| self.aliases.get(&own)).unwrap_or(&expr)
    }

    /// The variable or field that a place is a part of, through `var` parameters.
    fn whole(&self, place: &'p Expr) -> &'p Expr {
        let whole = place.whole();
        if self.is_alias(whole) { self.whole(self.value(whole)) } else { whole }
    }

    fn is_alias(&self, expr: &Expr) -> bool {
        variable(expr).is_some_and(|own| self.aliases.contains_key(&own))
    }

    fn text(&self, span: Span) -> &'p str {
        span.text(self.source)
    }

    fn name(&self, variable: VarId) -> &'p str {
        &self.program.variables[variable.0].name
    }
}

fn variable(expr: &Expr) -> Option<VarId> {
    if let ExprKind::Var(variable) = expr.kind { Some(variable) } else { None }
}

/// The first such node that is in no function and no `imagine` within the body.
fn written_in(body: &Expr, test: impl Fn(&Expr) -> bool) -> Option<&Expr> {
    body.find(&mut |part| match part.kind {
        _ if test(part) => Visit::Found,
        ExprKind::Call(..) | ExprKind::Imagine { .. } => Visit::Skip,
        _ => Visit::Enter,
    })
}

fn literal(expr: &Expr) -> Option<i64> {
    match &expr.kind {
        ExprKind::Literal(value) => Some(*value),
        ExprKind::Negate(inner) => literal(inner)?.checked_neg(),
        _ => None,
    }
}

fn is_letter_of(expr: &Expr, letters: &str) -> bool {
    expr.ty == Type::Char && letters.chars().any(|letter| literal(expr) == Some(letter as i64))
}

/// Whether the test looks for `#`, which all but always stands for a wall.
fn finds_wall(scan: &Scan, test: &Expr) -> bool {
    match &test.kind {
        ExprKind::Compare(Comparison::Equal, a, b) => [a, b].iter().any(|side| is_letter_of(scan.value(side), "#")),
        ExprKind::Contains { source, .. } => match &scan.value(source).kind {
            ExprKind::Text(letters) => letters.contains('#'),
            ExprKind::List(letters) => letters.iter().any(|letter| is_letter_of(letter, "#")),
            _ => false,
        },
        ExprKind::And(a, b) | ExprKind::Or(a, b) => finds_wall(scan, a) || finds_wall(scan, b),
        ExprKind::Block(statements) => statements.last().is_some_and(|last| finds_wall(scan, last)),
        ExprKind::Call(function, _) => function.weight <= LIGHT && finds_wall(scan, &function.body),
        _ => false,
    }
}
