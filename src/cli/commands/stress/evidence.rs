//! Shows an input on which something went wrong, with both answers.

use crate::cli::failure::Failure;
use crate::cli::judge::compare::Comparison;
use crate::cli::judge::hunt::{Fault, Finding};
use crate::cli::terminal::{self, clipped, counted, indented};

/// The most lines and columns that are shown of an input or an answer.
const SHOWN_LINES: usize = 40;
const SHOWN_COLUMNS: usize = 200;

pub fn describe(finding: &Finding, comparison: Comparison) -> String {
    let mut text = section("Input", &finding.input);
    match &finding.fault {
        Fault::Rules(error) => {
            text += &Failure::from(error.clone()).render(terminal::wants_color(terminal::Stream::Stdout));
            text += "\n\nMend the rules, or add a limit that rules this input out.";
        }
        Fault::Program { expected, run } => {
            text += &section("The rule file's answer", expected);
            text += &section("The command's answer", &run.output);
            if run.ended_well() && !differ_at_a_glance(expected, &run.output) {
                text += &format!("Difference:\n{}\n", indented(&comparison.diff(expected, &run.output), 2));
            }
            if !run.has_answer() && !run.errors.trim().is_empty() {
                text += &section("The end of its standard error", &run.errors);
            }
        }
    }
    text
}

/// Short answers do, unless it is in their blanks or in characters that may be invisible or look like others.
fn differ_at_a_glance(expected: &str, output: &str) -> bool {
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    let have_same_words = expected.split_whitespace().eq(output.split_whitespace());
    expected.len() <= 20 && is_plain(expected) && is_plain(output) && !have_same_words
}

fn section(title: &str, text: &str) -> String {
    let mut lines: Vec<_> = text.lines().take(SHOWN_LINES).map(|line| clipped(line, SHOWN_COLUMNS)).collect();
    match text.lines().count() - lines.len() {
        0 if lines.is_empty() => lines.push("(nothing)".to_owned()),
        0 => {}
        more => lines.push(format!("(and {})", counted(more, "more line"))),
    }
    format!("{title}:\n{}\n", indented(&lines.join("\n"), 2))
}
