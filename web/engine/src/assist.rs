//! What the editor asks about a text. The library counts places in bytes, and the page in UTF-16.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use gridrules::editor::{Analysis, Completion};
use serde::Serialize;

use crate::report::{Outcome, outcome};

/// Each fix is tried before it is offered, which takes as long as a check.
const MOST_PROBLEMS_WITH_FIXES: usize = 10;

#[derive(Serialize)]
pub struct Span {
    from: usize,
    to: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    #[serde(flatten)]
    span: Span,
    is_warning: bool,
    message: String,
    notes: Vec<String>,
    fixes: Vec<Fix>,
}

#[derive(Serialize)]
struct Fix {
    title: String,
    edits: Vec<Edit>,
}

#[derive(Serialize)]
struct Edit {
    #[serde(flatten)]
    span: Span,
    insert: String,
}

#[derive(Serialize)]
pub struct Completions {
    from: usize,
    items: Vec<Completion>,
}

#[derive(Serialize)]
pub struct Hover {
    #[serde(flatten)]
    span: Span,
    code: String,
    about: String,
    example: Option<String>,
}

pub fn check(text: &str) -> Vec<Problem> {
    let analysis = Analysis::new(text);
    let problems = analysis.problems().iter().enumerate().map(|(index, problem)| {
        let related = problem.related.iter().filter(|(_, note)| !note.is_empty()).map(|(range, note)| {
            format!("line {}: {note}", text.bytes().take(range.start).filter(|&byte| byte == b'\n').count() + 1)
        });
        let fixes = if index < MOST_PROBLEMS_WITH_FIXES { analysis.fixes(problem) } else { Vec::new() };
        let fixes = fixes.into_iter().map(|fix| Fix {
            title: fix.title,
            edits: fix.edits.into_iter().map(|it| Edit { span: span(text, &it.range), insert: it.text }).collect(),
        });
        Problem {
            span: span(text, &problem.range),
            is_warning: problem.is_warning,
            message: problem.message.clone(),
            notes: related.chain(problem.help.clone()).collect(),
            fixes: fixes.collect(),
        }
    });
    problems.collect()
}

pub fn complete(text: &str, at: usize) -> Completions {
    let found = Analysis::new(text).completions(byte_offset(text, at));
    Completions { from: span(text, &found.range).from, items: found.items }
}

pub fn hover(text: &str, at: usize) -> Option<Hover> {
    let found = Analysis::new(text).hover(byte_offset(text, at))?;
    Some(Hover { span: span(text, &found.range), code: found.code, about: found.about, example: found.example })
}

pub fn format(text: &str) -> Outcome<String> {
    outcome(text, gridrules::format("playground.rules", text))
}

/// The text of a file that the visitor opens, or why it has none.
pub fn decode(base64: &str) -> Result<String, String> {
    gridrules::decode(&BASE64_STANDARD.decode(base64).map_err(|error| error.to_string())?)
}

fn span(text: &str, bytes: &Range<usize>) -> Span {
    let [from, to] = [bytes.start, bytes.end].map(|at| text[..text.floor_char_boundary(at)].encode_utf16().count());
    Span { from, to }
}

fn byte_offset(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let is_reached = |&(_, character): &(usize, char)| {
        passed += character.len_utf16();
        passed > units
    };
    text.char_indices().find(is_reached).map_or(text.len(), |(offset, _)| offset)
}
