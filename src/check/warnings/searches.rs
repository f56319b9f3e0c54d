//! Searches: steps that go one way in `regions`, walls that are entered, and keys or a carry that do nothing.

use super::conditions::Fact;
use super::{Scan, finds_wall, literal};
use crate::diagnostic::Diagnostic;
use crate::hir::{
    Action, Arithmetic, Builtin, Comparison, Expr, ExprKind, Rule, Search, SearchCall, SearchKind, Source, Test, Type,
    VarId,
};

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    for expr in &scan.nodes {
        let ExprKind::Search(search) = &expr.kind else { continue };
        let found = match search.kind {
            SearchKind::Regions => [one_sided(scan, search), downhill(search), one_way_moves(scan, search)],
            _ => [enters_walls(scan, search), idle_keys(scan, search), fixed_carry(scan, search)],
        };
        warnings.extend(found.into_iter().flatten().chain(destination(search)));
    }
}

/// `to: end`, with no other steps.
fn destination(search: &Search) -> Option<Diagnostic> {
    let (ExprKind::List(cells), ExprKind::List(moves)) = (&search.to.as_ref()?.kind, &search.moves.kind) else {
        return None;
    };
    let ([cell], []) = (&cells[..], &moves[..]) else { return None };
    let is_fixed = cell.ty == Type::Cell
        && search.carry.is_empty()
        && ![search.here, search.steps].iter().any(|&own| cell.mentions(own));
    is_fixed.then(|| {
        Diagnostic::at(cell.span, "`to` lists where a step may lead, so this cell is one step from every other")
            .help("for a destination, write `goal: here == CELL`")
    })
}

fn reads(rule: &Rule, variable: VarId) -> bool {
    rule.exprs().any(|expr| expr.mentions(variable))
}

fn test(rule: &Rule) -> Option<&Expr> {
    if let Test::When(test) = &rule.test { Some(test) } else { None }
}

/// Every cell of the board starts a group, the ones that such a rule keeps out too.
fn one_sided<'p>(scan: &Scan<'p>, search: &'p Search) -> Option<Diagnostic> {
    search.from.as_ref().filter(|from| matches!(scan.value(from).kind, ExprKind::Source(Source::Board, _)))?;
    // A rule that only limits a difference does not make up for the missing side.
    let is_limit =
        |rule: &&Rule| test(rule).is_some_and(is_order) && reads(rule, search.here) && reads(rule, search.next);
    let rules = || search.rules.iter().filter(|rule| !is_limit(rule));
    let any_reads = |variable| rules().any(|rule| reads(rule, variable));
    let (side, other) = match (any_reads(search.next), any_reads(search.here), any_reads(search.dir)) {
        (true, false, false) => ("next", "entered"),
        (false, true, false) => ("here", "left"),
        _ => return None,
    };
    let rule = rules().find(|rule| reads(rule, search.next) || reads(rule, search.here))?;
    let message =
        format!("this rule tests only `{side}`, so cells that cannot be {other} still count as parts of regions");
    Some(Diagnostic::at(rule.span, message).help(
        "name the cells to group, as in `from: cells(g, '#')`; to group equal cells, write `when g[next] != g[here]: stop`",
    ))
}

fn is_order(test: &Expr) -> bool {
    matches!(test.kind, ExprKind::Compare(comparison, ..) if !matches!(comparison, Comparison::Equal | Comparison::NotEqual))
}

const ONE_WAY: &str = "so the regions depend on which cell comes first";

fn downhill(search: &Search) -> Option<Diagnostic> {
    let mut rules = search.rules.iter().filter(|rule| reads(rule, search.here));
    let (Some(rule), None) = (rules.next(), rules.next()) else { return None };
    let ExprKind::Compare(_, a, b) = &test(rule)?.kind else { return None };
    let is_offset = |side: &Expr| matches!(&side.kind, ExprKind::Arithmetic(_, _, by) if literal(by).is_some());
    let may_be_symmetric = |expr: &Expr| match &expr.kind {
        ExprKind::Arithmetic(Arithmetic::Add, a, b) => literal(a).or(literal(b)).is_none(),
        ExprKind::Arithmetic(operator, ..) => *operator != Arithmetic::Subtract,
        ExprKind::Var(own) => *own == search.dir,
        kind => !matches!(kind, ExprKind::Index(..) | ExprKind::Literal(_)),
    };
    let is_one_way = (is_order(test(rule)?) || is_offset(a) != is_offset(b))
        && reads(rule, search.next)
        && !a.any(&may_be_symmetric)
        && !b.any(&may_be_symmetric);
    is_one_way.then(|| {
        Diagnostic::at(rule.span, format!("this rule stops a step but not the step back, {ONE_WAY}"))
            .help("test both ways alike, as in `abs(g[next] - g[here]) > 1`; for one-way steps, use `reach`")
    })
}

/// Steps along one line find whole runs, since groups start row by row.
fn one_way_moves<'p>(scan: &Scan<'p>, search: &'p Search) -> Option<Diagnostic> {
    let (ExprKind::List(moves), None) = (&scan.value(&search.moves).kind, &search.to) else { return None };
    let offset = |dir: &Expr| match &dir.kind {
        ExprKind::Tuple(parts) => Some([literal(&parts[0])?, literal(&parts[1])?]),
        _ => None,
    };
    let moves: Vec<_> = moves.iter().map(offset).collect::<Option<_>>()?;
    let is_one_way = |step: &[i64; 2]| !moves.contains(&step.map(i64::wrapping_neg));
    ((2..=8).contains(&moves.len()) && moves.iter().any(is_one_way)).then(|| {
        Diagnostic::at(search.moves.span, format!("one of these steps has no step back, {ONE_WAY}"))
            .help("list the opposite of each, as `sides` and `compass` do")
    })
}

fn enters_walls(scan: &Scan, search: &Search) -> Option<Diagnostic> {
    let is_wall = |rule: &&Rule| test(rule).is_some_and(|test| finds_wall(scan, test)) && reads(rule, search.here);
    let rule = search.rules.iter().find(is_wall)?;
    let looks_ahead = search.rules.iter().any(|rule| reads(rule, search.next) || reads(rule, search.dir));
    let warning = Diagnostic::at(rule.span, "this tests the cell that a step leaves, so the walls are reached too")
        .fix_word(rule.span, "here", "next");
    (!looks_ahead).then(|| warning.help("test `next`, the cell that it enters, for `here`"))
}

fn idle_keys<'p>(scan: &Scan<'p>, search: &'p Search) -> Option<Diagnostic> {
    let (mut takes, mut needs) = (Vec::new(), Vec::new());
    for rule in &search.rules {
        rule.action.walk(&mut |expr| {
            // The values that the key can have, if it is the very thing that the rule tests.
            let values = |key: &Expr| {
                let fact = test(rule).map(|test| Fact::of(scan, test));
                fact.filter(|fact| key.ty == Type::Char && fact.is_about(scan, key))
            };
            match &expr.kind {
                ExprKind::Act(Action::Take(key)) => takes.push((expr.span, values(key))),
                ExprKind::Act(Action::Need(key)) => needs.push((expr.span, values(key))),
                _ => {}
            }
        });
    }
    let Some((door, wanted)) = needs.first() else {
        let asks = |expr: &&Expr| matches!(expr.kind, ExprKind::Builtin(Builtin::OfSearch(SearchCall::AtGoal(_)), _));
        if search.exprs().iter().any(|clause| clause.mentions(search.held)) || scan.nodes.iter().any(asks) {
            return None;
        }
        let warning = Diagnostic::at(takes.first()?.0, "this key opens nothing, since no rule needs one");
        return Some(warning.help("add a rule for the doors: `when TEST: need KEY`"));
    };
    let is_other = |taken: &Option<Fact>| taken.as_ref().zip(wanted.as_ref()).is_some_and(|(a, b)| a.excludes(b));
    let help = match takes.is_empty() {
        true => "add `when TEST: take KEY`, or `holding: KEYS`",
        false => "name the key as it is taken, as in `need lower(map[next])`",
    };
    (search.holding.is_none() && takes.iter().all(|(_, taken)| is_other(taken)))
        .then(|| Diagnostic::at(*door, "this door never opens, since no rule takes its key").help(help))
}

fn fixed_carry<'p>(scan: &Scan<'p>, search: &'p Search) -> Option<Diagnostic> {
    let (carried, first) = search.carry.iter().find(|(carried, _)| !scan.usage.assigned.contains(carried))?;
    let name = scan.name(*carried);
    let warning = Diagnostic::at(first.span, format!("`{name}` keeps this value on every route"));
    Some(warning.help(format!("change it on each step: `enter: {{ {name} = ... }}`")))
}
