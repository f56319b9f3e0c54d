//! Tests whose answer is known: rules and branches that an earlier one hides, and tests that never or always hold.

use super::{Scan, literal};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Arithmetic, Comparison, Effect, Expr, ExprKind, Reducer, Rule, Source, Test, Type, VarId};
use rustc_hash::FxHashSet;

/// The most earlier tests, parts of a test and values that are compared, so that a huge file takes linear time.
const MOST: usize = 32;

pub(super) fn check(scan: &Scan, warnings: &mut Vec<Diagnostic>) {
    for kind in &scan.program.kinds {
        let help = "a step off the board is decided by `edge: ACTION`";
        check_rules(scan, &kind.rules, kind.next, help, warnings);
    }
    let (mut continued, mut before_an_and) = (FxHashSet::default(), FxHashSet::default());
    for &expr in &scan.nodes {
        match &expr.kind {
            ExprKind::Search(search) => {
                let help = "a search never leaves the board; to find its rim, test `here in border`";
                check_rules(scan, &search.rules, search.next, help, warnings);
            }
            ExprKind::If { .. } if !continued.contains(&expr.id) => {
                let (mut tests, mut rest) = (Vec::new(), Some(expr));
                while let Some(link @ Expr { kind: ExprKind::If { test, otherwise, .. }, .. }) = rest {
                    continued.insert(link.id);
                    tests.push((test.span, &**test));
                    rest = otherwise.as_deref();
                }
                if tests.len() > 1 && tests.iter().all(|(_, test)| is_steady(test)) {
                    hidden(scan, &tests, "branch", warnings);
                }
            }
            ExprKind::And(a, b) | ExprKind::Or(a, b) => {
                before_an_and.extend(matches!(expr.kind, ExprKind::And(..)).then_some(a.id));
                warnings.extend(wrong_connective(scan, expr, [a, b], before_an_and.contains(&expr.id)));
            }
            ExprKind::Compare(_, a, b)
                if matches!(a.kind, ExprKind::Index(..) | ExprKind::Field(..))
                    && a.span != b.span
                    && spelling(scan, a) == spelling(scan, b)
                    && is_steady(a) =>
            {
                let warning = Diagnostic::at(expr.span, "this compares a value with itself");
                warnings.push(warning.help("one side should name another cell or value"));
            }
            ExprKind::Source(Source::Range, ends) => warnings.extend(counts_down(scan, expr, &ends[0], &ends[1])),
            _ => {}
        }
    }
}

fn check_rules(scan: &Scan, rules: &[Rule], next: VarId, edge_help: &str, warnings: &mut Vec<Diagnostic>) {
    let (mut tests, mut met) = (Vec::new(), rustc_hash::FxHashMap::default());
    for rule in rules {
        match &rule.test {
            Test::When(test) => {
                if let ExprKind::Not(inner) = &test.kind
                    && let ExprKind::Contains { item, source } = &inner.kind
                    && item.is_var(next)
                    && matches!(source.kind, ExprKind::Source(Source::Board, _))
                {
                    let message = "this rule never applies: in `when`, `next` is always on the board";
                    warnings.push(Diagnostic::at(test.span, message).help(edge_help));
                }
                tests.extend(is_steady(test).then_some((rule.span, test)));
            }
            Test::Meets { kind, .. } => {
                let first = *met.entry(*kind).or_insert(rule.span);
                warnings.extend((first != rule.span).then(|| never_reached(rule.span, first, "rule")));
            }
            Test::Edge => {}
        }
    }
    hidden(scan, &tests, "rule", warnings);
}

/// Whether it has the same value each time.
fn is_steady(test: &Expr) -> bool {
    !test.any(&|expr| expr.does(Effect::is_change))
}

fn never_reached(span: Span, earlier: Span, what: &str) -> Diagnostic {
    Diagnostic::at(span, format!("this {what} never applies, because only the first {what} that fits is used"))
        .label(earlier, "this one always fits first")
        .help(format!("put the narrower {what} first, or join the two in one block"))
}

fn hidden(scan: &Scan, tests: &[(Span, &Expr)], what: &str, warnings: &mut Vec<Diagnostic>) {
    let ways = |test| -> Vec<Vec<Fact>> {
        let facts = |way| operands(way, true).into_iter().map(|part| Fact::of(scan, part)).collect();
        operands(test, false).into_iter().map(facts).collect()
    };
    let mut tests: Vec<_> = tests.iter().map(|&(span, test)| (span, ways(test))).collect();
    tests.retain(|(_, ways)| ways.iter().map(Vec::len).sum::<usize>() <= MOST);
    for (index, (span, narrow)) in tests.iter().enumerate() {
        let follows = |known: &[Fact], wanted: &Vec<Fact>| {
            wanted.iter().all(|wanted| wanted.subject == "true" || known.iter().any(|known| known.implies(wanted)))
        };
        // Inside the prelude every place is that of the call.
        let hides = |(earlier, wide): &&(Span, Vec<Vec<Fact>>)| {
            earlier != span && narrow.iter().all(|known| wide.iter().any(|wanted| follows(known, wanted)))
        };
        let hider = tests[index.saturating_sub(MOST)..index].iter().find(hides);
        warnings.extend(hider.map(|(earlier, _)| never_reached(*span, *earlier, what)));
    }
}

/// The parts of a chain of `and`, or else of `or`.
fn operands(test: &Expr, of_and: bool) -> Vec<&Expr> {
    match (&test.kind, of_and) {
        (ExprKind::And(a, b), true) | (ExprKind::Or(a, b), false) => {
            let mut parts = operands(a, of_and);
            parts.extend(operands(b, of_and));
            parts
        }
        _ => vec![test],
    }
}

/// `x == 'a' and x == 'b'`, or `x != 'a' or x != 'b'`.
fn wrong_connective(scan: &Scan, whole: &Expr, [a, b]: [&Expr; 2], goes_on: bool) -> Option<Diagnostic> {
    let is_and = matches!(whole.kind, ExprKind::And(..));
    let (a, follows_more) = match (&a.kind, is_and) {
        (ExprKind::And(_, last), true) | (ExprKind::Or(_, last), false) => (&**last, true),
        _ => (a, false),
    };
    let is_simple = |test: &Expr| matches!(test.kind, ExprKind::Compare(..) | ExprKind::Not(_)) && is_steady(test);
    let (left, right) = (a.span, b.span);
    let [a, b] = (a.span != b.span && is_simple(a) && is_simple(b)).then(|| [a, b].map(|test| Fact::of(scan, test)))?;
    let (is_known, answer, other) =
        if is_and { (a.excludes(&b), "never", "or") } else { (a.negated().excludes(&b.negated()), "always", "and") };
    is_known.then(|| {
        let warning =
            Diagnostic::at(whole.span, format!("this test {answer} holds")).help(format!("did you mean `{other}`?"));
        if is_and && (goes_on || follows_more) {
            let bracketed = format!("({} or {})", scan.text(left), scan.text(right));
            return warning.fix(Span { end: right.end, ..left }, bracketed);
        }
        warning.fix_word(Span { start: left.end, end: right.start }, if is_and { "and" } else { "or" }, other)
    })
}

/// `N..1`, or `count(xs) - 1..0`.
fn counts_down<'p>(scan: &Scan<'p>, range: &Expr, low: &'p Expr, high: &Expr) -> Option<Diagnostic> {
    let size = match &low.kind {
        ExprKind::Arithmetic(Arithmetic::Subtract, size, less) if literal(less).is_some() => size,
        _ => low,
    };
    let is_size = match &scan.value(size).kind {
        ExprKind::Query(query) => query.reducer == Reducer::Count,
        ExprKind::Literal(value) => *value > 2,
        kind => matches!(kind, ExprKind::Input { .. } | ExprKind::Setting(_)),
    };
    let is_last_index =
        matches!(&low.kind, ExprKind::Arithmetic(Arithmetic::Subtract, _, less) if literal(less) == Some(1));
    let end = literal(high)?;
    let is_downward = match end {
        -1 => is_last_index,
        0 => is_size || is_last_index,
        _ => is_size && end == 1,
    };
    (is_downward && low.ty == Type::Int && low.span != high.span).then(|| {
        // Python's `range` stops short of its -1.
        let upward = format!("{}..{}", end.max(0), scan.text(low.span));
        let is_reversed = scan.source[..range.span.start].ends_with("reversed(");
        Diagnostic::at(range.span, "ranges only count up, so this one is empty for all but the least sizes")
            .help(format!("to count down, write `reversed({upward})`"))
            .fix(range.span, if is_reversed { upward } else { format!("reversed({upward})") })
    })
}

/// The clauses of one mover, search or `if` share a scope, so the same words there mean the same.
fn spelling(scan: &Scan, expr: &Expr) -> String {
    scan.text(expr.span).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a test says: that a subject has one of some values. Any other test is its own subject, with the value 1.
pub(super) struct Fact {
    subject: String,
    /// In order, with both ends.
    values: Vec<(i128, i128)>,
}

const BEYOND: i128 = 1 << 64;

impl Fact {
    pub(super) fn of(scan: &Scan, test: &Expr) -> Fact {
        let about = |subject: &Expr, values| Fact { subject: spelling(scan, subject), values };
        let single = |expr: &Expr| literal(expr).map(|value| (value.into(), value.into()));
        let fact = match &test.kind {
            ExprKind::Not(inner) => Some(Fact::of(scan, inner).negated()),
            ExprKind::Compare(comparison, subject, value) => single(value).map(|(value, _)| {
                let values = match comparison {
                    Comparison::Equal => vec![(value, value)],
                    Comparison::NotEqual => vec![(-BEYOND, value - 1), (value + 1, BEYOND)],
                    Comparison::Less => vec![(-BEYOND, value - 1)],
                    Comparison::LessOrEqual => vec![(-BEYOND, value)],
                    Comparison::Greater => vec![(value + 1, BEYOND)],
                    Comparison::GreaterOrEqual => vec![(value, BEYOND)],
                };
                about(subject, values)
            }),
            ExprKind::Contains { item, source } => match &source.kind {
                ExprKind::Text(text) => Some(text.chars().map(|letter| (letter as i128, letter as i128)).collect()),
                ExprKind::List(elements) => elements.iter().map(single).collect(),
                ExprKind::Source(Source::Range, ends) => {
                    single(&ends[0]).zip(single(&ends[1])).map(|(low, high)| vec![(low.0, high.0)])
                }
                _ => None,
            }
            .filter(|values: &Vec<_>| values.len() <= MOST)
            .map(|mut values| {
                values.sort_unstable();
                about(item, values)
            }),
            _ => None,
        };
        fact.unwrap_or_else(|| about(test, vec![(1, BEYOND)]))
    }

    fn negated(&self) -> Fact {
        let starts = [-BEYOND].into_iter().chain(self.values.iter().map(|(_, high)| high + 1));
        let ends = self.values.iter().map(|(low, _)| low - 1).chain([BEYOND]);
        Fact { subject: self.subject.clone(), values: starts.zip(ends).filter(|(low, high)| low <= high).collect() }
    }

    pub(super) fn is_about(&self, scan: &Scan, subject: &Expr) -> bool {
        self.subject == spelling(scan, subject)
    }

    pub(super) fn excludes(&self, other: &Fact) -> bool {
        self.subject == other.subject && self.values.iter().all(|a| other.values.iter().all(|b| a.1 < b.0 || b.1 < a.0))
    }

    fn implies(&self, other: &Fact) -> bool {
        self.subject == other.subject && self.excludes(&other.negated())
    }
}
