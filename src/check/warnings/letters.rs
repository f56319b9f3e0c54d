//! Grids that are written in other characters than the rules look for, as when Life wants `#` and is given `O`.
//!
//! Neither sign is enough alone: a maze may have no walls, and its rules need not name the floor.

use std::collections::BTreeSet;

use super::{Scan, literal};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Action, Builtin, Comparison, Expr, ExprKind, Source, Type};
use crate::input::{Count, Form, Shape};
use rustc_hash::FxHashMap;

/// Characters that usually stand for an empty cell.
const FLOORS: [char; 4] = ['.', ' ', '0', '_'];

/// How many names and branches are looked through for a character.
const DEPTH: usize = 6;

/// Ranges of characters, with both ends.
type Letters = Vec<(char, char)>;

fn has(letters: &Letters, letter: char) -> bool {
    letters.iter().any(|&(low, high)| (low..=high).contains(&letter))
}

fn letter(code: i64) -> Option<char> {
    char::from_u32(code.try_into().ok()?)
}

/// What the rules know of one grid's characters.
#[derive(Default)]
pub(crate) struct Alphabet {
    name: String,
    /// What each comparison looks for.
    sought: Vec<(Span, Vec<char>)>,
    written: Letters,
    /// Every character that the rules name, for any grid.
    named: Letters,
    /// What the file's `limits` allow, if they say.
    allowed: Letters,
    /// Its values are used in other ways too, so that characters without a name may matter.
    is_open: bool,
}

/// Judges the pictures, and the `limits` of the input's grids. Gives those grids too, to be judged once they are read.
pub(super) fn check(scan: &Scan) -> (Vec<Diagnostic>, Vec<(usize, Alphabet)>) {
    let mut survey = Survey { scan, grids: Default::default(), named: Vec::new() };
    scan.nodes.iter().for_each(|expr| survey.note(expr));
    survey.named.sort_unstable();
    survey.named.dedup();
    let (mut warnings, mut inputs) = (Vec::new(), Vec::new());
    for (origin, mut alphabet) in survey.grids.into_values().filter(|(_, alphabet)| !alphabet.sought.is_empty()) {
        alphabet.named.clone_from(&survey.named);
        match &origin.kind {
            ExprKind::Picture(rows) => {
                warnings.extend(alphabet.judge(&rows.iter().flatten().copied().collect(), "its picture", true));
            }
            &ExprKind::Input { item, .. } => {
                let allowed = allowed(scan, item).unwrap_or_default();
                let listed = allowed.iter().flat_map(|&(low, high)| (low..=high).take(128)).collect();
                let warning = alphabet.judge(&listed, "what its `limits` allow", true);
                inputs.extend(warning.is_none().then_some((item, Alphabet { allowed, ..alphabet })));
                warnings.extend(warning);
            }
            _ => {}
        }
    }
    inputs.sort_by_key(|&(item, _)| item);
    (warnings, inputs)
}

fn allowed(scan: &Scan, item: usize) -> Option<Letters> {
    let format = &scan.program.limits.as_ref()?.format;
    let grid = &format.nodes[format.top[item]];
    let Shape::Grid(cell) = grid.shape else { return None };
    let others = grid.areas.iter().map(|(_, allowed)| allowed).chain(grid.tallies.iter().map(|tally| &tally.values));
    let parts = others.chain([format.nodes[cell].allowed.as_ref()?]).flat_map(|allowed| &allowed.parts);
    let end = |count: &Count| if let Count::Fixed(code) = count { letter(*code) } else { None };
    parts.map(|part| end(&part.ends[0]).zip(end(&part.ends[1]))).collect()
}

struct Survey<'s, 'p> {
    scan: &'s Scan<'p>,
    /// By the address of the picture or the input item.
    grids: FxHashMap<*const Expr, (&'p Expr, Alphabet)>,
    named: Letters,
}

impl<'p> Survey<'_, 'p> {
    fn note(&mut self, expr: &'p Expr) {
        let named = match &expr.kind {
            ExprKind::Literal(_) | ExprKind::Source(Source::Range, _) => Some(expr),
            // Any other text is there to be printed.
            ExprKind::Let(_, it) | ExprKind::Index(it, _) | ExprKind::Contains { source: it, .. } => Some(&**it),
            ExprKind::For(each, _) => Some(&each.source),
            ExprKind::Query(query) => Some(&query.each.source),
            _ => None,
        };
        self.named.extend(named.and_then(|text| self.letters(text, 1)).unwrap_or_default());
        match &expr.kind {
            ExprKind::Compare(Comparison::Equal | Comparison::NotEqual, a, b)
            | ExprKind::Contains { item: a, source: b } => {
                self.compare(a, b);
                self.compare(b, a);
            }
            ExprKind::Source(Source::Cells, arguments) => self.compare(&arguments[0], &arguments[1]),
            ExprKind::Assign { places, values, .. } => {
                for (place, value) in places.iter().zip(values) {
                    let moves_within = self.origin(place).map(|it| it.span) == self.origin(value).map(|it| it.span);
                    let letters = self.letters(value, DEPTH).or((!moves_within).then(|| vec![('\0', char::MAX)]));
                    self.alphabet(place).into_iter().zip(letters).for_each(|(own, new)| own.written.extend(new));
                }
            }
            ExprKind::Compare(..)
            | ExprKind::Arithmetic(..)
            | ExprKind::Builtin(Builtin::Code | Builtin::ToInt | Builtin::Append, _)
            | ExprKind::Act(Action::Take(_) | Action::Need(_))
            | ExprKind::Spawn { .. } => {
                for value in expr.children() {
                    self.alphabet(value).into_iter().for_each(|alphabet| alphabet.is_open = true);
                }
            }
            _ => {}
        }
    }

    fn compare(&mut self, subject: &'p Expr, other: &'p Expr) {
        if self.origin(subject).is_none() {
            return;
        }
        let (letters, span) = (self.letters(other, DEPTH), self.scan.value(other).span);
        let Some(alphabet) = self.alphabet(subject) else { return };
        match letters {
            Some(letters) if letters.iter().all(|(low, high)| low == high) => {
                let letters: Vec<char> = letters.iter().map(|&(letter, _)| letter).collect();
                if !letters.is_empty() && alphabet.sought.iter().take(100).all(|(_, earlier)| *earlier != letters) {
                    alphabet.sought.push((span, letters));
                }
            }
            letters => alphabet.is_open |= letters.is_none(),
        }
    }

    /// The picture or input item behind a grid of characters, or behind one of its values.
    fn origin(&self, expr: &'p Expr) -> Option<&'p Expr> {
        let scan = self.scan;
        let steps = std::iter::successors(Some(expr), |&expr| match &scan.value(expr).kind {
            _ if scan.is_alias(expr) => Some(scan.value(expr)),
            ExprKind::Index(grid, _) => Some(grid),
            ExprKind::Query(query) => query.value.as_ref(),
            ExprKind::Call(function, _) => Some(&function.body),
            ExprKind::Block(statements) => statements.last(),
            ExprKind::Catch { attempt, then: None, .. } => Some(attempt),
            ExprKind::Var(own) if expr.ty != Type::Char || !scan.program.variables[own.0].mutable => {
                scan.origins.get(own).copied()
            }
            _ => None,
        });
        steps.take(2 * DEPTH).find(|step| match step.kind {
            ExprKind::Input { item, .. } => {
                matches!(&scan.program.plan.items[item].form, Form::Grid(cell) if matches!(**cell, Form::Char | Form::Line))
            }
            _ => matches!(step.kind, ExprKind::Picture(_)),
        })
    }

    fn alphabet(&mut self, expr: &'p Expr) -> Option<&mut Alphabet> {
        let (origin, scan) = (self.origin(expr)?, self.scan);
        let new = || {
            let name = scan.nodes.iter().find_map(|node| match &node.kind {
                ExprKind::Let(own, value) if std::ptr::eq(&**value, origin) => Some(scan.name(*own)),
                _ => None,
            });
            (origin, Alphabet { name: name.unwrap_or("grid").into(), ..Alphabet::default() })
        };
        Some(&mut self.grids.entry(origin).or_insert_with(new).1)
    }

    /// The characters that a value or its elements can be, if they are all written out.
    fn letters(&self, expr: &'p Expr, depth: usize) -> Option<Letters> {
        let (expr, depth) = (self.scan.value(expr), depth.checked_sub(1)?);
        let single =
            |expr| Some(self.scan.value(expr)).filter(|it| it.ty == Type::Char).and_then(literal).and_then(letter);
        let parts: Vec<&Expr> = match &expr.kind {
            ExprKind::Literal(_) => return single(expr).map(|letter| vec![(letter, letter)]),
            ExprKind::Text(text) => return Some(text.chars().map(|letter| (letter, letter)).collect()),
            ExprKind::Source(Source::Range, ends) => return Some(vec![(single(&ends[0])?, single(&ends[1])?)]),
            ExprKind::List(_) | ExprKind::Fill(_) => expr.children(),
            ExprKind::If { then, otherwise, .. } => vec![then, otherwise.as_ref()?],
            ExprKind::Block(statements) => return self.letters(statements.last()?, depth + 1),
            ExprKind::Call(function, _) => vec![&function.body],
            ExprKind::Source(Source::Keys, table) => {
                let ExprKind::Tuple(lists) = &self.scan.value(&table[0]).kind else { return None };
                vec![&lists[0]]
            }
            ExprKind::Var(own) if !self.scan.program.variables[own.0].mutable => vec![self.scan.origins.get(own)?],
            _ => return None,
        };
        Some(parts.into_iter().map(|part| self.letters(part, depth)).collect::<Option<Vec<_>>>()?.concat())
    }
}

impl Alphabet {
    /// Whether a grid that holds these characters gives no warning, whatever else it holds.
    pub fn is_settled_by(&self, held: &BTreeSet<char>) -> bool {
        self.sought.iter().all(|(_, letters)| letters.iter().any(|letter| held.contains(letter)))
    }

    /// `is_fixed` says that the grid starts with these characters on every run, not just on this one.
    pub fn judge(&self, held: &BTreeSet<char>, holder: &str, is_fixed: bool) -> Option<Diagnostic> {
        let is_strange = |&letter: &char| letter != ' ' && !has(&self.named, letter) && !has(&self.allowed, letter);
        let strangers: Vec<char> = held.iter().copied().filter(is_strange).collect();
        let (found, mut missing): (Vec<_>, Vec<_>) =
            self.sought.iter().partition(|(_, letters)| letters.iter().any(|letter| held.contains(letter)));
        // A mark that the rules make themselves is rightly absent at the start.
        missing.retain(|(_, it)| found.is_empty() || it[..] == ['#'] || !it.iter().any(|&it| has(&self.written, it)));
        let lacks_wall = missing.iter().any(|(_, letters)| letters[..] == ['#']);
        let pairs = missing.iter().flat_map(|sought| strangers.iter().map(move |&stranger| (*sought, stranger)));
        let is_twin = |letters: &[char], stranger: char| letters.iter().any(|it| it.eq_ignore_ascii_case(&stranger));
        let ((span, letters), stranger) = pairs
            .min_by_key(|((_, it), stranger)| (!is_twin(it, *stranger), FLOORS.contains(stranger), it[..] != ['#']))?;
        let is_likely = match strangers.len() {
            _ if !self.allowed.is_empty() => true,
            _ if self.is_open => false,
            _ if is_twin(letters, stranger) => true,
            // One character may go without a name, unless the floor is another and it has a name.
            1 => {
                held.iter().any(|&it| it != stranger && (FLOORS.contains(&it) || has(&self.written, it)))
                    && !FLOORS.contains(&stranger)
                    && (found.is_empty() || lacks_wall || is_fixed && stranger != '#')
            }
            count => count <= missing.len() + 1 && (found.is_empty() || strangers.iter().any(|it| FLOORS.contains(it))),
        };
        let sought = letters.iter().take(8).map(|letter| format!("{letter:?}")).collect::<Vec<_>>().join(" or ");
        let message = format!(
            "`{}` is compared with {sought}, but {holder} has none; it has {stranger:?}, which the rules never mention",
            self.name
        );
        let help = format!("if {stranger:?} stands for {sought}, write the same character in both");
        is_likely.then(|| Diagnostic::at(*span, message).help(help))
    }
}
