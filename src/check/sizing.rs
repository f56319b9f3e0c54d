//! Finds the statements that a computed size of the board depends on, so that they can run on their own beforehand.

use crate::diagnostic::Diagnostic;
use crate::hir::{BoardCall, Builtin, Effect, Expr, ExprKind, Program, Setting, Source, Type, Usage, VarId};
use rustc_hash::FxHashSet;

fn declared(statement: &Expr) -> Option<VarId> {
    if let ExprKind::Let(variable, _) = statement.kind { Some(variable) } else { None }
}

/// The picture, if the statement is `grid NAME = PICTURE`.
pub(super) fn spread_picture(statement: &Expr) -> Option<&Expr> {
    let ExprKind::Let(_, grid) = &statement.kind else { return None };
    if let ExprKind::Builtin(Builtin::Board(BoardCall::Spread), parts) = &grid.kind { parts.first() } else { None }
}

fn use_of_board<'p>(program: &'p Program, expr: &'p Expr) -> Option<&'p Expr> {
    program.find_run(expr, &|inner| match &inner.kind {
        ExprKind::Setting(setting) => *setting != Setting::Case,
        ExprKind::Source(source, _) => match source {
            Source::Range | Source::Keys | Source::Subsets | Source::Choices | Source::Permutations => false,
            Source::Board | Source::Extent | Source::Border | Source::Around | Source::Ray | Source::Cells => true,
            Source::Kind(_) | Source::KindAt(_) => true,
        },
        ExprKind::Search(_) | ExprKind::Spawn { .. } | ExprKind::Move { .. } => true,
        ExprKind::Builtin(Builtin::Lanes | Builtin::TileCorners, _) => true,
        _ => matches!(inner.ty, Type::Grid(_) | Type::Mover(_)) || inner.ty == Type::Cell && program.shape.may_wrap(),
    })
}

/// Fills in the statements of the program's sizing.
pub(super) fn complete(program: &mut Program) -> Vec<Diagnostic> {
    match statements_for_size(program) {
        Ok(statements) => program.sizing.iter_mut().for_each(|sizing| sizing.statements = statements.clone()),
        Err(mistake) => return vec![*mistake],
    }
    Vec::new()
}

fn statements_for_size(program: &Program) -> Result<Vec<Expr>, Box<Diagnostic>> {
    let Some(sizing) = &program.sizing else { return Ok(Vec::new()) };
    let (usage, all): (_, Vec<_>) = (Usage::of(program), program.prologue.iter().chain(&program.body).collect());
    let mut needed: FxHashSet<_> = sizing.sides.iter().flat_map(|side| program.free_variables(side)).collect();
    let is_picture = |statement: &&Expr| spread_picture(statement).is_some_and(|own| own.id == sizing.sides[0].id);
    let end = match all.iter().position(is_picture) {
        Some(own) => own,
        None => {
            let is_needed = |statement: &&Expr| declared(statement).is_some_and(|own| needed.contains(&own));
            let is_read =
                |own: &Expr| matches!(&own.kind, ExprKind::Let(_, it) if matches!(it.kind, ExprKind::Input { .. }));
            let changes = |own: &&&Expr| {
                is_needed(own) && !is_read(own) && declared(own).is_some_and(|it| usage.assigned.contains(&it))
            };
            if let Some(changing) = all.iter().find(changes) {
                let mistake = Diagnostic::at(sizing.span, "the board's size cannot use a variable that changes");
                let help = "copy it into a `let` once it has its final value, and use that";
                return Err(mistake.label(changing.span, "this one does").help(help).into());
            }
            all.iter().rposition(is_needed).map_or(0, |last| last + 1)
        }
    };
    let is_guard = |statement: &Expr| {
        statement.any(&|inner| matches!(inner.kind, ExprKind::Exit | ExprKind::Assert(..)))
            && declared(statement).is_none()
    };
    let draws = |expr: &Expr| program.find_effect(expr, |effect| matches!(effect, Effect::Draws)).is_some();
    // A guard may be there to keep the size from failing, so each is kept that can run without the board.
    let mut of_board: FxHashSet<VarId> = FxHashSet::default();
    let mut is_free = Vec::new();
    for statement in &all[..end] {
        let used = program.free_variables(statement);
        let is_bound = use_of_board(program, statement).is_some() || used.iter().any(|own| of_board.contains(own));
        if is_bound {
            of_board.extend(used.into_iter().filter(|&own| usage.writes(statement, own)).chain(declared(statement)));
        }
        is_free.push(!is_bound);
    }
    let (mut kept, mut is_drawn) = (Vec::new(), sizing.sides.iter().any(draws));
    for (statement, is_free) in all[..end].iter().zip(is_free).rev() {
        let used = program.free_variables(statement);
        let feeds = declared(statement).is_some_and(|own| needed.contains(&own))
            || used.iter().any(|&own| needed.contains(&own) && usage.writes(statement, own));
        if feeds || is_drawn && draws(statement) || is_free && is_guard(statement) {
            is_drawn |= draws(statement);
            needed.extend(used);
            kept.push((*statement).clone());
        }
    }
    kept.reverse();
    match kept.iter().chain(&sizing.sides).find_map(|expr| use_of_board(program, expr)) {
        None => Ok(kept),
        Some(culprit) => {
            let mistake = Diagnostic::at(culprit.span, "the board's size depends on this, which needs the board");
            let help =
                "work the size out from numbers, lists, tables and pictures; read a map as `many of many of FORM`";
            Err(mistake.label(sizing.span, "its size is still unknown").help(help).into())
        }
    }
}
