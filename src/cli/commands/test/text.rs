//! Test results as text for people.

use ratatui::crossterm::style::Stylize;
use unicode_width::UnicodeWidthStr;

use super::FileResult;
use crate::cli::judge::compare::Comparison;
use crate::cli::judge::verdict::{Judged, Verdict};
use crate::cli::terminal::{counted, harmless, indented};

/// A heading, then a line for each sample with the details of those that failed.
pub fn file(result: &FileResult, comparison: Comparison, color: bool) -> String {
    let places: Vec<_> = result.samples_from.iter().map(|place| place.to_string_lossy()).collect();
    let from = if places.is_empty() { String::new() } else { format!(" (samples from {})", places.join(", ")) };
    let mut lines = vec![harmless(&format!("{}{from}", result.name))];
    let width = result.judged().iter().map(|sample| sample.name.width()).max().unwrap_or(0);
    for sample in result.judged() {
        let code = painted(format!("{:3}", sample.verdict.code()), sample.passed(), color);
        let padding = " ".repeat(width - sample.name.width());
        let milliseconds = sample.time.as_secs_f64() * 1e3;
        lines.push(format!("  {code} {}{padding} {milliseconds:7.1} ms", harmless(&sample.name)));
        match &sample.verdict {
            Verdict::Accepted => {}
            Verdict::WrongAnswer { expected, output } => lines.push(indented(&comparison.diff(expected, output), 6)),
            Verdict::RuntimeError(failure) | Verdict::TimeLimit(failure) => {
                lines.push(indented(&failure.render(color), 4));
            }
            Verdict::Unjudged(why) => lines.push(indented(&harmless(why), 6)),
        }
    }
    lines.extend(result.skipped.iter().map(|file| format!("  skipped {}", harmless(file))));
    lines.extend(result.samples.as_ref().err().map(|failure| failure.render(color)));
    lines.join("\n")
}

pub fn summary(results: &[FileResult], color: bool) -> String {
    let samples: Vec<&Judged> = results.iter().flat_map(FileResult::judged).collect();
    let passed = samples.iter().filter(|sample| sample.passed()).count();
    let untested = results.iter().filter(|result| result.samples.is_err()).count();
    let mut parts = Vec::new();
    if !samples.is_empty() {
        parts.push(format!("{passed} of {} passed", counted(samples.len(), "sample")));
    }
    if untested > 0 {
        parts.push(format!("{} could not be tested", counted(untested, "rule file")));
    }
    match results.iter().map(|result| result.skipped.len()).sum() {
        0 => {}
        skipped => parts.push(format!("{} skipped", counted(skipped, "file"))),
    }
    painted(parts.join("; "), passed == samples.len() && untested == 0, color)
}

fn painted(text: String, is_good: bool, color: bool) -> String {
    match (color, is_good) {
        (false, _) => text,
        (true, true) => text.green().to_string(),
        (true, false) => text.red().bold().to_string(),
    }
}
