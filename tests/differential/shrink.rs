//! Cuts a faulty program down, by dropping lines and blocks and by putting plain values in place of bracketed ones.

use std::io;
use std::time::{Duration, Instant};

use gridrules::{Backend, ErrorKind, Options, Rules};

use crate::backends::{Verdict, judge};

const PATIENCE: Duration = Duration::from_secs(30);
const PLAIN: [&str; 7] = ["0", "1", "true", "false", "up", "first(board)", "[1]"];

pub fn shrink(source: &str, input: &str) -> String {
    let deadline = Instant::now() + PATIENCE;
    let is_faulty = |source: &String| {
        Instant::now() < deadline && ends(source, input) && matches!(judge(source, input), Verdict::Faulty(_))
    };
    let mut source = source.to_owned();
    for cuts in [line_cuts, line_cuts, bracket_cuts, line_cuts, bracket_cuts, line_cuts] {
        let mut at = 0;
        while at < source.len() {
            match cuts(&source, at).into_iter().filter(|cut| cut.len() < source.len()).find(is_faulty) {
                Some(smaller) => source = smaller,
                None => at += 1,
            }
        }
    }
    source
}

/// A cut may take away what bounded a loop.
fn ends(source: &str, input: &str) -> bool {
    let mut options = Options::default();
    (options.backend, options.time) = (Backend::Portable, Some(Duration::from_secs(2)));
    let run = || Rules::compile("cut.rules", source)?.run(input.as_bytes(), io::sink(), &options);
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(run));
    !matches!(outcome, Ok(Err(error)) if matches!(error.kind(), ErrorKind::Time | ErrorKind::Rules))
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

/// Without the statement that starts here, or with only the lines inside it.
fn line_cuts(source: &str, at: usize) -> Vec<String> {
    let Some(end) = past(source, at, b'\n').filter(|_| at == 0 || source.as_bytes()[at - 1] == b'\n') else {
        return Vec::new();
    };
    let lines: Vec<_> = source[at..end].split_inclusive('\n').collect();
    let inside = (lines.len() > 2).then(|| lines[1..lines.len() - 1].concat());
    [String::new()].into_iter().chain(inside).map(|kept| [&source[..at], &kept, &source[end..]].concat()).collect()
}

/// With a plain value, or one from inside, in place of the brackets that open here.
fn bracket_cuts(source: &str, at: usize) -> Vec<String> {
    let opens = |at: usize| source.as_bytes()[at] == b'(' && !source.as_bytes()[at - 1].is_ascii_alphanumeric();
    let Some(end) = past(source, at, b')').filter(|_| opens(at)) else { return Vec::new() };
    let inner = (at + 1..end).filter(|&at| opens(at)).filter_map(|at| Some(&source[at..past(source, at, b')')?]));
    PLAIN.into_iter().chain(inner.take(4)).map(|kept| [&source[..at], kept, &source[end..]].concat()).collect()
}
