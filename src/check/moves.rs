//! Checks, on the finished program, the combinations of clauses and moves that would have no clear meaning.

use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Action, Body, Effect, Expr, ExprKind, Kind, KindId, MoverField, Program, Root, Rule};
use crate::hir::{Target, Test, Type, Usage, Visit};

pub(super) fn check(program: &Program, usage: &Usage) -> Vec<Diagnostic> {
    let mut mistakes = Vec::new();
    for kind in &program.kinds {
        if let Some((policy, length)) = kind.staying().zip(kind.trail()) {
            let mistake =
                Diagnostic::at(policy, "a mover with a `trail` cannot go back").label(length.span, "its body");
            let help =
                format!("write `meets {0}: stop`, and move them in turn: `for m in {0} {{ move m }}`", kind.name);
            mistakes.push(mistake.help(help));
        }
        for rule in &kind.rules {
            if let Some(pushed) = rule.met_with(|action| matches!(action, Action::Push)) {
                mistakes.extend(check_pushed(&program.kinds[pushed.0], rule.span));
            }
            let swapped = rule.met_with(is_swap).map(|other| &program.kinds[other.0]);
            if let Some(Kind { name, .. }) = swapped.filter(|other| has_body(kind) || has_body(other)) {
                let message = format!("`{}` and `{name}` cannot swap, as one has a `shape` or a `trail`", kind.name);
                mistakes.push(Diagnostic::at(rule.span, message));
            }
        }
    }
    program.walk(&mut |expr| match &expr.kind {
        ExprKind::Move { target: Target::All(kind), .. } => {
            mistakes.extend(check_move_of_kind(program, *kind, expr.span))
        }
        ExprKind::Assign { places, .. } => {
            mistakes.extend(places.iter().filter_map(|it| check_assignment(program, usage.root(it), it.span)));
        }
        _ => {}
    });
    mistakes
}

fn is_swap(action: &Action) -> bool {
    matches!(action, Action::Swap)
}

fn has_body(kind: &Kind) -> bool {
    !matches!(kind.body, Body::Point)
}

/// A push must know whether the whole chain can go before anything in it changes.
fn check_pushed(kind: &Kind, push: Span) -> Option<Diagnostic> {
    let mistake = |span: Span, reason: &str| {
        Diagnostic::at(span, format!("`{}` can be pushed, so {reason}", kind.name)).label(push, "it is pushed here")
    };
    if let Body::Trail(length) = &kind.body {
        return Some(mistake(length.span, "it cannot have a `trail`"));
    }
    kind.rules.iter().find_map(|rule| {
        if rule.met_with(is_swap).is_some() {
            return Some(mistake(rule.span, "it cannot `swap`"));
        }
        let statements = match &rule.action.kind {
            ExprKind::Act(_) => return None,
            ExprKind::Block(statements) => match statements.split_last() {
                Some((Expr { kind: ExprKind::Act(Action::Remove), .. }, before)) => before,
                _ => statements,
            },
            _ => std::slice::from_ref(&rule.action),
        };
        let action = statements.iter().find_map(own_action)?;
        let help = "give the action a rule of its own, as in `when TEST: stop`; a block may only end with `remove`";
        Some(mistake(action.span, "its blocks cannot choose an action").help(help))
    })
}

fn own_action(expr: &Expr) -> Option<&Expr> {
    expr.find(&mut |inner| match inner.kind {
        ExprKind::Act(_) => Visit::Found,
        ExprKind::Search(_) => Visit::Skip,
        _ => Visit::Enter,
    })
}

fn check_move_of_kind(program: &Program, id: KindId, span: Span) -> Option<Diagnostic> {
    let kind = &program.kinds[id.0];
    let names_own_kind =
        |expr: &Expr| expr.any(&|inner| inner.does(|effect| matches!(effect, Effect::Surveys(own) if own == id)));
    let looks_at_own_kind =
        |rule: &Rule| matches!(rule.test, Test::Meets { kind, .. } if kind == id) || rule.exprs().any(names_own_kind);
    let reason = if program.pushed_by(id).contains(&id) {
        "they can push each other"
    } else if kind.rules.iter().any(|rule| rule.met_with(is_swap) == Some(id)) {
        "they can swap with each other"
    } else if has_body(kind) && (kind.rules.iter().any(looks_at_own_kind) || kind.enter.iter().any(names_own_kind)) {
        "they have bodies and look at each other"
    } else {
        return None;
    };
    let mistake = Diagnostic::at(span, format!("`{}` movers cannot all move at once, because {reason}", kind.name));
    Some(mistake.help(format!("move them in turn: `for m in {} {{ move m }}`", kind.name)))
}

fn check_assignment(program: &Program, root: Option<Root>, span: Span) -> Option<Diagnostic> {
    let Root::Field(id, field) = root? else { return None };
    let kind = &program.kinds[id.0];
    let reads_field =
        |expr: &Expr| matches!(&expr.kind, ExprKind::Field(mover, own) if *own == field && mover.ty == Type::Mover(id));
    let (message, clause) = match &kind.body {
        Body::Trail(length) if field == MoverField::Pos => {
            ("a mover with a `trail` cannot jump to another cell", length)
        }
        Body::Shape(shape) if shape.any(&reads_field) => {
            ("this field cannot change, because the mover's `shape` is made from it", shape)
        }
        _ => return None,
    };
    Some(Diagnostic::at(span, message).label(clause.span, "its body").help("remove the mover and spawn a new one"))
}
