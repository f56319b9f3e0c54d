//! Numbers that are written as in a statement: with commas between the thousands, or with `^` for a power.

use super::{Scan, literal};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Arithmetic, Expr, ExprKind};

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    warnings.extend(scan.nodes.iter().filter_map(|expr| power(scan, expr)));
    check_thousands(scan, warnings);
}

/// `2 ^ n`, or the `10^4` of `5 * 10^4 + 1`, where `^` takes all that is on either side.
fn power(scan: &Scan, expr: &Expr) -> Option<Diagnostic> {
    let ExprKind::Arithmetic(Arithmetic::Xor, before, after) = &expr.kind else { return None };
    let (mut base, mut exponent) = (&**before, &**after);
    // A bracket leaves a gap between the end of a sum and that of its term.
    while let ExprKind::Arithmetic(_, _, last) = &base.kind
        && last.span.end == base.span.end
    {
        base = last;
    }
    while let ExprKind::Arithmetic(_, first, _) = &exponent.kind
        && first.span.start == exponent.span.start
    {
        exponent = first;
    }
    let touches = base.span.end + 1 == exponent.span.start;
    let is_likely = match (literal(base).map(i64::unsigned_abs), literal(exponent)) {
        (Some(10), _) => true,
        // `i * 2 ^ j` may well be about bits, and so may `d^2`, though not in `a^2 + b^2`.
        (Some(2), _) => base.id == before.id || touches,
        (Some(_), Some(_)) => touches,
        (None, Some(2)) => {
            matches!(&before.kind, ExprKind::Arithmetic(Arithmetic::Xor, _, sum) if scan.text(sum.span).starts_with("2 "))
        }
        _ => false,
    };
    let written = scan.text(base.span).trim_start_matches('-');
    let span = Span { start: base.span.end - written.len(), end: exponent.span.end };
    is_likely.then(|| {
        let help = format!(
            "for a power, write `pow({written}, {})`; to flip bits, put the number last",
            scan.text(exponent.span)
        );
        Diagnostic::at(span, "`^` is exclusive or, not a power").help(help).fix_as_helped(span)
    })
}

fn check_thousands(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    let is_part = |letter: char| letter.is_ascii_digit() || letter == ',';
    let mut last = Span::default();
    for expr in scan.nodes.iter().filter(|expr| matches!(expr.kind, ExprKind::Literal(_))) {
        // Only a padded group gives it away: `[1,234]` is a list of two.
        let group = scan.text(expr.span);
        if group.len() != 3 || !group.starts_with('0') || last.holds_start_of(expr.span) {
            continue;
        }
        let start = scan.source[..expr.span.start].trim_end_matches(is_part).len();
        let run = &scan.source[start..scan.source.len() - scan.source[start..].trim_start_matches(is_part).len()];
        let number = run.trim_end_matches(',');
        let span = Span { start, end: start + number.len() };
        last = span;
        let mut groups = number.split(',');
        let leads = groups.next().is_some_and(|first| matches!(first.len(), 1..=3) && !first.starts_with('0'));
        if leads && groups.all(|group| group.len() == 3) {
            let warning = Diagnostic::at(span, "commas part values, so this is not one number");
            warnings.push(warning.help(format!("write `{}`", number.replace(',', "_"))).fix_as_helped(span));
        }
    }
}
