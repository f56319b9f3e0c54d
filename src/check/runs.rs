//! Which clauses of kinds and games an expression runs.

use crate::hir::{Action, Builtin, Comparison, Expr, ExprKind, Kind, KindId, Program, Reducer, Source, Type};
use rustc_hash::FxHashSet;

/// Clauses that run as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Unit {
    Move(KindId),
    Spawn(KindId),
    Order(KindId),
    Game(usize),
}

fn kinds_in(ty: &Type) -> Vec<KindId> {
    match ty {
        Type::Mover(kind) => vec![*kind],
        Type::Tuple(parts) => parts.iter().flat_map(|(_, part)| kinds_in(part)).collect(),
        _ => Vec::new(),
    }
}

/// The units that this node itself runs.
pub(super) fn units(expr: &Expr) -> Vec<Unit> {
    let compared: Vec<&Type> = match &expr.kind {
        ExprKind::Move { target, .. } => return target.kind().map(Unit::Move).into_iter().collect(),
        ExprKind::Spawn { kind, .. } => return vec![Unit::Spawn(*kind)],
        ExprKind::Source(Source::Kind(kind), _) => return vec![Unit::Order(*kind)],
        ExprKind::Fewest(game, _) | ExprKind::Best(game, _) => return vec![Unit::Game(*game)],
        ExprKind::Compare(Comparison::Equal | Comparison::NotEqual, ..) => Vec::new(),
        ExprKind::Compare(_, left, _) => vec![&left.ty],
        ExprKind::Builtin(Builtin::Pick(_), _) => vec![&expr.ty],
        ExprKind::Query(query) if query.each.keys.is_empty() && matches!(query.reducer, Reducer::Extreme(_)) => {
            vec![&expr.ty]
        }
        ExprKind::Query(query) => query.each.keys.iter().map(|key| &key.ty).collect(),
        ExprKind::For(each, _) => each.keys.iter().map(|key| &key.ty).collect(),
        _ => Vec::new(),
    };
    compared.into_iter().flat_map(kinds_in).map(Unit::Order).collect()
}

/// Every kind that a push by this one can reach.
pub(super) fn pushed_by(program: &Program, pusher: KindId) -> Vec<KindId> {
    let mut reached = Vec::new();
    let mut waiting = vec![pusher];
    while let Some(kind) = waiting.pop() {
        for pushed in program.kinds[kind.0].met_with(|action| matches!(action, Action::Push)) {
            if !reached.contains(&pushed) {
                reached.push(pushed);
                waiting.push(pushed);
            }
        }
    }
    reached
}

/// What runs when movers of a kind have come to share a cell.
fn crowding_clauses(kind: &Kind) -> impl Iterator<Item = &Expr> {
    kind.collision_clauses().iter().chain(&kind.order)
}

/// What runs when a mover goes somewhere, whether it moves itself or is pushed.
fn travel_clauses(kind: &Kind) -> impl Iterator<Item = &Expr> {
    kind.step_clauses().chain(&kind.arrive).chain(crowding_clauses(kind))
}

pub(super) fn clauses(program: &Program, unit: Unit) -> Vec<&Expr> {
    let declared = |kind: KindId| &program.kinds[kind.0];
    match unit {
        Unit::Spawn(kind) => declared(kind).shape().or(declared(kind).trail()).into_iter().collect(),
        Unit::Order(kind) => declared(kind).order.iter().collect(),
        Unit::Move(id) => {
            let kind = declared(id);
            let pushed = pushed_by(program, id).into_iter().filter(|&other| other != id);
            let swapped = kind.met_with(|action| matches!(action, Action::Swap));
            (kind.steering().into_iter().chain(travel_clauses(kind)))
                .chain(pushed.map(declared).flat_map(travel_clauses))
                .chain(swapped.map(declared).flat_map(crowding_clauses))
                .collect()
        }
        Unit::Game(game) => program.games[game].turn_clauses().collect(),
    }
}

/// Every expression that is not inside another.
pub(super) fn roots(program: &Program) -> Vec<&Expr> {
    let required = program.limits.iter().flat_map(|limits| &limits.requirements).map(|requirement| &requirement.body);
    program.prologue.iter().chain(&program.body).chain(program.clauses()).chain(required).collect()
}

/// The first node that passes the test, in the expression or in a clause that it runs.
pub(super) fn find_run<'p>(program: &'p Program, expr: &'p Expr, test: &dyn Fn(&Expr) -> bool) -> Option<&'p Expr> {
    let mut seen = FxHashSet::default();
    let mut waiting = vec![expr];
    while let Some(expr) = waiting.pop() {
        if test(expr) {
            return Some(expr);
        }
        for unit in units(expr).into_iter().filter(|&unit| seen.insert(unit)) {
            waiting.extend(clauses(program, unit));
        }
        waiting.extend(expr.children().into_iter().rev());
    }
    None
}
