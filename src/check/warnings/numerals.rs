//! A number with commas between its thousands, which is several values.

use super::Scan;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::ExprKind;

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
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
