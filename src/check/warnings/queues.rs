//! A `for` that is taken to go on over what its body appends, as one does in Python.

use super::{Scan, variable};
use crate::diagnostic::Diagnostic;
use crate::hir::{Builtin, Expr, ExprKind, VarId};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    // For each variable: its mentions other than as what is added to, and where it is last added to.
    let (mut reads, mut additions) = (FxHashMap::<VarId, i64>::default(), FxHashMap::default());
    let mut blocks = vec![&scan.program.body[..]];
    for expr in &scan.nodes {
        match &expr.kind {
            ExprKind::Var(own) => *reads.entry(*own).or_default() += 1,
            ExprKind::Builtin(Builtin::Append | Builtin::Extend, parts) if let Some(own) = variable(&parts[0]) => {
                *reads.entry(own).or_default() -= 1;
                additions.insert(own, expr.span);
            }
            ExprKind::Assign { places, values, .. }
                if let (Some(own), ExprKind::Arithmetic(_, old, _)) = (variable(&places[0]), &values[0].kind)
                    && old.is_var(own) =>
            {
                additions.insert(own, expr.span);
            }
            ExprKind::Block(statements) => blocks.push(statements),
            _ => {}
        }
    }
    for statements in blocks {
        // A list that is made in the same block is never gone through a second time.
        let (mut made, mut lone) = (FxHashSet::default(), None);
        for statement @ Expr { kind, span, .. } in statements {
            if let ExprKind::For(each, _) = kind
                && let Some(list) = variable(&each.source).filter(|list| made.contains(list))
                && let Some(&added) = additions.get(&list).filter(|it| (span.start..span.end).contains(&it.start))
                && (reads[&list] == 1 || lone == Some(list))
            {
                let name = scan.name(list);
                let warning = Diagnostic::at(added, "the loop never comes to what this adds")
                    .label(each.source.span, format!("this is `{name}` as it is when the loop starts"));
                warnings.push(
                    warning
                        .help(format!("for a queue, write `while let x = first({name}) {{ remove {name}[0]; ... }}`")),
                );
            }
            lone = lone.filter(|&list| !scan.usage.writes(statement, list));
            if let ExprKind::Let(own, value) = kind {
                made.insert(*own);
                // Nobody loops over a list of one, unless it is to grow.
                lone = matches!(&value.kind, ExprKind::List(only) if only.len() == 1).then_some(*own).or(lone);
            }
        }
    }
}
