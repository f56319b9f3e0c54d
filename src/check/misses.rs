//! What to do about a miss that has ended a run, where a fallback is not the answer or cannot be written.

use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, Program, Type};
use crate::suggest::CATCH_HELP;

pub(super) const NEVER_MISSES: &str = "this never misses, so there is nothing to catch";

/// Whether the checker would refuse a fallback, as it does for a miss inside a function of the prelude.
fn takes_no_fallback(source: &str, span: Span) -> bool {
    let caught = format!("{}({} else exit){}", &source[..span.start], span.text(source), &source[span.end..]);
    super::check(&caught, &[]).is_err_and(|mistakes| mistakes.iter().any(|mistake| mistake.message == NEVER_MISSES))
}

/// Fits the help, which says to catch the miss, to its place.
pub(crate) fn advise(program: &Program, source: &str, mistake: &mut Diagnostic) {
    let Some(&(span, _)) = mistake.labels.first() else { return };
    let text = |expr: &Expr| expr.span.text(source);
    let numbers: Vec<u64> = mistake.message.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    if mistake.message.starts_with("index ")
        && matches!(numbers[..], [index, length, ..] if index == length && length > 0)
    {
        mistake.help = Some(format!("indexes are `0..count(xs) - 1`, and a range includes both ends; {CATCH_HELP}"));
    }
    if takes_no_fallback(source, span) {
        mistake.help = Some("this takes no fallback, so test what it is given first".into());
    }
    program.walk(&mut |expr| {
        let lent = if let ExprKind::Borrow(_, place) = &expr.kind { Some(&**place) } else { None };
        for place in expr.written().into_iter().chain(lent) {
            let mut steps = std::iter::successors(Some(place), |step| step.children().first().copied());
            let Some(ExprKind::Index(whole, index)) =
                steps.find(|step| step.span == span && matches!(step.kind, ExprKind::Index(..))).map(|it| &it.kind)
            else {
                continue;
            };
            let test = match whole.ty {
                // Inside the prelude every place is that of the call.
                _ if whole.span == span => return mistake.help = Some("give it only cells of the board".into()),
                Type::Grid(_) => format!("`if {} in board {{ ... }}`", text(index)),
                Type::Table(..) => continue,
                _ => {
                    format!("`if {} in 0..count({}) - 1 {{ ... }}`; `append` adds an element", text(index), text(whole))
                }
            };
            mistake.help = Some(format!("a place that is written takes no fallback; test it first with {test}"));
        }
        match &expr.kind {
            _ if expr.span != span => {}
            ExprKind::Search(_) => {
                let help = "write `if let d = distance { ... } { ... }` or `distance { ... }.cost else -1`";
                mistake.help = Some(help.into());
            }
            ExprKind::Index(list, index) if text(index) == "-1" => {
                mistake.help = Some(format!("indexes count from 0; the last element is `last({})`", text(list)));
            }
            ExprKind::Query(_) => {
                let call = text(expr).split('(').next().unwrap_or_default();
                mistake.message = mistake.message.replace("`first`", &format!("`{call}`"));
            }
            _ => {}
        }
    });
}
