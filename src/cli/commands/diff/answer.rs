//! Finds a program's answer among its boards and debugging lines.

use rustc_hash::FxHashSet;

use super::boards::{Board, shape_of};
use crate::cli::judge::compare::Comparison;

#[derive(Clone, PartialEq)]
pub enum Answer {
    Agrees,
    /// With what seems to be the program's answer.
    Differs(String),
    Unseen,
}

/// `boards` are those in `output`.
pub fn check(expected: &str, output: &str, boards: &[Board], comparison: Comparison) -> Answer {
    let wanted: Vec<_> = expected.trim_end().lines().collect();
    let ends_alike = |mut printed: Vec<&str>, count: usize, joint| {
        printed.drain(..printed.len().saturating_sub(count));
        comparison.agree(expected, &printed.join(joint))
    };
    let last_words =
        |count| output.split_whitespace().rev().take(count).collect::<Vec<_>>().into_iter().rev().collect();
    let words = expected.split_whitespace().count();
    let mut last_lines: Vec<_> = output.trim_end().lines().rev().take(wanted.len()).collect();
    last_lines.reverse();
    if wanted.is_empty() {
        return Answer::Unseen;
    } else if ends_alike(last_lines, wanted.len(), "\n")
        || comparison.tokens && ends_alike(last_words(words), words, " ")
    {
        return Answer::Agrees;
    }

    // Other lines of the answer's form, such as a bare number, are taken for it.
    let in_boards: FxHashSet<_> =
        boards.iter().filter(|board| board.is_known).flat_map(|board| board.lines.clone()).collect();
    let shape = |line: &str| shape_of(&line.to_lowercase());
    let shapes: FxHashSet<_> = wanted.iter().map(|line| shape(line)).filter(|shape| !shape.is_empty()).collect();
    let lines = output.lines().enumerate().filter(|(number, _)| !in_boards.contains(number)).map(|(_, line)| line);
    let alike: Vec<_> = lines.filter(|line| shapes.contains(&shape(line))).collect();
    if alike.is_empty() {
        let is_labelled = wanted.len() == 1 && output.split_whitespace().any(|word| comparison.agree(expected, word));
        // So is what follows the last board, unless the like of it has come between the boards.
        let end = boards.iter().map(|board| board.lines.end).max().unwrap_or(0);
        let earlier: FxHashSet<_> = output.lines().take(end).map(shape).collect();
        let is_new = |line: &&str| !line.trim().is_empty() && !earlier.contains(&shape(line));
        let rest: Vec<_> = output.lines().skip(end).filter(is_new).collect();
        return if rest.is_empty() || is_labelled { Answer::Unseen } else { Answer::Differs(rest.join("\n")) };
    }
    let (mut printed, mut wanted) = (alike.iter().rev(), wanted.iter().rev().filter(|line| !line.trim().is_empty()));
    let count = wanted.clone().count();
    let ends_right = wanted.next().zip(printed.next()).is_some_and(|(wanted, line)| comparison.agree(wanted, line));
    if ends_right && wanted.all(|wanted| printed.any(|line| comparison.agree(wanted, line))) {
        return Answer::Agrees;
    }
    Answer::Differs(alike[alike.len().saturating_sub(count)..].join("\n"))
}
