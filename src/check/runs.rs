//! Which clauses of kinds and games an expression runs, and the mistakes that only following them shows: recursion,
//! a program that grows too large, and a variable that is used before it has a value.

use super::{MAX_NODES, too_large};
use crate::diagnostic::Diagnostic;
use crate::hir::{
    Action, Body, Builtin, Comparison, Expr, ExprKind, Kind, KindId, Policy, Program, Reducer, Rule, Source, Target,
    Test, Type,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// Clauses that run as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Unit {
    Move(KindId),
    Spawn(KindId),
    Order(KindId),
    Game(usize),
}

pub(super) fn moved_kind(target: &Target) -> Option<KindId> {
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
fn units(expr: &Expr) -> Vec<Unit> {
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

fn clauses(program: &Program, unit: Unit) -> Vec<&Expr> {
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

/// Checks that writing out every clause where it runs comes to an end, and soon enough.
pub(super) fn check_expansion(program: &Program) -> Result<(), Diagnostic> {
    let mut sizes = FxHashMap::default();
    let mut total = 0;
    for root in roots(program) {
        total += expanded_size(program, root, &mut sizes, 0)?;
        if total > MAX_NODES {
            return Err(too_large(root.span));
        }
    }
    Ok(())
}

/// `sizes` has none for a unit that is being measured.
fn expanded_size(
    program: &Program,
    expr: &Expr,
    sizes: &mut FxHashMap<Unit, Option<usize>>,
    depth: usize,
) -> Result<usize, Diagnostic> {
    if expr.ty == Type::Unknown {
        return Err(Diagnostic::at(expr.span, "nothing shows what type this has")
            .help("give the list that it comes from an element"));
    }
    if depth > 3 * super::MAX_DEPTH {
        return Err(too_large(expr.span));
    }
    let mut size = 1;
    for child in expr.children() {
        size += expanded_size(program, child, sizes, depth + 1)?;
    }
    for unit in units(expr) {
        if !sizes.contains_key(&unit) {
            sizes.insert(unit, None);
            let own = clauses(program, unit).into_iter().map(|clause| expanded_size(program, clause, sizes, depth + 1));
            let own = own.sum::<Result<usize, _>>()?;
            sizes.insert(unit, Some(own));
        }
        size += sizes[&unit].ok_or_else(|| recursion(program, unit, expr))?;
    }
    if size > MAX_NODES { Err(too_large(expr.span)) } else { Ok(size) }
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

/// Checks that no clause runs before a top-level variable that it uses has a value.
pub(super) fn check_order(program: &Program) -> Vec<Diagnostic> {
    let statements = || program.prologue.iter().chain(&program.body);
    let declared =
        |statement: &Expr| if let ExprKind::Let(variable, _) = statement.kind { Some(variable) } else { None };
    let mut unset: FxHashMap<_, _> =
        statements().filter_map(|statement| Some((declared(statement)?, statement.span))).collect();
    let mut mistakes = Vec::new();
    for statement in statements() {
        let early = find_run(
            program,
            statement,
            &|expr| matches!(expr.kind, ExprKind::Var(variable) if unset.contains_key(&variable)),
        );
        if let Some(&Expr { kind: ExprKind::Var(variable), span, .. }) = early {
            let name = &program.variables[variable.0].name;
            let mistake = Diagnostic::at(span, format!("`{name}` is used before it has a value"))
                .label(statement.span, "this runs the clause")
                .help(format!("declare `{name}` earlier"));
            mistakes.push(if unset[&variable] == statement.span {
                mistake
            } else {
                mistake.label(unset[&variable], "it gets one only here")
            });
            unset.remove(&variable);
        }
        declared(statement).map(|variable| unset.remove(&variable));
    }
    mistakes
}

/// Delays a constant that follows an `exit` or `assert` until its own line, or its first use if that is earlier. The
/// guard may be there to keep it from failing, as in `if N == 0 { exit }` before `let share = 100 / N`.
pub(super) fn delay_guarded_constants(program: &mut Program) {
    let is_guard =
        |statement: &&Expr| statement.any(&|inner| matches!(inner.kind, ExprKind::Exit | ExprKind::Assert(..)));
    let Some(guard) = program.body.iter().find(is_guard).map(|guard| guard.span.start) else { return };
    for index in (0..program.prologue.len()).rev() {
        let Expr { kind: ExprKind::Let(constant, value), span, .. } = &program.prologue[index] else { continue };
        let is_read = |expr: &Expr| matches!(expr.kind, ExprKind::Var(variable) if variable == *constant);
        let needs_it = |statement: &Expr| find_run(program, statement, &is_read).is_some();
        if span.start < guard
            || matches!(value.kind, ExprKind::Input { .. })
            || program.prologue[index..].iter().any(needs_it)
        {
            continue;
        }
        let own_line =
            program.body.iter().rposition(|statement| statement.span.start < span.start).map_or(0, |last| last + 1);
        let place = program.body[..own_line].iter().position(needs_it).unwrap_or(own_line);
        let binding = program.prologue.remove(index);
        program.body.insert(place, binding);
    }
}
