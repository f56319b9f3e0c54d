//! Finds the mistakes that show only when clauses are followed from where they run: recursion, and too large a program.

use super::{MAX_DEPTH, MAX_NODES, too_large};
use crate::diagnostic::Diagnostic;
use crate::hir::{Expr, ExprKind, KindId, NodeId, Program, Type, Unit};
use rustc_hash::FxHashMap;

/// Checks that following every clause from where it runs comes to an end, and soon enough.
pub(super) fn check(program: &Program) -> Result<(), Diagnostic> {
    let mut expansion = Expansion { program, units: Default::default(), functions: Default::default(), total: 0 };
    program.roots().into_iter().try_for_each(|root| expansion.measure(root, 0).map(drop))?;
    super::function::refusals(program)
}

/// A function or a move counts once toward the total, since its uses can share its code.
struct Expansion<'p> {
    program: &'p Program,
    /// The height and the size of each; none while it is being measured.
    units: FxHashMap<Unit, Option<(usize, usize)>>,
    functions: FxHashMap<NodeId, usize>,
    total: usize,
}

impl Expansion<'_> {
    /// Gives the height.
    fn measure(&mut self, expr: &Expr, depth: usize) -> Result<usize, Diagnostic> {
        if expr.ty == Type::Unknown {
            return Err(Diagnostic::at(expr.span, "nothing shows what type this has")
                .help("give the list that it comes from an element"));
        }
        self.total += 1;
        if depth > 3 * MAX_DEPTH || self.total > MAX_NODES {
            return Err(too_large(expr.span));
        }
        let mut height = match &expr.kind {
            ExprKind::Call(function, arguments) => {
                let known = self.functions.get(&function.body.id).copied();
                let body = known.map_or_else(|| self.measure(&function.body, depth + 1), Ok)?;
                self.functions.insert(function.body.id, body);
                body.max(self.measure_all(arguments.iter().collect(), depth)?)
            }
            _ => self.measure_all(expr.children(), depth)?,
        };
        for unit in self.program.units(expr) {
            let before = self.total;
            let (own, size) = match self.units.insert(unit, None) {
                Some(known) => known.ok_or_else(|| recursion(self.program, unit, expr))?,
                None => (self.measure_all(self.program.clauses_of(unit), depth)?, self.total - before),
            };
            self.units.insert(unit, Some((own, size)));
            self.total = before + if let Unit::Move(_) = unit { 0 } else { size };
            height = height.max(own);
        }
        if depth + height > 3 * MAX_DEPTH { Err(too_large(expr.span)) } else { Ok(height + 1) }
    }

    fn measure_all(&mut self, exprs: Vec<&Expr>, depth: usize) -> Result<usize, Diagnostic> {
        exprs.into_iter().try_fold(0, |height, expr| Ok(height.max(self.measure(expr, depth + 1)?)))
    }
}

fn recursion(program: &Program, unit: Unit, expr: &Expr) -> Diagnostic {
    let name = |kind: KindId| &program.kinds[kind.0].name;
    let (message, help) = match unit {
        Unit::Move(kind) => (
            format!("a move of `{}` would start another inside itself", name(kind)),
            "move it afterwards, or use `meets KIND: push`",
        ),
        Unit::Spawn(kind) => {
            (format!("the body of `{}` would spawn another of its kind", name(kind)), "spawn it in a statement")
        }
        Unit::Order(kind) => (
            format!("the `order` of `{}` depends on that same order", name(kind)),
            "build the keys from the mover's own fields",
        ),
        Unit::Game(game) => (
            format!("the game `{}` would search itself", program.games[game].name),
            "search it from a top-level statement",
        ),
    };
    Diagnostic::at(expr.span, message).help(help)
}
