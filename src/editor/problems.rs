//! Errors and warnings with their places, and the edits that mend them.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::mend::{HOLE, closing, mend};
use super::{Analysis, Edit};
use crate::check::{self, warnings};
use crate::diagnostic::{Diagnostic, Repair, Span};
use crate::rules::on_large_stack;
use crate::syntax::lexer::{TokenKind, line_at, tokens};
use crate::{encoding, suggest, syntax};

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Its place.
    pub range: Range<usize>,
    /// Whether the file runs all the same.
    pub is_warning: bool,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// Other places that bear on it, each with what it is.
    pub related: Vec<(Range<usize>, String)>,
    #[serde(skip)]
    repairs: Vec<Edit>,
}

/// A way to mend a problem.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// Such as "Replace `len` with `count`".
    pub title: String,
    /// In order.
    pub edits: Vec<Edit>,
}

impl Analysis {
    /// In order of their places. There are warnings only in a file that has no errors.
    pub fn problems(&self) -> &[Problem] {
        self.problems.get_or_init(|| {
            let mut problems = on_large_stack(|| find(&self.text));
            problems.sort_by_key(|problem| problem.range.start);
            problems
        })
    }

    /// The likeliest first. Each has been tried: it ends the problem, and brings no other to the lines that it changes.
    pub fn fixes(&self, problem: &Problem) -> Vec<Fix> {
        let is_own = self.problems().contains(problem);
        let sound = problem.repairs.iter().filter(|edit| is_own && self.is_mended_by(problem, edit));
        sound.map(|edit| Fix { title: self.title(edit), edits: vec![edit.clone()] }).collect()
    }

    fn is_mended_by(&self, problem: &Problem, edit: &Edit) -> bool {
        let after = self.edited(std::slice::from_ref(edit));
        let count = |analysis: &Analysis, lines: &Range<usize>, message: &str| {
            let is_there =
                |own: &&Problem| own.message == message && lines.contains(&analysis.line_number(own.range.start));
            analysis.problems().iter().filter(is_there).count()
        };
        let lines =
            |analysis: &Analysis, end: usize| analysis.line_number(edit.range.start)..analysis.line_number(end) + 1;
        let (old_lines, new_lines) = (lines(self, edit.range.end), lines(&after, edit.range.start + edit.text.len()));
        let own = self.line_number(problem.range.start);
        let moved = if own >= old_lines.end { own + new_lines.end - old_lines.end } else { own };
        let is_new = |other: &Problem| {
            (problem.is_warning || !other.is_warning)
                && new_lines.contains(&after.line_number(other.range.start))
                && count(&after, &new_lines, &other.message) > count(self, &old_lines, &other.message)
        };
        count(&after, &(moved..moved + 1), &problem.message) < count(self, &(own..own + 1), &problem.message)
            && !after.problems().iter().any(is_new)
    }

    fn title(&self, edit: &Edit) -> String {
        let brief = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        match (brief(&self.text[edit.range.clone()]), brief(&edit.text)) {
            (old, new) if old.is_empty() && new.is_empty() => "Close the gap".into(),
            (old, new) if old.is_empty() => format!("Insert `{new}`"),
            (old, new) if new.is_empty() => format!("Remove `{old}`"),
            (old, new) => format!("Replace `{old}` with `{new}`"),
        }
    }
}

fn find(text: &str) -> Vec<Problem> {
    let mut draft = Draft::of(text);
    let mut problems = Vec::new();
    if let Err(mistake) = encoding::decode(text.as_bytes()) {
        let at = text.find('\0').unwrap_or(text.len());
        problems.push(Problem { range: at..text.len().min(at + 1), ..problem(text, &draft, mistake) });
    }
    let (file, broken, erased) = match syntax::parse_items(&draft.text) {
        Ok(file) => (file, Vec::new(), String::new()),
        Err(items) => {
            let broken = items.iter().map(|item| draft.range(item.span)).collect();
            for item in items {
                let mistakes = item.mistakes.into_iter().map(|mistake| with_closing(&draft.text, item.span, mistake));
                problems.extend(mistakes.map(|mistake| problem(text, &draft, mistake)));
            }
            // With a mistake in it, the checker draws no conclusions from what the file lacks.
            draft.replace(Span { start: draft.text.len(), end: draft.text.len() }, &format!("\n{HOLE}"));
            let mended = mend(&mut draft, None);
            (mended.file, broken, mended.erased)
        }
    };
    let (found, is_warning) = match check::check_tree(&draft.text, &file, &[], false) {
        Ok(program) => (warnings::find(&program, &draft.text).0, true),
        Err(mistakes) => (mistakes, false),
    };
    let mut lost: FxHashSet<_> = words(&erased).map(|word| word.text(&erased)).collect();
    lost.extend(broken.first().map(|_| HOLE));
    let may_follow_from_syntax = |mistake: &Diagnostic| {
        let is_in_broken = |span: Span| broken.iter().any(|item: &Range<_>| item.contains(&draft.range(span).start));
        let subject = format!("{} {}", mistake.message, mistake.place().unwrap_or_default().text(&draft.text));
        mistake.labels.iter().any(|(span, _)| is_in_broken(*span))
            || subject.split(|letter| !syntax::is_name_char(letter)).any(|word| lost.contains(word))
    };
    let found = found.into_iter().filter(|mistake| !may_follow_from_syntax(mistake));
    problems.extend(found.map(|mistake| Problem { is_warning, ..problem(text, &draft, mistake) }));
    problems
}

fn with_closing(source: &str, item: Span, mistake: Diagnostic) -> Diagnostic {
    let Some(place) = mistake.place() else { return mistake };
    let within = Span { start: place.start - item.start, end: place.end.min(item.end) - item.start };
    let closing = closing(item.text(source), &Diagnostic::at(within, &mistake.message));
    closing.into_iter().fold(mistake, |mistake, (span, new)| mistake.fix(span.shifted(item.start), new))
}

fn words(text: &str) -> impl Iterator<Item = Span> {
    tokens(text).into_iter().filter(|token| token.kind == TokenKind::Word).map(|token| token.span)
}

fn problem(original: &str, draft: &Draft, mistake: Diagnostic) -> Problem {
    let (source, place) = (&draft.text, mistake.place().unwrap_or_default());
    let words_in = |span: Span| words(span.text(source)).map(move |word| word.shifted(span.start));
    let mut changes: Vec<(Span, &str)> = Vec::new();
    for repair in &mistake.repairs {
        match repair {
            Repair::Write(span, new) => changes.push((*span, new)),
            Repair::Swap(span, old, new) => {
                changes.extend(words_in(*span).filter(|word| word.text(source) == *old).last().map(|word| (word, *new)))
            }
        }
    }
    if let Some(meant) = mistake.help.as_deref().and_then(suggest::meant).filter(|_| changes.is_empty()) {
        // A misspelt keyword shows only at the word after it.
        let mut nearby = words_in(place).chain(words_in(line_at(source, place.start)));
        changes
            .extend(nearby.find(|word| suggest::near(word.text(source), [meant]).is_some()).map(|word| (word, meant)));
    }
    let line_end = if original.contains("\r\n") { "\r\n" } else { "\n" };
    let edit = |(span, new): (Span, &str)| Edit { range: draft.range(span), text: new.replace('\n', line_end) };
    let labelled = mistake.labels.iter().filter(|(_, label)| !label.is_empty());
    Problem {
        range: draft.range(place),
        is_warning: false,
        repairs: changes.into_iter().map(edit).collect(),
        related: labelled.map(|(span, label)| (draft.range(*span), label.clone())).collect(),
        message: mistake.message,
        help: mistake.help,
    }
}
