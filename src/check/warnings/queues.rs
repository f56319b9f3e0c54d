//! A `for` that is taken to go on over what its body appends, as one does in Python.

use super::{Scan, variable};
use crate::diagnostic::Diagnostic;
use crate::hir::{Builtin, Expr, ExprKind, VarId};
use rustc_hash::FxHashMap;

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
            ExprKind::Block(statements) => blocks.push(statements),
            _ => {}
        }
    }
    for statements in blocks {
        // A list that is made in the same block is never gone through a second time.
        let mut made = rustc_hash::FxHashSet::default();
        for Expr { kind, span, .. } in statements {
            if let ExprKind::Let(own, _) = kind {
                made.insert(*own);
            } else if let ExprKind::For(each, _) = kind
                && let Some(list) = variable(&each.source).filter(|list| made.contains(list) && reads[list] == 1)
                && let Some(&added) = additions.get(&list).filter(|it| (span.start..span.end).contains(&it.start))
            {
                let name = scan.name(list);
                let warning = Diagnostic::at(added, "nothing reads what this adds")
                    .label(each.source.span, format!("this is `{name}` as it is when the loop starts"));
                warnings.push(
                    warning
                        .help(format!("for a queue, write `while let x = first({name}) {{ remove {name}[0]; ... }}`")),
                );
            }
        }
    }
}
