//! Cuts a faulty program down, by dropping lines and blocks and by putting plain values in place of bracketed ones.

use std::time::{Duration, Instant};

use crate::compare::{Check, Difference};
use crate::worker::{Program, Worker};

/// How long it goes on without finding a cut.
const PATIENCE: Duration = Duration::from_secs(20);
/// A cut may take away what bounded a loop.
const PATIENCE_PER_RUN: Duration = Duration::from_secs(4);
const PLAIN: [&str; 7] = ["0", "1", "true", "false", "up", "first(board)", "[1]"];

/// Keeps each cut after which the check fails with the same symptom.
pub fn shrink(worker: &mut Worker, check: &Check, program: &mut Program, difference: &mut Difference) {
    let mut deadline = Instant::now() + PATIENCE;
    for cuts in
        [stretch_cuts::<16>, stretch_cuts::<4>, line_cuts, line_cuts, bracket_cuts, line_cuts, bracket_cuts, line_cuts]
    {
        // From the end, so that what uses a name goes before what declares it.
        for at in (0..program.source.len()).rev() {
            for source in cuts(&program.source, at) {
                let cut = Program { source, input: program.input.clone() };
                if Instant::now() < deadline
                    && cut.source.len() < program.source.len()
                    && let Some(found) = check.repeat(worker, &cut, PATIENCE_PER_RUN)
                    && found.symptom == difference.symptom
                {
                    (*program, *difference) = (cut, found);
                    deadline = Instant::now() + PATIENCE;
                    break;
                }
            }
        }
    }
}

/// Just past the first `end` from `at` on that is outside all brackets.
fn past(source: &str, at: usize, end: u8) -> Option<usize> {
    let mut depth = 0;
    let length = source.as_bytes()[at..].iter().position(|byte| {
        depth += i32::from(b"({".contains(byte)) - i32::from(b")}".contains(byte));
        depth == 0 && *byte == end
    })?;
    Some(at + length + 1)
}

/// On every so many lines, without as many statements.
fn stretch_cuts<const LINES: usize>(source: &str, at: usize) -> Vec<String> {
    if !source[..at].ends_with('\n') || !source[..at].lines().count().is_multiple_of(LINES) {
        return Vec::new();
    }
    let end = (0..LINES).fold(at, |end, _| past(source, end, b'\n').unwrap_or(end));
    vec![[&source[..at], &source[end..]].concat()]
}

/// Without the statement that starts here, or with only the lines inside it.
fn line_cuts(source: &str, at: usize) -> Vec<String> {
    let starts_line = at == 0 || source.as_bytes()[at - 1] == b'\n';
    let Some(end) = starts_line.then(|| past(source, at, b'\n')).flatten() else { return Vec::new() };
    let lines: Vec<_> = source[at..end].split_inclusive('\n').collect();
    let inside = (lines.len() > 2).then(|| lines[1..lines.len() - 1].concat());
    [String::new()].into_iter().chain(inside).map(|kept| [&source[..at], &kept, &source[end..]].concat()).collect()
}

/// With a plain value, or one from inside, in place of the brackets that open here.
fn bracket_cuts(source: &str, at: usize) -> Vec<String> {
    let opens = |at: usize| source.as_bytes()[at] == b'(' && !source.as_bytes()[at - 1].is_ascii_alphanumeric();
    let Some(end) = opens(at).then(|| past(source, at, b')')).flatten() else { return Vec::new() };
    let inner = (at + 1..end).filter(|&at| opens(at)).filter_map(|at| Some(&source[at..past(source, at, b')')?]));
    PLAIN.into_iter().chain(inner.take(4)).map(|kept| [&source[..at], kept, &source[end..]].concat()).collect()
}
