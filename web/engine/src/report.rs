//! The library's errors and warnings as the page shows them beside a result.

use gridrules::{Error, ErrorKind};
use miette::{Diagnostic, LabeledSpan};
use serde::Serialize;

use crate::view::safe::shortened;

/// The most characters of a message, which may quote a file.
const LONGEST_TEXT: usize = 2000;
/// The most characters of a line that are shown on either side of its marked part.
const CONTEXT: usize = 60;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    is_warning: bool,
    message: String,
    labels: Vec<Label>,
    help: Option<String>,
}

/// A marked part of one line.
#[derive(Serialize)]
struct Label {
    line: usize,
    /// From 0, in UTF-16.
    column: usize,
    before: String,
    marked: String,
    after: String,
    text: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome<T> {
    Done(T),
    Reports(Vec<Report>),
}

pub fn outcome<T>(rules: &str, result: Result<T, Error>) -> Outcome<T> {
    result.map_or_else(|error| Outcome::Reports(reports(rules, &[error])), Outcome::Done)
}

/// One for each of the errors, and for each that came with it.
pub fn reports(rules: &str, errors: &[Error]) -> Vec<Report> {
    // Spans are in the text as the library reads it, which has the same lines.
    let source = gridrules::decode(rules.as_bytes()).unwrap_or_default();
    let mut reports = Vec::new();
    for error in errors {
        let all = std::iter::once(error as &dyn Diagnostic).chain(error.related().into_iter().flatten());
        reports.extend(all.map(|each| Report {
            is_warning: error.kind() == ErrorKind::Warning,
            message: fitted(&each.to_string()),
            labels: each.labels().into_iter().flatten().map(|span| label(&source, &span)).collect(),
            // Advice about a flag is for the command line.
            help: each.help().map(|help| fitted(&help.to_string())).filter(|help| !mentions_flag(help)),
        }));
    }
    reports
}

fn mentions_flag(help: &str) -> bool {
    ["--time", "--memory", "--level", "--set"].iter().any(|flag| help.contains(flag))
}

fn fitted(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(4 * LONGEST_TEXT)];
    Vec::from_iter(kept.lines().map(|line| shortened(line, LONGEST_TEXT))).join("\n")
}

fn label(source: &str, span: &LabeledSpan) -> Label {
    let (earlier, later) = source.split_at(source.floor_char_boundary(span.offset()));
    let before = earlier.rsplit('\n').next().unwrap_or_default();
    let rest = later.split('\n').next().unwrap_or_default();
    let (marked, after) = rest.split_at(rest.floor_char_boundary(span.len()));
    let cut = before.char_indices().nth_back(CONTEXT).map(|(index, _)| format!("…{}", &before[index..]));
    Label {
        line: earlier.matches('\n').count() + 1,
        column: before.encode_utf16().count(),
        before: cut.unwrap_or_else(|| before.into()),
        marked: shortened(marked, 2 * CONTEXT),
        after: shortened(after, CONTEXT),
        text: span.label().map(fitted),
    }
}
