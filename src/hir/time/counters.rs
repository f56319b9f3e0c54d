//! Finds the *counters* of a loop that skips cycles: the variables and fields whose numbers its body only adds to.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hir::{Arithmetic, Builtin, Effect, Expr, ExprKind, KindId, MoverField, Policy, Program, Root, SPEED};
use crate::hir::{Type, Usage, Visit};

/// Where a key vouches for the cycle, the body may also read a counter, and raise it by `max` or lower it by `min`.
pub(crate) fn counters(program: &Program, usage: &Usage, body: &Expr, has_key: bool) -> Vec<Root> {
    let nodes = nodes_run_by(program, body);
    let (mut added, mut others) = (Vec::new(), Vec::new());
    // Mentions that let no value out. The uses of a field's bare name share an id, so these go by address.
    let mut blind = FxHashSet::default();
    for &node in &nodes {
        if let ExprKind::Borrow(_, lent) = &node.kind {
            blind.insert(std::ptr::from_ref(lent.whole()));
        }
        // A title only shows the value, but a function that it calls may have other callers.
        if let ExprKind::Show(title) = &node.kind {
            title.find(&mut |part| {
                blind.insert(std::ptr::from_ref(part));
                if matches!(part.kind, ExprKind::Call(..)) { Visit::Skip } else { Visit::Enter }
            });
        }
        // It may add to the background of an endless grid, which is not among the grid's numbers.
        if matches!(node.kind, ExprKind::Together(..)) && program.shape.is_endless() {
            node.walk(&mut |inner| {
                let is_in_grid = |place: &&Expr| matches!(usage.actual(place).whole().ty, Type::Grid(_));
                others.extend(inner.written().into_iter().filter(is_in_grid).filter_map(|place| usage.root(place)));
            });
        }
        for (nth, place) in node.written().into_iter().enumerate() {
            let old = holds_numbers(program, usage, place).then(|| old_value(usage, node, nth, has_key)).flatten();
            blind.extend(old.iter().flat_map(|old| [place, old]).map(|own| std::ptr::from_ref(own.whole())));
            if old.is_some() { &mut added } else { &mut others }.extend(usage.root(place));
        }
    }
    let is_read = |node: &&Expr| {
        matches!(node.kind, ExprKind::Var(_) | ExprKind::Field(..)) && !blind.contains(&std::ptr::from_ref(*node))
    };
    others.extend(nodes.iter().copied().filter(|node| !has_key && is_read(node)).filter_map(|node| usage.root(node)));
    let is_spawned = |kind| nodes.iter().any(|node| node.does(|own| matches!(own, Effect::Spawns(own) if own == kind)));
    let mut counters = Vec::new();
    for root in added {
        let is_apt = match root {
            Root::Variable(_) => true,
            Root::Field(kind, field) => may_count(program, kind, field) && !is_spawned(kind),
        };
        counters.extend((is_apt && !others.contains(&root) && !counters.contains(&root)).then_some(root));
    }
    counters
}

/// Each `max` or `min` that goes into a number, cell or the like which a body assigns outside itself, and where that is.
pub(crate) fn records<'p>(program: &'p Program, usage: &Usage, body: &'p Expr) -> Vec<(&'p Expr, Root)> {
    let nodes = nodes_run_by(program, body);
    let mut locals = FxHashMap::<Root, Vec<&Expr>>::default();
    for node in &nodes {
        if let ExprKind::Let(var, value) = &node.kind {
            locals.entry(Root::Variable(*var)).or_default().push(value);
        }
    }
    let mut waiting = Vec::new();
    for node in nodes {
        let ExprKind::Assign { places, values, .. } = &node.kind else { continue };
        for (place, value) in places.iter().zip(values).filter(|(place, _)| is_made_of_numbers(&place.ty)) {
            let Some(root) = usage.root(place) else { continue };
            match locals.get_mut(&root) {
                Some(given) => given.push(value),
                None => waiting.push((value, root)),
            }
        }
    }
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    while let Some((value, root)) = waiting.pop() {
        value.walk(&mut |part| match part.kind {
            _ if !seen.insert((part.id, root)) => {}
            ExprKind::Builtin(Builtin::Pick(_), _) if is_made_of_numbers(&part.ty) => found.push((part, root)),
            ExprKind::Var(var) if is_made_of_numbers(&part.ty) => {
                waiting.extend(locals.get(&Root::Variable(var)).into_iter().flatten().map(|&given| (given, root)));
            }
            _ => {}
        });
    }
    found.sort_by_key(|(pick, _)| pick.span.start);
    found
}

fn is_made_of_numbers(ty: &Type) -> bool {
    match ty {
        Type::Tuple(parts) => parts.iter().all(|(_, part)| is_made_of_numbers(part)),
        _ => matches!(ty, Type::Int | Type::Cell | Type::Dir),
    }
}

fn nodes_run_by<'p>(program: &'p Program, body: &'p Expr) -> Vec<&'p Expr> {
    let nodes = RefCell::new(Vec::new());
    program.find_run(body, &|expr| (nodes.borrow_mut().push(expr), false).1);
    nodes.into_inner()
}

/// Moves and collisions read some fields unasked, and movers with an `order` can take each other's place in a cycle.
fn may_count(program: &Program, kind: KindId, field: MoverField) -> bool {
    let (MoverField::Own(field), kind) = (field, &program.kinds[kind.0]) else { return false };
    let policy = kind.collide.as_ref().map(|collide| &collide.policy);
    let is_summed = matches!(policy, Some(Policy::Keep { summing, .. }) if summing.contains(&field));
    field != SPEED && !is_summed && kind.order.is_empty()
}

/// Whether the place is made of plain numbers. Those of a cell may wrap, and a layer shares its number with the row.
fn holds_numbers(program: &Program, usage: &Usage, place: &Expr) -> bool {
    fn is_numeric(program: &Program, ty: &Type) -> bool {
        match ty {
            Type::Tuple(parts) => parts.iter().all(|(_, part)| is_numeric(program, part)),
            _ => *ty == Type::Int || *ty == Type::Dir && !program.shape.is_layered,
        }
    }
    let is_coordinate = |whole: &Expr| matches!(whole.ty, Type::Cell | Type::Dir) && !is_numeric(program, &whole.ty);
    is_numeric(program, &place.ty)
        && !matches!(&usage.actual(place).kind, ExprKind::Part(whole, _) if is_coordinate(whole))
}

/// If a statement adds to one of its places, where it takes the old value from.
fn old_value<'e>(usage: &Usage, statement: &'e Expr, nth: usize, has_key: bool) -> Option<&'e Expr> {
    let ExprKind::Assign { places, operator, values } = &statement.kind else { return None };
    let (place, value) = (&places[nth], values.get(nth)?);
    match (operator, &value.kind) {
        (Some(Arithmetic::Add | Arithmetic::Subtract), _) => Some(place),
        (Some(_), _) => None,
        // The values could change which element is meant.
        _ if !matches!(place.kind, ExprKind::Var(_)) && values.iter().any(|own| usage.changes_anything(own)) => None,
        (None, ExprKind::Builtin(Builtin::Pick(_), among)) if has_key => among.iter().find(|own| own.is_same(place)),
        (None, _) => term(value, place),
    }
}

/// The place, as a term that a sum adds.
fn term<'e>(sum: &'e Expr, place: &Expr) -> Option<&'e Expr> {
    match &sum.kind {
        _ if sum.is_same(place) => Some(sum),
        ExprKind::Arithmetic(Arithmetic::Add, left, right) => term(left, place).or_else(|| term(right, place)),
        ExprKind::Arithmetic(Arithmetic::Subtract, left, _) => term(left, place),
        _ => None,
    }
}
