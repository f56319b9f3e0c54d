//! Which clauses of kinds and games an expression runs.

use crate::hir::{
    Action, Body, Builtin, Comparison, Expr, ExprKind, Kind, KindId, Policy, Program, Reducer, Rule, Source, Target,
    Test, Type,
};
use rustc_hash::FxHashSet;

/// Clauses that run as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Unit {
    Move(KindId),
    Spawn(KindId),
    Order(KindId),
    Game(usize),
}

fn moved_kind(target: &Target) -> Option<KindId> {
    match target {
        Target::All(kind) => Some(*kind),
        Target::One(mover) => kinds_in(&mover.ty).pop(),
    }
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
        ExprKind::Move { target, .. } => return moved_kind(target).map(Unit::Move).into_iter().collect(),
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

/// The kind that a rule meets, if its action passes the test somewhere.
pub(super) fn displaced(rule: &Rule, test: fn(&Action) -> bool) -> Option<KindId> {
    let Test::Meets { kind, .. } = rule.test else { return None };
    rule.action.any(&|inner| matches!(&inner.kind, ExprKind::Act(action) if test(action))).then_some(kind)
}

/// Every kind that a push by this one can reach.
pub(super) fn pushed_by(program: &Program, pusher: KindId) -> Vec<KindId> {
    let mut reached = Vec::new();
    let mut waiting = vec![pusher];
    while let Some(kind) = waiting.pop() {
        for pushed in program.kinds[kind.0]
            .rules
            .iter()
            .filter_map(|rule| displaced(rule, |action| matches!(action, Action::Push)))
        {
            if !reached.contains(&pushed) {
                reached.push(pushed);
                waiting.push(pushed);
            }
        }
    }
    reached
}

fn body_clause(kind: &Kind) -> Option<&Expr> {
    match &kind.body {
        Body::Point => None,
        Body::Shape(clause) | Body::Trail(clause) => Some(clause),
    }
}

fn collision_clauses(kind: &Kind) -> impl Iterator<Item = &Expr> {
    let clauses = match kind.collide.as_ref().map(|collide| &collide.policy) {
        Some(Policy::Keep { keys, .. }) => &keys[..],
        Some(Policy::Block { body, .. }) => std::slice::from_ref(body),
        _ => &[],
    };
    clauses.iter().chain(&kind.order)
}

fn step_clauses(kind: &Kind) -> impl Iterator<Item = &Expr> {
    let trail = body_clause(kind).filter(|_| matches!(kind.body, Body::Trail(_)));
    kind.rules
        .iter()
        .flat_map(Rule::exprs)
        .chain(&kind.enter)
        .chain(trail)
        .chain(&kind.arrive)
        .chain(collision_clauses(kind))
}

pub(super) fn clauses(program: &Program, unit: Unit) -> Vec<&Expr> {
    match unit {
        Unit::Spawn(kind) => body_clause(&program.kinds[kind.0]).into_iter().collect(),
        Unit::Order(kind) => program.kinds[kind.0].order.iter().collect(),
        Unit::Move(id) => {
            let kind = &program.kinds[id.0];
            let pushed = pushed_by(program, id).into_iter().filter(|&other| other != id);
            let swapped = kind.rules.iter().filter_map(|rule| displaced(rule, |action| matches!(action, Action::Swap)));
            (kind.steer.iter().map(|(_, aim)| aim).chain(step_clauses(kind)))
                .chain(pushed.flat_map(|other| step_clauses(&program.kinds[other.0])))
                .chain(swapped.flat_map(|other| collision_clauses(&program.kinds[other.0])))
                .collect()
        }
        Unit::Game(game) => {
            let game = &program.games[game];
            let actions = game
                .actions
                .iter()
                .flat_map(|action| action.each.iter().flat_map(|each| each.exprs()).chain([&action.body]));
            actions.chain(&game.win).chain(&game.lose).chain(&game.score).collect()
        }
    }
}

/// Every expression that is not inside another.
pub(super) fn roots(program: &Program) -> Vec<&Expr> {
    let kinds = program.kinds.iter().flat_map(|kind| {
        let shape = body_clause(kind).filter(|_| matches!(kind.body, Body::Shape(_)));
        kind.steer.iter().map(|(_, aim)| aim).chain(step_clauses(kind)).chain(shape).chain(&kind.look)
    });
    let games = program.games.iter().enumerate().flat_map(|(index, game)| {
        clauses(program, Unit::Game(index)).into_iter().chain(game.look.iter().map(|(_, look)| look))
    });
    let required = program.limits.iter().flat_map(|limits| &limits.requirements).map(|requirement| &requirement.body);
    program.prologue.iter().chain(&program.body).chain(kinds).chain(games).chain(required).collect()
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
